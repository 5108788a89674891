"""What a rank, a category, a currency or a known skill may be called."""

import re

from engine import limits
from engine.characters.reader.lexicon import RESERVED
from engine.characters.reading import read_skills
from engine.characters.roster.cells import says_something
from engine.core.house_rules import HouseRules
from engine.core.skills import Category, Rank, Skill
from engine.refusal import Refusal
from engine.text import words
from engine.text.words import Words, fold, quote

_SIGN = re.compile(r"[!-%(-*,./:-@\[-`{-~·]|^[-+'&]|-$")
"""Without these, a name is no markdown and no part of a list, and so needs no escaping."""
_PROBE = Words("Petal Burst")


def term(typed: str) -> str:
    """Of a rank, a category or a currency."""
    name = str(words.line(typed, "A name", limits.TERM))
    if sign := _SIGN.search(name):
        raise Refusal(f"{quote(name)} cannot have {quote(sign[0])} there. Use letters and digits.")
    return name


def on_sheets(typed: str) -> str:
    """Of a rank or a category."""
    if fold(name := term(typed)) in RESERVED or not says_something(name):
        raise Refusal(f"On a sheet, {quote(name)} means something else. Choose another name.")
    if not any(map(str.isalnum, name)):
        raise Refusal(f"{quote(name)} needs a letter or a digit, so that it can be typed.")
    return name


def require_legible(
    rules: HouseRules, rank: Rank | None = None, category: Category | None = None, name: str = ""
) -> None:
    """The reader has the last word: a skill with that in it has to be read as it was written."""
    category = category or rules.category_of(_PROBE) or next(iter(rules.categories))
    probe = name or (_PROBE if rules.category_of(_PROBE) in (None, category) else "Ember Step")
    skill = Skill(Words(probe), rank or rules.lowest, category)
    try:
        if read_skills(skill.written, rules=rules) == [skill]:
            return
    except Refusal:
        pass
    raise Refusal(f"On a sheet I would misread {quote(skill.written)}. Choose another name.")
