"""A simulated server with a GM, three players with their characters, and a newcomer."""

import random
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from datetime import timedelta
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import discord
import simcord
from PIL import Image, ImageDraw, ImageFont

from bot.app import create_bot
from bot.settings import Settings

CAST = {
    "Ana": ("Wren", "#2f8f83", "Speed D, Acrobatics D, Marksmanship E, Haggling C (Social)"),
    "Ben": ("Tobin", "#b5651d", "Strength C, Martial Arts D, Durability D, Speed E"),
    "Cleo": ("Isolde", "#7d5ba6", "Mist Step B (Obstacle, doubled), Stamina E, Charm D (Social)"),
}
"""Each player's character: its name, its colour and its skills."""


@dataclass
class LoadedDice:
    """Fair, except for the opening scenes, which have to show certain things."""

    faces: deque[int] = field(default_factory=deque)

    def __call__(self, sides: int) -> int:
        return self.faces.popleft() if self.faces else random.randint(1, sides)


@dataclass
class Stage:
    env: simcord.Env
    channel: simcord.ChannelHandle
    members: dict[str, simcord.MemberActor]
    dice: LoadedDice
    books: simcord.ChannelHandle | None = None
    pace: timedelta = timedelta()
    """What passes before each command."""

    async def do(
        self, who: str, command: str, /, *, dice: tuple[int, ...] = (), **options: Any
    ) -> None:
        if self.pace:
            await self.env.advance_time(self.pace.total_seconds())
        self.dice.faces = deque(dice)
        await self.members[who].slash(self.channel, command, **options)

    async def edit(self, who: str, old: str, new: str) -> None:
        """Mend a post with Edit post, which the page itself cannot invoke."""
        member = self.members[who]
        [post] = [message for message in self.channel.history() if old in message.content]
        form = await member.context_menu(self.channel, "Edit post", post)
        await member.submit_modal(form, {"text": post.content.replace(old, new)})

    async def clear(self) -> None:
        """Dismiss the private notes, as their readers would have."""
        backend = self.env.backend
        for member in self.members.values():
            for message in self.channel.history(viewer=member):
                if message.flags.ephemeral:
                    backend.delete_message(self.channel.id, message.id)
        await self.env.settle()


@asynccontextmanager
async def open_stage() -> AsyncIterator[Stage]:
    with TemporaryDirectory(prefix="roundkeeper-demo-") as folder:
        dice = LoadedDice()
        settings = Settings(token="", database_url=f"sqlite:///{Path(folder) / 'demo.db'}")
        bot = create_bot(settings, roll=dice)
        try:
            async with simcord.run(bot, settle_timeout=20) as env:
                env.backend.bot_user.name = "Roundkeeper"
                guild = env.create_guild("Saltmarsh")
                gms = guild.create_role("GM", permissions=discord.Permissions(manage_guild=True))
                members = {name: guild.add_member(env.create_user(name)) for name in CAST}
                members["Dev"] = guild.add_member(env.create_user("Dev"))
                members["GM"] = guild.add_member(env.create_user("Morgan"), roles=[gms])
                story, books = map(guild.create_text_channel, ("the-drowned-bell", "bookkeeping"))
                stage = Stage(env, story, members, dice, books)
                await members["GM"].slash(books, "setup", posting="character", bookkeeping=books)
                for player, (name, _, skills) in CAST.items():
                    await members[player].slash(
                        books, "character create", name=name, skills=skills, avatar=avatar(name)
                    )
                yield stage
        finally:
            await bot.referee.database.close()


def avatar(character: str) -> str:
    return f"https://example.com/{character.lower()}.png"


def portraits() -> dict[str, tuple[str, bytes]]:
    """A picture for each avatar's address, since the preview fetches nothing."""
    pictures = {}
    for name, colour, _ in CAST.values():
        image, png = Image.new("RGB", (96, 96), colour), BytesIO()
        ImageDraw.Draw(image).text((48, 48), name[0], anchor="mm", font=ImageFont.load_default(64))
        image.save(png, "PNG")
        pictures[avatar(name)] = (f"{name}.png", png.getvalue())
    return pictures
