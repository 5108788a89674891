"""What a card is drawn from."""

from dataclasses import dataclass
from typing import Generic

from engine.core.common_facts import Cited
from engine.core.game import Entry, EntryReference, Game, Rules, S
from engine.core.prose import Origin, Post, Shown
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

    @property
    def posts(self) -> list[Post]:
        """The prose that is posted with the entry, also if it has been deleted since."""
        entry, folio = self.entry, self.state.folio
        own = written_in(entry, sealed_too=False)
        keys = (key for fact in entry.facts for key in fact.releases(self.state))
        held = (folio.held[key] for key in keys if key in folio.held)
        return [*(post for post in own if post.origin not in folio.rewrites), *held]


def written_in(entry: Entry, *, sealed_too: bool) -> list[Post]:
    """Without what stands in a message of its writer's own."""
    return [
        Post(Origin(entry.number, slot), entry.player, passage.character, passage.text)
        for slot, passage in enumerate([] if entry.first(Cited) else entry.passages)
        if passage.text is not None and (sealed_too or passage.shown is not Shown.LATER)
    ]


def recalled(
    server: Server, rules: Rules[S], game: int, journal: list[Entry], number: int
) -> Scene[S]:
    entry = journal[number - 1]
    earlier = entry.first(EntryReference)
    about = recalled(server, rules, game, journal, earlier.entry) if earlier else None
    return Scene(server, Game(rules, game, rules.replay(journal[:number]), number), entry, about)
