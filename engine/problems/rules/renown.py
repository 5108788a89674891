"""Renown Points. Cooperation pays only between players, so two characters cannot farm it."""

from collections.abc import Iterator

from engine.core.house_rules import Rewards
from engine.problems.facts import Awarded
from engine.problems.state import Attempt, Award, Event, Problem


def awards(event: Event, problem: Problem, attempt: Attempt) -> Iterator[Awarded]:
    """All that an attempt pays: to its maker and, if it solves, to the creator and the helpers."""

    rewards = event.rules.rewards

    def award(character: int, amount: int, reason: str, *attempts: Attempt) -> Iterator[Awarded]:
        if amount:
            numbers = tuple(each.number for each in attempts)
            yield Awarded(Award(character, amount, reason, numbers, event.round))

    if not attempt.solved:
        yield from award(attempt.character, _for_miss(rewards, problem, attempt), "missed", attempt)
        return
    yield from award(attempt.character, _for_solving(rewards, problem, attempt), "solved", attempt)
    if problem.creator is not None:
        yield from award(problem.creator, problem.difficulty, "created", attempt)
    for miss in problem.attempts:
        if not miss.solved and _cooperated(miss, attempt):
            rest = max(rewards.team - _for_miss(rewards, problem, miss), 0)
            yield from award(miss.character, rest, "cooperated", miss, attempt)


def _for_miss(rewards: Rewards, problem: Problem, miss: Attempt) -> int:
    return 0 if miss.player == problem.player else rewards.miss


def _for_solving(rewards: Rewards, problem: Problem, solution: Attempt) -> int:
    if solution.player != problem.player:
        return rewards.team if solution.follows else rewards.solve
    return rewards.team if solution.helped else 0


def _cooperated(miss: Attempt, solution: Attempt) -> bool:
    built_on = miss.number in solution.follows and miss.player != solution.player
    return built_on or miss.helped
