"""An event from its form to its start."""

import re
from datetime import datetime

from msgspec import Struct
from msgspec.structs import replace

from engine.core.game import enact
from engine.core.house_rules import ORIGINAL
from engine.problems import service, terms
from engine.problems.rules import rounds
from engine.problems.state import Event, Terms
from engine.runtime.session import Session
from engine.text import times
from engine.text.words import Words, count, fold

_ROUNDS = re.compile(r"([0-9]{1,9})(?: ?rounds?)?")


class EventPlan(Struct, frozen=True, kw_only=True, tag=True, tag_field="draft"):
    """As it was typed, so that a form which cannot be read comes back whole."""

    title: Words = Words()
    premise: Words = Words()
    round_length: Words = Words("4 days")
    duration: Words = Words("8 rounds")
    typed_at: datetime
    """What “Friday” is counted from."""
    channel: int
    bookkeeping: int | None
    heroism: bool = True
    scenario: bool = True
    problems_per_character: int = ORIGINAL.problems_per_character
    characters_per_player: int = 0
    last_round: int | None = None
    """As it was shown: the nearer an end date comes, the fewer rounds reach it."""
    starts: Words = Words()
    ping: int | None = None
    solve_bonus: int | None = None
    """None leaves it to the house rules."""
    thresholds: tuple[int, ...] | None = None


def blank(session: Session) -> EventPlan:
    """For the server's story channel if that is free, unless it is begun in a thread."""
    caller, setup, usual = session.caller, session.server.setup, terms.proposed(session)
    is_free = setup.story and not service.events_in(session, setup.story)
    suits = is_free and not caller.parent and caller.sees(setup.story or 0)
    return EventPlan(
        typed_at=session.now,
        channel=(setup.story if suits else None) or caller.here,
        bookkeeping=usual.bookkeeping,
        problems_per_character=usual.problems_per_character,
    )


def like(session: Session, plan: EventPlan, earlier: Event) -> EventPlan:
    """A clock that has been typed already stays."""
    theirs, usual = terms.proposed(session, earlier), blank(session)
    if plan.round_length == usual.round_length:
        length = times.spelled(theirs.round_length) if theirs.round_length else "manual"
        plan = replace(plan, round_length=Words(length))
    if plan.duration == usual.duration:
        plan = replace(plan, duration=Words(count(theirs.rounds, "round")))
    return replace(
        plan,
        bookkeeping=theirs.bookkeeping,
        heroism=theirs.heroism,
        scenario=theirs.scenario,
        problems_per_character=theirs.problems_per_character,
        characters_per_player=theirs.characters_per_player or 0,
        ping=theirs.ping,
        solve_bonus=theirs.solve_bonus,
        thresholds=theirs.thresholds,
    )


def read_duration(typed: str) -> terms.Typed:
    """A number of rounds, a length of time, or a date."""
    if rounds_ := _ROUNDS.fullmatch(fold(typed)):
        return terms.Typed(rounds=int(rounds_[1]))
    is_length = times.span_of(typed) is not None and not fold(typed).startswith("in ")
    return terms.Typed(ends=f"in {typed}" if is_length else typed or None)


def terms_of(session: Session, plan: EventPlan) -> Terms:
    duration, zone = read_duration(plan.duration), session.server.setup.timezone
    typed = terms.Typed(
        plan.title,
        plan.premise or None,
        duration.rounds,
        plan.round_length or None,
        heroism=plan.heroism,
        scenario=plan.scenario,
        solve_bonus=plan.solve_bonus,
        ping=plan.ping,
        characters_per_player=plan.characters_per_player,
        problems_per_character=plan.problems_per_character,
    )
    starts = terms.read_start(plan.starts or "now", plan.typed_at, zone)
    found = replace(
        terms.new(session, typed),
        bookkeeping=plan.bookkeeping,
        thresholds=plan.thresholds if plan.scenario else None,
        starts=starts if starts > session.now else None,
    )
    if ends := duration.ends and terms.read_end(duration.ends, plan.typed_at, zone, found.starts):
        found = terms.until(found, ends, session.now)
    return terms.apart_from(found, plan.channel)


def rehearsed(session: Session, plan: EventPlan) -> Event:
    """The event as it would be if it were started now."""
    event, wanted = Event(), terms_of(session, plan)
    terms.require_mention(session, wanted.ping, plan.channel)
    turn = session.turn(event)
    for _ in enact(event, rounds.start(event, turn, wanted), 1, turn.now, turn.player):
        pass
    return event


async def start(session: Session, plan: EventPlan) -> None:
    await service.start(session, terms_of(session, plan), plan.channel)
