"""A game's journal as one reader may see it."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from engine.core.folds import Fold
from engine.core.game import CLOCK, Entry, Fact, Game, Person, State, struck_in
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
        yield step_of(server, game, reader, fold, entry, entry.number in struck)


def step_of(
    server: Server, game: Game[Any], reader: Person, fold: Fold[Any], entry: Entry, struck: bool
) -> Step:
    """For the entry that the fold has just taken."""
    state = fold.game.state
    scene = Scene(server, Game(game.rules, game.number, state, entry.number), entry)
    # What was undone took no part in what the game went on to reveal.
    return Step(scene, seen(entry, reader, state if struck else game.state), struck)
