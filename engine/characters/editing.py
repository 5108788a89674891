"""Merging what a player typed into a sheet."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar
from urllib.parse import urlsplit

from msgspec.structs import replace

from engine import limits
from engine.characters.reading import SKILLS, parts, read_skills
from engine.characters.score_reading import SCORES, read_scores, read_themes, read_values
from engine.core.scores import Score
from engine.core.sheet import Sheet, require_at_most
from engine.core.skills import Skill
from engine.refusal import Refusal, within
from engine.text import words
from engine.text.catalog import Catalog
from engine.text.spelling import spelling
from engine.text.words import Words, fold, quote

Line = Skill | Score | Words
"""A skill, a score, a Core Value or a Theme."""
L = TypeVar("L", bound=Line)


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


def edited(sheet: Sheet, edits: Edits, games: int) -> Sheet:
    """What is added or raised will not count in the server's first `games` games."""
    sheet = _without(sheet, edits.remove or "")
    skills = _merged(sheet.skills, read_skills(edits.skills or "", sheet.skills))
    scores = _rated(sheet.scores, read_scores(edits.scores or ""), games)
    values = _rated(sheet.values, read_values(edits.values or ""), games)
    themes = _merged(sheet.themes, read_themes(edits.themes or ""))
    require_at_most(limits.SKILLS, "skills", skills)
    require_at_most(limits.PROFESSIONS, "Professions", [s for s in scores if not s.is_capability])
    require_at_most(limits.CORE_VALUES, "Core Values", values)
    require_at_most(limits.THEMES, "Themes", themes)
    sheet = replace(sheet, skills=skills, scores=scores, values=values, themes=themes)
    if edits.level is not None:
        sheet = replace(sheet, level=within(edits.level, 1, limits.LEVEL, "The level"))
    if edits.pool is not None:
        sheet = replace(sheet, pool=within(edits.pool, 1, limits.POOL, "The pool"))
    return sheet


def read_avatar(typed: str) -> str | None:
    if fold(typed) == "none":
        return None
    address = words.line(typed, "The avatar's address", limits.ADDRESS).strip("<>")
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


def name_of(line: Line) -> str:
    return line if isinstance(line, str) else line.name


def _aliases(line: Line) -> Iterable[str]:
    if isinstance(line, str):
        return (f"{line} (Theme)",)
    if isinstance(line, Skill):
        return SKILLS.aliases(line)
    return SCORES.aliases(line)


_LINES = Catalog[Line]("line of the sheet", name_of, aliases=_aliases)


def _without(sheet: Sheet, remove: str) -> Sheet:
    lines, gone = (*sheet.skills, *sheet.private), []
    for part in parts(remove):
        namesakes = [line for line in lines if fold(name_of(line)) == fold(part)]
        if len(namesakes) > 1:
            ways = (f"{line} (Theme)" if isinstance(line, str) else str(line) for line in namesakes)
            raise Refusal(f"{quote(part)} is on the sheet twice. Write {words.listed(ways, 'or')}.")
        gone.append(_line_to_remove(part, lines))

    def kept(lines: Iterable[L]) -> tuple[L, ...]:
        return tuple(line for line in lines if line not in gone)

    return replace(
        sheet,
        skills=kept(sheet.skills),
        scores=kept(sheet.scores),
        values=kept(sheet.values),
        themes=kept(sheet.themes),
    )


def _line_to_remove(typed: str, lines: Sequence[Line]) -> Line:
    """One word is too little to go on: a Hope that is gone already must not take A New Hope."""
    meant = words.listed(map(name_of, _LINES.matches(typed, lines)), "or")
    hint = f"Did you mean {meant}?" if meant else "See the sheet with /character show."
    return _LINES.only(typed, _LINES.matches(typed, lines, by_word=False), hint)


def _merged(old: Iterable[L], new: Iterable[L]) -> tuple[L, ...]:
    return tuple({fold(name_of(line)): line for line in (*old, *new)}.values())


def _rated(old: Sequence[Score], new: Iterable[Score], games: int) -> tuple[Score, ...]:
    keyed = {score.key: score for score in old}

    def before(score: Score) -> Score:
        """A name typed without its accents makes no second score."""
        alike = (s for s in old if spelling(score.name).is_like(spelling(s.name)))
        return keyed.get(score.key) or next(alike, Score(score.name, 0))

    return _merged(old, (before(score).changed_to(score.rating, games) for score in new))
