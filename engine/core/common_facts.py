"""The facts that can stand in the journal of any game."""

from typing import ClassVar

from engine.core.game import CommonFact, EntryReference, State
from engine.core.waiting import Nudged, PatienceSet, WaitRestarted
from engine.text.words import Words


class UndoAsked(EntryReference, frozen=True):
    routine: ClassVar[bool] = True

    waiting_for: tuple[int, ...]
    """The players who have yet to agree."""
    reason: Words | None


class Undone(EntryReference, frozen=True):
    routine: ClassVar[bool] = True

    agreed: bool
    """By all the players, rather than by a GM's right."""
    own_favour: bool
    reason: Words | None


class ChannelLost(CommonFact, frozen=True):
    """The game's channel has been deleted."""

    announced: ClassVar[bool] = False

    def apply(self, state: State) -> None:
        state.homeless = True


COMMON_FACTS = (Nudged, WaitRestarted, UndoAsked, Undone, ChannelLost, PatienceSet)
