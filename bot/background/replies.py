"""Finding out whether a reply posted a result, after a crash or a lost answer."""

from datetime import datetime, timedelta

import discord
from discord.utils import snowflake_time, utcnow

from bot.background.poster import Poster
from cogs.pipeline import wire
from engine.core.server import Trace

_TOKENS_LAST = timedelta(minutes=15)


def expiry(trace: Trace) -> datetime:
    return snowflake_time(trace.interaction) + _TOKENS_LAST


async def first_reply(poster: Poster, trace: Trace) -> list[int] | None:
    """If it is public and can still be asked for. None if the interaction was never answered.

    An error means that Discord could not be asked.
    """
    if not (trace.token and utcnow() < expiry(trace)):
        return []
    try:
        original = await wire.Webhook(poster.client, trace.interaction, trace.token).original()
    except discord.HTTPException as error:
        if error.code == wire.UNKNOWN_WEBHOOK:
            return None
        if error.status not in (401, 404):
            raise
        return []
    # For a tap, the original may be the message that was tapped.
    is_new = int(original["id"]) > trace.interaction
    return [int(original["id"])] if is_new and wire.is_shown(original) else []


async def replies_in(poster: Poster, channel: int, trace: Trace) -> list[int]:
    """Follow-ups, and any reply once its token has expired. It takes Read Message History."""
    await poster.calls.wait()
    try:
        messages = await poster.client.http.logs_from(channel, 100, after=trace.interaction)
    except (discord.Forbidden, discord.NotFound):
        return []
    origins = {int(message["id"]): message.get("interaction_metadata") for message in messages}
    return [n for n, of in origins.items() if of and int(of["id"]) == trace.interaction]
