"""Renown Points. Cooperation pays only between players, so two characters cannot farm it."""

from collections.abc import Iterator

from engine.problems.facts import Awarded
from engine.problems.state import Attempt, Award, Event, Problem

MISSED = 10
SOLVED = 20
COOPERATED = 15


def awards(event: Event, problem: Problem, attempt: Attempt) -> Iterator[Awarded]:
    """All that an attempt pays: to its maker and, if it solves, to the creator and the helpers."""

    def award(character: int, amount: int, reason: str, *attempts: Attempt) -> Iterator[Awarded]:
        if amount:
            numbers = tuple(each.number for each in attempts)
            yield Awarded(Award(character, amount, reason, numbers, event.round))

    if not attempt.solved:
        yield from award(attempt.character, _for_miss(problem, attempt), "missed", attempt)
        return
    yield from award(attempt.character, _for_solving(problem, attempt), "solved", attempt)
    if problem.creator is not None:
        yield from award(problem.creator, problem.difficulty, "created", attempt)
    for miss in problem.attempts:
        if not miss.solved and _cooperated(miss, attempt):
            rest = COOPERATED - _for_miss(problem, miss)
            yield from award(miss.character, rest, "cooperated", miss, attempt)


def _for_miss(problem: Problem, miss: Attempt) -> int:
    return 0 if miss.player == problem.player else MISSED


def _for_solving(problem: Problem, solution: Attempt) -> int:
    if solution.player != problem.player:
        return COOPERATED if solution.follows else SOLVED
    return COOPERATED if solution.helped else 0


def _cooperated(miss: Attempt, solution: Attempt) -> bool:
    built_on = miss.number in solution.follows and miss.player != solution.player
    return built_on or miss.helped
