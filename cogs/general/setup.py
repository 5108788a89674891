"""/setup: a server's own settings."""

from collections.abc import Iterable
from zoneinfo import ZoneInfo

import discord
from discord import app_commands
from msgspec import UNSET

from cogs.pipeline.commands import Options, Suggestion, served, suggests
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
@served
async def setup(
    session: Session,
    gm_role: discord.Role | None = None,
    timezone: str | None = None,
    approval: bool | None = None,
    no_gm_role: bool = False,
) -> Reply:
    """Show or change this server's settings (Manage Server).

    Args:
        gm_role: Members with this role are GMs, besides those with Manage Server
        timezone: Where typed dates are meant, like Europe/Berlin or New York
        approval: Whether a GM must approve new sheets and changes to them
        no_gm_role: Go back to having no GM role
    """
    if (gm_role, timezone, approval, no_gm_role) == (None, None, None, False):
        return privately(_card(session, "This server's settings", session.server.setup))
    role = gm_role.id if gm_role else None if no_gm_role else UNSET
    settings = change_setup(session, gm_role=role, timezone=timezone, approval=approval)
    return publicly(_card(session, "Settings changed", settings))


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
