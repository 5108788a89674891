"""Posts the results that no reply carried, in order and once, until it succeeds."""

import logging
import math
from collections import deque
from collections.abc import Callable, Set
from dataclasses import dataclass
from datetime import timedelta

import discord
from discord.utils import utcnow

from bot.background.boards import Boards
from bot.background.replies import expiry, find_reply
from bot.background.workers import Workers, backoff, put_off
from cogs.pipeline import wire
from cogs.pipeline.fallbacks import COUNTED
from cogs.pipeline.wire import UNREACHABLE
from cogs.ui import render
from cogs.ui.card import Card, Tone
from cogs.ui.results import draw_result
from engine.core.caller import Caller
from engine.core.server import Announcement, Board, Trace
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
    card: Card | None
    """For the first try. Later ones draw it anew, since words may have been erased."""
    stored_with_token: bool = True


class Courier:
    def __init__(self, client: discord.Client, referee: Referee, boards: Boards) -> None:
        self._referee = referee
        self._boards = boards
        self._poster = boards.poster
        self._queues: dict[int, deque[_Parcel]] = {}
        self.on_lost: Callable[[int, int], None] = lambda *_: None
        """Told of a server's channel that turns out to be deleted."""
        self.workers = Workers(self._empty_queue)

    def deliver(
        self, announcement: Announcement, trace: Trace | None = None, card: Card | None = None
    ) -> None:
        """With a trace, unless a reply turns out to have posted it."""
        queue = self._queues.setdefault(announcement.channel, deque())
        queue.append(_Parcel(announcement, trace, None if queue else card))
        self.workers.start_now(announcement.channel)

    def delivered(self, announcement: Announcement, card: Card, message: int) -> None:
        self._referee.settle(announcement)
        game = (announcement.server, announcement.game)
        if card.board:
            board = Board(announcement.channel, message, announcement.entry)
            self._boards.shown(game, board, card.replaces)
        else:
            self._boards.refresh(game)

    def is_free(self, channel: int) -> bool:
        return channel not in self._queues and self._poster.calls.is_free

    def blocked(self, server: int) -> Set[int]:
        return self._poster.blocked(server)

    def retry(self, server: int, channel: int | None = None) -> None:
        """Try again at once, because something in the server has changed."""
        for waiting, queue in self._queues.items():
            if queue and queue[0].announcement.server == server and channel in (None, waiting):
                self.workers.start_now(waiting)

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
                    self._referee.settle(queue.popleft().announcement)
                    self.on_lost(server, channel)
                else:
                    put_off(log, f"Posting in channel {channel}", error, UNREACHABLE)
                    await self.workers.rest(channel, min(next(waits), self._drop_tokens(queue)))
        self._poster.done(channel, server)
        del self._queues[channel]

    async def _drop_replied(self, queue: deque[_Parcel]) -> None:
        """All of them first, since a token may expire while the queue is held up."""
        for parcel in [parcel for parcel in queue if parcel.trace]:
            announcement = parcel.announcement
            assert parcel.trace
            if message := await find_reply(self._poster, announcement.channel, parcel.trace):
                self.delivered(announcement, await self._draw(announcement) or Card(), message)
                queue.remove(parcel)
            parcel.trace = None

    async def _post(self, parcel: _Parcel) -> None:
        announcement, card, parcel.card = parcel.announcement, parcel.card, None
        if (card := card or await self._draw(announcement)) is None:
            self._referee.settle(announcement)
            return
        what = tuple(announcement)
        try:
            message = await self._poster.send(announcement.channel, card, what, COUNTED)
        except discord.HTTPException as error:
            if not wire.refuses_content(error):
                raise
            log.error("Discord refuses even a bare card for %s, code %s", announcement, error.code)
            self._referee.settle(announcement)  # or it would hold up all behind it
        else:
            self.delivered(announcement, card, message)
        self._referee.database.writer.flush()  # a nonce is not remembered for long

    async def _draw(self, announcement: Announcement) -> Card | None:
        """None for what is no longer worth posting."""
        async with self._referee.session(Caller(server=announcement.server)) as session:
            if (header := session.server.games.get(announcement.game)) is None:
                return None
            rules = rules_of(session, announcement.game)
            scene = await session.recall(rules, announcement.game, announcement.entry)
            overtaken = (
                header.entries > announcement.entry and session.now - scene.entry.at > _STALE
            )
            if overtaken and scene.entry.routine and not scene.entry.strikes:
                return None
            try:
                render.payload(card := draw_result(scene))
            except Exception:
                log.exception("Cannot draw %s", announcement)
                return _stand_in(announcement)
            return card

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
