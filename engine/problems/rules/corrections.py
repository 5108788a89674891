"""Correcting an event: voiding attempts, changing problems and refreshing sheets."""

from collections import Counter

from engine.core.game import Entry, Facts, Person, Turn
from engine.core.skills import Category
from engine.problems.facts import (
    Attempted,
    ConsequenceRecorded,
    CrisisStruck,
    ProblemEdited,
    Reranked,
    SheetRefreshed,
    Voided,
)
from engine.problems.rules import outcome, problems
from engine.problems.rules.heroes import skills_for
from engine.problems.state import Attempt, Event, Problem
from engine.refusal import Refusal, within
from engine.text.words import Words


def _gladly_rid_of(person: Person, attempt: Attempt, caused_crisis: bool) -> bool:
    return person.owns(attempt.character) and (caused_crisis or not attempt.solved)


def undo_favours(entry: Entry, person: Person) -> bool:
    made = entry.first(Attempted)
    return bool(made and _gladly_rid_of(person, made.attempt, bool(entry.first(CrisisStruck))))


def voiding(
    event: Event, person: Person, target: Attempt | Problem, reason: Words | None = None
) -> Voided:
    """All that goes with an attempt or a problem: its Crisis, the attempts on that, and so on."""
    if event.cancelled:
        raise Refusal("This event was cancelled, so there is nothing left to correct.")
    crisis_of = {p.caused_by: p for p in event.problems.values() if p.caused_by}
    gone = [target] if isinstance(target, Problem) else []
    struck = list(target.attempts) if isinstance(target, Problem) else [target]
    for attempt in struck:  # it grows on the way
        if crisis := crisis_of.get(attempt.number):
            gone.append(crisis)
            struck += crisis.attempts
    numbers, removed = {a.number for a in struck}, [problem.number for problem in gone]
    lost = Counter[int]()
    for award in event.awards:
        if numbers.intersection(award.attempts):
            lost[award.character] += award.amount
    favoured = any(_gladly_rid_of(person, a, a.number in crisis_of) for a in struck) or any(
        person.owns(p.afflicts) or (p.attempts and person.owns(p.creator)) for p in gone
    )
    return Voided(
        attempt=None if isinstance(target, Problem) else target.number,
        problem=target.number if isinstance(target, Problem) else target.problem,
        attempts=tuple(sorted(numbers)),
        problems=tuple(removed),
        reopened=tuple(a.problem for a in struck if a.solved and a.problem not in removed),
        refunded=tuple(a.character for a in struck if a.round == event.round and not event.over),
        points=sum(attempt.points for attempt in struck),
        renown=tuple(lost.items()),
        own_favour=person.gm and favoured,
        reason=reason,
    )


def check_void(person: Person, target: Attempt | Problem) -> None:
    if isinstance(target, Problem):
        _require_say(person, target, "remove")
    else:
        person.require_gm("void an attempt")


def void(event: Event, turn: Turn, target: Attempt | Problem, reason: Words | None) -> Facts[Event]:
    check_void(turn, target)
    yield voiding(event, turn, target, reason)
    if event.over:
        yield Reranked(outcome.final_rank(event))


def may_change(person: Person, problem: Problem) -> bool:
    """A GM always; its creator until its first attempt."""
    creator = problem.creator is not None and person.plays(problem.creator)
    return person.gm or (creator and not problem.attempts)


def _require_say(person: Person, problem: Problem, deed: str) -> None:
    if not may_change(person, problem):
        raise Refusal(f"Only a GM can {deed} this problem, or its creator until its first attempt.")


def edit_problem(
    event: Event,
    turn: Turn,
    problem: Problem,
    *,
    description: Words | None = None,
    category: Category | None = None,
    difficulty: int | None = None,
    story: Words | None = None,
    reason: Words | None = None,
) -> Facts[Event]:
    """Attempts that have been made stand as they were judged."""
    category = None if category == problem.category else category
    difficulty = None if difficulty == problem.difficulty else difficulty
    mechanical = category is not None or difficulty is not None
    if mechanical or problem.afflicts is None or not turn.plays(problem.afflicts):
        _require_say(turn, problem, "edit")  # a Crisis is its victim's to put into words
    if not (mechanical or description or story):
        raise Refusal("Nothing to change: give a new description, category, difficulty or story.")
    if mechanical and problem.solution:
        raise Refusal(
            f"Problem #{problem.number} is solved, so only its words can change. "
            f"To reopen it, /event void attempt {problem.solution.number}."
        )
    if category is not None:
        problems.check_category(event, category)
    if difficulty is not None and problem.creator is not None and not turn.gm:
        problems.check_difficulty(
            event.heroes[problem.creator], turn.name(problem.creator), difficulty
        )
    elif difficulty is not None:
        within(difficulty, 1, event.rules.hardest, "The difficulty")
    favour = turn.gm and mechanical and (turn.owns(problem.creator) or turn.owns(problem.afflicts))
    yield ProblemEdited(problem.number, description, category, difficulty, story, favour, reason)


def refresh_sheet(event: Event, turn: Turn, character: int, reason: Words | None) -> Facts[Event]:
    turn.require_gm("refresh a sheet in an event")
    event.require_begun()
    sheet = turn.characters[character]
    if character not in event.heroes:
        raise Refusal(f"{sheet.name} is not in the event, and would join with the sheet as it is.")
    if (skills := skills_for(event, turn, character)) == event.heroes[character].skills:
        raise Refusal(
            f"The event has {sheet.name}'s skills as they are. Use /character edit first."
        )
    yield SheetRefreshed(character, skills, turn.owns(character), reason)


def record_consequence(event: Event, turn: Turn, crisis: Problem, text: Words) -> Facts[Event]:
    if crisis.afflicts is None or crisis.solution:
        raise Refusal(f"Problem #{crisis.number} is not an open Crisis.")
    turn.act_as(crisis.afflicts)
    if not event.over:
        raise Refusal("There is still time to solve that Crisis. Its consequence comes at the end.")
    yield ConsequenceRecorded(crisis.number, text, crisis.afflicts)
