"""Starting an event, closing its rounds and ending it."""

from datetime import timedelta
from itertools import pairwise

from engine import limits
from engine.game import Facts, Turn
from engine.problems.facts import Ended, RoundClosed, Started
from engine.problems.rules import outcome
from engine.problems.state import Event, Terms
from engine.refusal import Refusal, within

SAME_MOMENT = timedelta(seconds=10)
"""A GM who closes this soon after someone else did has not seen their summary."""


def check_terms(terms: Terms) -> None:
    within(terms.rounds, 1, limits.ROUNDS, "The number of rounds")
    within(terms.solve_bonus, 0, limits.DIFFICULTY, "The solve bonus")
    if terms.characters_per_player is not None:
        within(terms.characters_per_player, 1, limits.CHARACTERS_PER_PLAYER, "Characters a player")
    if terms.thresholds is None:
        return
    if not terms.scenario:
        raise Refusal("Thresholds need a scenario: a purely social event has no rank.")
    rising = all(low < high for low, high in pairwise(terms.thresholds))
    if len(terms.thresholds) != len(outcome.PERCENT_OF_PAR) or not rising:
        raise Refusal(
            "Thresholds are six rising numbers, for the ranks E to S: 50 100 150 200 250 300"
        )
    for threshold in terms.thresholds:
        within(threshold, 1, limits.POINTS, "A threshold")


def start(event: Event, turn: Turn, terms: Terms) -> Facts[Event]:
    turn.require_gm("start an event")
    check_terms(terms)
    yield Started(terms)


def close(event: Event, turn: Turn) -> Facts[Event]:
    turn.require_gm("close a round")
    if event.opened_by is not None and event.opened_at is not None:
        unseen = timedelta() if event.opened_by == turn.player else SAME_MOMENT
        if turn.sent < event.opened_at + unseen:
            raise Refusal(
                f"Round {event.round - 1} was closed just now. "
                f"To close round {event.round} as well, wait ten seconds and try again."
            )
    if event.round < event.terms.rounds:
        yield RoundClosed(event.round, turn.player)
    else:
        yield Ended(outcome.final_rank(event))


def end(event: Event, turn: Turn) -> Facts[Event]:
    turn.require_gm("end an event")
    yield Ended(outcome.final_rank(event))
