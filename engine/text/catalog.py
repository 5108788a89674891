"""Finding the thing that someone means by what they typed, pasted or picked."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

from engine.refusal import Refusal
from engine.text.words import fold, listed, quote, shorten

T = TypeVar("T")

DETAIL = " · "
"""Parts a suggestion's label from its details, which may change before it is submitted."""

_NUMBER = re.compile(r"(?:# ?)?([0-9]{1,9})|#([0-9]{1,9}) .*")


def number_in(typed: str) -> int | None:
    """Read `3`, `#3`, or a label that begins `#3`."""
    match = _NUMBER.fullmatch(fold(typed))
    return int(match[1] or match[2]) if match else None


@dataclass(frozen=True)
class Catalog(Generic[T]):
    """How one kind of thing is named and numbered."""

    what: str
    name: Callable[[T], str]
    number: Callable[[T], int] | None = None
    aliases: Callable[[T], Iterable[str]] = lambda _: ()

    def label(self, item: T) -> str:
        return f"#{self.number(item)} {self.name(item)}" if self.number else self.name(item)

    def key(self, item: T) -> str:
        """The shortest text that is sure to find the item."""
        return f"#{self.number(item)}" if self.number else self.name(item)

    def find(self, typed: str, among: Collection[T], hint: str = "") -> T:
        matches = self.matches(typed, among)
        if len(matches) == 1:
            return matches[0]
        if matches:
            labels = listed((shorten(self.label(item), 60) for item in matches), "or")
            raise Refusal(f"{quote(typed)} could be {labels}. Which {self.what} do you mean?")
        raise Refusal(f"No {self.what} matches {quote(typed)}. {hint}".strip())

    def matches(self, typed: str, among: Collection[T]) -> list[T]:
        """The items that fit best: by number, else by whole name, else by its beginning."""
        if numbered := self._numbered(typed, among):
            return numbered
        names = [(fold(self.name(item)), item) for item in among]
        for wanted in dict.fromkeys((fold(typed), fold(typed.partition(DETAIL)[0]))):
            if named := [item for name, item in names if name == wanted]:
                return named
            if known := [item for item in among if wanted in map(fold, self.aliases(item))]:
                return known
        if not wanted or (self.number and number_in(typed) is not None):
            return []  # a wrong number must not land on a name that begins with it
        beginning = wanted.rstrip(".")
        return [item for name, item in names if name.startswith(beginning)]

    def search(self, typed: str, among: Iterable[T]) -> Iterator[T]:
        """What to suggest while someone is still typing, best first."""
        if not (wanted := fold(typed)):
            yield from among
            return
        items = list(among)
        best = self.matches(typed, items)
        yield from best
        shown = set(map(id, best))
        for item in items:
            if id(item) not in shown and wanted in fold(self.label(item)):
                yield item

    def _numbered(self, typed: str, among: Collection[T]) -> list[T]:
        if self.number is None or (number := number_in(typed)) is None:
            return []
        return [item for item in among if self.number(item) == number]
