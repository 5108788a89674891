"""Reading scores as people write them: `Nanotech 6, Soldier: 7; Locality (Tao) 5`."""

import re
from collections.abc import Callable
from difflib import get_close_matches

from engine import limits
from engine.characters.reading import parts, unreadable
from engine.core.scores import CAPABILITIES, Score, proper_name, unbracketed
from engine.refusal import Refusal, within
from engine.text import words
from engine.text.caches import remembered
from engine.text.catalog import Catalog
from engine.text.words import Words, fold

SCORES = Catalog[Score](
    "score",
    name=lambda score: score.name,
    aliases=lambda score: (str(score), CAPABILITIES.get(score.name, unbracketed(score.name))),
)
VALUES = Catalog[Score]("Core Value", lambda value: value.name, aliases=lambda v: (str(v),))
THEMES = Catalog[Words]("Theme", str)

_PLACE = r"\([^()]*\)"
_NAME_AND_RATING = re.compile(
    rf"(?P<name>(?:[^(]|{_PLACE})*?(?:[^\s\d:=\-–—(]|{_PLACE}))(?<!\d[./])[\s:=\-–—(]*(?: \+)?"
    r"(?P<rating>\d{1,9})(?:/10)?\+?\)?\s*(?P<place>\(.*\))?"
)
_NUMBER_IN_PLACE = re.compile(r"\([^()]*\d[^()]*\)?$")
_COMPARISON = re.compile(
    r"^[^(]*[<>≤≥≠]$|\s(?:at (?:least|most)|(?:more|less) than|over|above|under|below)$", re.I
)
_JOINERS = re.compile(r"[/&+|]|\b(?:and|or|not)\b|\b(?:level|lvl|rank|rating|of|is|at)$", re.I)
_RATING_WITHIN = re.compile(r"^[^(]*\s\d+\s+[^\s(]|\)\s*\d+\s")
_SCORE_FORM = "Write scores like this: Nanotech 6, Locality (Tao) 5"
_VALUE_FORM = "Write Core Values like this: Loyalty 3, Freedom 5"
_SLIPS = [(name, fold(name), fold(short)) for name, short in CAPABILITIES.items()]


def read_scores(text: str) -> list[Score]:
    return _read(text, read_score, _SCORE_FORM)


def read_values(text: str) -> list[Score]:
    return _read(text, read_value, _VALUE_FORM)


def read_themes(text: str) -> list[Words]:
    return list(map(read_theme, parts(text)))


def read_score(part: str) -> Score:
    """One of the `parts` of a list."""
    try:
        return _read_one(part, _score_name)
    except Refusal as fault:
        raise unreadable(part, str(fault), _SCORE_FORM) from None


def read_value(part: str) -> Score:
    try:
        return _read_one(part, str)
    except Refusal as fault:
        raise unreadable(part, str(fault), _VALUE_FORM) from None


def read_theme(part: str) -> Words:
    return words.line(part, "A Theme")


@remembered(megabytes=1)
def _score_name(typed: str) -> str:
    """A slip in a Capability would make a Profession of it, which no gate asks for."""
    if (name := proper_name(typed)) in CAPABILITIES:
        return name
    _require_one_name(name)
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
    if not all(proper_name(piece) in CAPABILITIES for piece in pieces):
        pieces = _JOINERS.split(name.partition("(")[0])
    for piece in pieces:
        if (capability := proper_name(piece)) in CAPABILITIES:
            raise Refusal(f"{capability} stands alone, with a number of its own.")


def _read(text: str, read: Callable[[str], Score], form: str) -> list[Score]:
    scores: dict[int, Score] = {}
    for part in dict.fromkeys(parts(text)):
        score = read(part)
        if scores.setdefault(score.key, score).rating != score.rating:
            raise unreadable(part, f"{score.name} is in the list twice.", form)
    return list(scores.values())


def _read_one(part: str, spell: Callable[[str], str]) -> Score:
    match = _NAME_AND_RATING.fullmatch(words.limited(part, "It", 2 * limits.NAME))
    if not match and _NUMBER_IN_PLACE.search(part):
        raise Refusal("What is in the brackets belongs to the name. Put the rating after them.")
    if not match:
        raise Refusal(f"It needs a name and then a whole number from 1 to {limits.SCORE}.")
    if _RATING_WITHIN.search(match["name"]):
        raise Refusal("Put a comma between two of them.")
    name = words.line(spell(f"{match['name']} {match['place'] or ''}".strip()), "A name")
    return Score(name, within(int(match["rating"]), 1, limits.SCORE, "The number"))
