"""Following a journal through its undos, with no replay for any of them."""

from collections.abc import Container, Iterable
from dataclasses import fields, is_dataclass, replace
from functools import cache
from typing import Any, Generic, TypeVar

from engine.core.game import Entry, Game, S

T = TypeVar("T")

SPAN = 4_000
"""Entries from one checkpoint of a long game to the next."""


class Fold(Generic[S]):
    """Takes entries in order. What is going to be struck is applied to a copy, if at all."""

    def __init__(self, start: Game[S], struck: Container[int]) -> None:
        """`start` is used up. `struck` is all that the entries to come will strike."""
        self._main = start
        self._struck = struck
        self._aside: list[Entry] = []
        """From the first entry that has yet to be struck, up to the latest."""
        self._branch: S | None = None
        self._on_branch = 0
        self._due = max(start.checkpoints, default=0) + SPAN

    def take(self, entry: Entry) -> None:
        main = self._main
        if main.entries >= self._due and not self._aside:
            main.checkpoints[main.entries] = copied(main.state)
            self._due = main.entries + SPAN
        if entry.strikes:
            self.strike(entry.strikes)
        main.entries = entry.number
        self._place(entry)

    def strike(self, numbers: Container[int]) -> None:
        aside, self._aside, self._branch = self._aside, [], None
        for entry in aside:
            if entry.number not in numbers:
                self._place(entry)

    @property
    def game(self) -> Game[S]:
        """As it stood just after the latest entry. Valid until the next."""
        main = self._main
        if not self._aside:
            return main
        if self._branch is None:
            self._branch, self._on_branch = copied(main.state), 0
        for entry in self._aside[self._on_branch :]:
            entry.apply(self._branch)
        self._on_branch = len(self._aside)
        return replace(main, state=self._branch)

    def _place(self, entry: Entry) -> None:
        if self._aside or entry.number in self._struck:
            self._aside.append(entry)
        else:
            entry.apply(self._main.state)


def copied(original: T) -> T:
    """A deep copy that shares what is frozen. `deepcopy` takes longer than a replay."""
    copies: dict[int, Any] = {}

    def of(value: Any) -> Any:
        kind: Any = type(value)
        if not _can_change(kind):
            return value
        if id(value) not in copies:
            copies[id(value)] = make(value, kind)
        return copies[id(value)]

    def make(value: Any, kind: Any) -> Any:
        if names := _fields(kind):
            twin = object.__new__(kind)
            for name in names:
                object.__setattr__(twin, name, of(getattr(value, name)))
            return twin
        if issubclass(kind, dict):
            twin = value.copy()
            if _any_can_change(value.values()):
                twin.update(zip(value, map(of, value.values()), strict=True))
            return twin
        parts = map(of, value) if _any_can_change(value) else value
        return getattr(kind, "_make", kind)(parts)

    return of(original)  # type: ignore[no-any-return]


def _any_can_change(values: Iterable[object]) -> bool:
    return any(map(_can_change, set(map(type, values))))


@cache
def _can_change(kind: type) -> bool:
    """A state is made of dataclasses and containers. Its structs come from facts, frozen."""
    return is_dataclass(kind) or issubclass(kind, dict | list | set | tuple)


@cache
def _fields(kind: type) -> tuple[str, ...]:
    return tuple(field.name for field in fields(kind)) if is_dataclass(kind) else ()
