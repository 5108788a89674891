"""Following a journal through its undos, with no replay for any of them."""

from collections.abc import Collection, Container
from dataclasses import fields, is_dataclass, replace
from functools import cache
from itertools import islice
from typing import Any, Generic, TypeVar, cast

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
    return cast(T, _copy(original, {}, set()))


def _copy(value: Any, copies: dict[int, Any], fixed: set[type]) -> Any:
    """A state is made of dataclasses and containers. Its structs come from facts: all frozen."""
    if id(value) in copies:
        return copies[id(value)]
    kind: Any = type(value)
    if names := _fields(kind):
        twin = object.__new__(kind)
        for name in names:
            part = getattr(value, name)
            setattr(twin, name, part if type(part) in fixed else _copy(part, copies, fixed))
    elif isinstance(value, dict):
        twin, values = value.copy(), value.values()
        if (parts := _copies(values, copies, fixed)) is not values:
            twin.update(zip(value, parts, strict=True))
    elif isinstance(value, (list, set, tuple)):
        parts = _copies(value, copies, fixed)
        twin = kind(*parts) if hasattr(kind, "_fields") else kind(parts)
    else:
        fixed.add(kind)
        return value
    copies[id(value)] = twin
    return twin


def _copies(values: Collection[Any], copies: dict[int, Any], fixed: set[type]) -> Collection[Any]:
    """The very same collection, if nothing in it can change."""
    for sample in islice(values, 1):  # or each of 30,000 attempts would be looked at in turn
        _copy(sample, copies, fixed)
    if fixed.issuperset(map(type, values)):
        return values
    return [_copy(value, copies, fixed) for value in values]


@cache
def _fields(kind: type) -> tuple[str, ...]:
    return tuple(field.name for field in fields(kind)) if is_dataclass(kind) else ()
