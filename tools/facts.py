"""The generated part of docs/facts.md: every fact, and the records and enums within them."""

import ast
import inspect
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from msgspec import inspect as types

from engine.games import KINDS
from engine.store.codec import fact_kinds
from engine.text.words import listed
from tools import json_types
from tools.markdown import anchor

Nested = types.StructType | types.EnumType


def reference() -> str:
    sections = _sections()
    nested = _nested(sections)

    def link(kind: Nested) -> str:
        return f"[{kind.cls.__name__}](#{anchor(nested[kind.cls][0])})"

    parts = []
    for title, facts in sections.items():
        parts.append(f"## {title}")
        parts += [_described(fact.cls.__name__, fact, link) for fact in facts]
    for title, sort in (("Records", types.StructType), ("Enums", types.EnumType)):
        parts.append(f"## {title}")
        parts += [
            _described(heading, kind, link)
            for heading, kind in sorted(nested.values(), key=lambda each: each[0])
            if isinstance(kind, sort)
        ]
    contents = (f"[{title}](#{anchor(title)})" for title in (*sections, "Records", "Enums"))
    return "\n\n".join([" · ".join(contents), *parts])


def _sections() -> dict[str, list[types.StructType]]:
    """Facts by the kinds of game that can hold them."""
    holders = defaultdict(list)
    for kind in sorted(KINDS):
        for fact in fact_kinds(KINDS[kind]):
            holders[fact].append(kind)
    sections = defaultdict(list)
    for fact in sorted(
        holders, key=lambda f: (holders[f] != sorted(KINDS), holders[f], f.__name__)
    ):
        kinds, info = holders[fact], types.type_info(fact)
        assert isinstance(info, types.StructType)
        title = "Every kind" if len(kinds) == len(KINDS) else listed(kinds).capitalize()
        sections[title].append(info)
    return sections


def _nested(sections: dict[str, list[types.StructType]]) -> dict[type, tuple[str, Nested]]:
    """Each with its heading. Where a name is taken twice, that says whose it is."""
    found: dict[type, tuple[str, Nested]] = {}

    def note(kind: Nested, section: str) -> str:
        if kind.cls not in found:
            found[kind.cls] = section, kind
            look_into(kind, section)
        return ""

    def look_into(kind: Nested, section: str) -> None:
        for field in getattr(kind, "fields", ()):
            json_types.in_words(field.type, lambda inner: note(inner, section))

    for title, facts in sections.items():
        for fact in facts:
            look_into(fact, title.lower())
    names = Counter(cls.__name__ for cls in found)
    names.update(fact.cls.__name__ for facts in sections.values() for fact in facts)
    return {
        cls: (cls.__name__ + f" ({section})" * (names[cls.__name__] > 1), kind)
        for cls, (section, kind) in found.items()
    }


def _described(heading: str, kind: Nested, link: json_types.Link) -> str:
    meaning = _first_paragraph(kind.cls.__doc__ or "")
    if isinstance(kind, types.EnumType):
        body = json_types.members(kind.cls)
    else:
        body = "\n".join(_fields(kind, link)) or "No fields."
    return "\n\n".join(filter(None, [f"### {heading}", meaning, body]))


def _fields(record: types.StructType, link: json_types.Link) -> Iterator[str]:
    notes = {name: note for cls in record.cls.__mro__[::-1] for name, note in _notes(cls).items()}
    for field in record.fields:
        line = f"- `{field.encode_name}`: {json_types.in_words(field.type, link)}"
        if default := json_types.default(field):
            line += f"; by default {default}"
        yield f"{line}. {notes[field.name]}" if field.name in notes else line


@cache
def _notes(cls: type) -> dict[str, str]:
    """The docstrings beneath its fields, which only the source has."""
    if not cls.__module__.startswith("engine."):
        return {}
    [definition] = ast.parse(inspect.getsource(cls)).body
    assert isinstance(definition, ast.ClassDef)
    notes = {}
    for pair in pairwise(definition.body):
        match pair:
            case ast.AnnAssign(target=ast.Name(name)), ast.Expr(ast.Constant(str(note))):
                notes[name] = _first_paragraph(note)
    return notes


def _first_paragraph(docstring: str) -> str:
    return re.sub(r"\bNone\b", "`null`", " ".join(docstring.partition("\n\n")[0].split()))
