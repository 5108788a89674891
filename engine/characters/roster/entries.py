"""Reading the skills, scores, Core Values and Themes of one file, which mostly repeats them."""

from collections.abc import Callable
from functools import partial
from typing import Any

from engine import limits
from engine.characters.reader.lexicon import lexicon_of
from engine.characters.reading import parts, read_skill, read_skills
from engine.characters.score_reading import read_score, read_scores, read_theme, read_value
from engine.core.house_rules import ORIGINAL, HouseRules
from engine.refusal import NotImported, Refusal
from engine.text import words
from engine.text.marks import unfolded_length

ENTRIES = 100_000
"""500 full sheets have 52,500."""
DIFFERENT = 10_000
_OF_ENTRIES, _OF_LISTS = 300_000, 1_000_000
"""The characters of those that differ."""

_WHAT = "skills, scores, Core Values and Themes"


class TooMany(NotImported):
    """It ends the reading."""


def beyond(limit: str) -> TooMany:
    return TooMany(f"A file can hold {limit}. Split it, and import each part.")


class Entries:
    """Each different list is split once, and each different entry is read once."""

    def __init__(self, rules: HouseRules = ORIGINAL) -> None:
        self.rules, self.lexicon = rules, lexicon_of(rules)
        self._readers: dict[str, Callable[[str], Any]] = {
            "skills": partial(read_skill, rules=rules),
            "scores": read_score,
            "values": read_value,
            "themes": read_theme,
        }
        self._of_whole_lists: dict[str, Callable[[str], list[Any]]] = {
            "skills": partial(read_skills, rules=rules),
            "scores": partial(read_scores, sheet=True),
        }
        """For entries that make sense only together: `Social: Wit C, Charm D`."""
        self._lists: dict[tuple[str, str], list[Any]] = {}
        self._entries: dict[tuple[str, str], Any] = {}
        self._count, self._different, self._of_entries, self._of_lists = 0, 0, 0, 0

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
        each = list(parts(text))
        try:
            entries = [self._entries.get((kind, part)) or self._entry(kind, part) for part in each]
        except Refusal as refusal:
            if isinstance(refusal, TooMany) or kind not in self._of_whole_lists:
                raise
        else:
            if kind != "skills" or len({skill.name for skill in entries}) == len(set(entries)):
                return entries
        self._spend(text, len(each))
        return self._of_whole_lists[kind](text)

    def _entry(self, kind: str, part: str) -> Any:
        self._spend(part, 1)
        return self._entries.setdefault((kind, part), self._readers[kind](part))

    def _spend(self, text: str, entries: int) -> None:
        self._different += entries
        self._of_entries += unfolded_length(text)
        if self._different > DIFFERENT or self._of_entries > _OF_ENTRIES:
            raise beyond(f"{DIFFERENT:,} different {_WHAT}, of {_OF_ENTRIES:,} characters in all")
