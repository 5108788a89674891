"""Long work in slices, between which every other command gets its turn.

A thread would not do: it takes the interpreter's lock from the loop at each of the loop's calls.
"""

import asyncio
from collections.abc import AsyncIterator, Callable, Hashable, Iterable, Iterator
from time import perf_counter
from typing import TypeVar
from weakref import WeakValueDictionary

T = TypeVar("T")

SLICE = 0.002
"""Seconds. A command crosses the loop about ten times, and may meet a slice each time."""


async def sliced(items: Iterable[T]) -> AsyncIterator[T]:
    """Both making an item and using it count towards the slice."""
    due = perf_counter() + SLICE
    for item in items:
        yield item
        if perf_counter() > due:
            await asyncio.sleep(0)
            due = perf_counter() + SLICE


async def gathered(items: Iterable[T]) -> list[T]:
    return [item async for item in sliced(items)]


def batches(items: Iterable[T], weigh: Callable[[T], int], most: int) -> Iterator[list[T]]:
    """In order. An item that is too heavy for any has one to itself."""
    batch, weight = list[T](), 0
    for item in items:
        if batch and weight + weigh(item) > most:
            yield batch
            batch, weight = [], 0
        batch.append(item)
        weight += weigh(item)
    if batch:
        yield batch


_lines: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()


def line(*key: Hashable) -> asyncio.Lock:
    """For long work of which only one may be under way."""
    return _lines.setdefault(key, asyncio.Lock())
