"""Reading a game's history without the lock of its server."""

from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from copy import copy
from dataclasses import dataclass, field, replace
from typing import Any, Self

from engine.core.folds import copied
from engine.core.game import Entry, Fact, Game, Person, S, State, struck_in
from engine.core.prose import Origin
from engine.core.rewording import with_text
from engine.core.server import Header, Server
from engine.records.history import Step, has_secrets, step_of
from engine.slices import drained, sliced
from engine.store.journals import Journal, room_for
from engine.text.words import Words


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
    wordings: Mapping[Origin, Words] = field(default_factory=dict)
    """Where a later move has reworded a post, its text is told in the post's place alone."""
    cast: Sequence[int] = ()

    @classmethod
    def of(cls, server: Server, game: Game[S], reader: Person, journal: Journal[S]) -> Self:
        """Under the server's lock, which reading it needs no more."""
        then = copy(server)
        then.players, then.characters = dict(server.players), dict(server.characters)
        reader = replace(reader, characters=then.characters)
        outcome = copied(game.state) if has_secrets(game.rules) else State()
        folio, header = game.state.folio, server.games[game.number]
        wordings = dict.fromkeys(folio.rewrites, Words())
        wordings |= {origin: post.text for origin, post in folio.rewritten.items()}
        return cls(
            then, header, reader, journal, game.checkpoints, outcome, wordings, game.state.cast()
        )

    def room(self, *, whole: bool = True) -> AbstractAsyncContextManager[None]:
        """To hold while reading it, whole or a few steps of it."""
        spared = 0 if whole else max(self.checkpoints, default=0)
        return room_for(self.journal.reader, self.journal.length - spared)

    async def steps(self, first: int = 1, last: int | None = None) -> AsyncIterator[Step]:
        last = self.journal.length if last is None else last
        tail = await self.journal.tail(self.checkpoints, first, last)
        struck = struck_in(tail.entries) | await self.journal.struck(after=last)
        fold = await tail.fold()
        async for entry in sliced(drained(tail.entries)):
            fold.take(entry)
            if entry.number >= first:
                outcome = None if entry.number in struck else self.outcome
                yield step_of(self.server, fold.game, self._worded(entry), self.reader, outcome)

    def _worded(self, entry: Entry) -> Entry:
        for slot in range(len(entry.passages)) if self.wordings else ():
            if (text := self.wordings.get(Origin(entry.number, slot))) is not None:
                entry = with_text(entry, slot, text)
        return entry

    async def entries(self) -> AsyncIterator[tuple[Entry, Sequence[Fact[Any]]]]:
        """Each with what the reader may know of it. Only secrets make that take a replay."""
        if has_secrets(self.journal.rules):
            async for step in replace(self, wordings={}).steps():
                yield step.scene.entry, step.facts
        else:
            async for entry in self.journal.stream():
                yield entry, entry.facts
