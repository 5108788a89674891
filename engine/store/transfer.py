"""Copying one database into another, of either kind."""

from sqlalchemy import URL, MetaData, Table, text
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.store import schema, tables
from engine.store.engines import APPLICATION, is_open, shown, sqlite_file, transaction
from engine.store.faults import StoreError

_ROWS_AT_ONCE = 2_000
_VERSION_TABLE = "alembic_version"
_BOTS = text(
    "SELECT count(*) FROM pg_stat_activity "
    "WHERE datname = current_database() AND application_name = :name"
)


async def copy(source: URL, target: URL, *, replace: bool = False) -> int:
    """Copy a snapshot, all or nothing, and count its rows. It keeps the source's schema."""
    await require_present(source)
    async with transaction(source) as reading, transaction(target, writes=True) as writing:
        if not replace and await _holds_data(writing):
            raise StoreError(
                f"The database {shown(target)} holds data already, and was left as it is.\n"
                "Copy into an empty database."
            )
        if await schema.revision(writing):
            await writing.run_sync((await _reflect(writing)).drop_all)
        await schema.upgrade(writing, await schema.revision(reading) or schema.latest())
        copied = 0
        for table in (await _reflect(writing)).sorted_tables:
            if table.name != _VERSION_TABLE:
                copied += await _copy_rows(table, reading, writing)
        return copied


async def is_present(url: URL) -> bool:
    """Whether a bot has ever run on it. Asking creates no file."""
    if (file := sqlite_file(url)) and not file.exists():
        return False
    async with transaction(url) as connection:
        return await schema.revision(connection) is not None


async def require_present(url: URL) -> None:
    if not await is_present(url):
        raise StoreError(f"There is no Roundkeeper database at {shown(url)}. Check the name.")


async def holds_data(url: URL) -> bool:
    async with transaction(url) as connection:
        return await _holds_data(connection)


async def require_idle(url: URL) -> None:
    """A running bot would go on from what it remembers, and its moves would be left behind."""
    if await _in_use(url):
        raise StoreError(f"The database {shown(url)} is in use. Stop the bot, and try again.")


async def _in_use(url: URL) -> bool:
    if (file := sqlite_file(url)) is None:
        async with transaction(url) as connection:
            return bool(await connection.scalar(_BOTS, {"name": APPLICATION}))
    return file.exists() and is_open(file)


async def _holds_data(connection: AsyncConnection) -> bool:
    any_server = tables.servers.select().with_only_columns(tables.servers.c.server).limit(1)
    return bool(await schema.revision(connection)) and bool(await connection.scalar(any_server))


async def _reflect(connection: AsyncConnection) -> MetaData:
    """Our tables as they are, which may be as an earlier release had them. Others are not ours."""
    found, ours = MetaData(), {*tables.metadata.tables, _VERSION_TABLE}
    await connection.run_sync(found.reflect, only=lambda name, _: name in ours)
    return found


async def _copy_rows(table: Table, reading: AsyncConnection, writing: AsyncConnection) -> int:
    copied = 0
    async with reading.stream(table.select()) as result:
        async for rows in result.mappings().partitions(_ROWS_AT_ONCE):
            await writing.execute(table.insert(), [dict(row) for row in rows])
            copied += len(rows)
    return copied
