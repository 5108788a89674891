"""Posts the results that no reply carried, in order and once, until it succeeds."""

import logging
import math
from bisect import insort
from collections.abc import Callable, Sequence, Set
from dataclasses import dataclass, replace
from datetime import timedelta
from operator import attrgetter
from time import perf_counter

import discord
from discord.utils import utcnow

from bot.background.boards import Boards
from bot.background.replies import expiry, first_reply, replies_in
from bot.background.reviser import Reviser
from bot.background.webhooks import Voiceless, Webhooks
from bot.background.workers import Workers, backoff, put_off
from cogs.pipeline import wire
from cogs.pipeline.fallbacks import COUNTED
from cogs.pipeline.wire import UNREACHABLE
from cogs.ui import render
from cogs.ui.card import Card, Tone
from cogs.ui.parts import Part, parts_of, unsent
from engine.core.caller import Caller
from engine.core.server import Announcement, Board, Message, Trace
from engine.runtime.lookup import rules_of
from engine.runtime.referee import Referee
from engine.store.changes import Changes

log = logging.getLogger(__name__)

_STALE = timedelta(minutes=10)
"""A reminder or a nudge that is this late is dropped, if the game has moved on."""


@dataclass(eq=False)
class _Parcel:
    announcement: Announcement
    trace: Trace | None
    """Until it is known that no reply has posted it."""
    parts: Sequence[Part] | None
    """For the first try. Later ones draw them anew, since words may have been erased."""
    since: float
    sent: int = 0
    """How many of its parts have been posted."""
    under_way: bool = False
    """Whether it has several, and is held up by nothing worse than the network."""
    stored_with_token: bool = True


