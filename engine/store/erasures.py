"""What is to be erased: people who have asked, and servers that have removed the bot."""

from collections.abc import Iterable
from datetime import datetime

from sqlalchemy import Connection, exists, or_, select

from engine.store.faults import Outage
from engine.store.pools import Pool
from engine.store.receipts import InDoubt, commit
from engine.store.tables import departures, drafts, erasures, metadata, players, servers


class Erasures:
    def __init__(self, pool: Pool) -> None:
        self._pool = pool

    # People

    async def players_of(self, user: int) -> list[tuple[int, int]]:
        """A person's number in each server that knows them."""
        query = (
            select(players.c.server, players.c.number)
            .filter_by(user=user)
            .order_by(players.c.server)
        )
        return [(server, number) for server, number in await self._pool.rows(query)]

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
        return [(server, player) for server, player in await self._pool.rows(select(erasures))]

    async def drop_drafts(self, server: int, player: int, characters: Iterable[int]) -> None:
        """Their own, and those that a GM began for their characters."""
        about = [drafts.c.body.contains(f'"character":{number},') for number in characters]
        await self._pool.execute(
            drafts.delete().where(drafts.c.server == server, or_(drafts.c.player == player, *about))
        )

    async def done(self, server: int, player: int) -> None:
        await self._pool.execute(erasures.delete().filter_by(server=server, player=player))

    # Servers

    async def servers(self) -> list[int]:
        return [server for (server,) in await self._pool.rows(select(servers.c.server))]

    async def departures(self) -> dict[int, datetime]:
        return {row.server: row.at for row in await self._pool.rows(select(departures))}

    async def set_departure(self, server: int, at: datetime | None) -> None:
        """With None, the server has the bot."""
        noted = [departures.insert().values(server=server, at=at)] if at else []
        await self._pool.execute(departures.delete().filter_by(server=server), *noted)

    async def drop_server(self, server: int) -> None:
        children_first = (
            table for table in reversed(metadata.sorted_tables) if "server" in table.c
        )
        await self._pool.execute(
            *(table.delete().filter_by(server=server) for table in children_first)
        )

    async def scrub(self) -> None:
        """Get what was erased out of SQLite's files. PostgreSQL's own vacuum does so in time."""

        def work(connection: Connection) -> None:
            sqlite = connection.connection.driver_connection  # SQLAlchemy would begin a transaction
            assert sqlite is not None
            if sqlite.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
                raise Outage("another program is reading the database")

        if not self._pool.remote:
            await self._pool.run(work)
