"""One event after another: those that are past, and the next one beside the current one."""

from collections.abc import Iterator
from datetime import datetime
from itertools import chain

from engine.characters import service as characters
from engine.core.game import Game
from engine.core.headers import ALL
from engine.core.server import Header
from engine.problems.rules import EVENT, signup
from engine.problems.service import BEGIN, candidates, current, events_in
from engine.problems.state import Event
from engine.refusal import Refusal
from engine.runtime import claims
from engine.runtime.session import Session
from engine.text import words
from engine.text.words import quote


def known_events(session: Session, before: int = 0) -> Iterator[Header]:
    """Those of any channel that the caller may know of, the newest first."""
    games = session.server.games
    numbers = chain(*games.shelves_elsewhere((), [EVENT.kind], ALL, len(games)))
    headers = (games[n] for n in sorted(numbers, reverse=True) if not before or n < before)
    return (h for h in headers if session.may_see(h) or (h.homeless and session.is_gm))


async def current_and_next(session: Session, advice: str = BEGIN) -> list[Game[Event]]:
    """The `current` event, and then any that is announced to follow it in its channel."""
    game = await current(session, advice)
    others = events_in(session, session.server.games[game.number].channel)
    return [game, *await session.load_all(EVENT, (h for h in others if h.number != game.number))]


async def only(session: Session, advice: str = BEGIN) -> Game[Event]:
    """For a command that would do as well for the next event as for the current one."""
    game, *others = both = await current_and_next(session, advice)
    if others:
        each = (f"game: {g.number} for {quote(g.state.terms.title)}" for g in both)
        raise Refusal(
            f"One event runs here, and the next is announced. Add {words.listed(each, 'or')}."
        )
    return game


async def to_join(session: Session, character: str | None) -> Game[Event]:
    """Someone who is in the current event means the next."""
    game, *others = await current_and_next(session)
    own = [characters.find(session, character)] if character else candidates(session, game.state)
    is_in = own and all(game.state.is_present(each.number) for each in own)
    return others[0] if is_in and others else game


async def in_the_way(
    session: Session, channel: int | None, starts: datetime | None
) -> Event | None:
    """The event that will still be running in a channel when the next is due."""
    begun = [header for header in events_in(session, channel) if not header.in_lobby]
    for game in await session.load_all(EVENT, begun if starts else ()):
        ends = game.state.schedule.ends_at
        if starts and (ends is None or ends > starts):
            return game.state
    return None


def begin_early(session: Session, game: Game[Event]) -> None:
    session.person(game.state).require_gm("begin an event")
    if other := claims.rival(session, game):
        raise Refusal("Another event is still running in its channel. End that first.", game=other)
    session.play(game, signup.begin_early)
