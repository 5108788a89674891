"""Going on without what is gone for good: a forgotten player, or a deleted channel."""

from itertools import chain

from msgspec.structs import replace

from engine.core.common_facts import ChannelLost
from engine.core.game import Facts, Rules, S, Turn
from engine.core.headers import RUNNING
from engine.runtime.lookup import load_game
from engine.runtime.session import Session
from engine.slices import sliced


def without(state: S, turn: Turn, rules: Rules[S], player: int, characters: list[int]) -> Facts[S]:
    """The move that takes a forgotten player, with their characters, out of a game."""
    for character in characters:
        if not state.over:
            yield from rules.withdraw(state, turn, character)
    if not state.over:
        yield from rules.uninvite(state, turn, player)


async def abandon_games(session: Session, channel: int) -> None:
    shelves = session.server.games.shelves([channel], session.kinds, RUNNING)
    async for number in sliced(sorted(chain(*shelves))):
        game = await load_game(session, number)
        if not game.state.homeless:
            session.play(game, _abandon, game.rules)


async def close_books(session: Session, channel: int) -> None:
    """What a deleted bookkeeping channel would have got goes to the story channels again."""
    server = session.server
    if server.setup.bookkeeping == channel:
        session.save(replace(server.setup, bookkeeping=None))
    for number in sorted(server.books.get(channel, set()) & server.running.keys()):
        game = await load_game(session, number)
        session.play(game, game.rules.close_books)


def _abandon(state: S, turn: Turn, rules: Rules[S]) -> Facts[S]:
    yield ChannelLost()
    yield from rules.abandon(state, turn)
