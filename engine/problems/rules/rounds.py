"""Starting an event, changing its terms, closing its rounds and ending it."""

from datetime import datetime, timedelta
from itertools import pairwise

from msgspec.structs import replace

from engine import limits
from engine.core.game import Facts, Turn
from engine.problems.facts import (
    Begun,
    BooksClosed,
    Cancelled,
    DeadlineSet,
    Ended,
    EndLifted,
    GmChanged,
    GmRole,
    RanDry,
    RoundClosed,
    Started,
    TermsChanged,
)
from engine.problems.rules import clock, outcome, signup
from engine.problems.state import EDITION, Event, Terms
from engine.refusal import Refusal, within
from engine.text.words import Words

SAME_MOMENT = timedelta(seconds=10)
"""A GM who closes this soon after someone else did has not seen their summary."""


def check_terms(terms: Terms, least_rounds: int = 1) -> None:
    within(terms.rounds, least_rounds, limits.ROUNDS, "The number of rounds")
    within(terms.solve_bonus, 0, limits.DIFFICULTY, "The solve bonus")
    within(terms.problems_per_character, 0, limits.ROUNDS, "Problems a character")
    if terms.characters_per_player is not None:
        within(terms.characters_per_player, 1, limits.CHARACTERS_PER_PLAYER, "Characters a player")
    if terms.starts and terms.ends and terms.ends <= terms.starts:
        raise Refusal("The event would end before it begins. Move its start or its end.")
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
    yield Started(terms, turn.player, EDITION, turn.house.for_an_event)
    yield clock.full_round(event, terms.starts or turn.now)


def edit(event: Event, turn: Turn, terms: Terms, reason: Words | None) -> Facts[Event]:
    turn.require_gm("edit an event")
    old, closed_at = event.terms, event.closes_at
    if terms == old:
        raise Refusal("Nothing to change: fill in at least one option, such as rounds.")
    if bool(terms.starts) != event.is_coming:
        raise Refusal("The event has begun, so its start cannot move. You can pause it.")
    check_terms(terms, least_rounds=1 if terms.until_end else event.round)
    changed = tuple(n for n in Terms.__struct_fields__ if getattr(terms, n) != getattr(old, n))
    # What others wrote is not repeated in this GM's entry.
    unwritten = {
        name: getattr(Terms(), name) for name in ("title", "premise") if name not in changed
    }
    yield TermsChanged(replace(terms, **unwritten), changed, reason)
    if terms.starts:
        yield clock.full_round(event, terms.starts)
        return
    now, deadline = event.paused_at or turn.now, event.deadline
    if "round_length" in changed:
        deadline = _deadline_by_new_length(event, now, old.round_length)
    elif deadline and closed_at:
        deadline = max(deadline, closed_at)  # it keeps a sliver that it has been promised
    if "ends" in changed or deadline != event.deadline or closed_at != event.closes_at:
        yield clock.deadline_at(event, now, deadline)


def _deadline_by_new_length(event: Event, now: datetime, old: timedelta | None) -> datetime | None:
    """It holds for this round too, unless that would close it at once or undo an extension."""
    if (length := event.terms.round_length) is None:
        return None
    deadline = event.opened_at + length
    if old and event.deadline and length > old:
        deadline = max(deadline, event.deadline)
    return deadline if deadline > now else now + length


def close(event: Event, turn: Turn) -> Facts[Event]:
    turn.require_gm("close a round")
    event.require_begun()
    event.require_unpaused()
    if event.opened_by is not None:
        unseen = timedelta() if event.opened_by == turn.player else SAME_MOMENT
        if turn.sent < event.opened_at + unseen:
            raise Refusal(
                f"Round {event.round - 1} was closed just now. "
                f"To close round {event.round} as well, wait ten seconds and try again."
            )
    yield from _close(event, turn, turn.now)


def wake(event: Event, turn: Turn) -> Facts[Event]:
    if event.is_coming:
        yield from signup.begin(event, turn)
    elif event.paused_at:  # only an end date that was set during the pause wakes it
        yield Ended(outcome.final_rank(event))
    elif event.closes_at and turn.now >= event.closes_at:
        yield from _close_by_the_clock(event, turn, event.closes_at)
    elif event.owes_dry_notice:
        yield RanDry()
    else:
        yield from clock.remind(event)


def _close_by_the_clock(event: Event, turn: Turn, due: datetime) -> Facts[Event]:
    """However long the bot was away, only one round closes, and the next gets its full time."""
    if clock.is_on_time(event, due, turn.now):
        yield from _close(event, turn, due)
    elif not _is_the_end(event, turn) and event.schedule_with(turn.now).last_round == event.round:
        yield clock.deadline_at(event, turn.now, event.terms.ends)  # only a sliver is left
    else:
        yield from _close(event, turn, turn.now)


def _close(event: Event, turn: Turn, as_of: datetime) -> Facts[Event]:
    if _is_the_end(event, turn):
        yield Ended(outcome.final_rank(event))
    else:
        yield RoundClosed(event.round, turn.player)
        yield clock.full_round(event, as_of)


def _is_the_end(event: Event, turn: Turn) -> bool:
    return event.in_last_round or _end_date_has_come(event, turn)


def _end_date_has_come(event: Event, turn: Turn) -> bool:
    return event.terms.ends is not None and event.terms.ends <= turn.now


def after_undo(event: Event, turn: Turn) -> Facts[Event]:
    """A round that is reopened, or whose time has run out meanwhile, has a full round at least."""
    if event.over:
        return
    if starts := event.terms.starts:
        if starts <= turn.now and turn.undoes and turn.undoes.first(Begun):
            raise Refusal("Its start has come, so it would begin again. You can pause it.")
        return
    overdue = event.closes_at and event.closes_at <= turn.now
    stands_still = event.paused_at and not event.terms.ends_fixed
    if _end_date_has_come(event, turn) and not stands_still:
        yield EndLifted(event.last_round if event.terms.until_end else None)
    if event.paused_at:
        return
    reopened = turn.undoes and (turn.undoes.first(RoundClosed) or turn.undoes.first(Ended))
    length = event.terms.round_length
    has_longer = length and event.deadline and event.deadline >= turn.now + length
    if overdue or (reopened and not has_longer):
        yield clock.full_round(event, turn.now)
    elif event.remind_at and event.remind_at <= turn.now:  # it has been sent once
        yield DeadlineSet(event.deadline, None)


def end(event: Event, turn: Turn) -> Facts[Event]:
    turn.require_gm("end an event")
    event.require_begun()
    yield Ended(outcome.final_rank(event))


def abandon(event: Event, turn: Turn) -> Facts[Event]:
    """Its Renown stays. Whether it deserves a rank is for a GM to say."""
    yield Cancelled(None) if event.is_coming else Ended(None)


def close_books(event: Event, turn: Turn) -> Facts[Event]:
    yield BooksClosed()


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
