"""Makes the clock's moves. Each game's next moment is stored, and a task sleeps till then."""

import asyncio
import logging
from datetime import datetime

from discord.utils import utcnow
from msgspec.structs import replace

from bot.background.boards import Boards
from bot.background.courier import Courier
from bot.background.workers import Workers, backoff, put_off
from engine.core.caller import Caller
from engine.core.server import GameKey
from engine.runtime.lookup import load_game
from engine.runtime.referee import Referee

log = logging.getLogger(__name__)

_AT_ONCE = 8
"""After an outage everything is due, and players' commands must still get through."""


class Clock:
    def __init__(self, referee: Referee, courier: Courier, boards: Boards) -> None:
        self._referee = referee
        self._courier = courier
        self._boards = boards
        self._alarms: dict[GameKey, datetime] = {}
        self._places = asyncio.Semaphore(_AT_ONCE)
        self.workers = Workers(self._watch)

    def set(self, game: GameKey, moment: datetime | None) -> None:
        if moment == self._alarms.get(game):
            return
        if moment is None:
            del self._alarms[game]
        else:
            self._alarms[game] = moment
        self.workers.start_now(game)

    async def _watch(self, game: GameKey) -> None:
        waits = backoff(longest=600)
        while moment := self._alarms.get(game):
            if (seconds := (moment - utcnow()).total_seconds()) > 0:
                await self.workers.rest(game, seconds)
                continue
            try:
                async with self._places:
                    await self._wake(game)
            except Exception as error:
                put_off(log, f"The clock's move in game {game}", error)
                await self.workers.rest(game, next(waits))

    async def _wake(self, key: GameKey) -> None:
        server, number = key
        async with self._referee.session(Caller(server=server)) as session:
            if (header := session.server.running.get(number)) is None:  # it is over, or erased
                self.set(key, None)
                return
            game = await load_game(session, number)
            due = game.state.wake_at()
            if due is None or due > session.now:  # a player's move came first
                if due != header.wake_at:  # as an earlier release had reckoned it
                    session.save(replace(header, wake_at=due))
                self.set(key, due)
                return
            session.play(game, game.rules.wake)
            assert session.played, "a game that asks to be woken has something to do"
        for announcement in session.owed:
            self._courier.deliver(announcement)
        if not session.owed:
            self._boards.refresh(key)
