"""Just enough of Discord's gateway and REST API to time a bot, and to see what it says.

It enforces the three seconds. It adds no latency and has no rate limits.
"""

import asyncio
import json
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from itertools import count
from time import perf_counter
from typing import Any, NamedTuple

from aiohttp import web

from benchmarks import payloads
from benchmarks.payloads import Command, Json

DEADLINE = 3.0
_EPHEMERAL = 64
_DEFERRED = 5
_INTERIM = ("Done: see the channel", "My database is slow")


class Message(NamedTuple):
    channel: int
    text: str
    private: bool


@dataclass
class Exchange:
    """One interaction, and what became of it. Times are those of `perf_counter`."""

    command: Command
    id: int = field(default_factory=payloads.snowflake)
    sent: float = field(default_factory=perf_counter)
    acknowledged: float | None = None
    answered: float | None = None
    deferred: bool = False
    messages: list[Message] = field(default_factory=list)
    choices: list[str] = field(default_factory=list)
    done: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def wait(self) -> float:
        """Seconds until the first response."""
        return (self.acknowledged or perf_counter()) - self.sent

    @property
    def public(self) -> bool:
        return any(not message.private for message in self.messages)

    def finish(self) -> None:
        self.answered = perf_counter()
        self.done.set()


class StandIn:
    def __init__(self, servers: list[int], deadline: float) -> None:
        self.port = 0
        self.posts: list[Message] = []
        """Messages sent to a channel, rather than in answer to an interaction."""
        self.requests = 0
        self.logins = 0
        self.syncs = 0
        self._servers = servers
        self._deadline = deadline
        self._shards: dict[tuple[int, int], web.WebSocketResponse] = {}
        self._exchanges: dict[str, Exchange] = {}
        self._sequence = count(1)

    @property
    def connections(self) -> int:
        return len(self._shards)

    async def send(self, command: Command) -> Exchange:
        exchange = Exchange(command)
        self._exchanges[payloads.token_of(exchange.id)] = exchange
        await self.deliver(exchange)
        return exchange

    async def deliver(self, exchange: Exchange) -> None:
        """Call it again for a redelivery. With no bot connected, the interaction is lost."""
        server = exchange.command.server
        for shard, socket in list(self._shards.items()):
            if _belongs(server, *shard):
                event = payloads.interaction(exchange.id, exchange.command)
                with suppress(ConnectionError):
                    await self._dispatch(socket, "INTERACTION_CREATE", event)

    async def ask(self, *commands: Command) -> list[Exchange]:
        """Send commands all at once, and wait for their answers."""
        exchanges = [await self.send(command) for command in commands]
        async with asyncio.timeout(60):
            for exchange in exchanges:
                await exchange.done.wait()
        for exchange in exchanges:
            del self._exchanges[payloads.token_of(exchange.id)]
        return exchanges

    def application(self) -> web.Application:
        app = web.Application()
        app.add_routes(
            [
                web.get("/", self._gateway),
                web.get("/api/users/@me", self._identity),
                web.get("/api/oauth2/applications/@me", self._identity),
                web.put("/api/applications/{id}/commands", self._sync),
                web.post("/api/interactions/{id}/{token}/callback", self._callback),
                web.post("/api/webhooks/{id}/{token}", self._follow_up),
                web.patch("/api/webhooks/{id}/{token}/messages/@original", self._follow_up),
                web.route("*", "/api/channels/{channel}/{rest:.+}", self._channel),
            ]
        )
        return app

    # The gateway

    async def _gateway(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        try:
            await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41_250}})
            async for frame in socket:
                match json.loads(frame.data):
                    case {"op": 1}:
                        await socket.send_json({"op": 11})
                    case {"op": 2, "d": identity}:
                        await self._welcome(socket, identity.get("shard", [0, 1]))
        except ConnectionError:
            pass
        finally:
            self._shards = {shard: s for shard, s in self._shards.items() if s is not socket}
        return socket

    async def _welcome(self, socket: web.WebSocketResponse, shard: list[int]) -> None:
        self.logins += 1
        servers = [server for server in self._servers if _belongs(server, *shard)]
        gateway = f"ws://127.0.0.1:{self.port}/"
        await self._dispatch(socket, "READY", payloads.ready(servers, shard, gateway))
        for server in servers:
            await self._dispatch(socket, "GUILD_CREATE", payloads.guild(server))
        self._shards[shard[0], shard[1]] = socket

    async def _dispatch(self, socket: web.WebSocketResponse, name: str, event: Json) -> None:
        await socket.send_json({"op": 0, "t": name, "s": next(self._sequence), "d": event})

    # The REST API

    async def _identity(self, _: web.Request) -> web.Response:
        return _reply(payloads.user(payloads.APPLICATION) | payloads.application())

    async def _sync(self, _: web.Request) -> web.Response:
        self.syncs += 1
        return _reply([])

    async def _callback(self, request: web.Request) -> web.Response:
        body, exchange = await self._body(request), self._exchanges[request.match_info["token"]]
        if exchange.acknowledged:
            return _reply({"code": 40060, "message": "Already acknowledged"}, 400)
        exchange.acknowledged = perf_counter()
        if exchange.wait > self._deadline:
            exchange.finish()
            return _reply({"code": 10062, "message": "Unknown interaction"}, 404)
        data = body.get("data", {})
        answer: Json = {"interaction": {"id": str(exchange.id), "type": 2}}
        if body["type"] == _DEFERRED:
            exchange.deferred = True
            assert data.get("flags", 0) & _EPHEMERAL, "a public deferral makes a refusal public"
        elif "choices" in data:
            exchange.choices = [choice["name"] for choice in data["choices"]]
            exchange.finish()
        else:
            message = _record(exchange, data)
            answer["interaction"]["response_message_id"] = message["id"]
            answer["resource"] = {"type": body["type"], "message": message}
        return _reply(answer)

    async def _follow_up(self, request: web.Request) -> web.Response:
        body = await self._body(request)
        if request.method == "PATCH":
            body["flags"] = _EPHEMERAL  # as the deferral was
        return _reply(_record(self._exchanges[request.match_info["token"]], body))

    async def _channel(self, request: web.Request) -> web.Response:
        body, channel = await self._body(request), int(request.match_info["channel"])
        if request.method == "POST":
            self.posts.append(Message(channel, _text(body), private=False))
        return _reply(payloads.message(channel, body))

    async def _body(self, request: web.Request) -> Json:
        self.requests += 1
        if request.content_type == "multipart/form-data":
            return dict(json.loads(str((await request.post())["payload_json"])))
        return dict(json.loads(await request.read() or "{}"))


