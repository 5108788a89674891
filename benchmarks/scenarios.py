"""The measurements. Each starts a fresh process on a fresh copy of its database."""

import asyncio
import os
import random
import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks import world
from benchmarks.payloads import Command
from benchmarks.process import Bot, launch
from benchmarks.standin import DEADLINE, Exchange, StandIn, open_standin, until
from benchmarks.world import Size, Table
from bot.app import MERGING
from bot.background.warming import RECENT


@dataclass(frozen=True)
class Stage:
    standin: StandIn
    bot: Bot
    tables: list[Table]
    file: Path
    merges: bool

    async def play(self, *commands: Command) -> list[Exchange]:
        """A refusal is cheap, so no figure may rest on one."""
        exchanges = await self.standin.ask(*commands)
        for exchange in exchanges:
            if not (exchange.public or exchange.choices or exchange.wait > DEADLINE):
                raise RuntimeError(f"No result for {exchange}\n{self.bot.log[-2000:]}")
        return exchanges

    async def settle(self) -> None:
        """Wait for all that follows the replies: a board's edit may wait for later moves."""
        requests = -1
        while self.standin.requests > requests:
            requests = self.standin.requests
            await asyncio.sleep(MERGING + 0.5 if self.merges else 0.25)


class Worlds:
    """Databases, each built once."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @asynccontextmanager
    async def stage(
        self,
        program: str,
        servers: int,
        size: Size = world.USUAL,
        commit_delay: float = 0,
        *,
        dormant: bool = False,
    ) -> AsyncIterator[Stage]:
        """`dormant` events were played so long ago that a start does not load them."""
        original = self.folder / f"{servers}x{size.characters}-{dormant}.db"
        if not original.exists():
            await world.build(original, servers, size, RECENT * dormant)
        tables = [Table(number, size) for number in range(servers)]
        async with self.stage_on(original, tables, program, commit_delay=commit_delay) as stage:
            yield stage

    @asynccontextmanager
    async def stage_on(
        self,
        original: Path,
        tables: list[Table],
        program: str = "roundkeeper",
        deadline: float = DEADLINE,
        **options: Any,
    ) -> AsyncIterator[Stage]:
        """On a copy of any database. The options are those of `launch`."""
        with TemporaryDirectory(dir=self.folder) as folder:
            file = _copy_to_disk(original, Path(folder))
            async with (
                open_standin([table.server for table in tables], deadline) as standin,
                launch(standin, program, database_url=f"sqlite:///{file}", **options) as bot,
            ):
                await bot.idle()
                yield Stage(standin, bot, tables, file, merges=program != "baseline")


@dataclass(frozen=True)
class Burst:
    per_second: float
    slowest: float
    """Seconds to a first response."""
    late: int
    deferred: int
    cpu: float
    """Seconds a command, with the work that follows the replies."""
    megabytes: float


async def burst(stage: Stage, each: int) -> Burst:
    """So many attempts in each server, all at once."""
    if due := [table.close_round() for table in stage.tables if table.yet_to_act < each]:
        await stage.play(*due)
        await stage.settle()
    commands = [table.attempt() for _ in range(each) for table in stage.tables]
    cpu = stage.bot.cpu
    exchanges = await stage.play(*commands)
    await stage.settle()
    seconds = max(exchange.answered or 0 for exchange in exchanges) - exchanges[0].sent
    return Burst(
        per_second=len(exchanges) / seconds,
        slowest=max(exchange.wait for exchange in exchanges),
        late=sum(exchange.wait > DEADLINE for exchange in exchanges),
        deferred=sum(exchange.deferred for exchange in exchanges),
        cpu=(stage.bot.cpu - cpu) / len(exchanges),
        megabytes=stage.bot.megabytes,
    )


@dataclass(frozen=True)
class Alone:
    """Seconds from the command's sending to its answer."""

    first: float
    """The first command after a restart, which loads the event."""
    attempt: float
    suggestions: float
    search: float
    cpu: float
    """Seconds for an attempt with its lookups if any, and the work that follows it."""


async def alone(stage: Stage, *, lookups: bool) -> Alone:
    """200 attempts one at a time, spread over enough servers that no round has to close."""

    async def timed(command: Command) -> float:
        [exchange] = await stage.play(command)
        await asyncio.sleep(0.01)  # for what follows the reply
        return exchange.wait

    # A start always loads the first server's event, to bring its board up to date.
    first = median([await timed(table.attempt()) for table in stage.tables][1:])
    await stage.settle()
    attempts, suggestions, searches, cpu = [], [], [], stage.bot.cpu
    for table in stage.tables * (200 // len(stage.tables)):
        if lookups:
            suggestions.append(await timed(table.typing()))
            searches.append(await timed(table.typing("the wall")))
        attempts.append(await timed(table.attempt()))
    await stage.settle()
    cpu = (stage.bot.cpu - cpu) / len(attempts)
    return Alone(first, median(attempts), median(suggestions or [0]), median(searches or [0]), cpu)


async def apart(stage: Stage) -> float:
    """Seconds of CPU for an attempt that shares nothing: neither its commit nor its board edit."""
    for _ in ("to load the events", "to measure"):
        cpu = stage.bot.cpu
        for table in stage.tables:
            await stage.play(table.attempt())
            await asyncio.sleep(0.03)
        await stage.settle()
    return (stage.bot.cpu - cpu) / len(stage.tables)


async def marathon(stage: Stage, commands: int) -> list[float]:
    """Megabytes after each fifth of the commands, half of which ask for suggestions.

    Servers are visited in a random order, each for five moves, and twenty at a time.
    """

    async def visit(table: Table) -> None:
        for _ in range(5):
            if table.yet_to_act:
                await stage.play(table.typing())
            await stage.play(table.next_move())

    await until(lambda: "Ready as" in stage.bot.log)
    tables = random.Random(0).sample(stage.tables, len(stage.tables))
    readings, visits = [], commands // 10
    for start in range(0, visits, 20):
        await asyncio.gather(*(visit(tables[n % len(tables)]) for n in range(start, start + 20)))
        readings.append(stage.bot.megabytes)
    fifth = len(readings) // 5
    return [max(readings[n * fifth : (n + 1) * fifth]) for n in range(5)]


def _copy_to_disk(original: Path, folder: Path) -> Path:
    """Flushed, or the bot's first commit would wait for the whole copy."""
    copy = folder / original.name
    with original.open("rb") as source, copy.open("wb") as target:
        shutil.copyfileobj(source, target)
        target.flush()
        os.fsync(target)
    return copy
