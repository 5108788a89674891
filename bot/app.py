"""The Discord client, and the parts that it runs."""

import logging
from typing import Any

import discord
from discord import app_commands

from bot.background.boards import Boards
from bot.background.channels import LostChannels
from bot.background.clock import Clock
from bot.background.courier import Courier
from bot.background.departures import Departures
from bot.background.eraser import Eraser
from bot.settings import Settings
from cogs.general import FEATURES
from cogs.pipeline import actions
from cogs.pipeline.door import Door
from engine.core.dice import Roll
from engine.games import KINDS
from engine.runtime.referee import Referee
from engine.store.database import Database

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    pin_messages=True,
)

_CONTROLS = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Roundkeeper(discord.Client):
    def __init__(self, settings: Settings, roll: Roll | None, **sharding: Any) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            **sharding,
        )
        self.share = settings.shards
        self.door = Door()
        database = Database(settings.database_url, settings.backup_folder)
        self.referee = Referee(database, discord.utils.utcnow, roll, kinds=KINDS)
        self.boards = Boards(self, self.referee, self.door)
        self.courier = Courier(self, self.referee, self.boards)
        self.clock = Clock(self.referee, self.courier, self.boards)
        self.eraser = Eraser(self.referee, self.share, self.courier.deliver)
        self.departures = Departures(self, self.referee, self.share)
        self.lost = LostChannels(self.referee)
        self.referee.on_alarm = self.clock.set
        self.courier.on_lost = self.boards.on_lost = self.lost.note
        self.tree = app_commands.CommandTree(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        for feature in FEATURES:
            for command in feature.commands:
                self.tree.add_command(command)

    async def setup_hook(self) -> None:
        database = self.referee.database
        await database.migrate()
        if self.share.leads:
            await self.tree.sync()
        for announcement in await database.reader.announcements():
            if self.share.own(announcement.server):
                self.courier.deliver(announcement)
        for game, moment in (await database.reader.alarms()).items():
            if self.share.own(game[0]):
                self.clock.set(game, moment)
        assert self.application_id is not None
        invite = discord.utils.oauth_url(self.application_id, permissions=PERMISSIONS)
        log.info("Invite the bot to a server: %s", invite)

    async def close(self) -> None:
        await self.departures.stocktaking.stop()
        parts = (self.clock, self.courier, self.boards, self.lost, self.eraser, self.departures)
        for part in parts:
            await part.workers.stop()
        await super().close()
        await self.referee.database.close()

    @property
    def connected(self) -> bool:
        return self.ws is not None and self.ws.open

    async def on_ready(self) -> None:
        log.info("Ready as %s in %d servers", self.user, len(self.guilds))
        self.eraser.catch_up()
        self.departures.take_stock()

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self.departures.removed_from(guild.id)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        self.departures.added_to(guild.id)
        self._retry(guild)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        self.departures.found_in(guild.id)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        self.lost.note(channel.guild.id, channel.id)

    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        self.lost.note(thread.guild_id, thread.thread_id)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in _CONTROLS:
            await actions.dispatch(interaction)

    # Each of these may have given the bot back its right to post.

    async def on_guild_channel_update(self, _: object, channel: discord.abc.GuildChannel) -> None:
        self._retry(channel.guild)

    async def on_guild_role_update(self, _: object, role: discord.Role) -> None:
        self._retry(role.guild)

    async def on_thread_join(self, thread: discord.Thread) -> None:
        self._retry(thread.guild)

    async def on_thread_update(self, _: object, thread: discord.Thread) -> None:
        self._retry(thread.guild)

    def _retry(self, guild: discord.Guild) -> None:
        self.courier.retry(guild.id)
        self.boards.retry(guild.id)


class ShardedRoundkeeper(Roundkeeper, discord.AutoShardedClient):
    @property
    def connected(self) -> bool:
        return sum(not shard.is_closed() for shard in self.shards.values()) == len(self.share.ids)


def create_bot(settings: Settings, *, roll: Roll | None = None) -> Roundkeeper:
    """The bot, not yet connected. `roll(sides)` replaces the dice."""
    if settings.shard_count is None:
        return Roundkeeper(settings, roll)
    shards = settings.shards
    return ShardedRoundkeeper(settings, roll, shard_count=shards.count, shard_ids=shards.ids)
