"""Just enough of Discord to time a bot, to see what it says, and to make things go wrong.

It enforces the three seconds, permissions, nonces, archived threads and the rules of webhooks.
Latency, rate limits, filters and a skewed clock come with its `weather`.
"""

import asyncio
import json
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from itertools import count

import discord
from aiohttp import web

from benchmarks import payloads
from benchmarks.channels import Thread
from benchmarks.payloads import Command, Json
from benchmarks.rest import Exchange as Exchange
from benchmarks.rest import Rest

DEADLINE = 3.0
_LARGEST_REQUEST = 25 << 20


class StandIn(Rest):
    def __init__(self, servers: list[int], deadline: float) -> None:
        super().__init__(deadline)
        self.port = 0
        self.logins = 0
        self._servers = servers
        self._shards: dict[tuple[int, int], web.WebSocketResponse] = {}
        self._sequence = count(1)

    @property
    def connections(self) -> int:
        return len(self._shards)

    async def send(self, command: Command, *, late: float = 0) -> Exchange:
        """It reaches the bot so many seconds after it was given."""
        exchange = Exchange(command, payloads.snowflake(self.weather.skew + late))
        exchange.sent -= late
        self._exchanges[payloads.token_of(exchange.id)] = exchange
        await self.deliver(exchange)
        return exchange

    async def deliver(self, exchange: Exchange) -> None:
        """Call it again for a redelivery. With no bot connected, the interaction is lost."""
        command, files = exchange.command, f"http://127.0.0.1:{self.port}/files"
        channel = self.channels[command.where]
        event = payloads.interaction(exchange.id, command, files, channel.members)
        event["app_permissions"] = str(channel.permissions.value)
        if channel.thread:
            event["channel"] = self.described(command.where)
        await self.tell(command.server, "INTERACTION_CREATE", event)

    async def ask(self, *commands: Command) -> list[Exchange]:
        """Send commands all at once, and wait for their answers."""
        exchanges = [await self.send(command) for command in commands]
        async with asyncio.timeout(60):
            for exchange in exchanges:
                await exchange.done.wait()
        return exchanges

    async def tell(self, server: int, name: str, event: Json) -> None:
        for shard, socket in list(self._shards.items()):
            if _belongs(server, *shard):
                with suppress(ConnectionError):
                    await self._dispatch(socket, name, event)

    async def give_role(self, server: int, permissions: discord.Permissions) -> None:
        """Let the bot do just this in the server's first channel, by a new role."""
        role = payloads.role(server, 5, permissions)
        await self.tell(server, "GUILD_ROLE_CREATE", {"guild_id": str(server), "role": role})
        self.channels[payloads.channel_of(server)].permissions = permissions
        await self.tell(server, "GUILD_MEMBER_UPDATE", payloads.own_member(server, 5))

    async def set_thread(self, server: int, channel: int, thread: Thread) -> None:
        """The bot hears only of those that it can see, and forgets those that are archived."""
        thread.parent = thread.parent or payloads.channel_of(server)
        self.channels[channel].thread = thread
        if thread.joined:
            await self.tell(server, "THREAD_UPDATE", self.described(channel))

    async def add_forum(self, server: int, channel: int) -> None:
        self.channels[channel].forum = True
        await self.tell(server, "CHANNEL_CREATE", self.described(channel))

    async def let_members(self, server: int, channel: int, granted: discord.Permissions) -> None:
        """Let them do just this in a channel and its threads."""
        for number, each in self.channels.items():
            if channel in (number, each.thread and each.thread.parent):
                each.members = granted
        self.channels[channel].members = granted
        await self.tell(server, "CHANNEL_UPDATE", self.described(channel))

    def application(self) -> web.Application:
        app = web.Application(client_max_size=_LARGEST_REQUEST)
        app.add_routes([web.get("/", self._gateway), *self.routes()])
        return app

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
            permissions = self.channels[payloads.channel_of(server)].permissions
            await self._dispatch(socket, "GUILD_CREATE", payloads.guild(server, permissions))
        self._shards[shard[0], shard[1]] = socket

    async def _dispatch(self, socket: web.WebSocketResponse, name: str, event: Json) -> None:
        await socket.send_json({"op": 0, "t": name, "s": next(self._sequence), "d": event})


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
