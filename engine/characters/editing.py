"""Merging what a player typed into a sheet."""

from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Any, NamedTuple, TypeVar
from urllib.parse import urlsplit

from msgspec.structs import replace

from engine import limits
from engine.characters.reader.model import Entry, Faults, Kind, entries_of
from engine.characters.reader.model import Line as Line
from engine.characters.reader.model import name_of as name_of
from engine.characters.reading import SKILLS, parts, read_skills
from engine.characters.score_reading import SCORES, read_scores, read_themes, read_values
from engine.core.house_rules import ORIGINAL, HouseRules
from engine.core.scores import CAPABILITIES, Score
from engine.core.sheet import Sheet, require_at_most
from engine.core.skills import Skill
from engine.refusal import Refusal, within
from engine.text import words
from engine.text.catalog import Catalog
from engine.text.spelling import spelling
from engine.text.words import Words, fold, quote

L = TypeVar("L", bound=Line)
T = TypeVar("T")

_MOST_LINES = (
    limits.SKILLS + len(CAPABILITIES) + limits.PROFESSIONS + limits.CORE_VALUES + limits.THEMES
)


class Lines(NamedTuple):
    skills: Iterable[Skill]
    scores: Iterable[Score]
    values: Iterable[Score]
    themes: Iterable[Words]


@dataclass(frozen=True, kw_only=True)
class Edits:
    """What a player typed. Whatever is None stays as it is."""

    name: str | None = None
    skills: str | None = None
    level: int | None = None
    pool: int | None = None
    scores: str | None = None
    values: str | None = None
    themes: str | None = None
    avatar: str | None = None
    npc: bool | None = None
    remove: str | None = None
    description: str | None = None
    picture_follows: bool = False
    """Whether an upload's address will come in a second edit, which must not be refused then."""
    read: Lines | None = field(default=None, compare=False, repr=False)
    """What the four lists say, if they have been read already."""
    dropped: frozenset[int] = frozenset()
    """The keys of entries to remove, which were picked and not typed."""


def edited(sheet: Sheet, edits: Edits, games: int, rules: HouseRules = ORIGINAL) -> Sheet:
    """What is added or raised will not count in the server's first `games` games."""
    sheet = _without(sheet, edits.remove) if edits.remove else sheet
    sheet = _dropping(sheet, edits.dropped) if edits.dropped else sheet
    new = edits.read or _read(sheet, edits, rules)
    skills, themes = _merged(sheet.skills, new.skills), _merged(sheet.themes, new.themes)
    scores, values = (
        _rated(sheet.scores, new.scores, games),
        _rated(sheet.values, new.values, games),
    )
    if not all(map(rules.allows, skills)):  # a file is read before its turn comes
        raise Refusal("The house rules have changed meanwhile. Please try again.")
    require_at_most(limits.SKILLS, "skills", skills)
    require_at_most(limits.PROFESSIONS, "Professions", [s for s in scores if not s.is_capability])
    require_at_most(limits.CORE_VALUES, "Core Values", values)
    require_at_most(limits.THEMES, "Themes", themes)
    sheet = replace(sheet, skills=skills, scores=scores, values=values, themes=themes)
    if edits.level is not None:
        sheet = replace(sheet, level=read_level(edits.level))
    if edits.pool is not None:
        sheet = replace(sheet, pool=read_pool(edits.pool))
    return sheet


def _read(sheet: Sheet, edits: Edits, rules: HouseRules) -> Lines:
    """It refuses with the faults of all the options at once."""
    faults, forms = list[object](), list[str]()

    def tried(read: Callable[[T], Any], typed: T | None) -> Any:
        try:
            return () if typed is None else read(typed)
        except Faults as several:
            faults.extend(several.faults)
            forms.extend(several.forms)
        except Refusal as one:
            faults.append(one)

    tried(read_level, edits.level)
    tried(read_pool, edits.pool)
    lines = Lines(
        tried(partial(read_skills, sheet=sheet.skills, rules=rules), edits.skills),
        tried(partial(read_scores, sheet=True), edits.scores),
        tried(read_values, edits.values),
        tried(read_themes, edits.themes),
    )
    if faults:
        raise Faults(faults, forms)
    return lines


def read_level(level: int) -> int:
    return within(level, 1, limits.LEVEL, "The level")


