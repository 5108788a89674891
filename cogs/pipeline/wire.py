"""Calls to Discord that carry a message, as plain JSON both ways.

They go through discord.py's transport, for its retries and rate limits, but not through its models:
making a View and a Message for each reply would cost as much as the move itself.
"""

import json
from dataclasses import dataclass, field
from io import BytesIO
from typing import Any, NamedTuple

import aiohttp
import discord
from discord.http import Route
from discord.webhook.async_ import async_context

from cogs.ui.card import File
from cogs.ui.render import Json

UNREACHABLE = (discord.HTTPException, aiohttp.ClientError, OSError)
"""All the ways in which a call to Discord fails."""

EPHEMERAL = discord.MessageFlags.ephemeral.flag
LOADING = discord.MessageFlags.loading.flag

PAGE = 100
"""Messages that one call can read."""

UNKNOWN_CHANNEL = 10003
UNKNOWN_MESSAGE = 10008
UNKNOWN_WEBHOOK = 10015
TOO_MANY_WEBHOOKS = 30007
TOO_MANY_EDITS = 30046
ALREADY_ACKNOWLEDGED = 40060
EMPTY_MESSAGE = 50006
BAD_TOKEN = 50027
MALFORMED = 50035
ARCHIVED = 50083
LOCKED = 160005
_TOO_LARGE, _AUTOMOD, _HARMFUL_LINK = 40005, 200000, 240000


def code_of(error: BaseException) -> int | None:
    return error.code if isinstance(error, discord.HTTPException) else None


def is_passing(error: BaseException) -> bool:
    """Whether the same call may well succeed in a moment."""
    if isinstance(error, discord.HTTPException):
        return error.status == 429 or error.status >= 500
    return isinstance(error, aiohttp.ClientError | TimeoutError)


def refuses_content(error: discord.HTTPException) -> bool:
    """Whether it is the message that Discord objects to. Its list of reasons keeps growing."""
    if error.code in (_TOO_LARGE, MALFORMED, _AUTOMOD, _HARMFUL_LINK):
        return True
    about_the_place = (TOO_MANY_EDITS, ALREADY_ACKNOWLEDGED, EMPTY_MESSAGE, ARCHIVED, LOCKED)
    return error.status in (400, 413) and error.code not in about_the_place


class Channel(NamedTuple):
    """By id, because an archived thread is missing from the cache."""

    client: discord.Client
    id: int

    async def send(self, message: Json, file: File | None, nonce: str) -> Json:
        """Of two messages with one nonce within a few minutes, Discord drops the second."""
        route = Route("POST", "/channels/{channel_id}/messages", channel_id=self.id)
        return await self._call(route, message | {"nonce": nonce, "enforce_nonce": True}, file)

    async def edit(self, number: int, message: Json, file: File | None = None) -> Json:
        path = "/channels/{channel_id}/messages/{message_id}"
        route = Route("PATCH", path, channel_id=self.id, message_id=number)
        return await self._call(route, message, file)

    async def before(self, message: int) -> list[Json]:
        """A page at most, the newest first."""
        found: Any = await self.client.http.logs_from(self.id, PAGE, before=message)
        return list(found)

    async def _call(self, route: Route, body: Json, file: File | None) -> Json:
        content = _multipart(body, file, "form") if file else {"json": body}
        answer: Json = await self.client.http.request(route, **content)
        return answer


class Webhook(NamedTuple):
    """The way to answer one interaction. It needs no permission, and has no nonce."""

    client: discord.Client
    interaction: int
    token: str

    async def respond(
        self,
        kind: discord.InteractionResponseType,
        message: Json,
        file: File | None = None,
        *,
        echo: bool = False,
    ) -> Json:
        """With `echo`, Discord tells what it has made of the response."""
        path = "/interactions/{webhook_id}/{webhook_token}/callback"
        # discord.py lines up the calls that have one id, and a deferral must overtake an upload.
        line = str(self.interaction) if file else self.interaction
        route = Route("POST", path, webhook_id=line, webhook_token=self.token)
        body = {"type": kind.value, "data": message} if message else {"type": kind.value}
        return await self._call(route, body, file, **({"with_response": 1} if echo else {})) or {}

    async def follow_up(self, message: Json, file: File | None) -> Json:
        return await self._call(self._route("POST"), message, file, wait=1)

    async def edit_original(self, message: Json, file: File | None) -> Json:
        return await self._call(self._route("PATCH", "/messages/@original"), message, file)

    async def original(self) -> Json:
        return await self._call(self._route("GET", "/messages/@original"), None, None)

    def _route(self, method: str, rest: str = "") -> Route:
        path, application = "/webhooks/{webhook_id}/{webhook_token}", self.client.application_id
        return Route(method, path + rest, webhook_id=application, webhook_token=self.token)

    async def _call(self, route: Route, body: Json | None, file: File | None, **query: int) -> Json:
        return await _by_token(self.client, route, body, file, query)


@dataclass(frozen=True)
class Hook:
    """A channel's webhook, as a way into that channel or one of its threads. It has no nonce."""

    client: discord.Client
    id: int
    token: str = field(repr=False)
    thread: int | None = None

    async def send(self, message: Json) -> Json:
        return await self._call("POST", "", message, wait=1)

    async def edit(self, number: int, message: Json) -> None:
        await self._call("PATCH", f"/messages/{number}", message)

    async def delete(self, number: int) -> None:
        await self._call("DELETE", f"/messages/{number}", None)

    async def _call(self, method: str, rest: str, body: Json | None, **query: int) -> Json:
        path = "/webhooks/{webhook_id}/{webhook_token}" + rest
        route = Route(method, path, webhook_id=self.id, webhook_token=self.token)
        query |= {"thread_id": self.thread} if self.thread else {}
        return await _by_token(self.client, route, body, None, query)


async def _by_token(
    client: discord.Client, route: Route, body: Json | None, file: File | None, query: Json
) -> Json:
    http: Any = client.http
    content = _multipart(body, file, "multipart") if file else {"payload": body}
    answer: Json = await async_context.get().request(
        route,
        http._HTTPClient__session,  # as discord.py's own Interaction gets it
        proxy=http.proxy,
        proxy_auth=http.proxy_auth,
        params=query,
        **content,
    )
    return answer


def is_shown(message: Json) -> bool:
    """Whether the channel can read it."""
    return not message.get("flags", 0) & (EPHEMERAL | LOADING)


def _multipart(body: Json | None, file: File, argument: str) -> dict[str, Any]:
    upload = discord.File(BytesIO(file.content), file.name, description=file.alt or None)
    content = {"value": upload.fp, "content_type": "application/octet-stream"}
    parts = [
        {"name": "payload_json", "value": json.dumps(body)},
        {"name": "files[0]", "filename": file.name, **content},
    ]
    return {argument: parts, "files": [upload]}