@asynccontextmanager
async def open_standin(servers: list[int], deadline: float = DEADLINE) -> AsyncIterator[StandIn]:
    standin = StandIn(servers, deadline)
    runner = web.AppRunner(
        standin.application(), access_log=None, handler_cancellation=True, shutdown_timeout=0.1
    )
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", 0, backlog=4096).start()
        standin.port = runner.addresses[0][1]
        yield standin
    finally:
        await runner.cleanup()


async def until(condition: Callable[[], object], seconds: float = 60) -> None:
    """Wait for something that another process brings about."""
    async with asyncio.timeout(seconds):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


def _belongs(server: int, shard: int, shards: int) -> bool:
    return (server >> 22) % shards == shard


def _record(exchange: Exchange, body: Json) -> Json:
    channel, text = payloads.channel_of(exchange.command.server), _text(body)
    exchange.messages.append(Message(channel, text, bool(body.get("flags", 0) & _EPHEMERAL)))
    if not text.startswith(_INTERIM):
        exchange.finish()
    return payloads.message(channel, body)


def _text(body: Json) -> str:
    return "\n".join(embed.get("description", "") for embed in body.get("embeds", ()))


def _reply(body: Any, status: int = 200) -> web.Response:
    # discord.py takes a content type with a charset for plain text.
    return web.Response(
        body=json.dumps(body).encode(), status=status, content_type="application/json"
    )
