"""Conflicts through the real bot: every way for one to end."""

from tests.diceless.play import PAIRS, begin, first_exchange, stay
from tests.support.table import labels_of, text_of


def live(table):
    """The one card that asks for a move."""
    [card] = [post for post in table.posts() if "Waiting for" in text_of(post)]
    return card


def verdict(table):
    assert not table.saying("Waiting for")
    return text_of(table.posts()[-1])


async def test_by_buttons_with_a_restart_in_every_exchange(stage):
    ana, ben = stage.ana, stage.ben
    invitation = await ana("conflict start", opponent="Tobin", title="The key")
    assert invitation.message.content == f"<@{ben.id}>"
    await stage.restart()
    await ben.tap(invitation, "Join")
    first = live(stage)
    assert labels_of(first) == ["Post", "More"]
    assert "no character in this conflict" in await stage.cleo.tap(first, "Post")

    draft = await ana.pick(await ana.tap(first, "Post"), "Defense", "Defense: Spy", "Metatech")
    assert "one Profession and one" in await ana.pick(draft, "Offense", "Biotech", "Metatech")
    draft = await ana.pick(draft, "Boost", "Offense +2 from Soldier")
    draft = await ana.fill(await ana.tap(draft, "Write"), text="Wren waits.", goal="Take it")
    await stage.restart()
    draft = await ana.fill(await ana.tap(draft, "Bluff"), Offense="11", Defense="")
    draft = await ana.tap(draft, "Hide goal")
    assert draft.private
    assert "Offense 16, shown as 11 (Soldier + Stringtech)\nDefense 10 (Spy + Metatech)" in draft
    assert "Soldier 7: 14 available" in await ana("reserve show")
    assert "Sealed" in await ana.tap(draft, "Send")
    assert "Waiting for Tobin" in text_of(live(stage))
    assert live(stage).content == f"<@{ben.id}>"
    await ben("conflict post", goal="Keep it", send=True, **PAIRS)
    [posts] = stage.saying("Wren waits.")
    assert "Goal: hidden, for Metatech 5\nOffense 11 (Soldier + Stringtech)" in text_of(posts)
    assert "Offense 16, shown as 11" in await ben.tap(posts, "Read")

    await stage.restart()
    second = live(stage)
    assert labels_of(second) == ["Stay in", "Escape", "Fold", "Drill down", "Read", "More"]
    assert "helps Tobin: Offense +1" in await stage.cleo.pick(second, "Help", "Offense of Tobin")
    draft = await ben.pick(await ben.tap(second, "Stay in"), "Core Value", "Core Value: Loyalty")
    draft = await ben.pick(draft, "Ante", "Ante from Spy")
    assert "Offense 13\nDefense 12\nCore Value: Loyalty" in draft
    await ben.tap(draft, "Send")
    assert "Spy 5: 9 available, 1 anted" in await ben("reserve show")
    unsent = await ana.tap(second, "Stay in")
    await ana.tap(await ana.tap(second, "Stay in"), "Send")
    stale = await ana.tap(unsent, "Send")
    assert "moved on" in stale
    assert labels_of(stale.message) == ["Go to the current card"]

    await stage.restart()
    assert labels_of(live(stage)) == ["Stay in", "Fold", "Read", "More"]
    assert "Wren: Offense 11 · Defense 10" in text_of(live(stage))
    await stay(stage)
    told = verdict(stage)
    assert "Wren wins" in told
    assert (
        len(stage.posts()) == 5
    )  # the closed card, the help, and one for the posts of each exchange
    assert "Wren gets through (16 against 12) and has a goal that clashes" in told
    assert "clashes.\nOffense 16 + Defense 10 = 26\n\nTobin" in told
    assert "Offense 13 + Defense 12 = 25" in told
    assert "Soldier 7: 12 available, 2 spent\n" in await ana("reserve show")
    assert "Spy 5: 0 available, 10 spent\n" in await ben("reserve show")
    assert "Tobin loses all Reserve in play" in await ana.read_all(await ana("history"))


