"""What the commands need of the process that runs them."""

from collections.abc import Callable, Collection, Sequence, Set
from contextlib import AbstractAsyncContextManager
from datetime import datetime
from functools import partial
from typing import Protocol, cast

import discord

from cogs.pipeline.access import access_of, mention_of
from cogs.pipeline.door import Door
from cogs.ui.card import Card
from cogs.ui.parts import Part
from engine.core.caller import Caller
from engine.core.house_rules import HouseRules
from engine.core.server import Announcement, Board, GameKey, Message, Trace
from engine.runtime.referee import Referee

_MANAGING = discord.Permissions(manage_guild=True, administrator=True).value


class Courier(Protocol):
    def deliver(
        self,
        announcement: Announcement,
        trace: Trace | None = None,
        parts: Sequence[Part] | None = None,
        since: float | None = None,
    ) -> None:
        """Post a result to its channel as soon as possible, unless a trace shows it there."""

    def is_free(self, channel: int) -> bool:
        """Whether a result would be posted there at once."""

    def is_posting(self, channel: int) -> bool:
        """Whether a reply would land among the parts of someone's post."""

    def floor(
        self, channel: int, *, alone: bool, waiting: Callable[[], AbstractAsyncContextManager[None]]
    ) -> AbstractAsyncContextManager[None]:
        """To hold while replying in public, and `alone` for a post of several messages."""

    async def tie(self, server: int, message: Message, *, last: bool) -> None:
        """Note that one of a result's messages has been posted."""

    def blocked(self, server: int) -> Set[int]:
        """The channels that are owed a post, and in which the bot may not write."""

    def delivered(self, announcement: Announcement, card: Card, message: int) -> None:
        """Note that a result has been posted."""


class Boards(Protocol):
    def refresh(self, game: GameKey) -> None:
        """Bring a game's board up to date."""

    def shown(self, game: GameKey, board: Board, replaces: Card | None = None) -> None:
        """Note that a message shows a game as it was at some entry."""


class Reviser(Protocol):
    def revise(self, game: GameKey, entry: int) -> None:
        """Bring an entry's messages up to date."""


class Eraser(Protocol):
    async def forget(self, user: int) -> bool:
        """Erase a person in every server. False if that is noted, but put off."""


class Host(Protocol):
    @property
    def referee(self) -> Referee: ...
    @property
    def courier(self) -> Courier: ...
    @property
    def boards(self) -> Boards: ...
    @property
    def reviser(self) -> Reviser: ...
    @property
    def eraser(self) -> Eraser: ...
    @property
    def door(self) -> Door: ...
    @property
    def games(self) -> Collection[str] | None: ...
    @property
    def reads_messages(self) -> bool: ...

    def retry(self, server: int, channel: int | None = None) -> None:
        """Try again what is held up in a server, or in one of its channels."""

    def plays_without_bot(self, server: int, at: datetime) -> None:
        """Note a command from a server that has installed only the commands."""


def host_of(interaction: discord.Interaction) -> Host:
    return cast(Host, interaction.client)


def caller_of(interaction: discord.Interaction) -> Caller:
    member, channel = interaction.user, interaction.channel
    assert isinstance(member, discord.Member), "commands are offered in servers only"
    thread = channel if isinstance(channel, discord.Thread) else None
    return Caller(
        server=member.guild.id,
        channel=interaction.channel_id,
        parent=thread.parent_id if thread else None,
        private_thread=bool(thread and thread.is_private()),
        user=member.id,
        name=member.display_name,
        # As they were sent: `roles` knows none in a server that lacks the bot.
        roles=frozenset((member.guild.id, *member._roles)),
        manages_server=bool(interaction.permissions.value & _MANAGING),
        interaction=interaction.id,
        sent=host_of(interaction).door.skew.sent(interaction.id),
        upload_limit=interaction.filesize_limit,
        token=interaction.token,
        access=partial(access_of, interaction),
        mention=partial(mention_of, interaction),
        games=host_of(interaction).games,
    )


async def rules_at(interaction: discord.Interaction) -> HouseRules:
    """For work that is done before the server's lock is taken."""
    async with host_of(interaction).referee.session(caller_of(interaction)) as session:
        return session.server.rules
