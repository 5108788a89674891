"""Outcome Points, par and ranks."""

from engine.core.game import Facts, Turn
from engine.core.skills import Rank
from engine.problems.facts import OutcomeWritten
from engine.problems.state import Event, Hero, Problem
from engine.refusal import Refusal
from engine.text.words import Words

PERCENT_OF_PAR = {Rank.E: 40, Rank.D: 60, Rank.C: 80, Rank.B: 100, Rank.A: 115, Rank.S: 130}


def points(event: Event, problem: Problem, total: int, solved: bool) -> int:
    if problem.afflicts is not None:
        return 0
    return min(total, problem.difficulty) + (event.terms.solve_bonus if solved else 0)


def par(event: Event) -> int:
    last_round = event.last_round
    return sum(_share(hero, last_round) for hero in event.heroes.values())


def _share(hero: Hero, last_round: int) -> int:
    """What a character is expected to add, from its joining to a round or to its leaving."""
    until = hero.left if hero.left and hero.left <= last_round else last_round + 1
    rounds = until - hero.joined - hero.away
    return (7 + hero.best_bonus) * rounds if rounds > 0 else 0


def pace(event: Event) -> int | None:
    """The score at the end, if the actions to come do as well as those that have been and gone."""
    heroes = event.heroes.values()
    so_far = sum(_share(hero, event.round - (hero.acted != event.round)) for hero in heroes)
    return event.score * par(event) // so_far if so_far else None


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
