"""Responding to one interaction, in whichever way is still open."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import aiohttp
import discord

from cogs.ui import render
from cogs.ui.card import Audience, Card, Reply
from cogs.ui.forms import Form, modal

log = logging.getLogger(__name__)

UNREACHABLE = (discord.HTTPException, aiohttp.ClientError, OSError)
"""All the ways in which a call to Discord fails."""

DEFER_AFTER = 1.5
"""Seconds. Discord drops an interaction that has no response after three."""
EXPLAIN_AFTER = 8
"""Seconds more, after which "thinking" alone would have people repeat the command."""
_STILL_WAITING = Card(
    text=[
        "My database is slow to answer, so I cannot tell yet whether this will count. "
        "**Do not repeat it:** if it counts, its result will be posted."
    ]
)
_ALREADY_ACKNOWLEDGED = 40060


class Answer:
    def __init__(self, interaction: discord.Interaction) -> None:
        self._interaction = interaction
        self._thinking = False
        self._deferring: asyncio.Task[None] | None = None
        self._decided = asyncio.Event()

    @property
    def channel(self) -> int:
        assert self._interaction.channel_id is not None
        return self._interaction.channel_id

    @asynccontextmanager
    async def in_time(self) -> AsyncIterator[None]:
        """Defer if the work within takes too long."""
        age = (discord.utils.utcnow() - self._interaction.created_at).total_seconds()
        timer = asyncio.get_running_loop().call_later(DEFER_AFTER - max(age, 0), self._defer_now)
        if age >= DEFER_AFTER:
            self._defer_now()
        try:
            yield
        finally:
            timer.cancel()
            self._decided.set()
            if self._deferring:
                await self._deferring

    async def send(self, reply: Reply | Form) -> None:
        if isinstance(reply, Form):
            await self._interaction.response.send_modal(modal(reply, self._interaction.id))
            return
        if reply.audience is Audience.CHANNEL:
            await self.publish(reply.card)
        elif reply.audience is Audience.IN_PLACE and self._interaction.message:
            await self._update(reply, private=self._interaction.message.flags.ephemeral)
        else:
            await self._whisper(reply)
        for card in reply.more:
            await self._whisper(Reply(card, Audience.CALLER))

    async def publish(self, card: Card) -> int:
        """Show a card to the channel, and give the id of its message."""
        interaction, card = self._interaction, await render.painted(card)
        if self._thinking:  # a follow-up would take the private placeholder's place
            await self._whisper(Reply(Card(text=["Done: see the channel."]), Audience.CALLER))
        if interaction.response.is_done():
            message = await interaction.followup.send(**render.message(card), wait=True)
            return int(message.id)
        try:
            response = await interaction.response.send_message(**render.message(card))
        except discord.HTTPException as error:
            if error.code != _ALREADY_ACKNOWLEDGED:
                raise
            # The library retried a call that had gone through, unless a deferral had.
            original = await interaction.original_response()
            if original.flags.ephemeral or original.flags.loading:
                raise
            return original.id
        return response.message_id or (await interaction.original_response()).id

    async def _whisper(self, reply: Reply) -> None:
        if self._thinking:
            await self._update(reply, private=True)
            self._thinking = False
            return
        payload = render.message(reply.card, reply.page, private=True)
        if self._interaction.response.is_done():
            await self._interaction.followup.send(**payload, ephemeral=True)
        else:
            await self._interaction.response.send_message(**payload, ephemeral=True)

    async def _update(self, reply: Reply, *, private: bool) -> None:
        payload = render.edit(reply.card, reply.page, private=private)
        if self._interaction.response.is_done():
            await self._interaction.edit_original_response(**payload)
        else:
            await self._interaction.response.edit_message(**payload)

    def _defer_now(self) -> None:
        self._deferring = self._deferring or asyncio.create_task(self._defer())

    async def _defer(self) -> None:
        # Privately, because the deferral fixes who sees the response, and it may be a refusal.
        thinking = self._interaction.message is None
        try:
            await self._interaction.response.defer(ephemeral=True, thinking=thinking)
            self._thinking = thinking
            if not await self._decided_within(EXPLAIN_AFTER):
                await self._whisper(Reply(_STILL_WAITING, Audience.CALLER))
                self._thinking = thinking  # the outcome takes this notice's place
        except UNREACHABLE as error:
            log.warning("Could not defer interaction %s: %s", self._interaction.id, error)

    async def _decided_within(self, seconds: float) -> bool:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._decided.wait()
        return self._decided.is_set()
