"""/export: a game as a chronicle, as scores or as data. It holds only what the asker may see."""

import csv
from collections.abc import AsyncIterator, Iterable, Sequence
from io import StringIO
from typing import Any, Literal

from discord import app_commands

from cogs.chronicle.download import download
from cogs.chronicle.formats import WRITERS
from cogs.general.history import transcript_of
from cogs.pipeline.actions import button
from cogs.pipeline.commands import served
from cogs.pipeline.files import download_text
from cogs.pipeline.game_option import games, own_game
from cogs.pipeline.serve import Later, Lengthy
from cogs.ui.card import Reply
from cogs.ui.chronicle import OPEN_CHRONICLE
from cogs.ui.history import author, tell
from cogs.ui.presenter import PRESENTERS
from engine.characters.roster.cells import defused
from engine.core.game import Game
from engine.records import archive
from engine.records.transcript import Transcript
from engine.runtime import lookup
from engine.runtime.session import Session

_Rows = Sequence[Sequence[object]]


@app_commands.command()
@app_commands.rename(format_="format")
@app_commands.autocomplete(game=games())
@served
async def export(
    session: Session,
    game: str | None = None,
    format_: Literal["markdown", "html", "csv", "json"] = "markdown",
) -> Later | Lengthy:
    """Download a game, with all of it that you may see.

    Args:
        game: Which game; by default your own here, or else the one last played
        format_: The story as text (the default), as a book in html, the scores, or all the data
    """
    found = await own_game(session, game)
    server, presenter = session.server, PRESENTERS[found.rules.kind]
    transcript, limit = transcript_of(session, found), session.caller.upload_limit
    if format_ in WRITERS:
        return download(transcript, format_, limit)
    if format_ == "json":
        text = archive.archive_text(transcript, presenter.title(server, found.state))
    else:
        text = _table(transcript, presenter.scores(server, found.state))
    file = f"{found.rules.kind}-{found.number}.{format_}"

    async def make() -> Reply:
        async with transcript.room():
            return await download_text(file, text, limit)

    return Later(make)


@button(OPEN_CHRONICLE)
async def open_chronicle(session: Session, number: int) -> Lengthy:
    found = await (lookup.numbered(session, number) if number else own_game(session, None))
    return download(transcript_of(session, found), "html", session.caller.upload_limit)


async def archive_of(session: Session, game: Game[Any]) -> archive.Archive:
    title = PRESENTERS[game.rules.kind].title(session.server, game.state)
    journal = await session.journal(game.rules, game.number)
    return archive.archive(session.server, game, title, journal, session.person(game.state))


async def _table(transcript: Transcript, scores: _Rows) -> AsyncIterator[str]:
    """The scores, or the moves of a game that keeps none."""
    # Without the mark, Excel guesses another encoding.
    yield "\ufeff" + _csv(scores or [["move", "time", "by", "undone", "what"]])
    if not scores:
        async for step in transcript.steps():
            entry = step.scene.entry
            move = [entry.number, f"{entry.at:%Y-%m-%d %H:%M}", author(step.scene), step.struck]
            yield _csv([*move, text] for text in tell(step))


def _csv(rows: Iterable[Sequence[object]]) -> str:
    out = StringIO()
    csv.writer(out).writerows(
        [defused(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return out.getvalue()
