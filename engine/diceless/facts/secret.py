"""What can happen to a secret."""

from collections.abc import Hashable, Iterable
from typing import ClassVar, Self

from msgspec.structs import replace

from engine.core.game import Fact, Person
from engine.core.prose import NARRATOR, SECRET, Passage, Shown
from engine.diceless.sight import Gate, may_see
from engine.diceless.state.secret import Secret
from engine.text.words import Words


class SecretFact(Fact[Secret], frozen=True):
    pass


class SecretPosted(SecretFact, frozen=True):
    number: int
    author: int
    intro: Words | None
    text: Words | None
    gate: Gate
    voice: int | None = None
    """The character that it is told as, with 0 for the narrator. None for its author's own name."""

    def apply(self, secret: Secret) -> None:
        secret.number, secret.author, secret.gate = self.number, self.author, self.gate
        secret.intro, secret.text, secret.voice = self.intro, self.text, self.voice

    def passages(self) -> tuple[Passage, ...]:
        voice = self.voice or NARRATOR
        hidden = Passage("text", self.text, voice, Shown.LATER, SECRET)
        return Passage("intro", self.intro, voice), hidden

    def seen_by(self, reader: Person, secret: Secret) -> Self:
        # Only those on record as readers, or the history would be a way to read unnoticed.
        veil = secret.veil(eyes=secret.readers)
        return self if may_see(reader, veil) else replace(self, text=None)


class SecretRead(SecretFact, frozen=True):
    announced: ClassVar[bool] = False
    routine: ClassVar[bool] = True

    character: int
    way: int
    """Which of the gate's alternatives they met."""

    def apply(self, secret: Secret) -> None:
        secret.readers[self.character] = secret.gate[self.way].score

    def seen_by(self, reader: Person, secret: Secret) -> Self | None:
        return self if may_see(reader, secret.veil_of_reading(self.character)) else None


class SecretRevealed(SecretFact, frozen=True):
    teller: int | None

    def apply(self, secret: Secret) -> None:
        secret.over = True

    def releases(self, secret: Secret) -> Iterable[Hashable]:
        return [SECRET]


class GateChanged(SecretFact, frozen=True):
    gate: Gate

    def apply(self, secret: Secret) -> None:
        secret.former_gate, secret.gate, secret.restored = secret.gate, self.gate, False


class SecretWithdrawn(SecretFact, frozen=True):
    def apply(self, secret: Secret) -> None:
        secret.over, secret.withdrawn, secret.restored = True, True, False


class SecretRestored(SecretFact, frozen=True):
    """A change of its gate, or its withdrawal, has been undone."""

    announced: ClassVar[bool] = False
    routine: ClassVar[bool] = True

    def apply(self, secret: Secret) -> None:
        secret.restored = True


FACTS = (SecretPosted, SecretRead, SecretRevealed, GateChanged, SecretWithdrawn, SecretRestored)
