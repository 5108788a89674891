"""The exact chances of an attempt."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cache, lru_cache
from typing import NamedTuple

from engine.core.skills import Category, Skill
from engine.problems.rules import follow_up
from engine.problems.rules.attempts import causes_crisis, heroic, usable_skills
from engine.problems.rules.heroes import dice_for
from engine.problems.state import Attempt, Event, Hero, Problem, Roll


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
    rules = hero.rules
    bonuses = rules.bonus(skill), heroic(rules, heroism), follow_up.bonus(skill, followed, rules)
    margin = rules.heroism.margin
    return _chances(dice_for(hero, skill), rules.die, bonuses, problem.difficulty, margin)


@lru_cache(maxsize=4096)
def _chances(
    dice: int, faces: int, bonuses: tuple[int, int, int], difficulty: int, margin: int
) -> Chances:
    solve = crisis = 0
    for die in range(1, faces + 1):
        ways = die**dice - (die - 1) ** dice  # in which this is the highest
        roll = Roll((), die, *bonuses)
        solve += ways * (roll.total >= difficulty)
        crisis += ways * causes_crisis(roll, difficulty, margin)
    return Chances(Fraction(solve, faces**dice), Fraction(crisis, faces**dice))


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


def best_chances(hero: Hero, problems: Iterable[Problem]) -> dict[int, float]:
    """Of solving each, by its number, with no Heroism and no follow-up."""
    rules = hero.rules
    rolls = {(s.category, dice_for(hero, s), rules.bonus(s)) for s in hero.skills}

    @cache
    def best(category: Category, difficulty: int) -> float:
        found = (
            _chances(dice, rules.die, (bonus, 0, 0), difficulty, rules.heroism.margin).solve
            for fits, dice, bonus in rolls
            if fits == category
        )
        return float(max(found, default=0))

    return {problem.number: best(problem.category, problem.difficulty) for problem in problems}


def could_solve(hero: Hero, problem: Problem, heroism: bool) -> bool:
    """With the best die, and no follow-up."""
    rules = hero.rules
    bonuses = [rules.bonus(s) for s in hero.skills if heroism or s.category == problem.category]
    return bool(bonuses) and rules.die + max(bonuses) + heroic(rules, heroism) >= problem.difficulty
