"""GET /health, for a supervisor: 200 if a move made now would count, and otherwise 503."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web

from bot.app import Roundkeeper
from bot.settings import HostError
from engine.store.faults import cause

log = logging.getLogger(__name__)


@asynccontextmanager
async def health_endpoint(bot: Roundkeeper, host: str, port: int) -> AsyncIterator[None]:
    async def health(_: web.Request) -> web.Response:
        report = {"database": await _can_write(bot), "discord": bot.connected}
        return web.json_response(report, status=200 if all(report.values()) else 503)

    app = web.Application()
    app.router.add_get("/health", health)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            raise HostError(
                f"Cannot serve the health endpoint on {host}:{port}: {error.strerror}.\n"
                "Change health_port or health_host. Each process needs a port of its own."
            ) from None
        log.info("Health endpoint: http://%s:%d/health", host, port)
        yield
    finally:
        await runner.cleanup()


async def _can_write(bot: Roundkeeper) -> bool:
    try:
        await bot.referee.database.probe()
    except Exception as error:
        log.warning("The database takes no writes: %s", cause(error))
        return False
    return True
