"""Logins to Discord that no orderly stop has followed. They are stored to outlast a crash."""

from datetime import datetime

from engine.store.database import LOGINS_LAST, Database
from engine.store.tables import logins


class Logins:
    """Those of one process, which is known by its first shard."""

    def __init__(self, database: Database, shard: int) -> None:
        self._database = database
        self._shard = shard

    async def recent(self, now: datetime) -> list[datetime]:
        return await self._database.reader.logins(self._shard, since=now - LOGINS_LAST)

    async def record(self, now: datetime) -> None:
        await self._database.execute(logins.insert().values(shard=self._shard, at=now))

    async def forget(self) -> None:
        await self._database.execute(logins.delete().filter_by(shard=self._shard))
