"""Remembering what a text came to, within a bounded size."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import TypeVar, cast

F = TypeVar("F", bound=Callable[[str], object])

TEXTS = 8192
CHARACTERS = 1_000_000
"""Of one function's texts and results together: 4 MB at most."""


def remembered(function: F) -> F:
    """Only a miss is weighed, so that a hit costs no more than one of `lru_cache`."""
    taken = 0

    @lru_cache(maxsize=TEXTS)
    @wraps(function)
    def cached(text: str) -> object:
        nonlocal taken
        result = function(text)
        size = len(text) + len(str(result))
        taken += size
        if taken > CHARACTERS:
            cached.cache_clear()
            taken = size
        return result

    return cast(F, cached)
