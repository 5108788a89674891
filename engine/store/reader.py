"""Reads of what has been committed."""

from collections import Counter
from datetime import datetime
from sys import intern
from typing import Any, TypeVar

from sqlalchemy import Connection, Executable, bindparam, func, select

from engine.core.dice import Die
from engine.core.game import Account, Entry, Rules
from engine.core.server import Announcement, Header, Player, Server, Setup, Trace
from engine.core.sheet import Character
from engine.store import codec
from engine.store.pools import Pool
from engine.store.tables import OF_RECORD, announcements, drafts, entries, games, ledger, logins

T = TypeVar("T")


_PAGE: dict[type, int] = {Setup: 2, Player: 1_000, Character: 100, Header: 400}
"""The rows that are read at a time, in a few milliseconds."""


def _select_page(kind: Any) -> Executable:
    table = OF_RECORD[kind]
    columns = [table.c[name] for name in kind.__struct_fields__]
    query = select(*columns).where(table.c.server == bindparam("server"))
    if kind is Setup:
        return query
    number = table.c.number
    return query.where(number > bindparam("after")).order_by(number).limit(_PAGE[kind])


_RECORDS = {kind: _select_page(kind) for kind in OF_RECORD}
_ACCOUNT = [ledger.c[name] for name in Account._fields]
_BALANCES = (
    select(*_ACCOUNT, func.sum(ledger.c.amount))
    .where(ledger.c.server == bindparam("server"))
    .where(ledger.c.game > bindparam("after"), ledger.c.game <= bindparam("through"))
    .group_by(*_ACCOUNT)
)
_JOURNAL = (
    select(*(entries.c[name] for name in Entry.__struct_fields__))
    .where(entries.c.server == bindparam("server"), entries.c.game == bindparam("game"))
    .order_by(entries.c.number)
)


def read_journal(connection: Connection, server: int, game: int, rules: Rules[Any]) -> list[Entry]:
    decode = codec.fact_decoder(rules).decode
    rows = connection.execute(_JOURNAL, {"server": server, "game": game}).all()
    return [
        Entry(number, at, player, decode(facts), *rest) for number, at, player, facts, *rest in rows
    ]


def read_server(connection: Connection, server_id: int) -> Server:
    reading = _ServerReading(server_id)
    while reading.go_on(connection):
        pass
    return reading.server


class _ServerReading:
    """In pages, so that a huge server holds up neither a connection nor the event loop."""

    def __init__(self, server_id: int) -> None:
        self.server = Server(server_id)
        self._kinds = list(_RECORDS)
        self._after = 0

    def go_on(self, connection: Connection) -> bool:
        """Read up to the end of the first full page, and tell whether there may be more."""
        while self._kinds:
            kind, page = self._kinds[0], {"server": self.server.id, "after": self._after}
            records = [kind(*row) for row in connection.execute(_RECORDS[kind], page).all()]
            for record in records:
                self.server.put(record)
            if records and kind is Header:
                self._add_balances(connection, page | {"through": records[-1].number})
            if len(records) == _PAGE[kind]:
                self._after = records[-1].number
                return True
            self._kinds, self._after = self._kinds[1:], 0
        return False

    def _add_balances(self, connection: Connection, games: dict[str, int]) -> None:
        balances = self.server.balances
        for kind, *whose, total in connection.execute(_BALANCES, games).all():
            account = Account(intern(kind), *whose)
            balances[account] = balances.get(account, 0) + total


class Reader:
    def __init__(self, pool: Pool) -> None:
        self.pool = pool

    async def server(self, server_id: int) -> Server:
        reading = _ServerReading(server_id)
        while await self.pool.run(reading.go_on):
            pass
        return reading.server

    async def journal(self, server: int, game: int, rules: Rules[Any]) -> list[Entry]:
        return await self.pool.run(lambda connection: read_journal(connection, server, game, rules))

    async def shares(self, server: int, account: Account) -> list[tuple[int, int]]:
        query = (
            select(ledger.c.game, func.sum(ledger.c.amount))
            .filter_by(server=server, **account._asdict())
            .group_by(ledger.c.game)
            .order_by(ledger.c.game.desc())
        )
        return [(game, total) for game, total in await self.pool.rows(query) if total]

    async def dice(self, server: int) -> Counter[Die]:
        query = select(entries.c.dice).where(entries.c.server == server, entries.c.dice != ())
        return Counter(die for (dice,) in await self.pool.rows(query) for die in dice)

    async def has_seen(self, interaction: int) -> bool:
        query = select(entries.c.number).where(entries.c.interaction == interaction)
        return bool(await self.pool.rows(query))

    async def draft(self, server: int, player: int, key: int, kind: type[T]) -> T | None:
        query = select(drafts.c.body).filter_by(server=server, player=player, key=key)
        rows = await self.pool.rows(query)
        return codec.decode(rows[0].body, kind) if rows else None

    async def drafts(self, server: int, player: int) -> list[str]:
        query = select(drafts.c.body).filter_by(server=server, player=player)
        return [body for (body,) in await self.pool.rows(query)]

    async def announcements(self) -> list[Announcement]:
        """All that are still owed, each game's in order."""
        return list(await self.owed())

    async def owed(self) -> dict[Announcement, Trace | None]:
        rows = await self.pool.rows(select(announcements).order_by(*announcements.primary_key))
        return {
            Announcement(*owed): Trace(interaction, place, token) if interaction else None
            for *owed, interaction, place, token in rows
        }

    async def alarms(self) -> dict[tuple[int, int], datetime]:
        """When each game, by server and number, next needs the clock."""
        query = select(games.c.server, games.c.number, games.c.wake_at)
        rows = await self.pool.rows(query.where(games.c.wake_at.is_not(None)))
        return {(server, game): at for server, game, at in rows}

    async def logins(self, shard: int, since: datetime) -> list[datetime]:
        query = select(logins.c.at).where(logins.c.shard == shard, logins.c.at >= since)
        return [at for (at,) in await self.pool.rows(query)]
