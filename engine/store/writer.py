"""The only writer. Changes that arrive while it commits share its next commit."""

import asyncio
import logging
from typing import NamedTuple

from sqlalchemy import Connection

from engine.store import prepared
from engine.store.changes import Changes, statements
from engine.store.faults import Outage, cause
from engine.store.pools import Pool
from engine.store.receipts import InDoubt, commit

log = logging.getLogger(__name__)


class _Job(NamedTuple):
    changes: Changes
    done: asyncio.Future[None] | None
    """None if nobody waits for it."""


class _Inquiry(NamedTuple):
    """Into a commit whose answer was lost."""

    servers: set[int]
    task: asyncio.Task[None]


class Writer:
    def __init__(self, pool: Pool) -> None:
        self.patience = 0.0
        """Seconds that changes which nobody waits for may wait for a commit to join."""
        self._pool = pool
        self._timer: asyncio.TimerHandle | None = None
        self._queue: list[_Job] = []
        self._postponed: list[_Job] = []
        self._task: asyncio.Task[None] | None = None
        self._inquiries: dict[InDoubt, _Inquiry] = {}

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
        self._postponed.append(_Job(changes, None))
        if not self.patience:
            self.flush()
        elif self._timer is None:
            self._timer = asyncio.get_running_loop().call_later(self.patience, self.flush)

    def flush(self) -> None:
        """Let those wait no longer."""
        if self._timer:
            self._timer.cancel()
            self._timer = None
        if self._postponed:
            self._submit()

    async def catch_up(self) -> None:
        """Return once those can be read."""
        if self._postponed or (self._task and not self._task.done()):
            await self.write(Changes(0))

    def in_doubt(self, server: int) -> bool:
        """Whether a write of the server's is waiting to learn what became of it."""
        inquiries = self._inquiries.values()
        return bool(inquiries) and any(server in inquiry.servers for inquiry in inquiries)

    async def drain(self) -> None:
        self.flush()
        if self._task:
            await asyncio.wait([self._task])
        if self._inquiries:
            await asyncio.wait([inquiry.task for inquiry in self._inquiries.values()])

    def _submit(self, *jobs: _Job) -> None:
        self._queue += [*self._postponed, *jobs]
        self._postponed = []
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._run())

    async def _run(self) -> None:
        while self._queue:
            batch, self._queue = self._queue, []
            try:
                await self._commit(batch)
            except asyncio.CancelledError:
                _abandon(batch + self._queue)
                self._queue = []
                raise

    async def _commit(self, batch: list[_Job]) -> None:
        def work(connection: Connection) -> None:
            for statement, rows in statements([job.changes for job in batch]):
                prepared.execute(connection, statement, rows)

        try:
            await commit(self._pool, work)
        except InDoubt as doubt:
            # Aside, since the answer may be long in coming, and no other server depends on it.
            self._inquiries[doubt] = _Inquiry(
                {job.changes.server for job in batch if job.done},
                asyncio.create_task(self._inquire(batch, doubt)),
            )
        except Exception as error:
            # Find the one at fault. An outage would fail each of them again, one wait at a time.
            if len(batch) > 1 and not isinstance(error, Outage):
                half = len(batch) // 2
                await self._commit(batch[:half])
                await self._commit(batch[half:])
            else:
                self._fail(batch, error)
        else:
            _succeed(batch)

    async def _inquire(self, batch: list[_Job], doubt: InDoubt) -> None:
        try:
            await doubt.resolve()
        except Outage as error:
            self._fail(batch, error)
        else:
            _succeed(batch)
        finally:
            _abandon(batch)
            del self._inquiries[doubt]

    def _fail(self, batch: list[_Job], error: Exception) -> None:
        for job in batch:
            if job.done:
                if not job.done.done():
                    job.done.set_exception(error)
            elif isinstance(error, Outage):
                self._postponed.append(job)
            else:
                log.warning("A background write failed: %s", cause(error))


def _succeed(batch: list[_Job]) -> None:
    for job in batch:
        if job.done and not job.done.done():
            job.done.set_result(None)


def _abandon(batch: list[_Job]) -> None:
    """A job is left unfinished only if the whole loop is being torn down."""
    for job in batch:
        if job.done:
            job.done.cancel()
