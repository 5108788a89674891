"""Sheets follow the server's rules, and an event keeps its own. So it may have to translate."""

from collections.abc import Iterable

from msgspec.structs import replace

from engine.core.game import Person
from engine.core.house_rules import HouseRules
from engine.core.skills import Category, Rank, Skill
from engine.problems.state import Event


def skills_for(event: Event, person: Person, character: int) -> tuple[Skill, ...]:
    """A sheet in the event's terms, less the skills of any category that it lacks."""
    skills, old, new = person.characters[character].sheet.skills, event.rules, person.house
    if old is new or (old.heights, old.categories) == (new.heights, new.categories):
        return skills
    hero = event.heroes.get(character)
    only_renamed = {new.adopt(skill): skill for skill in (hero.skills if hero else ())}
    return tuple(filter(None, (only_renamed.get(s) or _as_before(s, old, new) for s in skills)))


def category_in(old: HouseRules, new: HouseRules, category: Category) -> Category | None:
    if category in old.categories:
        return category
    return next((c for c in old.categories if new.renamed.get(c) == category), None)


def nearest(rules: HouseRules, bonus: int, among: Iterable[Rank] = ()) -> Rank:
    """Of two that are as near, the lower."""
    return min([*among] or rules.ranks, key=lambda rank: abs(rules.ranks[rank] - bonus))


def _as_before(skill: Skill, old: HouseRules, new: HouseRules) -> Skill | None:
    if not (category := old.category_of(skill.name) or category_in(old, new, skill.category)):
        return None
    if (rank := skill.rank) not in old.ranks:
        rank = nearest(old, new.ranks[rank], (r for r in old.ranks if new.renamed.get(r) == rank))
    return replace(skill, rank=rank, category=category)
