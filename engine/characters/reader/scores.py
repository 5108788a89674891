"""One score or Core Value, and where each of a run ends."""

import re
from collections.abc import Callable, Iterator
from difflib import get_close_matches

from engine import limits
from engine.characters.reader.doubts import casts_doubt
from engine.characters.reader.markup import is_bulleted
from engine.characters.reader.signs import SYMBOL
from engine.core.scores import CAPABILITIES, Score, proper_name
from engine.refusal import Refusal, within
from engine.text import words
from engine.text.caches import remembered
from engine.text.words import fold

LONGEST = 2 * limits.NAME
"""Of one score, with its rating."""

_PLACE = r"\([^()]*\)"
_NAME_AND_RATING = re.compile(
    rf"(?P<name>(?:[^(]|{_PLACE})*?(?:[^\s\d:=\-–—(]|{_PLACE}))(?<!\d[./])[\s:=\-–—(]*(?: \+)?"
    r"(?P<rating>\d{1,9})(?:/10)?\+?\)?\s*(?P<place>\(.*\))?"
)
_GAP = re.compile(rf" {SYMBOL}++ (?=\d++(?:/10)?$)")
_NUMBER_IN_PLACE = re.compile(r"\([^()]*\d[^()]*\)?$")
_COMPARISON = re.compile(
    r"^[^(]*[<>≤≥≠]$|\s(?:at (?:least|most)|(?:more|less) than|over|above|under|below)$", re.I
)
_JOINERS = re.compile(
    r"[/&+|:]| [-–—] |\b(?:and|or|not)\b|\b(?:level|lvl|rank|rating|of|is|at)$", re.I
)
_RATING_WITHIN = re.compile(r"^[^(]*\s\d+\s+[^\s(]|\)\s*\d+\s")
_RATING_FIRST = re.compile(r"(?P<rating>\d{1,2})(?:(?P<gap>:| [-–—])|) (?P<name>\D+)")
_AFTER_A_RATING = re.compile(r"(?<=\d)\)?(?: ?[/&]| and|\.)? (?=[^\W\d])(?![^()]{0,80}\))")
_DECORATED = re.compile(r"[^\w(]*+([a-z][a-z -]*+)[^\w<>≤≥≠/&+|]*+")
_IN_FULL = re.compile(r"(?<=tech)nolog(?:y|ies) ?$")
_SLIPS = [(name, fold(name), fold(short)) for name, short in CAPABILITIES.items()]


def score(part: str) -> Score:
    return _rated(part, _score_name)


def value(part: str) -> Score:
    return _rated(part, str)


def capability_named(typed: str) -> str | None:
    """Whatever signs stand around it, and also as in `Nanotechnology`."""
    found = _DECORATED.fullmatch(fold(typed))
    name = proper_name(_IN_FULL.sub("", found[1])) if found else None
    return name if name in CAPABILITIES else None


def names_a_capability(part: str) -> bool:
    """Whether it is one and a number, be that right or wrong."""
    found = re.fullmatch(r"(\D*+)\d[\d./)+]*+(\D*+)", part) if len(part) <= LONGEST else None
    return bool(found and capability_named((found[1] + found[2]).strip(" :=-–—(")))


def run_of(part: str) -> Iterator[str]:
    """`Nanotech 6 Soldier 7` as two. Words after the last rating stay with it."""
    start, last = 0, max(map(part.rfind, "0123456789"))
    for found in _AFTER_A_RATING.finditer(part):
        if found.end() < last and any(map(str.isalpha, part[start : found.start()])):
            yield part[start : found.start() + found[0].startswith(")")]
            start = found.end()
    yield part[start:]


@remembered(megabytes=1)
def _score_name(typed: str) -> str:
    """A slip in a Capability would make a Profession of it, which no gate asks for."""
    if capability := capability_named(typed):
        return capability
    _require_one_name(name := proper_name(typed))
    folded = fold(name)
    for capability, spelled, short in _SLIPS:
        # A real Profession, such as Medtech, can come close without beginning alike.
        if _is_close(spelled, folded, 0.8 if folded.startswith(short) else 0.85):
            raise Refusal(f"Did you mean {capability}?")
    return name


def _is_close(word: str, other: str, cutoff: float) -> bool:
    """Most names have too few of its letters, which is far quicker to tell."""
    lengths = len(word) + len(other)
    return (
        2 * len(word) / lengths >= cutoff
        and 2 * sum(map(other.__contains__, word)) / lengths >= cutoff
        and bool(get_close_matches(word, [other], cutoff=cutoff))
    )


def _require_one_name(name: str) -> None:
    """`Nano >` and `Nano and Bio` are no Professions."""
    if _COMPARISON.search(name):
        raise Refusal("Give the rating as a plain number. In a gate, it is the least that will do.")
    pieces = name.split()
    if not all(map(capability_named, pieces)):
        pieces = _JOINERS.split(name.partition("(")[0])
    for piece in pieces:
        if capability := capability_named(piece):
            raise Refusal(f"{capability} stands alone, with a number of its own.")


def _rated(part: str, spell: Callable[[str], str]) -> Score:
    if first := _RATING_FIRST.fullmatch(words.limited(part, "It", LONGEST)):
        is_rating = first["gap"] or capability_named(first["name"])
        part = f"{first['name']} {first['rating']}" if is_rating else part
    match = _NAME_AND_RATING.fullmatch(_GAP.sub(" ", part))
    if not match and _NUMBER_IN_PLACE.search(part):
        raise Refusal("What is in the brackets belongs to the name. Put the rating after them.")
    if not match:
        raise Refusal(f"It needs a name and then a whole number from 1 to {limits.SCORE}.")
    if match["place"] and casts_doubt(match["place"].strip("()")):
        raise Refusal("List only the ratings that the character has now.")
    if _RATING_WITHIN.search(match["name"]):
        raise Refusal("Put a comma between two of them.")
    name = words.line(spell(f"{match['name']} {match['place'] or ''}".strip()), "A name")
    if is_bulleted(name):
        raise Refusal("A name cannot begin like a list's bullet.")
    return Score(name, within(int(match["rating"]), 1, limits.SCORE, "The number"))
