"""Values as JSON text."""

from functools import cache, reduce
from operator import or_
from typing import Any

import msgspec

from engine.core.common_facts import COMMON_FACTS
from engine.core.game import Fact, Rules

_encoder = msgspec.json.Encoder(enc_hook=str)


def encode(value: object) -> str:
    return _encoder.encode(value).decode()


def decode(text: str, kind: Any) -> Any:
    return _decoder(kind).decode(text)


@cache
def _decoder(kind: Any) -> msgspec.json.Decoder[Any]:
    # The only type of our own is Words, which this makes without a call into Python.
    return msgspec.json.Decoder(kind, dec_hook=str.__new__)


@cache
def fact_decoder(rules: Rules[Any]) -> msgspec.json.Decoder[Any]:
    """Reads the facts of one entry of a kind of game."""
    union = reduce(or_, fact_kinds(rules))
    return _decoder(tuple[union, ...])  # type: ignore[valid-type]


def fact_kinds(rules: Rules[Any]) -> list[type[Fact[Any]]]:
    return [*rules.facts, *rules.shared_facts, *COMMON_FACTS]
