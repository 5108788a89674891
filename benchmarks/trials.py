"""Reading an upload or typed texts in a process of its own, under generous caps."""

import asyncio
import gc
import resource
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from datetime import UTC, datetime
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time, thread_time
from typing import NamedTuple, TypeVar

from benchmarks import typed
from engine.characters.roster.model import Roster
from engine.characters.roster.service import importing, read_in_slices
from engine.characters.roster.steps import in_slices
from engine.core.caller import Caller
from engine.games import KINDS
from engine.refusal import Refusal
from engine.runtime.referee import Referee
from engine.store.database import Database

T = TypeVar("T")

_SECONDS, _BYTES = 20, 2**30
_GM = Caller(server=1, channel=1, user=1, name="GM", manages_server=True)
_MEMBERS = {f"Player {n}": (10 + n, f"Player {n}") for n in range(5)}


class Trial(NamedTuple):
    outcome: str
    seconds: float
    """Of CPU to read or refuse it, a workbook's process included."""
    megabytes: float
    """How far the process grew, or the whole of a workbook's process if that is more."""
    block: float
    """The most CPU that one turn of the event loop took."""


def capped(work: Callable[..., T], *arguments: object) -> T:
    """What exceeds a cap raises MemoryError or BrokenProcessPool."""
    context = get_context("forkserver")
    context.set_forkserver_preload([__name__])
    with ProcessPoolExecutor(1, context, _cap) as pool:
        return pool.submit(work, *arguments).result()


def _cap() -> None:
    resource.setrlimit(resource.RLIMIT_CPU, (_SECONDS, _SECONDS))
    resource.setrlimit(resource.RLIMIT_AS, (_BYTES, _BYTES))
    gc.freeze()  # as `roundkeeper run` does
    gc.set_threshold(50_000)


def upload(data: bytes, and_import: bool = False) -> Trial:
    return asyncio.run(_upload(data, and_import))


async def _upload(data: bytes, and_import: bool) -> Trial:
    blocks = [0.0]
    watch = asyncio.create_task(_watch(blocks))
    size, start = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, process_time()
    try:
        roster = await read_in_slices(data)
        roster.require_faultless()
        outcome = _summary(roster)
    except Refusal as refusal:
        outcome, and_import = str(refusal), False
    child = resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds = process_time() - start + child.ru_utime + child.ru_stime
    growth = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - size
    await asyncio.sleep(0.01)
    watch.cancel()
    if and_import:
        await _import_twice(roster, blocks)
    return Trial(outcome, seconds, max(growth, child.ru_maxrss) / 1024, max(blocks))


def _summary(roster: Roster) -> str:
    sheets = [listing.lines for listing in roster.listings.values()]
    return f"{len(sheets)} characters, {sum(len(list(k)) for s in sheets for k in s):,} lines"


async def _import_twice(roster: Roster, blocks: list[float]) -> None:
    """The second time merges into the sheets of the first."""
    with TemporaryDirectory() as folder:
        database = Database(f"sqlite:///{Path(folder) / 'trial.db'}")
        await database.migrate()
        referee = Referee(database, lambda: datetime.now(UTC), kinds=KINDS)
        watch = asyncio.create_task(_watch(blocks))
        for _ in range(2):
            async with referee.session(_GM) as session:
                await in_slices(importing(session, roster, _MEMBERS))
        watch.cancel()
        await database.close()


async def _watch(blocks: list[float]) -> None:
    while True:
        before = thread_time()
        await asyncio.sleep(0.005)
        blocks.append(thread_time() - before)


def slowest_text(lengths: tuple[int, ...]) -> tuple[float, str]:
    """The most CPU that any reader takes for any text, and that reader."""
    slowest = (0.0, "")
    for text in (text for length in lengths for text in typed.texts(length)):
        for name, read in typed.READERS.items():
            start = process_time()
            with suppress(Refusal):
                read(text)
            slowest = max(slowest, (process_time() - start, name))
    return slowest
