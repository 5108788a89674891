"""A purchase as it stands, and what can happen to it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, ClassVar

from msgspec import Struct
from msgspec.structs import replace

from engine.core.accounts import Account
from engine.core.awaited import Awaited
from engine.core.game import Entry, Fact, Person, State
from engine.core.sheet import Character, Sheet, as_proposed
from engine.core.skills import Rank, Skill
from engine.problems.state import RENOWN
from engine.text.words import Words, fold


class Order(Struct, frozen=True):
    character: int
    cost: int
    skill: Skill | None = None
    """As it is to become."""
    was: Rank | None = None
    """None for a skill that is new."""
    reason: Words | None = None
    priced: bool = True
    """Whether the rules name the cost. If not, its player has."""
    revision: int = 0
    """Of the rules whose names it has."""


class Stage(Enum):
    ASKED = auto()
    PAID = auto()
    DECLINED = auto()
    REFUNDED = auto()


@dataclass(kw_only=True)
class Purchase(State):
    order: Order = field(default_factory=lambda: Order(0, 0))
    stage: Stage = Stage.ASKED

    def awaits(self) -> Awaited:
        return Awaited((self.order.character,), gms=True)

    def involves(self, person: Person) -> bool:
        return person.owns(self.order.character)

    def pay(self, amount: int) -> None:
        self.credit(Account(RENOWN, self.order.character).spent, amount)


class Ordered(Fact[Purchase], frozen=True):
    order: Order
    left: int
    """To spend, before it."""

    def apply(self, purchase: Purchase) -> None:
        purchase.order = self.order


class _Sequel(Fact[Purchase], frozen=True):
    """No undo strikes it, since a sheet may have changed. `retract` answers them all."""

    routine: ClassVar[bool] = True

    def concerns(self, earlier: Fact[Any]) -> bool:
        return isinstance(earlier, Ordered | Paid)


class Paid(_Sequel, frozen=True):
    left: int
    own_favour: bool

    def apply(self, purchase: Purchase) -> None:
        purchase.stage, purchase.over = Stage.PAID, True
        purchase.pay(purchase.order.cost)


class Declined(_Sequel, frozen=True):
    """By a GM, or withdrawn."""

    corrects: ClassVar[bool] = True

    withdrawn: bool
    reason: Words | None

    def apply(self, purchase: Purchase) -> None:
        purchase.stage, purchase.over = Stage.DECLINED, True


class Refunded(_Sequel, frozen=True):
    corrects: ClassVar[bool] = True

    own_favour: bool

    def apply(self, purchase: Purchase) -> None:
        purchase.stage = Stage.REFUNDED
        purchase.pay(-purchase.order.cost)


class Reskilled(_Sequel, frozen=True):
    """One skill of a sheet is changed, added or removed."""

    character: int
    old: Skill | None
    new: Skill | None

    def apply(self, purchase: Purchase) -> None:
        pass

    def applied_to(self, sheet: Sheet) -> Sheet:
        skill = self.old or self.new
        if there := skill and skill_called(sheet, skill.name):
            skills = (self.new if each is there else each for each in sheet.skills)
            return replace(sheet, skills=tuple(filter(None, skills)))
        if self.new and not self.old:
            return replace(sheet, skills=(*sheet.skills, self.new))
        return sheet

    def beneath(self, edits: Sheet) -> Sheet:
        """For a sheet that waits for a GM: what its player has changed in the skill stays."""
        assert self.old
        asked = skill_called(edits, self.old.name)
        if asked == self.old:
            return self.applied_to(edits)
        if asked and self.new and asked.rank == self.old.rank:
            return replace(self, new=replace(asked, rank=self.new.rank)).applied_to(edits)
        return edits


def skill_called(sheet: Sheet, name: str) -> Skill | None:
    return next((skill for skill in sheet.skills if fold(skill.name) == fold(name)), None)


def resheet(entry: Entry, characters: Mapping[int, Character]) -> Iterator[Character]:
    """Edits that wait for a GM change too, or approving them would take it back.

    A purchase takes the place of an edit that asks for a rank. A refund has no such claim.
    """
    for fact in entry.all(Reskilled):
        old = characters[fact.character]
        new = replace(old, sheet=fact.applied_to(old.sheet), proposal=None)
        carry_over = fact.beneath if entry.first(Refunded) else fact.applied_to
        waiting = old.proposal and replace(old.proposal, sheet=carry_over(old.proposal.sheet))
        with_edits = replace(new, proposal=waiting)
        yield new if as_proposed(with_edits) == new else with_edits


FACTS = (Ordered, Paid, Declined, Refunded, Reskilled)
