"""`roundkeeper demo`: games in progress, on a page that looks like Discord."""

import asyncio
import os
import sys
import threading
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, suppress
from typing import NamedTuple

import simcord
import typer

from bot.app import Roundkeeper
from bot.demo import diceless, event, fights, month
from bot.demo.stage import Stage, open_stage, portraits
from bot.hosting.run import stop_signal
from bot.settings import HostError


class Scene(NamedTuple):
    set_up: Callable[[Stage], Awaitable[None]]
    what_to_try: str


SCENES = {
    "event": Scene(event.opening, event.WHAT_TO_TRY),
    "duel": Scene(fights.duel, fights.DUEL),
    "skirmish": Scene(fights.skirmish, fights.SKIRMISH),
    "diceless": Scene(diceless.opening, diceless.WHAT_TO_TRY),
}
SEQUELS = {"month": Scene(month.between, month.WHAT_TO_TRY)}
"""These change the server, and so are played only when they are asked for."""

WELCOME = """\
Roundkeeper is running in a simulated Discord. Open this address:

    {url}

"Viewing as" switches between Ana, Ben, Cleo, Dev, who is new, and Morgan, the GM.

{what_to_try}
  Anyone     /play, which also leads to the other games, further up

To begin with one of those: make demo ARGS="--game {others}"
For the time between two events: make demo ARGS="--game month"
Enter skips to the next deadline; then tap Refresh on the page. Ctrl-C stops. Nothing is kept."""


async def serve(game: str, port: int | None) -> None:
    stop = stop_signal()
    async with open_stage() as stage:
        others = [name for name in SCENES if name != game]
        scene = (SCENES | SEQUELS)[game]
        for each in (*map(SCENES.__getitem__, others), scene):
            await each.set_up(stage)
        await stage.clear()
        viewers = list(stage.members.values())
        preview = stage.env.preview(
            stage.channel, viewers=viewers, layout="channel", assets=portraits(), port=port
        )
        async with AsyncExitStack() as stack:
            try:
                await stack.enter_async_context(preview)
            except (OSError, simcord.SetupError) as error:
                reason = getattr(error.__cause__ or error, "strerror", error)
                raise HostError(f"Cannot serve the demo: {reason}. Try another --port.") from None
            tips = scene.what_to_try
            typer.echo(WELCOME.format(url=preview.url, what_to_try=tips, others="|".join(others)))
            closed = asyncio.create_task(preview.wait_closed())
            closed.add_done_callback(lambda _: stop.set())
            skipping = asyncio.create_task(_skip_on_enter(stage, preview))
            await stop.wait()
            skipping.cancel()
            await asyncio.wait([skipping])


async def _skip_on_enter(stage: Stage, preview: simcord.Preview) -> None:
    loop, entered = asyncio.get_running_loop(), asyncio.Semaphore(0)

    def listen() -> None:
        # Unbuffered, because a thread that waits on sys.stdin holds a lock that exiting needs.
        with suppress(OSError, ValueError, RuntimeError):
            while os.read(sys.stdin.fileno(), 1024):
                loop.call_soon_threadsafe(entered.release)

    threading.Thread(target=listen, daemon=True).start()
    while await entered.acquire():
        try:
            typer.echo(await _skip(stage))
            await preview.refresh()
        except simcord.SetupError:
            typer.echo("The page is busy. Press Enter again.")


async def _skip(stage: Stage) -> str:
    bot = stage.env.bot
    assert isinstance(bot, Roundkeeper)
    if not (alarms := await bot.referee.database.reader.alarms()):
        return "No game has a deadline."
    await stage.env.advance_time((min(alarms.values()) - stage.env.now()).total_seconds() + 1)
    return f"It is now {stage.env.now():%d %B, %H:%M}."
