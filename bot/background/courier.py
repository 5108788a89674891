"""Posts the results that no reply carried, in order and once, until it succeeds."""

import logging
import math
from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence, Set
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta

import discord
from discord.utils import utcnow

from bot.background.boards import Boards
from bot.background.replies import expiry, find_replies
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
    sent: int = 0
    """How many had been posted before this try."""
    stored_with_token: bool = True


class Courier:
    def __init__(self, client: discord.Client, referee: Referee, boards: Boards) -> None:
        self._referee = referee
        self._boards = boards
        self._poster = boards.poster
        self._messages = referee.database.reader.messages
        self._queues: dict[int, deque[_Parcel]] = {}
        self._floors = Counter[int]()
        """The channels in which a reply of several messages is under way."""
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
    ) -> None:
        """With a trace, unless a reply turns out to have posted it."""
        queue = self._queues.setdefault(announcement.channel, deque())
        queue.append(_Parcel(announcement, trace, None if queue else parts))
        self._start(announcement.channel)

    @contextmanager
    def floor(self, channel: int) -> Iterator[None]:
        self._floors[channel] += 1
        try:
            yield
        finally:
            self._floors -= Counter([channel])
            self._start(channel)

    async def tie(self, server: int, message: Message, *, last: bool) -> None:
        """It is noted before the next is sent, so a crash repeats one at most.

        The `last` may wait for company, since a nonce or a trace guards it.
        """
        changes, writer = Changes(server), self._referee.database.writer
        changes.tie(message)
        if last:
            writer.write_soon(changes)
        else:
            await writer.write(changes)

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
        return channel in self._floors or self.workers.is_busy(channel)

    def blocked(self, server: int) -> Set[int]:
        return self._poster.blocked(server)

    def retry(self, server: int, channel: int | None = None) -> None:
        """Try again at once, because something in the server has changed."""
        for waiting, queue in self._queues.items():
            if queue and queue[0].announcement.server == server and channel in (None, waiting):
                self._start(waiting)
        self.webhooks.retry(channel)
        self.reviser.retry(server)

    def _start(self, channel: int) -> None:
        if channel in self._queues and channel not in self._floors:
            self.workers.start_now(channel)

    async def _empty_queue(self, channel: int) -> None:
        queue, waits = self._queues[channel], backoff()
        server = queue[0].announcement.server
        while queue:
            try:
                await self._drop_replied(queue)
                if queue and not queue[0].trace:
                    async with self._poster.errand(channel, server, channel):
                        await self._post(queue[0])
                    queue.popleft()
                waits = backoff()
            except Exception as error:
                if wire.code_of(error) == wire.UNKNOWN_CHANNEL:
                    self._settle(queue.popleft().announcement)
                    self.on_lost(server, channel)
                else:
                    put_off(log, f"Posting in channel {channel}", error, UNREACHABLE)
                    await self.workers.rest(channel, min(next(waits), self._drop_tokens(queue)))
        self._poster.done(channel, server)
        del self._queues[channel]

    async def _drop_replied(self, queue: deque[_Parcel]) -> None:
        """All of them first, since a token may expire while the queue is held up."""
        for parcel in [parcel for parcel in queue if parcel.trace]:
            announcement, parts = parcel.announcement, await self._unsent(parcel)
            assert parcel.trace
            single = len(parts) == 1 and not parcel.sent
            found = await find_replies(
                self._poster, announcement.channel, parcel.trace, single=single
            )
            new = [n for n in found if not await self._messages.find(announcement.server, n)]
            for part, message in zip(parts, new, strict=False):
                await self.tie(announcement.server, part.tied(announcement, message), last=False)
                if part is parts[-1]:
                    self.delivered(announcement, part.card, message)
                    queue.remove(parcel)
            parcel.trace = None

    async def _post(self, parcel: _Parcel) -> None:
        announcement, parts, parcel.parts = parcel.announcement, parcel.parts, None
        parts = parts or await self._unsent(parcel)
        sent = None
        for place, part in enumerate(parts, parcel.sent):
            if sent := await self._send(announcement, part, place):
                await self.tie(announcement.server, sent, last=part.result)
        if sent:
            self.delivered(announcement, parts[-1].card, sent.message)
        else:
            self._settle(announcement)
        self._referee.database.writer.flush()  # a nonce is not remembered for long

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
        return part.tied(announcement, message, trouble=trouble)

    async def _unsent(self, parcel: _Parcel) -> list[Part]:
        server, game, entry, channel = parcel.announcement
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

    def _drop_tokens(self, queue: deque[_Parcel]) -> float:
        """Those that are of no more use. It gives the seconds until the next one expires."""
        changes, soonest = Changes(queue[0].announcement.server), math.inf
        for parcel in queue:
            if parcel.trace and (left := (expiry(parcel.trace) - utcnow()).total_seconds()) > 0:
                soonest = min(soonest, left)
            elif parcel.stored_with_token:
                parcel.stored_with_token = False
                changes.drop_token(parcel.announcement)
        if changes:
            self._referee.database.writer.write_soon(changes)
        return soonest


def _stand_in(announcement: Announcement) -> Card:
    """One card that cannot be drawn must not hold up those behind it."""
    text = f"Move {announcement.entry} of game #{announcement.game} counted"
    return Card(text=[f"{text}, but its card cannot be shown. See `/history`."], tone=Tone.WARNING)
