"""The dice of one move."""

from collections.abc import Callable
from typing import NamedTuple

Roll = Callable[[int], int]
"""Gives one face of a die with so many sides."""


class Die(NamedTuple):
    sides: int
    face: int


class Dice:
    """Rolls, and remembers every die for the journal."""

    def __init__(self, roll: Roll | None) -> None:
        self._roll = roll
        self.rolled: list[Die] = []

    def roll(self, sides: int) -> int:
        assert self._roll, "no dice are rolled before a game's seal is public"
        face = self._roll(sides)
        self.rolled.append(Die(sides, face))
        return face

    def pool(self, count: int, sides: int) -> tuple[int, ...]:
        return tuple(self.roll(sides) for _ in range(count))
