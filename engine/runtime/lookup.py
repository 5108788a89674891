"""Finding a game whose kind the caller has not said."""

from collections.abc import Iterable
from datetime import timedelta
from itertools import islice
from typing import Any

from engine.core.game import Game, Rules
from engine.core.server import Header
from engine.refusal import Refusal
from engine.runtime.session import Session
from engine.text.words import listed

ELSEWHERE = "For one in another channel, fill in the game option."

_RECENT = 50
"""Each has to be loaded, so older games are found by number only."""

_FRESH = timedelta(days=2)
"""For so long, a finished game still comes first for those who played it."""


def rules_of(session: Session, game: int) -> Rules[Any]:
    if game not in session.server.games:
        raise Refusal(f"There is no game #{game} in this server.")
    return session.kinds[session.server.games[game].kind]


async def load_game(session: Session, number: int) -> Game[Any]:
    """Of whatever kind it is."""
    return await session.load(rules_of(session, number), number)


async def numbered(session: Session, number: int, *kinds: str) -> Game[Any]:
    """The game that the caller asks for, if it is played here or they are a GM."""
    header = session.server.games.get(number)
    if header is None or (kinds and header.kind not in kinds):
        raise Refusal(f"There is no {called(kinds)} #{number} in this server.")
    game = await load_game(session, number)
    if not (session.is_here(header) or session.is_gm or session.player.number in game.state.gms):
        raise Refusal(
            f"Game #{number} is played in another channel. Use the command there.", game=number
        )
    return game


async def likeliest(session: Session, *kinds: str, running: bool = False) -> Game[Any]:
    """Of the games here, the caller's own that was last played, and otherwise anyone's.

    With `running`, finished games come last.
    """
    headers = _latest_first(session, kinds)
    if not session.is_gm:
        headers.sort(key=lambda header: session.kinds[header.kind].aside)
    headers.sort(key=lambda header: running and header.over)
    if not headers:
        return await last_played(session, *kinds)

    fresh = session.now - _FRESH
    current = (h for h in headers if not h.over or (h.played_at > fresh and not running))
    own = await _first_own(session, islice(current, _RECENT))
    # All games are a GM's to rule on, and an undo of theirs needs nobody's consent.
    if own and not (session.is_gm and session.person(own.state).gm):
        return own
    return await load_game(session, headers[0].number)


async def _first_own(session: Session, headers: Iterable[Header]) -> Game[Any] | None:
    for header in headers:
        game = await load_game(session, header.number)
        if game.state.involves(session.person(game.state)):
            return game
    return None


async def last_played(session: Session, *kinds: str) -> Game[Any]:
    if not (headers := _latest_first(session, kinds)):
        raise Refusal(
            f"No {called(kinds)} has been played in this channel. /help shows how to begin."
        )
    return await load_game(session, headers[0].number)


async def recent_games(session: Session, *kinds: str) -> list[Game[Any]]:
    headers = islice(_latest_first(session, kinds), _RECENT)
    return [await load_game(session, header.number) for header in headers]


async def games_elsewhere(session: Session, *kinds: str) -> list[Game[Any]]:
    """For a GM: the latest that run in other channels, or have stopped with their channel."""
    if not session.is_gm:
        return []
    headers = (h for h in reversed(session.server.games.values()) if not session.is_here(h))
    fitting = (h for h in headers if h.kind in kinds or not (kinds or session.kinds[h.kind].aside))
    games = [await load_game(session, header.number) for header in islice(fitting, _RECENT)]
    return [game for game in games if game.state.homeless or not game.state.over]


def played_by(session: Session, character: int, *kinds: str) -> int | None:
    """The game running here that the character has entered."""
    return next((h.number for h in _latest_first(session, kinds) if character in h.entrants), None)


def called(kinds: tuple[str, ...]) -> str:
    return listed(kinds, "or") or "game"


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
