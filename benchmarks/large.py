"""The parts of the benchmark that measure an event at the limits, and servers of 50,000 games."""

import asyncio
import math
import os
import shutil
import sqlite3
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, closing
from pathlib import Path
from statistics import median
from time import perf_counter

from benchmarks import giants, world
from benchmarks.giants import GM, HUGE, NEW, Crowd, Saga, user
from benchmarks.payloads import Command
from benchmarks.report import Row
from benchmarks.scenarios import Stage, Worlds, marathon
from benchmarks.standin import Exchange
from benchmarks.tour import Cast, tour
from benchmarks.visitor import Visitor, seconds
from benchmarks.world import Table

_LONGEST_BLOCK = 0.1
_BOARDS_FOLLOW = 6
"""Seconds within which boards are edited."""
_UNDOS = 100
_VETERAN = user(150)
"""Plays in the huge server, and in no usual one."""


async def part(worlds: Worlds, runs: int) -> AsyncIterator[Row]:
    for rows in (_blocks(worlds), _lookups(worlds, runs), _records(worlds), _whole_server(worlds)):
        async for row in rows:
            yield row


async def _blocks(worlds: Worlds) -> AsyncIterator[Row]:
    cold = Cast.of(0, 300, 301, 302, formats=("markdown", "json"))
    warm = Cast.of(2, 303, 304, 305, formats=("csv", "html"))
    laps = {"**Longest block of the event loop,** from a start": cold, "A second time": warm}
    async with _stage(worlds, await _saga(worlds, _UNDOS), ticker=True) as stage:
        for measure, cast in laps.items():
            visitor = Visitor(stage)
            await tour(visitor, cast)
            await visitor.rest(_BOARDS_FOLLOW)
            blocks, stage.bot.log = visitor.blocks(), ""
            over = sum(block.seconds > _LONGEST_BLOCK for block in blocks)
            took, cpu, during = blocks[0]
            ours = f"{_time(took)} ({_time(cpu)} of CPU) in {during}; {over} too long"
            yield Row(measure, ours, "", f"{_LONGEST_BLOCK} s", not over)


async def _lookups(worlds: Worlds, runs: int) -> AsyncIterator[Row]:
    def me(who: int, command: str = "me") -> Callable[[Visitor], Awaitable[Exchange]]:
        return lambda visitor: visitor.ask(who, command)

    def games(who: int) -> Callable[[Visitor], Awaitable[Exchange]]:
        return lambda visitor: visitor.suggest(who, "history", "game")

    measures = {
        HUGE: {
            "**50,000 games, 6,000 running:** /me": me(user(0)),
            "/me, as a GM": me(GM),
            "/play": me(user(0), "play"),
            "/play, as a GM": me(GM, "play"),
            "Game autocomplete": games(user(0)),
            "Game autocomplete, as a GM": games(GM),
        },
        Crowd(running=30_000): {"With 30,000 running: /me": me(user(0)), "/me, as a GM": me(GM)},
    }
    async with _stage(worlds, await _crowd(worlds, NEW)) as new:
        for size, lookups in measures.items():
            async with _stage(worlds, await _crowd(worlds, size)) as huge:
                pair = Visitor(huge), Visitor(new)
                for measure, look_up in lookups.items():
                    first, *rest = [
                        [seconds(await look_up(visitor)) for visitor in pair]
                        for _ in range(1 + 4 * runs)
                    ]
                    ours, theirs = map(median, zip(*rest, strict=True))
                    ratio = median(a / b for a, b in rest)
                    yield Row(
                        measure,
                        f"{_time(ours)}; the first {_time(first[0])}",
                        f"new server {_time(theirs)}: **{ratio:.2f}×**",
                        "at most 2×",
                        ratio <= 2,
                    )


async def _records(worlds: Worlds) -> AsyncIterator[Row]:
    plain, undone = [await _read_records(worlds, undos) for undos in (0, _UNDOS)]
    for measure, took in undone.items():
        compared = f"without undos {_time(plain[measure])}: **{took / plain[measure]:.2f}×**"
        yield Row(measure, _time(took), compared)


async def _read_records(worlds: Worlds, undos: int) -> dict[str, float]:
    async with _stage(worlds, await _saga(worlds, undos)) as stage:
        visitor, reader = Visitor(stage), user(0)
        game = visitor.latest_game()
        await visitor.ask(GM, "event end")
        await stage.bot.idle()
        history = await visitor.ask(reader, "history", game=game)
        exchanges = {
            f"**An event at the limits, with {_UNDOS} undos:** /history": history,
            "Its last page": await visitor.tap(reader, history.messages[-1], "Last", "a page"),
            "/export": await visitor.ask(reader, "export", game=game),
            "/export format:html": await visitor.ask(reader, "export", game=game, format="html"),
            "/verify": await visitor.ask(reader, "verify", game=game),
        }
        if not all(e.messages[0].files for name, e in exchanges.items() if "export" in name):
            raise RuntimeError("An export was timed without its file")
        if "Verified" not in (verdict := str(exchanges["/verify"].messages[-1].body)):
            raise RuntimeError(f"The event's dice were not verified: {verdict}")
        return {measure: seconds(exchange) for measure, exchange in exchanges.items()}


