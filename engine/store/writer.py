"""The only writer. Changes that arrive while it commits share its next commit."""

import asyncio
import logging
from typing import NamedTuple

from sqlalchemy.exc import OperationalError
from sqlalchemy.ext.asyncio import AsyncEngine

from engine.store.changes import Changes, statements

log = logging.getLogger(__name__)


class _Job(NamedTuple):
    changes: Changes
    done: asyncio.Future[None]


class Writer:
    def __init__(self, engine: AsyncEngine) -> None:
        self._engine = engine
        self._queue: list[_Job] = []
        self._task: asyncio.Task[None] | None = None

    async def write(self, changes: Changes) -> None:
        """Return once the changes are durable."""
        done = self._submit(changes)
        try:
            await asyncio.shield(done)
        except asyncio.CancelledError:
            # The write goes on, and the caller's lock must cover it to the end.
            await asyncio.gather(done, return_exceptions=True)
            raise

    def write_soon(self, changes: Changes) -> None:
        """For changes that may be lost in a crash, and that nobody waits for."""
        self._submit(changes).add_done_callback(_log_failure)

    async def drain(self) -> None:
        if self._task:
            await asyncio.wait([self._task])

    def _submit(self, changes: Changes) -> asyncio.Future[None]:
        job = _Job(changes, asyncio.get_running_loop().create_future())
        self._queue.append(job)
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._run())
        return job.done

    async def _run(self) -> None:
        batch: list[_Job] = []
        try:
            while self._queue:
                batch, self._queue = self._queue, []
                await self._commit(batch)
        finally:
            for job in batch + self._queue:  # unfinished only if the whole loop is being torn down
                job.done.cancel()
            self._queue = []

    async def _commit(self, batch: list[_Job]) -> None:
        try:
            async with self._engine.begin() as connection:
                for statement, rows in statements([job.changes for job in batch]):
                    await connection.execute(statement, rows)
        except Exception as error:
            # A database that is locked or full would fail each of them again, one wait at a time.
            if len(batch) > 1 and not isinstance(error, OperationalError):
                half = len(batch) // 2
                await self._commit(batch[:half])
                await self._commit(batch[half:])
                return
            for job in batch:
                if not job.done.done():
                    job.done.set_exception(error)
        else:
            for job in batch:
                if not job.done.done():
                    job.done.set_result(None)


def _log_failure(done: asyncio.Future[None]) -> None:
    if not done.cancelled() and (error := done.exception()):
        log.warning("A background write failed: %s", error)
