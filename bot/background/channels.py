"""Stops the games of channels and threads that have been deleted."""

import logging
from collections.abc import Callable

from bot.background.workers import Workers, backoff, put_off
from engine.core.caller import Caller
from engine.core.server import GameKey
from engine.runtime.absence import abandon_games, close_books
from engine.runtime.referee import Referee

log = logging.getLogger(__name__)


class LostChannels:
    def __init__(self, referee: Referee) -> None:
        self._referee = referee
        self.on_moved: Callable[[GameKey], None] = lambda _: None
        """Told of a game that goes on, and whose board may have to be posted elsewhere."""
        self.workers = Workers(self._abandon)

    def note(self, server: int, channel: int) -> None:
        self.workers.start((server, channel))

    async def _abandon(self, lost: tuple[int, int]) -> None:
        server, channel = lost
        for wait in backoff():
            try:
                async with self._referee.session(Caller(server=server)) as session:
                    await abandon_games(session, channel)
                    await close_books(session, channel)
                for game in {
                    scene.game.number for scene in session.played if not scene.state.homeless
                }:
                    self.on_moved((server, game))
                return
            except Exception as error:
                put_off(log, f"Stopping the games of channel {channel}", error)
                await self.workers.rest(lost, wait)
