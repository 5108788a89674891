"""What a card is drawn from."""

from dataclasses import dataclass
from typing import Generic

from engine.core.game import Entry, EntryReference, Game, Rules, S
from engine.core.server import Server


@dataclass(frozen=True)
class Scene(Generic[S]):
    """An entry, with its game as it stood just after."""

    server: Server
    game: Game[S]
    entry: Entry
    about: "Scene[S] | None" = None
    """The earlier entry that this one refers to."""

    @property
    def state(self) -> S:
        return self.game.state


def recalled(
    server: Server, rules: Rules[S], game: int, journal: list[Entry], number: int
) -> Scene[S]:
    entry = journal[number - 1]
    earlier = entry.first(EntryReference)
    about = recalled(server, rules, game, journal, earlier.entry) if earlier else None
    return Scene(server, Game(rules, game, rules.replay(journal[:number]), number), entry, about)
