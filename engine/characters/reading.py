"""Reading skills as people write them: `Speed E, Martial Arts: d; Haggling C (Social)`."""

import re
from collections.abc import Iterable, Iterator
from difflib import get_close_matches

from engine import limits
from engine.core.skills import KNOWN, SHORT, Category, Rank, Skill, full_name
from engine.refusal import Refusal
from engine.text import words
from engine.text.catalog import Catalog
from engine.text.words import fold, listed, quote

FORM = "Write skills like this: Speed E, Haggling C (Social), Petal Burst B (Obstacle, doubled)"

SKILLS = Catalog[Skill](
    "skill",
    name=lambda skill: skill.name,
    aliases=lambda skill: (str(skill), SHORT.get(skill.name, skill.name)),
)
_NAMES = Catalog[Skill]("skill", SKILLS.name)

_WIDE_AND_SQUARE = str.maketrans("，、；：（）[]", ",,;:()()")
_NOTE = re.compile(r"\(([^()]*)\)?")
_PADDING = " :=-–—•*"
_NAME_AND_RANK = re.compile(r"(.*?)[ :=\-–—]+(?:rank[ :]+)?([^ :=\-–—]+?)(?:[ -]rank)?", re.I)
_FLAGS = {"doubled": "doubled", "double": "doubled", "renown": "renown", "renowned": "renown"}


def parts(text: str) -> Iterator[str]:
    """Split a list at commas, semicolons and line ends, but not within brackets."""
    part, bracketed = "", False
    for letter in words.tidy(text).translate(_WIDE_AND_SQUARE) + "\n":
        bracketed = letter == "(" or (bracketed and letter not in ")\n")
        if letter in ",;\n" and not bracketed:
            if tidied := words.one_line(part).strip(_PADDING + "."):
                yield tidied
            part = ""
        else:
            part += letter


def read_skills(text: str, sheet: Iterable[Skill] = ()) -> list[Skill]:
    """Read a list. A skill that is on `sheet` already needs only its new rank."""
    before = {fold(skill.name): skill for skill in sheet}
    skills: dict[str, Skill] = {}
    for part in parts(text):
        try:
            skill = _read_skill(part, before)
            if skills.setdefault(fold(skill.name), skill) != skill:
                raise Refusal(f"{skill.name} is in the list twice.")
        except Refusal as fault:
            raise Refusal(f"I can't read {quote(part)}. {fault}\n{FORM}") from None
    return list(skills.values())


def read_category(typed: str) -> Category:
    wanted = fold(typed).rstrip(".")
    for category in Category:
        name = category.lower()
        if len(wanted) >= 3 and (name.startswith(wanted) or wanted == name + "s"):
            return category
    raise Refusal(f"{quote(typed)} is not a category: choose {listed(Category, 'or')}.")


def read_rank(typed: str) -> Rank:
    try:
        return Rank(fold(typed).rstrip(".").upper())
    except ValueError:
        raise Refusal(f"{quote(typed)} is not a rank: choose {listed(Rank, 'or')}.") from None


def _read_skill(part: str, before: dict[str, Skill]) -> Skill:
    words.line(part, "It", 3 * limits.NAME)  # the patterns below are slow on a long one
    notes = re.findall(r"[^\s,;/&]+", " ".join(_NOTE.findall(part)))
    rest = words.one_line(_NOTE.sub(" ", part)).strip(_PADDING)
    if bracketed := [note for note in notes if note.upper() in Rank.__members__]:
        notes.remove(bracketed[0])
        rest += f" {bracketed[0]}"
    match = _NAME_AND_RANK.fullmatch(rest)
    if not match or full_name(rest) in KNOWN:
        raise Refusal(f"It needs a name and then a rank: {listed(Rank, 'or')}.")
    if _starts_with_a_skill(match[1]):
        raise Refusal("Put a comma between two skills.")
    name = words.line(full_name(match[1]), "A skill's name")
    rank = read_rank(match[2])

    if not notes and len(alike := _NAMES.called(name, before.values())) == 1:
        return Skill(alike[0].name, rank, alike[0].category, alike[0].doubled, alike[0].renown)
    old = before.get(fold(name))
    flags = {_FLAGS[fold(note)] for note in notes if fold(note) in _FLAGS}
    named = {read_category(note) for note in notes if fold(note) not in {*_FLAGS, "and"}}
    category = _category(name, named or ({old.category} if old else set()))
    return Skill(name, rank, category, "doubled" in flags, "renown" in flags)


def _starts_with_a_skill(name: str) -> bool:
    found = re.match(r"(.+?):? [FEDCBAS] ", name + " ")
    return bool(found and full_name(found[1]) in KNOWN)


def _category(name: str, named: set[Category]) -> Category:
    if len(named) > 1:
        raise Refusal("A skill has one category. Enter a split semblance as two skills.")
    if known := KNOWN.get(name):
        if named - {known}:
            raise Refusal(f"{name} is always in {known}. For another category, use another name.")
        return known
    if not named:
        guess = get_close_matches(name.title(), KNOWN, n=1, cutoff=0.75)
        hint = f" Or did you mean {guess[0]}?" if guess else ""
        raise Refusal(f"{name} needs its category in brackets: {listed(Category, 'or')}.{hint}")
    return named.pop()
