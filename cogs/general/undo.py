"""/undo, for any game."""

from discord import app_commands

from cogs.pipeline.actions import button
from cogs.pipeline.commands import served
from cogs.pipeline.game_option import games, own_game
from cogs.ui.common_cards import AGREE
from engine.runtime import undo
from engine.runtime.lookup import load_game
from engine.runtime.session import Session
from engine.text import words


@app_commands.command(name="undo")
@app_commands.autocomplete(game=games())
@served
async def undo_(session: Session, game: str | None = None, reason: str | None = None) -> None:
    """Take back a game's latest move: a GM's right, or in a fight everyone's by agreement.

    Args:
        game: Which game; by default your own here, or else the one last played
        reason: Why, for everyone to read
    """
    await undo.undo(session, await own_game(session, game), words.reason(reason))


@button(AGREE)
async def agree(session: Session, game: int, entry: int) -> None:
    await undo.undo(session, await load_game(session, game), entry=entry)
