"""A GM can mend anything, in public."""

from engine.problems.rules import outcome
from engine.problems.rules.heroes import join, leave
from tests.support.table import text_of


async def totals(t):
    top = (await t.dev("renown top")).text
    return [line.split(". ")[1] for line in top.splitlines() if " RP" in line]


async def test_voiding_a_solution_is_shown_first_and_takes_everything_back(heist):
    t = heist
    await t.ana("attempt", problem="1", dice=[5])
    await t.ben("attempt", problem="1", follow_up="1", dice=[7])
    assert await totals(t) == ["Wren: 23 RP", "Tobin: 15 RP"]
    preview = await t.gm("event void", attempt="2", reason="Wrong skill")
    effects = (
        "The Outcome Score falls by 18.\nRP taken back: Tobin 15 and Wren 23.\n"
        "Problem #1 is open again.\nCan act again this round: Tobin."
    )
    assert preview.private
    assert effects in preview
    assert await totals(t) != []
    await t.restart()
    done = await t.gm.tap(preview, "Void")
    assert effects + "\n\nOutcome Score: 6" in text_of(done.message)
    assert "By Morgan: Wrong skill" in done
    assert await totals(t) == []
    await t.gm.refused("event void", attempt="2", because="void already")
    await t.ben("attempt", problem="1", dice=[7])
    assert await totals(t) == ["Tobin: 20 RP", "Wren: 8 RP"]


async def test_a_crisis_goes_with_its_cause_and_the_attempts_on_it(heist):
    t = heist
    await t.ben("attempt", problem="1", skill="Speed", heroism=True, dice=[1])
    await t.gm("round close")
    preview = await t.gm("event void", attempt="1")
    await t.ana("attempt", problem="2", skill="Speed", heroism=True, dice=[1])
    assert "changed meanwhile" in await t.gm.tap(preview, "Void")
    done = await t.gm.tap(preview, "Void")
    assert (
        "With it go Crises #2 and #3.\nVoid too: 1 attempt (2).\nCan act again this round: Wren."
        in done
    )
    assert "1 open, 0 solved" in await t.dev("problem list")
    assert not (await t.ben("attempt", problem="1", dice=[1])).private


async def test_later_totals_that_followed_a_void_attempt_stand(heist):
    t = heist
    await t.cleo("attempt", problem="1", skill="Speed", dice=[1])
    await t.ben("attempt", problem="1", follow_up="1", dice=[4])
    await t.gm("event edit", thresholds="19 20 21 22 23 24")
    assert "Rank A" in await t.gm("event end")
    assert "Outcome Score: 18\nThe final rank is F." in await t.gm(
        "event void", attempt="1", confirm=True
    )
    assert await totals(t) == ["Tobin: 15 RP", "Wren: 8 RP"]


async def test_a_creator_mends_a_typo_until_the_first_attempt(heist):
    t = heist
    await t.ben.refused("problem edit", problem="1", difficulty=2, because="or its creator")
    await t.ana.refused("problem edit", problem="1", difficulty=15, because="from 1 to 14")
    assert "The vault (Obstacle difficulty 9)" in await t.ana(
        "problem edit", problem="1", description="The vault", difficulty=9
    )
    assert "Problem #1 is removed." in await t.ana("problem remove", problem="1")
    await t.ana("newproblem", description="Again", category="Obstacle", difficulty=9)
    await t.ben("attempt", problem="2", dice=[1])
    await t.ana.refused("problem remove", problem="2", because="until its first attempt")
    await t.gm.tap(await t.gm("problem remove", problem="2"), "Remove")
    assert "Outcome Score: 0" in await t.dev("event status")
    [removed] = t.saying("Removed: Problem #1")
    assert (removed.id, removed.components) == (t.problem.message.id, [])


async def test_a_crisis_is_described_and_its_consequence_recorded(heist):
    t = heist
    await t.ben("attempt", problem="1", skill="Speed", heroism=True, dice=[1])
    assert "Tobin's Crisis: Stuck in the grate" in await t.ben(
        "problem edit", problem="2", description="Stuck in the grate"
    )
    await t.ben.refused("problem edit", problem="2", difficulty=1, because="Only a GM")
    await t.ben.refused("event consequence", text="A limp", because="still time")
    await t.gm("event end")
    await t.ana.refused("event consequence", text="A limp", character="Tobin", because="not your")
    await t.ben("event consequence", text="A limp, for good")
    assert "#2 Tobin (Obstacle): A limp, for good" in await t.dev("event status")


