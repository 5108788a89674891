"""What is to be erased: people who have asked, and servers that have removed the bot."""

from collections.abc import Iterable
from datetime import datetime

from sqlalchemy import Connection, Executable, Table, desc, exists, or_, select, tuple_

from engine.store import tables
from engine.store.faults import Outage
from engine.store.pools import Pool
from engine.store.receipts import InDoubt, commit
from engine.store.tables import (
    announcements,
    departures,
    drafts,
    entries,
    erasures,
    games,
    ledger,
    metadata,
    players,
    servers,
)

_OF_ENTRIES = (announcements, tables.revisions, tables.messages, ledger)

DROPPED = 500
"""Rows of a departed server that one transaction deletes."""
_SCRUB_TRIES, _SCRUB_PATIENCE = 8, 50
"""Each try waits so many milliseconds for readers. The bot's own reads are over sooner."""


class Erasures:
    def __init__(self, pool: Pool, reading: Pool | None = None) -> None:
        self._pool = pool
        self._reading = reading or pool

    # People

    async def players_of(self, user: int) -> list[tuple[int, int]]:
        """A person's number in each server that knows them."""
        query = (
            select(players.c.server, players.c.number)
            .filter_by(user=user)
            .order_by(players.c.server)
        )
        return [(server, number) for server, number in await self._reading.rows(query)]

    async def request(self, user: int) -> None:
        """For every server at once, so that it survives a crash and reaches other processes."""
        noted = exists().where(
            erasures.c.server == players.c.server, erasures.c.player == players.c.number
        )
        found = select(players.c.server, players.c.number).where(players.c.user == user, ~noted)
        note = erasures.insert().from_select(["server", "player"], found)
        try:
            await commit(self._pool, lambda connection: connection.execute(note))
        except InDoubt as doubt:
            await doubt.resolve()

    async def requested(self) -> list[tuple[int, int]]:
        return [(server, player) for server, player in await self._reading.rows(select(erasures))]

    async def drop_drafts(self, server: int, player: int, characters: Iterable[int]) -> None:
        """Their own, and those that a GM began for their characters."""
        about = [drafts.c.body.contains(f'"character":{number},') for number in characters]
        await self._pool.execute(
            drafts.delete().where(drafts.c.server == server, or_(drafts.c.player == player, *about))
        )

    async def drop_borrowed(self, server: int, player: int) -> None:
        """The ties to messages that they posted under their own name."""
        theirs = {"server": server, "player": player, "borrowed": True}
        await self._pool.execute(tables.messages.delete().filter_by(**theirs))

    async def done(self, server: int, player: int) -> None:
        await self._pool.execute(erasures.delete().filter_by(server=server, player=player))

    # Servers

    async def servers(self) -> list[int]:
        return [server for (server,) in await self._reading.rows(select(servers.c.server))]

    async def departures(self) -> dict[int, datetime]:
        return {row.server: row.at for row in await self._reading.rows(select(departures))}

    async def set_departure(self, server: int, at: datetime | None) -> None:
        """With None, the server has the bot."""
        noted = [departures.insert().values(server=server, at=at)] if at else []
        await self._pool.execute(departures.delete().filter_by(server=server), *noted)

    async def drop_server(self, server: int) -> None:
        """In short transactions, the latest games first, so that what is left always opens."""
        while kept := await self._before_the_last(entries, server):
            game, entry = kept
            await self._pool.execute(
                *(_after(table, server, kept) for table in (*_OF_ENTRIES, entries)),
                _after(games, server, (game,)),
                games.update().filter_by(server=server, number=game).values(entries=entry),
            )
        await self._pool.execute(
            *(t.delete().filter_by(server=server) for t in (*_OF_ENTRIES, entries, games))
        )
        while kept := await self._before_the_last(tables.characters, server):
            await self._pool.execute(_after(tables.characters, server, kept))
        children_first = (
            table for table in reversed(metadata.sorted_tables) if "server" in table.c
        )
        await self._pool.execute(
            *(table.delete().filter_by(server=server) for table in children_first)
        )

    async def _before_the_last(self, table: Table, server: int) -> tuple[int, ...]:
        """The key of the row ahead of a server's last `DROPPED`, if it has more."""
        key = list(table.primary_key)[1:]
        query = select(*key).filter_by(server=server).order_by(*map(desc, key))
        rows = await self._reading.rows(query.offset(DROPPED).limit(1))
        return tuple(rows[0]) if rows else ()

    async def scrub(self) -> None:
        """Get what was erased out of SQLite's files. PostgreSQL's own vacuum does so in time.

        While it waits for a reader, no move can be committed. So they pass between its tries.
        """
        if self._pool.remote:
            return
        for _ in range(_SCRUB_TRIES):
            if await self._pool.run(_empty_log):
                return
        raise Outage("another program is reading the database")


def _after(table: Table, server: int, key: tuple[int, ...]) -> Executable:
    columns = list(table.primary_key)[1 : 1 + len(key)]
    return table.delete().where(table.c.server == server, tuple_(*columns) > key)


def _empty_log(connection: Connection) -> bool:
    sqlite = connection.connection.driver_connection  # SQLAlchemy would begin a transaction
    assert sqlite is not None
    (patience,) = sqlite.execute("PRAGMA busy_timeout").fetchone()
    sqlite.execute(f"PRAGMA busy_timeout = {_SCRUB_PATIENCE}")
    try:
        return not sqlite.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
    finally:
        sqlite.execute(f"PRAGMA busy_timeout = {patience}")
