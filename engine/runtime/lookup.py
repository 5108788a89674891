"""Finding a game whose kind the caller has not said."""

from collections.abc import Container, Iterable, Iterator
from datetime import timedelta
from heapq import merge
from itertools import chain, islice, takewhile
from typing import Any

from engine.core.game import Game, Rules
from engine.core.header import Header
from engine.core.headers import ALL, FINISHED, RUNNING, Stage, Stages
from engine.refusal import Refusal
from engine.runtime.session import Session
from engine.text.words import listed

ELSEWHERE = "For one in another channel, fill in the game option."

_RECENT = 50
"""Each has to be loaded, so older games are found by number only."""

_FRESH = timedelta(days=2)
"""For so long, a finished game still comes first for those who played it."""

Tier = dict[int | None, set[str]]
"""Kinds of game, by channel, that rank equally."""


def rules_of(session: Session, game: int) -> Rules[Any]:
    if game not in session.server.games:
        raise Refusal(f"There is no game #{game} in this server.")
    return session.kinds[session.server.games[game].kind]


async def load_game(session: Session, number: int) -> Game[Any]:
    """Of whatever kind it is."""
    return await session.load(rules_of(session, number), number)


async def require_standing(session: Session, game: int, entry: int) -> None:
    """For a button whose numbers may mean something else after an undo. Old ones name no entry."""
    if entry and not await session.journal_of(rules_of(session, game), game).stands(entry):
        raise Refusal("The move on that card has been undone.", game=game)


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
    games, tiers = session.server.games, _tiers(session, kinds, aside_last=not session.is_gm)
    fresh = session.now - _FRESH

    def current(tier: Tier) -> Iterator[int]:
        ended = _in_order(session, [] if running else [tier], FINISHED)
        lately = takewhile(lambda number: games[number].played_at > fresh, ended)
        return merge(_in_order(session, [tier], RUNNING), lately, key=games.place, reverse=True)

    own = await _first_own(session, list(islice(chain(*map(current, tiers)), _RECENT)))
    # All games are a GM's to rule on, and an undo of theirs needs nobody's consent.
    if own and not (session.is_gm and session.person(own.state).gm):
        return own
    first = _in_order(session, tiers if running else [], RUNNING)
    return await _first(session, chain(first, _in_order(session, tiers, ALL)), kinds)


async def _first_own(session: Session, numbers: Iterable[int]) -> Game[Any] | None:
    for number in numbers:
        game = await load_game(session, number)
        if game.state.involves(session.person(game.state)):
            return game
    return None


async def last_played(session: Session, *kinds: str) -> Game[Any]:
    return await _first(session, _in_order(session, _tiers(session, kinds), ALL), kinds)


async def _first(session: Session, numbers: Iterator[int], kinds: tuple[str, ...]) -> Game[Any]:
    if (number := next(numbers, None)) is None:
        raise Refusal(
            f"No {called(kinds)} has been played in this channel. /help shows how to begin."
        )
    return await load_game(session, number)


def recent(session: Session, *kinds: str, running: bool = False) -> list[int]:
    """The games that were last played here. Another channel's may be hidden from the caller."""
    found = _in_order(session, _tiers(session, kinds), RUNNING if running else ALL)
    return list(islice(found, _RECENT))


async def recent_games(session: Session, *kinds: str) -> list[Game[Any]]:
    return await session.load_many(session.server.games[n] for n in recent(session, *kinds))


def elsewhere(session: Session, *kinds: str, besides: Container[int] = ()) -> list[int]:
    """For a GM: the latest that run in other channels, or have stopped with their channel.

    One whose books are kept here is `recent` too, so a list of both gives those as `besides`.
    """
    if not session.is_gm:
        return []
    games, stages = session.server.games, (Stage.RUNNING, Stage.STOPPED)
    meant = kinds or [kind for kind, rules in session.kinds.items() if not rules.aside]
    shelves = games.shelves_elsewhere(session.channels, meant, stages, _RECENT)
    return [n for n in islice(games.latest_first(shelves), _RECENT) if n not in besides]


async def concerning(session: Session, rules: Rules[Any]) -> list[Header]:
    """Of the games here: those that wait for the caller, and then those that they are in."""
    due = await session.awaiting(session.as_awaited(), rules)
    entered = session.server.games_with(session.movable())
    here = {h.number: h for h in due + entered if h.kind == rules.kind and session.is_here(h)}
    return list(here.values())


def played_by(session: Session, character: int, *kinds: str) -> int | None:
    """The game running here that the character has entered."""
    entered = session.server.games_with([character])
    for tier in _tiers(session, kinds):
        if found := [h.number for h in entered if h.kind in tier.get(h.channel, ())]:
            return max(found, key=session.server.games.place)
    return None


def called(kinds: tuple[str, ...]) -> str:
    return listed(kinds, "or") or "game"


def _tiers(session: Session, kinds: tuple[str, ...], *, aside_last: bool = False) -> list[Tier]:
    """In a thread, the parent's games come last if the thread has its own of their kind."""
    games, (channel, parent) = session.server.games, session.channels
    own, inherited = games.kinds_in(channel), games.kinds_in(parent)
    meant = set(kinds) or own | inherited
    aside = {kind for kind in meant if _comes_last(session.kinds[kind], aside_last)}
    kept: Tier = {
        header.channel: {header.kind}
        for header in session.kept_here()
        if header.channel not in session.channels and (not kinds or header.kind in kinds)
    }

    def tiers_of(group: set[str]) -> list[Tier]:
        nearest: Tier = {channel: group & own, parent: group & inherited - own}
        return [nearest, {parent: group & inherited & own}]

    tiers = [*tiers_of(meant - aside), kept, *tiers_of(aside)]
    return [tier for tier in tiers if any(tier.values())]


def _comes_last(rules: Rules[Any], aside_last: bool) -> bool:
    """One that has no facts of its own has no moves."""
    return (aside_last and rules.aside) or not rules.facts


def _in_order(session: Session, tiers: Iterable[Tier], stages: Stages) -> Iterator[int]:
    """Tier by tier, and within each the game last played first."""
    games = session.server.games
    for tier in tiers:
        shelves = (games.shelves([channel], kinds, stages) for channel, kinds in tier.items())
        yield from games.latest_first(chain(*shelves))
