"""Hands out sessions, one at a time for each server, and keeps recent state in memory."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from datetime import datetime
from typing import Any
from weakref import WeakValueDictionary

from cachetools import LRUCache

from engine.core.caller import Caller
from engine.core.dice import Roll
from engine.core.game import Game, Kinds
from engine.core.server import Announcement, GameKey, Server
from engine.runtime.session import Session
from engine.store.changes import Changes
from engine.store.database import Database
from engine.store.faults import Outage

CACHED_SERVERS = 500
CACHED_ENTRIES = 60_000
"""About 250 usual events, and 70 MB. Loading one again takes a few milliseconds."""


def _weight(game: Game[Any]) -> int:
    return min(game.entries + 10, CACHED_ENTRIES)


class Referee:
    def __init__(
        self,
        database: Database,
        clock: Callable[[], datetime],
        roll: Roll | None = None,
        *,
        kinds: Kinds,
    ) -> None:
        self.database = database
        self.kinds = kinds
        self.on_alarm: Callable[[GameKey, datetime | None], None] = lambda *_: None
        """Told when each game that has changed next needs the clock."""
        self._clock = clock
        self._roll = roll
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._servers: LRUCache[int, Server] = LRUCache(CACHED_SERVERS)
        self._games: LRUCache[GameKey, Game[Any]] = LRUCache(CACHED_ENTRIES, _weight)

    @asynccontextmanager
    async def session(self, caller: Caller) -> AsyncIterator[Session]:
        """Hold the server's lock, and commit on the way out. Never call Discord within."""
        async with self._lock(caller.server):
            server = self._servers.get(caller.server)
            if server is None:
                server = await self.database.reader.server(caller.server)
                self._servers[server.id] = server
            session = Session(
                caller,
                server,
                self._now(),
                self._roll,
                self.database,
                self._games,
                kinds=self.kinds,
            )
            try:
                yield session
                await session.commit()
            finally:
                if session.dirty:
                    self._servers.pop(server.id, None)
                    for number in session.loaded:
                        self._games.pop((server.id, number), None)
                else:
                    for number in {scene.game.number for scene in session.played}:
                        self.on_alarm((server.id, number), server.games[number].wake_at)

    @asynccontextmanager
    async def overhaul(self, server: int) -> AsyncIterator[None]:
        """Hold a server's lock while its rows are changed directly, and then read it anew."""
        async with self._lock(server):
            try:
                yield
            finally:
                self._servers.pop(server, None)
                for key in [key for key in self._games if key[0] == server]:
                    del self._games[key]

    def settle(self, announcement: Announcement) -> None:
        """Note that a result needs posting no more."""
        changes = Changes(announcement.server)
        changes.settle(announcement)
        self.database.writer.write_soon(changes)

    def require_settled(self, server: int) -> None:
        """Do not queue behind a commit in doubt, which may hold the lock for hours."""
        if self.database.writer.in_doubt(server):
            raise Outage("the outcome of an earlier commit is not known yet")

    def _lock(self, server: int) -> asyncio.Lock:
        self.require_settled(server)
        return self._locks.setdefault(server, asyncio.Lock())

    def _now(self) -> datetime:
        """The time as exactly as it is stored, so that a replay equals the live state."""
        now = self._clock()
        return now.replace(microsecond=now.microsecond // 1000 * 1000)