async def test_an_outright_win_by_a_modifier_and_a_ruling_on_goals(stage):
    await first_exchange(stage)
    ruled = await stage.gm(
        "conflict rule", character="Tobin", modifier=-2, total="Offense", reason="Dark"
    )
    assert "The modifier to the Offense of Tobin is -2: Dark\nBy Morgan." in ruled
    assert "Tobin: Offense 10 · Defense 9" in text_of(live(stage))
    assert "do not clash" in await stage.gm("conflict rule", character="Tobin", clash=False)
    await stage.gm.refused("conflict rule", character="Tobin", because="either modifier or clash")
    await stay(stage)
    await stay(stage)
    assert "An outright win" in verdict(stage)
    assert "Wren gets their goal: Take the key" in verdict(stage)


async def test_a_stalemate(stage):
    await first_exchange(stage)
    await stage.cleo("conflict help", helping="Tobin", total="Offense")
    await stage.ben("conflict post", boost="def +1, Offence 1 from string", send=True)
    await stage.ana("conflict post", send=True)
    await stay(stage)
    assert "Stalemate" in verdict(stage)
    assert "Antes come back to Wren and Tobin." in verdict(stage)


async def test_an_escape_that_outruns_its_pursuer(stage):
    await first_exchange(stage)
    await stage.ben("conflict escape", story="Tobin bolts.")
    await stage.ana("conflict post", send=True)
    assert labels_of(live(stage)) == ["Deny", "Let them go", "Read", "More"]
    assert "cannot do that now" in await stage.ben.tap(live(stage), "Deny")
    await stage.ana.pick(await stage.ana.tap(live(stage), "Deny"), "Spend", "Spend 1")
    await stage.restart()
    assert "Wren, as far as you can tell: Offense 15" in await stage.ben.tap(live(stage), "Run")
    await stage.ben("conflict escape", reserve=6)
    assert "Tobin runs, spending 6 Reserve.\nTobin escapes." in verdict(stage)
    assert "An escape, and no winner" in verdict(stage)


async def test_a_denied_escape_and_a_refused_fold_and_a_final_fold(stage):
    await first_exchange(stage)
    await stage.ben.tap(await stage.ben.tap(live(stage), "Escape"), "Send")
    await stage.ana("conflict post", goal="Take him prisoner", send=True)
    await stage.ana("conflict deny")
    await stage.ben("conflict escape")
    assert stage.saying("The escape of Tobin is denied by Wren.")
    assert labels_of(stage.card("Fold")) == ["Stay in", "Fold", "Read", "More"]
    await stage.ben("conflict fold")
    assert "so Tobin stays in" in await stage.ana("conflict refuse")
    await stage.ben("conflict fold")
    await stage.ana("conflict post", send=True)
    assert "Wren gets their original goal: Take the key" in verdict(stage)


async def test_an_accepted_fold_and_everyone_leaving(stage):
    await first_exchange(stage)
    await stage.ben("conflict fold")
    await stage.ana("conflict post", goal="Take him prisoner", send=True)
    assert "Wren wins" in await stage.ana.tap(live(stage), "Accept the fold")
    await first_exchange(stage)
    await stage.ben("conflict fold")
    await stage.ana("conflict escape")
    assert "nobody gains anything" in verdict(stage)


async def test_warnings_and_a_fold_for_want_of_an_ante(stage):
    await begin(stage)
    await stage.ana("conflict post", goal="G", send=True, **PAIRS)
    one_pair = {"offense": "Spy + Meta", "defense": "Spy + Meta", "goal": "G", "send": True}
    await stage.ben.refused("conflict post", boost="Offense 19", **one_pair, because="takes")
    warned = await stage.ben("conflict post", boost="Offense 18", **one_pair)
    assert "too little to win" in warned
    assert "Waiting for Tobin" in text_of(live(stage))
    await stage.ben.tap(warned, "Send anyway")
    assert "Tobin cannot ante, and folds." in verdict(stage)

    await stage.gm("reserve refresh")
    await first_exchange(stage, offense="Spy + Meta")
    await stage.ben("conflict escape")
    await stage.ana("conflict post", send=True)
    warned = await stage.ana("conflict deny", reserve=18)
    assert "Spending 18 leaves too little to win" in warned
    assert "Wren pursues Tobin, spending 18" in await stage.ana.tap(warned, "Spend it anyway")


