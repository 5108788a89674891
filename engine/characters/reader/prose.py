"""Telling a skill or a score from a sentence that happens to have a letter or a number in it."""

import re
from collections.abc import Sequence

from engine import limits
from engine.characters.reader import labels
from engine.characters.reader.labels import Topic
from engine.characters.reader.lexicon import Lexicon
from engine.characters.reader.markup import parts
from engine.characters.reader.phrases import Phrase, phrases
from engine.characters.reader.skills import categories_of

TOLD = (Topic.PROSE, Topic.GEAR, Topic.PEOPLE)

_OF_SENTENCES = re.compile(
    r"\b(?:s?he|they|we|you|it|his|her|hers|him|their|them|my|its|is|was|are|were|has|had|have"
    r"|got|gets|been|became|would|could|can|will|did|does|when|that|which|who|but|because|since"
    r"|until|after|about|only|than|(?-i:I))\b|[.!?] |[!?\"“”]$|https?:",
    re.I,
)
_SMALL = frozenset({"of", "the", "and", "a", "an", "in", "to", "on"})
_UNFINISHED = re.compile(r"\b(?:for|at|of|in|by|to|an?|the|and|from|with|aged?|plan)$", re.I)
_RATED = re.compile(
    r"([^\d(]++(?:\([^()\d]*+\))?)[ :=(\-–—]*+\d{1,2}(?:\.\d|/10)?\)?(?: ?\([^()]*+\))?"
    r"|\d{1,2}(?::| [-–—]) (\D++)"
)
_WORDS = 5
_MAY_BE_RATED = (None, Topic.PROSE, Topic.PEOPLE, Topic.UNOWNED)
"""Family and Future can be Core Values."""
OF_OTHER_THINGS = (Topic.GEAR, Topic.PEOPLE, Topic.DETAIL)
"""Under these a letter is a grade or an initial, unless the name or a category says otherwise."""


def is_sentence(text: str) -> bool:
    """Of a whole line. One with a colon may be a row of fields."""
    return ":" not in text and bool(_OF_SENTENCES.search(text))


def is_name(text: str) -> bool:
    fits = 0 < len(text) <= limits.NAME and len(text.split()) <= _WORDS
    return fits and not _OF_SENTENCES.search(text) and not _UNFINISHED.search(text)


def is_title(text: str) -> bool:
    """A name with capitals."""
    return is_name(text) and all(word in _SMALL or not word[0].islower() for word in text.split())


def is_rated(text: str, lexicon: Lexicon) -> bool:
    """A name and a small number."""
    found = _RATED.fullmatch(text)
    name = (found[1] or found[2]).strip(" :=-–—") if found else ""
    return is_name(name) and labels.meaning(name, lexicon) in _MAY_BE_RATED and ":" not in name


def is_a_skill_after_all(text: str, label: Topic, above: Topic | None, lexicon: Lexicon) -> bool:
    """`History: C` is one in a list of skills, and `Class: B (Social)` is one anywhere."""
    found = phrases(next(parts(text[: 3 * limits.NAME]), ""), lexicon)
    if not found or not found[0].rank or not labels.meaning(found[0].name, lexicon):
        return False
    is_listed = above is Topic.SKILLS and label in TOLD and len(found) == 1
    return is_listed or bool(categories_of(found[0], lexicon))


def skills_among(
    found: Sequence[Phrase], line: str, topic: Topic | None, lexicon: Lexicon
) -> list[bool]:
    """Which phrases of a line are meant as skills, be they written rightly or not.

    In a list of skills, a description may follow each. Elsewhere a sentence is left whole.
    """
    listed, stops = topic is Topic.SKILLS, line.endswith(".")
    told = topic in (*TOLD, Topic.SEMBLANCE)
    if (topic in OF_OTHER_THINGS or (stops and not listed)) and not any(
        _is_sure(phrase, lexicon) for phrase in found
    ):
        return []
    all_or_none = not listed and bool(told or _OF_SENTENCES.search(line))
    meant, described = list[bool](), False
    for phrase in found:
        described |= phrase.set_off and not (phrase.rank and is_title(phrase.name))
        strict = described or told or (stops and not listed)
        meant.append(_is_meant(phrase, lexicon, listed=listed and not described, strict=strict))
        if not meant[-1] and not described:
            if all_or_none or (not listed and len(phrase.text.split()) > _WORDS):
                return []
            described = not is_name(phrase.text)
    return meant


def _is_sure(phrase: Phrase, lexicon: Lexicon) -> bool:
    return bool(
        lexicon.known_name(phrase.name.rpartition(":")[2]) or categories_of(phrase, lexicon)
    )


def _is_meant(phrase: Phrase, lexicon: Lexicon, *, listed: bool, strict: bool) -> bool:
    if not phrase.rank:  # then it is a fault, if it is anything
        name, _, rest = phrase.name.rpartition(" ")
        misranked = bool(lexicon.known_name(name)) and len(rest) <= 3 and not rest.islower()
        return misranked or (listed and _is_sure(phrase, lexicon) and is_name(phrase.name))
    if _is_sure(phrase, lexicon):
        return listed or is_name(phrase.name.rpartition(":")[2])
    if not lexicon.is_like_a_rank(phrase.rank):
        return False
    if labels.meaning(phrase.name, lexicon) is Topic.DETAIL and not listed:
        return False
    if strict:
        return is_title(phrase.name) and not phrase.rank.islower() and ":" not in phrase.name
    return is_name(phrase.name)
