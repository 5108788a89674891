"""Outcome Points, the forecast and ranks."""

from fractions import Fraction
from math import ceil
from typing import NamedTuple

from engine.core.game import Facts, Person, Turn
from engine.core.skills import Rank
from engine.problems import par as pars
from engine.problems.facts import EpilogueWritten, OutcomeWritten
from engine.problems.par import PERCENT_OF_PAR as PERCENT_OF_PAR
from engine.problems.par import hardest_for
from engine.problems.par import thresholds as thresholds
from engine.problems.state import FIRST_EDITION, Event, Problem
from engine.refusal import Refusal
from engine.text.words import Words

NO_DEFEAT = Fraction(4, 5)
"""Of the problems that par counts. Solving so many is a stalemate at least, however easy."""

ONLY_DEFEAT = Fraction(1, 4)
"""Of the problems posed. Solving fewer is a defeat, whatever the misses have scored."""


class Forecast(NamedTuple):
    score: int
    rank: Rank


def points(event: Event, problem: Problem, total: int, solved: bool) -> int:
    if problem.afflicts is not None:
        return 0
    return min(total, problem.difficulty) + (event.terms.solve_bonus if solved else 0)


def par(event: Event) -> int:
    return ceil(pars.exact(event))


def rank_for(score: int, needed: dict[Rank, int]) -> Rank:
    reached = [rank for rank, threshold in needed.items() if score >= threshold]
    return reached[-1] if reached else Rank.F


def rank_now(event: Event) -> Rank:
    return bounded(event, rank_for(event.score, thresholds(event)))


def bounded(event: Event, by_score: Rank) -> Rank:
    """The rank that the problems solved so far make of it."""
    posed, unsolved = len(event.ordinary()), len(event.open) - len(event.crises())
    return _bounded(event, by_score, posed - unsolved, posed)


def final_rank(event: Event) -> Rank | None:
    return rank_now(event) if event.terms.scenario else None


def _bounded(event: Event, rank: Rank, solved: float, posed: float) -> Rank:
    if event.terms.thresholds or event.edition == FIRST_EDITION or not (posed and event.heroes):
        return rank
    if not _reaches(solved, ONLY_DEFEAT, posed):
        return min(rank, Rank.D, key=list(Rank).index)
    # The first test only spares the counting.
    if _reaches(solved, NO_DEFEAT, posed) and _reaches(
        solved, NO_DEFEAT, pars.problems_counted(event)
    ):
        return max(rank, Rank.C, key=list(Rank).index)
    return rank


def _reaches(part: float, share: Fraction, whole: float) -> bool:
    return part * share.denominator >= whole * share.numerator


def pace(event: Event) -> int | None:
    return expected.score if (expected := forecast(event)) else None


def forecast(event: Event, needed: dict[Rank, int] | None = None) -> Forecast | None:
    """The end, if the actions to come do as well as before for as long as the problems last.

    `needed` is its thresholds, if they are at hand.
    """
    heroes = event.heroes.values()
    spent = sum(pars.actions_of(h, event.round - (h.acted != event.round)) for h in heroes)
    if not spent:
        return None
    gain = event.score * max(float(pars.of_actions(event)) - spent, 0) / spent

    posed = event.ordinary()
    solved: float = sum(bool(problem.solution) for problem in posed)
    unsolved = len(posed) - solved + event.problems_left(*event.present())
    if solved or not unsolved:  # otherwise nothing suggests that they will run out
        left = _left_in_problems(event, posed)
        gain = min(gain, left)
        solved += unsolved * gain / (left or 1)
    score = event.score + int(gain)
    by_score = rank_for(score, needed or thresholds(event))
    return Forecast(score, _bounded(event, by_score, solved, max(solved, len(posed))))


def _left_in_problems(event: Event, posed: list[Problem]) -> float:
    """What the open problems and those yet to be created will bring, going by the others."""
    bonus = event.terms.solve_bonus
    solved = [problem for problem in posed if problem.solution]

    # Misses make a problem bring more than its worth, and few are as hard as they might be.
    brought = sum(attempt.points for problem in solved for attempt in problem.attempts)
    with_misses = brought / (sum(problem.difficulty + bonus for problem in solved) or 1)
    eased = [hardest_for(h) - p.difficulty for h in event.heroes.values() for p in h.created]
    ease = sum(eased) / (len(eased) or 1)

    to_solve = sum(problem.difficulty + bonus for problem in posed if not problem.solution)
    present = event.present()
    to_create = sum(
        left * (max(hardest_for(hero) - ease, 1) + bonus)
        for hero, left in zip(present, event.problems_left_to_each(present), strict=True)
    )
    return with_misses * (to_solve + to_create)


def write_epilogue(event: Event, turn: Turn, text: Words | None, rank: Rank | None) -> Facts[Event]:
    check_epilogue(event, turn)
    if rank and not event.terms.scenario:
        raise Refusal("This event is not a scenario, so it has no rank.")
    rank = None if event.scored_rank and rank == event.rank else rank
    if not (rank or (text and text != event.epilogue)):
        raise Refusal("Nothing would change: give closing words, or another rank.")
    height = list(Rank).index
    rises = rank and event.rank and height(rank) > height(event.rank)
    yield EpilogueWritten(text, rank, bool(rises and any(map(turn.owns, event.heroes))))


def check_epilogue(event: Event, person: Person) -> None:
    person.require_gm("write an epilogue")
    if event.cancelled:
        raise Refusal("This event was cancelled, so it has no final report.")
    event.require_begun()
    if not event.over or event.awaits_verdict:
        raise Refusal("The epilogue comes after the end. To end the event now, use /event end.")


def write_outcome(event: Event, turn: Turn, rank: Rank, text: Words | None) -> Facts[Event]:
    turn.require_gm("write an outcome")
    if not event.terms.scenario:
        raise Refusal("This event is not a scenario, so it has no ranks.")
    if text is None and rank not in event.outcomes:
        raise Refusal(f"Rank {rank} has no outcome text yet. Give one in the text option.")
    yield OutcomeWritten(rank, text)
