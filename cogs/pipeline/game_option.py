"""Naming a game in a command's `game` option."""

from collections.abc import Callable, Coroutine, Iterable
from functools import partial
from typing import Any

from cogs.pipeline.commands import Options, Suggestion, suggest, suggests
from cogs.ui.presenter import PRESENTERS
from cogs.ui.render import CHOICES
from engine.core.game import Game
from engine.runtime import lookup
from engine.runtime.session import Session
from engine.slices import sliced
from engine.text.catalog import Catalog, number_in
from engine.text.shortlist import plausible


async def catalog_of(session: Session, what: str, among: list[int]) -> Catalog[int]:
    """A game is read for its title once, and not again at each keystroke."""
    server = session.server
    if untitled := [server.games[number] for number in among if number not in server.titles]:
        async for game in sliced(await session.load_many(untitled)):
            server.titles[game.number] = PRESENTERS[game.rules.kind].title(server, game.state)
    return Catalog(what, server.titles.__getitem__, lambda number: number)


async def find_game(session: Session, typed: str | None, *kinds: str) -> Game[Any]:
    """The game named, or else the one last played in the channel. With `kinds`, one of those."""
    if typed is None:
        return await lookup.last_played(session, *kinds)
    if (number := number_in(typed)) is not None:
        return await lookup.numbered(session, number, *kinds)
    recent = lookup.recent(session, *kinds)
    catalog = await catalog_of(session, lookup.called(kinds), recent)
    return await lookup.load_game(session, catalog.find(typed, recent, "Give its number."))


async def own_game(
    session: Session, typed: str | None, *kinds: str, running: bool = False
) -> Game[Any]:
    """The same, but of the channel's games the caller's own comes first."""
    if typed is None:
        return await lookup.likeliest(session, *kinds, running=running)
    return await find_game(session, typed, *kinds)


def games(
    *kinds: str, running: bool = False
) -> Callable[[Any, str], Coroutine[Any, Any, list[Any]]]:
    """An autocomplete callback for the channel's games, and for a GM then the server's."""

    @suggests
    async def suggestions(session: Session, typed: str, _: Options) -> Iterable[Suggestion]:
        among = lookup.recent(session, *kinds, running=running)
        if typed or len(among) < CHOICES:
            among += lookup.elsewhere(session, *kinds, besides=set(among))
        among = among if typed else among[:CHOICES]
        catalog = await catalog_of(session, "game", among)
        among = await plausible(catalog, typed, among)
        return suggest(catalog, typed, among, partial(_detail, session))

    return suggestions


def _detail(session: Session, number: int) -> str:
    header = session.server.games[number]
    if header.homeless:
        return f"{header.kind}, its channel is deleted"
    if not session.is_here(header):
        return f"{header.kind}, in another channel"
    return header.kind + (", over" if header.over else "")
