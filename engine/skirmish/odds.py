"""Exact chances for a pool, worked out with the rule that the fight itself uses."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod

from engine.skirmish.rules.roll import unused
from engine.skirmish.state import FACES


@cache
def unused_dice(pool: int, aim: int) -> dict[int | None, Fraction]:
    """The chance of each number of unused dice. None stands for a miss."""
    ways = Counter[int | None]()
    for dice in combinations_with_replacement(range(1, FACES + 1), pool):
        orderings = factorial(pool) // prod(map(factorial, Counter(dice).values()))
        ways[unused(dice, aim)] += orderings
    return {left: Fraction(number, FACES**pool) for left, number in ways.items()}


def to_hit(pool: int, aim: int, hold: int = 0) -> Fraction:
    """The chance to reach the aim, with at least `hold` dice unused."""
    chances = unused_dice(pool, aim).items()
    return sum(
        (chance for left, chance in chances if left is not None and left >= hold), Fraction()
    )


def mean_unused(pool: int, aim: int) -> Fraction:
    """Counting none for a miss."""
    return sum(
        (chance * (left or 0) for left, chance in unused_dice(pool, aim).items()), Fraction()
    )
