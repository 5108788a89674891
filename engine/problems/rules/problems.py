"""Creating problems."""

from collections.abc import Mapping

from engine import limits
from engine.core.game import Facts, Turn
from engine.core.sheet import Character
from engine.core.skills import Category
from engine.problems.facts import ProblemPosed
from engine.problems.par import hardest_for as hardest_for
from engine.problems.rules.heroes import arrive, hero_of
from engine.problems.state import Event, Hero, Problem
from engine.refusal import Refusal, within
from engine.text.words import Words, count, quote


def title(problem: Problem, characters: Mapping[int, Character]) -> str:
    if problem.afflicts is None:
        return problem.description or ""
    crisis = f"{characters[problem.afflicts].name}'s Crisis"
    return f"{crisis}: {problem.description}" if problem.description else crisis


def why_no_problem(event: Event, hero: Hero) -> str | None:
    """What keeps a character from creating a problem now, to follow its name."""
    if event.is_coming:
        return "cannot create a problem before the event begins"
    if not (allowance := event.terms.problems_per_character):
        return "cannot create problems: in this event they all come from the GMs"
    if not event.allowance_left(hero):
        return f"has created the {count(allowance, 'problem')} that a character may in this event"
    if hero.has_created_in(event.round):
        then = (
            "and it is the last"
            if event.in_last_round
            else "so the next has to wait for a later round"
        )
        return f"has created a problem this round already, {then}"
    return None


def create(
    event: Event,
    turn: Turn,
    character: int,
    description: Words,
    category: Category,
    difficulty: int,
    story: Words | None = None,
) -> Facts[Event]:
    turn.act_as(character)
    hero, name = hero_of(event, turn, character), turn.name(character)
    if reason := why_no_problem(event, hero):
        raise Refusal(f"{name} {reason}.")
    check_category(event, category)
    check_difficulty(hero, name, difficulty)
    number = _next_number(event)
    yield from arrive(event, hero)
    player = turn.characters[character].player
    yield ProblemPosed(number, description, category, difficulty, story, character, player)


def add(
    event: Event,
    turn: Turn,
    description: Words,
    category: Category,
    difficulty: int,
    story: Words | None = None,
) -> Facts[Event]:
    turn.require_gm("add problems outside the allowance; players use /newproblem")
    event.require_begun()
    check_category(event, category)
    within(difficulty, 1, event.rules.hardest, "The difficulty")
    yield ProblemPosed(_next_number(event), description, category, difficulty, story)


def check_category(event: Event, category: Category) -> None:
    if category not in event.rules.categories:
        raise Refusal(f"This event has no category {quote(category)}. See /rules show.")


def check_difficulty(hero: Hero, name: str, difficulty: int) -> None:
    if not 1 <= difficulty <= hardest_for(hero):
        raise Refusal(
            f"{name} can set a difficulty from 1 to {hardest_for(hero)} "
            f"(best skill bonus {hero.best_bonus} + {hero.rules.difficulty_above_best}), "
            f"not {difficulty:,}."
        )


def _next_number(event: Event) -> int:
    if len(event.problems) >= limits.PROBLEMS:
        raise Refusal(f"An event holds {limits.PROBLEMS:,} problems, and this one is full.")
    return event.last_problem + 1
