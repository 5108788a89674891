"""Finding out whether a reply posted a result, after a crash or a lost answer."""

from datetime import datetime, timedelta

import discord
from discord.utils import snowflake_time, utcnow

from bot.background.poster import Poster
from cogs.pipeline import wire
from engine.core.server import Trace

_TOKENS_LAST = timedelta(minutes=15)
_UNKNOWN_WEBHOOK = 10015


def expiry(trace: Trace) -> datetime:
    return snowflake_time(trace.interaction) + _TOKENS_LAST


async def find_reply(poster: Poster, channel: int, trace: Trace) -> int | None:
    """The id of the message, if there is one. An error means that Discord could not be asked."""
    if trace.token and utcnow() < expiry(trace):
        try:
            original = await wire.Webhook(poster.client, trace.interaction, trace.token).original()
        except discord.HTTPException as error:
            if error.code == _UNKNOWN_WEBHOOK:  # the interaction was never answered
                return None
            if error.status not in (401, 404):
                raise
        else:
            # For a tap, the original may be the message that was tapped.
            is_new = int(original["id"]) > trace.interaction
            if trace.place == 0 and is_new and wire.is_shown(original):
                return int(original["id"])
    return await _in_channel(poster, channel, trace)


async def _in_channel(poster: Poster, channel: int, trace: Trace) -> int | None:
    """A follow-up, or any reply once its token has expired. It takes Read Message History."""
    await poster.calls.wait()
    try:
        messages = await poster.client.http.logs_from(channel, 100, after=trace.interaction)
    except (discord.Forbidden, discord.NotFound):
        return None
    origins = {int(message["id"]): message.get("interaction_metadata") for message in messages}
    replies = sorted(n for n, of in origins.items() if of and int(of["id"]) == trace.interaction)
    return replies[trace.place] if trace.place < len(replies) else None
