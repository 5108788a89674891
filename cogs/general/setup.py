"""/setup: a server's own settings."""

from collections.abc import Iterable
from dataclasses import replace
from zoneinfo import ZoneInfo

import discord
from discord import app_commands
from msgspec import UNSET

from cogs.pipeline import permissions
from cogs.pipeline.commands import Options, Suggestion, suggests
from cogs.pipeline.host import host_of
from cogs.pipeline.notices import waiting_in
from cogs.pipeline.serve import serve
from cogs.ui.card import Card, Reply, lines, privately, publicly
from cogs.ui.markup import escape
from engine.core.server import Setup
from engine.runtime.preferences import change_setup
from engine.runtime.session import Session
from engine.text import times
from engine.text.catalog import DETAIL


def _time_in(session: Session, zone: str) -> str:
    return f"{session.now.astimezone(ZoneInfo(zone)):%H:%M} now"


@suggests
async def zones(session: Session, typed: str, _: Options) -> Iterable[Suggestion]:
    named = ((times.zone_name(zone), zone) for zone in times.suggest_zones(typed))
    return ((name + DETAIL + _time_in(session, zone), name) for name, zone in named)


@app_commands.command()
@app_commands.autocomplete(timezone=zones)
async def setup(
    interaction: discord.Interaction,
    gm_role: discord.Role | None = None,
    timezone: str | None = None,
    approval: bool | None = None,
    no_gm_role: bool = False,
) -> None:
    """Show or change this server's settings (Manage Server).

    Args:
        gm_role: Members with this role are GMs, besides those with Manage Server
        timezone: Where typed dates are meant, like Europe/Berlin or New York
        approval: Whether a GM must approve new sheets and changes to them
        no_gm_role: Go back to having no GM role
    """

    async def handler(session: Session) -> Reply:
        if (gm_role, timezone, approval, no_gm_role) == (None, None, None, False):
            card = _card(session, "This server's settings", session.server.setup)
            return privately(_with_access(card, interaction, lists_channels=session.is_gm))
        role = gm_role.id if gm_role else None if no_gm_role else UNSET
        settings = change_setup(session, gm_role=role, timezone=timezone, approval=approval)
        return publicly(_with_access(_card(session, "Settings changed", settings), interaction))

    await serve(interaction, handler)


def _with_access(
    card: Card, interaction: discord.Interaction, *, lists_channels: bool = False
) -> Card:
    access = Card(text=["In this channel I have every permission that I need."], tone=card.tone)
    if missing := permissions.lacks(interaction, threads_too=True):
        access = permissions.explained(interaction, missing)
    blocked = host_of(interaction).courier.blocked(interaction.guild_id or 0)
    waiting = waiting_in(blocked) if blocked and lists_channels else None
    return replace(access, title=card.title, text=[*card.text, *access.text, waiting])


def _card(session: Session, title: str, settings: Setup) -> Card:
    role = f", and <@&{settings.gm_role}>" if settings.gm_role else ". No GM role is set"
    approval = "need a GM's approval" if settings.approval else "count at once"
    zone = times.zone_name(settings.timezone)
    fixed = "" if zone == settings.timezone else " To follow summer time, name a city instead."
    text = lines(
        f"**GMs:** members with Manage Server{role}.",
        f"**Time zone:** {escape(zone)} ({_time_in(session, settings.timezone)}).{fixed}",
        f"**Sheets** and changes to them {approval}.",
    )
    return Card(title, [text])
