"""/setup: a server's own settings."""

import discord
from discord import app_commands
from msgspec.structs import replace

from cogs.ui.card import Card, Reply, lines, privately, publicly
from cogs.ui.commands import served
from engine.refusal import Refusal
from engine.server import Setup
from engine.session import Session


@app_commands.command()
@served
async def setup(
    session: Session, gm_role: discord.Role | None = None, no_gm_role: bool = False
) -> Reply:
    """Show or change this server's settings (Manage Server).

    Args:
        gm_role: Members with this role are GMs, besides those with Manage Server
        no_gm_role: Go back to having no GM role
    """
    before = after = session.server.setup
    if gm_role is not None and gm_role.is_default():
        raise Refusal("With @everyone as the GM role, all could read all secrets. Choose another.")
    if gm_role or no_gm_role:
        after = replace(after, gm_role=gm_role.id if gm_role else None)
    if after == before:
        return privately(_card("This server's settings", after))
    if not session.caller.manages_server:
        raise Refusal("Changing the settings needs the Manage Server permission.")
    session.save(after)
    return publicly(_card("Settings changed", after))


def _card(title: str, setup: Setup) -> Card:
    role = f", and <@&{setup.gm_role}>" if setup.gm_role else ". No GM role is set"
    return Card(title, [lines(f"**GMs:** members with Manage Server{role}.")])
