"""Reading skills as people write them: `Speed E, Martial Arts: d; Haggling C (Social)`."""

import re
from collections.abc import Iterable, Iterator, Mapping
from difflib import get_close_matches

from engine import limits
from engine.core.skills import KNOWN, SHORT, Category, Rank, Skill, full_name
from engine.refusal import Refusal
from engine.text import words
from engine.text.caches import remembered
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
_PART = re.compile(r"(?:[^,;\n(]+|\([^)\n]*)++")
_GAP = r" :=\-–—"
# A gap is tried once, from its start and as a whole. That keeps this linear.
_NAME_AND_RANK = re.compile(
    rf"((?:[{_GAP}]*+[^{_GAP}]++)*?)[{_GAP}]++(?:rank[ :]++)?([^{_GAP}]++)(?:[ -]rank)?", re.I
)
_WORD_OF_NOTE = re.compile(r"[^\s,;/&]+")
_RANK_WITHIN = re.compile(r" [FEDCBAS] ")
_RANKS = {rank.value: rank for rank in Rank}
_FLAGS = {"doubled": "doubled", "double": "doubled", "renown": "renown", "renowned": "renown"}


def parts(text: str) -> Iterator[str]:
    """Split a list at commas, semicolons and line ends, but not within brackets."""
    text = words.tidy(text)
    if not text.isascii() or "[" in text or "]" in text:  # translating is slow
        text = text.translate(_WIDE_AND_SQUARE)
    for part in _PART.findall(text):
        if tidied := " ".join(part.split()).strip(_PADDING + "."):
            yield tidied


def read_skills(text: str, sheet: Iterable[Skill] = ()) -> list[Skill]:
    """Read a list. A skill that is on `sheet` already needs only its new rank."""
    before = {fold(skill.name): skill for skill in sheet}
    skills: dict[str, Skill] = {}
    for part in dict.fromkeys(parts(text)):
        skill = read_skill(part, before)
        if skills.setdefault(fold(skill.name), skill) != skill:
            raise unreadable(part, f"{skill.name} is in the list twice.", FORM)
    return list(skills.values())


def read_skill(part: str, before: Mapping[str, Skill] = {}) -> Skill:
    """One of the `parts` of a list. `before` has the sheet's skills by their folded names."""
    try:
        return _read_skill(part, before)
    except Refusal as fault:
        raise unreadable(part, str(fault), FORM) from None


def unreadable(part: str, fault: str, form: str) -> Refusal:
    return Refusal(f"I can't read {quote(part)}. {fault}\n{form}")


def read_category(typed: str) -> Category:
    wanted = fold(typed).rstrip(".")
    for category in Category:
        name = category.lower()
        if len(wanted) >= 3 and (name.startswith(wanted) or wanted == name + "s"):
            return category
    raise Refusal(f"{quote(typed)} is not a category: choose {listed(Category, 'or')}.")


def read_rank(typed: str) -> Rank:
    if rank := _RANKS.get(fold(typed).rstrip(".").upper()):
        return rank
    raise Refusal(f"{quote(typed)} is not a rank: choose {listed(Rank, 'or')}.")


def _read_skill(part: str, before: Mapping[str, Skill]) -> Skill:
    words.limited(part, "It", 3 * limits.NAME)
    pieces = _NOTE.split(part)
    rest = " ".join(" ".join(pieces[::2]).split()).strip(_PADDING)
    bracketed_rank, notes = _rank_and_notes(" ".join(pieces[1::2]))
    rest += bracketed_rank
    match = _NAME_AND_RANK.fullmatch(rest)
    if not match or (match[2] not in _RANKS and full_name(rest) in KNOWN):
        raise Refusal(f"It needs a name and then a rank: {listed(Rank, 'or')}.")
    if _starts_with_a_skill(match[1]):
        raise Refusal("Put a comma between two skills.")
    name = words.line(full_name(match[1]), "A skill's name")
    rank = _RANKS.get(match[2]) or read_rank(match[2])

    if before and not notes and len(alike := _NAMES.called(name, before.values())) == 1:
        return Skill(alike[0].name, rank, alike[0].category, alike[0].doubled, alike[0].renown)
    named, doubled, renown = _read_notes(notes)
    if not named and (old := before.get(fold(name))):
        named = (old.category,)
    return Skill(name, rank, _category(name, named), doubled, renown)


@remembered(megabytes=1)
def _rank_and_notes(bracketed: str) -> tuple[str, str]:
    """The rank, if it is in the brackets, comes with a space before it."""
    notes = _WORD_OF_NOTE.findall(bracketed)
    rank = next((note for note in notes if note.upper() in _RANKS), "")
    if rank:
        notes.remove(rank)
    return rank and f" {rank}", " ".join(notes)


@remembered(megabytes=1)
def _read_notes(notes: str) -> tuple[tuple[Category, ...], bool, bool]:
    """The categories that they name, and whether the skill is doubled and earns Renown."""
    flags = {note: _FLAGS.get(fold(note)) for note in notes.split()}
    named = {read_category(n) for n, flag in flags.items() if not flag and fold(n) != "and"}
    return tuple(named), "doubled" in flags.values(), "renown" in flags.values()


def _starts_with_a_skill(name: str) -> bool:
    rank = _RANK_WITHIN.search(name + " ")
    return bool(rank and full_name(name[: rank.start()].removesuffix(":")) in KNOWN)


def _category(name: str, named: tuple[Category, ...]) -> Category:
    if len(named) > 1:
        raise Refusal("A skill has one category. Enter a split semblance as two skills.")
    if known := KNOWN.get(name):
        if named and named[0] != known:
            raise Refusal(f"{name} is always in {known}. For another category, use another name.")
        return known
    if not named:
        guess = get_close_matches(name.title(), KNOWN, n=1, cutoff=0.75)
        hint = f" Or did you mean {guess[0]}?" if guess else ""
        raise Refusal(f"{name} needs its category in brackets: {listed(Category, 'or')}.{hint}")
    return named[0]
