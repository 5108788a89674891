"""Posting under a character's name and picture, through one webhook of ours in each channel.

Their tokens are secrets. They are asked of Discord after each start, and never stored.
"""

import asyncio
import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypeVar
from weakref import WeakValueDictionary

import discord
from cachetools import LRUCache, TTLCache

from bot.background.poster import Poster
from cogs.pipeline import wire
from cogs.pipeline.wire import Hook
from cogs.ui.card import Prose
from cogs.ui.parts import CONTENT
from cogs.ui.render import Json, plain, prose_embed
from engine.core.server import Message
from engine.text.addresses import lasting
from engine.text.cutting import cut
from engine.text.words import fold

T = TypeVar("T")

NAME = "Roundkeeper"
NO_PERMISSION = "I lack the permission Manage Webhooks there"
NO_ROOM = "the channel has the 15 webhooks that Discord allows: delete one under Integrations"
NO_WEBHOOK = "Discord gives me no webhook there"
BAD_NAME = "Discord refuses the character's name or picture, as it does “discord” and “clyde”"
OUR_NAME = "the character bears my name"
BAD_WORDS = "Discord refused some of its words"
GONE = "its webhook has been deleted"

_REFUSED_NAME = re.compile(r"clyde|discord|^(?:everyone|here)$")
_NO_WAY = (wire.UNKNOWN_WEBHOOK, wire.BAD_TOKEN, wire.UNKNOWN_CHANNEL)
"""One that has been moved knows the thread no more, which does not prove that to be deleted."""
_PATIENCE = 60
"""Seconds before a channel that has refused us a webhook is asked again.

No event tells us that a GM has made room for one.
"""


class Voiceless(Exception):
    """No webhook can do it. The reason is written for a GM."""


class _Gone(Voiceless):
    """Deleted, or moved to another channel."""

    def __init__(self) -> None:
        super().__init__(GONE)


class Webhooks:
    def __init__(self, poster: Poster) -> None:
        self._poster, self._client = poster, poster.client
        self._hooks: LRUCache[int, list[Hook]] = LRUCache(10_000)
        self._parents: LRUCache[int, int] = LRUCache(10_000)
        self._refused: TTLCache[int, str] = TTLCache(10_000, _PATIENCE)
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def retry(self, channel: int | None = None) -> None:
        """Permissions have changed, or a channel's webhooks."""
        if channel:
            self._refused.pop(channel, None)
        else:
            self._refused.clear()

    async def send(self, channel: int, prose: Prose) -> tuple[int, int]:
        """It gives the ids of the message and of the webhook."""
        identity = {"username": self._name(prose.author)}
        identity |= {"avatar_url": lasting(prose.picture)} if prose.picture else {}

        async def post(hook: Hook) -> tuple[int, int]:
            sent = await hook.send(identity | _body(prose))
            if int(sent["channel_id"]) != channel:
                with suppress(*wire.UNREACHABLE):
                    await hook.delete(int(sent["id"]))
                raise _Gone
            return int(sent["id"]), hook.id

        self._require_permission(await self._parent_of(channel))
        try:
            with suppress(_Gone):
                return await self._through(channel, None, post)
            return await self._through(channel, None, post)  # by a new one
        except discord.HTTPException as error:
            if not (wire.refuses_content(error) or error.code == wire.EMPTY_MESSAGE):
                raise
            raise Voiceless(BAD_NAME if error.code == wire.MALFORMED else BAD_WORDS) from None

    async def edit(self, message: Message, prose: Prose) -> None:
        body: Json = {"embeds": [], **_body(prose)}
        await self._through(
            message.channel, message.webhook, lambda hook: hook.edit(message.message, body)
        )

    async def delete(self, message: Message) -> None:
        await self._through(
            message.channel, message.webhook, lambda hook: hook.delete(message.message)
        )

    def _name(self, author: str) -> str:
        name, me = plain(author, 80), self._client.user
        if _REFUSED_NAME.search(fold(name)):
            raise Voiceless(BAD_NAME)
        if fold(name) in (fold(NAME), me and fold(me.name)):
            raise Voiceless(OUR_NAME)
        return name

    async def _through(
        self, channel: int, webhook: int | None, call: Callable[[Hook], Awaitable[T]]
    ) -> T:
        """By a certain webhook, or with None by any of ours."""
        parent = await self._parent_of(channel)
        hook = await self._hook(parent, webhook)
        try:
            return await call(replace(hook, thread=None if parent == channel else channel))
        except (_Gone, discord.HTTPException) as error:
            if isinstance(error, discord.HTTPException) and error.code not in _NO_WAY:
                raise
            self._hooks.pop(parent, None)  # Discord bans a bot that goes on using it
            raise _Gone from None

    async def _hook(self, channel: int, webhook: int | None) -> Hook:
        async with self._turns.setdefault(channel, asyncio.Lock()):  # its threads share it
            if not (hooks := self._hooks.get(channel)):
                hooks = self._hooks[channel] = await self._ask(channel, create=webhook is None)
        if hook := next((each for each in hooks if webhook in (None, each.id)), None):
            return hook
        raise _Gone

    def _require_permission(self, channel: int) -> None:
        granted = self._poster.granted(channel)
        if granted is not None and not granted.manage_webhooks:
            raise Voiceless(NO_PERMISSION)

    async def _ask(self, channel: int, *, create: bool) -> list[Hook]:
        http = self._client.http
        self._require_permission(channel)
        if create and channel in self._refused:
            raise Voiceless(self._refused[channel])
        try:
            await self._poster.calls.wait()
            found: list[Any] = list(filter(self._is_ours, await http.channel_webhooks(channel)))
            if create and not found:
                await self._poster.calls.wait()
                found = [await http.create_webhook(channel, name=NAME)]
        except discord.HTTPException as error:
            if error.status not in (400, 403):
                raise
            why = NO_PERMISSION if error.status == 403 else NO_WEBHOOK
            self._refused[channel] = NO_ROOM if error.code == wire.TOO_MANY_WEBHOOKS else why
            raise Voiceless(self._refused[channel]) from None
        return [Hook(self._client, int(each["id"]), each["token"]) for each in found]

    def _is_ours(self, webhook: Any) -> bool:
        """Discord shows the token also of one that a member has made."""
        by_us = webhook.get("application_id") == str(self._client.application_id)
        me, maker = self._client.user, webhook.get("user") or {}
        named = webhook["name"] == NAME and me is not None and maker.get("id") == str(me.id)
        return bool(webhook.get("token")) and (by_us or named)

    async def _parent_of(self, channel: int) -> int:
        """The channel itself, unless it is a thread. An archived one is missing from the cache."""
        if channel not in self._parents:
            known = self._client.get_channel(channel)
            if known is None:
                await self._poster.calls.wait()
                known = await self._client.fetch_channel(channel)
            self._parents[channel] = (
                known.parent_id if isinstance(known, discord.Thread) else channel
            )
        return self._parents[channel]


def _body(prose: Prose) -> Json:
    """Only an edit can have more than a message holds. That goes beneath it, in an embed."""
    content, rest = cut(prose.text, CONTENT)
    over = {"embeds": [prose_embed(Prose(rest))]} if rest else {}
    return {"content": content, "allowed_mentions": {"parse": []}} | over
