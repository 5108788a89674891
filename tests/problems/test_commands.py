"""Events through slash commands and buttons."""

import pytest

from tests.support.club import dump
from tests.support.table import labels_of, menu_of, text_of


async def test_eight_rounds_with_a_restart_in_the_middle(heist):
    t = heist
    await t.gm("event outcome", rank="B", text="The vault stands empty.")
    said = await t.ana("attempt", problem="1", skill="Speed", dice=[5])
    assert not said.private
    assert (
        "New Problem: Finding a way into the bank (Obstacle difficulty 8)\n"
        "Using Speed E\n"
        "Dice result 5 + skill 1 = 6 (not solved)"
    ) in said
    said = await t.ben("attempt", problem="finding", skill="spd", dice=[7], story="Up the drain.")
    assert (
        "Attempting Problem: Finding a way into the bank (Obstacle difficulty 8)\n"
        "Using Speed D\n"
        "Dice result 7 + skill 2 = 9 (solved)"
    ) in said
    assert "Up the drain." in said
    summary = await t.gm("round close")
    for line in ("Outcome Score: 24", "Tobin: +20 RP", "Wren: +8 RP", "Round 2 of 8 is open"):
        assert line in summary

    for number in range(2, 9):
        if number == 5:
            await t.restart()
        await t.gm("problem add", description=f"Door {number}", category="Obstacle", difficulty=10)
        await t.ana("attempt", problem=f"door {number}", dice=[6])
        await t.ben("attempt", problem=f"#{number}", follow_up="all", dice=[7])
        last = await t.gm("round close")

    # 24, and then seven times a miss of 7 and a solution of 10 + 10.
    for line in ("Final report", "Rank B", "The vault stands empty.", "Outcome Score: 213"):
        assert line in last
    assert "Mixed victory: the loose ends may bite later." in last
    assert "Tobin: 125 RP\nWren: 113 RP" in last
    assert "Tobin\n125 RP" in await t.ben("renown show")
    assert "1. Tobin: 125 RP\n2. Wren: 113 RP" in await t.cleo("renown top")
    assert "Rank B" in await t.cleo("event status")
    await t.ana.refused("attempt", problem="1", because="No event is running")


async def test_the_line_with_all_bonuses(heist):
    t = heist
    await t.gm("problem add", description="The vault", category="Obstacle", difficulty=18)
    await t.ana("attempt", problem="2", skill="Speed", heroism=True, dice=[5])
    await t.cleo("attempt", problem="2", skill="Speed", heroism=True, dice=[3])
    said = await t.ben(
        "attempt", problem="2", skill="Speed", heroism=True, follow_up="1, 2", dice=[4]
    )
    assert "Dice result 4 + skill 2 + heroism 8 + follow up 3 = 17 (not solved)" in said
    assert labels_of(said.message) == ["Follow Up", "Attempt", "Attempt the Crisis", "Add story"]
    report = await t.gm("event end")
    assert "#5 Tobin (Obstacle): at the least, maiming or partial paralysis." in report


async def test_the_picker_keeps_its_choices_over_a_restart(heist):
    t = heist
    miss = await t.ana("attempt", problem="1", dice=[5])
    picker = await t.cleo("attempt", problem="1", story="A running jump.")
    assert picker.private
    await t.cleo.pick(picker, "Skill", "Leap")
    await t.cleo.pick(picker, "Follow up", "Follow up Wren")
    await t.restart()
    assert "best of 2 d10 + skill 1 + heroism 8 + follow up 1" in await t.cleo.tap(
        picker, "Heroism: off"
    )
    rolled = await t.cleo.tap(picker, "Roll", dice=[2, 3])
    assert not rolled.private
    assert (
        "Dice result 3 + skill 1 + heroism 8 + follow up 1 = 13 (solved)\nBest of 2 dice: 2, 3"
        in rolled
    )
    assert "A running jump." in rolled
    assert "solved already" in await t.ben.tap(miss, "Follow Up")


async def test_follow_up_button_with_a_story(heist):
    t = heist
    miss = await t.ana("attempt", problem="1", dice=[5])
    picker = await t.ben.tap(miss, "Follow Up")
    first, second = await t.ben.tap(picker, "Add story"), await t.ben.tap(picker, "Add story")
    assert first.result.modal["custom_id"] != second.result.modal["custom_id"]
    await t.restart()
    await t.ben.fill(second, story="Over her shoulders.")
    rolled = await t.ben.tap(picker, "Roll", dice=[5])
    assert "Over her shoulders." in rolled
    assert "Dice result 5 + skill 2 + follow up 1 = 8 (solved)" in rolled


