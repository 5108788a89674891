"""Remembering what a text came to, within a bounded size."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import TypeVar, cast

F = TypeVar("F", bound=Callable[[str], object])

_TEXTS = 8192


def remembered(megabytes: float) -> Callable[[F], F]:
    """Only a miss is weighed, so that a hit costs no more than one of `lru_cache`.

    When the texts and results that have come in reach the size, all are forgotten.
    """

    def decorate(function: F) -> F:
        taken = 0

        @lru_cache(maxsize=_TEXTS)
        @wraps(function)
        def cached(text: str) -> object:
            nonlocal taken
            result = function(text)
            size = text.__sizeof__() + result.__sizeof__()
            if isinstance(result, tuple):
                size += sum(part.__sizeof__() for part in result)
            taken += size
            if taken > megabytes * 2**20:
                cached.cache_clear()
                taken = size
            return result

        return cast(F, cached)

    return decorate
