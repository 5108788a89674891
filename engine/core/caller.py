"""Who gives a command, and where."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from datetime import datetime
from enum import Enum, auto
from typing import NamedTuple

from engine.refusal import Refusal

YOURSELF = 0
"""Stands where a character's number would: no sheet, so that their display name serves."""


class Access(Enum):
    """What a member may do in a channel."""

    NONE = auto()
    UNKNOWN = auto()
    """Discord has not told the bot of it, as of an archived thread."""
    READ = auto()
    WRITE = auto()


class Mention(Enum):
    """What comes of a member having the bot mention a role."""

    FORBIDDEN = auto()
    SILENT = auto()
    """The member may ping it, but the bot may not."""
    PINGS = auto()


@dataclass(frozen=True, kw_only=True)
class Caller:
    """Without a user, it is the bot itself."""

    server: int
    channel: int | None = None
    parent: int | None = None
    """The channel that a thread belongs to."""
    private_thread: bool = False
    user: int | None = None
    name: str = ""
    roles: frozenset[int] = frozenset()
    manages_server: bool = False
    interaction: int | None = None
    sent: datetime | None = None
    upload_limit: int = 10 * 2**20
    character: int | None = None
    """Their answer, if they have been asked which character this move is for."""
    token: str | None = field(default=None, repr=False)
    """The interaction's, if its reply can post results."""
    access: Callable[[int], Access] = field(default=lambda _: Access.WRITE, compare=False)
    games: Collection[str] | None = None
    """Those that the host offers, if not all."""
    mention: Callable[[int, int], Mention] = field(default=lambda *_: Mention.PINGS, compare=False)
    """Of a role, in a channel."""

    @property
    def here(self) -> int:
        """The channel, or 0 for a caller who is in none."""
        return self.channel or 0

    @property
    def may_write_here(self) -> bool:
        return self.access(self.here) is Access.WRITE

    def is_offered(self, game: str | None) -> bool:
        """What belongs to no game always is."""
        return game is None or self.games is None or game in self.games

    def sees(self, channel: int) -> bool:
        return self.access(channel) in (Access.READ, Access.WRITE)

    def require_voice_in(self, channel: int, game: int | None = None) -> None:
        """The bot must not be a way around a channel's permissions."""
        if (access := self.access(channel)) is Access.UNKNOWN:
            raise Refusal(
                "I cannot tell from here whether you may write in that game's thread. "
                "Open it, and do this there.",
                game=game,
            )
        if access is not Access.WRITE:
            where = "this channel" if channel == self.channel else "the channel that this goes to"
            raise Refusal(f"You may not write in {where}, so I cannot post there for you.")


class Member(NamedTuple):
    """Someone in the server, who may never have used the bot."""

    user: int
    name: str
    bot: bool = False
