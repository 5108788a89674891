"""/history: every move of a game, as far as the reader may know it."""

from typing import Any

from discord import app_commands
from discord.utils import format_dt

from cogs.general.leafing import END, Page, Place, leaf_through
from cogs.pipeline.actions import Drawing, button, screen
from cogs.pipeline.commands import served
from cogs.pipeline.game_option import games, own_game
from cogs.pipeline.serve import Later
from cogs.ui.card import Audience, Button, Card, Section
from cogs.ui.history import author, tell
from cogs.ui.markup import escape
from cogs.ui.presenter import PRESENTERS
from cogs.ui.render import SUFFIX
from engine.core.game import Game
from engine.records.history import Step
from engine.records.transcript import Transcript
from engine.runtime.lookup import load_game
from engine.runtime.session import Session
from engine.text.formatting import gist


@app_commands.command(name="history")
@app_commands.autocomplete(game=games())
@served
async def history_(session: Session, game: str | None = None) -> Later:
    """Read a game's moves and dice, the latest first.

    Args:
        game: Which game; by default your own here, or else the one last played
    """
    return await moves.later(session, Audience.CALLER, (await own_game(session, game)).number)


@button("history-open")
async def open_history(session: Session) -> Later:
    return await moves.later(session, Audience.CALLER, (await own_game(session, None)).number)


@screen("history")
async def moves(
    session: Session, number: int, entry: int = 0, piece: int = 0, newer: bool = False
) -> Drawing:
    """The page next to a line. Without one, the latest page; or with `newer`, the earliest."""
    game = await load_game(session, number)
    transcript = transcript_of(session, game)
    name = PRESENTERS[game.rules.kind].name(session.server, game)

    async def draw(further: int) -> Card:
        async with transcript.room(whole=False):
            page = await leaf_through(transcript, _line, Place(entry, piece), newer, further)
        return Card(
            "History",
            sections=[Section("", [line.text for line in page.lines])],
            author=name,
            footer="For the story text in full, use /export",
            controls=_buttons(number, page),
        )

    return draw


def transcript_of(session: Session, game: Game[Any]) -> Transcript:
    journal = session.journal_of(game.rules, game.number)
    return Transcript.of(session.server, game, session.person(game.state), journal)


def _buttons(game: int, page: Page) -> list[Button]:
    def turn(label: str, to: Place, *, newer: bool, disabled: bool = False) -> Button:
        return Button(label, f"{moves.id(game, *to, newer)}{SUFFIX}0", disabled=disabled)

    if not (page.newer or page.older):
        return []
    return [
        *[turn("First", END, newer=False)] * page.newer,
        turn("Back", page.lines[0].place, newer=True, disabled=not page.newer),
        turn("Next", page.lines[-1].place, newer=False, disabled=not page.older),
        *[turn("Last", END, newer=True)] * page.older,
    ]


def _line(step: Step) -> str | None:
    entry, parts = step.scene.entry, []
    for text in tell(step):
        line, _, prose = text.partition("\n")
        parts.append(f"{line} “{gist(prose, 120)}”" if prose else line)
    if not parts and not entry.dice:
        return None
    text = escape(" ".join(parts))
    dice = f" Dice: {', '.join(str(die.face) for die in entry.dice)}" if entry.dice else ""
    heading = f"`{entry.number}` {format_dt(entry.at, 'd')} · {escape(author(step.scene))}"
    if step.struck and not entry.routine:
        return f"{heading} · **undone**\n~~{text}~~{dice}"
    return f"{heading}\n{text}{dice}"