async def test_a_draft_is_not_sent_unless_it_is_what_was_shown(stage):
    await first_exchange(stage)
    old = await stage.ana("conflict post")
    new = await stage.ana("conflict post", boost="Offense 9 from Soldier")
    assert "Not sent: the draft has changed." in await stage.ana.tap(old, "Send")
    await stage.gm("reserve set", character="Wren", score="Soldier", amount=2)
    assert "Boosting Offense takes 9" in await stage.ana.tap(new, "Send")
    broken = await stage.ana("conflict post")
    assert "This cannot be sent." in broken
    assert "Offense 14" in await stage.ana.pick(broken, "Boost", "Take back")


async def test_drilling_down_and_a_gms_ending(stage):
    await first_exchange(stage)
    await stage.ben("conflict drill")
    await stage.ana("conflict post", boost="Offense 5 from Soldier", send=True)
    assert "Drilled down from conflict #1" in text_of(live(stage))
    await stage.gm.refused("conflict resume", game="1", because="#2 has to end first")
    await stage.ana.refused(
        "conflict post", boost="Offense 9 Soldier", **PAIRS, because="has 8 left"
    )
    await stage.gm("reserve refresh")
    assert "Soldier 7: 13 available, 1 anted" in await stage.ana("reserve show")
    assert "A GM has ended it" in await stage.gm("conflict end")
    assert "Conflict #2 is over: rule on its result" in await stage.gm("me")
    await stage.gm("conflict rule", character="Tobin", modifier=3)
    assert "Only a GM" in await stage.ben.tap(stage.card("Resume (GM)"), "Resume (GM)")
    await stage.gm.tap(stage.card("Resume (GM)"), "Resume (GM)")
    assert "Final efforts" in text_of(live(stage))
    assert "Tobin: Offense 15 · Defense 12" in await stage.dev("conflict status")
    ended = await stage.gm("conflict end", winner="Tobin", reason="The roof falls")
    assert "Tobin wins" in ended
    assert "By Morgan: The roof falls" in ended


async def test_settling_outside(stage):
    await first_exchange(stage)
    offer = await stage.ana("conflict end")
    assert "Only those in" in await stage.gm.tap(offer, "Agree to settle")
    assert "All have agreed" in await stage.ben.tap(offer, "Agree to settle")


async def test_a_nudge_and_going_on_without_an_absent_player(stage):
    await first_exchange(stage)
    await stage.ana("conflict post", send=True)
    assert "It is Tobin's move." in await stage.ben("me")
    await stage.wait(hours=25)
    await stage.ana.refused("conflict skip", because="still time")
    await stage.wait(days=5)
    [nudge] = stage.saying("Still waiting")
    assert nudge.content == f"<@{stage.ben.id}>"
    assert "Tobin has not posted, and folds." in await stage.ana("conflict skip")


async def test_lobbies(stage):
    lobby = await stage.ana("conflict start")
    await stage.ana.refused("conflict begin", because="two sides")
    await stage.gm.refused("conflict join", character="Tobin", because="Only the player of Tobin")
    await stage.ben.tap(lobby, "Join")
    await stage.cleo.tap(stage.card("Begin"), "Side with Wren")
    await stage.dev("conflict join", side="new")
    assert "Wren\nIsolde\n*vs*\nTobin\n*vs*\nMoss" in text_of(stage.card("Begin"))
    await stage.dev.tap(stage.card("Begin"), "Leave")
    await stage.ben.refused("conflict begin", because="The player of Wren begins it")
    await stage.ana.tap(stage.card("Begin"), "Begin")
    assert "Waiting for Wren, Tobin and Isolde" in text_of(live(stage))
    await stage.gm("conflict end")

    assert "Called off" in await stage.ben.tap(
        await stage.ana("conflict start", opponent="Tobin"), "Decline"
    )
    await stage.ana("conflict start", opponent="Tobin")
    await stage.wait(hours=25)
    await stage.wait(hours=25)
    assert "Expired" in verdict(stage)


