"""Who gives a command, and where."""

from dataclasses import dataclass
from datetime import datetime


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
