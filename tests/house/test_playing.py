"""Whole events under the example house rules."""

import json

import icepool
import pytest

from benchmarks import ranks
from engine.characters.reading import read_skills
from engine.problems import odds
from engine.problems.state import Hero, Problem
from tests.support.ashfall import ASHFALL, import_rules
from tests.support.table import open_table, text_of


async def test_a_whole_event(ashfall):
    t = ashfall
    await t.gm("event start", title="Embers", rounds=2)
    assert await t.ana.suggestions("newproblem", "category") == [
        "Battle · Swords, Archery",
        "Arcane · Wards",
        "Lore",
    ]
    hardest = (await t.ana.suggestions("newproblem", "difficulty", category="Lore"))[0]
    assert hardest == "15 · elite opposition, like a master's trial"
    problem = {"description": "Raiders", "category": "Battle"}
    await t.ana.refused("newproblem", **problem, difficulty=16, because="bonus 3 + 12), not 16")
    posed = await t.ana("newproblem", **problem, difficulty=13)
    assert "Wren earns 13 GP when it is solved, and can create 1 more" in posed

    own = await t.ana("attempt", problem="1", skill="Swords", dice=[7])
    assert "Dice result 7 + skill 3 = 10 (not solved)" in own
    assert "+10 OP\nNo GP for trying one's own problem" in own
    assert "Archery Novice: 16.7% to solve" in await t.ben("odds", problem="1")
    solved = await t.ben("attempt", problem="1", follow_up="all", dice=[12])
    assert "Dice result 12 + skill 0 + follow up 2 = 14 (solved)" in solved
    assert "+18 OP\n+18 GP to Tobin\n+13 GP to Wren for the problem\n+18 GP to Wren for" in solved

    await t.gm("problem add", description="A rift", category="Lore", difficulty=19)
    panel = await t.cleo.tap(await t.cleo("attempt", problem="2"), "Heroism: off")
    assert "Wards Master: d12 + skill 9 + heroism 6\n75% to solve, 50% Crisis" in panel
    rash = await t.cleo("attempt", problem="2", heroism=True, dice=[6])
    assert "Dice result 6 + skill 9 + heroism 6 = 21 (solved)" in rash
    assert "+24 OP\n+25 GP to Isolde" in rash
    assert "The total is below 22" in rash
    assert "Wren: +31 GP\nIsolde: +25 GP\nTobin: +18 GP" in await t.gm("round close")

    missed = await t.ana("attempt", problem="3", skill="Archery", heroism=True, dice=[2, 4])
    assert "Best of 2 dice: 2, 4" in missed
    assert "+5 GP to Wren" in missed
    report = await t.gm("round close")
    # Par is that of the actions: 2 rounds of (6 + 3) + (6 + 3) + (6 + 9).
    assert "E\u00a024 · D\u00a037 · C\u00a050 · B\u00a060 · A\u00a086 · S\u00a0113" in report
    assert "Rank C" in report
    assert "Outcome Score: 52" in report
    assert "Isolde (Arcane): at the least, a loss that cripples them for good." in report
    assert "Glory\nWren: 36 GP" in report
    assert (await (await t.ana("export", format="csv")).download()).startswith(
        "character,player,GP"
    )
    everything = "\n".join(map(text_of, t.posts()[1:])) + (await t.ana("history")).text
    assert not [word for word in ("RP", "Renown", "d10") if word in everything]


async def test_its_dice_can_be_checked(tmp_path):
    async with open_table(tmp_path / "real.db", scripted=False) as t:
        await import_rules(t.gm)
        await t.ana("character create", name="Wren", skills="Swords Novice, Archery Adept")
        await t.gm("event start", title="Embers", rounds=4)
        await t.gm("problem add", description="A wall", category="Battle", difficulty=99)
        for _ in range(4):
            await t.ana("attempt", problem="1", skill="Swords")
            await t.gm("round close")
        checked = await t.ana("verify")
        assert "Verified: 8 dice rolled again" in checked
        assert "This server's d12: 8 rolled" in checked
        entries = json.loads(await (await t.ana("export", format="json")).download())["entries"]
        assert entries[0]["facts"][0]["rules"]["ranks"] == {"Novice": 0, "Adept": 3, "Master": 7}
        assert {sides for entry in entries for sides, _ in entry["dice"]} == {12}


@pytest.mark.parametrize("dice", [1, 3])
@pytest.mark.parametrize("heroism", [False, True])
def test_the_odds(dice, heroism):
    typed = ", ".join(f"Skill{n} Master (Lore, doubled)" for n in range(dice))
    skills, best = tuple(read_skills(typed, rules=ASHFALL)), icepool.d12.highest(dice)
    hero = Hero(character=1, skills=skills, joined=1, rules=ASHFALL)
    for difficulty in range(1, 30):
        problem = Problem(
            number=1, description=None, category="Lore", difficulty=difficulty, round=1
        )
        solve = (best + 9 + 6 * heroism).probability(">=", difficulty)
        crisis = best.probability("<", max(difficulty + 3 - 15, 2))
        assert odds.chances(hero, skills[0], problem, heroism) == (solve, crisis * heroism)


async def test_two_servers_side_by_side(ashfall):
    t = ashfall
    there = t.env.create_guild("Elsewhere")
    theirs, zed = {"channel": there.create_text_channel("x")}, t.member("Zed", gm=True, guild=there)
    await zed("character create", name="Zed", skills="Speed C", **theirs)
    await zed.refused("character create", name="Y", skills="Swords Adept", because="rank", **theirs)
    await t.dev.refused("character create", name="Y", skills="Speed C", because="not a rank")
    for gm, category, where in ((t.gm, "Battle", {}), (zed, "Obstacle", theirs)):
        await gm("event start", title="Both", **where)
        await gm("problem add", description="A", category=category, difficulty=9, **where)
    here = await t.ana("attempt", problem="1", skill="Swords", dice=[12])
    other = await zed("attempt", problem="1", dice=[10], **theirs)
    assert "12 + skill 3 = 15 (solved)\n\n+14 OP\n+25 GP" in here
    assert "10 + skill 4 = 14 (solved)\n\n+19 OP\n+20 RP" in other


def test_the_simulation_of_ranks_holds():
    """On a slice of what `make ranks` plays."""
    runs = ranks.simulate(casts=[12], runs=1, rules=ASHFALL)
    assert [claim.text for claim in ranks.claims(runs) if not claim.holds] == []
