"""The connections of a running bot. Work on one is a plain function, which commits for itself."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from threading import get_ident
from typing import Any, TypeVar

from sqlalchemy import URL, Connection, Engine, Executable, Row, create_engine

from engine.store.engines import (
    APPLICATION,
    PATIENCE,
    configure_sqlite,
    postgres_engine,
    sqlite_file,
)
from engine.store.faults import outages

T = TypeVar("T")

SILENCE = 30
"""Seconds without a word, after which either end takes a connection to PostgreSQL for lost."""
_READERS = 4
"""Connections, so that one long read holds up no other."""
_PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON")


class Pool(ABC):
    engine: Engine
    """For listening to its events."""
    remote: bool
    """Whether an answer can be lost on its way."""

    @abstractmethod
    async def run(self, work: Callable[[Connection], T]) -> T: ...

    @abstractmethod
    async def close(self) -> None: ...

    async def rows(
        self, query: Executable, **parameters: object
    ) -> Sequence[Row[*tuple[Any, ...]]]:
        return await self.run(lambda connection: connection.execute(query, parameters).all())

    async def execute(self, *statements: Executable) -> None:
        """A short transaction between the writer's, for rows that no session remembers."""

        def work(connection: Connection) -> None:
            for statement in statements:
                connection.execute(statement)
            connection.commit()

        await self.run(work)


def open_pool(url: URL, *, writes: bool) -> Pool:
    return _Sqlite(url, writes) if sqlite_file(url) else _Postgres(url, writes)


class _Sqlite(Pool):
    """Threads that are handed whole transactions, each with a connection that it keeps.

    aiosqlite changes threads several times for each statement, which costs more than the SQL.
    """

    remote = False

    def __init__(self, url: URL, writes: bool) -> None:
        self._size = 1 if writes else _READERS
        self._threads = ThreadPoolExecutor(self._size, "sqlite")
        self._connections: dict[int, Connection] = {}
        self.engine = create_engine(
            url.set(drivername="sqlite"),
            # The driver begins at the first write, so reads hold no lock and no snapshot.
            connect_args={"timeout": PATIENCE, "isolation_level": "IMMEDIATE"},
            hide_parameters=True,  # they hold players' secrets, and errors end up in the log
        )
        configure_sqlite(self.engine, None, _PRAGMAS)

    async def run(self, work: Callable[[Connection], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._threads, self._do, work)

    async def close(self) -> None:
        """It opens again if it is used again."""
        threads, self._threads = self._threads, ThreadPoolExecutor(self._size, "sqlite")
        connections, self._connections = self._connections, {}

        def dispose() -> None:
            threads.shutdown()
            for connection in connections.values():
                connection.close()
            self.engine.dispose()

        await asyncio.to_thread(dispose)

    def _do(self, work: Callable[[Connection], T]) -> T:
        with outages():
            if (connection := self._connections.get(thread := get_ident())) is None:
                connection = self._connections[thread] = self.engine.connect()
            try:
                result = work(connection)
            except BaseException:
                # It may be left halfway into a transaction.
                self._connections.pop(thread).close()
                raise
            connection.rollback()  # of whatever it has not committed
            return result


class _Postgres(Pool):
    remote = True

    def __init__(self, url: URL, writes: bool) -> None:
        settings = {
            "application_name": APPLICATION,
            "lock_timeout": f"{PATIENCE}s",
            # Ends a transaction whose connection was lost unnoticed, and so frees its receipt.
            "idle_in_transaction_session_timeout": f"{SILENCE}s",
        }
        self._engine = postgres_engine(
            url,
            settings,
            command_timeout=SILENCE,
            pool_size=1 if writes else _READERS,
            max_overflow=0,
            pool_pre_ping=True,
        )
        self.engine = self._engine.sync_engine

    async def run(self, work: Callable[[Connection], T]) -> T:
        with outages():
            async with self._engine.connect() as connection:
                return await connection.run_sync(work)

    async def close(self) -> None:
        await self._engine.dispose()
