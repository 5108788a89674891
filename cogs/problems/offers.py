"""What events put on /play: their buttons, and what waits outside the caller's own games."""

from collections.abc import AsyncIterator, Iterator
from datetime import timedelta
from itertools import islice
from typing import Any

from discord.utils import format_dt

from cogs.pipeline.offers import Offer, Shelf
from cogs.problems import (
    aftermath,
    calendar,
    correction_forms,
    epilogue,
    moves,
    round_cards,
    signup,
    steering,
    supply,
    views,
)
from cogs.problems.renown import standings
from cogs.problems.starting import start_button
from cogs.ui.card import Button
from cogs.ui.characters import add_skills
from cogs.ui.markup import bold
from cogs.ui.presenter import Duty
from engine.characters import service as characters
from engine.core.caller import Access
from engine.core.game import Game
from engine.problems import monthly, plans, service
from engine.problems.rules import EVENT, attempts, heroes, problems
from engine.problems.state import Event
from engine.runtime.session import Session

_INVITING = 3
"""Running events that are read, to tell someone who is not in them."""
_FRESH = timedelta(days=7)
"""For so long after the end, the epilogue is on a GM's home."""


async def offers(session: Session) -> AsyncIterator[Offer]:
    ended = await aftermath.lately_ended(session, to_judge=True)
    game = await service.in_sight(session)
    for offer in (*_afterwards(session, ended), *(_in(session, game) if game else ())):
        yield offer
    async for offer in signup.offers(session, game):
        yield offer
    for offer in _in_the_server(session, game):
        yield offer


def _afterwards(session: Session, ended: list[Game[Event]]) -> Iterator[Offer]:
    if owing := next((g for g in ended if aftermath.owed(g.state, session.person(g.state))), None):
        yield Offer(aftermath.consequence_button(owing.number), Shelf.DUE)
    for game in [game for game in ended if not game.state.cancelled][:1]:
        event = game.state
        if session.person(event).gm:
            is_due = not (event.epilogue or event.scored_rank) and session.now - event.now < _FRESH
            way = epilogue.way_in(game.number, "Epilogue")
            about = f"Closing words for {bold(event.terms.title)}, or a ruling on its rank"
            yield Offer(way, Shelf.USUAL if is_due else Shelf.GM, about)


def _in(session: Session, game: Game[Event]) -> Iterator[Offer]:
    header, event = session.server.games[game.number], game.state
    has_voice = header.channel in session.channels or (
        session.caller.access(header.channel) is Access.WRITE
    )
    if session.person(event).gm and not event.is_coming:
        yield from _for_a_gm(game)
    if has_voice and not (event.paused_at or event.is_coming):
        yield from _for_a_player(session, game)
    status = Button("Event status", views.event_status.id(game.number))
    yield Offer(status, Shelf.MORE, "Its premise, score and open problems")
    yield from _corrections(session, game)


def _for_a_player(session: Session, game: Game[Event]) -> Iterator[Offer]:
    event, own, person = game.state, characters.made(session), session.person(game.state)
    is_in = any(event.is_present(character.number) for character in own)
    actors = service.ready(session, event, attempts.why_no_action)
    cast = (heroes.hero_of(event, person, character.number) for character in actors)
    if any(plans.within_reach(event, hero, person.player) for hero in cast):
        yield Offer(moves.attempt_button(game.number), Shelf.DUE)
    if service.ready(session, event, problems.why_no_problem):
        yield Offer(moves.problem_button(game.number), Shelf.LIKELY)
    if join := signup.offer_to_join(session, game):
        yield join
    elif not is_in and (blank := next((c for c in own if not c.sheet.skills), None)):
        yield Offer(add_skills(blank.number), Shelf.LIKELY)


