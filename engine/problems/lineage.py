"""Sheets follow the server's rules, while events and purchases keep theirs. This translates."""

from collections.abc import Iterable
from typing import TypeVar

from msgspec.structs import replace

from engine import limits
from engine.core.house_rules import HouseRules
from engine.core.sheet import Character
from engine.core.skills import Category, Rank, Skill
from engine.text.words import Words, fold

Name = TypeVar("Name", Rank, Category)


def name_now(house: HouseRules, name: Name, since: int) -> Name:
    """What has become of a name since a revision. It may be none of the rules' any more."""
    for revision, renamed in house.history.items():
        if revision > since and name in renamed:
            name = name.named(renamed[name])
    return name


def skill_now(house: HouseRules, skill: Skill, since: int) -> Skill:
    """The half of a split semblance is named after its category, and follows it."""
    category = house.category_of(skill.name) or name_now(house, skill.category, since)
    stem, slash, half = skill.name.rpartition("/")
    follows = slash and half == skill.category and len(stem + category) < limits.NAME
    name = Words(f"{stem}/{category}") if follows else skill.name
    return replace(skill, name=name, rank=name_now(house, skill.rank, since), category=category)


def once_called(house: HouseRules, typed: str) -> Category | None:
    """The category that last had this name."""
    for revision, renamed in reversed(house.history.items()):
        for old in filter(lambda old: fold(old) == fold(typed), renamed):
            now = name_now(house, Category.named(old), revision - 1)
            return now if now in house.categories else None
    return None


def skills_under(
    old: HouseRules, house: HouseRules, character: Character, had: Iterable[Skill] = ()
) -> tuple[Skill, ...]:
    """A sheet in the terms of earlier rules, less the skills of any category that they lack.

    A skill that has only been renamed since is exactly what the character `had` then.
    """
    skills = character.sheet.skills
    if old.revision == house.revision:
        return skills
    had = (*(character.former_skills or {}).get(old.revision, ()), *had)
    renamed = {skill_now(house, skill, old.revision): skill for skill in had}
    return tuple(filter(None, (renamed.get(s) or _skill_then(old, house, s) for s in skills)))


def category_then(old: HouseRules, house: HouseRules, category: Category) -> Category | None:
    formers = _formers(old, house, old.categories, category)
    return category if category in formers else next(iter(formers), None)


def nearest(rules: HouseRules, bonus: int, among: Iterable[Rank] = ()) -> Rank:
    """Of two that are as near, the lower."""
    return min([*among] or rules.ranks, key=lambda rank: abs(rules.ranks[rank] - bonus))


def _skill_then(old: HouseRules, house: HouseRules, skill: Skill) -> Skill | None:
    if not (category := old.category_of(skill.name) or category_then(old, house, skill.category)):
        return None
    formers = _formers(old, house, old.ranks, skill.rank)
    rank = skill.rank if skill.rank in formers else nearest(old, house.ranks[skill.rank], formers)
    return replace(skill, rank=rank, category=category)


def _formers(old: HouseRules, house: HouseRules, names: Iterable[Name], now: Name) -> list[Name]:
    return [name for name in names if name_now(house, name, old.revision) == now]
