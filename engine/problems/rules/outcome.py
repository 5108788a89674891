"""Outcome Points, par and ranks."""

from engine.characters.skills import Rank
from engine.game import Facts, Turn
from engine.problems.facts import OutcomeWritten
from engine.problems.state import Event, Problem
from engine.refusal import Refusal
from engine.words import Words

PERCENT_OF_PAR = {Rank.E: 40, Rank.D: 60, Rank.C: 80, Rank.B: 100, Rank.A: 115, Rank.S: 130}


def points(event: Event, problem: Problem, total: int, solved: bool) -> int:
    if problem.afflicts is not None:
        return 0
    return min(total, problem.difficulty) + (event.terms.solve_bonus if solved else 0)


def par(event: Event) -> int:
    return sum(
        (7 + hero.best_bonus) * (event.terms.rounds - hero.joined + 1)
        for hero in event.heroes.values()
    )


def thresholds(event: Event) -> dict[Rank, int]:
    """The score that each rank from E to S needs. Without characters there is no par."""
    if event.terms.thresholds:
        return dict(zip(PERCENT_OF_PAR, event.terms.thresholds, strict=True))
    if not (expected := par(event)):
        return {}
    return {rank: -(-expected * percent // 100) for rank, percent in PERCENT_OF_PAR.items()}


def rank_for(score: int, needed: dict[Rank, int]) -> Rank:
    reached = [rank for rank, threshold in needed.items() if score >= threshold]
    return reached[-1] if reached else Rank.F


def final_rank(event: Event) -> Rank | None:
    return rank_for(event.score, thresholds(event)) if event.terms.scenario else None


def write_outcome(event: Event, turn: Turn, rank: Rank, text: Words | None) -> Facts[Event]:
    turn.require_gm("write an outcome")
    if not event.terms.scenario:
        raise Refusal("This event is not a scenario, so it has no ranks.")
    if text is None and rank not in event.outcomes:
        raise Refusal(f"Rank {rank} has no outcome text yet. Give one in the text option.")
    yield OutcomeWritten(rank, text)
