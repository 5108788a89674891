"""One change to Reserve or Twists outside a task or conflict. It has a journal to be undone in."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from msgspec import Struct

from engine.core.awaited import Awaited
from engine.core.game import State
from engine.text.words import Words


class Invocation(Struct, frozen=True):
    character: int
    theme: Words
    story: Words | None
    gm_narrates: bool
    target: int | None
    """Another character that the Twist touches."""


@dataclass(kw_only=True)
class Upkeep(State):
    """It is over unless it waits for a player's consent, or for the moment of a trim."""

    invocation: Invocation | None = None
    needs_consent: bool = False
    asked_again: bool = False
    due: datetime | None = None

    def wake_at(self) -> datetime | None:
        return self.due

    def awaits(self) -> Awaited:
        target = self.invocation and self.invocation.target
        return Awaited((target,) if target else ())

    def contestants(self) -> Iterable[int]:
        if self.invocation is None or not self.needs_consent:
            return ()
        return filter(None, (self.invocation.character, self.invocation.target))
