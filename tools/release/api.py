"""The public names of the Python packages, and how each is called.

Recording reads what each module defines. Checking only imports and looks up, as a host's own code
would, so a name may move as long as its old path still leads to it.
"""

import ast
import dis
import inspect
import pkgutil
from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module
from itertools import pairwise
from pathlib import Path
from types import ModuleType
from typing import Any

from msgspec import Struct

from tools.release import signatures

Api = Mapping[str, Mapping[str, str]]
"""By module and dotted name: `value`, `class`, `class(…)`, `def(…)` or `async def(…)`."""

_VALUE = "value"
"""A constant, a field or a property, which are all read alike."""


# Recording


def describe(*packages: str) -> Api:
    modules = (module for package in packages for module in _modules(package))
    return {module.__name__: dict(sorted(_entries(module, packages))) for module in modules}


def _modules(name: str) -> Iterator[ModuleType]:
    yield (module := import_module(name))
    for child in pkgutil.iter_modules(getattr(module, "__path__", ())):
        if _is_public(child.name):
            yield from _modules(f"{name}.{child.name}")


def _entries(module: ModuleType, packages: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    source = ast.parse(Path(inspect.getfile(module)).read_bytes())
    defined = {*_bound(source), *vars(module).get("__all__", ())}
    for name in filter(_is_public, defined):
        yield from _entry(module, name, packages)


def _entry(owner: Any, name: str, packages: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    value: Any = None if name in _fields(owner) else getattr(owner, name)
    if not (isinstance(value, type) and _is_from(packages, value)):
        yield name, _form(value) + signatures.describe(value) if _is_function(value) else _VALUE
        return
    yield name, "class" + (signatures.describe(value) if _has_own_call(value, packages) else "")
    for member in filter(_is_offered, {*vars(value), *_own_fields(value)}):
        yield from ((f"{name}.{path}", form) for path, form in _entry(value, member, packages))


def _bound(node: ast.AST) -> Iterator[str]:
    """The names that a module binds, other than by a plain import."""
    match node:
        case ast.FunctionDef(name) | ast.AsyncFunctionDef(name) | ast.ClassDef(name):
            yield name
        case ast.Name(name, ast.Store()):
            yield name
        case ast.alias(name, alias) if alias == name:
            yield name
        case ast.comprehension() | ast.Lambda():
            pass
        case _:
            for child in ast.iter_child_nodes(node):
                yield from _bound(child)


def _has_own_call(cls: Any, packages: tuple[str, ...]) -> bool:
    """The parameters of a library's constructor are not ours to promise."""
    return issubclass(cls, Struct | tuple) or _is_from(packages, cls.__init__)


def _is_from(packages: tuple[str, ...], value: object) -> bool:
    return getattr(value, "__module__", "").partition(".")[0] in packages


def _is_public(name: str) -> bool:
    return not name.startswith("_")


def _is_offered(member: str) -> bool:
    return _is_public(member) or member == "__call__"


# Checking


def breaks(recorded: Api) -> list[str]:
    """A line for each name that no longer resolves, or cannot be used as it was."""
    found = []
    for path, entries in recorded.items():
        try:
            module = import_module(path)
        except ImportError as error:
            found.append(f"{path}: cannot be imported ({error})")
            found += [f"{path}.{name}: is gone" for name in entries]
            continue
        for name, form in entries.items():
            if why := "; ".join(_changes(module, name, form)):
                found.append(f"{path}.{name}: {why}")
    return found


def _changes(owner: Any, dotted: str, recorded: str) -> Iterator[str]:
    *parents, name = dotted.split(".")
    form, bracket, parameters = recorded.partition("(")
    try:
        for parent in parents:
            owner = getattr(owner, parent)
        if form == _VALUE and name in _fields(owner):
            return
        value = getattr(owner, name)
    except AttributeError:
        yield "is gone"
        return
    if form == _VALUE:
        if parents and _is_function(value):
            yield "has become a method"
    elif not callable(value):
        yield "can no longer be called"
    elif form != (now := _form(value)) and (form, now) != ("def", "class"):
        yield f"has changed from {form} to {now}"
    elif bracket:
        yield from signatures.breaks(bracket + parameters, signatures.describe(value))


# What both look at


def _form(value: object) -> str:
    if isinstance(value, type):
        return "class"
    awaited = inspect.iscoroutinefunction(value) or inspect.isasyncgenfunction(value)
    return "async def" if awaited else "def"


def _is_function(value: Any) -> bool:
    return callable(value) and inspect.isroutine(inspect.unwrap(value))


def _fields(owner: object) -> set[str]:
    """What its instances have, though the class itself may not."""
    bases = owner.__mro__ if isinstance(owner, type) else ()
    return {name for base in bases for name in _own_fields(base)}


@cache
def _own_fields(cls: type) -> set[str]:
    init = inspect.unwrap(vars(cls).get("__init__", object.__init__))
    steps = dis.get_instructions(init) if inspect.isfunction(init) else ()
    assigned = {
        store.argval
        for load, store in pairwise(steps)
        if store.opname == "STORE_ATTR" and load.argval == "self"
    }
    return {*inspect.get_annotations(cls), *assigned}
