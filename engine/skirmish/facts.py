"""What can happen in a skirmish, besides what can in any fight."""

from collections.abc import Hashable, Iterable
from typing import ClassVar, Self

from engine.core.dice import Die
from engine.core.game import Fact, Person
from engine.core.prose import Passage, Shown
from engine.fights.state import Exit
from engine.skirmish.state import (
    FACES,
    TAKEN_OUT,
    Order,
    Round,
    Skirmish,
    Skirmisher,
    Terms,
    Throw,
    Toll,
)
from engine.text.words import Words


class SkirmishFact(Fact[Skirmish], frozen=True):
    announced: ClassVar[bool] = False


class TermsSet(SkirmishFact, frozen=True):
    terms: Terms

    def apply(self, fight: Skirmish) -> None:
        fight.terms = self.terms


class Entered(SkirmishFact, frozen=True):
    character: int
    side: int
    pool: int

    def apply(self, fight: Skirmish) -> None:
        fight.fighters[self.character] = Skirmisher(
            character=self.character, side=self.side, pool=self.pool
        )


class RolledFirst(SkirmishFact, frozen=True):
    character: int
    dice: tuple[int, ...]

    def apply(self, fight: Skirmish) -> None:
        fight.rolled_first[self.character] = self.dice

    def dice_shown(self) -> Iterable[Die]:
        return (Die(FACES, face) for face in self.dice)


class Declared(SkirmishFact, frozen=True):
    sealed: ClassVar[bool] = True

    character: int
    round: int
    order: Order

    def apply(self, fight: Skirmish) -> None:
        fight.orders[self.character] = self.order

    def passages(self) -> tuple[Passage, ...]:
        key = ("order", self.character)
        return (Passage("order.story", self.order.story, self.character, Shown.LATER, key),)

    def seen_by(self, reader: Person, fight: Skirmish) -> Self | None:
        """An order that was changed, or never rolled, stays its player's secret."""
        played = fight.rounds[self.round - 1].orders if self.round <= len(fight.rounds) else {}
        return (
            self
            if played.get(self.character) == self.order or reader.plays(self.character)
            else None
        )


class Revealed(SkirmishFact, frozen=True):
    announced: ClassVar[bool] = True
    reveals: ClassVar[bool] = True

    throws: tuple[Throw, ...]
    tolls: tuple[Toll, ...]
    rolled_first: bool

    def dice_shown(self) -> Iterable[Die]:
        fresh = () if self.rolled_first else self.throws
        return (Die(FACES, face) for throw in fresh for face in throw.dice)

    def apply(self, fight: Skirmish) -> None:
        # A reader's copy of the journal lacks the orders of a round that has been undone.
        thrown = (throw.character for throw in self.throws)
        orders = {c: fight.orders[c] for c in thrown if c in fight.orders}
        fight.rounds.append(
            Round(number=fight.round, orders=orders, throws=self.throws, tolls=self.tolls)
        )
        for toll in self.tolls:
            fighter = fight.fighters[toll.character]
            fighter.points = toll.after
            fighter.effects = [e for e in (*fighter.effects, *toll.gained) if e not in toll.removed]
            if toll.after >= TAKEN_OUT:
                fight.put_out(toll.character, Exit.DOWN)
        fight.round += 1
        fight.orders, fight.rolled_first = {}, {}
        fight.folio.close("description")
        fight.start_waiting()

    def releases(self, fight: Skirmish) -> Iterable[Hashable]:
        return [("order", throw.character) for throw in self.throws]


class Described(SkirmishFact, frozen=True):
    character: int
    text: Words

    def apply(self, fight: Skirmish) -> None:
        fight.rounds[-1].descriptions[self.character] = self.text

    def passages(self) -> tuple[Passage, ...]:
        key = ("description", self.character)
        return (Passage("text", self.text, self.character, Shown.ONCE, key),)


FACTS = (TermsSet, Entered, RolledFirst, Declared, Revealed, Described)
