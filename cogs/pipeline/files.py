"""Files that a player uploads, or asks for."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import discord

from cogs.pipeline.answer import UNREACHABLE
from cogs.ui.card import Card, File, Reply, privately
from engine.characters.roster.service import check_size
from engine.refusal import Refusal
from engine.runtime.session import Session


def download(session: Session, name: str, content: bytes, note: str = "") -> Reply:
    """In private, since it may hold secrets; and zipped if Discord would not take it otherwise."""
    limit = session.caller.upload_limit
    if len(content) > limit:
        with ZipFile(packed := BytesIO(), "w", ZIP_DEFLATED) as archive:
            archive.writestr(name, content)
        name, content = f"{name}.zip", packed.getvalue()
    if len(content) > limit:
        raise Refusal(
            f"Even zipped, that is over the {limit / 2**20:.0f} MB that Discord takes here."
        )
    return privately(
        Card(text=["Here it is. Only you can see it.", note], file=File(name, content))
    )


async def fetch(upload: discord.Attachment) -> bytes:
    """Never under the server's lock."""
    check_size(upload.size)
    try:
        return await upload.read()
    except UNREACHABLE:
        raise Refusal("I could not fetch that file from Discord. Please try again.") from None
