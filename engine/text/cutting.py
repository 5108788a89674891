"""Cutting prose to the size of a message, or of a form's box."""

import re
from collections.abc import Iterable, Iterator
from itertools import product

from engine.text.formatting import Span, spans

GAPS = ("\n\n", "\n", " ", "")
"""What may stand between two boxes of a form, the likeliest first."""

_BREAKS = [
    re.compile(pattern)
    for pattern in (r"(\n(?:[ \t]*\n)+)", r"(\n)", r"[.!?…]\S?( +)", r"。()", r"( +)")
]
_MID_SENTENCE = re.compile(r"(?:[^\W_]|[,;])[*_|~ \"”’]*\Z")
_CLEAR, _FORMATTED, _UNBREAKABLE = range(3)
_MARKS = 16
"""Characters that it takes to close every kind of formatting at once."""


def pieces(text: str, rooms: Iterable[int]) -> Iterator[str]:
    """Each fits its room, in UTF-16 units. There have to be enough rooms."""
    for room in rooms:
        if not text:
            return
        piece, text = cut(text, room)
        yield piece


def excerpt(text: str, room: int) -> str:
    head, rest = cut(text, room)
    return f"{head}\n…" if rest else head


def cut(text: str, room: int) -> tuple[str, str]:
    """What fits, and the rest. Formatting too long for the room is closed, and opened again."""
    fits = len(text[:room].encode("utf-16-le")[: 2 * room].decode("utf-16-le", "ignore"))
    if fits == len(text):
        return text, ""
    found = spans(text)
    start, end = _best_break(text, fits, _hindrances(text, found))
    around = [span for span in found if span.start < start and end < span.end]
    closing = "".join(span.closing for span in reversed(around))
    return text[:start].rstrip() + closing, "".join(span.opening for span in around) + text[end:]


def _hindrances(text: str, found: list[Span]) -> bytearray:
    """For each place, how bad a cut just before it would be."""
    marked = bytearray(len(text) + 1)

    def mark(start: int, end: int, level: int) -> None:
        marked[start:end] = bytes([level]) * len(marked[start:end])

    for span in found:
        if span.closing:
            mark(span.start + 1, span.end, _FORMATTED)
    for start, end, opening, closing in found:
        mark(start + 1, start + len(opening) + 1 if opening else end, _UNBREAKABLE)
        mark(end - len(closing), end, _UNBREAKABLE)
    return marked


def _best_break(text: str, fits: int, hindrances: bytearray) -> tuple[int, int]:
    first = len(text) - len(text.lstrip())
    for level, pattern in product((_CLEAR, _FORMATTED), _BREAKS):
        last = fits - _MARKS * level
        breaks = (found.span(1) for found in pattern.finditer(text, first, last + 2))
        if usable := [b for b in breaks if b[0] <= last and hindrances[b[0]] <= level]:
            return usable[-1]
    return fits - _MARKS, fits - _MARKS


def likeliest_gap(before: str, after: str, size: int) -> str:
    """Between a box and the next, where a writer has gone on in that one."""
    if not _MID_SENTENCE.search(before[-_MARKS:]):
        return GAPS[0]
    is_cut_short = len(before.encode("utf-16-le", "surrogatepass")) >= 2 * size
    return "" if is_cut_short or before[-1:].isspace() or after[:1].isspace() else " "


def boxes(text: str, size: int, wanted: int) -> list[tuple[str, str]]:
    """So many boxes, or more if it takes that, each with the gap that comes before it."""
    filled, gap = list[tuple[str, str]](), ""
    while len(text) > size:
        later = max(wanted - len(filled) - 1, 1)
        earliest = min(max(len(text) - later * (size + len(GAPS[0])), 1), size)
        places = ((text.rfind(each, earliest, size + len(each)), each) for each in GAPS)
        at, next_gap = next(place for place in places if place[0] > 0)
        filled.append((gap, text[:at]))
        text, gap = text[at + len(next_gap) :], next_gap
    filled.append((gap, text))
    return filled + [(GAPS[0], "")] * (wanted - len(filled))
