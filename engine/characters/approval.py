"""What a GM has yet to approve of a sheet."""

from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import Any

from msgspec.structs import replace

from engine.characters.editing import Line, name_of
from engine.core.game import Kinds, Rules
from engine.core.house_rules import HouseRules
from engine.core.scores import Score
from engine.core.server import Server
from engine.core.sheet import Character, Sheet, as_approved, as_proposed
from engine.core.skills import Skill
from engine.text.words import digest, fold


def awaits_approval(character: Character) -> bool:
    return character != as_approved(character)


def needs_review(character: Character, server: Server, kinds: Kinds) -> bool:
    """An unapproved rise matters only while a game that began before it is running."""
    if character.proposal or not character.approved:
        return character.submitted
    holding = [kind for kind, rules in kinds.items() if _holds_back(rules, server)]
    return any(
        _lags(score, server.games.running_of(kind)) for score in character.risen for kind in holding
    )


def _lags(score: Score, oldest_first: Iterable[int]) -> bool:
    """Whether it counts for less than its rating in any of these games."""
    rose = max((rise.games for rise in score.raises if rise.before < score.rating), default=0)
    earlier = takewhile(lambda game: game <= rose, oldest_first)
    return any(score.rating_in(game) < score.rating for game in earlier)


def _holds_back(rules: Rules[Any], server: Server) -> bool:
    return rules.reads_scores and (server.setup.approval or not rules.trusts_rises)


def outbuys(rules: HouseRules, old: Sheet, new: Sheet) -> bool:
    """Whether an edit gains what would otherwise have to be bought.

    A character's first skills are free, and so losing the last counts too.
    """
    if not (rules.prices and old.skills):
        return False
    before = {fold(skill.name): skill for skill in old.skills}
    return not new.skills or any(_gains(rules, before.get(fold(s.name)), s) for s in new.skills)


def _gains(rules: HouseRules, old: Skill | None, new: Skill) -> bool:
    if old is None or (old.category, old.renown) != (new.category, new.renown):
        return True
    return rules.heights[new.rank] > rules.heights[old.rank] or new.doubled > old.doubled


def version(character: Character) -> int:
    """Lets a button approve only what its GM was shown."""
    # Without the later fields it is as in 0.1.0, whose buttons are still in channels.
    shown = repr(replace(character, former_skills=None)).replace(", former_skills=None)", ")")
    shown = shown.replace(", rejected=False)", ")")
    return digest(shown.replace(", description=None)", ")"))


def changes(character: Character) -> Iterator[str]:
    """What approving would change, in plain text. It tells of the sheet's private part."""
    new = as_proposed(character)
    blank = replace(character, sheet=Sheet(), description=None, avatar=None)
    old = character if character.approved else blank
    for what, before, after in (
        ("Name", old.name, new.name),
        ("Picture", old.avatar, new.avatar),
        ("Level", old.sheet.level, new.sheet.level),
        ("Pool", old.sheet.pool, new.sheet.pool),
    ):
        if before != after:
            yield f"{what}: {before or 'none'} → {after or 'none'}"
    if old.description != new.description:
        yield f"New description: {new.description}" if new.description else "Description removed"
    yield from _differences("Skill", old.sheet.skills, new.sheet.skills)
    yield from _differences("Score", _approved(old.sheet.scores), new.sheet.scores)
    yield from _differences("Core Value", _approved(old.sheet.values), new.sheet.values)
    yield from _differences("Theme", old.sheet.themes, new.sheet.themes)


def _approved(scores: Iterable[Score]) -> list[Score]:
    return [Score(score.name, rating) for score in scores if (rating := score.rating_in(1))]


def _differences(what: str, old: Iterable[Line], new: Iterable[Line]) -> Iterator[str]:
    before, after = ({fold(name_of(line)): _told(line) for line in lines} for lines in (old, new))
    for name in before | after:
        if name not in before:
            yield f"{what} added: {after[name]}"
        elif name not in after:
            yield f"{what} removed: {before[name]}"
        elif before[name] != after[name]:
            yield f"{what}: {before[name]} → {after[name]}"


def _told(line: Line) -> str:
    return line.written if isinstance(line, Skill) else str(line)