async def test_a_gm_runs_an_npc_and_stands_in(stage):
    await stage.gm("character create", name="Warden", scores="Bio 4", npc=True)
    await stage.gm("conflict start", opponent="Tobin")
    await stage.ben("conflict join")
    await stage.gm("conflict post", goal="Hold the gate", send=True)
    await stage.gm("conflict post", goal="Pass", character="Tobin", send=True)
    [posts] = map(text_of, stage.saying("Hold the gate"))
    assert "Offense 4 (No Profession + Biotech)" in posts
    assert "Posted by GM Morgan for an absent player" in posts


async def test_undoing_a_reveal_clears_every_post(stage):
    await first_exchange(stage, boost="Offense 3 from Soldier")
    undone = await stage.gm("undo")
    assert "Waiting for Wren and Tobin." in undone
    assert "Soldier 7: 14 available" in await stage.ana("reserve show")
    assert "Tap Write" in await stage.ana.tap(stage.card("Post"), "Post")


async def test_the_largest_conflict_can_be_read(table):
    names = [f"{'_' * 77}x{n:02}" for n in range(20)]
    professions = ", ".join(f"{'*x' * 38}{chr(97 + n)} 9" for n in range(20))
    for name in names:
        await table.gm("character create", name=name, scores=professions, npc=True)
    await table.gm("conflict start", character="#1")
    for n in range(2, 21):
        await table.gm("conflict join", character=f"#{n}")
    await table.gm("conflict begin")
    draft = await table.gm("conflict post", story="*" * 1500, goal="_" * 300, boost="Offense 1")
    assert "Offense 10" in draft
    for _ in names:
        await table.gm("conflict post", story="*" * 1500, goal="_" * 300, send=True)
    assert (await table.ana.read_all(table.saying("the posts")[0])).count("_" * 300) == 20
    assert (await table.ana.read_all(table.card("Fold"))).count("Defense 9") == 20


async def drill_down(table):
    await first_exchange(table)
    await table.ben("conflict drill")
    await table.ana("conflict post", send=True)


async def test_a_drill_down_is_undone_only_once_its_conflict_has_ended(stage):
    await drill_down(stage)
    await stage.gm("conflict rule", character="Tobin", modifier=3, game="1")
    assert "Undone" in await stage.gm("undo", game="1")
    await stage.restart()
    await stage.gm.refused("undo", game="1", because="still running")
    assert "Soldier 7: 13 available, 1 anted" in await stage.ana("reserve show")
    await stage.gm("conflict end", game="2")
    assert "Waiting for Wren and Tobin." in await stage.gm("undo", game="1")
    assert "Soldier 7: 14 available\n" in await stage.ana("reserve show")
    assert labels_of(stage.card("Fold"))[:4] == ["Stay in", "Escape", "Fold", "Drill down"]


async def test_a_reopened_drill_down_blocks_no_later_undo(stage):
    await drill_down(stage)
    await stage.gm("conflict end", game="2")
    await stage.gm("conflict resume")
    await stage.gm("undo", game="2")
    await stage.ana("conflict post", send=True, game="1")
    assert "A sealed move by Ana." in await stage.gm("undo", game="1")


async def test_a_drill_down_opens_where_its_parent_is_played(stage):
    await first_exchange(stage)
    await stage.ben("conflict drill")
    thread = await stage.thread()
    await stage.ana("conflict post", send=True, channel=thread)
    assert "Drilled down from conflict #1" in text_of(live(stage))
    assert not stage.saying("Drilled down", thread)


async def test_a_gm_has_two_days_to_rule_on_a_drill_down(stage):
    await drill_down(stage)
    await stage.wait(days=3)
    await stage.ana("conflict end")
    ended = await stage.ben("conflict end")
    assert "Back in conflict #1, a GM now rules on this result" in ended
    assert labels_of(ended.message) == ["Go to conflict #1", "Rule on conflict #1"]
    await stage.wait(hours=47)
    await stage.ben.refused("conflict resume", because="2 days after the drill-down has ended")
    await stage.wait(hours=1, seconds=1)
    assert "The conflict resumes." in await stage.ben("conflict resume")