async def test_refreshing_a_sheet(heist):
    t = heist
    await t.gm.refused("event refresh", character="Wren", because="as they are")
    await t.ana("character edit", character="Wren", skills="Speed B")
    await t.gm("event refresh", character="Wren")
    assert "Using Speed B" in await t.ana("attempt", problem="1", dice=[1])


async def test_corrections_in_a_gms_own_favour_are_marked(heist):
    t = heist
    await t.gm("character create", name="Mine", skills="Speed E")
    await t.gm("attempt", problem="1", dice=[1])
    assert "own favour" in await t.gm("undo")
    await t.gm("attempt", problem="1", dice=[1])
    assert "own favour" in await t.gm("event void", attempt="1", confirm=True)
    assert "own favour" in await t.gm(
        "renown adjust", character="Mine", amount=5, reason="Old event"
    )
    assert "own favour" not in await t.gm(
        "renown adjust", character="Wren", amount=5, reason="Old event"
    )


async def test_adjusting_renown(heist):
    t = heist
    await t.ben("attempt", problem="1", dice=[9])
    await t.gm.refused(
        "renown adjust", character="Tobin", amount=-21, reason="x", because="only 20"
    )
    assert "-15 RP, to 5 RP" in await t.gm(
        "renown adjust", character="Tobin", amount=-15, reason="Spent"
    )
    assert "Adjusted by a GM: -15 RP" in await t.ben("renown show")
    await t.gm.refused("undo", game="1", because="overdraw the Renown of Tobin")
    await t.gm.refused("event void", attempt="1", confirm=True, because="overdraw")
    await t.gm("undo", game="2")
    await t.gm("undo", game="1")
    assert await totals(t) == []


async def test_undo_goes_back_again_and_again(heist):
    t = heist
    await t.ben("attempt", problem="1", dice=[9])
    await t.wait(days=4, seconds=20)
    await t.gm("event end")
    await t.ana.refused("undo", because="Only a GM")
    assert "The event ends at Rank F" in await t.gm("undo", reason="Too soon")
    await t.wait(days=1)
    reopened = await t.gm("undo")
    assert "Round 1 closes" in reopened
    assert f"Round 1 of 8 is open. It closes <t:{1767225600 + 9 * 86400 + 20}:f>" in reopened
    assert "Attempt 1: Tobin uses Speed D" in await t.gm("undo")
    assert await totals(t) == []
    await t.gm("undo")
    await t.gm.refused("undo", because="nothing to undo")
    history = await t.dev("history")
    assert "undone\n~~Tobin joins" in history
    assert "Dice: 9" in history
    assert "Too soon" in history


async def test_an_event_cannot_be_reopened_beside_another(heist):
    t = heist
    await t.gm("event end")
    await t.gm("event start", title="Next")
    await t.gm.refused("undo", game="the heist", because="Another event is running")


async def test_an_event_reopened_after_its_end_date_goes_on(heist):
    t = heist
    await t.gm("event edit", ends="1d")
    await t.wait(days=2)
    await t.gm("undo")
    await t.wait(days=1)
    assert not (await t.ben("attempt", problem="1", dice=[9])).private


async def test_cancelling_takes_the_renown_back(heist):
    t = heist
    await t.ben("attempt", problem="1", dice=[9])
    await t.gm("event cancel", reason="Wrong channel")
    assert await totals(t) == []
    assert "cancelled" in await t.dev("event status")
    await t.gm("undo")
    assert await totals(t) == ["Tobin: 20 RP", "Wren: 8 RP"]


async def test_co_gms_and_handing_over(heist):
    t = heist
    await t.gm("event gm", member=t.cleo, role="lead")
    assert "run by Cleo" in await t.dev("event status")
    await t.cleo("event gm", member=t.dev)
    assert not (await t.dev("round close")).private
    await t.dev.refused(
        "renown adjust", character="Wren", amount=1, reason="x", because="Only a GM"
    )
    await t.cleo("event gm", member=t.ben, role="lead")
    await t.cleo.refused("event pause", because="Only a GM")
    await t.ben("event gm", member=t.dev, role="none")
    await t.dev.refused("event pause", because="Only a GM")


