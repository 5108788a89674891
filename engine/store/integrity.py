"""Checking what is stored. Within one transaction, the checks hold while the bot runs."""

from collections.abc import AsyncIterator
from typing import Any

import msgspec
from sqlalchemy import func, inspect, select
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.core.game import Account, Kinds, Rules
from engine.core.server import Header
from engine.store.reader import read_journal, read_server
from engine.store.tables import games, ledger, metadata, servers


async def damage(connection: AsyncConnection) -> list[str]:
    """What SQLite finds wrong with its file. PostgreSQL looks after its own."""
    if connection.dialect.name != "sqlite":
        return []
    pages = await connection.exec_driver_sql("PRAGMA integrity_check")
    if found := [" ".join(line.split()) for line in pages.scalars() if line != "ok"]:
        return found
    orphans = await connection.exec_driver_sql("PRAGMA foreign_key_check")
    return sorted({f"rows of {row.table} refer to missing {row.parent}" for row in orphans})


async def unreadable(connection: AsyncConnection) -> list[str]:
    """Tables that are missing, or else servers whose records cannot be loaded."""
    present = await connection.run_sync(lambda sync: inspect(sync).get_table_names())
    if missing := sorted(metadata.tables.keys() - set(present)):
        return [f"the table {name} is missing" for name in missing]
    found = []
    for server in (await connection.scalars(select(servers.c.server))).all():
        try:
            await connection.run_sync(read_server, server)
        except msgspec.DecodeError as error:
            found.append(f"a record of server {server} cannot be read ({error})")
    return found


async def replay_all(
    connection: AsyncConnection, kinds: Kinds
) -> AsyncIterator[tuple[int, Header, str | None]]:
    """Each game's server and header, with what is wrong with it, if anything."""
    columns = (games.c[name] for name in Header.__struct_fields__)
    query = select(games.c.server, *columns).order_by(*games.primary_key)
    for server, *fields in (await connection.execute(query)).all():
        header = Header(*fields)
        yield server, header, await _fault(connection, server, header, kinds.get(header.kind))


async def _fault(
    connection: AsyncConnection, server: int, header: Header, rules: Rules[Any] | None
) -> str | None:
    if rules is None:
        return "this release does not know that kind of game"
    try:
        journal = await connection.run_sync(read_journal, server, header.number, rules)
        if [entry.number for entry in journal] != list(range(1, header.entries + 1)):
            return f"its journal should hold entries 1 to {header.entries}, and has {len(journal)}"
        state = rules.replay(journal)
    except Exception as error:
        return f"its journal does not replay ({type(error).__name__}: {error})"
    if state.over != header.over:
        return "its journal and its header disagree on whether it is over"
    if state.ledger != await _ledger(connection, server, header.number):
        return "its journal and the ledger disagree"
    return None


async def _ledger(connection: AsyncConnection, server: int, game: int) -> dict[Account, int]:
    account = [ledger.c[name] for name in Account._fields]
    query = select(*account, func.sum(ledger.c.amount)).filter_by(server=server, game=game)
    rows = await connection.execute(query.group_by(*account))
    return {Account(*fields): total for *fields, total in rows if total}
