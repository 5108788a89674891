"""Taking turns at uploads, so that many at once take no more memory than a few."""

from asyncio import Semaphore
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

AT_ONCE = 2

_queues: WeakValueDictionary[int | None, Semaphore] = WeakValueDictionary()
"""One for each server and one for all, which last only while someone is in them."""


@asynccontextmanager
async def turn_to_upload(server: int) -> AsyncIterator[None]:
    """Hold it from the download on. A server has one at a time, so it cannot shut others out."""
    async with _queue(server, 1), _queue(None, AT_ONCE):
        yield


def _queue(key: int | None, places: int) -> Semaphore:
    return _queues.setdefault(key, Semaphore(places))
