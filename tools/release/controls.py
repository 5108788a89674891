"""The ids of buttons, menus and forms, which stay in messages that an earlier release posted."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from inspect import Parameter
from itertools import zip_longest

from tools.release import layout

Controls = Mapping[str, Sequence[str]]
"""By name: the kind, and then the arguments, each as `game`, `page=0` or `*rest`."""


def present() -> Controls:
    return {name: describe(kind, parameters) for name, kind, parameters in layout.controls()}


def describe(kind: str, parameters: Iterable[Parameter]) -> list[str]:
    return [kind, *(str(p.replace(annotation=Parameter.empty)) for p in parameters)]


def breaks(old: Controls, new: Controls) -> list[str]:
    return [f"{name}: {why}" for name in old for why in _changes(old[name], new.get(name))]


def _changes(old: Sequence[str], new: Sequence[str] | None) -> Iterator[str]:
    if new is None:
        yield "is gone"
    elif new[0] != old[0]:
        yield f"has changed from {old[0]} to {new[0]}"
    elif not _takes(old[1:], new[1:]):
        yield f"took ({', '.join(old[1:])}), and takes ({', '.join(new[1:])})"


def _takes(old: Sequence[str], new: Sequence[str]) -> bool:
    for was, now in zip_longest(old, new, fillvalue=""):
        if was.startswith("*"):  # it may be spelled out: the recorded drafts hold it to its order
            return bool(now)
        if was and was not in (now, now.partition("=")[0]):
            return False
        if not was and "=" not in now and not now.startswith("*"):
            return False
    return True
