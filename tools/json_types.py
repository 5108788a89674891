"""Types as they stand in JSON, in the words that docs/facts.md explains."""

from collections.abc import Callable
from enum import Enum, IntEnum
from typing import Any

from msgspec import Struct
from msgspec import inspect as types

from engine.store.codec import encode
from engine.text.words import listed

Link = Callable[[types.StructType | types.EnumType], str]
"""How a record or an enum is referred to, since it is described in a place of its own."""

_PLAIN: dict[type[types.Type], str] = {
    types.IntType: "integer",
    types.BoolType: "boolean",
    types.StrType: "text",
    types.DateTimeType: "time",
    types.TimeDeltaType: "length",
    types.NoneType: "null",
}


def in_words(kind: types.Type, link: Link) -> str:
    def inner(part: types.Type) -> str:
        """Or `list of text or null` could mean two things."""
        text = in_words(part, link)
        is_phrase = isinstance(
            part, types.UnionType | types.LiteralType | types.CollectionType | types.DictType
        )
        return f"({text})" if is_phrase else text

    match kind:
        case types.StructType(array_like=False) | types.EnumType():
            return link(kind)
        case types.UnionType():
            return " or ".join(map(inner, kind.types))
        case types.LiteralType():
            return listed(map(value, kind.values), "or")
        case types.CollectionType():
            return f"list of {inner(kind.item_type)}"
        case types.TupleType():
            return f"\\[{', '.join(map(inner, kind.item_types))}\\]"
        case types.DictType():
            return f"map from {inner(kind.key_type)} to {inner(kind.value_type)}"
        case types.CustomType(cls=cls) if issubclass(cls, str):
            return "text"
    if type(kind) not in _PLAIN:
        raise TypeError(f"How does {kind} stand in JSON?")
    return _PLAIN[type(kind)]


def members(enum: type[Enum]) -> str:
    if issubclass(enum, IntEnum):
        meanings = (f"{value(m)} ({m.name.lower().replace('_', ' ')})" for m in enum)
        return f"Integer: {', '.join(meanings)}."
    takes_any_name = hasattr(enum, "named")
    others = ", or another that the house rules name" * takes_any_name
    return f"Text: {', '.join(map(value, enum))}{others}."


def default(field: types.Field) -> str | None:
    if field.required:
        return None
    given = field.default_factory() if callable(field.default_factory) else field.default
    if isinstance(given, Struct) and not _differs(given):
        return "the record's own defaults"
    return value(given)


def _differs(record: Struct) -> bool:
    try:
        return record != type(record)()
    except TypeError:  # some field has no default
        return True


def value(given: Any) -> str:
    return f"`{encode(given)}`"
