"""Makes the clock's moves. Each game's next moment is stored, and a task sleeps till the first.

There is a task for each server, since thousands of its games may wait at once.
"""

import asyncio
import logging
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta

from discord.utils import utcnow
from msgspec.structs import replace

from bot.background.boards import Boards
from bot.background.courier import Courier
from bot.background.workers import Workers, backoff, put_off
from engine.core.caller import Caller
from engine.core.server import GameKey
from engine.runtime import claims
from engine.runtime.lookup import load_game
from engine.runtime.referee import Referee

log = logging.getLogger(__name__)

_AT_ONCE = 8
"""After an outage everything is due, and players' commands must still get through."""
_NO_END = datetime.max.replace(tzinfo=UTC)


class Clock:
    def __init__(self, referee: Referee, courier: Courier, boards: Boards) -> None:
        self._referee = referee
        self._courier = courier
        self._boards = boards
        self._alarms: dict[int, dict[int, datetime]] = {}
        """By server and game."""
        self._rests_until: dict[int, datetime] = {}
        self._retries: dict[GameKey, Iterator[float]] = {}
        self._places = asyncio.Semaphore(_AT_ONCE)
        self.workers = Workers(self._watch)

    def set(self, game: GameKey, moment: datetime | None) -> None:
        server, number = game
        self._retries.pop(game, None)
        if moment is None:
            self._alarms.get(server, {}).pop(number, None)
            return
        self._alarms.setdefault(server, {})[number] = moment
        if moment < self._rests_until.get(server, _NO_END):
            self.workers.start_now(server)

    async def _watch(self, server: int) -> None:
        alarms = self._alarms[server]
        while alarms:
            now, first = utcnow(), min(alarms.values())
            self._rests_until[server] = first
            if first > now:
                await self.workers.rest(server, (first - now).total_seconds())
                continue
            # At one moment the older comes first: it may end, and make room for the next.
            for _, number in sorted((at, n) for n, at in alarms.items() if at <= now):
                await self.workers.rest(server, 0)  # a stop need not wait for them all
                await self._try_to_wake((server, number))
        del self._alarms[server]
        self._rests_until.pop(server, None)

    async def _try_to_wake(self, game: GameKey) -> None:
        """A game that fails is tried again later, and holds up no other."""
        try:
            async with self._places:
                await self._wake(game)
        except Exception as error:
            put_off(log, f"The clock's move in game {game}", error)
            waits = self._retries.get(game) or backoff(longest=600)
            self.set(game, utcnow() + timedelta(seconds=next(waits)))
            self._retries[game] = waits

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
            must_wait = header.in_lobby and claims.rival(session, game)
            session.play(game, game.rules.postpone if must_wait else game.rules.wake)
            assert session.played, "a game that asks to be woken has something to do"
        for announcement in session.owed:
            self._courier.deliver(announcement)
        if not session.owed:
            self._boards.refresh(key)
