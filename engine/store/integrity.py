"""Checking what is stored. Within one transaction, the checks hold while the bot runs."""

from collections import defaultdict
from collections.abc import AsyncIterator
from datetime import datetime
from typing import Any

import msgspec
from sqlalchemy import (
    Executable,
    Select,
    Table,
    Text,
    bindparam,
    func,
    inspect,
    select,
    type_coerce,
)
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.core.dice import Die
from engine.core.game import Account, Entry, Kinds, Rules
from engine.core.server import Header
from engine.slices import batches
from engine.store import codec
from engine.store.reader import read_server
from engine.store.tables import entries, games, ledger, metadata, servers

_BATCH = 5_000
"""Entries that are read at once, unless one game has more."""


def _of_games(table: Table, *columns: Any) -> Select[*tuple[Any, ...]]:
    return select(table.c.game, *columns).where(
        table.c.server == bindparam("server"),
        table.c.game.between(bindparam("first"), bindparam("last")),
    )


_ACCOUNT = [ledger.c[name] for name in Account._fields]
_LEDGERS = _of_games(ledger, *_ACCOUNT, func.sum(ledger.c.amount)).group_by("game", *_ACCOUNT)
_JOURNALS = _of_games(
    entries,
    *entries.c["number", "at", "player", "facts"],
    *(type_coerce(column, Text) for column in entries.c["dice", "strikes"]),
).order_by(entries.c.game, entries.c.number)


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
    listing = select(*columns).order_by(games.c.number)
    for server in (await connection.scalars(select(servers.c.server).order_by("server"))).all():
        headers = [
            Header(*row) for row in await connection.execute(listing.filter_by(server=server))
        ]
        for batch in batches(headers, lambda header: header.entries, _BATCH):
            stretch = {"server": server, "first": batch[0].number, "last": batch[-1].number}
            journals = await _by_game(connection, _JOURNALS, stretch)
            ledgers = await _by_game(connection, _LEDGERS, stretch)
            for header in batch:
                rules, number = kinds.get(header.kind), header.number
                yield server, header, _fault(header, rules, journals[number], ledgers[number])


async def _by_game(
    connection: AsyncConnection, query: Executable, stretch: dict[str, int]
) -> defaultdict[int, list[Any]]:
    rows = defaultdict(list)
    for game, *row in (await connection.execute(query, stretch)).all():
        rows[game].append(row)
    return rows


def _fault(
    header: Header, rules: Rules[Any] | None, rows: list[Any], totals: list[Any]
) -> str | None:
    if rules is None:
        return "this release does not know that kind of game"
    try:
        journal = [_entry(rules, *row) for row in rows]
        if [entry.number for entry in journal] != list(range(1, header.entries + 1)):
            return f"its journal should hold entries 1 to {header.entries}, and has {len(journal)}"
        state = rules.replay(journal)
    except Exception as error:
        return f"its journal does not replay ({type(error).__name__}: {error})"
    if state.over != header.over:
        return "its journal and its header disagree on whether it is over"
    if state.ledger != {Account(*account): total for *account, total in totals if total}:
        return "its journal and the ledger disagree"
    return None


def _entry(
    rules: Rules[Any], number: int, at: datetime, player: int, facts: str, dice: str, strikes: str
) -> Entry:
    """Decoded only here, so that damage counts against its own game."""
    return Entry(
        number,
        at,
        player,
        codec.fact_decoder(rules).decode(facts),
        codec.decode(dice, tuple[Die, ...]),
        codec.decode(strikes, tuple[int, ...]),
    )
