"""Posts the results that no reply carried, in order, until it succeeds."""

import hashlib
import logging
from collections import deque
from collections.abc import Callable
from datetime import timedelta

import discord

from bot.background.boards import Boards
from bot.background.workers import Workers, backoff, put_off
from cogs.pipeline.answer import UNREACHABLE
from cogs.ui import render
from cogs.ui.card import Card, Tone
from cogs.ui.results import draw_result
from engine.core.caller import Caller
from engine.core.server import Announcement, Board
from engine.runtime.lookup import rules_of
from engine.runtime.referee import Referee

log = logging.getLogger(__name__)

_STALE = timedelta(minutes=10)
"""A reminder or a nudge that is this late is dropped, if the game has moved on."""
_UNKNOWN_CHANNEL = 10003
_REJECTED_CONTENT = (50035, 200000)  # malformed, or blocked by AutoMod


class Courier:
    def __init__(self, client: discord.Client, referee: Referee, boards: Boards) -> None:
        self._client = client
        self._referee = referee
        self._boards = boards
        self._queues: dict[int, deque[Announcement]] = {}
        self.on_lost: Callable[[int, int], None] = lambda *_: None
        """Told of a server's channel that turns out to be deleted."""
        self.workers = Workers(self._empty_queue)

    def deliver(self, announcement: Announcement) -> None:
        self._queues.setdefault(announcement.channel, deque()).append(announcement)
        self.workers.start_now(announcement.channel)

    def delivered(self, announcement: Announcement, card: Card, message: int) -> None:
        self._referee.settle(announcement)
        game = (announcement.server, announcement.game)
        if card.board:
            board = Board(announcement.channel, message, announcement.entry)
            self._boards.shown(game, board, card.replaces)
        else:
            self._boards.refresh(game)

    def retry(self, server: int) -> None:
        """Try again at once, because something in the server has changed."""
        for channel, queue in self._queues.items():
            if queue[0].server == server:
                self.workers.start_now(channel)

    async def _empty_queue(self, channel: int) -> None:
        queue, waits = self._queues[channel], backoff()
        while queue:
            try:
                await self._post(queue[0])
            except Exception as error:
                if not (isinstance(error, discord.NotFound) and error.code == _UNKNOWN_CHANNEL):
                    put_off(log, f"Posting in channel {channel}", error, UNREACHABLE)
                    await self.workers.rest(channel, next(waits))
                    continue
                self._referee.settle(queue[0])
                self.on_lost(queue[0].server, channel)
            queue.popleft()
            waits = backoff()
        del self._queues[channel]

    async def _post(self, announcement: Announcement) -> None:
        if (card := await self._draw(announcement)) is None:
            self._referee.settle(announcement)
            return
        try:
            message = await self._send(announcement, card)
        except discord.HTTPException as error:
            if error.code not in _REJECTED_CONTENT:
                raise
            log.warning("Discord rejected the card of %s: %s", announcement, error)
            card = _stand_in(announcement)
            message = await self._send(announcement, card)
        self.delivered(announcement, card, message.id)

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
                return draw_result(scene)
            except Exception:
                log.exception("Cannot draw %s", announcement)
                return _stand_in(announcement)

    async def _send(self, announcement: Announcement, card: Card) -> discord.Message:
        # By id, because an archived thread is missing from the cache.
        channel = self._client.get_partial_messageable(announcement.channel)
        # The same for each try, so that Discord drops the second of two that both arrive.
        nonce = hashlib.blake2b(repr(tuple(announcement)).encode(), digest_size=12).hexdigest()
        try:
            return await channel.send(**render.message(await render.painted(card)), nonce=nonce)
        except discord.Forbidden:
            if card.painting is None:
                raise
            # Perhaps only the right to attach files is missing.
            return await channel.send(**render.message(card), nonce=nonce)


def _stand_in(announcement: Announcement) -> Card:
    """One card that cannot be posted must not hold up those behind it."""
    text = f"Move {announcement.entry} of game #{announcement.game} counted"
    return Card(text=[f"{text}, but its card cannot be shown. See `/history`."], tone=Tone.WARNING)
