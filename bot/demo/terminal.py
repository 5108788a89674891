"""`roundkeeper demo --script`: a whole event, printed as its two channels would show it."""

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
        channels = [channel for channel in (stage.channel, stage.books) if channel]
        posts = [(post, channel.name) for channel in channels for post in channel.history()]
        for post, channel in sorted(posts, key=lambda each: each[0].id):
            if not post.flags.ephemeral and (post.embeds or post.webhook_id):  # not a pin's note
                typer.secho(f"#{channel} · {post.author.name}", bold=True)
                typer.echo(indent(_plain(post), "  | ", lambda _: True) + "\n")


def _plain(message: discord.Message) -> str:
    if not message.embeds:
        return message.content
    embed = message.embeds[-1]
    heading = " · ".join(filter(None, (embed.author.name, embed.title)))
    buttons = " ".join(
        f"[{control.label}]"
        for row in message.components
        for control in getattr(row, "children", ())
        if isinstance(control, discord.Button)
    )
    text = "\n".join(filter(None, (heading, embed.description, buttons)))
    return re.sub(r"\\(.)|\*\*|`|\u200b", r"\1", text)
