"""Parameter lists as text, and whether every call that fitted one fits another."""

import inspect
from collections.abc import Callable, Iterator
from inspect import Parameter, Signature
from typing import Any

_POSITIONAL = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)
_NAMED = (Parameter.POSITIONAL_OR_KEYWORD, Parameter.KEYWORD_ONLY)
_VARIADIC = (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)


def describe(function: Callable[..., Any]) -> str:
    """As in `(game, /, reason=_, *, entry=_)`: a default's value is not promised."""
    bare = [
        Parameter(p.name, p.kind, default=p.empty if p.default is p.empty else ...)
        for p in inspect.signature(function).parameters.values()
    ]
    return str(Signature(bare)).replace("=Ellipsis", "=_")


def breaks(old_text: str, new_text: str) -> Iterator[str]:
    old, new = _parse(old_text), _parse(new_text)
    unfilled = list(new)
    for position, was in enumerate(old):
        if (now := _successor(was, position, new)) not in unfilled:
            yield f"{was.name} is gone, renamed or moved"
            continue
        unfilled.remove(now)
        if _required(now) and not _required(was):
            yield f"{was.name} has lost its default"
    yield from (f"{now.name} is new, and has no default" for now in unfilled if _required(now))


def _successor(was: Parameter, position: int, new: list[Parameter]) -> Parameter | None:
    """The parameter that takes what callers passed for this one."""
    in_place = new[position : position + 1]
    match was.kind:
        case Parameter.POSITIONAL_ONLY:
            found = [now for now in in_place if now.kind in _POSITIONAL]
        case Parameter.POSITIONAL_OR_KEYWORD:
            found = [now for now in in_place if (now.name, now.kind) == (was.name, was.kind)]
        case Parameter.VAR_POSITIONAL:
            found = [now for now in in_place if now.kind is was.kind]
        case Parameter.KEYWORD_ONLY:
            found = [now for now in new if now.name == was.name and now.kind in _NAMED]
        case Parameter.VAR_KEYWORD:
            found = [now for now in new if now.kind is was.kind]
    return found[0] if found else None


def _required(parameter: Parameter) -> bool:
    return parameter.default is parameter.empty and parameter.kind not in _VARIADIC


def _parse(text: str) -> list[Parameter]:
    parameters: list[Parameter] = []
    kind: Any = Parameter.POSITIONAL_OR_KEYWORD
    for word in filter(None, text[1:-1].split(", ")):
        name, optional, _ = word.lstrip("*").partition("=")
        if word == "/":
            parameters = [p.replace(kind=Parameter.POSITIONAL_ONLY) for p in parameters]
        elif word.startswith("**"):
            parameters.append(Parameter(name, Parameter.VAR_KEYWORD))
        elif word.startswith("*"):
            parameters += [Parameter(name, Parameter.VAR_POSITIONAL)] if name else []
            kind = Parameter.KEYWORD_ONLY
        else:
            parameters.append(Parameter(name, kind, default=... if optional else Parameter.empty))
    return parameters
