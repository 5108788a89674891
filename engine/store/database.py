"""Opening, migrating and closing the database."""

import sqlite3
from importlib.resources import files
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from sqlalchemy import URL, Connection, event, make_url
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from engine.store.reader import Reader
from engine.store.writer import Writer

_DRIVERS = {"sqlite": "sqlite+aiosqlite", "postgresql": "postgresql+asyncpg"}
_PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON")


def database_url(text: str) -> URL:
    """An SQLAlchemy URL, given the driver that the store needs."""
    url = make_url(text)
    if (backend := url.get_backend_name()) not in _DRIVERS:
        raise ValueError(f"it must begin with sqlite:/// or postgresql://, not {backend}")
    if backend == "sqlite" and url.database in (None, "", ":memory:"):
        raise ValueError("it must name a file, as in sqlite:///roundkeeper.db")
    return url.set(drivername=_DRIVERS[backend])


class Database:
    def __init__(self, url: str) -> None:
        self.url = database_url(url)
        self._writing = self._engine(pool_size=1, max_overflow=0)
        self._reading = self._engine(pool_size=4, max_overflow=0)
        if self.file:
            event.listen(self._writing.sync_engine, "begin", _begin_immediate)
        self.writer = Writer(self._writing)
        self.reader = Reader(self._reading)

    @property
    def file(self) -> Path | None:
        """Where an SQLite database is."""
        return Path(self.url.database or "") if self.url.get_backend_name() == "sqlite" else None

    async def migrate(self) -> None:
        if self.file:
            # If the file cannot be opened, aiosqlite's thread may print a traceback of its own.
            sqlite3.connect(self.file).close()
        async with self._writing.begin() as connection:
            await connection.run_sync(_upgrade)

    async def close(self) -> None:
        await self.writer.drain()
        await self._reading.dispose()
        await self._writing.dispose()

    def _engine(self, **pool: int) -> AsyncEngine:
        # Parameters hold players' secrets, and errors end up in the log.
        engine = create_async_engine(self.url, hide_parameters=True, **pool)
        if self.file:
            event.listen(engine.sync_engine, "connect", _configure_sqlite)
        return engine


def _configure_sqlite(connection: Any, _record: object) -> None:
    connection.isolation_level = None  # the driver's own BEGIN comes too late to isolate anything
    cursor = connection.cursor()
    for pragma in _PRAGMAS:
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()


def _begin_immediate(connection: Connection) -> None:
    connection.exec_driver_sql("BEGIN IMMEDIATE")


def _upgrade(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(files("migrations")).replace("%", "%%"))
    command.upgrade(config, "head")
