"""Running the bot on Discord, and saying in a line or two why it cannot start."""

import asyncio
import logging
import signal
import sqlite3
from contextlib import suppress

import aiohttp
import discord
from sqlalchemy.exc import DBAPIError

from bot.app import create_bot
from bot.settings import HostError, Settings

_WHERE_TOKENS_ARE = "https://discord.com/developers/applications (Bot, Reset Token)"


class _Redacting(logging.Formatter):
    """The last line of defence, in case a library puts the token into a message."""

    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        return super().format(record).replace(self._token, "[token]")


def run_bot(settings: Settings) -> None:
    if not (token := settings.token.get_secret_value()):
        raise HostError(
            f"There is no token. Get one at {_WHERE_TOKENS_ARE},\n"
            "and set ROUNDKEEPER_TOKEN or put it in config.toml. To try the bot without: make demo"
        )
    _start_logging(token, settings.log_level)
    try:
        asyncio.run(_run(settings, token))
    except discord.LoginFailure:
        raise HostError(
            f"Discord refused the token. Get a new one at {_WHERE_TOKENS_ARE}."
        ) from None
    except (aiohttp.ClientError, discord.GatewayNotFound, discord.DiscordServerError, TimeoutError):
        raise HostError(
            "Cannot reach Discord. Check this machine's network, DNS and firewall, and try again."
        ) from None
    except discord.HTTPException as error:
        raise HostError(f"Discord refused to start the bot: {str(error)[:200]}") from None


async def _run(settings: Settings, token: str) -> None:
    bot = create_bot(settings)
    stop = stop_signal()
    async with bot:
        database = bot.referee.database
        try:
            await database.migrate()  # before logging in, since Discord limits logins
        except (DBAPIError, sqlite3.Error, OSError) as error:
            raise HostError(
                f"Cannot write to the database {database.url}: {getattr(error, 'orig', error)}.\n"
                "Check that its folder exists and is writable, or change database_url."
            ) from None
        running = asyncio.create_task(bot.start(token))
        running.add_done_callback(lambda _: stop.set())
        await stop.wait()
        if running.done():
            running.result()
    running.cancel()


def stop_signal() -> asyncio.Event:
    """An event that Ctrl-C or SIGTERM sets."""
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # on Windows, Ctrl-C cancels the main task instead
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    return stop


def _start_logging(token: str, level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting(token))
    # The libraries' debug logs hold whole payloads and queries, and so the players' secrets.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    for package in ("bot", "cogs", "engine"):
        logging.getLogger(package).setLevel(level)
