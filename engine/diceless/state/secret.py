"""A gated passage, and who has read it."""

from collections.abc import Collection
from dataclasses import dataclass, field

from engine.core.game import CLOCK, State
from engine.diceless.sight import Gate, Named, Veil
from engine.text.words import Words


@dataclass(kw_only=True)
class Secret(State):
    """It is over once it is revealed."""

    number: int = 0
    author: int = CLOCK
    intro: Words | None = None
    text: Words | None = None
    gate: Gate = ()
    readers: dict[int, Named] = field(default_factory=dict)
    """Each character that has read it, and the score that let them."""

    def veil(self, eyes: Collection[int] | None = None) -> Veil:
        return Veil(
            author=self.author, gate=self.gate, game=self.number, eyes=eyes, lifted=self.over
        )

    def veil_of_reading(self, character: int) -> Veil:
        """That a character has read it tells of their sheet."""
        return Veil(author=self.author, character=character)
