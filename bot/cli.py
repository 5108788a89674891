"""The `roundkeeper` command."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Literal

import typer

from bot.run import run_bot
from bot.settings import HostError, load_settings
from bot.verifying import EXIT_STATUS, verify_file

# Typer's own tracebacks can show local variables, the token among them.
app = typer.Typer(
    help="A Discord bot that referees play-by-post role-play.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)

Config = Annotated[Path | None, typer.Option(help="The settings file. [default: config.toml]")]


@contextmanager
def _explained() -> Iterator[None]:
    try:
        with suppress(KeyboardInterrupt):
            yield
    except HostError as error:
        typer.echo(str(error), err=True)
        raise typer.Exit(1) from None


@app.command()
def run(config: Config = None) -> None:
    """Run the bot on Discord. It migrates the database and syncs the commands itself."""
    with _explained():
        run_bot(load_settings(config))


@app.command()
def demo(
    script: Annotated[
        bool, typer.Option("--script", help="Play an event in the terminal.")
    ] = False,
    game: Annotated[
        Literal["event", "duel", "skirmish", "diceless"],
        typer.Option(help="The one to begin with."),
    ] = "event",
    port: Annotated[int | None, typer.Option(min=1, max=65535, help="A port on loopback.")] = None,
) -> None:
    """Try the real bot in a simulated Discord, on a scratch database. No token is needed."""
    with _explained():
        if not find_spec("simcord"):
            raise HostError("The demo needs the extra “demo”. In a checkout: pip install '.[demo]'")
        from bot.demo import browser, terminal

        asyncio.run(terminal.play() if script else browser.serve(game, port))


@app.command()
def verify(file: Annotated[Path, typer.Argument(help="From /export, in the format json.")]) -> None:
    """Roll an exported game's dice again. Exits with 1 if one differs, and 2 if it cannot tell."""
    with _explained():
        verdict, seals = verify_file(file)
        typer.echo(str(verdict))
        for seal in seals:
            typer.echo(f"Compare this seal with the one that the channel was shown: {seal}")
        raise typer.Exit(EXIT_STATUS[verdict.finding])
