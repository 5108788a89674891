"""The Discord client, and the parts that it runs."""

import logging
from datetime import datetime
from typing import Any

import discord
from discord import app_commands

from bot.background import welcome
from bot.background.boards import Boards
from bot.background.channels import LostChannels
from bot.background.clock import Clock
from bot.background.courier import Courier
from bot.background.departures import Departures
from bot.background.eraser import Eraser
from bot.background.warming import Warming
from bot.settings import Settings
from cogs.general import FEATURES
from cogs.pipeline import actions, commands
from cogs.pipeline.door import Door
from cogs.pipeline.permissions import PERMISSIONS as PERMISSIONS
from cogs.pipeline.permissions import invite_url
from engine.core.dice import Roll
from engine.games import KINDS
from engine.runtime.referee import Referee
from engine.store.database import Database

log = logging.getLogger(__name__)

MERGING = 5
"""Seconds for which an event's board, and the note that a result is posted, wait for company."""
_CONTROLS = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Roundkeeper(discord.Client):
    def __init__(self, settings: Settings, roll: Roll | None, **sharding: Any) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            **sharding,
        )
        self.share, self.games = settings.shards, settings.games
        self.reads_messages = settings.read_messages
        self.door = Door()
        database = Database(settings.database_url, settings.backup_folder)
        self.referee = Referee(database, discord.utils.utcnow, roll, kinds=KINDS)
        self.boards = Boards(self, self.referee, self.door)
        self.courier = Courier(self, self.referee, self.boards)
        self.reviser = self.courier.reviser
        self.clock = Clock(self.referee, self.courier, self.boards)
        self.eraser = Eraser(self.referee, self.share, self.courier.deliver)
        self.departures = Departures(self, self.referee, self.share)
        self.lost = LostChannels(self.referee)
        self.warming = Warming(self.referee, self.share, self.door)
        self.referee.on_alarm = self.clock.set
        self.courier.on_lost = self.boards.on_lost = self.lost.note
        self.lost.on_moved = self.boards.refresh
        self.tree = app_commands.CommandTree(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        self.tree.error(commands.on_error)
        for feature in FEATURES:
            if feature.game in (None, *self.games):
                for command in (*feature.commands, *feature.menus):
                    self.tree.add_command(command)

    async def setup_hook(self) -> None:
        database = self.referee.database
        await database.migrate()
        if self.share.leads:
            await self.tree.sync()
        for announcement, trace in (await database.reader.owed()).items():
            if self.share.own(announcement.server):
                self.courier.deliver(announcement, trace)
        for server, game, entry in await database.reader.messages.outdated():
            if self.share.own(server):
                self.reviser.revise((server, game), entry)
        await self.boards.catch_up(self.share)
        for key, moment in (await database.reader.alarms()).items():
            if self.share.own(key[0]):
                self.clock.set(key, moment)
        assert self.application_id is not None
        log.info("Invite the bot to a server: %s", invite_url(self.application_id))

    async def connect(self, *, reconnect: bool = True) -> None:
        """From here on, calls are rationed and merged. A simulated Discord never gets here."""
        self.boards.poster.ration(len(self.share.ids) / self.share.count)
        self.boards.pause = self.referee.database.writer.patience = MERGING
        self.warming.workers.start(None)
        await super().connect(reconnect=reconnect)

    async def close(self) -> None:
        await self.departures.stocktaking.stop()
        await self.warming.workers.stop()
        posting = (self.clock, self.courier, self.reviser, self.boards)
        for part in (*posting, self.lost, self.eraser, self.departures):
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
        for guild in filter(welcome.is_new, self.guilds):  # it may have come while the bot was away
            await welcome.greet(self.referee, self.boards.poster, guild, late=True)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self.departures.removed_from(guild.id)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        self.departures.added_to(guild.id)
        self.retry(guild.id)
        await welcome.greet(self.referee, self.boards.poster, guild, late=False)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        self.departures.found_in(guild.id)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        self.lost.note(channel.guild.id, channel.id)

    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        self.lost.note(thread.guild_id, thread.thread_id)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in _CONTROLS:
            await actions.dispatch(interaction)

    def plays_without_bot(self, server: int, at: datetime) -> None:
        self.departures.plays_without_bot(server, at)

    # Each of these may have given the bot back its right to post.

    async def on_guild_channel_update(self, _: object, channel: discord.abc.GuildChannel) -> None:
        self.retry(channel.guild.id)  # its threads too, which the cache may not hold

    async def on_guild_role_update(self, _: object, role: discord.Role) -> None:
        self.retry(role.guild.id)

    async def on_guild_role_delete(self, role: discord.Role) -> None:
        self.retry(role.guild.id)

    async def on_member_update(self, _: object, member: discord.Member) -> None:
        self.retry(member.guild.id)  # without the intent, it is the bot itself

    async def on_thread_join(self, thread: discord.Thread) -> None:
        self.retry(thread.guild.id, thread.id)

    async def on_thread_update(self, _: object, thread: discord.Thread) -> None:
        self.retry(thread.guild.id, thread.id)

    def retry(self, server: int, channel: int | None = None) -> None:
        self.courier.retry(server, channel)
        self.boards.retry(server, channel)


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
