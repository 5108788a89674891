"""How a command's results reach its own channel: as its replies, or through the courier."""

from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, nullcontext
from time import perf_counter

import discord

from cogs.pipeline import permissions
from cogs.pipeline.answer import Answer
from cogs.pipeline.fallbacks import COUNTED
from cogs.pipeline.host import host_of
from cogs.ui.card import Card
from cogs.ui.parts import Part
from cogs.ui.results import way_to_edit
from engine.core.server import Announcement, Trace

Results = dict[Announcement, Sequence[Part] | None]
"""With no parts where the courier has to draw them."""

NO_POSTS = "I may not post in that channel"


class Posting:
    """It settles the way at once, so that results keep the order of their moves."""

    def __init__(self, interaction: discord.Interaction, answer: Answer, results: Results) -> None:
        self._courier, self._answer = host_of(interaction).courier, answer
        self._since = perf_counter()
        self._left = dict(results)
        self._drawn = {announcement: parts for announcement, parts in results.items() if parts}
        self._parts = [part for parts in self._drawn.values() for part in parts]
        self._by_courier = self._suits_the_courier() and permissions.may_post(interaction)
        if self._by_courier:
            for announcement, parts in self._drawn.items():
                self._courier.deliver(announcement, parts=parts)
                del self._left[announcement]

    def _suits_the_courier(self) -> bool:
        """Its nonce is the surest guard against a repeat, but only its posts are rationed."""
        return bool(self._parts) and (
            any(part.voiced for part in self._parts)
            or self._courier.is_posting(self._answer.channel)
            or (self._answer.deferred and self._courier.is_free(self._answer.channel))
        )

    def _ways_to_edit(self) -> Iterator[Card]:
        """Of what this command wrote. A reveal also posts what others wrote before."""
        for announcement, parts in self._drawn.items():
            for part in parts:
                if part.post and part.post.origin.entry == announcement.entry:
                    yield way_to_edit(announcement.game, part.post.origin)

    @asynccontextmanager
    async def turn(self, traces: dict[Announcement, Trace], *, public: bool) -> AsyncIterator[None]:
        """Around all replies, of which one besides the results may be `public`.

        The courier gets what is left before anyone else has the floor.
        """
        answer, own = self._answer, {} if self._by_courier else self._drawn
        alone = any(len(parts) > 1 for parts in own.values())
        async with (
            self._courier.floor(answer.channel, alone=alone, waiting=answer.in_time)
            if own or public
            else nullcontext()
        ):
            try:
                yield
            except discord.NotFound:  # which leaves no doubt
                traces = {}
                raise
            finally:
                for announcement, parts in self._left.items():
                    # Where a reply was tried, it may have arrived although its answer did not.
                    trace = traces.get(announcement) if parts else None
                    self._courier.deliver(announcement, trace, since=self._since)

    async def post(self) -> None:
        if self._by_courier:
            await self._answer.close(next(self._ways_to_edit(), None))
            return
        for announcement, parts in self._drawn.items():
            for part in parts:
                message = await self._answer.publish(part.card, COUNTED)
                tie = part.tied(announcement, message, trouble=NO_POSTS if part.voiced else None)
                await self._courier.tie(announcement.server, tie, last=part is parts[-1])
            self._courier.delivered(announcement, part.card, message)
            del self._left[announcement]
