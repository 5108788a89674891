"""Reading a game's history without the lock of its server."""

from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager
from copy import copy
from dataclasses import dataclass, replace
from typing import Any, Self

from engine.core.folds import copied
from engine.core.game import Game, Person, S, struck_in
from engine.core.server import Header, Server
from engine.records.history import Step, step_of
from engine.slices import sliced
from engine.store.journals import Journal, room_for


@dataclass(frozen=True)
class Transcript:
    """A game as it stood when one reader asked for it. Later moves do not change it."""

    server: Server
    header: Header
    game: Game[Any]
    reader: Person
    journal: Journal[Any]

    @classmethod
    def of(cls, server: Server, game: Game[S], reader: Person, journal: Journal[S]) -> Self:
        """Under the server's lock, which reading it needs no more."""
        then = copy(server)
        then.players, then.characters = dict(server.players), dict(server.characters)
        reader = replace(reader, characters=then.characters, playing_in=list(reader.playing_in))
        kept = replace(game, state=copied(game.state))
        return cls(then, server.games[game.number], kept, reader, journal)

    def room(self, *, whole: bool = True) -> AbstractAsyncContextManager[None]:
        """To hold while reading it, whole or a few steps of it."""
        spared = 0 if whole else max(self.game.checkpoints, default=0)
        return room_for(self.journal.reader, self.journal.length - spared)

    async def steps(self, first: int = 1, last: int | None = None) -> AsyncIterator[Step]:
        last = self.journal.length if last is None else last
        tail = await self.journal.tail(self.game.checkpoints, first, last)
        struck = struck_in(tail.entries) | await self.journal.struck(after=last)
        fold = tail.fold()
        async for entry in sliced(tail.entries):
            fold.take(entry)
            if entry.number >= first:
                undone = entry.number in struck
                yield step_of(self.server, self.game, self.reader, fold, entry, undone)
