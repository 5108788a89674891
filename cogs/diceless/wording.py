"""Phrases that the diceless cards share, as plain text."""

from collections.abc import Iterable

from engine.core.server import Server
from engine.diceless.rules import chart
from engine.text.words import Words, listed

_UNITS = {
    chart.YEAR: "year",
    chart.MONTH: "month",
    chart.WEEK: "week",
    chart.DAY: "day",
    chart.HOUR: "hour",
    chart.MINUTE: "minute",
    chart.SECOND: "second",
}


def span(seconds: float) -> str:
    """In the largest unit that gives a round number: `2 weeks`, `36 hours`, `2.5 seconds`."""
    counts = [(seconds / unit, name) for unit, name in _UNITS.items() if unit <= seconds]
    round_ones = (c for c in counts if c[0].is_integer() and c[0] < 200)
    number, name = next(round_ones, counts[0] if counts else (seconds, "second"))
    digits = f"{number:,.2f}".rstrip("0").rstrip(".")
    return f"{digits} {name}{'s' * (digits != '1')}"


def names(server: Server, characters: Iterable[int], joiner: str = "and") -> str:
    return listed((server.characters[number].name for number in characters), joiner, most=20)


def because(line: str, reason: Words | None) -> str:
    return f"{line}: {reason}" if reason else f"{line}."
