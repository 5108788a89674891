"""/export: a game as a chronicle, as scores or as data. It holds only what the asker may see."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from io import StringIO
from typing import Any, Literal

from discord import app_commands

from cogs.general.history import author, tell
from cogs.pipeline.commands import served
from cogs.pipeline.files import download
from cogs.pipeline.game_option import games, own_game
from cogs.ui.card import Reply
from cogs.ui.markup import escape
from cogs.ui.presenter import PRESENTERS
from engine.core.game import Game
from engine.records import archive, history
from engine.runtime.session import Session

# A spreadsheet may start a new cell at any of these, depending on where it was set up.
_FORMULA = re.compile(r"(^|[;\t\n])([\s\"]*[=+\-@＝＋－＠])")


@app_commands.command()
@app_commands.rename(format_="format")
@app_commands.autocomplete(game=games())
@served
async def export(
    session: Session,
    game: str | None = None,
    format_: Literal["markdown", "csv", "json"] = "markdown",
) -> Reply:
    """Download a game, with all of it that you may see.

    Args:
        game: Which game; by default your own here, or else the one last played
        format_: A chronicle with the story text (the default), a table of scores, or all the data
    """
    found = await own_game(session, game)
    name = f"{found.rules.kind}-{found.number}"
    if format_ == "json":
        return download(session, f"{name}.json", archive.write(await archive_of(session, found)))
    journal = await session.journal(found.rules, found.number)
    steps = history.walk(session.server, found, journal, session.person(found.state))
    presenter = PRESENTERS[found.rules.kind]
    scores = presenter.scores(session.server, found.state)
    if format_ == "csv":
        return download(session, f"{name}.csv", _csv(scores or _moves(steps)))
    text = "\n\n".join(_chronicle(presenter.name(session.server, found), steps, scores))
    return download(session, f"{name}.md", f"{text}\n".encode())


async def archive_of(session: Session, game: Game[Any]) -> archive.Archive:
    title = PRESENTERS[game.rules.kind].title(session.server, game.state)
    journal = await session.journal(game.rules, game.number)
    return archive.archive(session.server, game, title, journal, session.person(game.state))


def _text(text: object) -> str:
    return escape(str(text)).replace("&", r"\&")


def _chronicle(
    name: str, steps: Iterable[history.Step], scores: Sequence[Sequence[object]]
) -> Iterator[str]:
    yield f"# {_text(name)}"
    day = None
    for step in steps:
        entry, told = step.scene.entry, list(tell(step))
        if not told:
            continue
        if day != (day := entry.at.date()):
            yield f"## {day.day} {day:%B %Y}"
        undone = ", undone" if step.struck and not entry.routine else ""
        dice = f" Dice: {', '.join(str(die.face) for die in entry.dice)}." if entry.dice else ""
        by = _text(author(step.scene))
        yield f"**Move {entry.number}{undone}**, {entry.at:%H:%M} UTC, by {by}.{dice}"
        for line, _, prose in (text.partition("\n") for text in told):
            yield _text(line)
            if prose:
                yield "\n>\n".join(
                    f"> {_text(part.strip())}" for part in prose.split("\n") if part.strip()
                )
    if scores:
        rows = [scores[0], ["---"] * len(scores[0]), *scores[1:]]
        cells = (["---" if row is rows[1] else _text(cell) for cell in row] for row in rows)
        yield "## Scores"
        yield "\n".join(f"| {' | '.join(row)} |" for row in cells)


def _moves(steps: Iterable[history.Step]) -> list[Sequence[object]]:
    """For a game that keeps no score."""
    rows: list[Sequence[object]] = [["move", "time", "by", "undone", "what"]]
    for step in steps:
        entry = step.scene.entry
        rows += [
            [entry.number, f"{entry.at:%Y-%m-%d %H:%M}", author(step.scene), step.struck, text]
            for text in tell(step)
        ]
    return rows


def _csv(rows: Iterable[Sequence[object]]) -> bytes:
    out = StringIO()
    csv.writer(out).writerows(
        [_FORMULA.sub(r"\1'\2", cell) if isinstance(cell, str) else cell for cell in row]
        for row in rows
    )
    return out.getvalue().encode("utf-8-sig")  # without the mark, Excel guesses another encoding
