"""Long work as a generator, which yields wherever it can be interrupted and returns its result."""

from collections.abc import Generator, Iterator
from typing import TypeVar

from engine.slices import sliced

T = TypeVar("T")

Steps = Generator[None, None, T]


def at_once(steps: Steps[T]) -> T:
    results: list[T] = []
    for _ in _ending_in(results, steps):
        pass
    return results[0]


async def in_slices(steps: Steps[T]) -> T:
    results: list[T] = []
    async for _ in sliced(_ending_in(results, steps)):
        pass
    return results[0]


def _ending_in(results: list[T], steps: Steps[T]) -> Iterator[None]:
    results.append((yield from steps))
