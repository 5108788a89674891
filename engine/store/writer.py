"""The only writer. Changes that arrive while it commits share its next commit."""

import asyncio
import logging
from typing import NamedTuple

from sqlalchemy import Connection

from engine.store.changes import Changes, statements
from engine.store.faults import Outage, cause
from engine.store.pools import Pool
from engine.store.receipts import Receipt

log = logging.getLogger(__name__)


class _Job(NamedTuple):
    changes: Changes
    done: asyncio.Future[None] | None
    """None if nobody waits for it."""


class Writer:
    def __init__(self, pool: Pool) -> None:
        self._pool = pool
        self._queue: list[_Job] = []
        self._postponed: list[_Job] = []
        self._task: asyncio.Task[None] | None = None

    async def write(self, changes: Changes) -> None:
        """Return once the changes are durable. An error means that they were not made."""
        done = asyncio.get_running_loop().create_future()
        self._submit(_Job(changes, done))
        try:
            await asyncio.shield(done)
        except asyncio.CancelledError:
            # The write goes on, and the caller's lock must cover it to the end.
            await asyncio.gather(done, return_exceptions=True)
            raise

    def write_soon(self, changes: Changes) -> None:
        """For changes that may be lost in a crash. After an outage they join the next commit."""
        self._submit(_Job(changes, None))

    async def drain(self) -> None:
        if self._postponed:
            self._submit()
        if self._task:
            await asyncio.wait([self._task])

    def _submit(self, *jobs: _Job) -> None:
        self._queue += [*self._postponed, *jobs]
        self._postponed = []
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._run())

    async def _run(self) -> None:
        batch: list[_Job] = []
        try:
            while self._queue:
                batch, self._queue = self._queue, []
                await self._commit(batch)
        finally:
            for job in batch + self._queue:  # unfinished only if the whole loop is being torn down
                if job.done:
                    job.done.cancel()
            self._queue = []

    async def _commit(self, batch: list[_Job]) -> None:
        try:
            await self._transact([job.changes for job in batch])
        except Exception as error:
            # Find the one at fault. An outage would fail each of them again, one wait at a time.
            if len(batch) > 1 and not isinstance(error, Outage):
                half = len(batch) // 2
                await self._commit(batch[:half])
                await self._commit(batch[half:])
            else:
                for job in batch:
                    self._fail(job, error)
        else:
            for job in batch:
                if job.done and not job.done.done():
                    job.done.set_result(None)

    async def _transact(self, batch: list[Changes]) -> None:
        receipt = Receipt()

        def work(connection: Connection) -> None:
            for statement, rows in statements(batch):
                connection.execute(statement, rows)
            if self._pool.remote:
                receipt.write(connection)
            connection.commit()

        try:
            await self._pool.run(work)
        except Exception:
            if not (receipt.written and await receipt.was_committed(self._pool)):
                raise

    def _fail(self, job: _Job, error: Exception) -> None:
        if job.done:
            if not job.done.done():
                job.done.set_exception(error)
        elif isinstance(error, Outage):
            self._postponed.append(job)
        else:
            log.warning("A background write failed: %s", cause(error))