async def _whole_server(worlds: Worlds) -> AsyncIterator[Row]:
    crowd, file = await _crowd(worlds, HUGE), worlds.folder / "neighbours.db"
    yield Row("**50,000 games:** `roundkeeper doctor`", _time(await _doctor(crowd)))
    *others, huge = tables = [Table(number) for number in range(11)]
    await world.build(file, len(others))
    giants.copy_server(crowd, file, [len(others)])
    async with worlds.stage_on(file, tables, deadline=math.inf) as stage:
        visitor = Visitor(stage, huge.server)
        await visitor.ask(_VETERAN, "help")  # which loads the server
        yield Row("/privacy export", _time(seconds(await visitor.ask(_VETERAN, "privacy export"))))
        with closing(sqlite3.connect(stage.file)) as reader:
            reader.executescript("BEGIN; SELECT count(*) FROM games")
            before = await _play_during(stage, others, asyncio.sleep(2))
            forget = asyncio.create_task(visitor.ask(_VETERAN, "privacy forget", confirm=True))
            # The log cannot be emptied beside a reader, so attempts at that may follow the reply.
            during = await _play_during(stage, others, asyncio.gather(forget, asyncio.sleep(8)))
        yield Row("/privacy forget, while another program reads", _time(seconds(forget.result())))
        yield Row(
            "Other servers' median answer meanwhile",
            f"{_time(median(during))}; the slowest {_time(max(during))}",
            f"before {_time(median(before))}",
        )


async def _play_during(stage: Stage, tables: list[Table], work: Awaitable[object]) -> list[float]:
    """Seconds to each answer. Moves come ten a second, whether or not the last has its answer."""
    working, moves = asyncio.ensure_future(work), list[Exchange]()
    while not working.done():
        moves.append(await stage.standin.send(tables[len(moves) % len(tables)].next_move()))
        await asyncio.wait([working], timeout=0.1)
    await working
    async with asyncio.timeout(60):
        for move in moves:
            await move.done.wait()
    if refused := [move for move in moves if not move.public]:
        raise RuntimeError(f"No result for {refused[0]}")
    return list(map(seconds, moves))


async def _doctor(file: Path) -> float:
    variables = {k: v for k, v in os.environ.items() if not k.startswith("ROUNDKEEPER_")}
    variables |= {"ROUNDKEEPER_DATABASE_URL": f"sqlite:///{file}", "ROUNDKEEPER_TOKEN": "unused"}
    start = perf_counter()
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "bot", "doctor", env=variables, stdout=asyncio.subprocess.PIPE
    )
    findings, _ = await process.communicate()
    if process.returncode or f"{HUGE.games:,} games" not in findings.decode():
        raise RuntimeError(f"The doctor found:\n{findings.decode()}")
    return perf_counter() - start


class _CrowdedTable(Table):
    """A huge server, in which a player looks for a game and the GM adds a problem."""

    def typing(self, text: str = "") -> Command:
        return Command(self.server, user(0), "history", {"game": text}, focused="game")

    def next_move(self) -> Command:
        problem = {"description": "The east gate", "category": "Obstacle", "difficulty": 9}
        return Command(self.server, GM, "problem add", problem, gm=True)


async def memory(worlds: Worlds, _runs: int) -> AsyncIterator[Row]:
    usual, huge, file = range(2_488), range(2_488, 2_500), worlds.folder / "memory.db"
    await world.build(file, len(usual))
    giants.copy_server(await _crowd(worlds, HUGE), file, huge)
    tables = [*map(Table, usual), *map(_CrowdedTable, huge)]
    async with worlds.stage_on(file, tables, deadline=math.inf) as stage:
        readings = [stage.bot.megabytes]
        watching = asyncio.create_task(_watch(stage, readings))
        fifths = await marathon(stage, commands=100_000)
        await _visit_each(stage, tables[huge.start :])
        watching.cancel()
    peak = max(*readings, *fifths)
    measure = "**2,500 servers, twelve of them with 50,000 games:** peak"
    yield Row(measure, f"{peak:.0f} MB", "", "300 MB", peak <= 300)
    yield Row(
        "Peak in each fifth of 100,000 commands",
        ", ".join(f"{fifth:.0f}" for fifth in fifths) + " MB",
        target="last within 5% of second",
        met=fifths[-1] <= 1.05 * fifths[1],
    )


async def _visit_each(stage: Stage, tables: list[Table]) -> None:
    """One straight after another, with the commands that look at the most games."""
    for table in tables:
        visitor = Visitor(stage, table.server)
        for who in (user(0), GM):
            await visitor.ask(who, "me")
            await visitor.suggest(who, "history", "game")


async def _watch(stage: Stage, megabytes: list[float]) -> None:
    """Loading a huge server may take more for a moment than keeping it does."""
    while True:
        await asyncio.sleep(0.02)
        megabytes.append(stage.bot.megabytes)


def _stage(worlds: Worlds, file: Path, **options: object) -> AbstractAsyncContextManager[Stage]:
    """A late answer is timed like any other."""
    return worlds.stage_on(file, [Table(0)], "roundkeeper", math.inf, **options)


async def _crowd(worlds: Worlds, size: Crowd) -> Path:
    file = worlds.folder / f"crowd-{size.games}-{size.running}.db"
    if not file.exists():
        await giants.build_crowd(file, size)
    return file


async def _saga(worlds: Worlds, undos: int) -> Path:
    """The huge server, with an event at the limits in its main channel."""
    file = worlds.folder / f"saga-{undos}.db"
    if not file.exists():
        shutil.copy(await _crowd(worlds, HUGE), file)
        await giants.build_saga(file, Saga(undos=undos, left=2))
    return file


def _time(seconds: float) -> str:
    return f"{seconds:.1f} s" if seconds >= 1 else f"{seconds * 1000:.{int(seconds < 0.1)}f} ms"
