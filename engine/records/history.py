"""A game's journal as one reader may see it."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from engine.core.folds import Fold
from engine.core.game import CLOCK, Entry, Fact, Game, Person, Rules, State, struck_in
from engine.core.scene import Scene
from engine.core.server import Server


class Step(NamedTuple):
    scene: Scene[Any]
    """Valid until the next step is taken."""
    facts: list[Fact[Any]]
    """What the reader may know."""
    struck: bool


def anyone(server: Server) -> Person:
    """The reader of a public message."""
    return Person(player=CLOCK, gm=False, characters=server.characters)


def seen(entry: Entry, reader: Person, state: State) -> list[Fact[Any]]:
    return [known for fact in entry.facts if (known := fact.seen_by(reader, state))]


def walk(
    server: Server, game: Game[Any], journal: Sequence[Entry], reader: Person
) -> Iterator[Step]:
    """Every entry, undone ones too, each with the game as it stood just after."""
    struck = struck_in(journal)
    fold = Fold(Game(game.rules, game.number, game.rules.state()), struck)
    for entry in journal:
        fold.take(entry)
        outcome = None if entry.number in struck else game.state
        yield step_of(server, fold.game, entry, reader, outcome)


def step_of(
    server: Server, then: Game[Any], entry: Entry, reader: Person, outcome: State | None
) -> Step:
    """`outcome` is the game as it is now. What was undone took no part in that, and has None."""
    scene = Scene(server, Game(then.rules, then.number, then.state, entry.number), entry)
    return Step(scene, seen(entry, reader, outcome or then.state), struck=outcome is None)


@cache
def has_secrets(rules: Rules[Any]) -> bool:
    """If not, everyone sees all of each fact, whatever the state."""
    return any(kind.seen_by is not Fact.seen_by for kind in (*rules.facts, *rules.shared_facts))
