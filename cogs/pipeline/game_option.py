"""Naming a game in a command's `game` option."""

from collections.abc import Callable, Coroutine, Iterable
from itertools import islice
from typing import Any

from cogs.pipeline.commands import Options, Suggestion, suggest, suggests
from cogs.ui import render
from cogs.ui.presenter import PRESENTERS, load_game
from engine.core.game import Game
from engine.core.server import Header
from engine.refusal import Refusal
from engine.runtime.session import Session
from engine.text.catalog import Catalog, number_in
from engine.text.words import listed

_SEARCHED = 2 * render.CHOICES
"""A title needs its game loaded, so older games are found by number only."""


def _catalog(session: Session, what: str) -> Catalog[Game[Any]]:
    def title(game: Game[Any]) -> str:
        return PRESENTERS[game.rules.kind].title(session.server, game.state)

    return Catalog(what, title, lambda game: game.number)


def _latest_first(session: Session, kinds: tuple[str, ...]) -> list[Header]:
    """Those played here. Another channel's games may be hidden from the caller."""
    here = list(filter(session.is_here, session.server.games.values()))
    own_kinds = {header.kind for header in here if header.channel == session.caller.channel}
    headers = [header for header in here if not kinds or header.kind in kinds]

    def order(header: Header) -> tuple[object, ...]:
        """In a thread, the parent's games come last if the thread has its own of their kind."""
        shadowed = header.channel != session.caller.channel and header.kind in own_kinds
        return not shadowed, header.played_at, header.number

    return sorted(headers, key=order, reverse=True)


async def recent_games(session: Session, *kinds: str) -> list[Game[Any]]:
    headers = islice(_latest_first(session, kinds), _SEARCHED)
    return [await session.load(PRESENTERS[h.kind].rules, h.number) for h in headers]


async def find_game(session: Session, typed: str | None, *kinds: str) -> Game[Any]:
    """The game named, or else the one last played in the channel. With `kinds`, one of those."""
    what = listed(kinds, "or") or "game"
    if typed is None:
        if not (headers := _latest_first(session, kinds)):
            raise Refusal(f"No {what} has been played in this channel. /help shows how to begin.")
        number = headers[0].number
    elif (named := number_in(typed)) is None:
        return _catalog(session, what).find(
            typed, await recent_games(session, *kinds), "Give its number."
        )
    else:
        number = named
    header = session.server.games.get(number)
    if header is None or (kinds and header.kind not in kinds):
        raise Refusal(f"There is no {what} #{number} in this server.")
    if not (session.is_here(header) or session.is_gm):
        raise Refusal(
            f"Game #{number} is played in another channel. Use the command there.", game=number
        )
    return await load_game(session, number)


def games(
    *kinds: str, running: bool = False
) -> Callable[[Any, str], Coroutine[Any, Any, list[Any]]]:
    """An autocomplete callback for the channel's games."""

    @suggests
    async def suggestions(session: Session, typed: str, _: Options) -> Iterable[Suggestion]:
        among = [g for g in await recent_games(session, *kinds) if not (running and g.state.over)]
        return suggest(
            _catalog(session, "game"),
            typed,
            among,
            lambda game: game.rules.kind + (", over" if game.state.over else ""),
        )

    return suggestions
