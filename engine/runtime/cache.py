"""The servers and games that were used last, within one budget of memory."""

from collections import OrderedDict
from collections.abc import Iterator, MutableMapping
from typing import Any

from engine.core.game import Game, State
from engine.core.server import GameKey, Server

Key = int | GameKey


def _weight_of(game: Game[State]) -> int:
    """A checkpoint shares all with the state but its containers."""
    return game.state.weight(game.entries) + 130 * sum(game.checkpoints)


class Cache(MutableMapping[Any, Any]):
    """Servers by their id, and games by their key. Each is weighed whenever it is put in."""

    def __init__(self, budget: int) -> None:
        self.budget = budget
        self.weight = 0
        self._kept: OrderedDict[Key, tuple[Server | Game[Any], int]] = OrderedDict()

    def __getitem__(self, key: Key) -> Any:
        self._kept.move_to_end(key)
        return self._kept[key][0]

    def __setitem__(self, key: Key, value: Server | Game[Any]) -> None:
        weight = value.weight if isinstance(value, Server) else _weight_of(value)
        # So that any game fits beside any server, and neither is read again for each command.
        weight = min(weight, self.budget // 2)
        self.weight += weight - self._kept.pop(key, (None, 0))[1]
        self._kept[key] = value, weight
        while self.weight > self.budget:
            del self[next(iter(self._kept))]

    def __delitem__(self, key: Key) -> None:
        self.weight -= self._kept.pop(key)[1]

    def __iter__(self) -> Iterator[Key]:
        return iter(list(self._kept))

    def __len__(self) -> int:
        return len(self._kept)

    def forget(self, server: int) -> None:
        """With its games."""
        for key in self:
            if server == (key if isinstance(key, int) else key[0]):
                del self[key]
