"""Reading an upload or typed texts in a process of its own, under generous caps."""

import asyncio
import gc
import resource
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import closing, suppress
from datetime import UTC, datetime
from math import inf
from multiprocessing import get_context
from pathlib import Path
from selectors import DefaultSelector, SelectorKey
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
    gc.freeze()  # or the collector would scan the libraries, which `roundkeeper run` spares it
    gc.set_threshold(50_000)


class _Turns(DefaultSelector):
    """An event loop asks its selector once in each turn."""

    longest, _began = 0.0, inf

    def select(self, timeout: float | None = None) -> list[tuple[SelectorKey, int]]:
        self.longest = max(self.longest, thread_time() - self._began)
        ready = super().select(timeout)
        self._began = thread_time()
        return ready


def upload(data: bytes, and_import: bool = False) -> Trial:
    turns, roster = _Turns(), None
    with closing(asyncio.SelectorEventLoop(turns)) as loop:
        size, start = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, process_time()
        try:
            roster = loop.run_until_complete(read_in_slices(data))
            roster.require_faultless()
            outcome = _summary(roster)
        except Refusal as refusal:
            outcome = str(refusal)
        child = resource.getrusage(resource.RUSAGE_CHILDREN)
        seconds = process_time() - start + child.ru_utime + child.ru_stime
        growth = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - size
        if roster and and_import:
            with TemporaryDirectory() as folder:
                url = f"sqlite:///{Path(folder) / 'trial.db'}"
                with ThreadPoolExecutor() as aside:  # which is no turn of the loop
                    aside.submit(asyncio.run, _migrate(url)).result()
                loop.run_until_complete(_import_twice(url, roster))
    return Trial(outcome, seconds, max(growth, child.ru_maxrss) / 1024, turns.longest)


def _summary(roster: Roster) -> str:
    sheets = [listing.lines for listing in roster.listings.values()]
    return f"{len(sheets)} characters, {sum(len(list(k)) for s in sheets for k in s):,} lines"


async def _migrate(url: str) -> None:
    database = Database(url)
    await database.migrate()
    await database.close()


async def _import_twice(url: str, roster: Roster) -> None:
    """The second time merges into the sheets of the first."""
    database = Database(url)
    referee = Referee(database, lambda: datetime.now(UTC), kinds=KINDS)
    for _ in range(2):
        async with referee.session(_GM) as session:
            await in_slices(importing(session, roster, _MEMBERS))
    await database.close()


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
