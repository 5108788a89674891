"""Finding what one player has left in a server. Other people's entries are never decoded."""

import re
from collections import defaultdict
from collections.abc import AsyncIterator, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from msgspec import Raw
from sqlalchemy import ColumnElement, Select, Table, or_, select

from engine.core.game import Entry, Kinds
from engine.core.server import Player
from engine.core.sheet import Character
from engine.slices import batches, sliced
from engine.store import codec, tables
from engine.store.journals import COLUMNS, PAGE, Journal, entries_of, types_of
from engine.store.reader import Reader
from engine.store.scans import packed, pages, quoted, unpacked

_PATTERNS = 10
"""Characters up to which SQL looks for each by itself."""
_c = tables.entries.c
_ENTRIES = packed(_c.game, *COLUMNS)
_CHARACTER = re.compile(rb'"character":(\d+)')


class Extent(NamedTuple):
    kind: str
    entries: int


@dataclass(frozen=True)
class Footprints:
    reader: Reader
    kinds: Kinds
    server: int
    player: int

    async def record(self) -> Player:
        query = _select(tables.players, Player).filter_by(server=self.server, number=self.player)
        return Player(*(await self.reader.pool.rows(query))[0])

    async def characters(self) -> list[Character]:
        """All the server's."""
        table, found = tables.characters, []
        query = _select(table, Character).order_by(table.c.number)
        async for page in pages(self.reader.pool, table, self.server, PAGE):
            found += [Character(*row) for row in await self.reader.pool.rows(query.where(*page))]
        return found

    async def games(self) -> dict[int, Extent]:
        """All the server's, as they are now."""
        c, found = tables.games.c, {}
        async for page in pages(self.reader.pool, tables.games, self.server):
            query = packed(c.number, quoted(c.kind), c.entries).where(*page)
            for number, *extent in await unpacked(self.reader.pool, query, int, str, int):
                found[number] = Extent(*extent)
        return found

    async def played(self) -> dict[int, Extent]:
        """The games with a move that was made by or for them, in order."""
        found: set[int] = set()
        async for page in pages(self.reader.pool, tables.entries, self.server):
            query = packed(_c.game).where(*page, self._theirs)
            found.update(game for (game,) in await unpacked(self.reader.pool, query, int))
        games = await self.games()
        return {number: games[number] for number in sorted(found)}

    async def journals(self, games: Mapping[int, Extent]) -> AsyncIterator[tuple[int, list[Entry]]]:
        """Short ones share a query."""
        for batch in batches(games, lambda game: games[game].entries, PAGE):
            if len(batch) == 1:
                [game], (kind, length) = batch, games[batch[0]]
                journal = Journal(self.reader, self.server, game, self.kinds[kind], length)
                yield game, await journal.entries()
                continue
            rows = defaultdict(list)
            for game, *row in await self._rows(_c.server == self.server, _c.game.in_(batch)):
                rows[game].append(row)
            async for game in sliced(batch):
                yield game, self._decoded(games[game], rows[game])[: games[game].entries]

    async def moves(self, game: int, extent: Extent) -> AsyncIterator[Entry]:
        """The entries of one game that were made by or for them."""
        for after in range(0, extent.entries, PAGE):
            page = _c.number.between(after + 1, min(after + PAGE, extent.entries))
            rows = await self._rows(_c.server == self.server, _c.game == game, page, self._theirs)
            async for entry in sliced(self._decoded(extent, (row[1:] for row in rows))):
                yield entry

    async def entries(
        self, characters: Collection[int], games: Mapping[int, Extent]
    ) -> AsyncIterator[tuple[int, Entry]]:
        """Of these games: those made by or for the player, and any that name such a character."""
        async for page in pages(self.reader.pool, tables.entries, self.server):
            async for found in self._entries(characters, games, page):
                yield found

    def entries_after(
        self, characters: Collection[int], games: Mapping[int, Extent], game: int, entry: int
    ) -> AsyncIterator[tuple[int, Entry]]:
        """The same, of the last few entries of one game."""
        few = [_c.server == self.server, _c.game == game, _c.number > entry]
        return self._entries(characters, games, few)

    async def _entries(
        self,
        characters: Collection[int],
        games: Mapping[int, Extent],
        among: Sequence[ColumnElement[bool]],
    ) -> AsyncIterator[tuple[int, Entry]]:
        each = [f"{number}{end}" for number in characters for end in ",}"]
        patterns = each if len(characters) <= _PATTERNS else [""]
        naming = (_c.facts.contains(f'"character":{pattern}') for pattern in patterns)
        async for game, *row in sliced(await self._rows(*among, or_(self._theirs, *naming))):
            _, _, player, facts, _, _, stood_in_for, _, _ = row
            named = (int(number) in characters for number in _CHARACTER.findall(facts))
            if game in games and (self.player in (player, stood_in_for) or any(named)):
                yield game, self._decoded(games[game], [row])[0]

    @property
    def _theirs(self) -> ColumnElement[bool]:
        return or_(_c.player == self.player, _c.stood_in_for == self.player)

    async def _rows(self, *conditions: ColumnElement[bool]) -> list[Any]:
        return await unpacked(self.reader.pool, _ENTRIES.where(*conditions), int, *types_of(Raw))

    def _decoded(self, game: Extent, rows: Iterable[Any]) -> list[Entry]:
        decode = codec.fact_decoder(self.kinds[game.kind]).decode
        return entries_of((*row[:3], decode(row[3]), *row[4:]) for row in rows)


def _select(table: Table, record: Any) -> Select[*tuple[Any, ...]]:
    return select(*table.c[record.__struct_fields__])