class Courier:
    def __init__(self, client: discord.Client, referee: Referee, boards: Boards) -> None:
        self._referee = referee
        self._boards = boards
        self._poster = boards.poster
        self._messages, self._writer = referee.database.reader.messages, referee.database.writer
        self._queues: dict[int, list[_Parcel]] = {}
        self.floor = self._poster.floors.turn
        self.webhooks = Webhooks(self._poster)
        self.reviser = Reviser(referee, self._poster, self.webhooks)
        self.on_lost: Callable[[int, int], None] = lambda *_: None
        """Told of a server's channel that turns out to be deleted."""
        self.workers = Workers(self._empty_queue)

    def deliver(
        self,
        announcement: Announcement,
        trace: Trace | None = None,
        parts: Sequence[Part] | None = None,
        since: float | None = None,
    ) -> None:
        """With a trace, unless a reply turns out to have posted it.

        One that a reply has failed to post keeps its place by `since`, a time of `perf_counter`.
        """
        queue = self._queues.setdefault(announcement.channel, [])
        parcel = _Parcel(announcement, trace, None if queue else parts, since or perf_counter())
        insort(queue, parcel, key=attrgetter("since"))
        self.workers.start_now(announcement.channel)

    async def tie(self, server: int, message: Message, *, last: bool) -> None:
        """It is noted before the next is sent, so a crash repeats one at most.

        The `last` may wait for company, since a nonce or a trace guards it.
        """
        changes = Changes(server)
        changes.tie(message)
        self._writer.write_soon(changes)  # unlike `write`, it outlasts an outage
        if not last:
            await self._writer.catch_up()

    def delivered(self, announcement: Announcement, card: Card, message: int) -> None:
        self._settle(announcement)
        game = (announcement.server, announcement.game)
        if card.board:
            board = Board(announcement.channel, message, announcement.entry)
            self._boards.shown(game, board, card.replaces)
        else:
            self._boards.refresh(game)

    def is_free(self, channel: int) -> bool:
        return channel not in self._queues and self._poster.calls.is_free

    def is_posting(self, channel: int) -> bool:
        """Not while it only looks for replies, most of which have arrived."""
        queue, busy = self._queues.get(channel, ()), self.workers.is_busy(channel)
        return self._poster.floors.is_taken(channel) or any(
            parcel.under_way or (busy and (parcel.sent or not parcel.trace)) for parcel in queue
        )

    def blocked(self, server: int) -> Set[int]:
        return self._poster.blocked(server)

    def retry(self, server: int, channel: int | None = None) -> None:
        """Try again at once, because something in the server has changed."""
        for waiting, queue in self._queues.items():
            if queue and queue[0].announcement.server == server and channel in (None, waiting):
                self.workers.start_now(waiting)
        self.webhooks.retry(channel)
        self.reviser.retry(server, channel)

    async def _empty_queue(self, channel: int) -> None:
        queue, waits = self._queues[channel], None
        server = queue[0].announcement.server
        while queue:
            parcel = _next(queue)
            try:
                # All of them first, since a token may expire while the queue is held up.
                if traced := next((each for each in queue if each.trace), None):
                    await self._look_for_replies(traced, queue)
                    continue
                await self._post(parcel, queue)
                waits = None
            except Exception as error:
                if wire.code_of(error) == wire.UNKNOWN_CHANNEL:
                    queue.remove(parcel)
                    self._settle(parcel.announcement)
                    self.on_lost(server, channel)
                    continue
                put_off(log, f"Posting in channel {channel}", error, UNREACHABLE)
                parcel.under_way &= wire.is_passing(error)
                at_once = waits is None and wire.is_passing(error)
                waits = waits or backoff()
                if not at_once:
                    await self.workers.rest(channel, min(next(waits), self._drop_tokens(queue)))
        self._poster.done(channel, server)
        del self._queues[channel]

    async def _look_for_replies(self, parcel: _Parcel, queue: list[_Parcel]) -> None:
        assert parcel.trace
        if (found := await first_reply(self._poster, parcel.trace)) is None:
            parcel.trace = None
            return
        await self._poster.searches.wait()
        await self._writer.catch_up()  # or the reply with another result would pass for this one
        announcement, parts = parcel.announcement, await self._unsent(parcel)
        if not found or len(parts) != 1 or parcel.sent or parcel.trace.place:
            others = await replies_in(self._poster, announcement.channel, parcel.trace)
            found = sorted({*found, *others})
        new = [n for n in found if not await self._messages.find(announcement.server, n)]
        for part, message in zip(parts, new, strict=False):
            parcel.sent += 1
            last = part is parts[-1]
            await self.tie(announcement.server, part.tied(announcement, message), last=last)
            if last:
                self.delivered(announcement, part.card, message)
                queue.remove(parcel)
        parcel.trace = None

    async def _post(self, parcel: _Parcel, queue: list[_Parcel]) -> None:
        announcement, parts, parcel.parts = parcel.announcement, parcel.parts, None
        server, channel, sent = announcement.server, announcement.channel, None
        parts = parts or await self._unsent(parcel)
        is_long = parcel.sent + len(parts) > 1
        async with self.floor(channel, alone=is_long):
            if parcel is not _next(queue):  # a reply has left something unfinished meanwhile
                return
            parcel.under_way = is_long
            async with self._poster.errand(channel, server, channel):
                for part in parts:
                    sent = await self._send(announcement, part, parcel.sent)
                    parcel.sent += 1
                    if sent:
                        await self.tie(server, sent, last=part.result)
        queue.remove(parcel)
        if sent:
            self.delivered(announcement, parts[-1].card, sent.message)
        else:
            self._settle(announcement)
        self._writer.flush()  # a nonce is not remembered for long

    async def _send(self, announcement: Announcement, part: Part, place: int) -> Message | None:
        """None for what Discord refuses even bare, which must not hold up all behind it."""
        channel, trouble = announcement.channel, None
        if part.voiced:
            try:
                message, webhook = await self.webhooks.send(channel, part.card.prose[0])
                return part.tied(announcement, message, webhook=webhook)
            except Voiceless as voiceless:
                trouble = str(voiceless)
        what = tuple(announcement) if part.result else (*announcement, place)
        try:
            message = await self._poster.send(channel, part.card, what, COUNTED)
        except discord.HTTPException as error:
            if not wire.refuses_content(error):
                raise
            log.error("Discord refuses even a bare card for %s, code %s", announcement, error.code)
            return None
        return replace(part, voiced=False).tied(announcement, message, trouble=trouble)

    async def _unsent(self, parcel: _Parcel) -> list[Part]:
        server, game, entry, channel = parcel.announcement
        if parcel.sent:
            await self._writer.catch_up()
        tied = await self._messages.of_entry(server, game, entry)
        sent = [message for message in tied if message.channel == channel]
        parcel.sent = len(sent)
        return unsent(await self._draw(parcel.announcement), sent)

    async def _draw(self, announcement: Announcement) -> list[Part]:
        """Nothing for what is no longer worth posting."""
        async with self._referee.session(Caller(server=announcement.server)) as session:
            if (header := session.server.games.get(announcement.game)) is None:
                return []
            rules = rules_of(session, announcement.game)
            scene = await session.recall(rules, announcement.game, announcement.entry)
            entry = scene.entry
            overtaken = header.entries > entry.number and session.now - entry.at > _STALE
            if overtaken and entry.routine and not (entry.strikes or entry.lasting):
                return []
            try:
                for part in (parts := parts_of(scene, announcement.channel)):
                    render.payload(part.card)
            except Exception:
                log.exception("Cannot draw %s", announcement)
                return [Part(_stand_in(announcement), entry.player, result=True)]
            return parts

    def _settle(self, announcement: Announcement) -> None:
        self._referee.settle(announcement)
        self.reviser.posted((announcement.server, announcement.game))

    def _drop_tokens(self, queue: list[_Parcel]) -> float:
        """Those that are of no more use. It gives the seconds until the next one expires."""
        changes, soonest = Changes(queue[0].announcement.server), math.inf
        for parcel in queue:
            if parcel.trace and (left := (expiry(parcel.trace) - utcnow()).total_seconds()) > 0:
                soonest = min(soonest, left)
            elif parcel.stored_with_token:
                parcel.stored_with_token = False
                changes.drop_token(parcel.announcement)
        if changes:
            self._writer.write_soon(changes)
        return soonest


def _next(queue: list[_Parcel]) -> _Parcel:
    """What has been begun is finished first."""
    return next((parcel for parcel in queue if parcel.sent or parcel.under_way), queue[0])


def _stand_in(announcement: Announcement) -> Card:
    """One card that cannot be drawn must not hold up those behind it."""
    text = f"Move {announcement.entry} of game #{announcement.game} counted"
    return Card(text=[f"{text}, but its card cannot be shown. See `/history`."], tone=Tone.WARNING)
