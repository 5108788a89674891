"""Sends every message that answers no command: rationed, and as Discord will take it."""

import asyncio
import hashlib
from collections.abc import AsyncIterator, Hashable, Set
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from functools import partial
from time import monotonic

import discord

from bot.background.floors import Floors
from cogs.pipeline import wire
from cogs.pipeline.fallbacks import WITHHELD, accepted
from cogs.pipeline.wire import UNREACHABLE
from cogs.ui import render
from cogs.ui.card import Card, File
from cogs.ui.render import Json
from engine.core.server import Board

_CALLS = 40
"""A second. With a burst on top, that is the 50 that Discord takes."""
_SEARCHES = 80
"""A second, for replies after a crash. Each replays a game, and all at once would starve play."""
_RETRIES = 5
"""A second, where the bot has been refused. Discord bans one that is refused 16 times a second."""


class NoEmbeds(OSError):
    """Without Embed Links, Discord drops a message's card and says nothing."""

    def __init__(self) -> None:
        super().__init__("the permission Embed Links is missing")


class Pace:
    """Lets calls through in order, at a rate. A quarter of a second's worth may come at once."""

    def __init__(self, per_second: float) -> None:
        self._gap = 1 / per_second
        self._next = 0.0

    @property
    def is_free(self) -> bool:
        return self._next <= monotonic()

    async def wait(self) -> None:
        now = monotonic()
        turn = max(self._next, now - 0.25 + self._gap)
        self._next = turn + self._gap
        if turn > now:
            await asyncio.sleep(turn - now)


class Poster:
    def __init__(self, client: discord.Client) -> None:
        self.client = client
        self.floors = Floors()
        self.calls = self.searches = self._retries = Pace(float("inf"))
        self._blocked: dict[int, dict[Hashable, int]] = {}

    def ration(self, share: float) -> None:
        """Discord's limits are for all processes together, of which this one has a share."""
        self.calls, self._retries = Pace(_CALLS * share), Pace(_RETRIES * share)
        self.searches = Pace(_SEARCHES)

    def blocked(self, server: int) -> Set[int]:
        return set(errands.values()) if (errands := self._blocked.get(server)) else frozenset()

    @asynccontextmanager
    async def errand(self, name: Hashable, server: int, channel: int) -> AsyncIterator[None]:
        """Around one try at a post, to keep track of those that a missing permission holds up."""
        if name in self._blocked.get(server, ()):
            await self._retries.wait()
        try:
            yield
        except UNREACHABLE as error:
            if (
                isinstance(error, discord.Forbidden | NoEmbeds)
                or wire.code_of(error) == wire.LOCKED
            ):
                self._blocked.setdefault(server, {})[name] = channel
            raise
        self.done(name, server)

    def done(self, name: Hashable, server: int) -> None:
        errands = self._blocked.get(server, {})
        if errands.pop(name, None) and not errands:
            del self._blocked[server]

    async def send(self, channel: int, card: Card, what: object, if_refused: str = WITHHELD) -> int:
        """Tries at the same `what` within a few minutes make one message. It gives its id."""
        if self._lacks_embeds(channel):
            raise NoEmbeds
        nonce = hashlib.blake2b(repr(what).encode(), digest_size=12).hexdigest()
        send = partial(self._send, channel, nonce)
        card = await render.painted(card)
        try:
            return await accepted(send, card, if_refused)
        except discord.Forbidden:
            if card.file is None:
                raise
            # Perhaps only the right to attach files is missing.
            return await accepted(send, replace(card, file=None), if_refused)

    async def show(self, board: Board, card: Card) -> None:
        card = await render.painted(card)
        await accepted(lambda card: self.edit(board, render.payload(card), card.file), card)

    async def edit(self, board: Board, message: Json, file: File | None = None) -> None:
        await self.calls.wait()
        await wire.Channel(self.client, board.channel).edit(board.message, message, file)

    async def delete(self, board: Board) -> None:
        await self.calls.wait()
        await self.client.http.delete_message(board.channel, board.message)

    async def pin(self, board: Board, *, pinned: bool = True) -> bool:
        """Tell whether it went through. A board works unpinned too."""
        http = self.client.http
        await self.calls.wait()
        with suppress(*UNREACHABLE):
            await (http.pin_message if pinned else http.unpin_message)(board.channel, board.message)
            return True
        return False

    async def _send(self, channel: int, nonce: str, card: Card) -> int:
        await self.calls.wait()
        try:
            sent = await wire.Channel(self.client, channel).send(
                render.payload(card), card.file, nonce
            )
        except discord.HTTPException as error:
            if error.code == wire.EMPTY_MESSAGE:
                raise NoEmbeds from None
            raise
        if not sent["embeds"]:
            with suppress(*UNREACHABLE):
                await self.delete(Board(channel, int(sent["id"]), 0))
            raise NoEmbeds
        return int(sent["id"])

    def granted(self, channel: int) -> discord.Permissions | None:
        """The bot's, as far as the cache can tell."""
        known = self.client.get_channel(channel)
        if not (isinstance(known, discord.abc.GuildChannel) and known.guild.me):
            return None
        return known.permissions_for(known.guild.me)

    def _lacks_embeds(self, channel: int) -> bool:
        """It spares the players a ping with no card."""
        granted = self.granted(channel)
        return granted is not None and granted.send_messages and not granted.embed_links
