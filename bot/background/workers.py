"""Background tasks, at most one for each key."""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Hashable, Iterator
from typing import Any, Generic, TypeVar

from engine.store.faults import Outage

log = logging.getLogger(__name__)

K = TypeVar("K", bound=Hashable)


def backoff(first: float = 30, longest: float = 6 * 3600) -> Iterator[float]:
    """Seconds to wait between tries. Discord bans a bot that keeps making calls that fail."""
    while True:
        yield first
        first = min(first * 2, longest)


def put_off(
    logger: logging.Logger, what: str, error: Exception, usual: tuple[type[Exception], ...] = ()
) -> None:
    """Log work that will be tried again. Only a fault of our own is worth a traceback."""
    if isinstance(error, (Outage, OSError, *usual)):
        logger.warning("%s is put off: %s", what, error)
    else:
        logger.error("%s is put off", what, exc_info=error)


class Workers(Generic[K]):
    """A task starts when there is work for its key, and ends when there is none."""

    def __init__(self, work: Callable[[K], Coroutine[Any, Any, None]]) -> None:
        self._work = work
        self._tasks: dict[K, asyncio.Task[None]] = {}
        self._resting: set[K] = set()
        self._stopped = False

    def start(self, key: K) -> None:
        if key not in self._tasks and not self._stopped:
            self._tasks[key] = asyncio.create_task(self._run(key))

    def start_now(self, key: K) -> None:
        """Start, or start over if the task is only resting."""
        if key in self._resting:
            self._resting.remove(key)
            self._tasks.pop(key).cancel()
        self.start(key)

    def is_busy(self, key: K) -> bool:
        return key in self._tasks and key not in self._resting

    async def rest(self, key: K, seconds: float) -> None:
        """Sleep, at a point where the work can safely start over."""
        if self._stopped:
            raise asyncio.CancelledError
        self._resting.add(key)
        await asyncio.sleep(seconds)
        self._resting.remove(key)

    async def stop(self) -> None:
        """Let the busy tasks finish, and end the resting ones."""
        self._stopped = True
        for key in self._resting:
            self._tasks[key].cancel()
        await asyncio.gather(*self._tasks.values(), return_exceptions=True)

    async def _run(self, key: K) -> None:
        try:
            await self._work(key)
        except Exception:
            log.exception("Background work for %s failed", key)
        finally:
            if self._tasks.get(key) is asyncio.current_task():
                del self._tasks[key]
                self._resting.discard(key)
