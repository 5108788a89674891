"""Waiting for particular players: they are nudged once, and later the others may go on."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, ClassVar

from engine.core.game import CommonFact, Facts, State, Turn
from engine.refusal import Refusal
from engine.text.words import count, listed

NUDGE_AFTER = timedelta(hours=24)
PATIENCE = timedelta(hours=48)


@dataclass(kw_only=True)
class Waiting(State, ABC):
    waiting_since: datetime | None = None
    nudged: bool = False

    @abstractmethod
    def awaited(self) -> list[int]:
        """The characters whose move it is."""

    def start_waiting(self) -> None:
        """For the facts that put new players on the spot."""
        self.waiting_since, self.nudged = self.now, False

    @property
    def patience_ends(self) -> datetime:
        return (self.waiting_since or self.now) + PATIENCE

    def wake_at(self) -> datetime | None:
        if self.waiting_since is None or self.nudged or not self.awaited():
            return None
        return self.waiting_since + NUDGE_AFTER


class Nudged(CommonFact, frozen=True):
    routine: ClassVar[bool] = True

    characters: tuple[int, ...]

    def apply(self, state: Waiting) -> None:
        state.nudged = True
        state.waiting_since = state.now - NUDGE_AFTER  # a late nudge still gives its full notice


class WaitRestarted(CommonFact, frozen=True):
    announced: ClassVar[bool] = False
    routine: ClassVar[bool] = True

    def apply(self, state: Waiting) -> None:
        state.start_waiting()


def nudge(state: Waiting, turn: Turn) -> Facts[Any]:
    yield Nudged(tuple(state.awaited()))


def restart(state: Waiting, turn: Turn) -> Facts[Any]:
    yield WaitRestarted()


def require_overdue(state: Waiting, turn: Turn) -> None:
    """Check that the awaited have had their time. A GM need not wait for that."""
    if not turn.gm and (left := state.patience_ends - turn.now) > timedelta():
        hours = count(-(-left // timedelta(hours=1)), "hour")
        names = listed(map(turn.name, state.awaited()))
        raise Refusal(f"There is still time for {names}: about {hours}. A GM can step in sooner.")