async def test_the_attempt_button_rolls_nothing_and_offers_heroism_for_other_skills(heist):
    t = heist
    added = await t.gm("problem add", description="A guard", category="Social", difficulty=9)
    picker = await t.ana.tap(added, "Attempt")
    assert "No Social skill" in picker
    await t.ana.tap(picker, "Heroism: off")
    await t.ana.pick(picker, "Skill", "Strength")
    assert "Using Strength C" in await t.ana.tap(picker, "Roll", dice=[9])
    assert "no character yet" in await t.dev.tap(added, "Attempt")


async def test_the_picker_changes_character(heist):
    t = heist
    await t.ben("character create", name="Mab", skills="Flight B")
    picker = await t.ben.tap(t.problem, "Attempt")
    await t.ben.pick(picker, "Character", "Mab")
    assert "Using Flight B" in await t.ben.tap(picker, "Roll", dice=[1])


async def test_a_summary_lists_what_is_open_and_leads_to_the_picker(heist):
    t = heist
    await t.ben("attempt", problem="1", dice=[4])
    summary = await t.gm("round close")
    assert "Open problems\n#1 Finding a way into the bank" in summary
    assert "Attempt 1 on #1: Tobin missed by 2 (through round 2)" in summary
    assert "Attempt problem #1" in await t.ana.pick(summary, "Attempt a problem", "#1")
    assert "To follow up" not in await t.gm("round close")


async def test_which_character_is_meant(heist):
    t = heist
    await t.ben("character create", name="Mab", skills="Speed B")
    await t.gm("problem add", description="A moat", category="Obstacle", difficulty=30)
    await t.ben.refused("attempt", problem="2", because="Is this Tobin or Mab?")
    await t.ben("character use", character="mab")
    assert "Mab" in await t.ben("attempt", problem="2", dice=[1])
    await t.ben.refused("attempt", problem="2", because="Mab has already acted")
    await t.ben("event join")
    assert "Tobin" in await t.ben("attempt", problem="2", dice=[1])


async def test_a_gm_may_act_for_a_player_and_the_card_says_so(heist):
    t = heist
    await t.ana.refused("attempt", problem="1", character="Tobin", because="not your character")
    said = await t.gm("attempt", problem="1", character="Tobin", dice=[9])
    assert "Played by GM Morgan for Ben" in said


async def test_a_rename_follows_into_the_event(heist):
    t = heist
    await t.ben("attempt", problem="1", dice=[9])
    await t.ben("character edit", character="Tobin", name="Sir Tobin")
    assert "Sir Tobin: +20 RP" in await t.gm("round close")


async def test_looking_things_up(heist):
    t = heist
    await t.cleo("event join")
    await t.ben("attempt", problem="1", dice=[4])
    assert "Outcome Score: 6" in await t.dev("event status")
    assert "Yet to act\nWren\nIsolde" in await t.dev("round status")
    assert "1 open, 0 solved" in await t.dev("problem list")
    assert "Tobin, Speed D, total 6 (missed by 2, can be" in await t.dev(
        "problem show", problem="1"
    )
    assert "The Heist (running): 10 RP" in await t.dev("renown show", character="tob")


async def test_suggestions_are_only_what_is_legal(heist):
    t = heist
    await t.gm("problem add", description="A guard", category="Social", difficulty=9)
    await t.gm("problem add", description="A lock", category="Obstacle", difficulty=2)
    await t.ana("attempt", problem="3", dice=[9])
    await t.cleo("attempt", problem="1", skill="Speed", dice=[1])
    assert await t.ben.suggestions("attempt", "problem") == [
        "#2 A guard · Social 9",
        "#1 Finding a way into the bank · Obstacle 8",
    ]
    assert await t.ben.suggestions("attempt", "problem", "BANK") == [
        "#1 Finding a way into the bank · Obstacle 8"
    ]
    assert await t.ana.suggestions("attempt", "problem") == []
    [skill] = await t.ben.suggestions("attempt", "skill", problem="#1")
    assert skill.startswith("Speed · D")
    assert len(await t.ben.suggestions("attempt", "skill", problem="#1", heroism=True)) == 2
    [near] = await t.ben.suggestions("attempt", "follow_up", problem="#1")
    assert near == "2 · Isolde, Speed C"
    assert await t.ana.suggestions("newproblem", "character") == []
    bands = await t.ben.suggestions("newproblem", "difficulty", category="Hazard")
    assert (len(bands), bands[0]) == (14, "14 · elite opposition, like a collapsing mine")

    pasted = {"problem": "#1 Finding a way into the bank · Obstacle 8", "skill": skill}
    assert "follow up 2" in await t.ben("attempt", **pasted, follow_up=near, dice=[1])


