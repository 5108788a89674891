"""/privacy: a person's own data, in every server."""

import discord
from discord import ButtonStyle, app_commands

from cogs.pipeline.actions import errand
from cogs.pipeline.files import download_text
from cogs.pipeline.host import caller_of, host_of
from cogs.pipeline.serve import Prepared, serve
from cogs.ui.card import Button, Card, Reply, Tone, in_place, lines, privately
from engine.privacy.dossier import dossier
from engine.runtime.session import Session

group = app_commands.Group(name="privacy", description="What the bot stores about you")

_WARNING = (
    "In **every server** that uses this bot, that erases:",
    lines(
        "• your Discord id and your name",
        "• your characters' names and sheets, also of NPCs that you made",
        "• all that you have typed into its games",
    ),
    "Other people's games keep their moves and scores. Messages on Discord and the host's "
    "backups are not erased. **It cannot be undone:** first use `/privacy export` for a copy, "
    "Edit post to delete posts that should go, and `/character transfer` for characters that "
    "should live on.",
)


@group.command()
async def export(interaction: discord.Interaction) -> None:
    """Download all that the bot stores about you, from every server."""

    async def prepare() -> Reply:
        referee, limit = host_of(interaction).referee, caller_of(interaction).upload_limit
        async with dossier(referee.database, referee.kinds, interaction.user.id) as text:
            return await download_text("my-data.json", text, limit)

    await serve(interaction, Prepared(prepare))


@group.command()
async def forget(interaction: discord.Interaction, confirm: bool = False) -> None:
    """Erase your id, names and words from the bot, in every server.

    Args:
        confirm: Do it at once, without reading first what it means
    """

    async def ask(_: Session) -> Reply:
        button = Button("Forget me", erase.id(), ButtonStyle.danger)
        return privately(Card("Forget you?", _WARNING, tone=Tone.BAD, controls=[button]))

    await serve(interaction, Prepared(lambda: _erase(interaction)) if confirm else ask)


async def _erase(interaction: discord.Interaction) -> Reply:
    # Without a session, whose failure would say that nothing has changed.
    if await host_of(interaction).eraser.forget(interaction.user.id):
        return in_place("You are forgotten. If you play again, you start afresh.")
    return in_place("That is noted, and will be done as soon as my database allows.")


erase = errand("forget")(_erase)
