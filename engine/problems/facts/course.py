"""The course of an event: its start, its clock, its rounds and its end."""

from datetime import datetime
from typing import ClassVar, Literal

from msgspec.structs import replace

from engine.core.skills import Rank
from engine.problems.facts.play import EventFact
from engine.problems.state import Event, Terms
from engine.text.words import Words

GmRole = Literal["co-GM", "lead", "none"]


class Started(EventFact, frozen=True):
    terms: Terms
    by: int

    def apply(self, event: Event) -> None:
        event.terms, event.lead, event.round, event.opened_at = self.terms, self.by, 1, event.now


class TermsChanged(EventFact, frozen=True):
    terms: Terms
    changed: tuple[str, ...]
    """The fields of `terms` that count."""
    reason: Words | None

    def apply(self, event: Event) -> None:
        event.terms = replace(event.terms, **{n: getattr(self.terms, n) for n in self.changed})


class OutcomeWritten(EventFact, frozen=True):
    rank: Rank
    text: Words | None

    def apply(self, event: Event) -> None:
        if self.text is None:
            event.outcomes.pop(self.rank, None)
        else:
            event.outcomes[self.rank] = self.text


class GmChanged(EventFact, frozen=True):
    player: int
    role: GmRole
    reason: Words | None

    def apply(self, event: Event) -> None:
        if self.role == "lead":
            event.gms.discard(event.lead)
            event.lead = self.player
        if self.role == "none":
            event.gms.discard(self.player)
        else:
            event.gms.add(self.player)


class DeadlineSet(EventFact, frozen=True):
    announced: ClassVar[bool] = False
    routine: ClassVar[bool] = True

    deadline: datetime | None
    remind_at: datetime | None

    def apply(self, event: Event) -> None:
        event.deadline, event.remind_at = self.deadline, self.remind_at


class Reminded(EventFact, frozen=True):
    routine: ClassVar[bool] = True

    characters: tuple[int, ...]

    def apply(self, event: Event) -> None:
        event.remind_at = None


class Extended(EventFact, frozen=True):
    reason: Words | None

    def apply(self, event: Event) -> None:
        pass  # the new deadline follows as a fact of its own


class Paused(EventFact, frozen=True):
    reason: Words | None

    def apply(self, event: Event) -> None:
        event.paused_at = event.now


class Resumed(EventFact, frozen=True):
    ends: datetime | None
    reason: Words | None

    def apply(self, event: Event) -> None:
        event.opened_at += event.now - (event.paused_at or event.now)
        event.paused_at, event.terms = None, replace(event.terms, ends=self.ends)


class EndLifted(EventFact, frozen=True):
    """An undo has reopened the event after its end date."""

    def apply(self, event: Event) -> None:
        event.terms = replace(event.terms, ends=None)


class RoundClosed(EventFact, frozen=True):
    round: int
    by: int

    def apply(self, event: Event) -> None:
        event.round, event.opened_at, event.opened_by = self.round + 1, event.now, self.by


class Ended(EventFact, frozen=True):
    rank: Rank | None

    def apply(self, event: Event) -> None:
        event.over, event.rank = True, self.rank


class Cancelled(EventFact, frozen=True):
    reason: Words | None

    def apply(self, event: Event) -> None:
        event.over = event.cancelled = True
        event.awards, event.ledger = [], {}
