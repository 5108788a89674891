"""The message command Use this post, for what a player has posted without the bot."""

import re

import discord
from discord import app_commands

from cogs.pipeline.serve import serve
from cogs.ui.card import Reply, privately
from cogs.writing.desk import open_desk
from cogs.writing.edit_post import once_noted
from engine.core.manuscript import Manuscript
from engine.core.prose import Link
from engine.core.server import Message
from engine.posts import service
from engine.refusal import Refusal
from engine.runtime.lookup import rules_of
from engine.runtime.session import Session
from engine.text import words
from engine.text.words import fold, quote

_TAG = re.compile(r"\s*[^\w\s'’-].*", re.DOTALL)
"""What PluralKit and Tupperbox put after a name, such as `| Ana` or `[she/her]`."""


@app_commands.context_menu(name="Use this post")
async def use_post(interaction: discord.Interaction, message: discord.Message) -> None:
    await serve(interaction, once_noted(interaction, lambda session: _offer(session, message)))


async def _offer(session: Session, message: discord.Message) -> Reply:
    tie = await session.messages.find(session.server.id, message.id)
    if tie and not tie.borrowed:
        raise Refusal(
            "I have posted that one, so it is in the story already. Edit post changes it."
        )
    character = await _voice(session, message)
    if (text := words.prose(message.content, "A post")) is None:
        raise Refusal("That message has no text to use.")
    told = tie is not None and await _stands(session, tie)
    link = Link(message.channel.id, message.id)
    draft = Manuscript(character=character, text=text, link=link, told=told)
    return privately(await open_desk(session, draft))


async def _stands(session: Session, tie: Message) -> bool:
    return await session.journal_of(rules_of(session, tie.game), tie.game).stands(tie.entry)


async def _voice(session: Session, message: discord.Message) -> int | None:
    """A proxy bot's post does not say who wrote it, so the name on it has to do."""
    if message.author.id == session.caller.user:
        return await service.voice(session, None)
    if message.webhook_id is None or message.interaction_metadata:
        raise Refusal(
            "You can use your own messages, and proxied ones that bear your character's name."
        )
    shown = fold(message.author.name)
    named = [c for c in service.voices(session) if _bears(shown, fold(c.name))]
    if not named:
        raise Refusal(
            f"That was posted as {quote(message.author.name)}, and no character of yours has that "
            "name. If it is yours, give it the same name with /character edit."
        )
    return max(named, key=lambda character: len(character.name)).number


def _bears(shown: str, name: str) -> bool:
    rest = shown.removeprefix(name)
    return shown.startswith(name) and (not rest or bool(_TAG.fullmatch(rest)))
