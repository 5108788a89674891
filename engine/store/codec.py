"""Values as JSON text."""

from functools import cache, lru_cache, reduce
from operator import or_
from typing import Any

import msgspec

from engine.core.common_facts import COMMON_FACTS
from engine.core.game import Fact, Rules
from engine.text.words import Words

_encoder = msgspec.json.Encoder(enc_hook=str)


def encode(value: object) -> str:
    return _encoder.encode(value).decode()


def decode(text: str, kind: Any) -> Any:
    return _decoder(kind).decode(text)


@cache
def _decoder(kind: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(kind, dec_hook=_words)


def _words(_: type, text: str) -> Words:
    """Names recur in every attempt, and each copy would be one more for the collector to visit."""
    return _name(text) if len(text) <= 24 else Words(text)


_name = lru_cache(maxsize=2048)(Words)


@cache
def fact_decoder(rules: Rules[Any]) -> msgspec.json.Decoder[Any]:
    """Reads the facts of one entry of a kind of game."""
    union = reduce(or_, fact_kinds(rules))
    return _decoder(tuple[union, ...])  # type: ignore[valid-type]


def fact_kinds(rules: Rules[Any]) -> list[type[Fact[Any]]]:
    return [*rules.facts, *rules.shared_facts, *COMMON_FACTS]
