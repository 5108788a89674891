"""Reading a game's journal. What is committed never moves, so that needs no lock."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from operator import itemgetter
from typing import Any, Generic, NamedTuple

from sqlalchemy import Integer, bindparam, cast

from engine.core.dice import Die
from engine.core.folds import SPAN, Fold, copied
from engine.core.game import Entry, EntryReference, Game, Rules, S, struck_in
from engine.core.scene import Scene
from engine.core.server import Server
from engine.slices import drained, line, sliced
from engine.store import codec, tables
from engine.store.reader import Reader
from engine.store.scans import SCAN, packed, pages, unpacked

PAGE = 500
"""Entries to a query: twice those of a usual event."""

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MILLISECOND = timedelta(milliseconds=1)
_DICE, _NUMBERS = tuple[Die, ...], tuple[int, ...]
_c = tables.entries.c
COLUMNS = (*(_c[name] for name in Entry.__struct_fields__[:-1]), cast(_c.replaced_dice, Integer))
"""Of an entry, for `packed`."""
_STRETCH = (
    _c.server == bindparam("server"),
    _c.game == bindparam("game"),
    _c.number > bindparam("after"),
    _c.number <= bindparam("last"),
)
_ENTRIES = packed(*COLUMNS).where(*_STRETCH)
_STRIKES = packed(_c.strikes).where(*_STRETCH, _c.strikes != ())


def types_of(facts: Any) -> tuple[Any, ...]:
    """Those of `COLUMNS`."""
    return int, int, int, facts, _DICE, _NUMBERS, Any, Any, int


def entries_of(rows: Iterable[Any]) -> list[Entry]:
    return [
        Entry(number, _EPOCH + at * _MILLISECOND, by, facts, dice, strikes, for_, id_, bool(own))
        for number, at, by, facts, dice, strikes, for_, id_, own in sorted(rows, key=itemgetter(0))
    ]


def room_for(reader: Reader, entries: int) -> AbstractAsyncContextManager[None]:
    """Long journals are held in memory one at a time, however many members ask for one."""
    return line("long journals", reader) if entries > SPAN else nullcontext()


class Tail(NamedTuple, Generic[S]):
    """A game as it once stood, and entries that followed."""

    start: Game[S]
    entries: list[Entry]

    @property
    def is_whole(self) -> bool:
        """Whether no undo in it reaches back past its start."""
        return all(number > self.start.entries for number in struck_in(self.entries))

    async def fold(self, struck: Iterable[int] = ()) -> Fold[S]:
        """From a copy of the start."""
        start = self.start
        if start.entries:
            await asyncio.sleep(0)  # a long game's copy takes a slice of its own
        state = copied(start.state) if start.entries else start.rules.state()
        return Fold(replace(start, state=state), struck_in(self.entries).union(struck))

    def through(self, number: int) -> "Tail[S]":
        return Tail(self.start, self.entries[: number - self.start.entries])

    async def replay(self, without: Sequence[int] = ()) -> Game[S]:
        return await _folded(await self.fold(without), self.entries, without)


async def _folded(fold: Fold[S], entries: Iterable[Entry], without: Sequence[int] = ()) -> Game[S]:
    async for entry in sliced(entries):
        fold.take(entry)
    fold.strike(without)
    return fold.game


@dataclass(frozen=True)
class Journal(Generic[S]):
    """A game's first `length` entries, whatever is played while they are read."""

    reader: Reader
    server: int
    game: int
    rules: Rules[S]
    length: int

    async def entries(self, after: int = 0, last: int | None = None) -> list[Entry]:
        found, types = [], types_of(codec.fact_decoder(self.rules).type)
        for page in self._pages(after, self.length if last is None else last, PAGE):
            rows = await unpacked(self.reader.pool, _ENTRIES, *types, **page)
            found += entries_of(rows)
        return found

    async def entry(self, number: int) -> Entry:
        return (await self.entries(number - 1, number))[0]

    async def stands(self, number: int) -> bool:
        """Whether no undo has struck an entry."""
        return number not in await self.struck(after=number)

    async def stream(self) -> AsyncIterator[Entry]:
        """With no more than a page of them in memory."""
        for after in range(0, self.length, PAGE):
            async for entry in sliced(await self.entries(after, min(after + PAGE, self.length))):
                yield entry

    async def struck(self, after: int) -> set[int]:
        """What the entries after one have undone."""
        found: set[int] = set()
        for page in self._pages(after, self.length, SCAN):
            for (numbers,) in await unpacked(self.reader.pool, _STRIKES, _NUMBERS, **page):
                found.update(numbers)
        return found

    async def tail(
        self,
        checkpoints: dict[int, S],
        first: int,
        last: int,
        enough: Callable[[Sequence[Entry]], bool] = lambda _: True,
    ) -> Tail[S]:
        """The shortest that holds the entries `first` to `last`, and that is `enough`."""
        entries: list[Entry] = []
        for at in sorted((at for at in checkpoints if at < first), reverse=True):
            entries, last = await self.entries(at, last) + entries, at
            tail = Tail(Game(self.rules, self.game, checkpoints[at], at, checkpoints), entries)
            if tail.is_whole and enough(entries):
                return tail
        blank = Game(self.rules, self.game, self.rules.state(), 0, checkpoints)
        return Tail(blank, await self.entries(0, last) + entries)

    async def replay(self) -> Game[S]:
        tail = await self.tail({}, 1, self.length)
        return await _folded(await tail.fold(), drained(tail.entries))

    async def scene(self, server: Server, number: int, start: Game[S] | None = None) -> Scene[S]:
        """`start` is the game at any entry. It is used up if that is an earlier one."""
        game, entry = await self._at(number, start)
        earlier = entry.first(EntryReference)
        about = await self.scene(server, earlier.entry, game) if earlier else None
        return Scene(server, game, entry, about)

    async def _at(self, number: int, start: Game[S] | None) -> tuple[Game[S], Entry]:
        if start and start.entries == number:
            return start, await self.entry(number)
        if start and start.entries < number:
            tail = Tail(start, await self.entries(start.entries, number))
            if tail.is_whole:
                fold = Fold(start, struck_in(tail.entries))
                return await _folded(fold, tail.entries), tail.entries[-1]
        tail = await self.tail(start.checkpoints if start else {}, number, number)
        return await tail.replay(), tail.entries[-1]

    def _pages(self, after: int, last: int, size: int) -> Iterable[dict[str, int]]:
        for at in range(after, last, size):
            yield {
                "server": self.server,
                "game": self.game,
                "after": at,
                "last": min(at + size, last),
            }


async def dice_rolled(reader: Reader, server: int) -> Counter[Die]:
    """In all of a server's games."""
    rolled: Counter[Die] = Counter()
    async for page in pages(reader.pool, tables.entries, server):
        query = packed(_c.dice).where(*page, _c.dice != ())
        for (dice,) in await unpacked(reader.pool, query, _DICE):
            rolled.update(dice)
    return rolled
