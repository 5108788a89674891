"""The exact chances of an attempt."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from engine.core.skills import Skill
from engine.problems.rules import follow_up
from engine.problems.rules.attempts import HEROISM, causes_crisis, usable_skills
from engine.problems.rules.heroes import dice_for
from engine.problems.state import FACES, Attempt, Event, Hero, Problem, Roll


class Chances(NamedTuple):
    solve: Fraction
    crisis: Fraction


class Option(NamedTuple):
    skill: Skill
    heroism: bool
    chances: Chances


def chances(
    hero: Hero, skill: Skill, problem: Problem, heroism: bool, followed: Sequence[Attempt] = ()
) -> Chances:
    bonuses = skill.bonus, HEROISM * heroism, follow_up.bonus(skill, followed)
    return _chances(dice_for(hero, skill), bonuses, problem.difficulty)


@lru_cache(maxsize=4096)
def _chances(dice: int, bonuses: tuple[int, int, int], difficulty: int) -> Chances:
    solve = crisis = 0
    for die in range(1, FACES + 1):
        ways = die**dice - (die - 1) ** dice  # in which this is the highest
        roll = Roll((), die, *bonuses)
        solve += ways * (roll.total >= difficulty)
        crisis += ways * causes_crisis(roll, difficulty)
    return Chances(Fraction(solve, FACES**dice), Fraction(crisis, FACES**dice))


def options(
    event: Event, hero: Hero, problem: Problem, followed: Sequence[Attempt] = ()
) -> list[Option]:
    """The likeliest to solve first, and among equals the safest."""
    found = [
        Option(skill, heroism, chances(hero, skill, problem, heroism, followed))
        for heroism in {False, event.terms.heroism}
        for skill in usable_skills(hero, problem, heroism)
    ]
    return sorted(found, key=lambda option: (-option.chances.solve, option.chances.crisis))


def could_solve(hero: Hero, problem: Problem, heroism: bool) -> bool:
    """With the best die, and no follow-up."""
    bonuses = [s.bonus for s in hero.skills if heroism or s.category is problem.category]
    return bool(bonuses) and FACES + max(bonuses) + HEROISM * heroism >= problem.difficulty
