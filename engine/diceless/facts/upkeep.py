"""What can happen to Reserve and Twists outside a task or conflict."""

from datetime import datetime
from typing import ClassVar, Self

from msgspec.structs import replace

from engine.characters.access import has_charge_of
from engine.core.game import Account, Fact, Person
from engine.core.prose import Passage
from engine.diceless.accounts import TWISTS, Payment, refund
from engine.diceless.state.upkeep import Invocation, Upkeep
from engine.text.words import Words

Changes = dict[int, Payment]
"""What is added to the Reserve of each character."""


class UpkeepFact(Fact[Upkeep], frozen=True):
    pass


class Opened(UpkeepFact, frozen=True):
    """A first entry cannot be undone, so the change itself comes second."""

    announced: ClassVar[bool] = False

    def apply(self, upkeep: Upkeep) -> None:
        upkeep.over = True


class ReserveChanged(UpkeepFact, frozen=True):
    character: int | None
    """None for everyone's."""
    refreshed: bool
    """To the full, rather than set to a number."""
    changes: Changes
    """By character, what is added to each Reserve. An amount may be negative."""
    own_favour: bool
    reason: Words | None

    def apply(self, upkeep: Upkeep) -> None:
        for character, amounts in self.changes.items():
            refund(upkeep, character, amounts)

    def seen_by(self, reader: Person, upkeep: Upkeep) -> Self:
        return replace(
            self, changes={c: of for c, of in self.changes.items() if has_charge_of(reader, c)}
        )


class TwistsGranted(UpkeepFact, frozen=True):
    character: int
    amount: int
    own_favour: bool
    reason: Words | None

    def apply(self, upkeep: Upkeep) -> None:
        upkeep.credit(Account(TWISTS, self.character), self.amount)


class TrimAnnounced(UpkeepFact, frozen=True):
    due: datetime

    def apply(self, upkeep: Upkeep) -> None:
        upkeep.due, upkeep.over = self.due, False


class TwistsTrimmed(UpkeepFact, frozen=True):
    excess: dict[int, int]
    """By character, the Twists that it loses."""

    def apply(self, upkeep: Upkeep) -> None:
        upkeep.due, upkeep.over = None, True
        for character, amount in self.excess.items():
            upkeep.credit(Account(TWISTS, character), -amount)

    def seen_by(self, reader: Person, upkeep: Upkeep) -> Self:
        return replace(
            self, excess={c: n for c, n in self.excess.items() if has_charge_of(reader, c)}
        )


class TrimCalledOff(UpkeepFact, frozen=True):
    announced: ClassVar[bool] = False
    routine: ClassVar[bool] = True

    def apply(self, upkeep: Upkeep) -> None:
        upkeep.due, upkeep.over = None, True


class Invoked(UpkeepFact, frozen=True):
    invocation: Invocation
    needs_consent: bool = False

    def apply(self, upkeep: Upkeep) -> None:
        upkeep.invocation, upkeep.over = self.invocation, False
        upkeep.needs_consent = self.needs_consent

    def passages(self) -> tuple[Passage, ...]:
        return (Passage("invocation.story", self.invocation.story, self.invocation.character),)


class AskedAgain(UpkeepFact, frozen=True):
    """For consent, because the answer has been undone."""

    announced: ClassVar[bool] = False
    routine: ClassVar[bool] = True

    def apply(self, upkeep: Upkeep) -> None:
        upkeep.asked_again = True


class TwistSpent(UpkeepFact, frozen=True):
    character: int
    handed_over: bool = False
    """Whether it now waits for a GM to narrate it."""

    def apply(self, upkeep: Upkeep) -> None:
        upkeep.over, upkeep.handed_over = not self.handed_over, self.handed_over
        upkeep.credit(Account(TWISTS, self.character), -1)


class TwistTold(UpkeepFact, frozen=True):
    """It no longer waits for a GM."""

    announced: ClassVar[bool] = False
    routine: ClassVar[bool] = True

    def apply(self, upkeep: Upkeep) -> None:
        upkeep.over = True


class TwistDropped(UpkeepFact, frozen=True):
    declined: bool
    """By the player whom it would touch, rather than withdrawn."""

    def apply(self, upkeep: Upkeep) -> None:
        upkeep.over = True


FACTS = (
    Opened,
    ReserveChanged,
    TwistsGranted,
    TrimAnnounced,
    TwistsTrimmed,
    TrimCalledOff,
    Invoked,
    AskedAgain,
    TwistSpent,
    TwistDropped,
    TwistTold,
)
