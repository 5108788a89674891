"""The stand-in's REST API: answers to interactions, channels with their messages, and webhooks."""

import asyncio
import json
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from time import perf_counter
from typing import Any

from aiohttp import web
from discord import InteractionResponseType as Kind

from benchmarks import payloads
from benchmarks.channels import Channel, Refused
from benchmarks.payloads import EPHEMERAL, LOADING, Command, Json, Message
from benchmarks.weather import Limited, Weather
from benchmarks.webhooks import Webhooks

_SEE_THE_CHANNEL = "Done: see the channel"
_INTERIM = (_SEE_THE_CHANNEL, "My database is slow", "This takes a while")

Files = dict[str, bytes]
Handler = Callable[[web.Request, Json, Files], object]


@dataclass(eq=False)
class Exchange:
    """One interaction, and what became of it. Times are those of `perf_counter`."""

    command: Command
    id: int = field(default_factory=payloads.snowflake)
    sent: float = field(default_factory=perf_counter)
    acknowledged: float | None = None
    answered: float | None = None
    deferred: bool = False
    expired: bool = False
    """Whether its token is no longer good."""
    original: Message | None = None
    messages: list[Message] = field(default_factory=list)
    """With a result that followed in the channel."""
    choices: list[str] = field(default_factory=list)
    form: str | None = None
    done: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def wait(self) -> float:
        """Seconds until the first response."""
        return (self.acknowledged or perf_counter()) - self.sent

    @property
    def public(self) -> bool:
        return any(not message.private for message in self.messages)

    @property
    def referred(self) -> bool:
        """Whether it was told that its result goes to the channel."""
        return any(message.text.startswith(_SEE_THE_CHANNEL) for message in self.messages)

    def finish(self) -> None:
        self.answered = self.answered or perf_counter()
        self.done.set()


