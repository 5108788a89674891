"""One process for each SQLite file, and for each shard of a PostgreSQL database.

A bot keeps its servers in memory, so a second one would write over what the first has done.
The locks belong to the operating system or to a connection, and so end with their process.
"""

import asyncio
import logging
import os
import secrets
import sqlite3
import zlib
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import ExitStack, asynccontextmanager, closing, contextmanager, suppress
from pathlib import Path

from sqlalchemy import URL, NullPool, func, select, text
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.store.engines import (
    APPLICATION,
    PATIENCE,
    is_open,
    postgres_engine,
    shown,
    sqlite_file,
    unusable,
)
from engine.store.faults import Outage, StoreError, cause

log = logging.getLogger(__name__)

LEASE = 30
"""Seconds of silence after which PostgreSQL frees the locks of a machine that has died."""
_BEAT = 1
_WHOLE = 0
"""In place of a shard count, for work on the whole database. It differs from every bot's."""

_SET_LEASE = text(  # PostgreSQL has had the setting since version 14
    "SELECT set_config(name, :lease, false) FROM pg_settings WHERE name = 'idle_session_timeout'"
)
_END_EARLIER = text(
    "SELECT count(pg_terminate_backend(pid)) FROM pg_stat_activity "
    "WHERE application_name = current_setting('application_name') AND pid <> pg_backend_pid()"
)
_OTHER_COUNT = text(
    "SELECT objid FROM pg_locks JOIN pg_database ON database = pg_database.oid "
    "WHERE datname = current_database() AND locktype = 'advisory' AND objsubid = 2 "
    "AND classid = :key AND objid <> :count"
)


class InUse(StoreError):
    """Another process has the lock."""


@asynccontextmanager
async def hold(url: URL, count: int = _WHOLE, shards: Sequence[int] = (0,)) -> AsyncIterator[None]:
    """Keep other processes from some of `count` shards, or by default from the whole database.

    An SQLite file is always held whole. If a lock is lost to another process, the block is
    cancelled and raises InUse.
    """
    if file := sqlite_file(url):
        with _file_lock(url, file):
            yield
    else:
        async with _ShardLocks(url, count, shards).held():
            yield


@contextmanager
def _file_lock(url: URL, file: Path) -> Iterator[None]:
    """An open transaction on an empty file beside it, which SQLite locks on every system."""
    in_use = InUse(
        f"The database {file} is in use by another Roundkeeper process. Stop the bot, or let "
        "its restore or copy finish, and try again."
    )
    beside = Path(f"{os.path.realpath(file)}.lock")
    with ExitStack() as stack:
        try:
            lock = stack.enter_context(closing(sqlite3.connect(beside, timeout=0)))
            # It has to write: on a file that is read-only, BEGIN alone would lock nothing.
            lock.executescript("PRAGMA journal_mode=OFF; BEGIN IMMEDIATE; PRAGMA user_version=1")
        except sqlite3.Error as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise in_use from None
            raise StoreError(
                f"Cannot write the database's lock, {beside}: {cause(error)}.\n"
                "Check that its folder exists and is writable, and that the file is too."
            ) from None
        if hasattr(os, "geteuid") and os.geteuid() == 0:  # the bot's own user needs it next
            with suppress(PermissionError):
                os.chown(beside, beside.parent.stat().st_uid, beside.parent.stat().st_gid)
        # A hard link leads to no lock but its own.
        if file.is_file() and file.stat().st_nlink > 1 and is_open(file):
            raise in_use
        yield


class _ShardLocks:
    """Advisory locks on a connection of their own: one a shard, and a shared one for the count."""

    def __init__(self, url: URL, count: int, shards: Sequence[int]) -> None:
        self._url = url
        self._count = count
        self._shards = shards
        self._connection: AsyncConnection | None = None
        self._engine = postgres_engine(
            url,
            {"application_name": f"{APPLICATION} lock {secrets.token_hex(8)}"},
            command_timeout=PATIENCE,
            poolclass=NullPool,
            isolation_level="AUTOCOMMIT",
        )

    @asynccontextmanager
    async def held(self) -> AsyncIterator[None]:
        try:
            await self._take()
        except InUse:
            raise
        except Exception as error:
            raise unusable(self._url, error, writes=True) from None
        tenure = asyncio.timeout(None)
        keeping = asyncio.create_task(self._keep(tenure))
        try:
            async with tenure:
                yield
        except TimeoutError:
            if not tenure.expired():
                raise
            raise InUse(f"Stopped, having lost the lock. {keeping.result()}") from None
        finally:
            keeping.cancel()
            await asyncio.wait([keeping])
            await self._drop()

    async def _keep(self, tenure: asyncio.Timeout) -> InUse:
        """Renew the lease. If the connection is lost, take the locks again, or end the tenure."""
        while True:
            await asyncio.sleep(_BEAT)
            try:
                if self._connection:
                    await self._connection.execute(select(1))
                else:
                    await self._take()
                    log.info("Took the database's lock again")
            except InUse as error:
                tenure.reschedule(0)
                return error
            except Exception as error:
                if self._connection:
                    log.warning("Lost the connection with the database's lock: %s", cause(error))
                await self._drop()

    async def _take(self) -> None:
        self._connection = await self._engine.connect()
        try:
            await self._lock(self._connection)
        except BaseException:
            await self._drop()
            raise

    async def _lock(self, connection: AsyncConnection) -> None:
        await connection.execute(_SET_LEASE, {"lease": f"{LEASE}s"})
        if await connection.scalar(_END_EARLIER):
            raise Outage("an earlier connection of this process still has the lock")
        schema = await connection.scalar(select(func.current_schema()))
        counts, shards = (_key(f"{what} of {schema}") for what in ("counts", "shards"))
        # Before looking, so that of two that start together at least one sees the other.
        await connection.execute(select(func.pg_advisory_lock_shared(counts, self._count)))
        other = await connection.scalar(_OTHER_COUNT, {"key": counts, "count": self._count})
        if other is not None:
            raise self._in_use(other)
        for shard in self._shards:
            if not await connection.scalar(select(func.pg_try_advisory_lock(shards, shard))):
                raise self._in_use(self._count, shard)

    async def _drop(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            await connection.invalidate()

    def _in_use(self, count: int, shard: int | None = None) -> InUse:
        """By a process with that many shards."""
        if count == _WHOLE:
            who = "a restore or a copy. Let it finish"
        elif self._count == _WHOLE:
            who = "a bot. Stop the bot"
        elif shard is None:
            who = f"a process whose shard_count is {count}, not {self._count}. Stop it"
        else:
            who = f"another process that runs shard {shard}. Stop it"
        return InUse(
            f"The database {shown(self._url)} is in use by {who}, and try again. "
            f"If its machine has died, the lock ends within {LEASE} s."
        )


def _key(name: str) -> int:
    return zlib.crc32(f"{APPLICATION} {name}".encode()) >> 1
