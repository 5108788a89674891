"""The database of a running bot: migrating it, tidying it and closing it."""

import logging
from collections.abc import Collection
from datetime import UTC, datetime, timedelta
from pathlib import Path

from sqlalchemy import select

from engine.core.server import GameKey
from engine.store import schema
from engine.store.backups import Backups
from engine.store.engines import database_url, sqlite_file, transaction
from engine.store.erasures import Erasures
from engine.store.pools import open_pool
from engine.store.reader import Reader
from engine.store.tables import drafts, games, logins, receipts
from engine.store.writer import Writer

log = logging.getLogger(__name__)

DRAFTS_LAST = timedelta(days=30)
RECEIPTS_LAST = timedelta(days=7)
LOGINS_LAST = timedelta(days=1)


class Database:
    def __init__(self, url: str, backup_folder: Path | None = None) -> None:
        self.url = database_url(url)
        self.file = sqlite_file(self.url)
        self._writing = open_pool(self.url, writes=True)
        self._reading = open_pool(self.url, writes=False)
        self.writer = Writer(self._writing)
        self.reader = Reader(self._reading)
        self.execute = self._writing.execute
        self.erasures = Erasures(self._writing, self._reading)
        self.backups = Backups(self.url, backup_folder)

    async def migrate(self) -> None:
        """Bring the tables up to date, after a backup. Other processes wait their turn."""
        async with transaction(self.url, writes=True) as connection:
            found, latest = await schema.revision(connection), schema.latest()
            if found == latest:
                return
            if found:
                backup = await self.backups.take(f"before-{latest}")
                log.info(
                    "Migrating from schema %s to %s, after a backup: %s", found, latest, backup
                )
            await schema.upgrade(connection, latest)

    async def probe(self) -> None:
        """Fail just as a move would."""
        await self.execute(
            receipts.insert().values(key=-1, at=datetime.now(UTC)),
            receipts.delete().filter_by(key=-1),
        )

    async def purge(self, now: datetime) -> None:
        """Delete what nobody will come back for."""
        await self.execute(
            drafts.delete().where(drafts.c.saved_at < now - DRAFTS_LAST),
            receipts.delete().where(receipts.c.at < now - RECEIPTS_LAST),
            logins.delete().where(logins.c.at < now - LOGINS_LAST),
        )

    async def boards(self, kinds: Collection[str]) -> list[tuple[GameKey, datetime, bool]]:
        """The games that have or need a board: when last played, and whether it is amiss."""
        shown = games.c.board.is_not(None)
        query = select(games.c.server, games.c.number, games.c.played_at, games.c.over == shown)
        rows = await self._reading.rows(query.where(games.c.kind.in_(kinds), shown | ~games.c.over))
        return [((server, game), played_at, amiss) for server, game, played_at, amiss in rows]

    async def played_since(self, kind: str, since: datetime) -> dict[GameKey, datetime]:
        """Running games, and when each was last played."""
        query = select(games.c.server, games.c.number, games.c.played_at).filter_by(kind=kind)
        rows = await self._reading.rows(query.where(~games.c.over, games.c.played_at >= since))
        return {(server, game): played_at for server, game, played_at in rows}

    async def close(self) -> None:
        await self.writer.drain()
        await self._reading.close()
        await self._writing.close()
