"""A chronicle, before it is written in any format. Its times are in the server's zone."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date, datetime

from cogs.ui.chronicle import Aside, Plot, Verdict


@dataclass(frozen=True)
class Voice:
    name: str
    picture: str | None = None
    narrates: bool = False


@dataclass(frozen=True)
class Told:
    """A post."""

    voice: Voice
    writer: str
    """Empty where it is not known, or is the voice itself."""
    at: datetime
    text: str
    """In Discord's markdown."""
    sealed: bool = False
    """Whether the reader may know it, though it has not been shown to all."""


Item = Told | Aside | Verdict | Plot


@dataclass(frozen=True)
class Role:
    voice: Voice
    player: str
    note: str
    description: str


@dataclass
class Chapter:
    title: str
    """Empty for what comes before the first heading."""
    items: list[Item] = field(default_factory=list)
    days: tuple[date, date] | None = None

    @property
    def posts(self) -> int:
        return sum(isinstance(item, Told) for item in self.items)


@dataclass(frozen=True)
class Footnote:
    """A move that is no part of the story: a correction, or one that no longer counts."""

    move: int
    mark: str
    by: str
    at: datetime
    items: Sequence[Item]


@dataclass(frozen=True)
class Chronicle:
    title: str
    game: str
    """Such as `Event #3`."""
    days: tuple[date, date]
    opening: Sequence[Item]
    cast: Sequence[Role]
    chapters: Sequence[Chapter]
    scores: Sequence[Sequence[str]]
    appendix: Sequence[Footnote]
    notes: Sequence[str]
    """What it holds, and what it does not."""


def dated(days: tuple[date, date]) -> str:
    """With nothing said twice: 3 to 30 March 2026."""
    first, last = days
    end = f"{last.day} {last:%B %Y}"
    if first == last:
        return end
    same_year = first.year == last.year
    month = "" if same_year and first.month == last.month else f" {first:%B}"
    return f"{first.day}{month}{'' if same_year else f' {first.year}'} to {end}"


def timed(moment: datetime) -> str:
    return f"{moment.day} {moment:%b, %H:%M}"