async def test_a_gm_enters_npcs_or_their_own_character_but_not_both(stage):
    gm, other = stage.gm, stage.member("Robin", gm=True)
    await gm("character create", name="Own", scores="Spy 3")
    await other("character create", name="Warden", scores="Bio 4", npc=True)
    await gm.refused("conflict start", character="Warden", opponent="Own", because="your NPCs")
    await gm("conflict start", character="Warden")
    await gm.refused("conflict join", character="Own", because="could not run your NPCs")
    await gm("conflict end")

    await gm("conflict start", character="Own", opponent="Warden")
    await gm.refused("conflict join", character="Warden", because="NPCs are run by GMs who")
    await other("conflict join")
    await other("conflict post", goal="Hold the gate", send=True)
    await gm("conflict post", goal="Pass", send=True)
    assert "Waiting for Own and Warden to ante" in text_of(live(stage))


async def test_the_same_pairs_may_be_typed_again(stage):
    await first_exchange(stage)
    await stage.ana.refused("conflict post", offense="Spy + Meta", because="pairs are fixed")
    assert "Sealed" in await stage.ana("conflict post", send=True, **PAIRS)


async def test_a_draft_says_who_sees_through_its_bluff(stage):
    await begin(stage)
    bluff = {"goal": "G", "show_offense": 5} | PAIRS
    assert "with Nanotech 5 or Metatech 3 sees" in await stage.ana("conflict post", **bluff)
    hopeless = await stage.ben("conflict post", **bluff)
    assert "Every character sees through this bluff: your Nanotech is too low." in hopeless
    assert labels_of((await stage.ben.tap(hopeless, "Send")).message) == ["Go to the card"]
    assert labels_of((await stage.ana("conflict post", send=True)).message) == ["What next?"]
    assert "Offense 12, shown as 5" in await stage.dev("conflict read")


async def test_a_conflict_is_not_named_for_someone_who_joined_its_starter(stage):
    assert "Conflict #1: Wren vs Tobin\n" in await stage.ana("conflict start", opponent="Tobin")
    await stage.ben("conflict join", side="Wren")
    await stage.dev("conflict join")
    assert "Conflict #1: Wren vs Moss\n" in await stage.ana("conflict begin")


async def test_a_member_can_be_challenged_and_decline_as_in_a_fight(stage):
    assert "Wren vs Tobin" in await stage.ana("conflict start", opponent=f"<@{stage.ben.id}>")
    assert not (await stage.ben("conflict decline")).private
    await stage.ben.refused("conflict join", because="is over")


async def test_letting_a_runner_go_and_accepting_a_fold_by_command(stage):
    for move, headline in (("escape", "no winner"), ("fold", "Wren wins")):
        await first_exchange(stage)
        await stage.ben(f"conflict {move}")
        await stage.ana("conflict post", goal="Take him prisoner", send=True)
        assert headline in await stage.ana("conflict allow")


def pinged(message):
    return [user.name for user in message.mentions]


async def test_the_verdict_pings_the_parties_who_did_not_bring_it(stage):
    await first_exchange(stage)
    await stay(stage)
    await stay(stage)
    assert pinged(stage.saying("Wren wins")[-1]) == ["Ana"]


async def test_a_gms_ending_pings_every_party(stage):
    await first_exchange(stage)
    await stage.gm("conflict end")
    assert pinged(stage.saying("A GM has ended it")[-1]) == ["Ana", "Ben"]


async def test_a_runner_is_pinged_when_they_are_let_go(stage):
    await first_exchange(stage)
    await stage.ana("conflict escape")
    await stage.ben("conflict post", send=True)
    await stage.ben.tap(stage.card("Let them go"), "Let them go")
    assert pinged(stage.saying("An escape, and no winner")[-1]) == ["Ana"]
