"""Reading a game's journal. What is committed never moves, so that needs no lock."""

from dataclasses import dataclass
from typing import Generic

from engine.core.game import Entry, Game, Rules, S
from engine.core.scene import Scene, recalled
from engine.core.server import Server
from engine.store.reader import Reader


@dataclass(frozen=True)
class Journal(Generic[S]):
    """A game's first `length` entries, whatever is played while they are read."""

    reader: Reader
    server: int
    game: int
    rules: Rules[S]
    length: int

    async def entries(self) -> list[Entry]:
        return (await self.reader.journal(self.server, self.game, self.rules))[: self.length]

    async def replay(self) -> Game[S]:
        entries = await self.entries()
        return Game(self.rules, self.game, self.rules.replay(entries), len(entries))

    async def scene(self, server: Server, number: int, start: Game[S] | None = None) -> Scene[S]:
        """`start` is the game at this entry or an earlier one. It is used up if it is earlier."""
        return recalled(server, self.rules, self.game, await self.entries(), number)
