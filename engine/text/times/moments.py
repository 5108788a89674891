"""Reading a date to come, and saying it back. What could mean two things is never guessed."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from typing import NamedTuple
from zoneinfo import ZoneInfo

from dateutil import tz
from dateutil.relativedelta import relativedelta

from engine.refusal import Refusal
from engine.text.times import clocks, lengths, places
from engine.text.times.phrases import END_OF_DAY, Leftover, Phrase, phrases_in
from engine.text.words import fold, listed, quote

_FURTHEST = timedelta(days=5 * 365)
_A_SLIP = timedelta(days=60)
"""A date this recent is a mistake, rather than one in next year."""
_DAY, _WEEK, _HOUR = timedelta(days=1), timedelta(weeks=1), timedelta(hours=1)
_PARTS = {"morning": (0, 12), "afternoon": (12, 19), "evening": (16, 24), "night": (18, 30)}
_TIMESTAMP = re.compile(r"<t:([0-9]{1,12})(?::[a-z])?>")

_GUESSED = "can be read in more than one way"
_RANGE = "is a range, and I need one moment"
_WRONG_WEEKDAY = "has a weekday that does not fit its date"
_SKIPPED = "is in an hour that the clocks skip"


class _Reading(NamedTuple):
    moment: datetime
    doubt: str | None = None
    """Why it may be offered but not taken, to follow what was typed."""


def written(moment: datetime, zone: str) -> str:
    """A date said back in the server's time zone, as it could be typed again."""
    local = moment.astimezone(ZoneInfo(zone))
    return _written(local, f"{local:%Z}")


def read_moment(typed: str, now: datetime, zone: str, *, as_start: bool = False) -> datetime:
    """A date to come, in the server's time zone. A bare day means its end, unless `as_start`."""
    try:
        readings = _readings(typed, now, ZoneInfo(zone), as_start)
    except Leftover as leftover:
        raise _unreadable(typed, zone, str(leftover)) from None
    except (ValueError, OverflowError, OSError):  # beyond the calendar
        readings = []
    if not readings:
        raise _unreadable(typed, zone)
    # By their timestamps, because a repeated hour compares as equal within its zone.
    coming = [r for r in readings if _is_after(r.moment, now) and r.moment <= now + _FURTHEST]
    moments = {reading.moment.timestamp(): reading.moment for reading in reversed(coming)}
    if not moments:
        raise _out_of_reach(readings[0].moment, now, zone)
    if len(moments) == 1 and not all(reading.doubt for reading in coming):
        return coming[0].moment.astimezone(UTC)
    offers = listed((_offered(moments[stamp], zone) for stamp in sorted(moments)), "or")
    doubt = next((r.doubt for r in coming if r.doubt not in (None, _GUESSED)), None)
    if doubt or len(moments) == 1:
        raise Refusal(
            f"{quote(typed)} {doubt or _GUESSED}. Do you mean {offers}? Please write it so."
        )
    raise ambiguous(typed, offers)


# Wording


def _written(local: datetime, zone: str) -> str:
    return f"{local:%A} {local.day} {local:%B %Y %H:%M} {zone}"


def _offered(moment: datetime, home: str) -> str:
    """In the zone in which it was typed, under a name that has one meaning."""
    local = moment.astimezone(UTC).astimezone(moment.tzinfo)
    key = getattr(local.tzinfo, "key", None)
    if key == home:
        return written(local, home)
    if key is None or tz.datetime_ambiguous(local):
        return _written(local, places.offset_name(local.utcoffset() or timedelta()))
    return _written(local, places.zone_name(key))


def ambiguous(typed: str, offers: str) -> Refusal:
    return Refusal(f"{quote(typed)} could be {offers}. Please write it as one of those.")


def _unreadable(typed: str, zone: str, leftover: str = "") -> Refusal:
    cause = f": I can't place {quote(leftover)}" if leftover else ""
    return Refusal(
        f"I can't read {quote(typed)} as a date{cause}. "
        f"Give one day and time, like 31 Jan 20:00; it is in {places.zone_name(zone)}."
    )


def _out_of_reach(moment: datetime, now: datetime, zone: str) -> Refusal:
    if _is_after(moment, now):
        return Refusal(
            f"{_offered(moment, zone)} is more than five years away. Give a nearer date."
        )
    return Refusal(f"{_offered(moment, zone)} has passed. Give a date to come, with its year.")


# Readings


def _readings(typed: str, now: datetime, home: ZoneInfo, as_start: bool = False) -> list[_Reading]:
    if len(typed) > lengths.MOST_TYPED or (text := fold(typed)).isdigit():
        return []
    if _TIMESTAMP.search(text):
        return _stamped(text, now, home)
    later = _after_a_length(typed, now, home)
    if later and not re.fullmatch(r"(?:[01]?\d|2[0-3])h\d\d", text):  # 20h30 is a time of day too
        return later
    readings = [
        reading
        for phrase in phrases_in(text, lambda name: bool(clocks.zones_meant(name, home, now)))
        for zone in clocks.zones_meant(phrase.zone, home, now)
        for reading in _of_phrase(_from_its_start(phrase) if as_start else phrase, now, zone, home)
    ]
    # A weekday tells which way round 2/3 is meant.
    return later + ([r for r in readings if r.doubt != _WRONG_WEEKDAY] or readings)


