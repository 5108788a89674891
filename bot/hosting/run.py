"""Running the bot on Discord, and saying in a line or two why it cannot start."""

import asyncio
import logging
import signal
import sys
from contextlib import AsyncExitStack

import aiohttp
import discord
from discord.utils import utcnow

from bot.app import Roundkeeper, create_bot
from bot.hosting.chores import keep_house
from bot.hosting.collector import collect_garbage
from bot.hosting.health import health_endpoint
from bot.hosting.logs import start_logging
from bot.hosting.pacing import login_delay
from bot.settings import WHERE_TOKENS_ARE, HostError, Settings
from engine.store import locks
from engine.store.engines import shown
from engine.store.faults import Outage, cause
from engine.store.logins import Logins

if sys.platform == "win32":
    from asyncio import run as run_loop
else:
    from uvloop import run as run_loop

log = logging.getLogger(__name__)

_GRACE = 20
"""Seconds that a stop waits for the commands in flight."""
_BAD_SHARDS = (4010, 4011)
_STOPS = [number for number in signal.Signals if number.name in ("SIGINT", "SIGTERM", "SIGBREAK")]


def run_bot(settings: Settings) -> None:
    if not settings.token.get_secret_value():
        raise HostError(
            f"There is no token. Get one at {WHERE_TOKENS_ARE},\n"
            "and set ROUNDKEEPER_TOKEN or put it in config.toml. To try the bot without: make demo"
        )
    start_logging(settings)
    try:
        run_loop(_run(settings))
    except discord.LoginFailure:
        raise HostError(
            f"Discord refused the token. Get a new one at {WHERE_TOKENS_ARE}."
        ) from None
    except (aiohttp.ClientError, discord.GatewayNotFound, discord.DiscordServerError, TimeoutError):
        raise HostError(
            "Cannot reach Discord. Check this machine's network, DNS and firewall, and try again."
        ) from None
    except Outage as error:
        raise HostError(
            f"Cannot use the database: {error}.\nSee what `roundkeeper doctor` finds."
        ) from None
    except discord.HTTPException as error:
        raise HostError(f"Discord refused to start the bot: {str(error)[:200]}") from None
    except discord.ConnectionClosed as error:
        advice = (
            "Set shard_count to one for every 1,000 servers, the same in each process."
            if error.code in _BAD_SHARDS
            else "Check that the token has not been reset, and start again."
        )
        raise HostError(f"Discord closed the connection (code {error.code}).\n{advice}") from None


async def _run(settings: Settings) -> None:
    bot, stop = create_bot(settings), stop_signal()
    database = bot.referee.database
    logins = Logins(database, bot.share.ids[0])
    async with AsyncExitStack() as stack:
        await stack.enter_async_context(locks.hold(database.url, bot.share.count, bot.share.ids))
        await database.migrate()  # before logging in, since Discord limits logins
        stack.callback(asyncio.create_task(collect_garbage(bot.door)).cancel)
        stack.push_async_callback(_close, bot)
        if settings.health_port:
            endpoint = health_endpoint(bot, settings.health_host, settings.health_port)
            await stack.enter_async_context(endpoint)
        serving = asyncio.create_task(_serve(bot, settings, logins))
        serving.add_done_callback(lambda _: stop.set())
        stack.callback(serving.cancel)
        await stop.wait()
        if serving.done():
            serving.result()
        log.info("Stopping, once the commands in flight are done")
        try:
            async with asyncio.timeout(_GRACE):
                await bot.door.close()
                await logins.forget()
        except Exception as error:
            log.warning("Stopping without waiting for the database: %s", cause(error))


async def _serve(bot: Roundkeeper, settings: Settings, logins: Logins) -> None:
    crashed = await logins.recent(utcnow())
    if delay := login_delay(crashed, utcnow(), bot.share.count):
        log.warning("%d runs have crashed today: logging in after %.0f s", len(crashed), delay)
        await asyncio.sleep(delay)
    await bot.login(settings.token.get_secret_value())
    await logins.record(utcnow())
    log.info("Using the database %s", shown(bot.referee.database.url))
    async with AsyncExitStack() as stack:
        if bot.share.leads:
            chores = asyncio.create_task(keep_house(bot.referee.database, settings.daily_backups))
            stack.callback(chores.cancel)
        await bot.connect()


async def _close(bot: Roundkeeper) -> None:
    # Whatever is left undone is in the database, and the next start takes it up.
    await asyncio.wait([asyncio.create_task(bot.close())], timeout=5)


def stop_signal() -> asyncio.Event:
    """An event that Ctrl-C or SIGTERM sets, for as long as the calling task runs."""
    stop, loop, task = asyncio.Event(), asyncio.get_running_loop(), asyncio.current_task()
    # Not the loop's own handlers, which Windows lacks.
    former = {n: signal.signal(n, lambda *_: loop.call_soon_threadsafe(stop.set)) for n in _STOPS}

    def restore(_: object) -> None:
        for number, handler in former.items():
            signal.signal(number, handler)

    if task:
        task.add_done_callback(restore)
    return stop
