"""Reading a rules file. One that has faults gets them all at once, each with its key."""

import re
import tomllib
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from difflib import get_close_matches
from itertools import pairwise
from typing import Any, TypeVar

from msgspec.structs import replace

from engine import limits
from engine.characters.reader.lexicon import choice
from engine.core.house_rules import ORIGINAL, HouseRules
from engine.core.skills import Category, Rank
from engine.problems.house import names
from engine.problems.house.keys import BONUS, GROUPS, LISTS, PRICE, SCALARS
from engine.refusal import Refusal, within
from engine.text import words
from engine.text.words import fold, quote, shorten

K = TypeVar("K", bound=str)
V = TypeVar("V")

_ROWS = 100
"""No table can use more."""
_AS_PHONES_TYPE = re.compile(
    r"""("(?:[^"\\\n]|\\.)*+"|'[^'\n]*+'|#.*+)|[“„”]([^“”"\n]*+)[“”"]|‘([^‘"\n]*?)’(?!\w)"""
)
_PLACE = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)")
_DOTS = 200
"""In a line. The memory that tomllib takes grows with the square of a key's parts."""
_TRIES = 10
_OTHER_FORMATS = ("PK", "%PDF", "{\\rtf")
_NO_TOML = "I can't read that file as TOML. Save it as plain text, like the one of /rules export."
_AT_THE_TOP = "It belongs at the top of the file, above the first [table]."


class BadRules(Refusal):
    def __init__(self, faults: Sequence[str]) -> None:
        super().__init__("\n".join(faults))
        self.faults = faults


def check_size(size: int) -> None:
    if size > limits.RULES_FILE:
        most = limits.RULES_FILE // 2**10
        raise Refusal(f"A rules file can be {most} KB at most; this has {size / 2**10:,.1f} KB.")


def read_rules(data: bytes) -> HouseRules:
    check_size(len(data))
    if not (document := _parsed(words.decode(data))):
        raise Refusal("That file sets nothing. For the original game's rules, use /rules reset.")
    reader = _Reader(document)
    rules = reader.rules()
    if reader.faults:
        raise BadRules(reader.faults)
    return rules


def _parsed(text: str) -> dict[str, Any]:
    """A line that is no TOML is left out, so that the next such line is found too."""
    lines, faults = [words.one_line(line) for line in text.splitlines()], list[str]()
    if text.startswith(_OTHER_FORMATS) or any(line.count(".") > _DOTS for line in lines):
        raise Refusal(_NO_TOML)
    for _ in range(_TRIES):
        try:
            document = tomllib.loads(_AS_PHONES_TYPE.sub(_straightened, "\n".join(lines)))
        except (ValueError, RecursionError) as error:
            if not (place := _PLACE.search(str(error))):
                raise Refusal(_NO_TOML) from None
            number = int(place[1] or len(lines))
            if not faults or "=" in lines[number - 1]:  # others may only follow from the first
                faults.append(f"Line {number}, {quote(lines[number - 1])}: {_advice(error)}")
            lines[number - 1] = ""
            if "Unclosed" in str(error) or not place[1]:
                break
        else:
            break
    if faults:
        raise BadRules(faults)
    return document


def _straightened(found: re.Match[str]) -> str:
    return found[1] or f'"{found[2] or found[3] or ""}"'


def _advice(error: Exception) -> str:
    said = str(error)
    if said.startswith(("Cannot overwrite", "Cannot declare")):
        return "It is in the file twice."
    if said.startswith("Unclosed"):
        return "A list here or above lacks a comma, or its closing bracket."
    if said.startswith(("Expected '='", "Invalid statement")):
        return 'Write key = value. A key with a space or an accent needs quotes: "Old Hand" = 9'
    return 'Write a number as digits alone, and text in quotes: die = 12, name = "Ashfall"'


