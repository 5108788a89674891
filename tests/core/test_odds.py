"""Every chance that the bot shows, against icepool or plain enumeration."""

from fractions import Fraction
from functools import cache
from itertools import product

import icepool
import pytest

from cogs.ui.markup import percent
from engine.characters.reading import read_skills
from engine.core.skills import Category
from engine.duel import odds as duel_odds
from engine.problems import odds
from engine.problems.state import Hero, Problem
from tests.duel.position import Position
from tests.problems.conftest import heist  # noqa: F401


@pytest.mark.parametrize("dice", [1, 2, 3, 7])
@pytest.mark.parametrize("heroism", [False, True])
def test_an_attempt(dice, heroism):
    skills = read_skills(", ".join(f"Skill{n} C (Social)" for n in range(dice)))
    hero, best = Hero(character=1, skills=tuple(skills), joined=1), icepool.d10.highest(dice)
    for difficulty in range(1, 26):
        problem = Problem(
            number=1, description=None, category=Category.SOCIAL, difficulty=difficulty, round=1
        )
        total = best + 4 + 8 * heroism
        crisis = sum(
            best.probability(die) for die in range(1, 11) if die == 1 or die + 12 < difficulty + 3
        )
        expected = (total.probability(">=", difficulty), crisis * heroism)
        assert odds.chances(hero, skills[0], problem, heroism) == expected


@pytest.mark.parametrize(
    ("stored", "levels", "store"), list(product(["all", "one"], ["off", "roll"], [0, 3]))
)
def test_a_duel_from_the_middle(bench, stored, levels, store):
    bench.character("ana", "A", level=50)
    bench.character("ben", "B", level=10)
    at = Position(bench, [1], [2], hp=7, stored=stored, levels=levels)
    for _ in range(store):
        at.roll(1, 6)
        at.no_effect(1)
    at.roll(6, 1)  # it waits for an answer
    margin = (icepool.d6 + (2 if levels == "roll" else 0) - icepool.d6).reroll([0], depth="inf")

    @cache
    def a_wins(a, b, kept):
        if min(a, b) <= 0:
            return Fraction(a > 0)
        spent = kept if stored == "all" else min(kept, 1)
        p = margin.probability(">", 0)
        return p * a_wins(a, b - 1, kept) + (1 - p) * a_wins(a - 1 - spent, b, kept - spent)

    a, b = at.duel.standing()
    assert (
        duel_odds.to_win(at.duel, a, b)
        == a_wins(7, 6, store)
        == 1 - duel_odds.to_win(at.duel, b, a)
    )


def test_rounding_never_promises_certainty():
    chances = [Fraction(n, 10_000) for n in (0, 1, 5000, 9074, 9999, 10_000)]
    assert list(map(percent, chances)) == ["0%", "under 0.1%", "50%", "90.7%", "over 99.9%", "100%"]


async def test_in_suggestions_the_picker_and_the_command(heist):  # noqa: F811
    t = heist
    await t.cleo("attempt", problem="1", skill="Speed", dice=[1])
    for filled, label in [
        ({}, "Speed · D, 50% to solve"),
        ({"follow_up": "1"}, "Speed · D, 70% to solve"),
        ({"heroism": True}, "Speed · D, 100% to solve, 10% Crisis"),
    ]:
        assert label in await t.ben.suggestions("attempt", "skill", problem="1", **filled)
    assert (
        "Haggling C + Heroism: 100% to solve, 10% Crisis\n"
        "Speed D + Heroism: 100% to solve, 10% Crisis\n"
        "Speed D: 70% to solve"
    ) in await t.ben("odds", problem="1")
    assert "Speed D: 70% to solve" in await t.ben("odds")

    picker = await t.ben.tap(t.problem, "Attempt")
    assert "50% to solve" in picker
    assert "last round" not in await t.ben.tap(picker, "Heroism: off")
    await t.gm("event edit", rounds=1)
    assert "This is the last round" in await t.ben.pick(picker, "Skill", "Speed")

    posed = await t.ben("newproblem", description="A gate", category="Hazard", difficulty=12)
    assert "1 of 2 other characters could solve it unaided, and 1 more with Heroism." in posed


async def test_for_fights(table):
    t = table
    assert "7 Harmed: 90.7%\nwith 1 unused: 80.6%\nwith 0 unused: 10.2%" in await t.dev(
        "odds", pool=3
    )
    await t.ana("fight", opponent=t.ben, hp=2)
    await t.ben("duel accept")
    await t.ana("duel act")
    await t.ben("duel act", dice=[6, 1])
    assert "Ana: 75%" in await t.dev("odds")
    await t.ana("skirmish start", pool=4, ladder="shifted")
    assert "19 Taken Out: 9.7%" in await t.ana("odds")
