"""Reading the skills, scores, Core Values and Themes of one file, which mostly repeats them."""

from collections.abc import Callable
from typing import Any

from engine import limits
from engine.characters.reading import parts, read_skill
from engine.characters.score_reading import read_score, read_theme, read_value
from engine.refusal import Refusal
from engine.text import words
from engine.text.marks import unfolded_length

ENTRIES = 100_000
"""500 full sheets have 52,500."""
DIFFERENT = 10_000
_OF_ENTRIES, _OF_LISTS = 300_000, 1_000_000
"""The characters of those that differ."""

_WHAT = "skills, scores, Core Values and Themes"
_READERS: dict[str, Callable[[str], Any]] = {
    "skills": read_skill,
    "scores": read_score,
    "values": read_value,
    "themes": read_theme,
}


class TooMany(Refusal):
    """It ends the reading."""


def beyond(limit: str) -> TooMany:
    return TooMany(f"A file can hold {limit}. Split it, and import each part.")


class Entries:
    """Each different list is split once, and each different entry is read once."""

    def __init__(self) -> None:
        self._lists: dict[tuple[str, str], list[Any]] = {}
        self._entries: dict[tuple[str, str], Any] = {}
        self._count, self._of_entries, self._of_lists = 0, 0, 0

    def read(self, kind: str, text: str) -> list[Any]:
        if (entries := self._lists.get((kind, text))) is None:
            entries = self._lists[kind, text] = self._split(kind, text)
        self._count += len(entries) or 1
        if self._count > ENTRIES:
            raise beyond(f"{ENTRIES:,} {_WHAT}")
        return entries

    def _split(self, kind: str, text: str) -> list[Any]:
        self._of_lists += len(words.limited(text, "It", limits.TYPED))
        if self._of_lists > _OF_LISTS:
            raise beyond(f"{_OF_LISTS:,} characters in its lists of {_WHAT}")
        return [self._entries.get((kind, part)) or self._entry(kind, part) for part in parts(text)]

    def _entry(self, kind: str, part: str) -> Any:
        self._of_entries += unfolded_length(part)
        if len(self._entries) >= DIFFERENT or self._of_entries > _OF_ENTRIES:
            raise beyond(f"{DIFFERENT:,} different {_WHAT}, of {_OF_ENTRIES:,} characters in all")
        return self._entries.setdefault((kind, part), _READERS[kind](part))
