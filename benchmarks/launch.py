"""Start `roundkeeper run`, or the baseline, with Discord's addresses pointed at a stand-in.

python -m benchmarks.launch PORT roundkeeper|baseline SECONDS_ADDED_TO_EACH_COMMIT

With ROUNDKEEPER_TICKER set, it prints a line for each time that its event loop was blocked.
"""

import asyncio
import os
import sys
import time

import discord
from yarl import URL

_TICK = 0.005


def main(port: str, program: str, commit_delay: str) -> None:
    discord.http.Route.BASE = f"http://127.0.0.1:{int(port)}/api"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = URL(f"ws://127.0.0.1:{int(port)}/")
    # Imported late, so that neither program carries the other's libraries.
    if program == "baseline":
        from benchmarks import baseline

        baseline.run()
    else:
        from bot.cli import app

        if seconds := float(commit_delay):
            _slow_commits(seconds)
        if os.environ.get("ROUNDKEEPER_TICKER"):
            _tick_once_connected()
        app(["run"], prog_name="roundkeeper")


def _slow_commits(seconds: float) -> None:
    """Like a slow disk, this holds up SQLite's thread."""
    from sqlalchemy import Engine, event

    event.listen(Engine, "commit", lambda _: time.sleep(seconds))


def _tick_once_connected() -> None:
    connect = discord.Client.connect

    async def ticking(client: discord.Client, *, reconnect: bool = True) -> None:
        _tick(time.time(), time.thread_time())
        await connect(client, reconnect=reconnect)

    discord.Client.connect = ticking  # type: ignore[method-assign, assignment]


def _tick(last: float, last_cpu: float) -> None:
    """The gap between two ticks is at least as long as any block between them."""
    now, cpu = time.time(), time.thread_time()
    if now - last > 2 * _TICK:
        print(f"blocked from {last} to {now}, computing for {cpu - last_cpu}", flush=True)
    asyncio.get_running_loop().call_later(_TICK, _tick, now, cpu)


if __name__ == "__main__":
    main(*sys.argv[1:])