def _for_a_gm(game: Game[Event]) -> Iterator[Offer]:
    event, number = game.state, game.number
    add = Button("Add a problem", supply.write.id(number))
    if event.paused_at:
        yield Offer(steering.resume_button(number), Shelf.DUE)
    else:
        shelf = Shelf.DUE if event.all_have_acted else Shelf.USUAL
        yield Offer(steering.close_button(game), shelf, context=_progress(event))
        if event.closes_at and (event.deadline or event.in_last_round):
            extend = Button("Extend round", steering.extend.id(number, event.round))
            yield Offer(extend, Shelf.USUAL)
        pause = Button("Pause the event", steering.pause.id(number))
        yield Offer(pause, Shelf.GM, "Stop the clock and all moves")
    for remedy in supply.remedies(game):
        yield Offer(remedy, Shelf.DUE)
    yield Offer(add, Shelf.USUAL if event.open else Shelf.LIKELY)
    change = Button("Change the event", steering.change.id(number))
    yield Offer(change, Shelf.GM, "Its title, its rounds or its end")
    yield Offer(Button("End the event", steering.end.id(number)), Shelf.GM, "Now, with a report")


def _progress(event: Event) -> str:
    cast = event.present()
    acted = f"{sum(hero.acted == event.round for hero in cast)} of {len(cast)} have acted"
    closes = f" It closes {format_dt(event.closes_at, 'R')}." if event.closes_at else ""
    round_ = f"round {event.round} of {event.last_round}"
    return f"{bold(event.terms.title)}, {round_}: {acted if cast else 'nobody is in it'}.{closes}"


def _corrections(session: Session, game: Game[Event]) -> Iterator[Offer]:
    """A player's own few are among their other buttons."""
    event, number, person = game.state, game.number, session.person(game.state)
    shelf = Shelf.CORRECTIONS if person.gm else Shelf.MORE
    if person.gm and event.attempts:
        void = Button("Void an attempt", correction_forms.void.id(number))
        yield Offer(void, shelf, "With all that it earned. You see the effect first")
    if correction_forms.changeable(event, person):
        change = Button("Change a problem", correction_forms.choose_problem.id(number))
        yield Offer(change, shelf, "Or remove it")
    if person.gm and correction_forms.outdated(event, person):
        refresh = Button("Refresh a sheet", correction_forms.refresh.id(number))
        yield Offer(refresh, shelf, "Let skills count that changed after joining")
    if correction_forms.removable(event, person):
        label = "Take someone out" if person.gm else "Leave the event"
        leave = Button(label, correction_forms.leave.id(number))
        yield Offer(leave, shelf, "So that nobody waits for them" if person.gm else "")


def _in_the_server(session: Session, game: Game[Event] | None) -> Iterator[Offer]:
    rules = session.server.rules
    if session.server.characters:
        yield Offer(Button(rules.currency, standings.top.id()), Shelf.MORE, "The standings")
    if next(monthly.known_events(session), None):
        yield Offer(Button("All events", calendar.events.id(0)), Shelf.MORE, "With their ranks")
    if session.player.muted:
        yield Offer(Button("Unmute reminders", round_cards.unmute.id()), Shelf.MORE)
    if session.is_gm:
        yield Offer(start_button(), Shelf.GM if game else Shelf.DUE, "The next, or one elsewhere")
    if session.is_gm and session.server.characters:
        adjust = Button(f"Adjust {rules.currency}", correction_forms.adjust.id())
        yield Offer(adjust, Shelf.CORRECTIONS, f"Give or take {rules.currency_short}")


async def duties(session: Session) -> AsyncIterator[tuple[Game[Any], Duty]]:
    server = session.server
    own = server.games.awaiting(session.as_awaited())
    others = [number for number in server.games.running_of(EVENT.kind) if number not in own]
    running = map(server.running.__getitem__, reversed(others))
    nearest = sorted(filter(session.may_see, running), key=session.is_here, reverse=True)
    for game in await session.load_all(EVENT, islice(nearest, _INVITING)):
        event, person = game.state, session.person(game.state)
        if event.is_coming:
            yield (
                game,
                Duty(
                    "You can sign up until it begins.", None if event.postponed else event.began_at
                ),
            )
        elif not (event.involves(person) or person.player in event.gms or event.paused_at):
            yield (
                game,
                Duty(f"You have not joined, and can act in round {event.round}.", event.closes_at),
            )
    for game in await aftermath.lately_ended(session):
        person = session.person(game.state)
        for victim in aftermath.owed(game.state, person):
            yield game, Duty(f"{person.name(victim)} owes the consequence of a Crisis.", None)
