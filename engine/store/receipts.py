"""Finding out whether a transaction was committed, when the answer to COMMIT was lost.

Each transaction writes a row with a random key. Writing that key again waits for the first
transaction to end, and is refused just if it was committed. That holds after a crash or a
failover too, which may hand out a transaction's own id a second time.
"""

import asyncio
import logging
import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime

from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError

from engine.store.faults import Outage, cause
from engine.store.pools import Pool
from engine.store.tables import receipts

log = logging.getLogger(__name__)


@dataclass
class _Receipt:
    key: int = field(default_factory=lambda: secrets.randbits(63))
    written: bool = False

    def write(self, connection: Connection) -> None:
        connection.execute(receipts.insert(), {"key": self.key, "at": datetime.now(UTC)})
        self.written = True


class InDoubt(Exception):
    """A COMMIT was sent, and no answer came."""

    def __init__(self, error: Exception, receipt: _Receipt, pool: Pool) -> None:
        super().__init__(cause(error))
        self._receipt = receipt
        self._pool = pool

    async def resolve(self) -> None:
        """Return if it was committed, and raise an Outage if it was not.

        Ask for as long as it takes: either guess could lose a move or double it.
        """
        pause = 0.1
        while True:
            try:
                await self._pool.run(self._ask)
            except IntegrityError:
                return
            except Exception as error:
                log.warning("Cannot tell yet whether a commit went through: %s", cause(error))
                await asyncio.sleep(pause := min(pause * 2, 5))
            else:
                raise Outage(str(self)) from self

    def _ask(self, connection: Connection) -> None:
        # The transaction may still be open, and other servers' moves need this connection.
        connection.exec_driver_sql("SET LOCAL lock_timeout = '50ms'")
        self._receipt.write(connection)  # and never committed


async def commit(pool: Pool, work: Callable[[Connection], object]) -> None:
    """Do work in one transaction. Any error but InDoubt means that nothing was written."""
    receipt = _Receipt()

    def transact(connection: Connection) -> None:
        work(connection)
        if pool.remote:
            receipt.write(connection)
        connection.commit()

    try:
        await pool.run(transact)
    except Exception as error:
        if receipt.written:
            raise InDoubt(error, receipt, pool) from error
        raise
