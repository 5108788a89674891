"""Start `roundkeeper run`, or the baseline, with Discord's addresses pointed at a stand-in.

python -m benchmarks.launch PORT roundkeeper|baseline SECONDS_ADDED_TO_EACH_COMMIT
"""

import sys
import time

import discord
from yarl import URL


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
        app(["run"], prog_name="roundkeeper")


def _slow_commits(seconds: float) -> None:
    """Like a slow disk, this holds up SQLite's thread."""
    from sqlalchemy import Engine, event

    event.listen(Engine, "commit", lambda _: time.sleep(seconds))


if __name__ == "__main__":
    main(*sys.argv[1:])