def read_pool(pool: int) -> int:
    return within(pool, 1, limits.POOL, "The pool")


def read_avatar(typed: str) -> str | None:
    address = words.line(typed, "The avatar's address", limits.ADDRESS).strip("<>")
    if fold(typed) == "none":
        return None
    # Discord rejects a whole card for a picture address that it finds malformed.
    try:
        url = urlsplit(address)
        labels = (url.hostname or "").split(".")
        named = len(labels) > 1 and all(part.replace("-", "").isalnum() for part in labels)
        if url.scheme == "https" and named and url.port != 0 and " " not in address:
            return url.geturl()
    except ValueError:
        pass
    raise Refusal(
        f"{quote(address)} is not a picture's address. Give one that begins with https://, "
        "or “none” to remove the picture."
    )


def read_description(typed: str) -> str | None:
    text = typed if len(typed) > limits.TYPED else words.tidy(typed)
    words.limited(text, "A description", limits.CHARACTER_DESCRIPTION)
    if not text:
        raise Refusal("A description cannot be blank. Give “none” to remove it.")
    return None if text.casefold() == "none" else text


def _aliases(line: Line) -> Iterable[str]:
    if isinstance(line, str):
        return (f"{line} (Theme)",)
    if isinstance(line, Skill):
        return SKILLS.aliases(line)
    return SCORES.aliases(line)


_LINES = Catalog[Line]("line of the sheet", name_of, aliases=_aliases)


def _without(sheet: Sheet, remove: str) -> Sheet:
    lines, gone = (*sheet.skills, *sheet.private), []
    if len(names := dict.fromkeys(parts(remove))) > _MOST_LINES:
        raise Refusal(f"A sheet holds {_MOST_LINES} lines; this would remove {len(names):,}.")
    for part in names:
        namesakes = [line for line in lines if fold(name_of(line)) == fold(part)]
        if len(namesakes) > 1:
            ways = (f"{line} (Theme)" if isinstance(line, str) else str(line) for line in namesakes)
            raise Refusal(f"{quote(part)} is on the sheet twice. Write {words.listed(ways, 'or')}.")
        gone.append(_line_to_remove(part, lines))
    return _dropping(sheet, {entry.key for entry in entries_of(sheet) if entry.line in gone})


def _dropping(sheet: Sheet, keys: Container[int]) -> Sheet:
    def kept(kind: Kind, lines: Iterable[L]) -> tuple[L, ...]:
        return tuple(line for line in lines if Entry(kind, line).key not in keys)

    return replace(
        sheet,
        skills=kept(Kind.SKILLS, sheet.skills),
        scores=kept(Kind.SCORES, sheet.scores),
        values=kept(Kind.VALUES, sheet.values),
        themes=kept(Kind.THEMES, sheet.themes),
    )


def _line_to_remove(typed: str, lines: Sequence[Line]) -> Line:
    """One word is too little to go on: a Hope that is gone already must not take A New Hope."""
    if found := _LINES.matches(typed, lines, by_word=False):
        return _LINES.only(typed, found)
    meant = words.listed(map(name_of, _LINES.matches(typed, lines)), "or")
    hint = f"Did you mean {meant}?" if meant else "See the sheet with /character show."
    return _LINES.only(typed, [], hint)


def _merged(old: Iterable[L], new: Iterable[L]) -> tuple[L, ...]:
    return tuple({fold(name_of(line)): line for line in (*old, *new)}.values())


def _rated(old: Sequence[Score], new: Iterable[Score], games: int) -> tuple[Score, ...]:
    keyed = {score.key: score for score in old}

    @cache
    def by_letters() -> dict[str, list[Score]]:
        found: dict[str, list[Score]] = {}
        for score in old:
            found.setdefault(spelling(score.name).letters, []).append(score)
        return found

    def before(score: Score) -> Score:
        """A name typed without its accents makes no second score."""
        if not old or score.key in keyed:
            return keyed.get(score.key) or Score(score.name, 0)
        typed = spelling(score.name)
        alike = (s for s in by_letters().get(typed.letters, ()) if typed.is_like(spelling(s.name)))
        return next(alike, Score(score.name, 0))

    return _merged(old, (before(score).changed_to(score.rating, games) for score in new))
