"""What is known of a game without reading its journal."""

from datetime import datetime, timedelta
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from engine.core.awaited import NOBODY, Awaited
from engine.core.game import CLOCK, Entry, Game
from engine.core.seals import Seal

_TICK = timedelta(milliseconds=1)


class Board(NamedTuple):
    """The message that shows a game as it stands, and the entry at which it was posted."""

    channel: int
    message: int
    entry: int


class Header(Struct, frozen=True, array_like=True, gc=False):
    number: int
    kind: str
    channel: int
    played_at: datetime
    entries: int = 0
    over: bool = False
    wake_at: datetime | None = None
    board: Board | None = None
    seals: tuple[Seal, ...] = ()
    """One from the game's start, and one from each reopening."""
    entrants: tuple[int, ...] = ()
    """Its characters, for as long as it runs."""
    hides_sheets: bool = False
    awaits: Awaited | None = None
    """None once it is over, and where an earlier release has stored it."""
    homeless: bool = False
    bookkeeping: int | None = None
    """The channel for its board and for all else that is no part of the story."""

    @property
    def board_channel(self) -> int:
        return self.bookkeeping or self.channel

    @property
    def in_lobby(self) -> bool:
        return bool(self.awaits and self.awaits.lobby)

    @property
    def seal(self) -> Seal | None:
        """The one in use, whose secret nobody may see."""
        return self.seals[-1] if self.seals and not self.over else None

    def after(self, entry: Entry, game: Game[Any], latest_play: datetime) -> "Header":
        rules, state, seals = game.rules, game.state, self.seals
        over = state.over
        if rules.rolls_dice and not over and self.seal is None:
            seals += (Seal.fresh(entry.number),)
        # A post, or reading a secret, must not make it the game that /undo and /history mean.
        quiet = entry.routine and not entry.announced
        unnoticed = entry.player == CLOCK or entry.lasting or quiet
        # Never equal to another game's, so that "the one last played" is always one.
        now = max(entry.at, latest_play + _TICK)
        return replace(
            self,
            entries=entry.number,
            played_at=self.played_at if unnoticed else now,
            over=over,
            wake_at=None if over else state.wake_at(),
            seals=seals,
            entrants=() if over else tuple(state.entrants()),
            hides_sheets=rules.hides_sheets,
            awaits=None if over else rules.awaits(state) if rules.awaits else NOBODY,
            homeless=state.homeless,
            bookkeeping=state.bookkeeping,
        )
