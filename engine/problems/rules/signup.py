"""An event that has been announced: it takes sign-ups, and begins by itself."""

from datetime import timedelta

from engine.core.game import Facts, Turn
from engine.problems.facts import Begun, Delayed, EndLifted, Joined, Postponed
from engine.problems.rules import clock
from engine.problems.state import Event
from engine.problems.usual import under
from engine.refusal import Refusal

LOOK_AGAIN = timedelta(hours=1)


def begin(event: Event, turn: Turn) -> Facts[Event]:
    """With the rules and the sheets as they are now, since Renown is spent between events."""
    due, terms = event.terms.starts or turn.now, under(turn.house, event)
    signed_up = [turn.characters[hero.character] for hero in event.present()]
    yield Begun(turn.house.for_an_event, terms.solve_bonus, terms.problems_per_character)
    if terms.ends and terms.ends <= turn.now:
        yield EndLifted()
    for character in signed_up:
        if character.in_play and character.sheet.skills:
            yield Joined(character.number, character.sheet.skills)
    is_punctual = due <= turn.now and clock.is_on_time(event, due, turn.now)
    yield clock.full_round(event, due if is_punctual else turn.now)


def begin_early(event: Event, turn: Turn) -> Facts[Event]:
    turn.require_gm("begin an event")
    if not event.is_coming:
        raise Refusal("The event has begun already.")
    yield from begin(event, turn)


def postpone(event: Event, turn: Turn) -> Facts[Event]:
    if not event.postponed:
        yield Delayed()
    yield Postponed(later := turn.now + LOOK_AGAIN)
    yield clock.full_round(event, later)
