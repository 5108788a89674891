"""Searching among more names than one turn of the event loop has time for."""

from collections.abc import Iterable
from itertools import islice
from typing import TypeVar

from engine.slices import sliced
from engine.text.catalog import Catalog, number_in, without_details
from engine.text.spelling import spelling, visible

T = TypeVar("T")

_BATCH = 100


async def plausible(catalog: Catalog[T], typed: str, among: Iterable[T]) -> list[T]:
    """Without those that neither `search` nor `matches` could find. Aliases are not looked at."""
    words = spelling(without_details(typed)).loose.split()
    if not words:
        return list(among)
    word = max(words, key=len) if (number := number_in(typed)) is None else str(number)

    def could_be(item: T) -> bool:
        label = spelling(catalog.label(item))
        return word in label.letters or word in label.visible

    return [item async for item in sliced(among) if could_be(item)]


async def shortlist(catalog: Catalog[T], typed: str, among: Iterable[T], most: int) -> list[T]:
    """A few, in their order, among which are the `most` that are best to suggest."""
    if not visible(typed):
        return list(islice(among, most))
    found = await plausible(catalog, typed, among)
    kept, starts = found[:_BATCH], range(_BATCH, len(found), _BATCH)
    async for start in sliced(starts):
        best = set(map(id, islice(catalog.search(typed, kept), most)))
        kept = [item for item in kept if id(item) in best] + found[start : start + _BATCH]
    return kept
