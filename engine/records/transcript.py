"""Reading a game's history without the lock of its server."""

from collections.abc import AsyncIterator, Sequence
from contextlib import AbstractAsyncContextManager
from copy import copy
from dataclasses import dataclass, replace
from typing import Any, Self

from engine.core.folds import copied
from engine.core.game import Entry, Fact, Game, Person, S, State, struck_in
from engine.core.server import Header, Server
from engine.records.history import Step, has_secrets, step_of
from engine.slices import sliced
from engine.store.journals import Journal, room_for


@dataclass(frozen=True)
class Transcript:
    """A game as it stood when one reader asked for it. Later moves do not change it."""

    server: Server
    header: Header
    reader: Person
    journal: Journal[Any]
    checkpoints: dict[int, Any]
    outcome: State
    """What decides who may see a secret. It is blank for a game that has none."""

    @classmethod
    def of(cls, server: Server, game: Game[S], reader: Person, journal: Journal[S]) -> Self:
        """Under the server's lock, which reading it needs no more."""
        then = copy(server)
        then.players, then.characters = dict(server.players), dict(server.characters)
        reader = replace(reader, characters=then.characters, playing_in=list(reader.playing_in))
        outcome = copied(game.state) if has_secrets(game.rules) else State()
        return cls(then, server.games[game.number], reader, journal, game.checkpoints, outcome)

    def room(self, *, whole: bool = True) -> AbstractAsyncContextManager[None]:
        """To hold while reading it, whole or a few steps of it."""
        spared = 0 if whole else max(self.checkpoints, default=0)
        return room_for(self.journal.reader, self.journal.length - spared)

    async def steps(self, first: int = 1, last: int | None = None) -> AsyncIterator[Step]:
        last = self.journal.length if last is None else last
        tail = await self.journal.tail(self.checkpoints, first, last)
        struck = struck_in(tail.entries) | await self.journal.struck(after=last)
        fold = tail.fold()
        async for entry in sliced(tail.entries):
            fold.take(entry)
            if entry.number >= first:
                outcome = None if entry.number in struck else self.outcome
                yield step_of(self.server, fold.game, entry, self.reader, outcome)

    async def entries(self) -> AsyncIterator[tuple[Entry, Sequence[Fact[Any]]]]:
        """Each with what the reader may know of it. Only secrets make that take a replay."""
        if has_secrets(self.journal.rules):
            async for step in self.steps():
                yield step.scene.entry, step.facts
        else:
            async for entry in self.journal.stream():
                yield entry, entry.facts
