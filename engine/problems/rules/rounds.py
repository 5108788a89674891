"""Starting an event, changing its terms, closing its rounds and ending it."""

from datetime import timedelta
from itertools import pairwise

from msgspec.structs import replace

from engine import limits
from engine.core.game import Facts, Turn
from engine.problems.facts import (
    Cancelled,
    DeadlineSet,
    Ended,
    EndLifted,
    GmChanged,
    GmRole,
    RoundClosed,
    Started,
    TermsChanged,
)
from engine.problems.rules import clock, outcome
from engine.problems.state import Event, Terms
from engine.refusal import Refusal, within
from engine.text.words import Words

SAME_MOMENT = timedelta(seconds=10)
"""A GM who closes this soon after someone else did has not seen their summary."""


def check_terms(terms: Terms, least_rounds: int = 1) -> None:
    within(terms.rounds, least_rounds, limits.ROUNDS, "The number of rounds")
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
    yield Started(terms, turn.player)
    yield clock.full_round(event, turn.now)


def edit(event: Event, turn: Turn, terms: Terms, reason: Words | None) -> Facts[Event]:
    """A new round length holds for this round too, unless that would close it at once."""
    turn.require_gm("edit an event")
    old = event.terms
    if terms == old:
        raise Refusal("Nothing to change: fill in at least one option, such as rounds.")
    check_terms(terms, least_rounds=event.round)
    changed = tuple(n for n in Terms.__struct_fields__ if getattr(terms, n) != getattr(old, n))
    # What others wrote is not repeated in this GM's entry.
    unwritten = {
        name: getattr(Terms(), name) for name in ("title", "premise") if name not in changed
    }
    yield TermsChanged(replace(terms, **unwritten), changed, reason)
    now = event.paused_at or turn.now
    if "round_length" in changed:
        deadline = event.opened_at + terms.round_length if terms.round_length else None
        late = deadline is not None and deadline <= now
        yield clock.full_round(event, now) if late else clock.deadline_at(event, now, deadline)
    elif "ends" in changed:
        yield clock.deadline_at(event, now, event.deadline)


def close(event: Event, turn: Turn) -> Facts[Event]:
    turn.require_gm("close a round")
    event.require_unpaused()
    if event.opened_by is not None:
        unseen = timedelta() if event.opened_by == turn.player else SAME_MOMENT
        if turn.sent < event.opened_at + unseen:
            raise Refusal(
                f"Round {event.round - 1} was closed just now. "
                f"To close round {event.round} as well, wait ten seconds and try again."
            )
    yield from _close(event, turn)


def wake(event: Event, turn: Turn) -> Facts[Event]:
    """However long the bot was away, only one round closes."""
    if event.closes_at and turn.now >= event.closes_at:
        yield from _close(event, turn)
    else:
        yield from clock.remind(event)


def _close(event: Event, turn: Turn) -> Facts[Event]:
    if event.round >= event.terms.rounds or (event.terms.ends and turn.now >= event.terms.ends):
        yield Ended(outcome.final_rank(event))
    else:
        yield RoundClosed(event.round, turn.player)
        yield clock.full_round(event, turn.now)


def after_undo(event: Event, turn: Turn) -> Facts[Event]:
    """A round that is reopened, or whose time has run out meanwhile, gets a fresh deadline."""
    if event.over or event.paused_at:
        return
    overdue = event.closes_at and event.closes_at <= turn.now
    if event.terms.ends and event.terms.ends <= turn.now:
        yield EndLifted()
    reopened = turn.undoes and (turn.undoes.first(RoundClosed) or turn.undoes.first(Ended))
    if overdue or reopened:
        yield clock.full_round(event, turn.now)
    elif event.remind_at and event.remind_at <= turn.now:  # it has been sent once
        yield DeadlineSet(event.deadline, None)


def end(event: Event, turn: Turn) -> Facts[Event]:
    turn.require_gm("end an event")
    yield Ended(outcome.final_rank(event))


def cancel(event: Event, turn: Turn, reason: Words | None) -> Facts[Event]:
    turn.require_gm("cancel an event")
    yield Cancelled(reason)


def change_gm(
    event: Event, turn: Turn, player: int, role: GmRole, reason: Words | None
) -> Facts[Event]:
    turn.require_gm("choose an event's GMs")
    if role == "none" and player == event.lead:
        raise Refusal("They run this event. Hand it over first, with the role lead.")
    if role == "none" and player not in event.gms:
        raise Refusal("They are not a co-GM of this event. The server's own GMs are set in /setup.")
    if (role == "co-GM" and player in event.gms) or (role == "lead" and player == event.lead):
        raise Refusal(f"They are this event's {role} already.")
    yield GmChanged(player, role, reason)
