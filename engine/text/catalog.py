"""Finding the thing that someone means by what they typed, pasted or picked."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from engine import limits
from engine.refusal import Refusal
from engine.text.spelling import spelling, visible
from engine.text.words import fold, listed, quote, readable, shorten

T = TypeVar("T")

DETAIL = " · "
"""Parts a suggestion's label from its details, which may change before it is submitted."""

_LONGEST = 2 * limits.DESCRIPTION
"""A longer text is no name or label, and is not compared."""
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
        return self.only(typed, self.matches(typed, among), hint)

    def only(self, typed: str, matches: Sequence[T], hint: str = "") -> T:
        """The one match. None and several are refused."""
        if len(matches) == 1:
            return matches[0]
        if matches:
            labels = listed((shorten(readable(self.label(item)), 60) for item in matches), "or")
            raise Refusal(f"{quote(typed)} could be {labels}. Which {self.what} do you mean?")
        raise Refusal(f"No {self.what} matches {quote(typed)}. {hint}".strip())

    def matches(self, typed: str, among: Collection[T], *, by_word: bool = True) -> list[T]:
        """The items that fit best: as a whole, else by the beginning or by words of the name.

        Go without `by_word` where a name that matches nothing has a meaning of its own.
        """
        if whole := self.called(typed, among):
            return whole
        if len(typed) > _LONGEST or self._is_number(typed):
            return []  # a wrong number must not land on a name that has it
        wanted = spelling(without_details(typed))
        names = ((spelling(self.name(item)), item) for item in among)
        return [
            item for name, item in names if wanted.begins(name) or (by_word and wanted.is_in(name))
        ]

    def called(self, typed: str, among: Collection[T]) -> list[T]:
        """The items with this number or this whole name. The closer spelling wins."""
        if len(typed) > _LONGEST:
            return []
        numbered = self._numbered(typed, among)
        if numbered and fold(typed).startswith("#"):
            return numbered
        if self._is_number(typed):  # a bare 2 may be a name as well
            named = self._spelled(typed, among, fold)
            return named + [item for item in numbered if item not in named]
        folded = fold(typed)
        if named := [item for item in among if fold(self.name(item)) == folded]:
            return named
        texts = dict.fromkeys((typed, without_details(typed)))
        letters = {spelling(text).letters for text in texts}
        among = [  # one pass, since this runs at every keystroke
            item
            for item in among
            if spelling(self.name(item)).letters in letters
            or (
                (aliases := self.aliases(item))
                and any(spelling(alias).letters in letters for alias in aliases)
            )
        ]
        for form in (fold, visible):
            for wanted in texts:
                if named := self._spelled(wanted, among, form):
                    return named
        alike = spelling(without_details(typed)).is_like
        return self._named(among, lambda name: alike(spelling(name)))

    def search(self, typed: str, among: Iterable[T]) -> Iterator[T]:
        """What to suggest while someone is still typing, best first."""
        if not visible(typed):
            yield from among
            return
        items, wanted = list(among), spelling(typed)
        best = self.matches(typed, items)
        yield from sorted(best, key=lambda item: wanted.distance(spelling(self.name(item))))
        shown = set(map(id, best))
        once_each = wanted._replace(loose=" ".join(dict.fromkeys(wanted.loose.split())))
        for item in items:
            if id(item) not in shown and once_each.hints_at(spelling(self.label(item))):
                yield item

    def _is_number(self, typed: str) -> bool:
        return self.number is not None and number_in(typed) is not None

    def _numbered(self, typed: str, among: Collection[T]) -> list[T]:
        if self.number is None or (number := number_in(typed)) is None:
            return []
        return [item for item in among if self.number(item) == number]

    def _spelled(self, typed: str, among: Collection[T], form: Callable[[str], str]) -> list[T]:
        wanted = form(typed)
        return self._named(among, lambda name: form(name) == wanted)

    def _named(self, among: Collection[T], fits: Callable[[str], bool]) -> list[T]:
        named = [item for item in among if fits(self.name(item))]
        return named or [item for item in among if any(map(fits, self.aliases(item)))]


def without_details(typed: str) -> str:
    """A suggestion can come back as its whole label."""
    return typed.partition(DETAIL)[0]
