"""The form of all that is stored or exported, as paths into the JSON.

    draft post.plan.boosts[].amount         a field of each item of an array
    game duel<fact=FightEnded>.ending       a field of a tagged record
    column games.board[1 message]           a position in an array, with its name if it has one
    draft post.plan.pairs{key}              the keys of a mapping, and with {} its values

No path names a module or an untagged class, so code can move and be renamed.
"""

from collections.abc import Iterator, Mapping
from typing import Any, TypedDict

import msgspec
from msgspec import NODEFAULT, Struct
from msgspec import inspect as types

from tools.release import layout


class Place(TypedDict, total=False):
    type: str
    values: list[Any]
    """Of an enum or a Literal."""
    required: bool
    default: Any


Schema = dict[str, Place]


def present() -> Schema:
    roots = {
        **{f"column {name}": [kind] for name, kind in layout.json_columns().items()},
        **{f"document {name}": [kind] for name, kind in layout.documents().items()},
        **{f"draft {name}": [kind] for name, kind in layout.drafts().items()},
        **{f"game {name}": list(facts.values()) for name, facts in layout.facts().items()},
    }
    schema: Schema = {"ledger kind": {"type": "enum", "values": sorted(layout.ledger_kinds())}}
    for path, kinds in roots.items():
        schema |= describe(path, *kinds)
    return schema


def describe(path: str, *kinds: Any) -> Schema:
    """Of a value that is of one of these kinds."""
    return dict(_walk(path, types.UnionType(types.multi_type_info(kinds)), {}))


def breaks(old: Mapping[str, Place], new: Mapping[str, Place]) -> list[str]:
    """Why something that was stored as `old` would not be read, or not mean the same, as `new`."""
    changed = [f"{path}: {why}" for path in old for why in _changes(old[path], new.get(path))]
    added = [
        f"{path}: is new, and has no default"
        for path, place in new.items()
        if path not in old and _owner(path, place) in old
    ]
    return changed + added


def _changes(old: Place, new: Place | None) -> Iterator[str]:
    if new is None:
        yield "is gone"
        return
    if new["type"] != old["type"]:
        yield f"was {old['type']}, and is {new['type']}"
    elif lost := [value for value in old.get("values", ()) if value not in new["values"]]:
        yield f"no longer takes {lost}"
    if "default" in old and "default" not in new:
        yield "has lost its default"
    elif "default" in old and new["default"] != old["default"]:
        yield f"had the default {old['default']!r}, and has {new['default']!r}"


def _owner(path: str, place: Place) -> str | None:
    """The path of the record that cannot be read without this field."""
    return path[: max(path.rfind("."), path.rfind("["))] if place.get("required") else None


def _walk(path: str, kind: types.Type, presence: Place) -> Iterator[tuple[str, Place]]:
    choices = list(_choices(kind))
    place: Place = {"type": " | ".join(sorted({_name(choice) for choice in choices}))}
    if values := [value for choice in choices for value in _values(choice)]:
        place["values"] = sorted(values, key=str)
    yield path, place | presence
    for choice in choices:
        yield from _inside(path, choice)


def _inside(path: str, kind: types.Type) -> Iterator[tuple[str, Place]]:
    if isinstance(kind, types.StructType) and kind.tag is not None:
        path = f"{path}<{kind.tag_field}={kind.tag}>"
        yield path, {"type": _name(kind)}
    if isinstance(kind, types.CollectionType):
        yield from _walk(f"{path}[]", kind.item_type, {})
    elif isinstance(kind, types.DictType):
        yield from _walk(f"{path}{{key}}", kind.key_type, {})
        yield from _walk(f"{path}{{}}", kind.value_type, {})
    elif isinstance(kind, types.TupleType):
        for position, item in enumerate(kind.item_types):
            yield from _walk(f"{path}[{position}]", item, {"required": True})
    for position, field in enumerate(getattr(kind, "fields", ())):
        name = field.encode_name
        step = f"[{position} {name}]" if _name(kind) == "array" else f".{name}"
        yield from _walk(path + step, field.type, _presence(field))


def _choices(kind: types.Type) -> Iterator[types.Type]:
    if isinstance(kind, types.UnionType):
        for choice in kind.types:
            yield from _choices(choice)
    elif isinstance(kind, types.Metadata):
        yield from _choices(kind.type)
    else:
        yield kind


def _name(kind: types.Type) -> str:
    match kind:
        case types.EnumType() | types.LiteralType():
            return "enum"
        case types.CollectionType() | types.TupleType() | types.NamedTupleType():
            return "array"
        case types.StructType(array_like=True):
            return "array"
        case types.StructType() | types.DataclassType() | types.TypedDictType():
            return "record"
        case types.CustomType(cls=cls) if issubclass(cls, str):
            return "words"  # unlike a plain str, it is erased when its author is forgotten
        case types.CustomType(cls=cls):
            raise TypeError(f"How is {cls} stored?")
    return type(kind).__name__.removesuffix("Type").lower()


def _values(kind: types.Type) -> list[Any]:
    if isinstance(kind, types.EnumType):
        return [member.value for member in kind.cls]
    return list(kind.values) if isinstance(kind, types.LiteralType) else []


def _presence(field: types.Field) -> Place:
    if field.required:
        return {"required": True}
    return {"default": _stored(_default(field))}


def _stored(value: Any) -> Any:
    """Without a record's own defaults: they have their own paths, and there may come more."""
    if isinstance(value, Struct):
        given = ((field, getattr(value, field.name)) for field in msgspec.structs.fields(value))
        return {f.encode_name: _stored(v) for f, v in given if v != _default(f)}
    return msgspec.json.decode(msgspec.json.encode(value, enc_hook=str))


def _default(field: types.Field | msgspec.structs.FieldInfo) -> Any:
    return field.default if field.default_factory is NODEFAULT else field.default_factory()
