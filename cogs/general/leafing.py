"""Finding one page of a game's history, by telling only the entries around it.

A page is known by the line next to it rather than by its number, for which every later entry
would have to be told. Entries that the reader may not see have no line, and so leave no trace.
"""

from collections.abc import AsyncIterator, Callable
from typing import NamedTuple

from cogs.ui.card import Card, Section
from cogs.ui.pages import paginate, pieces
from engine.core.folds import SPAN
from engine.records.history import Step
from engine.records.transcript import Transcript
from engine.slices import sliced

_WINDOW = 24
"""Entries that are told at first. They fill a page unless most are hidden."""

Teller = Callable[[Step], str | None]


class Place(NamedTuple):
    entry: int
    piece: int
    """Of an entry that is too long for a page."""

    @property
    def order(self) -> tuple[int, int]:
        return -self.entry, self.piece


END = Place(0, 0)
"""Whichever end of the history the pages are turned away from."""


class Line(NamedTuple):
    place: Place
    text: str


class Page(NamedTuple):
    lines: list[Line]
    """The latest first."""
    newer: bool
    older: bool


async def leaf_through(
    transcript: Transcript, tell: Teller, start: Place, newer: bool, further: int = 0
) -> Page:
    """The page on one side of a line, or so many pages further."""
    lines, more, moved = list[Line](), False, start != END
    async for line in _lines(transcript, tell, start, newer):
        if not _fits([*lines, line]):
            if more := not further:
                break
            lines, further, moved = [], further - 1, True
        lines.append(line)
    if not newer:
        if moved and not lines:  # what was there is hidden from the reader by now
            return await leaf_through(transcript, tell, END, newer=True)
        return Page(lines, newer=moved, older=more)
    if not more:  # the first page is the same from either side
        return await leaf_through(transcript, tell, END, newer=False)
    return Page(lines[::-1], newer=True, older=moved)


def _fits(lines: list[Line]) -> bool:
    return len(paginate(Card(sections=[Section("", [line.text for line in lines])]))) == 1


async def _lines(
    transcript: Transcript, tell: Teller, start: Place, newer: bool
) -> AsyncIterator[Line]:
    """Those on one side of a place, the nearest first."""
    length, size = transcript.journal.length, _WINDOW
    at = min(start.entry, length) or (1 if newer else length)
    while 1 <= at <= length:
        first, last = (at, min(at + size - 1, length)) if newer else (max(at - size + 1, 1), at)
        lines = [
            Line(Place(step.scene.entry.number, place), piece)
            async for step in transcript.steps(first, last)
            if (text := tell(step))
            for place, piece in enumerate(pieces(text))
        ]
        async for line in sliced(sorted(lines, key=lambda line: line.place.order, reverse=newer)):
            if start == END or (line.place != start and (line.place.order < start.order) == newer):
                yield line
        at, size = last + 1 if newer else first - 1, min(size * 4, SPAN)
