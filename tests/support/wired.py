"""The real bot on the loopback stand-in, within the test's own process."""

import asyncio
from contextlib import asynccontextmanager, suppress

import discord
import pytest
from yarl import URL

from benchmarks.standin import until
from bot import app
from bot.settings import Settings


@asynccontextmanager
async def wired(standin, url, merging=0, **settings):
    """Boards and the notes of posted results wait for `merging` seconds."""
    gateway, logins = URL(f"ws://127.0.0.1:{standin.port}/"), standin.logins
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(discord.http.Route, "BASE", f"http://127.0.0.1:{standin.port}/api")
        patch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", gateway)
        patch.setattr(app, "MERGING", merging)
        bot = app.create_bot(Settings(token="test", database_url=url, **settings))
        await bot.login("test")
        connection = asyncio.create_task(bot.connect())
        try:
            await until(lambda: standin.logins > logins and bot.guilds)
            await until(lambda: not any(guild.unavailable for guild in bot.guilds))
            yield bot
        finally:
            await bot.close()
            connection.cancel()
            with suppress(asyncio.CancelledError):
                await connection
            await until(lambda: not standin.connections)
