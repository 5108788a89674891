"""An entry with other words in one of its passages."""

from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from engine.core.game import Entry
from engine.text.words import Words

T = TypeVar("T", bound=Struct)


def with_text(entry: Entry, slot: int, text: Words) -> Entry:
    places = [(n, p.path) for n, fact in enumerate(entry.facts) for p in fact.passages()]
    (place, path), facts = places[slot], list(entry.facts)
    facts[place] = _at(facts[place], path, text)
    return replace(entry, facts=tuple(facts))


def _at(record: T, path: str, value: Any) -> T:
    name, _, rest = path.partition(".")
    return replace(record, **{name: _at(getattr(record, name), rest, value) if rest else value})
