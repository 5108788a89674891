"""Deadlines, reminders, extensions and pauses."""

from datetime import datetime, timedelta

from engine.core.game import Facts, Turn
from engine.problems.facts import DeadlineSet, Extended, Paused, Reminded, Resumed
from engine.problems.rules import attempts, problems
from engine.problems.state import Event, Hero
from engine.refusal import Refusal
from engine.text.words import Words

LONGEST_NOTICE = timedelta(days=1)

ON_TIME = timedelta(hours=1)
"""What comes no later than this, or than a tenth of a round, moves no other date."""


def is_on_time(event: Event, due: datetime, now: datetime) -> bool:
    return now - due <= min(ON_TIME, (event.terms.round_length or timedelta()) / 10)


def deadline_at(event: Event, now: datetime, deadline: datetime | None) -> DeadlineSet:
    """The reminder comes a quarter of the time before the round closes, and a day at the most."""
    closes = event.schedule_with(deadline).closes_at
    return DeadlineSet(deadline, closes and closes - min((closes - now) / 4, LONGEST_NOTICE))


def full_round(event: Event, now: datetime) -> DeadlineSet:
    length = event.terms.round_length
    return deadline_at(event, now, now + length if length else None)


def can_act(event: Event, hero: Hero) -> bool:
    """Whether a character has an action, and a problem to spend it on or the right to make one."""
    something_to_try = event.open or not problems.why_no_problem(event, hero)
    return bool(something_to_try) and not attempts.why_no_action(event, hero)


def remind(event: Event) -> Facts[Event]:
    if idle := tuple(hero.character for hero in event.present() if can_act(event, hero)):
        yield Reminded(idle)
    else:
        yield DeadlineSet(event.deadline, None)


def extend(
    event: Event, turn: Turn, to: timedelta | datetime, reason: Words | None
) -> Facts[Event]:
    turn.require_gm("extend a round")
    event.require_begun()
    event.require_unpaused()
    closes, ends = event.closes_at, event.terms.ends
    if closes is None or not (event.deadline or event.in_last_round):
        raise Refusal("Rounds are closed by hand here, so there is no deadline to extend.")
    later = closes + to if isinstance(to, timedelta) else to
    if later <= closes:
        raise Refusal("That is no later than the deadline. To close sooner, use /round close.")
    past_the_end = ends is not None and later > ends
    if past_the_end and not event.in_last_round:
        raise Refusal(
            "That is past the event's end date, with rounds still to come. "
            "Move the end first, with /event edit ends."
        )
    yield Extended(reason, later if past_the_end else None)
    yield deadline_at(event, turn.now, event.deadline and max(event.deadline, later))


def pause(event: Event, turn: Turn, reason: Words | None) -> Facts[Event]:
    turn.require_gm("pause an event")
    event.require_begun()
    if event.paused_at:
        raise Refusal("The event is paused already. Go on with /event resume.")
    yield Paused(reason)


def resume(event: Event, turn: Turn, reason: Words | None) -> Facts[Event]:
    """The dates move by the length of the pause, except an end date that was set during it."""
    turn.require_gm("resume an event")
    if event.paused_at is None:
        raise Refusal("The event is not paused.")
    lost, deadline = turn.now - event.paused_at, event.deadline
    ends = event.terms.ends
    yield Resumed(ends + lost if ends and not event.terms.ends_fixed else ends, reason)
    yield deadline_at(event, turn.now, deadline and deadline + lost)
