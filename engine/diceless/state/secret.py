"""A gated passage, and who has read it."""

from collections.abc import Collection
from dataclasses import dataclass, field

from engine.core.game import CLOCK, Person, State
from engine.diceless.sight import Gate, Named, Veil
from engine.text.words import Words


@dataclass(kw_only=True)
class Secret(State):
    """It is over once it is revealed or withdrawn."""

    number: int = 0
    author: int = CLOCK
    voice: int | None = None
    intro: Words | None = None
    text: Words | None = None
    gate: Gate = ()
    former_gate: Gate = ()
    readers: dict[int, Named] = field(default_factory=dict)
    """Each character that has read it, and the score that let them."""
    withdrawn: bool = False
    restored: bool = False
    """Whether an undo has left its latest card out of date."""

    @property
    def revealed(self) -> bool:
        return self.over and not self.withdrawn

    def involves(self, person: Person) -> bool:
        return person.player == self.author

    def veil(self, eyes: Collection[int] | None = None) -> Veil:
        gate = () if self.withdrawn else self.gate
        return Veil(
            author=self.author, gate=gate, game=self.number, eyes=eyes, lifted=self.revealed
        )

    def veil_of_reading(self, character: int) -> Veil:
        """That a character has read it tells of their sheet."""
        return Veil(author=self.author, character=character)
