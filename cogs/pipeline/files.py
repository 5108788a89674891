"""Files that a player uploads, or asks for."""

import asyncio
from collections.abc import AsyncIterable, Callable
from typing import Any

import discord

from cogs.pipeline.answer import UNREACHABLE
from cogs.ui.card import Audience, Card, File, Reply
from engine.characters.roster.service import check_size
from engine.records.parcels import Parcel, part_name
from engine.refusal import Refusal
from engine.runtime.session import Session

_REQUEST = 24 * 2**20
"""Discord takes no more in one request, whatever a server allows for a file."""
_ONLY_WHOLE = {"json": "Only together are they JSON.", "html": "Only together are they a page."}


def download(session: Session, name: str, content: bytes, note: str = "") -> Reply:
    """In private, since it may hold secrets; and zipped if Discord would not take it otherwise."""
    parcel = Parcel(name, min(session.caller.upload_limit, _REQUEST))
    for start in range(0, len(content), parcel.batch):
        parcel.add(content[start : start + parcel.batch])
    return _delivery(parcel, note)


async def download_text(name: str, pieces: AsyncIterable[str], limit: int, note: str = "") -> Reply:
    """The same, for what is too long to be made at once. Its parts end where pieces do."""
    parcel, batch = Parcel(name, min(limit, _REQUEST)), bytearray()
    async for piece in pieces:
        batch += piece.encode()
        if len(batch) >= parcel.batch:
            await asyncio.to_thread(parcel.add, batch)  # zlib lets go of the interpreter's lock
            batch = bytearray()
    await asyncio.to_thread(parcel.add, batch)
    return _delivery(parcel, note)


def _delivery(parcel: Parcel, note: str) -> Reply:
    first, *others = files = [File(*file) for file in parcel.files()]
    joining = _joining(parcel.name, len(files)) if others else None
    return Reply(
        Card(text=["Here it is. Only you can see it.", note, joining], file=first),
        Audience.CALLER,
        more=[Card(text=[f"Part {n} of {len(files)}."], file=f) for n, f in enumerate(others, 2)],
    )


def _joining(name: str, parts: int) -> str:
    each = part_name(name, "*")
    use = _ONLY_WHOLE.get(name.rpartition(".")[2], "Each can be read by itself, also on a phone.")
    return (
        f"It comes in {parts} zipped parts, since Discord takes no larger file here. {use} "
        f"To join them, unzip them into one folder, and run `cat {each} > {name}` there, "
        f"or in the Command Prompt of Windows `copy /b {each} {name}`."
    )


def only_upload(interaction: discord.Interaction) -> discord.Attachment:
    """Of a form that asks for one file."""
    data: Any = interaction.data
    [upload] = data["resolved"]["attachments"].values()
    return discord.Attachment(data=upload, state=interaction._state)


async def fetch(upload: discord.Attachment, check: Callable[[int], None] = check_size) -> bytes:
    """Never under the server's lock. `check` refuses a file by its size."""
    check(upload.size)
    try:
        return await upload.read()
    except UNREACHABLE:
        raise Refusal("I could not fetch that file from Discord. Please try again.") from None
