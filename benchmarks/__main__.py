"""`make bench`: prints a table in Markdown, and writes it to a file."""

import asyncio
import os
import platform
import re
import sqlite3
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import psutil
import typer

from benchmarks import crash, large, uploads, usual, voices
from benchmarks.report import HEADER
from benchmarks.scenarios import Worlds

PARTS = {
    "rush": usual.rush,
    "slow-disk": usual.slow_disk,
    "cpu": usual.cpu,
    "single": usual.single,
    "voices": voices.part,
    "large": large.part,
    "uploads": uploads.part,
    "memory": large.memory,
    "kills": crash.part,
}


def main(
    parts: Annotated[list[str] | None, typer.Argument(help=f"Of: {', '.join(PARTS)}.")] = None,
    runs: Annotated[int, typer.Option(min=1, max=25)] = 5,
    output: Path = Path("build/benchmark.md"),
) -> None:
    """Measure the bot on loopback. Its databases go beside the output, so put that on a disk."""
    if unknown := set(parts or ()) - set(PARTS):
        raise typer.BadParameter(f"There is no part called {unknown.pop()}.")
    output.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=output.parent.absolute()) as folder:
        lines = asyncio.run(_measure(Worlds(Path(folder)), parts or list(PARTS), runs))
    output.write_text("\n".join(lines) + "\n")
    typer.echo(f"\nWritten to {output}")


async def _measure(worlds: Worlds, parts: list[str], runs: int) -> list[str]:
    lines = [f"{_machine()}. Medians of {runs} interleaved runs.\n", HEADER]
    typer.echo("\n".join(lines))
    for part in parts:
        async for row in PARTS[part](worlds, runs):
            lines.append(str(row))
            typer.echo(row)
    return lines


def _machine() -> str:
    info = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.*)", info.read_text()) if info.exists() else None
    processor = named[1] if named else platform.machine()
    return (
        f"{processor}, {os.cpu_count()} cores, {psutil.virtual_memory().total / 2**30:.0f} GiB, "
        f"{platform.system()}, Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}"
    )


typer.run(main)