class Rest:
    def __init__(self, deadline: float) -> None:
        self.weather = Weather()
        self.channels: defaultdict[int, Channel] = defaultdict(Channel)
        self.webhooks = Webhooks(self.channels)
        self.posts: list[Message] = []
        """Messages sent to a channel, rather than in answer to an interaction."""
        self.requests = 0
        self.statuses: Counter[int] = Counter()
        """Of the answers that were errors."""
        self.syncs = 0
        self._deadline = deadline
        self._exchanges: dict[str, Exchange] = {}
        self._awaiting: defaultdict[int, list[Exchange]] = defaultdict(list)

    def routes(self) -> list[web.RouteDef]:
        webhook, hook = f"/webhooks/{payloads.APPLICATION}/{{token}}", "/webhooks/{hook}/{token}"
        messages = "/channels/{channel}/messages"
        handlers: dict[str, Handler] = {
            "GET /users/@me": self._identity,
            "GET /oauth2/applications/@me": self._identity,
            "PUT /applications/{id}/commands": self._sync,
            "POST /interactions/{id}/{token}/callback": self._callback,
            f"POST {webhook}": self._follow_up,
            f"* {webhook}/messages/{{message}}": self._reply,
            f"POST {hook}": self._execute,
            f"* {hook}/messages/{{message}}": self._change_by_webhook,
            "* /channels/{channel}": self._describe,
            "* /channels/{channel}/webhooks": self._webhooks,
            f"POST {messages}": self._post,
            f"GET {messages}": self._history,
            f"* {messages}/pins/{{message}}": self._pin,
            f"* {messages}/{{message}}": self._change,
        }
        return [
            web.get("/files/{id}/{option}", self._upload),
            *(
                web.route(route.split()[0], f"/api{route.split()[1]}", self._weathered(handler))
                for route, handler in handlers.items()
            ),
        ]

    def _weathered(self, handler: Handler) -> Callable[[web.Request], Awaitable[web.Response]]:
        async def handle(request: web.Request) -> web.Response:
            self.requests += 1
            body, files = await _read(request)
            message = body.get("data") or body if isinstance(body, dict) else {}
            await self.weather.delay(request, message)
            try:
                headers = self.weather.limit(request)
                self.weather.screen(message)
                response = _json(handler(request, body, files), 200, headers)
            except Limited as limited:
                response = _json(limited.answer, 429, {"Via": "stand-in"})
            except Refused as refused:
                response = _json({"code": refused.code, "message": str(refused)}, refused.status)
            if response.status >= 300:
                self.statuses[response.status] += 1
            if self.weather.loses_answer(request, message) and request.transport:
                request.transport.abort()
            return response

        return handle

    def _identity(self, *_: object) -> Json:
        return payloads.user(payloads.APPLICATION) | payloads.application()

    def _sync(self, *_: object) -> list[Json]:
        self.syncs += 1
        return []

    async def _upload(self, request: web.Request) -> web.Response:
        command = self._exchanges[payloads.token_of(int(request.match_info["id"]))].command
        return web.Response(body=command.options[request.match_info["option"]].content)

    # Interactions

    def _callback(self, request: web.Request, body: Json, files: Files) -> Json | None:
        exchange = self._exchanges[request.match_info["token"]]
        if exchange.acknowledged:
            raise Refused(400, 40060, "Already acknowledged")
        exchange.acknowledged = perf_counter()
        if exchange.wait > self._deadline:
            exchange.expired = True
            exchange.finish()
            raise Refused(404, 10062, "Unknown interaction")
        kind, data = Kind(body["type"]), body.get("data") or {}
        answer: Json = {"interaction": {"id": str(exchange.id), "type": 2}}
        if kind is Kind.channel_message:
            exchange.original = self._said(exchange, self._new(exchange, data, files))
            answer["interaction"]["response_message_id"] = str(exchange.original.id)
            answer["resource"] = {
                "type": kind.value,
                "message": payloads.message(exchange.original),
            }
        elif kind is Kind.deferred_channel_message:
            assert data.get("flags", 0) & EPHEMERAL, "a public deferral makes a refusal public"
            exchange.original = self._new(exchange, {"flags": EPHEMERAL | LOADING}, {})
            exchange.deferred = True
        elif kind is Kind.deferred_message_update:
            exchange.original, exchange.deferred = exchange.command.on, True
        elif kind is Kind.message_update and (tapped := exchange.command.on):
            tapped.edit(data, files)
            exchange.original = self._said(exchange, tapped)
        else:
            exchange.choices = [choice["name"] for choice in data.get("choices", ())]
            exchange.form = data.get("custom_id")
            exchange.finish()
        return answer if request.query.get("with_response") in ("1", "true") else None

    def _follow_up(self, request: web.Request, body: Json, files: Files) -> Json:
        exchange = self._answered(request)
        if (first := exchange.original) and first.body.get("flags", 0) & LOADING:
            first.edit(body, files)  # it takes the placeholder's place, and its privacy
            return payloads.message(self._said(exchange, first))
        return payloads.message(self._said(exchange, self._new(exchange, body, files)))

    def _reply(self, request: web.Request, body: Json, files: Files) -> Json:
        exchange, wanted = self._answered(request), request.match_info["message"]
        others = {str(message.id): message for message in exchange.messages}
        if (message := exchange.original if wanted == "@original" else others[wanted]) is None:
            raise Refused(404, 10008, "Unknown Message")
        if request.method == "PATCH":
            message.edit(body, files)
            self._said(exchange, message)
        return payloads.message(message)

    def _answered(self, request: web.Request) -> Exchange:
        exchange = self._exchanges[request.match_info["token"]]
        if not exchange.acknowledged:
            raise Refused(404, 10015, "Unknown Webhook")
        if exchange.expired:
            raise Refused(401, 50027, "Invalid Webhook Token")
        return exchange

    def _new(self, exchange: Exchange, body: Json, files: Files) -> Message:
        number = payloads.snowflake(self.weather.skew)
        message = Message(number, exchange.command.where, body, exchange.id, files)
        if not message.private:
            self.channels[message.channel].show(message)
        return message

    def _said(self, exchange: Exchange, message: Message) -> Message:
        if message not in exchange.messages:
            exchange.messages.append(message)
        if message.text.startswith(_SEE_THE_CHANNEL):
            self._await(exchange)
        elif not message.text.startswith(_INTERIM):
            exchange.finish()
        return message

    # Channels

    def _post(self, request: web.Request, body: Json, files: Files) -> Json:
        channel = int(request.match_info["channel"])
        message = Message(payloads.snowflake(self.weather.skew), channel, body, files=files)
        if (posted := self.channels[channel].post(message)) is message:
            self._credit(message)
        return payloads.message(posted)

    def _await(self, exchange: Exchange) -> None:
        """It was told to see the channel, where its result may be already."""
        self._awaiting[exchange.command.where].append(exchange)
        for post in reversed(self.posts):
            if post.id < exchange.id:
                return
            if post.channel == exchange.command.where and _is_for(exchange, post):
                self._said(exchange, post)
                return

    def _credit(self, post: Message) -> None:
        self.posts.append(post)
        awaiting = self._awaiting[post.channel]
        awaiting[:] = [exchange for exchange in awaiting if not exchange.done.is_set()]
        if exchange := next((each for each in awaiting if _is_for(each, post)), None):
            self._said(exchange, post)

    def described(self, number: int) -> Json:
        channel, server = self.channels[number], number >> 22 << 22
        if not (thread := channel.thread):
            return payloads.channel(server, number, forum=channel.forum, members=channel.members)
        state = {"private": thread.private, "archived": thread.archived, "locked": thread.locked}
        return payloads.thread(server, number, thread.parent or 0, **state)

    def _describe(self, request: web.Request, body: Json, _: Files) -> Json:
        self._channel(request).require()
        if body.get("archived") is False:
            self._channel(request).reopen()
        return self.described(int(request.match_info["channel"]))

    def _history(self, request: web.Request, *_: object) -> list[Json]:
        bounds = {name: int(value) for name, value in request.query.items()}
        return [payloads.message(each) for each in self._channel(request).history(**bounds)]

    def _pin(self, request: web.Request, *_: object) -> None:
        message = int(request.match_info["message"])
        self._channel(request).pin(message, pinned=request.method == "PUT")

    def _change(self, request: web.Request, body: Json, files: Files) -> Json:
        channel, number = self._channel(request), int(request.match_info["message"])
        if number == payloads.OLD_BOARD and number not in channel.messages:
            channel.messages[number] = Message(number, int(request.match_info["channel"]), {})
        message = channel.to_change(number)
        if request.method == "DELETE":
            channel.require(*["manage_messages"] * bool(message.webhook))
            del channel.messages[number]
        elif message.webhook:
            raise Refused(403, 50005, "Cannot edit a message authored by another user")
        else:
            message.edit(body, files)
        return payloads.message(message)

    def _channel(self, request: web.Request) -> Channel:
        return self.channels[int(request.match_info["channel"])]

    # Webhooks

    def _webhooks(self, request: web.Request, body: Json, _: Files) -> Json | list[Json]:
        channel = int(request.match_info["channel"])
        if request.method == "POST":
            return self.webhooks.create(channel, body["name"]).payload()
        return [hook.payload() for hook in self.webhooks.listed(channel)]

    def _execute(self, request: web.Request, body: Json, _: Files) -> Json | None:
        hook, channel = self._reached(request)
        message = Message(payloads.snowflake(self.weather.skew), channel, body, webhook=hook)
        self.webhooks.execute(message)
        self._credit(message)
        return payloads.message(message) if request.query.get("wait") in ("1", "true") else None

    def _change_by_webhook(self, request: web.Request, body: Json, _: Files) -> Json | None:
        number, edit = int(request.match_info["message"]), request.method == "PATCH"
        message = self.webhooks.change(*self._reached(request), number, body if edit else None)
        return payloads.message(message) if edit else None

    def _reached(self, request: web.Request) -> tuple[int, int]:
        hook, thread = int(request.match_info["hook"]), int(request.query.get("thread_id", 0))
        return hook, self.webhooks.reach(hook, request.match_info["token"], thread or None)


def _is_for(exchange: Exchange, post: Message) -> bool:
    """By the last word of its story."""
    return exchange.command.prose.rpartition(" ")[2] in post.text


async def _read(request: web.Request) -> tuple[Any, Files]:
    if request.content_type != "multipart/form-data":
        return json.loads(await request.read() or "{}"), {}
    form = await request.post()
    uploads = (part for part in form.values() if isinstance(part, web.FileField))
    return json.loads(str(form["payload_json"])), {u.filename: u.file.read() for u in uploads}


def _json(body: object, status: int, headers: dict[str, str] | None = None) -> web.Response:
    if body is None:
        return web.Response(status=204, headers=headers)
    # discord.py takes a content type with a charset for plain text.
    content = json.dumps(body).encode()
    return web.Response(
        body=content, status=status, headers=headers, content_type="application/json"
    )
