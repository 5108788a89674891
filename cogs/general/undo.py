"""/undo, for any game."""

from collections.abc import Sequence

import discord
from discord import app_commands

from cogs.pipeline.actions import button
from cogs.pipeline.game_option import games, own_game
from cogs.pipeline.serve import serve
from cogs.ui.card import Button, Card, Control, Reply, privately
from cogs.ui.common_cards import AGREE
from cogs.ui.results import way_to_edit
from cogs.writing.edit_post import once_noted
from engine.core.prose import Origin
from engine.refusal import Refusal
from engine.runtime import undo
from engine.runtime.lookup import load_game
from engine.runtime.session import Session
from engine.text import words


@app_commands.command(name="undo")
@app_commands.autocomplete(game=games())
async def undo_(
    interaction: discord.Interaction, game: str | None = None, reason: str | None = None
) -> None:
    """Take back a game's latest move: a GM's right, or in a fight everyone's by agreement.

    Args:
        game: Which game; by default your own here, or else the one last played
        reason: Why, for everyone to read
    """

    async def handler(session: Session) -> Reply | None:
        meant = await own_game(session, game)
        may_mislead = meant.rules.facts and not (game or reason)
        if may_mislead and (edit := await _way_to_own_post(session)):
            text = "You have just posted, and `/undo` takes back moves, not posts."
            move = Button("Undo the latest move", anyway.id(meant.number, meant.entries))
            return privately(Card(text=[text], controls=[*edit, move]))
        await undo.undo(session, meant, words.reason(reason))
        return None

    await serve(interaction, once_noted(interaction, handler))


async def _way_to_own_post(session: Session) -> Sequence[Control]:
    """If that is the last thing here, the caller may not mean the move before it."""
    tie = await session.messages.last_in(session.server.id, session.caller.channel or 0)
    if tie is None or tie.player != session.player.number:
        return ()
    game = await load_game(session, tie.game)
    entry = await session.journal_of(game.rules, tie.game).entry(game.entries)
    if not (entry.number == tie.entry and entry.lasting and entry.speaks):
        return ()
    return way_to_edit(tie.game, Origin(entry.number, 0)).controls


@button("undo-anyway")
async def anyway(session: Session, number: int, entries: int) -> None:
    game = await load_game(session, number)
    if game.entries != entries:
        raise Refusal("The game has moved on since. Use /undo again.", game=number)
    await undo.undo(session, game)


@button(AGREE)
async def agree(session: Session, game: int, entry: int) -> None:
    await undo.undo(session, await load_game(session, game), entry=entry)
