"""The `roundkeeper` command."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Literal

import typer
from sqlalchemy import URL

from bot.hosting.doctor import examine
from bot.hosting.verifying import EXIT_STATUS, verify_file
from bot.settings import HostError, Settings, load_settings
from engine.store import locks, transfer
from engine.store.backups import Backups
from engine.store.engines import database_url, shown, sqlite_file
from engine.store.faults import StoreError
from engine.text.words import grouped

# Typer's own tracebacks can show local variables, the token among them.
app = typer.Typer(
    help="A Discord bot that referees play-by-post role-play.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)

Config = Annotated[Path | None, typer.Option(help="The settings file.", show_default="config.toml")]


@contextmanager
def _explained() -> Iterator[None]:
    try:
        with suppress(KeyboardInterrupt):
            yield
    except (HostError, StoreError) as error:
        typer.echo(str(error), err=True)
        raise typer.Exit(1) from None


@app.command()
def run(config: Config = None) -> None:
    """Run the bot on Discord. It migrates the database and syncs the commands itself."""
    from bot.hosting.run import run_bot  # the host's checks load no Discord

    with _explained():
        run_bot(load_settings(config))


@app.command()
def demo(
    script: Annotated[
        bool, typer.Option("--script", help="Play an event in the terminal.")
    ] = False,
    game: Annotated[
        Literal["event", "duel", "skirmish", "diceless", "month"],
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
    verdict, seals = verify_file(file)
    typer.echo(str(verdict))
    for seal in seals:
        typer.echo(f"Compare this seal with the one that the channel was shown: {grouped(seal)}")
    raise typer.Exit(EXIT_STATUS[verdict.finding])


@app.command()
def chronicle(
    file: Annotated[Path, typer.Argument(help="From /export, in the format json.")],
    format_: Annotated[
        Literal["html", "markdown"] | None,
        typer.Option("--format", show_default="html, or markdown for an output in .md"),
    ] = None,
    output: Annotated[
        Path | None, typer.Option(help="The file to write.", show_default="beside the export")
    ] = None,
    timezone: Annotated[
        str | None, typer.Option(help="For its times.", show_default="the server's")
    ] = None,
) -> None:
    """Write an exported game as a book, and print its path. It needs no database or Discord."""
    from bot.hosting.chronicling import write_chronicle

    implied = "markdown" if output and output.suffix.lower() == ".md" else "html"
    with _explained():
        typer.echo(write_chronicle(file, format_ or implied, output, timezone))


@app.command()
def doctor(config: Config = None) -> None:
    """Check the settings, the database, and that every journal replays. It changes nothing."""

    async def report(settings: Settings) -> bool:
        healthy = True
        async for ok, text in examine(settings):
            typer.echo(("ok    " if ok else "FAIL  ") + text.replace("\n", "\n      "))
            healthy &= ok
        return healthy

    with _explained():
        if not asyncio.run(report(load_settings(config))):
            raise typer.Exit(1)


@app.command()
def backup(
    keep: Annotated[
        int | None,
        typer.Option(min=1, help="Then delete all but so many of this command's backups."),
    ] = None,
    config: Config = None,
) -> None:
    """Write a backup and print its path. It is safe while the bot runs."""
    with _explained():
        backups = _backups(load_settings(config))
        typer.echo(asyncio.run(backups.take("manual")))
        if keep:
            backups.rotate("manual", keep)


@app.command()
def restore(
    file: Annotated[Path, typer.Argument(help="A backup.")],
    replace: Annotated[
        bool, typer.Option("--replace", help="Replace the database, and keep it in a file.")
    ] = False,
    config: Config = None,
) -> None:
    """Make the database what a backup holds. Stop the bot first."""
    with _explained():
        settings = load_settings(config)
        former = asyncio.run(_restore(settings, file, replace))
        target = database_url(settings.database_url)
        path = sqlite_file(target)
        typer.echo(f"Restored {file} to {path.absolute() if path else shown(target)}.")
        if former:
            typer.echo(f"What the database held before is in {former}.")


@app.command()
def copy(
    url: Annotated[str, typer.Argument(help="An empty database, as in postgresql://user@host/db.")],
    config: Config = None,
) -> None:
    """Copy the database into another, such as from SQLite to PostgreSQL. Stop the bot first."""
    with _explained():
        source = database_url(load_settings(config).database_url)
        try:
            target = database_url(url)
        except ValueError as error:
            raise HostError(f"The database to copy into is wrong: {error}.") from None
        rows = asyncio.run(_copy(source, target))
        typer.echo(f"Copied {rows:,} rows to {shown(target)}. Now point database_url there.")


async def _restore(settings: Settings, backup: Path, replace: bool) -> Path | None:
    url = database_url(settings.database_url)
    if file := sqlite_file(url):
        with suppress(OSError):  # taking the lock says what is wrong
            file.parent.mkdir(parents=True, exist_ok=True)
    async with locks.hold(url):
        return await _backups(settings).restore(backup, replace=replace)


async def _copy(source: URL, target: URL) -> int:
    if source == target:
        raise HostError("That is the database to copy from. Name an empty one to copy into.")
    await transfer.require_present(source)
    async with locks.hold(source), locks.hold(target):
        for url in (source, target):  # a bot within another program may have taken no lock
            await transfer.require_idle(url)
        return await transfer.copy(source, target)


def _backups(settings: Settings) -> Backups:
    return Backups(database_url(settings.database_url), settings.backup_folder)
