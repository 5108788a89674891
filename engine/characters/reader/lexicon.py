"""A server's ranks, categories and known skills, in all the ways that people write them."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple

from engine.core.house_rules import HouseRules
from engine.core.skills import SHORT, Category, Rank
from engine.refusal import Refusal
from engine.text.caches import remembered
from engine.text.words import fold, listed, quote

RANK = "<rank>"
"""Stands in a `Ranked` pattern for any rank. Only one that is a letter heeds the case."""

_WORD = r"(?:[^\s,;/&+:|×-]|(?<=\b[A-Z])[+-](?!\w))++|\+\d++"
_DECORATION = re.compile(r"^[\W_]++|(?<![\W_])[\W_]++$")
_FLAGS = {
    **dict.fromkeys(("doubled", "double", "x2", "both"), "doubled"),
    **dict.fromkeys(("renown", "renowned"), "renown"),
}
_FILLERS = frozenset({"and", "rank", "ranked", "semblance", "split", "skill", "category", "type"})
RESERVED = _FILLERS | _FLAGS.keys()
"""Words that mean something else in a skill's brackets."""


class Note(NamedTuple):
    """What stands in a skill's brackets: `(Social, renown)`, `(Rank C, +4)`."""

    rank: str = ""
    categories: tuple[Category, ...] = ()
    flags: frozenset[str] = frozenset()
    strange: tuple[str, ...] = ()
    """The words that mean nothing here."""

    @property
    def is_remark(self) -> bool:
        return bool(self.strange) and not (self.rank or self.categories or self.flags)


class Lexicon:
    def __init__(
        self, ranks: tuple[Rank, ...], categories: Iterable[tuple[Category, tuple[str, ...]]]
    ) -> None:
        skills = dict(categories)
        self.ranks, self.categories = ranks, tuple(skills)
        self.known = {name: category for category, names in skills.items() for name in names}
        self.headings = {form: c for c in self.categories for form in _as_a_heading(c)}
        self.rank_pattern = _any_of(ranks)
        self._ranks = {fold(rank): rank for rank in ranks}
        self._categories = _shortened(self.categories, taken=RESERVED | self._ranks.keys())
        self._spellings = {_plainly(SHORT.get(name, name)): name for name in self.known}
        self._spellings |= {_plainly(name): name for name in self.known}
        spelled_out = [rank for rank in ranks if len(rank) > 1]
        self._rank_word = re.compile(rf"(?<!\w){_any_of(spelled_out)}(?!\w)")
        compounds = (name for name in (*ranks, *self.categories) if not name.isalnum())
        self._word = re.compile(rf"{_any_of(compounds)}(?![\w+])|{_WORD}")
        self.note = remembered(megabytes=0.5)(self._note)
        self.known_name = remembered(megabytes=0.5)(self._known_name)

    def rank(self, typed: str) -> Rank | None:
        return self._ranks.get(fold(typed).rstrip("."))

    def is_like_a_rank(self, typed: str) -> bool:
        """C+ is, and must be refused rather than taken for a word."""
        return bool(self.rank(typed) or self.rank(typed.rstrip("+-−")))

    def has_a_rank_word(self, text: str) -> bool:
        return self._rank_word.search(text) is not None

    def read_rank(self, typed: str) -> Rank:
        if rank := self.rank(typed):
            return rank
        raise Refusal(f"{quote(typed)} is not a rank: choose {choice(self.ranks)}.")

    def category(self, typed: str) -> Category | None:
        return self._categories.get(fold(typed).rstrip("."))

    def read_category(self, typed: str) -> Category:
        if category := self.category(typed):
            return category
        raise Refusal(f"{quote(typed)} is not a category: choose {choice(self.categories)}.")

    def full_name(self, typed: str) -> str:
        """The proper name of a known skill. Any other stays as it was typed."""
        return self._spellings.get(_plainly(typed), typed)

    def _known_name(self, typed: str) -> str | None:
        """Of a known skill, whatever signs stand around it."""
        names = map(self.full_name, (typed, _DECORATION.sub("", typed)))
        return next((name for name in names if name in self.known), None)

    def nearly(self, name: str) -> str | None:
        """The known skill that it may be a slip for."""
        return next(iter(get_close_matches(name.title(), self.known, n=1, cutoff=0.75)), None)

    def _note(self, text: str) -> Note:
        ranks, categories, flags, strange = [], [], set(), []
        for word in self._word.findall(text.replace("×2", " x2")):
            folded = fold(word).rstrip(".")
            if self.is_like_a_rank(folded):
                ranks.append(word)
            elif folded in self._categories:
                categories.append(self._categories[folded])
            elif folded in _FLAGS:
                flags.add(_FLAGS[folded])
            elif folded not in _FILLERS and not word.startswith("+"):  # a bonus says nothing new
                strange.append(word)
        if len(strange) > 1:  # in a sentence, "a" is no rank and "social" no category
            return Note(strange=tuple(strange))
        if len(set(categories)) < len(categories):
            flags.add("doubled")  # both halves of a semblance are in one category
        return Note(" ".join(ranks), (*dict.fromkeys(categories),), frozenset(flags), (*strange,))

    def is_note(self, text: str) -> bool:
        """Whether words without brackets say only what brackets would."""
        note = self.note(text)
        says = note.categories or note.flags or text.startswith("+")
        return bool(says) and not note.strange and not note.rank


_lexicon = lru_cache(maxsize=16)(Lexicon)


def lexicon_of(rules: HouseRules) -> Lexicon:
    return _lexicon(tuple(rules.ranks), tuple(rules.categories.items()))


class Ranked(NamedTuple):
    """A pattern with `RANK` in it."""

    template: str
    flags: int = 0

    def of(self, lexicon: Lexicon) -> re.Pattern[str]:
        return _compiled(self, lexicon.rank_pattern)


@lru_cache(maxsize=256)
def _compiled(pattern: Ranked, rank: str) -> re.Pattern[str]:
    return re.compile(pattern.template.replace(RANK, rank), pattern.flags)


def choice(names: Iterable[str]) -> str:
    """All of them, however many."""
    each = list(names)
    return listed(each, "or", most=len(each))


def _any_of(names: Iterable[str]) -> str:
    longest_first = sorted(names, key=len, reverse=True)
    each = (f"(?i:{re.escape(name)})" if name[1:] else re.escape(name) for name in longest_first)
    return f"(?:{'|'.join(each) or '(?!)'})"


def _plainly(skill: str) -> str:
    return fold(skill).rstrip(".").replace("-", " ")


def _shortened(categories: Iterable[Category], taken: Iterable[str]) -> dict[str, Category]:
    """By their names, and by each plural or beginning that can mean nothing else."""
    whole = {fold(category): category for category in categories}
    forms = [
        (form, category)
        for name, category in whole.items()
        for form in (name + "s", *(name[:length] for length in range(3, len(name))))
    ]
    meanings = Counter([*(form for form, _ in forms), *taken])
    return {form: category for form, category in forms if meanings[form] == 1} | whole


def _as_a_heading(category: Category) -> Iterator[str]:
    name = " ".join(re.findall(r"[^\W\d_]++", fold(category).replace("&", " and ")))
    for stem in (name.removesuffix("s"), name.removesuffix("s") + "s") if name else ():
        yield from (stem + ending for ending in ("", " skill", " skills", " category"))
