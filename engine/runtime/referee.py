"""Hands out sessions, one at a time for each server, and keeps recent state in memory."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from datetime import datetime
from weakref import WeakValueDictionary

from engine.core.caller import Caller
from engine.core.dice import Roll
from engine.core.game import Kinds
from engine.core.server import Announcement, GameKey
from engine.runtime.cache import Cache
from engine.runtime.session import Session
from engine.store.changes import Changes
from engine.store.database import Database
from engine.store.faults import Outage

CACHED_SERVERS = 500
CACHED_ENTRIES = 25_000
"""The cache has room for so many usual servers, and for so many entries.

It is all one budget, which holds about 200 usual events with their servers.
"""
_USUAL_SERVER, _USUAL_ENTRY = 60_000, 1_000
"""Bytes."""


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
        self._cache = Cache(CACHED_SERVERS * _USUAL_SERVER + CACHED_ENTRIES * _USUAL_ENTRY)

    @asynccontextmanager
    async def session(self, caller: Caller) -> AsyncIterator[Session]:
        """Hold the server's lock, and commit on the way out. Never call Discord within."""
        async with self._lock(caller.server):
            cache = self._cache
            server = cache.get(caller.server) or await self.database.reader.server(caller.server)
            session = Session(
                caller, server, self._now(), self._roll, self.database, cache, kinds=self.kinds
            )
            try:
                yield session
                await session.commit()
            finally:
                self._leave(session)

    @asynccontextmanager
    async def overhaul(self, server: int) -> AsyncIterator[None]:
        """Hold a server's lock while its rows are changed directly, and then read it anew."""
        async with self._lock(server):
            try:
                yield
            finally:
                self._cache.forget(server)

    def settle(self, announcement: Announcement) -> None:
        """Note that a result needs posting no more."""
        changes = Changes(announcement.server)
        changes.settle(announcement)
        self.database.writer.write_soon(changes)

    def require_settled(self, server: int) -> None:
        """Do not queue behind a commit in doubt, which may hold the lock for hours."""
        if self.database.writer.in_doubt(server):
            raise Outage("the outcome of an earlier commit is not known yet")

    def _leave(self, session: Session) -> None:
        server = session.server
        if session.dirty:
            for number in session.loaded:
                self._cache.pop((server.id, number), None)
            if not session.roll_back():
                self._cache.pop(server.id, None)
                return
        else:
            for number in {scene.game.number for scene in session.played}:
                self.on_alarm((server.id, number), server.games[number].wake_at)
        self._cache[server.id] = server  # which weighs it again

    def _lock(self, server: int) -> asyncio.Lock:
        self.require_settled(server)
        return self._locks.setdefault(server, asyncio.Lock())

    def _now(self) -> datetime:
        """The time as exactly as it is stored, so that a replay equals the live state."""
        now = self._clock()
        return now.replace(microsecond=now.microsecond // 1000 * 1000)
