"""Joining an event, and what a character's skills are worth in it."""

from engine import limits
from engine.core.game import Facts, Person, Turn
from engine.core.skills import Skill
from engine.problems.facts import Joined, Left, Returned
from engine.problems.lineage import skills_under
from engine.problems.state import Event, Hero
from engine.refusal import NoSkills, Refusal
from engine.text.words import count, listed


def dice_for(hero: Hero, skill: Skill) -> int:
    """One die, and one more for each other skill of its category that is ranked as high."""
    if skill.renown:
        return 1
    height = hero.rules.heights
    return 1 + sum(
        other is not skill
        and not other.renown
        and other.category == skill.category
        and height[other.rank] >= height[skill.rank]
        for other in hero.skills
    )


def hero_of(event: Event, person: Person, character: int) -> Hero:
    """The character as it is in the event, or as it would be on joining now."""
    event.require_unpaused()
    if (hero := event.heroes.get(character)) and hero.left is None:
        return hero
    sheet = person.characters[character]
    sheet.require_in_play()
    if not (hero or sheet.sheet.skills):
        raise NoSkills(
            f"{sheet.name} has no skills yet, and the event keeps a sheet as it is on joining. "
            "Add some with /character edit.",
            character,
        )
    if not hero and len(event.heroes) >= limits.EVENT_CHARACTERS:
        raise Refusal(f"The event is full: it holds {limits.EVENT_CHARACTERS} characters.")
    if (allowed := event.terms.characters_per_player) and not sheet.npc:
        # One who has acted and left still holds its place, or swapping would give a second action.
        holders = (h for h in event.heroes.values() if h.left is None or h.left > event.round)
        present = (person.characters[h.character] for h in holders if h is not hero)
        theirs = [c.name for c in present if c.player == sheet.player and not c.npc]
        if len(theirs) >= allowed:
            raise Refusal(
                f"This event takes {count(allowed, 'character')} a player, "
                f"and {listed(theirs)} came first."
            )
    return hero or _newcomer(event, person, character)


def _newcomer(event: Event, person: Person, character: int) -> Hero:
    """Signing up takes no skills, since those of the start will count."""
    skills = () if event.is_coming else skills_for(event, person, character)
    if not (skills or event.is_coming):
        raise NoSkills(
            f"This event keeps the rules that it began with, and {person.name(character)} has no "
            f"skill in their categories: {listed(event.rules.categories, most=limits.CATEGORIES)}.",
            character,
        )
    return Hero(character=character, skills=skills, joined=event.round, rules=event.rules)


def skills_for(event: Event, person: Person, character: int) -> tuple[Skill, ...]:
    """The sheet as it is now, in the terms of the event's own rules."""
    had = hero.skills if (hero := event.heroes.get(character)) else ()
    return skills_under(event.rules, person.house, person.characters[character], had)


def why_no_joining(event: Event, hero: Hero) -> str | None:
    return "is in the event already" if event.is_present(hero.character) else None


def join(event: Event, turn: Turn, character: int) -> Facts[Event]:
    turn.act_as(character)
    hero = hero_of(event, turn, character)
    if reason := why_no_joining(event, hero):
        then = "" if event.is_coming else " Go on with /attempt."
        raise Refusal(f"{turn.name(character)} {reason}.{then}")
    yield from arrive(event, hero)


def arrive(event: Event, hero: Hero) -> Facts[Event]:
    """A first problem or attempt joins the event too."""
    if hero.character not in event.heroes:
        yield Joined(hero.character, hero.skills)
    elif hero.left is not None:
        yield Returned(hero.character)


def withdraw(event: Event, turn: Turn, character: int) -> Facts[Event]:
    if event.is_present(character):
        yield Left(character)


def leave(event: Event, turn: Turn, character: int) -> Facts[Event]:
    """Its problems, its Crisis and its Renown stay, and so does its sheet, should it return."""
    turn.act_as(character)
    if not event.is_present(character):
        raise Refusal(f"{turn.name(character)} is not in the event.")
    yield Left(character)
