"""Reads of which messages belong to which entries."""

from collections.abc import Sequence
from operator import attrgetter
from typing import Any

from sqlalchemy import ColumnElement, select

from engine.core.server import Message
from engine.store.pools import Pool
from engine.store.tables import announcements, messages, revisions

_c = messages.c
_COLUMNS = [_c[name] for name in Message.__struct_fields__]
_LATELY = 200


class Messages:
    def __init__(self, pool: Pool) -> None:
        self._pool = pool

    async def find(self, server: int, message: int) -> Message | None:
        """A borrowed one may have served several entries: this is the last."""
        found = await self._where(server, _c.message == message)
        return found[-1] if found else None

    async def last_in(self, server: int, channel: int) -> Message | None:
        """Only among the server's latest."""
        query = select(*_COLUMNS).filter_by(server=server).order_by(_c.message.desc())
        rows = await self._pool.rows(query.limit(_LATELY))
        return next((_message(row) for row in rows if row.channel == channel), None)

    async def of_entry(self, server: int, game: int, entry: int) -> list[Message]:
        """In the order in which they were posted."""
        return await self._where(server, _c.game == game, _c.entry == entry, ~_c.borrowed)

    async def posted_with(self, server: int, game: int, source: int) -> set[int]:
        """The entries whose messages show the prose of one."""
        query = select(_c.entry).filter_by(server=server, game=game, source=source)
        return {entry for (entry,) in await self._pool.rows(query.where(_c.entry >= source))}

    async def posted_between(self, server: int, first: int, last: int) -> set[int]:
        """The bot's own messages within a range of ids."""
        query = select(_c.message).filter_by(server=server, borrowed=False)
        return {
            id_ for (id_,) in await self._pool.rows(query.where(_c.message.between(first, last)))
        }

    async def written_by(self, server: int, player: int) -> list[Message]:
        return await self._where(server, _c.player == player, _c.source.is_not(None))

    async def troubles(self, server: int) -> dict[int, str]:
        """By channel, why its latest post had to go on a card."""
        query = select(_c.channel, _c.trouble).filter_by(server=server, borrowed=False)
        query = query.where(_c.source.is_not(None)).order_by(_c.message.desc()).limit(_LATELY)
        latest = {row.channel: row.trouble for row in reversed(await self._pool.rows(query))}
        return {channel: why for channel, why in latest.items() if why}

    async def owed_to(self, server: int, game: int, entry: int) -> set[int]:
        """The channels that have yet to get all of an entry."""
        query = select(announcements.c.channel).filter_by(server=server, game=game, entry=entry)
        return {channel for (channel,) in await self._pool.rows(query)}

    async def outdated(self) -> list[tuple[int, int, int]]:
        """The entries whose messages are yet to be revised, each with its server and game."""
        rows = await self._pool.rows(select(revisions).order_by(*revisions.primary_key))
        return [(server, game, entry) for server, game, entry in rows]

    async def _where(self, server: int, *conditions: ColumnElement[bool]) -> list[Message]:
        """Sorted here: with an ORDER BY, SQLite passes over the index of messages."""
        rows = await self._pool.rows(select(*_COLUMNS).where(_c.server == server, *conditions))
        return sorted(map(_message, rows), key=attrgetter("message", "game", "entry"))


def _message(row: Sequence[Any]) -> Message:
    return Message(**dict(zip(Message.__struct_fields__, row, strict=True)))
