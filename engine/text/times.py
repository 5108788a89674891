"""Reading lengths of time and dates as people type them."""

import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

import pytimeparse2
from dateutil import parser, tz
from dateutil.relativedelta import relativedelta

from engine.refusal import Refusal
from engine.text.catalog import Catalog
from engine.text.words import count, fold, listed, quote

SHORTEST, LONGEST = timedelta(minutes=1), timedelta(days=365)
_FURTHEST = timedelta(days=5 * 365)
_A_SLIP = timedelta(days=60)
"""A date this recent is a mistake, rather than one in next year."""
_UNITS = {"day": 86400, "hour": 3600, "minute": 60}
_DAYS_AHEAD = {"today": 0, "tonight": 0, "tomorrow": 1}
_CLOCK_WORDS = {"noon": "12:00", "midday": "12:00", "midnight": "23:59"}
_UNREADABLE = (ValueError, ArithmeticError, TypeError, OSError)

ZONES = Catalog[str](
    "time zone",
    name=lambda zone: zone,
    aliases=lambda zone: (zone.replace("_", " "), zone.rpartition("/")[2].replace("_", " ")),
)


@cache
def zones() -> list[str]:
    """By place, because those follow summer time and the others mislead: Etc/GMT+2 lies west."""
    placed = (zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc/"))
    return ["UTC", *sorted(placed)]


def read_zone(typed: str) -> str:
    return ZONES.find(typed, zones(), "Name a large city, as in Europe/Berlin or New York.")


def span_of(typed: str) -> timedelta | None:
    text = re.sub(r"^(in|for|by) |^\+| and\b", "", fold(typed))
    text = re.sub(r"^(an?|one) ", "1 ", re.sub(r"(?<=\d),(?=\d\d?(?!\d))", ".", text))
    # Without a unit, 4 and 2:30 could be anything.
    if len(text) < 100 and re.search("[a-z]", text) and ":" not in text:
        with suppress(*_UNREADABLE):
            return timedelta(seconds=round(pytimeparse2.parse(text)))
    return None


def read_span(typed: str) -> timedelta:
    if (span := span_of(typed)) is None:
        raise Refusal(f"I can't read {quote(typed)} as a length of time. Write 4d or 36 hours.")
    if not SHORTEST <= span <= LONGEST:
        raise Refusal(f"A length of time must be from 1 minute to 365 days, not {quote(typed)}.")
    return span


def spelled(span: timedelta) -> str:
    seconds, parts = int(span.total_seconds()), []
    for unit, size in _UNITS.items():
        number, seconds = divmod(seconds, size)
        parts += [count(number, unit)] if number else []
    return " ".join(parts) or "under a minute"


def read_moment(typed: str, now: datetime, zone: str) -> datetime:
    """A date to come, in the server's time zone. A day without a time means its end."""
    try:
        readings = _readings(typed, now.astimezone(ZoneInfo(zone)))
    except _UNREADABLE:
        raise Refusal(
            f"I can't read {quote(typed)} as a date. Write it like 31 Jan 20:00; it is in {zone}."
        ) from None
    if len(readings) > 1:
        both = listed(map(_written, readings), "or")
        raise Refusal(f"{quote(typed)} could be {both}. Please write it as one of those.")
    moment = readings[0].astimezone(UTC)
    if not now < moment <= now + _FURTHEST:
        fault = "has passed" if moment <= now else "is more than five years away"
        raise Refusal(f"{_written(readings[0])} {fault}.")
    return moment


def written(moment: datetime, zone: str) -> str:
    """A date said back in the server's time zone, as it could be typed again."""
    local = moment.astimezone(ZoneInfo(zone))
    return f"{local:%A} {_written(local)}"


def _written(moment: datetime) -> str:
    return f"{moment.day} {moment:%B %Y %H:%M %Z}"


def _readings(typed: str, now: datetime) -> list[datetime]:
    text = fold(typed)
    if stamp := re.match(r"<t:([0-9]+)(:[a-z])?>", text):
        return [datetime.fromtimestamp(int(stamp[1]), now.tzinfo)]
    if span := span_of(text):
        return [(now.astimezone(UTC) + span).astimezone(now.tzinfo)]
    if len(text) > 100 or text.isdigit():
        raise ValueError(text)
    for word, clock in _CLOCK_WORDS.items():
        text = text.replace(word, clock)
    for word, days in _DAYS_AHEAD.items():
        text = text.replace(word, f"{now + timedelta(days):%Y-%m-%d}")
    text = re.sub(r"(utc|gmt) ?(?=[+-])", "", text)  # dateutil would turn the sign round
    orders = [False] if re.search(r"\d{4}[-/.]\d", text) else [True, False]
    moments = []
    for day_first in orders:
        with suppress(ValueError):  # 31/1 can be read only one way round
            moments.append(_next(text.upper(), now, day_first))
    if not moments:
        raise ValueError(text)
    # When the clocks go back, an hour comes twice.
    both = (m.replace(fold=late) for m in moments for late in range(1 + tz.datetime_ambiguous(m)))
    return list({moment.timestamp(): moment for moment in both}.values())


def _next(text: str, now: datetime, day_first: bool) -> datetime:
    """The first moment from now on that fits whatever the text says."""

    def parsed(default: datetime) -> datetime:
        return parser.parse(text, default=default, dayfirst=day_first, tzinfos=zone_named)

    def zone_named(name: str | None, offset: int | None) -> tzinfo | None:
        if offset is not None:
            return tz.tzoffset(name, offset)
        if name is None:
            return now.tzinfo
        for season in (now.replace(month=month, day=1) for month in (1, 7)):
            if name == season.tzname():
                return tz.tzoffset(name, season.utcoffset() or 0)
        raise ValueError(name)

    # What the text leaves out shows as a difference between two defaults. Both are Mondays.
    one, other = (
        parsed(datetime(2024, 1, 1, 23, tzinfo=UTC)),
        parsed(datetime(2028, 7, 10, 1, tzinfo=UTC)),
    )
    has_year, has_month = one.year == other.year, one.month == other.month
    has_day, has_time = one.day == other.day, one.hour == other.hour
    if (has_year and not has_month) or (has_month and not has_day):
        raise ValueError(text)
    start = now.replace(hour=23, minute=0 if has_time else 59, second=0, microsecond=0)
    moment = parsed(start)
    just_past = has_month and now - moment < _A_SLIP
    if moment <= now and not has_year and not just_past:
        unit = "years" if has_month else "months" if has_day else "days"
        moment = parsed(start + relativedelta(**{unit: 1}))  # type: ignore[arg-type]
    return tz.resolve_imaginary(moment)
