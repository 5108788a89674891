"""/setup: a server's own settings."""

from collections.abc import Iterable
from zoneinfo import ZoneInfo

import discord
from discord import app_commands
from msgspec.structs import replace

from cogs.pipeline.commands import Options, Suggestion, served, suggest, suggests
from cogs.ui.card import Card, Reply, lines, privately, publicly
from cogs.ui.markup import escape
from engine.core.server import Setup
from engine.refusal import Refusal
from engine.runtime.session import Session
from engine.text import times


def _time_in(session: Session, zone: str) -> str:
    return f"{session.now.astimezone(ZoneInfo(zone)):%H:%M} now"


@suggests
async def zones(session: Session, typed: str, _: Options) -> Iterable[Suggestion]:
    return suggest(
        times.ZONES, typed.replace(" ", "_"), times.zones(), lambda z: _time_in(session, z)
    )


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
    settings = session.server.setup
    if (gm_role, timezone, approval, no_gm_role) == (None, None, None, False):
        return privately(_card(session, "This server's settings", settings))
    if not session.caller.manages_server:
        raise Refusal("Changing the settings needs the Manage Server permission.")
    if gm_role is not None and gm_role.is_default():
        raise Refusal("With @everyone as the GM role, all could read all secrets. Choose another.")
    if gm_role or no_gm_role:
        settings = replace(settings, gm_role=gm_role.id if gm_role else None)
    if timezone is not None:
        settings = replace(settings, timezone=times.read_zone(timezone))
    if approval is not None:
        settings = replace(settings, approval=approval)
    session.save(settings)
    return publicly(_card(session, "Settings changed", settings))


def _card(session: Session, title: str, settings: Setup) -> Card:
    role = f", and <@&{settings.gm_role}>" if settings.gm_role else ". No GM role is set"
    approval = "need a GM's approval" if settings.approval else "count at once"
    text = lines(
        f"**GMs:** members with Manage Server{role}.",
        f"**Time zone:** {escape(settings.timezone)} ({_time_in(session, settings.timezone)}).",
        f"**Sheets** and changes to them {approval}.",
    )
    return Card(title, [text])
