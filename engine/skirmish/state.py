"""A skirmish as it stands."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import Literal

from msgspec import Struct

from engine.fights.state import Fight, Fighter
from engine.text.words import Words

FACES = 6
TAKEN_OUT = 4
"""Points."""


class Severity(IntEnum):
    """One unused die lowers a hit by one of these steps."""

    NOTHING = 0
    INCONVENIENCED = 1
    HARMED = 2
    TAKEN_OUT = 3

    @property
    def points(self) -> int:
        return TAKEN_OUT if self is Severity.TAKEN_OUT else self.value

    @property
    def label(self) -> str:
        return self.name.replace("_", " ").title()


Track = Literal["additive", "straight"]


class Terms(Struct, frozen=True, kw_only=True):
    mode: Literal["declare", "best", "choose"] = "declare"
    ladder: Literal["standard", "shifted"] = "standard"
    track: Track = "additive"
    called: bool = False
    miss_frees_dice: bool = False
    max_rounds: int = 20


class Order(Struct, frozen=True, kw_only=True):
    """What a fighter declares. Without a target, it is to recover."""

    target: int | None = None
    aim: int | None = None
    called: bool = False
    hold: int = 0
    effect: Words | None = None
    story: Words | None = None


class Throw(Struct, frozen=True):
    """A pool, highest die first, and what came of it."""

    character: int
    dice: tuple[int, ...]
    reached: int | None
    """The target number; None for a miss."""
    unused: int
    severity: Severity


class Blow(Struct, frozen=True):
    """A hit that inflicts a status, before and after the defender's dice."""

    attacker: int
    severity: Severity
    left: Severity


class Effect(Struct, frozen=True):
    """Its name is in the order that caused it."""

    round: int
    attacker: int
    weight: int
    """The unused dice that remove it."""


class Toll(Struct, frozen=True):
    """All that a round did to one fighter."""

    character: int
    before: int
    after: int
    blows: tuple[Blow, ...]
    healed: int
    gained: tuple[Effect, ...]
    removed: tuple[Effect, ...]


@dataclass(kw_only=True)
class Skirmisher(Fighter):
    pool: int
    points: int = 0
    effects: list[Effect] = field(default_factory=list)


@dataclass(kw_only=True)
class Round:
    number: int
    orders: dict[int, Order]
    throws: tuple[Throw, ...]
    tolls: tuple[Toll, ...]
    descriptions: dict[int, Words] = field(default_factory=dict)


@dataclass(kw_only=True)
class Skirmish(Fight[Skirmisher]):
    terms: Terms = field(default_factory=Terms)
    orders: dict[int, Order] = field(default_factory=dict)
    """This round's, and sealed."""
    rolled_first: dict[int, tuple[int, ...]] = field(default_factory=dict)
    rounds: list[Round] = field(default_factory=list)

    def owes_move(self, fighter: Skirmisher) -> bool:
        return fighter.character not in self.orders

    def effect_name(self, effect: Effect) -> str:
        return self.rounds[effect.round - 1].orders[effect.attacker].effect or ""
