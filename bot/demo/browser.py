"""`roundkeeper demo`: an event in progress, on a page that looks like Discord."""

import asyncio

import typer

from bot.demo import story
from bot.demo.stage import open_stage, portraits
from bot.run import stop_signal
from bot.settings import HostError

WHAT_TO_TRY = """\
Roundkeeper is running in a simulated Discord. Open this address:

    {url}

"Viewing as" switches between Ana, Ben, Cleo and Morgan, the GM. Type / for the commands.

  As Ana     tap Follow Up under Tobin's near miss, then Roll
  As Cleo    /attempt, or /newproblem
  As Morgan  /round close, three times, for the final report
  Anyone     /help

Ctrl-C stops the demo. Nothing is kept."""


async def serve(port: int | None) -> None:
    stop = stop_signal()
    async with open_stage() as stage:
        await story.opening(stage)
        viewers = list(stage.members.values())
        preview = stage.env.preview(
            stage.channel, viewers=viewers, layout="channel", assets=portraits(), port=port
        )
        try:
            async with preview:
                typer.echo(WHAT_TO_TRY.format(url=preview.url))
                closed = asyncio.create_task(preview.wait_closed())
                closed.add_done_callback(lambda _: stop.set())
                await stop.wait()
        except OSError as error:
            raise HostError(
                f"Cannot serve the demo: {error.strerror}. Try another --port."
            ) from None