def test_par_counts_only_the_rounds_that_a_character_was_there(at):
    hero = at.hero("ana", "Speed E")
    at.attempt(hero, at.problem(20), 1)
    at.close()
    at.attempt(hero, at.problem(20), 1)
    at.play(hero, leave)
    assert outcome.par(at.event) == 8 * 2
    at.close(3)
    at.play(hero, join)
    assert outcome.par(at.event) == 8 * (2 + 4)
    at.play(hero, leave)
    assert outcome.par(at.event) == 8 * 2


async def test_undo_in_a_thread_means_the_threads_own_event(heist):
    t = heist
    thread = await t.thread()
    await t.gm("event start", title="Side job", channel=thread)
    await t.ben("event join", channel=thread)
    await t.wait(seconds=1)
    await t.ana("attempt", problem="1", dice=[1])
    assert "Tobin joins" in await t.gm("undo", channel=thread)


async def test_a_picker_does_not_roll_on_a_problem_that_it_did_not_show(heist):
    t = heist
    picker = await t.ben.tap(t.problem, "Attempt")
    await t.gm("undo")
    await t.gm("problem add", description="A dragon", category="Obstacle", difficulty=30)
    assert "Nothing was rolled.\n\nA dragon" in await t.ben.tap(picker, "Roll")


async def test_a_finished_event_can_be_corrected_while_the_next_runs(heist):
    t = heist
    await t.ben("attempt", problem="1", skill="Speed", heroism=True, dice=[1])
    await t.gm("event end")
    await t.gm("event start", title="Next")
    await t.ben("event consequence", text="A limp")
    assert "A limp" in await t.dev("event status", game="the heist")
    assert "is void" in await t.gm("event void", attempt="1", game="1", confirm=True)


async def test_a_reopened_event_is_pinned_again(heist):
    await heist.gm("event end")
    await heist.gm("undo")
    [board] = heist.channel.pinned_messages()
    assert "Round 1 of 8" in text_of(board)


async def test_undoing_a_correction_that_cost_the_gm_is_marked(heist):
    t = heist
    await t.gm("character create", name="Mine", skills="Speed E")
    await t.gm("attempt", problem="1", dice=[9])
    assert "own favour" not in await t.gm("event void", attempt="1", confirm=True)
    assert "own favour" in await t.gm("undo")


async def test_undo_means_the_game_last_played(heist):
    t = heist
    await t.cleo("fight", opponent=t.dev)
    await t.dev("duel accept")
    await t.gm("event end")
    assert "The event ends" in await t.gm("undo")


async def test_a_player_is_pinged_when_a_gm_undoes_their_attempt(heist):
    t = heist

    def pinged():
        return [user.name for user in t.posts()[-1].mentions]

    await t.cleo("attempt", problem="1", skill="Speed", dice=[1])
    await t.gm("undo")
    assert pinged() == ["Cleo"]
    await t.gm("problem add", description="A dog", category="Hazard", difficulty=5)
    await t.gm("undo")
    assert pinged() == []


def pinged_by(t, text):
    [card] = t.saying(text)
    assert card.edited_at is None
    return [user.name for user in card.mentions]


async def test_voiding_pings_all_whose_attempts_go(heist):
    t = heist
    await t.ben("attempt", problem="1", skill="Speed", heroism=True, dice=[1])
    await t.ana("attempt", problem="2", skill="Speed", dice=[1])
    await t.gm("event void", attempt="1", confirm=True)
    assert pinged_by(t, "is void.") == ["Ben", "Ana"]
    await t.gm("undo")
    assert "~~Attempt 1" in text_of(t.saying("is void.")[0])


async def test_removing_a_problem_pings_its_creator_and_those_who_tried_it(heist):
    t = heist
    await t.cleo("attempt", problem="1", skill="Speed", dice=[1])
    await t.gm.tap(await t.gm("problem remove", problem="1"), "Remove")
    assert pinged_by(t, "Problem #1 is removed.") == ["Ana", "Cleo"]
    await t.ben("newproblem", description="A dog", category="Hazard", difficulty=5)
    await t.ben("problem remove", problem="2")
    assert pinged_by(t, "Problem #2 is removed.") == []
