"""Reading an event's terms from the options of /event start, /event edit and /round extend."""

import re
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from msgspec.structs import replace

from engine import limits
from engine.core.caller import Access, Mention
from engine.problems.schedule import rounds_within
from engine.problems.state import Event, Terms
from engine.problems.usual import under, usual
from engine.refusal import Refusal
from engine.runtime.preferences import read_bookkeeping
from engine.runtime.session import Session
from engine.text import times, words
from engine.text.catalog import number_in
from engine.text.words import count, fold, quote

_ITS_OWN = ("title", "premise", "starts", "ends", "until_end", "ends_fixed")


@dataclass(frozen=True)
class Typed:
    """Whatever is None stays as it is."""

    title: str | None = None
    premise: str | None = None
    rounds: int | None = None
    round_length: str | None = None
    ends: str | None = None
    heroism: bool | None = None
    scenario: bool | None = None
    thresholds: str | None = None
    solve_bonus: int | None = None
    characters_per_player: int | None = None
    problems_per_character: int | None = None
    bookkeeping: int | None = None
    """A channel. The event's own means none."""
    starts: str | None = None
    ping: int | None = None
    """A role. That of everyone means none."""


def _edited(session: Session, terms: Terms, typed: Typed) -> Terms:
    zone = session.server.setup.timezone
    starts = terms.starts if typed.starts is None else read_start(typed.starts, session.now, zone)
    readers: dict[str, Any] = {
        "title": lambda text: words.line(text, "The title"),
        "premise": lambda text: None if fold(text) == "none" else words.prose(text, "The premise"),
        "round_length": lambda text: (
            None if fold(text) in ("manual", "none") else times.read_span(text)
        ),
        "ends": lambda text: read_end(text, session.now, zone, starts),
        "starts": lambda _: starts,
        "ping": lambda role: None if role == session.server.id else role,
        "bookkeeping": lambda channel: read_bookkeeping(session, channel),
        "thresholds": read_thresholds,
        "characters_per_player": lambda most: most or None,
    }
    if typed.scenario is False:
        terms = replace(terms, thresholds=None)
    given = {name: value for name, value in vars(typed).items() if value is not None}
    return replace(terms, **{n: readers[n](v) if n in readers else v for n, v in given.items()})


def read_start(typed: str, now: datetime, zone: str) -> datetime:
    if fold(typed) in ("now", "none", "today"):
        return now
    return times.read_moment(typed, now, zone, as_start=True)


def read_end(typed: str, now: datetime, zone: str, starts: datetime | None) -> datetime | None:
    """A length of time counts from the start, if that is still to come."""
    if fold(typed) in ("none", "never"):
        return None
    is_a_length = times.span_of(typed) is not None
    return times.read_moment(typed, starts if starts and is_a_length else now, zone)


def new(session: Session, typed: Typed, like: Event | None = None) -> Terms:
    """With an end date and no number of rounds, there are as many as reach it."""
    if typed.ping == session.server.id:
        raise Refusal("I never mention @everyone. Choose a role for those who want to hear of it.")
    terms = apart_from(_edited(session, proposed(session, like), typed), session.caller.channel)
    if terms.starts and terms.starts <= session.now:
        terms = replace(terms, starts=None)
    if typed.rounds is not None:
        return terms
    return _reaching_the_end(terms, 1, terms.starts or session.now)


def proposed(session: Session, like: Event | None = None) -> Terms:
    """Of an earlier event it takes all but the words, the dates, and what is not the caller's."""
    caller, server = session.caller, session.server
    terms = replace(usual(server.rules), bookkeeping=server.setup.bookkeeping)
    if like:
        terms = replace(under(server.rules, like), **{n: getattr(terms, n) for n in _ITS_OWN})
        if terms.bookkeeping and caller.access(terms.bookkeeping) is not Access.WRITE:
            terms = replace(terms, bookkeeping=None)
        if terms.ping and caller.mention(terms.ping, caller.here) is Mention.FORBIDDEN:
            terms = replace(terms, ping=None)
    # Another channel would tell everyone what goes on in a private thread.
    return replace(terms, bookkeeping=None) if caller.private_thread else terms


