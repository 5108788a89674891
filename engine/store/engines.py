"""Connecting to SQLite and to PostgreSQL, so that both keep the same promises."""

import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, closing
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Engine, NullPool, event, func, make_url, select
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.exc import ArgumentError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from engine.store import libpq
from engine.store.faults import StoreError, cause

_DRIVERS = {
    "sqlite": "sqlite+aiosqlite",
    "postgresql": "postgresql+asyncpg",
    "postgres": "postgresql+asyncpg",
}
PATIENCE = 5
"""Seconds to wait for a lock or a connection."""
_MAINTENANCE_LOCK = int.from_bytes(b"round")

APPLICATION = "roundkeeper"
"""The name that a running bot's connections have in PostgreSQL."""


def database_url(text: str) -> URL:
    """An SQLAlchemy URL, given the driver that the store needs. No error repeats a password."""
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        raise ValueError("it must be a URL, as in sqlite:///roundkeeper.db") from None
    if (backend := url.get_backend_name()) not in _DRIVERS:
        raise ValueError(f"it must begin with sqlite:/// or postgresql://, not {backend}")
    if backend == "sqlite" and url.database in (None, "", ":memory:"):
        raise ValueError("it must name a file, as in sqlite:///roundkeeper.db")
    if "@" in (url.host or ""):
        raise ValueError("an @ in the password must be written as %40")
    if backend != "sqlite" and not find_spec("asyncpg"):
        raise ValueError("PostgreSQL needs an extra; in a checkout, pip install '.[postgres]'")
    # Providers hand out URLs with libpq's name for this option.
    query = {"ssl" if name == "sslmode" else name: value for name, value in url.query.items()}
    url = url.set(drivername=_DRIVERS[backend], query=query)
    if backend != "sqlite":
        libpq.check(url)
    return url


def file_url(file: Path) -> URL:
    return URL.create(_DRIVERS["sqlite"], database=str(file))


def sqlite_file(url: URL) -> Path | None:
    return Path(url.database or "") if url.get_backend_name() == "sqlite" else None


def shown(url: URL) -> str:
    """How to name a database to its host: without the password."""
    return str(sqlite_file(url) or url.set(drivername="postgresql", query={}))


def unusable(url: URL, error: BaseException, *, writes: bool) -> StoreError:
    advice = (
        "Check that its folder exists and is writable, that the disk has room, and that "
        "it is an undamaged Roundkeeper database."
        if sqlite_file(url)
        else "Check that the server is up, that the database exists, and the URL's login."
    )
    verb = "write to" if writes else "read"
    return StoreError(f"Cannot {verb} the database {shown(url)}: {cause(error)}.\n{advice}")


def postgres_engine(
    url: URL, settings: dict[str, str], command_timeout: float | None = None, **options: Any
) -> AsyncEngine:
    """`settings` are for the server, and `options` for SQLAlchemy."""
    url, asked = libpq.for_driver(url)
    own = {"timeout": PATIENCE, "command_timeout": command_timeout, "server_settings": settings}
    return create_async_engine(url, connect_args=own | asked, hide_parameters=True, **options)


def is_open(file: Path) -> bool:
    """Whether a bot, or any other program, has a connection to an SQLite file."""
    try:
        with closing(sqlite3.connect(file, timeout=0)) as probe:
            # In WAL mode, any other open connection stands in the way of this.
            probe.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK")
    except sqlite3.DatabaseError as error:
        return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
    return False


@asynccontextmanager
async def transaction(url: URL, *, writes: bool = False) -> AsyncIterator[AsyncConnection]:
    """For maintenance: a snapshot to read, or the only such transaction that writes.

    It sets nothing that lasts, so a database that is only read stays as it was.
    """

    def explain(context: ExceptionContext) -> None:
        if context.connection and isinstance(context.original_exception, Exception):
            raise unusable(url, context.original_exception, writes=writes)

    if file := sqlite_file(url):
        engine = create_async_engine(
            url, connect_args={"timeout": PATIENCE}, hide_parameters=True, poolclass=NullPool
        )
        configure_sqlite(engine.sync_engine, "BEGIN IMMEDIATE" if writes else "BEGIN")
    else:
        engine = postgres_engine(url, {}, poolclass=NullPool)
        if not writes:
            engine.update_execution_options(isolation_level="REPEATABLE READ")
    event.listen(engine.sync_engine, "handle_error", explain)
    async with AsyncExitStack() as stack:
        try:
            if file:  # if it cannot be opened, aiosqlite's thread may print a traceback of its own
                sqlite3.connect(file).close()
            connection = await stack.enter_async_context(engine.connect())
        except Exception as error:
            raise unusable(url, error, writes=writes) from None
        async with connection.begin():
            if writes and not file:
                await connection.execute(select(func.pg_advisory_xact_lock(_MAINTENANCE_LOCK)))
            yield connection


def configure_sqlite(engine: Engine, begin: str | None, pragmas: Sequence[str] = ()) -> None:
    @event.listens_for(engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        if begin:  # the driver's BEGIN comes too late to isolate a read
            connection.isolation_level = None
        for pragma in pragmas:
            connection.execute(f"PRAGMA {pragma}")

    if begin:
        event.listen(engine, "begin", lambda connection: connection.exec_driver_sql(begin))
