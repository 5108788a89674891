"""Responding to one interaction, in whichever way is still open."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext, suppress
from dataclasses import replace
from functools import partial
from math import inf

import discord
from discord import InteractionResponseType as Kind

from cogs.pipeline import wire
from cogs.pipeline.fallbacks import WITHHELD, accepted
from cogs.pipeline.host import host_of
from cogs.pipeline.wire import UNREACHABLE as UNREACHABLE
from cogs.ui import render
from cogs.ui.card import Audience, Card, File, Reply, privately
from cogs.ui.characters import home_button
from cogs.ui.forms import Form, modal
from cogs.ui.render import Json

log = logging.getLogger(__name__)

DEFER_AFTER = 1.5
"""Seconds. Discord drops an interaction that has no response after three."""
EXPLAIN_AFTER = 8
"""Seconds more, after which "thinking" alone would have people repeat the command."""
REPORT_EVERY = 3
"""Seconds between two words on progress."""
_LARGE = 2**18
"""Bytes of a file that is deferred for at once, so that it need not be sent twice."""
_SEE_THE_CHANNEL = "Done: see the channel."
_STILL_WAITING = Card(
    text=[
        "My database is slow to answer, so I cannot tell yet whether this will count. "
        "**Do not repeat it:** if it counts, its result will be posted."
    ]
)


class Answer:
    def __init__(self, interaction: discord.Interaction) -> None:
        self.deferred = False
        self.at_stake = True
        """Whether the command may yet turn out not to count, so that a long wait needs a word."""
        self.apart = False
        """Whether a wait is shown in a message of its own, even after a tap."""
        self._interaction = interaction
        self._reported = -inf
        self._webhook = wire.Webhook(interaction.client, interaction.id, interaction.token)
        self._responded = False
        self._too_late: discord.NotFound | None = None
        self._thinking = False
        self._deferring: asyncio.Task[None] | None = None
        self._done = asyncio.Event()

    @property
    def channel(self) -> int:
        assert self._interaction.channel_id is not None
        return self._interaction.channel_id

    @asynccontextmanager
    async def in_time(self) -> AsyncIterator[None]:
        """Defer if the work within takes too long."""
        age = max(host_of(self._interaction).door.skew.age(self._interaction.id), 0)
        timer = asyncio.get_running_loop().call_later(DEFER_AFTER - age, self._start_deferring)
        if age >= DEFER_AFTER:
            self._start_deferring()
        try:
            yield
        finally:
            timer.cancel()
            self.at_stake = False
            if self._deferring:
                self._done.set()
                await self._deferring

    async def send(self, reply: Reply | Form) -> None:
        if isinstance(reply, Form):
            await self._webhook.respond(Kind.modal, modal(reply, self._interaction.id).to_dict())
            return
        if reply.audience is Audience.CHANNEL:
            await self.publish(reply.card, identify=False)
        elif reply.audience is Audience.IN_PLACE and self._interaction.message:
            await accepted(partial(self._update, reply.page), reply.card)
        else:
            await accepted(partial(self._whisper, reply.page), reply.card)
        for card in reply.more:
            await self.send(privately(card))

    async def publish(
        self, card: Card, if_refused: str = WITHHELD, *, identify: bool = True
    ) -> int:
        """Show a card to the channel. It gives the message's id, or without `identify` maybe 0."""
        if card.painting:
            async with self.in_time():
                card = await render.painted(card)
        return await accepted(partial(self._publish, identify), card, if_refused)

    async def report(self, progress: str) -> None:
        """Say how far long work has come, in the message that its result will replace."""
        now = asyncio.get_running_loop().time()
        if now < self._reported + REPORT_EVERY:
            return
        self._reported = now
        await self._defer()
        if self._thinking:
            card = Card(text=[f"This takes a while, and you can play on. {progress}"])
            with suppress(*UNREACHABLE):
                await self._webhook.edit_original(render.payload(card), None)

    async def point_to_channel(self) -> None:
        """Finish the private placeholder, whose place a follow-up would take."""
        if self._thinking:
            await self.send(privately(_SEE_THE_CHANNEL))

    async def close(self, note: Card | None = None) -> None:
        """For a command whose result the courier posts, if nothing else has been said."""
        if self._thinking or not self._responded:
            note = note or Card(controls=[home_button()])
            await self.send(privately(replace(note, text=[_SEE_THE_CHANNEL, *note.text])))

    async def _publish(self, identify: bool, card: Card) -> int:
        message = render.payload(card)
        if (
            number := await self._respond(Kind.channel_message, message, card.file, identify)
        ) is not None:
            return number or (int((await self._webhook.original())["id"]) if identify else 0)
        await self.point_to_channel()
        return int((await self._webhook.follow_up(message, card.file))["id"])

    async def _whisper(self, page: int, card: Card) -> None:
        message = render.payload(card, page, private=True)
        ephemeral = message | {"flags": wire.EPHEMERAL}
        if await self._respond(Kind.channel_message, ephemeral, card.file) is not None:
            return
        if self._thinking:
            await self._webhook.edit_original(message, card.file)
            self._thinking = False
        else:
            await self._webhook.follow_up(ephemeral, card.file)

    async def _update(self, page: int, card: Card) -> None:
        assert self._interaction.message
        message = render.payload(card, page, private=self._interaction.message.flags.ephemeral)
        try:
            if await self._respond(Kind.message_update, message, card.file) is None:
                await self._webhook.edit_original(message, card.file)
        except discord.NotFound as error:
            if error.code != wire.UNKNOWN_MESSAGE:
                raise
            await self._whisper(page, card)  # it was deleted while a form was open

    async def _respond(
        self, kind: Kind, message: Json, file: File | None, echo: bool = False
    ) -> int | None:
        """Make the first response, and give its message's id, or 0 if that is not known.

        None if another response has been made, or has overtaken this one.
        """
        if file and len(file.content) > _LARGE:
            await self._defer()
        if self._responded:
            return None
        if self._too_late:
            raise self._too_late
        try:
            async with self.in_time() if file else nullcontext():  # it may be slow on its way
                response = await self._webhook.respond(kind, message, file, echo=echo)
        except discord.HTTPException as error:
            if self.deferred:
                return None
            if error.code != wire.ALREADY_ACKNOWLEDGED:
                raise
            return await self._earlier_response()
        self._responded = True
        return int(response.get("interaction", {}).get("response_message_id") or 0)

    async def _earlier_response(self) -> int | None:
        """A call went through and lost its answer: a deferral, or else the library's first try."""
        original = await self._webhook.original()
        self._responded, self._thinking = True, bool(original.get("flags", 0) & wire.LOADING)
        is_new = int(original["id"]) > self._interaction.id
        if self._thinking or (self._deferring and not is_new):
            return None
        return int(original["id"])

    def _start_deferring(self) -> None:
        self._deferring = self._deferring or asyncio.create_task(self._defer_and_explain())

    async def _defer_and_explain(self) -> None:
        await self._defer()
        with suppress(TimeoutError):
            async with asyncio.timeout(EXPLAIN_AFTER):
                await self._done.wait()
        if self.deferred and self.at_stake:
            thinking = self._thinking
            with suppress(*UNREACHABLE):
                await self.send(privately(_STILL_WAITING))
            self._thinking = thinking  # the outcome takes this notice's place

    async def _defer(self) -> None:
        """Privately, because the deferral fixes who sees the response, and it may be a refusal."""
        if self._responded:
            return
        thinking = self.apart or self._interaction.message is None
        kind = Kind.deferred_channel_message if thinking else Kind.deferred_message_update
        try:
            await self._webhook.respond(kind, {"flags": wire.EPHEMERAL} if thinking else {})
        except discord.NotFound as error:
            self._too_late = error
        except UNREACHABLE as error:
            if wire.code_of(error) != wire.ALREADY_ACKNOWLEDGED:  # by a reply that was on its way
                log.warning("Could not defer interaction %s: %s", self._interaction.id, error)
        else:
            self.deferred, self._responded, self._thinking = True, True, thinking
