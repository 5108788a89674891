"""A chronicle as the answer to a command."""

from collections.abc import AsyncIterator, Iterator

import discord

from cogs.chronicle.channel import other_posts
from cogs.chronicle.compiling import chronicle_of
from cogs.chronicle.formats import WRITERS
from cogs.chronicle.source import Source
from cogs.pipeline.files import download_text
from cogs.pipeline.serve import Lengthy, Progress
from cogs.ui.card import Reply, lines
from engine.records.transcript import Transcript
from engine.slices import sliced

_LONG = 1_000
"""Moves, from which a game takes long enough to say so."""
_MEGABYTE = 10**6
_HOW_TO_OPEN = {"html": "Download it, and open it in a browser. From there it prints as a PDF."}


def download(transcript: Transcript, format_: str, limit: int) -> Lengthy:
    writer, header = WRITERS[format_], transcript.header

    async def make(interaction: discord.Interaction, progress: Progress) -> Reply:
        if header.entries >= _LONG:
            await progress(f"Reading {header.entries:,} moves…")
        async with transcript.room():
            source = await Source.read(transcript)
            others, scope, trouble = await other_posts(
                interaction, header.channel, source, progress
            )
            text = _reported(writer.write(await chronicle_of(source, others, scope)), progress)
            file = f"{header.kind}-{header.number}.{writer.suffix}"
            return await download_text(file, text, limit, lines(_HOW_TO_OPEN.get(format_), trouble))

    return Lengthy(make)


async def _reported(pieces: Iterator[str], progress: Progress) -> AsyncIterator[str]:
    size = 0
    async for piece in sliced(pieces):
        yield piece
        if size // _MEGABYTE < (size := size + len(piece)) // _MEGABYTE:
            await progress(f"Writing it out: {size // _MEGABYTE} MB so far…")
