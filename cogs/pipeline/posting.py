"""How a command's results reach its own channel: as its replies, or through the courier."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext

import discord

from cogs.pipeline import permissions
from cogs.pipeline.answer import Answer
from cogs.pipeline.fallbacks import COUNTED
from cogs.pipeline.host import host_of
from cogs.ui.parts import Part
from engine.core.server import Announcement

Results = dict[Announcement, Sequence[Part] | None]
"""With no parts where the courier has to draw them."""

HOW_TO_EDIT = "To change or delete a post, hold it or right-click it: Apps, **Edit post**."
NO_POSTS = "I may not post in that channel"


class Posting:
    """It settles the way at once, so that results keep the order of their moves."""

    def __init__(self, interaction: discord.Interaction, answer: Answer, results: Results) -> None:
        self._courier, self._answer, self._results = host_of(interaction).courier, answer, results
        self._drawn = {announcement: parts for announcement, parts in results.items() if parts}
        self._parts = [part for parts in self._drawn.values() for part in parts]
        self._by_courier = bool(self._parts) and self._suits_the_courier()
        self._by_courier = self._by_courier and permissions.may_post(interaction)
        if self._by_courier:
            for announcement, parts in self._drawn.items():
                self._courier.deliver(announcement, parts=parts)
                del results[announcement]

    def _suits_the_courier(self) -> bool:
        """Its nonce is the surest guard against a repeat, but only its posts are rationed."""
        channel = self._answer.channel
        return (
            any(part.voiced for part in self._parts)
            or self._courier.is_posting(channel)
            or (self._answer.deferred and self._courier.is_free(channel))
        )

    def floor(self) -> AbstractContextManager[None]:
        is_long = not self._by_courier and any(len(parts) > 1 for parts in self._drawn.values())
        return self._courier.floor(self._answer.channel) if is_long else nullcontext()

    async def post(self) -> None:
        """Each leaves the results once it is in other hands."""
        if self._by_courier:
            has_prose = any(part.post for part in self._parts)
            await self._answer.close(HOW_TO_EDIT if has_prose else None)
            return
        for announcement, parts in self._drawn.items():
            for part in parts:
                message = await self._answer.publish(part.card, COUNTED)
                tie = part.tied(announcement, message, trouble=NO_POSTS if part.voiced else None)
                await self._courier.tie(announcement.server, tie, last=part is parts[-1])
            self._courier.delivered(announcement, part.card, message)
            del self._results[announcement]