class _Reader:
    """What has a fault is left as in the original, so that the rest can still be checked."""

    def __init__(self, document: dict[str, Any]) -> None:
        self._document = document
        self.faults: list[str] = []

    @contextmanager
    def _at(self, *path: str) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            key = ".".join(shorten(words.one_line(part), 30) for part in path)
            self.faults.append(f"{key}: {refusal}")

    def rules(self) -> HouseRules:
        fields = self._fixed(self._document, [*SCALARS, *GROUPS, *LISTS], _scalar)
        groups = {name: self._group(name) for name in GROUPS}
        before = len(self.faults)
        ranks, categories = self._ranks(), self._categories()
        for name in ranks:
            with self._at("ranks", name):
                if fold(name) in map(fold, categories):
                    raise Refusal("A category has that name too.")
        rules = HouseRules(**fields, **groups, ranks=ranks, categories=categories)
        if len(self.faults) == before:
            self._check_legibility(rules)
        doubled = self._rows("doubled", _one_of(ranks, "rank"), _number(BONUS))
        if "doubled" not in self._document:
            doubled = {rank: more for rank, more in ORIGINAL.doubled.items() if rank in ranks}
        prices = self._rows("prices", _one_of(ranks, "rank"), _number(PRICE))
        present = _one_of([*ranks, *categories], "rank or category")
        renamed = self._rows("renamed", names.term, lambda new: str(present(_text(new))))
        return replace(rules, doubled=doubled, prices=prices, renamed=renamed)

    def _fixed(
        self,
        table: Mapping[str, Any],
        known: list[str],
        read: Callable[[str, Any], Any],
        *path: str,
    ) -> dict[str, Any]:
        """Of a table whose keys are ours."""
        found = {}
        for key, value in table.items():
            with self._at(*path, key):
                if key not in known:
                    raise _unknown(key, known)
                if key not in GROUPS and key not in LISTS:
                    found[key] = read(key, value)
        return found

    def _group(self, name: str) -> Any:
        keys = GROUPS[name]
        given = self._fixed(
            self._table(name), [*keys], lambda k, v: _number(keys[k].takes)(v), name
        )
        return replace(getattr(ORIGINAL, name), **given)

    def _table(self, name: str) -> dict[str, Any]:
        with self._at(name):
            if not isinstance(table := self._document.get(name, {}), dict):
                raise Refusal(f"It is a table: write [{name}] on a line, and its rows below.")
            if len(table) > _ROWS:
                raise Refusal(f"It can have {_ROWS} rows at most; this has {len(table):,}.")
            return table
        return {}

    def _rows(
        self, table: str, key: Callable[[str], K], read: Callable[[Any], V], blank: V | None = None
    ) -> dict[K, V]:
        """Of a table whose keys are the server's. A faulty value is `blank`, if that is given."""
        found: dict[K, V] = {}
        for typed, value in self._table(table).items():
            with self._at(table, typed):
                if typed in SCALARS:
                    raise Refusal(_AT_THE_TOP)
                if fold(name := key(typed)) in map(fold, found):
                    raise Refusal("It is in the table twice.")
                if blank is not None:
                    found[name] = blank
                found[name] = read(value)
        return found

    def _ranks(self) -> dict[Rank, int]:
        if "ranks" not in self._document:
            return dict(ORIGINAL.ranks)
        ranks = self._rows(
            "ranks", lambda name: Rank.named(names.on_sheets(name)), _number(BONUS), -1
        )
        self._check_count("ranks", 2, limits.RANKS)
        for low, high in pairwise(rank for rank in ranks if ranks[rank] in BONUS):
            with self._at("ranks", high):
                if ranks[high] < ranks[low]:
                    raise Refusal(f"Its bonus is below that of {low}. List the lowest rank first.")
        return ranks

    def _categories(self) -> dict[Category, tuple[str, ...]]:
        if "categories" not in self._document:
            return dict(ORIGINAL.categories)
        categories: dict[Category, tuple[str, ...]]
        categories = self._rows(
            "categories", lambda n: Category.named(names.on_sheets(n)), _skills, ()
        )
        self._check_count("categories", 1, limits.CATEGORIES)
        skills = [(skill, category) for category, known in categories.items() for skill in known]
        with self._at("categories"):
            within(len(skills), 0, limits.KNOWN_SKILLS, "The number of known skills")
        first: dict[str, int] = {}
        for place, (skill, category) in enumerate(skills):
            with self._at("categories", category):
                if (earlier := first.setdefault(fold(skill), place)) != place:
                    raise Refusal(f"{skill} is under {skills[earlier][1]} already.")
        return categories

    def _check_count(self, table: str, least: int, most: int) -> None:
        with self._at(table):
            if isinstance(rows := self._document[table], dict):
                within(len(rows), least, most, f"The number of {table}")

    def _check_legibility(self, rules: HouseRules) -> None:
        for rank in rules.ranks:
            with self._at("ranks", rank):
                names.require_legible(rules, rank)
        for category, known in rules.categories.items():
            for skill in ("", *known):
                with self._at("categories", category):
                    names.require_legible(rules, category=category, name=skill)


def _unknown(key: str, known: list[str]) -> Refusal:
    if key in SCALARS:
        return Refusal(_AT_THE_TOP)
    if homes := [f"[{table}]" for table, keys in GROUPS.items() if key in keys]:
        return Refusal(f"It belongs under {choice(homes)}.")
    [nearest] = get_close_matches(fold(key[: limits.NAME]), known, n=1, cutoff=0)
    return Refusal(f"There is no such key. The nearest is {nearest}.")


def _scalar(key: str, value: Any) -> int | str:
    if takes := SCALARS[key].takes:
        return _number(takes)(value)
    if key == "name":
        return str(words.limited(words.one_line(_text(value)), "It", limits.NAME))
    return names.term(_text(value))


def _number(takes: range | None) -> Callable[[Any], int]:
    assert takes

    def read(value: Any) -> int:
        if type(value) is int and value in takes:
            return value
        quotes = ", without quotes" * isinstance(value, str)
        raise Refusal(f"It takes a whole number from {takes[0]} to {takes[-1]:,}{quotes}.")

    return read


def _text(value: Any) -> str:
    if not isinstance(value, str):
        raise Refusal("It takes text, in quotes.")
    return value


def _skills(value: Any) -> tuple[str, ...]:
    if not (isinstance(value, list) and all(isinstance(name, str) for name in value)):
        raise Refusal('It takes a list of skills, like ["Swords", "Archery"], or [] for none.')
    return tuple(str(words.line(name, "A skill's name")) for name in value)


def _one_of(known: Collection[K], what: str) -> Callable[[str], K]:
    spelled = {fold(name): name for name in known}

    def read(typed: str) -> K:
        if name := spelled.get(text := fold(typed[: limits.NAME])):
            return name
        near = [spelled[each] for each in get_close_matches(text, spelled, n=1, cutoff=0)]
        hint = f" The nearest is {near[0]}." if near else ""
        raise Refusal(f"{quote(typed)} is no {what} of these rules.{hint}")

    return read
