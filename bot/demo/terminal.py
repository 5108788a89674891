"""`roundkeeper demo --script`: a whole event, printed as the channel would show it."""

import re
from textwrap import indent

import discord
import typer

from bot.demo import event
from bot.demo.stage import open_stage


async def play() -> None:
    async with open_stage() as stage:
        await event.opening(stage)
        await event.ending(stage)
        for message in stage.channel.history():
            if not message.embeds:  # Discord's own note of a pin
                continue
            if message.interaction_metadata:
                typer.secho(f"{message.interaction_metadata.user.name}:", bold=True)
            typer.echo(indent(_plain(message), "  | ", lambda _: True) + "\n")


def _plain(message: discord.Message) -> str:
    embed = message.embeds[0]
    heading = " · ".join(filter(None, (embed.author.name, embed.title)))
    buttons = " ".join(
        f"[{control.label}]"
        for row in message.components
        for control in getattr(row, "children", ())
        if isinstance(control, discord.Button)
    )
    text = "\n".join(filter(None, (heading, embed.description, buttons)))
    return re.sub(r"\\(.)|\*\*|`|\u200b", r"\1", text)
