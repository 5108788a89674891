"""Who gives a command, and where."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

YOURSELF = 0
"""Stands where a character's number would: no sheet, so that their display name serves."""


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


class Member(NamedTuple):
    """Someone in the server, who may never have used the bot."""

    user: int
    name: str
    bot: bool = False
