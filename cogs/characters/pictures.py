"""Changing a sheet with an uploaded picture.

An upload's address expires, so the picture is posted in a message that lasts:

download and shrink -> change the sheet, commit -> post -> store the address, commit -> reply
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from io import BytesIO
from typing import NamedTuple

import discord

from cogs.pipeline import permissions, wire
from cogs.pipeline.files import fetch
from cogs.pipeline.host import caller_of, host_of
from cogs.pipeline.serve import Handler, Later, Prepared, serve
from cogs.pipeline.uploads import turn_to_upload
from cogs.ui.card import Reply
from cogs.ui.markup import bold, escape
from engine.characters import pictures, service
from engine.characters.service import Edits
from engine.core.sheet import Character
from engine.refusal import Refusal
from engine.runtime.session import Session
from engine.store.faults import Outage
from engine.text.words import listed

_NEEDLESS = ("embed_links", "read_message_history", "pin_messages")
"""Of the bot's permissions, for a plain attachment."""
_OTHER_WAY = "Or give a picture's address in the avatar option."


class Changed(NamedTuple):
    character: Character
    show: Callable[[Session, Character], Awaitable[Reply]]
    """Draws the reply, for the character as it is by then."""


async def serve_change(
    interaction: discord.Interaction,
    change: Callable[[Session, Edits], Changed],
    edits: Edits,
    upload: discord.Attachment | None,
) -> None:
    """Serve a command that makes or edits a character, with or without a picture."""

    async def plainly(session: Session) -> Reply:
        character, show = change(session, edits)
        return await show(session, character)

    async def prepare(upload: discord.Attachment) -> Handler:
        if edits.avatar is not None:
            raise Refusal("A character has one picture. Fill in either avatar or picture.")
        async with turn_to_upload(caller_of(interaction).server):
            png = await asyncio.to_thread(
                pictures.squared, await fetch(upload, pictures.check_size)
            )
        return partial(with_picture, png)

    async def with_picture(png: bytes, session: Session) -> Later:
        before = len(session.server.characters)
        changed = change(session, replace(edits, picture_follows=True))
        only_picture = edits == Edits() and changed.character.number <= before
        saved = None if only_picture else await changed.show(session, changed.character)
        books = session.server.setup.bookkeeping
        return Later(partial(_finish, interaction, changed, png, books, saved))

    await serve(interaction, Prepared(partial(prepare, upload)) if upload else plainly)


async def _finish(
    interaction: discord.Interaction,
    changed: Changed,
    png: bytes,
    books: int | None,
    saved: Reply | None,
) -> Reply:
    """`saved` is the reply for the rest of the command, if there was more to it."""
    try:
        message = await _post(interaction, changed.character, png, books)
        return await _store(interaction, changed, message)
    except Refusal as why:
        if saved is None:
            raise Refusal(f"The picture was not kept. {why}") from None
        note = f"**The sheet is saved, but the picture was not kept.** {escape(str(why))}"
        return replace(saved, card=replace(saved.card, text=[note, *saved.card.text]))


async def _post(
    interaction: discord.Interaction, character: Character, png: bytes, books: int | None
) -> discord.Message:
    async def send(channel: int) -> discord.Message:
        return await interaction.client.get_partial_messageable(channel).send(
            f"The picture of {bold(character.name)}. Deleting this message removes the picture.",
            file=discord.File(BytesIO(png), f"character-{character.number}.png"),
            allowed_mentions=discord.AllowedMentions.none(),
            silent=True,
        )

    assert interaction.channel_id is not None
    if books and books != interaction.channel_id and permissions.is_member(interaction):
        with suppress(*wire.UNREACHABLE):
            return await send(books)
    needless = [permissions.NEEDED[name] for name in _NEEDLESS]
    if missing := [lack.name for lack in permissions.lacks(interaction) if lack not in needless]:
        raise Refusal(
            f"I have to post it to keep it, and here I lack: {listed(missing)}. "
            f"Use /character edit in a channel where I may attach files. {_OTHER_WAY}"
        )
    try:
        return await send(interaction.channel_id)
    except wire.UNREACHABLE as error:
        refused = isinstance(error, discord.HTTPException) and error.status < 500
        cause = "Discord would not let me post it here" if refused else "I could not reach Discord"
        raise Refusal(f"{cause}. Try again with /character edit. {_OTHER_WAY}") from None


async def _store(
    interaction: discord.Interaction, changed: Changed, message: discord.Message
) -> Reply:
    # The query is a signature that expires. Without it, Discord signs the address anew.
    edits = Edits(avatar=message.attachments[0].url.partition("?")[0])
    try:
        async with host_of(interaction).referee.session(caller_of(interaction)) as session:
            character = service.numbered(session, changed.character.number)
            return await changed.show(session, service.revise(session, character, edits))
    except (Refusal, Outage) as error:  # the lock was open, so the sheet may have changed hands
        with suppress(*wire.UNREACHABLE):
            await message.delete()
        if isinstance(error, Refusal):
            raise
        raise Refusal("I cannot use my database just now. Try /character edit later.") from None
