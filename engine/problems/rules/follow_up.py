"""Following up another character's near miss."""

from bisect import bisect_left
from collections.abc import Iterable
from operator import attrgetter

from engine.core.house_rules import ORIGINAL, HouseRules
from engine.core.skills import Skill
from engine.problems.state import Attempt, Event, Problem
from engine.refusal import Refusal

_ROUND = attrgetter("round")


def _why_not(event: Event, attempt: Attempt, problem: Problem, character: int | None) -> str | None:
    if attempt.problem != problem.number:
        return f"it was made on problem #{attempt.problem}, not #{problem.number}"
    if attempt.character == character:
        return "it is this character's own"
    if not 1 <= attempt.missed_by <= (within := event.rules.follow_up.within):
        return f"it missed by {attempt.missed_by}, and only misses by 1 to {within} count"
    if event.round > attempt.round + 1:
        return f"that was possible until the end of round {attempt.round + 1}"
    return None


def near_misses(event: Event, problem: Problem, character: int | None = None) -> list[Attempt]:
    """The attempts on a problem that can be followed up now, by anyone or by one character."""
    if problem.solution or event.over:
        return []
    recent = bisect_left(problem.attempts, event.round - 1, key=_ROUND)
    return [
        attempt
        for attempt in problem.attempts[recent:]
        if attempt.missed_by <= event.rules.follow_up.within  # spares wording why not
        and not _why_not(event, attempt, problem, character)
    ]


def chosen(event: Event, problem: Problem, character: int, numbers: Iterable[int]) -> list[Attempt]:
    """The attempts that a follower names. Each counts once."""
    attempts = []
    for number in sorted(set(numbers)):
        attempt = event.attempts.get(number)
        reason = _why_not(event, attempt, problem, character) if attempt else "there is none"
        if reason or not attempt:
            others = ", ".join(str(a.number) for a in near_misses(event, problem, character)[:20])
            way = f"You can follow up: {others}." if others else "Leave follow_up out."
            raise Refusal(f"Attempt #{number} cannot be followed up: {reason}. {way}")
        attempts.append(attempt)
    return attempts


def bonus(skill: Skill, followed: Iterable[Attempt], rules: HouseRules = ORIGINAL) -> int:
    """Only the ranks are compared, so doubling plays no part."""
    height, given = rules.heights, rules.follow_up
    from_higher = (height[attempt.skill.rank] > height[skill.rank] for attempt in followed)
    return sum(given.from_higher if higher else given.bonus for higher in from_higher)