@pytest.mark.parametrize(
    ("who", "command", "options", "because"),
    [
        ("ana", "round close", {}, "Only a GM"),
        ("ana", "event end", {}, "Only a GM"),
        ("ana", "event join", {}, "in the event already"),
        ("gm", "event start", {"title": "Two"}, "“The Heist” is still running"),
        ("ben", "attempt", {"problem": "9"}, "No problem matches “9”"),
        ("ben", "attempt", {"problem": "1", "follow_up": "yes"}, "I can't read “yes”"),
        ("ben", "attempt", {"problem": "1", "follow_up": "4"}, "#4 cannot be followed up"),
        ("dev", "attempt", {"problem": "1"}, "/character create"),
        (
            "ben",
            "newproblem",
            {"description": "x" * 301, "category": "Social", "difficulty": 1},
            "300",
        ),
    ],
)
async def test_a_refusal_is_private_and_changes_nothing(heist, who, command, options, because):
    before = dump(heist.path)
    await getattr(heist, who).refused(command, because=because, **options)
    assert dump(heist.path) == before


async def test_a_refusal_gives_the_story_back(heist):
    story = "She had *one* chance, and the whole of the harbour watch was looking the other way."
    said = await heist.ben.refused("attempt", problem="9", story=story, because="No problem")
    assert story in said.message.embeds[0].description


@pytest.mark.parametrize(
    ("options", "because"),
    [
        ({"rounds": 61}, "from 1 to 60"),
        ({"thresholds": "1 2 three"}, "“three” is not a whole number"),
        ({"thresholds": "1 2 3 4 5 6", "scenario": False}, "need a scenario"),
    ],
)
async def test_bad_terms(table, options, because):
    await table.gm.refused("event start", title="T", because=because, **options)


async def test_a_thread_uses_its_parents_event_until_it_has_its_own(heist):
    t = heist
    thread = await t.thread()
    assert "The Heist" in await t.ben("attempt", problem="1", dice=[1], channel=thread)
    await t.gm(
        "event start", title="Side job", thresholds="E 5, D 6, C 7, B 8, A 9, S 10", channel=thread
    )
    assert "Side job" in await t.ben("event status", channel=thread)
    assert "The Heist" in await t.ben("event status")


async def test_nothing_is_reachable_from_another_server(heist):
    t = heist
    guild = t.env.create_guild("Elsewhere")
    channel, stranger = guild.create_text_channel("there"), t.member("Zed", gm=True, guild=guild)
    await stranger.refused(
        "character show", character="#1", channel=channel, because="No character"
    )
    await stranger.refused("round close", channel=channel, because="No event")


async def test_the_gm_role(table):
    role = table.guild.create_role("Storytellers")
    teller = table.member("Tess", roles=[role])
    await teller.refused("event start", title="T", because="Only a GM")
    await teller.refused("setup", gm_role=role, because="Manage Server")
    await table.gm("setup", gm_role=role)
    await table.restart()
    assert not (await teller("event start", title="T")).private
    await table.gm("setup", no_gm_role=True)
    await teller.refused("round close", because="Only a GM")


async def test_every_page_of_help_fits_one_screen(table):
    said = await table.dev("help")
    assert said.private
    topics = [option["label"] for option in menu_of(said.message, "Read about")["options"]]
    assert "Problem events" in topics
    for topic in topics:
        await table.dev.pick(said, "Read about", topic)
        assert text_of(said.message).startswith(topic)
        assert len(text_of(said.message)) < 1000


async def test_help_knows_the_words_that_people_try(table):
    pages = {
        "event": "Problem events",
        "/attempt": "Problem events",
        "Duels": "Duels",
        "task": "Diceless",
        "undo": "For GMs",
        "gm": "For GMs",
    }
    for word, title in pages.items():
        assert (await table.dev("help", topic=word)).text.startswith(title)


async def test_the_board_says_when_thresholds_are_automatic(table):
    await table.gm("event start", title="The heist")
    assert "Thresholds are automatic" in await table.ana("event status")
    await table.gm("event edit", thresholds="50 100 150 200 250 300")
    assert "automatic" not in await table.ana("event status")


async def test_every_way_into_the_picker_has_the_best_skill_picked(heist):
    t = heist
    miss = await t.ben("attempt", problem="1", dice=[5])
    assert "Using Speed C" in await t.cleo.tap(t.problem, "Attempt")
    assert "Using Speed C" in await t.cleo("attempt", problem="1")
    picker = await t.cleo.tap(miss, "Follow Up")
    assert "Using Leap E" in await t.cleo.tap(picker, "Roll", dice=[1, 1])


async def test_the_best_skill_counts_the_follow_up(heist):
    t = heist
    await t.gm("problem add", description="The vault", category="Obstacle", difficulty=10)
    miss = await t.ben("attempt", problem="2", dice=[5])
    assert "Using Speed C" in await t.cleo.tap(miss, "Attempt")
    assert "Using Leap E" in await t.cleo.tap(miss, "Follow Up")
