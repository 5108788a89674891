"""Reads of what has been committed."""

from collections import Counter
from datetime import datetime
from typing import Any, TypeVar

from sqlalchemy import Connection, bindparam, func, select

from engine.core.accounts import Credit
from engine.core.dice import Die
from engine.core.game import Account, Entry, Rules
from engine.core.server import Announcement, Server, Trace
from engine.store import codec
from engine.store.messages import Messages
from engine.store.pools import Pool
from engine.store.servers import load_server
from engine.store.servers import read_server as read_server
from engine.store.tables import announcements, drafts, entries, games, ledger, logins

T = TypeVar("T")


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


class Reader:
    def __init__(self, pool: Pool) -> None:
        self.pool = pool
        self.messages = Messages(pool)

    async def server(self, server_id: int) -> Server:
        return await load_server(self.pool, server_id)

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

    async def credits(self, server: int, kind: str, since: datetime) -> list[Credit]:
        is_recent = entries.c.at >= since
        before, later = (func.sum(ledger.c.amount).filter(when) for when in (~is_recent, is_recent))
        query = (
            select(ledger.c.game, ledger.c.character, func.coalesce(before, 0), later)
            .join_from(ledger, entries)
            .where(ledger.c.server == server, ledger.c.kind == kind)
            .group_by(ledger.c.game, ledger.c.character)
            .having(later.is_not(None))
        )
        return [Credit(*row) for row in await self.pool.rows(query)]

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

    async def drafts_of_kind(self, server: int, player: int, kind: Any, most: int) -> list[Any]:
        """The latest first. The class has to be tagged."""
        config = kind.__struct_config__
        tagged = drafts.c.body.startswith(f'{{"{config.tag_field}":"{config.tag}"')
        query = select(drafts.c.body).filter_by(server=server, player=player).where(tagged)
        rows = await self.pool.rows(query.order_by(drafts.c.saved_at.desc()).limit(most))
        return [codec.decode(body, kind) for (body,) in rows]

    async def announcements(self) -> list[Announcement]:
        """All that are still owed, each game's in order."""
        return list(await self.owed())

    async def owed(self) -> dict[Announcement, Trace | None]:
        """In the order of their moves. Within a game that holds even if the clock was put back."""
        game = (entries.c.server, entries.c.game)
        at = func.max(entries.c.at).over(partition_by=game, order_by=entries.c.number)
        query = select(announcements).join(entries).order_by(at, *announcements.primary_key)
        rows = await self.pool.rows(query)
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
