"""Phrases that the diceless cards share, as plain text."""

from collections.abc import Iterable
from itertools import pairwise

from engine.core.server import Server
from engine.diceless.rules import chart
from engine.text.words import Words, count, listed

_UNITS = {
    chart.YEAR: ("year", 10_000),
    chart.MONTH: ("month", 60),
    chart.WEEK: ("week", 52),
    chart.DAY: ("day", 999),
    chart.HOUR: ("hour", 72),
    chart.MINUTE: ("minute", 120),
    chart.SECOND: ("second", 120),
}
"""Each with the most of it that anyone would count."""
_PAIRS = [(chart.YEAR, chart.MONTH), *pairwise((chart.DAY, chart.HOUR, chart.MINUTE, chart.SECOND))]


def span(seconds: float) -> str:
    """As a person would say it: `36 hours`, `22 days 12 hours`, `about 44 days`."""
    if not seconds % (chart.YEAR / 12):  # half a year is 6 months, though the chart's have 30 days
        years, months = divmod(round(seconds * 12 / chart.YEAR), 12)
        seconds = years * chart.YEAR + months * chart.MONTH
    return _in_one_unit(seconds) or _in_two_units(seconds) or _roughly(seconds)


def _in_one_unit(seconds: float) -> str | None:
    if seconds > chart.YEAR and seconds % chart.YEAR in range(chart.MONTH, chart.YEAR, chart.MONTH):
        return None  # "1 year 6 months" rather than "545 days"
    for unit, (_, most) in _UNITS.items():
        if not seconds % unit and seconds <= most * unit:
            return _counted(seconds, unit)
    return f"{seconds:g} seconds" if seconds < 60 and seconds == round(seconds, 1) else None


def _in_two_units(seconds: float) -> str | None:
    for large, small in _PAIRS:
        rest = seconds % large
        if 0 < rest < seconds <= _UNITS[large][1] * large and not rest % small:
            return f"{_counted(seconds - rest, large)} {_counted(rest, small)}"
    return None


def _roughly(seconds: float) -> str:
    units = (unit for unit in _UNITS if unit != chart.WEEK and seconds >= 3 * unit)
    return f"about {_counted(seconds, next(units, chart.SECOND))}"


def _counted(seconds: float, unit: int) -> str:
    return count(round(seconds / unit), _UNITS[unit][0])


def names(server: Server, characters: Iterable[int], joiner: str = "and") -> str:
    return listed((server.characters[number].name for number in characters), joiner, most=20)


def because(line: str, reason: Words | None) -> str:
    return f"{line}: {reason}" if reason else f"{line}."
