"""Naming a game in a command's `game` option."""

from collections.abc import Callable, Coroutine, Iterable
from functools import partial
from typing import Any

from cogs.pipeline.commands import Options, Suggestion, suggest, suggests
from cogs.ui.presenter import PRESENTERS
from engine.core.game import Game
from engine.runtime import lookup
from engine.runtime.session import Session
from engine.text.catalog import Catalog, number_in


def _catalog(session: Session, what: str) -> Catalog[Game[Any]]:
    def title(game: Game[Any]) -> str:
        return PRESENTERS[game.rules.kind].title(session.server, game.state)

    return Catalog(what, title, lambda game: game.number)


async def find_game(session: Session, typed: str | None, *kinds: str) -> Game[Any]:
    """The game named, or else the one last played in the channel. With `kinds`, one of those."""
    if typed is None:
        return await lookup.last_played(session, *kinds)
    if (number := number_in(typed)) is not None:
        return await lookup.numbered(session, number, *kinds)
    recent = await lookup.recent_games(session, *kinds)
    return _catalog(session, lookup.called(kinds)).find(typed, recent, "Give its number.")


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
        recent = await lookup.recent_games(session, *kinds)
        among = [game for game in recent if not (running and game.state.over)]
        among += await lookup.games_elsewhere(session, *kinds)
        return suggest(_catalog(session, "game"), typed, among, partial(_detail, session))

    return suggestions


def _detail(session: Session, game: Game[Any]) -> str:
    if game.state.homeless:
        return f"{game.rules.kind}, its channel is deleted"
    if not session.is_here(session.server.games[game.number]):
        return f"{game.rules.kind}, in another channel"
    return game.rules.kind + (", over" if game.state.over else "")
