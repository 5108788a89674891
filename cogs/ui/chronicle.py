"""What a game's presenter gives to its chronicle, as plain values."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from cogs.ui.card import Button, Tone
from engine.core.prose import Post

OPEN_CHRONICLE = "chronicle"
"""The name of the button that gives a game as a book."""


@dataclass(frozen=True)
class Heading:
    """It begins a chapter, unless that is the one under way."""

    title: str


@dataclass(frozen=True)
class Aside:
    """The bot's own words among the posts."""

    text: str
    """Markdown, as on a card."""
    tone: Tone = Tone.PLAIN
    words: str = ""
    """What someone typed with the move, if that is no post: a reason, or a clue."""
    backstage: bool = False
    """Whether it is for the appendix."""


@dataclass(frozen=True)
class Verdict:
    """How it came out, in plain text."""

    headline: str
    meaning: str = ""


class Level(NamedTuple):
    label: str
    height: float
    label_height: float


@dataclass(frozen=True)
class Plot:
    """A score by round, laid out for drawing. Heights are from the top."""

    alt: str
    size: tuple[int, int]
    axis: tuple[int, int, int]
    """Its left end, its right end and its height."""
    ticks: Sequence[tuple[int, float]]
    """Rounds, with their places on the axis."""
    levels: Sequence[Level]
    points: Sequence[tuple[float, float]]
    scores: Sequence[int]
    """Like the points, from round 0."""


Line = Post | Aside | Verdict | Plot | Heading


@dataclass(frozen=True)
class Frame:
    """What stands around a game's moves, as the game is now."""

    opening: Sequence[Line] = ()
    cast: Mapping[int, str] = field(default_factory=dict)
    """By character, a few plain words on how they fared."""
    outcome: Sequence[Line] = ()
    """It follows the move that ends the game, or else the latest."""
    epilogue: Sequence[Line] = ()
    began_at: datetime | None = None
    """From when its channel's other posts belong to it. None for a game that has no such claim."""


def chronicle_button(game: int = 0) -> Button:
    """Without a game, it is for the caller's own."""
    return Button("Read it as a book", f"{OPEN_CHRONICLE}:{game}")


def round_heading(number: int) -> Heading:
    return Heading(f"Round {number}")


def outcome_heading(*, over: bool) -> Heading:
    return Heading("The outcome" if over else "So far")
