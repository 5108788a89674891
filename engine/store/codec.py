"""Values as JSON text."""

from collections.abc import Iterator
from functools import cache, reduce
from operator import or_
from typing import Any

import msgspec

from engine.core.game import CommonFact, Fact, Rules
from engine.text.words import Words

_encoder = msgspec.json.Encoder(enc_hook=str)


def encode(value: object) -> str:
    return _encoder.encode(value).decode()


def decode(text: str, kind: Any) -> Any:
    return _decoder(kind).decode(text)


@cache
def _decoder(kind: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(kind, dec_hook=lambda _, text: Words(text))


@cache
def fact_decoder(rules: Rules[Any]) -> msgspec.json.Decoder[Any]:
    """Reads the facts of one entry of a kind of game."""
    union = reduce(or_, fact_kinds(rules))
    return _decoder(tuple[union, ...])  # type: ignore[valid-type]


def fact_kinds(rules: Rules[Any]) -> list[type[Fact[Any]]]:
    """Without the classes that only serve as bases."""
    bases: list[type[Fact[Any]] | None] = [rules.facts, rules.shared_facts, CommonFact]
    kinds = (kind for base in bases if base for kind in _descendants(base))
    return [kind for kind in kinds if not kind.__subclasses__()]


def _descendants(base: type[Fact[Any]]) -> Iterator[type[Fact[Any]]]:
    for child in base.__subclasses__():
        yield child
        yield from _descendants(child)