def require_mention(session: Session, role: int | None, story: int) -> None:
    """The bot must not be a way around a role's settings."""
    if role and session.caller.mention(role, story) is Mention.FORBIDDEN:
        raise Refusal(
            "You may not mention that role, so I cannot do it for you. Choose another, or have "
            "“Allow anyone to @mention this role” switched on in its settings."
        )


def until(terms: Terms, ends: datetime, now: datetime) -> Terms:
    """Of an event that has yet to begin."""
    if ends <= now:
        raise Refusal("The end date has passed meanwhile. Choose a later one.")
    return _reaching_the_end(replace(terms, ends=ends), 1, terms.starts or now)


def apart_from(terms: Terms, story: int | None) -> Terms:
    """Books that are kept in the story's own channel need no other."""
    return replace(terms, bookkeeping=None) if terms.bookkeeping == story else terms


def changed(session: Session, event: Event, typed: Typed) -> Terms:
    """An event runs until a new end date, and if it was to reach the old one, it still does."""
    old, terms = event.terms, _edited(session, event.terms, typed)
    if typed.ends is not None:
        terms = replace(terms, ends_fixed=bool(event.paused_at and terms.ends))
    if typed.rounds is not None:
        return replace(terms, until_end=False)
    if old.starts and terms.starts:
        goes_by_date = terms.ends and terms.round_length and (old.until_end or typed.ends)
        return (
            _reaching_the_end(terms, 1, terms.starts)
            if goes_by_date
            else replace(terms, until_end=False)
        )
    same_plan = old.until_end and (terms.ends, terms.round_length) == (old.ends, old.round_length)
    if same_plan or (typed.ends is None and typed.round_length is None):
        return terms

    reached_the_end = event.schedule.ends_at == old.ends
    if terms.ends and terms.round_length and (typed.ends or reached_the_end):
        paused_for = session.now - (event.paused_at or session.now)
        opened = event.opened_at + paused_for * terms.ends_fixed
        return _reaching_the_end(terms, event.round, opened)
    return replace(terms, rounds=event.last_round, until_end=False) if old.until_end else terms


def _reaching_the_end(terms: Terms, round_: int, opened: datetime) -> Terms:
    if not (terms.ends and terms.round_length):
        return terms
    rounds = round_ + rounds_within(terms.ends - opened - terms.round_length, terms.round_length)
    if rounds > limits.ROUNDS:
        raise Refusal(
            f"It would take {count(rounds, 'round')} of {times.spelled(terms.round_length)} to "
            f"reach that end date, and an event has {limits.ROUNDS} at most. "
            "Choose a longer round length, or an earlier date."
        )
    return replace(terms, rounds=rounds, until_end=True)


def read_extension(session: Session, event: Event, typed: str) -> timedelta | datetime:
    """By how much the round gets longer, or when it is to close."""
    length, zone = re.sub(r"(?i)^another | more\b", "", typed), session.server.setup.timezone
    if times.span_of(length) is not None or number_in(typed) is not None:
        return times.read_span(length)
    later = times.read_moment(typed, session.now, zone)
    if event.closes_at and later <= event.closes_at and not event.paused_at:
        raise Refusal(
            f"{times.written(later, zone)} is no later than the deadline, "
            f"{times.written(event.closes_at, zone)}. "
            "To close sooner, use Close round in /play, or /round close."
        )
    return later


def read_thresholds(typed: str) -> tuple[int, ...] | None:
    if fold(typed) in ("auto", "automatic", "none"):
        return None
    numbers = [n for n in re.split(r"(?:\b[edcbas](?![a-z])[:=]?|[\s,;/·])+", fold(typed)) if n]
    for number in numbers:
        if not re.fullmatch("[0-9]{1,9}", number):
            raise Refusal(
                f"{quote(number)} is not a whole number. "
                "Write the thresholds for E to S like this: 50 100 150 200 250 300"
            )
    return tuple(map(int, numbers))
