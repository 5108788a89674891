"""A task, and how each character has fared at it."""

from dataclasses import dataclass, field
from enum import IntEnum

from engine.core.game import Person, State
from engine.core.scores import LATEST
from engine.diceless.sight import Named
from engine.text.words import Words


class Result(IntEnum):
    """How a try went. For a success it is the total less the difficulty, up to 3."""

    FAILURE = -1
    SETBACKS = 0
    SUCCESS = 1
    EASY = 2
    EFFORTLESS = 3


@dataclass
class Try:
    score: Named
    result: Result
    upgraded: bool = False
    hurried: bool = False


@dataclass(kw_only=True)
class Task(State):
    number: int = 0
    description: Words = field(default_factory=Words)
    difficulty: int = 0
    hidden: bool = False
    seconds: int | None = None
    """The expected time."""
    offers: dict[int, int | None] = field(default_factory=dict)
    """Each helper, and whom they help if not everyone."""
    tries: dict[int, Try] = field(default_factory=dict)
    """Each character's latest."""

    def as_of(self, person: Person) -> int:
        """The game at whose beginning scores are taken. Without approval, they count at once."""
        return self.number if person.approval else LATEST

    def involves(self, person: Person) -> bool:
        return any(map(person.plays, (*self.tries, *self.offers)))
