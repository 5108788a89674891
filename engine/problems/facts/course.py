"""The course of an event: its start, its clock, its rounds and its end."""

from collections.abc import Hashable, Iterable
from datetime import datetime
from typing import Any, ClassVar, Literal

from msgspec.structs import replace

from engine.core.game import Fact
from engine.core.house_rules import ORIGINAL, HouseRules
from engine.core.prose import NARRATOR, Passage, Shown
from engine.core.skills import Rank
from engine.problems.facts.play import EventFact, remember
from engine.problems.state import FIRST_EDITION, Event, Terms
from engine.text.words import Words

GmRole = Literal["co-GM", "lead", "none"]


def _premise(terms: Terms) -> tuple[Passage, ...]:
    return (Passage("terms.premise", terms.premise, NARRATOR, Shown.ONCE, "premise"),)


class Started(EventFact, frozen=True):
    """With `starts` among its terms, it is only announced."""

    echoed: ClassVar[bool] = True

    terms: Terms
    by: int
    edition: int = FIRST_EDITION
    rules: HouseRules = ORIGINAL

    def apply(self, event: Event) -> None:
        event.terms, event.rules, event.lead, event.round = self.terms, self.rules, self.by, 1
        event.began_at = event.opened_at = self.terms.starts or event.now
        event.edition, event.allowances = self.edition, {1: self.terms.problems_per_character}

    def passages(self) -> tuple[Passage, ...]:
        return _premise(self.terms)


class Begun(EventFact, frozen=True):
    """An announced event begins. Those who have signed up join anew, in the same entry."""

    echoed: ClassVar[bool] = True

    rules: HouseRules
    solve_bonus: int
    problems_per_character: int

    def apply(self, event: Event) -> None:
        event.terms = replace(
            event.terms,
            starts=None,
            solve_bonus=self.solve_bonus,
            problems_per_character=self.problems_per_character,
        )
        event.rules, event.heroes, event.postponed = self.rules, {}, False
        event.allowances = {1: self.problems_per_character}
        event.began_at = event.opened_at = event.now


class Postponed(EventFact, frozen=True):
    """Another event still runs in its channel."""

    announced: ClassVar[bool] = False
    routine: ClassVar[bool] = True

    until: datetime

    def apply(self, event: Event) -> None:
        event.terms, event.opened_at = replace(event.terms, starts=self.until), self.until


class Delayed(EventFact, frozen=True):
    """The GMs are told that it has been postponed."""

    routine: ClassVar[bool] = True

    def apply(self, event: Event) -> None:
        event.postponed = True


class TermsChanged(EventFact, frozen=True):
    terms: Terms
    changed: tuple[str, ...]
    """The fields of `terms` that count."""
    reason: Words | None

    def apply(self, event: Event) -> None:
        remember(event)
        event.terms = replace(event.terms, **{n: getattr(self.terms, n) for n in self.changed})
        if "problems_per_character" in self.changed:
            event.allowances[event.round] = self.terms.problems_per_character
            event.stranded = event.told_dry = False
        if "starts" in self.changed and self.terms.starts:
            event.began_at = event.opened_at = self.terms.starts
            event.postponed = False

    def passages(self) -> tuple[Passage, ...]:
        return _premise(self.terms)


class BooksClosed(EventFact, frozen=True):
    """The bookkeeping channel has been deleted."""

    announced: ClassVar[bool] = False
    routine: ClassVar[bool] = True
    lasting: ClassVar[bool] = True

    def apply(self, event: Event) -> None:
        event.terms = replace(event.terms, bookkeeping=None)


class OutcomeWritten(EventFact, frozen=True):
    rank: Rank
    text: Words | None

    def apply(self, event: Event) -> None:
        if self.text is None:
            event.outcomes.pop(self.rank, None)
        else:
            event.outcomes[self.rank] = self.text

    def passages(self) -> tuple[Passage, ...]:
        return (Passage("text", self.text, NARRATOR, Shown.ASIDE, ("outcome", self.rank)),)


class GmChanged(EventFact, frozen=True):
    player: int
    role: GmRole
    reason: Words | None

    def apply(self, event: Event) -> None:
        remember(event)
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
    """The new deadline follows as a fact of its own."""

    reason: Words | None
    ends: datetime | None = None
    """The new end date, if that moves too."""

    def apply(self, event: Event) -> None:
        remember(event)
        event.terms = replace(event.terms, ends=self.ends or event.terms.ends)


class Paused(EventFact, frozen=True):
    reason: Words | None

    def apply(self, event: Event) -> None:
        event.paused_at = event.now


class Resumed(EventFact, frozen=True):
    ends: datetime | None
    reason: Words | None

    def apply(self, event: Event) -> None:
        remember(event)
        event.opened_at += event.now - (event.paused_at or event.now)
        event.paused_at, event.terms = None, replace(event.terms, ends=self.ends, ends_fixed=False)


class EndLifted(EventFact, frozen=True):
    """An undo has reopened the event after its end date."""

    rounds: int | None = None
    """How many there are from now on, if the date decided that."""

    def apply(self, event: Event) -> None:
        rounds = self.rounds or event.terms.rounds
        event.terms = replace(
            event.terms, rounds=rounds, ends=None, until_end=False, ends_fixed=False
        )


class RoundClosed(EventFact, frozen=True):
    echoed: ClassVar[bool] = True

    round: int
    by: int

    def apply(self, event: Event) -> None:
        remember(event)
        event.stranded = not (event.open or all(map(event.allowance_left, event.yet_to_act())))
        event.round, event.opened_at, event.opened_by = self.round + 1, event.now, self.by


class Ended(EventFact, frozen=True):
    echoed: ClassVar[bool] = True

    rank: Rank | None

    def apply(self, event: Event) -> None:
        event.awaits_verdict = event.homeless and not event.over
        event.over = True
        event.rank_by_score(self.rank)

    def releases(self, event: Event) -> Iterable[Hashable]:
        return [("outcome", self.rank)]


class EpilogueWritten(EventFact, frozen=True):
    """Whatever is None stays as it was."""

    local: ClassVar[bool] = True
    corrects: ClassVar[bool] = True

    text: Words | None
    rank: Rank | None
    own_favour: bool

    def apply(self, event: Event) -> None:
        remember(event)
        event.epilogue = event.epilogue if self.text is None else self.text
        if self.rank:
            event.rank, event.scored_rank = self.rank, event.scored_rank or event.rank

    def passages(self) -> tuple[Passage, ...]:
        return (Passage("text", self.text, NARRATOR, Shown.ONCE, "epilogue"),)

    def releases(self, event: Event) -> Iterable[Hashable]:
        is_new = self.rank and event.before and event.before.rank != self.rank
        return [("outcome", self.rank)] if is_new else []

    def concerns(self, earlier: Fact[Any]) -> bool:
        return isinstance(earlier, Ended)


class Cancelled(EventFact, frozen=True):
    reason: Words | None

    def apply(self, event: Event) -> None:
        event.over, event.cancelled, event.awaits_verdict = True, True, False
        event.awards, event.ledger = [], {}
