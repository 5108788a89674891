"""What the commands need of the process that runs them."""

from typing import Protocol, cast

import discord

from cogs.pipeline.door import Door
from cogs.ui.card import Card
from engine.core.caller import Caller
from engine.core.server import Announcement, Board, GameKey
from engine.runtime.referee import Referee


class Courier(Protocol):
    def deliver(self, announcement: Announcement) -> None:
        """Post a result to its channel, as soon as that is possible."""

    def delivered(self, announcement: Announcement, card: Card, message: int) -> None:
        """Note that a result has been posted."""


class Boards(Protocol):
    def refresh(self, game: GameKey) -> None:
        """Bring a game's board up to date."""

    def shown(self, game: GameKey, board: Board, replaces: Card | None = None) -> None:
        """Note that a message shows a game as it was at some entry."""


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
    def eraser(self) -> Eraser: ...
    @property
    def door(self) -> Door: ...


def host_of(interaction: discord.Interaction) -> Host:
    return cast(Host, interaction.client)


def caller_of(interaction: discord.Interaction) -> Caller:
    member, channel = interaction.user, interaction.channel
    assert isinstance(member, discord.Member), "commands are offered in servers only"
    return Caller(
        server=member.guild.id,
        channel=interaction.channel_id,
        parent=channel.parent_id if isinstance(channel, discord.Thread) else None,
        private_thread=isinstance(channel, discord.Thread) and channel.is_private(),
        user=member.id,
        name=member.display_name,
        roles=frozenset(role.id for role in member.roles),
        manages_server=interaction.permissions.manage_guild
        or interaction.permissions.administrator,
        interaction=interaction.id,
        sent=interaction.created_at,
        upload_limit=interaction.filesize_limit,
    )
