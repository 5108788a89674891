"""The real bot in SimCord, on a real database file."""

import re
from contextlib import asynccontextmanager

import discord
import simcord
from msgspec.structs import replace
from simcord.backend.serializers import guild_create_payload

from bot.app import create_bot
from bot.settings import Settings
from engine.core.caller import Caller
from tests.support.dice import ScriptedDice


def text_of(message):
    """All that a message says, as a reader sees it."""
    parts = [message.content]
    for embed in message.embeds:
        parts += [embed.author.name, embed.title, embed.description, embed.footer.text]
    return re.sub(r"\\(.)|\*\*|`|\u200b", r"\1", "\n".join(filter(None, parts)))


def controls_of(message):
    rows = (row if isinstance(row, dict) else row.to_dict() for row in message.components)
    return [control for row in rows for control in row["components"]]


def labels_of(message):
    return [control["label"] for control in controls_of(message) if "label" in control]


def menu_of(message, placeholder):
    [found] = [c for c in controls_of(message) if c.get("placeholder", "").startswith(placeholder)]
    return found


def boxes_of(said):
    """The text that each box of a form comes with."""
    parts = (part.get("component", {}) for part in said.result.modal["components"])
    return {part["custom_id"]: part.get("value") or "" for part in parts if "max_length" in part}


class Said:
    """The bot's answer to one interaction. `message` is the last of its messages."""

    def __init__(self, result):
        assert result.acknowledged, "the bot did not answer"
        self.result = result
        self.messages = [m for m in (result.response, *result.followups) if m]
        self.text = "\n".join(map(text_of, self.messages))

    @property
    def message(self):
        return self.messages[-1]

    @property
    def private(self):
        return all(message.ephemeral for message in self.messages)

    async def download(self):
        """The text of the attached file."""
        return (await self.message.attachments[0].read()).decode("utf-8-sig")

    def __contains__(self, text):
        return text in self.text

    def __repr__(self):
        return f"<{'private' if self.private else 'public'}: {self.text}>"


class Member:
    def __init__(self, table, actor):
        self.table, self.actor, self.id = table, actor, actor.id

    async def __call__(self, command, /, *, dice=(), channel=None, **options):
        options = {k: v.actor if isinstance(v, Member) else v for k, v in options.items()}
        return await self.act(
            self.actor.slash(channel or self.table.channel, command, **options), dice
        )

    async def refused(self, command, /, *, because, **options):
        said = await self(command, **options)
        assert said.private, said
        assert because in said, said
        return said

    async def tap(self, on, label, *, dice=()):
        return await self.act(self.actor.click(_message(on), label=label), dice)

    async def pick(self, on, placeholder, *labels):
        """Pick the options whose labels begin so."""
        menu = menu_of(_message(on), placeholder)
        values = [
            next(o["value"] for o in menu["options"] if o["label"].startswith(b)) for b in labels
        ]
        return await self.act(self.actor.select(_message(on), values, custom_id=menu["custom_id"]))

    async def fill(self, shown, *, dice=(), **values):
        return await self.act(self.actor.submit_modal(shown.result, values), dice)

    async def on(self, message, command, *, channel=None):
        """Use a message command."""
        where = channel or self.table.channel
        return await self.act(self.actor.context_menu(where, command, _message(message)))

    async def suggestions(self, command, option, typed="", /, **filled):
        choices = await self.actor.autocomplete(
            self.table.channel, command, option, typed, **filled
        )
        return [choice["name"] for choice in choices]

    async def read_all(self, on):
        """The text of every page of a message."""
        message = _message(on)
        pages = [text_of(message)]
        while turn := [
            c["label"]
            for c in controls_of(message)
            if c.get("label", "").startswith(("Read on", "Next")) and not c.get("disabled")
        ]:
            said = await self.tap(message, turn[0])
            assert said.private
            message = said.message
            pages.append(said.text)
        return "\n".join(pages)

    async def act(self, action, dice=()):
        if self.table.dice is None:
            return Said(await action)
        self.table.dice.load(*dice)
        said = Said(await action)
        assert not self.table.dice.faces, f"dice were left unrolled: {said}"
        return said


def _message(on):
    return on.message if isinstance(on, Said) else on


class Table:
    """A server with a channel, a GM and four players."""

    def __init__(self, env, path, dice):
        self.env, self.path, self.dice = env, path, dice
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("play")
        self.gm = self.member("Morgan", gm=True)
        self.ana, self.ben, self.cleo, self.dev = map(self.member, ("Ana", "Ben", "Cleo", "Dev"))

    @property
    def bot(self):
        return self.env.bot

    def member(self, name, *, gm=False, roles=(), guild=None):
        guild = guild or self.guild
        if gm:
            roles = [guild.create_role("Staff", permissions=discord.Permissions(manage_guild=True))]
        return Member(self, guild.add_member(self.env.create_user(name), roles=roles))

    async def thread(self, name="side", kind=discord.ChannelType.public_thread):
        channel = self.bot.get_channel(self.channel.id)
        await channel.create_thread(name=name, type=kind)
        await self.env.settle()
        return self.channel.threads[-1]

    async def add_bot(self, guild=None):
        """As Discord tells of it. SimCord's own servers only ever become available."""
        backend = self.env.backend
        payload = guild_create_payload(backend, backend.guilds[(guild or self.guild).id])
        del payload["unavailable"]
        backend.emit("GUILD_CREATE", payload)
        await self.env.settle()

    async def save_setup(self, **settings):
        async with self.bot.referee.session(Caller(server=self.guild.id)) as session:
            session.save(replace(session.server.setup, **settings))

    def posts(self, channel=None):
        """What everyone can see in the channel."""
        return [m for m in (channel or self.channel).history() if not m.flags.ephemeral]

    def saying(self, text, channel=None):
        return [message for message in self.posts(channel) if text in text_of(message)]

    def card(self, label):
        """The latest public message with such a button."""
        return next(post for post in reversed(self.posts()) if label in labels_of(post))

    async def wait(self, *, days=0, hours=0, seconds=0):
        await self.env.advance_time(days * 86400 + hours * 3600 + seconds)

    async def restart(self, *, down_for_days=0):
        old = self.bot
        if down_for_days:
            await self.env.restart_bot(discord.Client(intents=discord.Intents(guilds=True)))
            await self.wait(days=down_for_days)
        await self.env.restart_bot(new_bot(self.path, self.dice))
        await old.referee.database.close()


def new_bot(path, dice, **settings):
    settings = Settings(token="test", database_url=f"sqlite:///{path}", **settings)
    return create_bot(settings, roll=dice)


@asynccontextmanager
async def open_table(path, *, scripted=True, approved_intents=None, **settings):
    dice = ScriptedDice() if scripted else None
    env = simcord.Env(
        new_bot(path, dice, **settings), settle_timeout=15, approved_intents=approved_intents
    )
    await env.start()
    try:
        table = Table(env, path, dice)
        await env.settle()
        yield table
    finally:
        await env.shutdown()
        await env.bot.referee.database.close()
    env.raise_errors()
