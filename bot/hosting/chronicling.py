"""`roundkeeper chronicle`: an exported game as a book, with no database and no Discord."""

import asyncio
from pathlib import Path
from typing import Any

import cogs.games  # noqa: F401  it lists the presenters
from bot.settings import HostError
from cogs.chronicle.compiling import chronicle_of
from cogs.chronicle.formats import WRITERS
from cogs.chronicle.model import Chronicle
from cogs.chronicle.source import Source
from engine.core.game import Rules
from engine.games import KINDS
from engine.records import archive, restoring
from engine.refusal import Refusal
from engine.text.times import read_zone


def write_chronicle(file: Path, format_: str, output: Path | None, timezone: str | None) -> Path:
    """Where it has been written: by default beside the export."""
    writer = WRITERS[format_]
    try:
        game, rules = restoring.open_export(file, KINDS)
        book = asyncio.run(_book(game, rules, read_zone(timezone or game.timezone)))
        text = "".join(writer.write(book))
    except Refusal as refusal:
        raise HostError(f"No chronicle: {refusal}") from None
    except (LookupError, ValueError, AttributeError, StopIteration, RuntimeError) as error:
        raise HostError(
            f"No chronicle: the moves in {file} do not fit together ({error!r}). "
            "If it has been edited, export the game again."
        ) from None
    output = output or file.with_name(f"{game.kind}-{game.number}.{writer.suffix}")
    if output.exists() and output.samefile(file):
        raise HostError(f"{output} is the export itself. Name another file to write.")
    try:
        output.write_text(text, "utf-8")
    except OSError as error:
        raise HostError(f"Cannot write {output}: {error.strerror}.") from None
    return output


async def _book(game: archive.Archive, rules: Rules[Any], zone: str) -> Chronicle:
    server, entries = restoring.server_of(game, zone), restoring.entries_in(game, rules)
    return await chronicle_of(await Source.of(server, rules, game.number, entries))
