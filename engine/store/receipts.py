"""Finding out whether a transaction was committed, when the answer to COMMIT was lost.

Each transaction writes a row with a random key. Writing that key again waits for the first
transaction to end, and is refused just if it was committed. That holds after a crash or a
failover too, which may hand out a transaction's own id a second time.
"""

import asyncio
import logging
import secrets
from dataclasses import dataclass, field
from datetime import UTC, datetime

from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError

from engine.store.faults import cause
from engine.store.pools import Pool
from engine.store.tables import receipts

log = logging.getLogger(__name__)


@dataclass
class Receipt:
    key: int = field(default_factory=lambda: secrets.randbits(63))
    written: bool = False

    def write(self, connection: Connection) -> None:
        connection.execute(receipts.insert(), {"key": self.key, "at": datetime.now(UTC)})
        self.written = True

    async def was_committed(self, pool: Pool) -> bool:
        """Ask for as long as it takes: either guess could lose a move or double it."""
        pause = 0.1
        while True:
            try:
                await pool.run(self.write)  # and never committed
            except IntegrityError:
                return True
            except Exception as error:
                log.warning("Cannot tell yet whether a commit went through: %s", cause(error))
                await asyncio.sleep(pause := min(pause * 2, 5))
            else:
                return False
