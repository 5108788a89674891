"""The facts that can stand in the journal of any game."""

from typing import ClassVar

from engine.core.game import CommonFact, EntryReference, State
from engine.core.prose import Passage
from engine.core.waiting import Lapsed, Nudged, PatienceSet, WaitRestarted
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

    def apply(self, state: State) -> None:
        state.folio.has_undone = True


class ChannelLost(CommonFact, frozen=True):
    """The game's channel has been deleted."""

    announced: ClassVar[bool] = False

    def apply(self, state: State) -> None:
        state.homeless = True


class _Writing(CommonFact, frozen=True):
    """It is no move, and no undo takes it back."""

    announced: ClassVar[bool] = False
    routine: ClassVar[bool] = True
    lasting: ClassVar[bool] = True

    def apply(self, state: State) -> None:
        pass


class Narrated(_Writing, frozen=True):
    """Prose with no move. Character 0 is the narrator."""

    local: ClassVar[bool] = True

    character: int
    text: Words
    about: int | None = None
    """The earlier entry whose story it is."""
    url: Words | None = None
    """Of that entry's card."""

    def apply(self, state: State) -> None:
        if self.about:
            state.folio.narrated.add(self.about)

    def passages(self) -> tuple[Passage, ...]:
        return (Passage("text", self.text, self.character),)


class Reworded(_Writing, frozen=True):
    """The prose of an earlier entry has been changed there, or deleted."""

    entry: int
    deleted: bool = False


class Cited(_Writing, frozen=True):
    """The entry's prose stands in a message that its player had posted already."""

    cites: ClassVar[bool] = True

    url: Words

    @property
    def message(self) -> str:
        """Its id, unless the address has been erased."""
        return self.url.rpartition("/")[2]


WRITING = (Narrated, Reworded, Cited)
_WAITING = (Nudged, Lapsed, WaitRestarted)
COMMON_FACTS = (*_WAITING, UndoAsked, Undone, ChannelLost, PatienceSet, *WRITING)
