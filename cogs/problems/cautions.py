"""What a GM should know about an event's start or role, though neither is refused."""

from datetime import datetime

from discord.utils import format_dt

from cogs.ui.card import Reply, lines, privately
from cogs.ui.markup import bold
from engine.core.caller import Mention
from engine.problems import monthly
from engine.problems.state import Event
from engine.runtime.session import Session


async def warned(
    session: Session, role: int | None, starts: datetime | None, story: int, also: str = ""
) -> Reply | None:
    running = await monthly.in_the_way(session, story, starts)
    warning = lines(overlap(running), silent_role(session, role, story), also)
    return privately(warning) if warning else None


def overlap(running: Event | None) -> str | None:
    if running is None:
        return None
    ends = running.schedule.ends_at
    until = f"until {format_dt(ends, 'f')}" if ends else "until a GM ends it"
    return (
        f"{bold(running.terms.title)} runs in that channel {until}. **If it has not ended by the "
        "start, the new event waits for it.**"
    )


def silent_role(session: Session, role: int | None, story: int) -> str | None:
    if not role or session.caller.mention(role, story) is not Mention.SILENT:
        return None
    return (
        f"My mention of <@&{role}> will notify nobody until “Allow anyone to @mention this role” "
        "is switched on in its settings, or I am allowed to mention all roles."
    )