def _from_its_start(phrase: Phrase) -> Phrase:
    is_a_bare_day = phrase.time is None and phrase.part is None and _times(phrase)
    return replace(phrase, time=timedelta()) if is_a_bare_day else phrase


def _stamped(text: str, now: datetime, home: ZoneInfo) -> list[_Reading]:
    """Cards give a moment in two styles, and may write it out as well. All must agree."""
    stamps = set(map(int, _TIMESTAMP.findall(text)))
    if rest := _TIMESTAMP.sub(" ", text).strip(" ().,·"):
        minutes = {reading.moment.timestamp() // 60 for reading in _readings(rest, now, home)}
        if min(stamps) // 60 not in minutes:
            raise Leftover(rest)
    return [_Reading(datetime.fromtimestamp(stamp, home)) for stamp in stamps]


def _after_a_length(typed: str, now: datetime, home: ZoneInfo) -> list[_Reading]:
    """Whole months and years go by the calendar."""
    if (counts := lengths.counts_in(typed)) is None:
        return []
    months, rest = divmod(12 * counts.pop(lengths.YEAR, 0) + counts.pop(lengths.MONTH, 0), 1)
    seconds = rest * lengths.MONTH + sum(unit * number for unit, number in counts.items())
    start = now.astimezone(home) + relativedelta(months=int(months)) if months else now
    return [_Reading((start.astimezone(UTC) + timedelta(seconds=round(seconds))).astimezone(home))]


def _of_phrase(phrase: Phrase, now: datetime, zone: tzinfo, home: ZoneInfo) -> Iterator[_Reading]:
    # With another zone named, tomorrow may be that zone's or the server's.
    todays = {now.astimezone(z).date() for z in ([zone] if phrase.ahead is None else [zone, home])}
    for today in sorted(todays):
        for days in _days(phrase, today):
            for since_midnight in _times(phrase):
                if day := _first_to_come(phrase, days, since_midnight, now, zone):
                    yield from _on(day, since_midnight, phrase, zone)


def _on(day: date, since_midnight: timedelta, phrase: Phrase, zone: tzinfo) -> Iterator[_Reading]:
    offers = [(day, since_midnight)]
    doubt = None if phrase.has(phrase.wants) else _GUESSED
    if phrase.until is not None:
        offers, doubt = [*offers, (day, phrase.until)], _RANGE
    if phrase.weekday not in (None, day.weekday()):
        nearest = day + _DAY * (((phrase.weekday or 0) - day.weekday() + 3) % 7 - 3)
        offers, doubt = [*offers, (nearest, since_midnight)], _WRONG_WEEKDAY
    for offer in offers:
        for moment in _moments(*offer, phrase, zone):
            yield _Reading(moment, doubt or (None if tz.datetime_exists(moment) else _SKIPPED))


def _moments(day: date, since_midnight: timedelta, phrase: Phrase, zone: tzinfo) -> list[datetime]:
    return clocks.moments_at(datetime.combine(day, time()) + since_midnight, zone, phrase.zone)


def _first_to_come(
    phrase: Phrase, days: list[date], since_midnight: timedelta, now: datetime, zone: tzinfo
) -> date | None:
    since = now - _A_SLIP if phrase.month else now
    for day in days:
        if any(_is_after(m, since) for m in _moments(day, since_midnight, phrase, zone)):
            return day
    return days[-1] if days else None


def _is_after(moment: datetime, other: datetime) -> bool:
    return moment.timestamp() > other.timestamp()


def _times(phrase: Phrase) -> list[timedelta]:
    if phrase.time is None:
        has_a_day = (phrase.day, phrase.weekday, phrase.ahead) != (None, None, None)
        return [END_OF_DAY] if has_a_day and phrase.part in (None, "night") else []
    if phrase.part is None:
        return [phrase.time]
    first, last = _PARTS[phrase.part]
    if first * _HOUR <= phrase.time <= last * _HOUR:
        return [phrase.time]
    # The small hours of Friday night are on Saturday, to most.
    return [phrase.time, phrase.time + _DAY] if phrase.time + _DAY < last * _HOUR else []


def _days(phrase: Phrase, today: date) -> list[list[date]]:
    """For each reading, the days that fit it. It means the first of them that is to come."""
    if phrase.day:
        return [list(_dates(phrase, phrase.day, today))]
    if phrase.ahead is not None:
        return [[today + phrase.ahead * _DAY]]
    if phrase.weekday is None:
        return [[today, today + _DAY]]
    coming = today + (phrase.weekday - today.weekday()) % 7 * _DAY
    if phrase.week is None:
        return [[coming, coming + _WEEK]]
    days = {_in_next_week(phrase.weekday, today, first) for first in (0, 6)}  # Monday or Sunday
    if phrase.week == "next" and coming != today:
        days.add(coming)
    return [[day] for day in sorted(days)]


def _dates(phrase: Phrase, day: int, today: date) -> Iterator[date]:
    if phrase.month:
        years = [phrase.year] if phrase.year else [today.year, today.year + 1]
        months = [date(year, phrase.month, 1) for year in years]
    else:
        months = [today + relativedelta(months=ahead) for ahead in range(3)]
    for month in months:
        with suppress(ValueError):  # the month is too short
            yield month.replace(day=day)


def _in_next_week(weekday: int, today: date, first: int) -> date:
    return today + _WEEK + ((weekday - first) % 7 - (today.weekday() - first) % 7) * _DAY
