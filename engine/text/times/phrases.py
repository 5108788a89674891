"""Every way in which a typed date can be taken apart, with nothing left over.

A piece such as `20.10` has several meanings. Each is followed up, and stands if the rest of the
text can be read beside it without saying anything twice.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from dateutil.parser import isoparse, parserinfo

from engine.text.times.lengths import DAY, seconds_in
from engine.text.times.places import offset_name


@dataclass(frozen=True)
class Phrase:
    """What a text says. Whatever it leaves out is None."""

    year: int | None = None
    month: int | None = None
    day: int | None = None
    weekday: int | None = None
    week: str | None = None
    """`next` or `next week`."""
    ahead: int | None = None
    """Days from today."""
    time: timedelta | None = None
    """From the day's start."""
    until: timedelta | None = None
    part: str | None = None
    """Of the day."""
    zone: str | None = None
    needs: frozenset[str] = frozenset()
    """Fields without which this is no reading."""
    wants: frozenset[str] = frozenset()
    """Fields without which this is only a guess."""

    def has(self, fields: frozenset[str]) -> bool:
        return all(getattr(self, field) is not None for field in fields)


class Leftover(ValueError):
    """The text from where no reading goes on."""


Fields = dict[str, Any]
Meanings = Callable[[re.Match[str]], Iterator[Fields]]

END_OF_DAY = timedelta(hours=23, minutes=59)
_NOON = timedelta(hours=12)
_YEARS = range(1900, 3000)
_CONDITIONS = {"needs", "wants"}


def _numbered(names: list[Any], first: int) -> dict[str, int]:
    return {name.lower(): n for n, spellings in enumerate(names, first) for name in spellings}


_MONTHS = _numbered(parserinfo.MONTHS, 1)
_WEEKDAYS = _numbered(parserinfo.WEEKDAYS, 0) | {"tues": 1, "weds": 2, "thur": 3, "thurs": 3}
_MONTH = rf"(?P<month>{'|'.join(_MONTHS)})(?![a-z])\.?"
_AT = ("at", "@")
_NTH = r"(?:st|nd|rd|th)"
_HALF = r"(?: ?[ap]\.?m\b\.?|[ap]\b)"
_CLOCK = rf"\d\d?(?:[:.h]\d\d)?{_HALF}?"
_CLOCK_PARTS = re.compile(r"(\d\d?)(?:([:.h]?)(\d\d))?(?::(\d\d))?(?: ?([ap]).*)?")

_FILLER = re.compile(
    r"(?:[ ,;()!·]|\.(?!\d)|(?<= )- |@(?=.)|(?:at|on|the|by|until|till)(?=[^a-z]))*"
)
_BOUNDARY = r"(?:(?<=\d)(?!\d|[:./]\d)|(?<=[a-z])(?![a-z])|(?<![a-z\d]))"
_PIECES: list[tuple[re.Pattern[str], Meanings]] = []


def phrases_in(text: str, is_zone: Callable[[str], bool]) -> list[Phrase]:
    """Of a folded text. It is quick, since no field can be given twice."""
    phrases: list[Phrase] = []
    furthest = 0

    def read_on(place: int, said: Fields) -> None:
        nonlocal furthest
        place = filler.end() if (filler := _FILLER.match(text, place)) else place
        furthest = max(furthest, place)
        if place == len(text) and (phrase := Phrase(**said)).has(phrase.needs):
            phrases.append(phrase)
        for end, fields in _pieces_at(text, place):
            joined = _joined(said, fields)
            if joined and ("zone" not in fields or is_zone(fields["zone"])):
                read_on(end, joined)

    read_on(0, {})
    if not phrases:
        raise Leftover(text[text.rfind(" ", 0, furthest) + 1 :] if 0 < furthest < len(text) else "")
    return phrases


def _pieces_at(text: str, place: int) -> Iterator[tuple[int, Fields]]:
    for pattern, meanings in _PIECES:
        if match := pattern.match(text, place):
            yield from ((match.end(), fields) for fields in meanings(match))


def _joined(said: Fields, more: Fields) -> Fields | None:
    conditions = {key: said.get(key, frozenset()) | more.get(key, set()) for key in _CONDITIONS}
    joined = said | more | conditions
    twice = (said.keys() & more.keys()) - _CONDITIONS or {"day", "ahead"} <= joined.keys()
    return None if twice else joined


def _piece(*patterns: str) -> Callable[[Meanings], Meanings]:
    def register(meanings: Meanings) -> Meanings:
        _PIECES.extend((re.compile(f"(?:{p}){_BOUNDARY}", re.ASCII), meanings) for p in patterns)
        return meanings

    return register


def _word_before(match: re.Match[str]) -> str:
    return match.string[: match.start()].rstrip(" ,.").rpartition(" ")[2]


# Days


@_piece(
    rf"(?P<day>\d\d?){_NTH}?(?: of |\. |[-./ ])?{_MONTH}",
    rf"(?P<day>\d\d?){_NTH}?[-./ ]?{_MONTH}(?:[-/]|,? ?'| (?=2[5-9]|[3-9]\d))(?P<year>\d\d)",
    rf"(?P<day>\d\d?)[-/]{_MONTH}[-/](?P<year>\d{{4}})",
    rf"{_MONTH}(?: the |[-/ ])?(?P<day>\d\d?){_NTH}?",
    rf"{_MONTH} (?P<day>\d\d?){_NTH}?,? ?'(?P<year>\d\d)",
    rf"{_MONTH}[-/](?P<day>\d\d?)[-/](?P<year>\d{{4}}|\d\d)",
    rf"(?P<year>\d{{4}})[-/]{_MONTH}[-/](?P<day>\d\d?)",
    r"(?P<year>\d{4})(?P<mark>[-./ ])(?P<month>\d\d?)(?P=mark)(?P<day>\d\d?)",
    r"(?P<year>20\d\d)(?P<month>\d\d)(?P<day>\d\d)",
    r"(?P<day>\d\d?)\.(?P<month>\d\d?)\.(?!\d)",
)
def _date(match: re.Match[str]) -> Iterator[Fields]:
    month = _MONTHS.get(match["month"]) or int(match["month"])
    yield from _dated(int(match["day"]), month, match.groupdict().get("year"))


@_piece(rf"{_MONTH} (?P<day>\d\d?){_NTH}?,? (?P<year>2[5-9]|[3-9]\d)")
def _date_with_a_short_year(match: re.Match[str]) -> Iterator[Fields]:
    """`Jan 26, 28` may be two days."""
    two_days = int(match["day"]) < int(match["year"]) <= 31
    yield from (fields | {"wants": {"weekday"} if two_days else set()} for fields in _date(match))


@_piece(
    r"(?P<one>\d\d?)(?P<mark>[-./])(?P<other>\d\d?)(?:(?P=mark)(?P<year>\d{4}|\d\d))?",
    r"(?P<one>\d\d?)(?P<mark> |\. )(?P<other>\d\d?)(?P=mark)(?P<year>\d{4})",
)
def _date_in_figures(match: re.Match[str]) -> Iterator[Fields]:
    """Day first or month first. `2.3.` is the former, and `_date` reads it."""
    if match["mark"] == "." and not match["year"] and match.string.startswith(".", match.end()):
        return
    one, other, year = int(match["one"]), int(match["other"]), match["year"]
    orders = [*_dated(one, other, year), *(_dated(other, one, year) if one != other else ())]
    yield from (fields | {"wants": {"weekday"} if orders[1:] else set()} for fields in orders)


def _dated(day: int, month: int, year: str | None) -> Iterator[Fields]:
    in_full = {"year": int(year) + (2000 if len(year) == 2 else 0)} if year else {}
    if 1 <= day <= 31 and 1 <= month <= 12 and in_full.get("year", 2000) in _YEARS:
        yield {"day": day, "month": month} | in_full


@_piece(r"(?:19|20)\d\d")
def _year(match: re.Match[str]) -> Iterator[Fields]:
    yield {"year": int(match[0]), "needs": {"month"}}


@_piece(rf"(?P<day>3[01]|[12]\d|0?[1-9])(?P<nth>{_NTH})?")
def _day_of_the_month(match: re.Match[str]) -> Iterator[Fields]:
    day, before, after = int(match["day"]), _word_before(match), match.string[match.end() :]
    if match["nth"] or (not before and after.startswith(" at ")):
        yield {"day": day}
    elif before in _WEEKDAYS:  # it may be an hour
        yield {"day": day, "wants": {"time"} if day <= 24 else set()}


@_piece(rf"(?:(?P<next>next) |this coming |this |coming )?(?P<name>{'|'.join(_WEEKDAYS)})")
def _weekday(match: re.Match[str]) -> Iterator[Fields]:
    yield {"weekday": _WEEKDAYS[match["name"]]} | ({"week": "next"} if match["next"] else {})


@_piece("(?:of )?next week")
def _next_week(_: re.Match[str]) -> Iterator[Fields]:
    yield {"week": "next week", "needs": {"weekday"}}


@_piece("today|tonight|tomorrow|tmrw?|(?P<after>day after tomorrow)")
def _day_from_today(match: re.Match[str]) -> Iterator[Fields]:
    ahead = 2 if match["after"] else 0 if match[0] in ("today", "tonight") else 1
    yield {"ahead": ahead} | ({"part": "night"} if match[0] == "tonight" else {})


@_piece(
    r"in (?P<length>\w+ ?(?:days?|d|weeks?|w|fortnight))",
    r"(?P<length>\w+ (?:days?|weeks?|fortnight)) from (?:now|today)",
)
def _days_from_today(match: re.Match[str]) -> Iterator[Fields]:
    if (seconds := seconds_in(match["length"])) and not seconds % DAY:
        yield {"ahead": seconds // DAY}


# Times of day


@_piece("(?:(?P<today>this) |in the )?(?P<part>morning|afternoon|evening|night)")
def _part_of_the_day(match: re.Match[str]) -> Iterator[Fields]:
    yield {"part": match["part"]} | ({"ahead": 0} if match["today"] else {})


@_piece("(?:12(?::00)? ?)?(?:(?P<noon>noon|midday)|midnight)|end of (?:the )?day")
def _noon_or_midnight(match: re.Match[str]) -> Iterator[Fields]:
    yield {"time": _NOON if match["noon"] else END_OF_DAY}


@_piece(
    rf"\d\d?(?:[:.]\d\d|:\d\d:\d\d)?{_HALF}",
    rf"(?:0?\d|1[0-2])\d\d{_HALF}",
    r"\d\d?(?::\d\d:|[:h])\d\d",
)
def _time(match: re.Match[str]) -> Iterator[Fields]:
    """`8:30` is on the 24-hour clock unless the text speaks of the evening. 12am is in doubt."""
    for later, time in enumerate(_times(match[0])):
        yield {"time": time, "needs": {"part"} if later and "a" not in match[0] else set()}


@_piece(r"(?P<clock>\d\d?\.(?P<minute>\d\d))(?: ?h(?:rs)?)?")
def _time_with_a_dot(match: re.Match[str]) -> Iterator[Fields]:
    may_be_a_date = 1 <= int(match["minute"]) <= 12
    for time in _times(match["clock"]):
        yield {"time": time, "wants": {"month"} if may_be_a_date else set()}


@_piece(r"(?P<clock>\d\d:\d\d) ?h(?:rs)?", r"(?P<clock>\d\d?)h")
def _time_with_an_h(match: re.Match[str]) -> Iterator[Fields]:
    yield from ({"time": time} for time in _times(match["clock"])[:1])


@_piece(r"(?P<clock>\d\d(?P<minute>\d\d))(?P<marked> ?h(?:rs|ours)?)?")
def _time_in_four_figures(match: re.Match[str]) -> Iterator[Fields]:
    """2030 is a time as well as a year, but 2027 is hardly one."""
    marked = match["marked"] or _word_before(match) in _AT
    if marked or not int(match["minute"]) % 15:
        wants = {"year"} if match[0].startswith(("19", "20")) and not marked else set()
        yield from ({"time": time, "wants": wants} for time in _times(match["clock"])[:1])


@_piece(rf"(?P<hour>\d\d?)(?P<marked> ?o'? ?clock)?(?![-. ]*{_MONTH})")
def _hour(match: re.Match[str]) -> Iterator[Fields]:
    marked = match["marked"] or _word_before(match) in _AT
    for time in _times(match["hour"]):
        yield {"time": time, "wants": set() if marked else {"part"}}


@_piece(rf"(?:from )?(?P<start>{_CLOCK})(?P<mark> ?- ?| (?:to|until|till) )(?P<end>{_CLOCK})")
def _range(match: re.Match[str]) -> Iterator[Fields]:
    start, end, like_an_offset = match["start"], match["end"], match["mark"] == " -"
    if end.isdigit() and (start.isdigit() or like_an_offset):
        return
    starts, ends = _times(start), _times(end)
    if not re.search("[ap]", end):  # what is written on the 24-hour clock is meant so
        starts, ends = starts[:1], ends[: 1 + end.isdigit()]
    day = timedelta(days=1)
    if pairs := [((until - time) % day, time) for time in starts for until in ends]:
        length, time = min(pairs)
        if not like_an_offset or time + length < day:
            yield {"time": time, "until": time + length}


def _times(clock: str) -> list[timedelta]:
    """What a clock's figures can mean, the literal reading first."""
    match = _CLOCK_PARTS.fullmatch(clock)
    assert match, clock
    hour, minute, second, half = int(match[1]), int(match[3] or 0), int(match[4] or 0), match[5]
    time = timedelta(hours=hour, minutes=minute, seconds=second)
    if max(minute, second) > 59 or time > 2 * _NOON:
        return []
    if half == "p":
        return [time % _NOON + _NOON] if 0 < hour < 24 else []
    if half == "a":  # many write 12am for the end of a day
        return [] if hour > 12 else [time % _NOON, 2 * _NOON] if time == _NOON else [time % _NOON]
    return [time] if hour > 12 or clock.startswith("0") else [time, time + _NOON]


# Zones, and whole moments


@_piece(
    r"(?:utc|gmt) ?[-+−] ?\d\d?(?::?\d\d)?",
    r"[a-z]+(?:/[-+\w]+){1,2}",
    r"[a-z]+/[a-z]+ [a-z]+",
    r"[a-z]+",
    r"[^ ,]+(?: [^ ,]+)? time",
)
def _zone(match: re.Match[str]) -> Iterator[Fields]:
    yield {"zone": match[0]}


@_piece(r"(?:\+|(?:(?<= )|(?<=:\d\d:\d\d)|(?=.\d{4})(?<=:\d\d))[-−])\d\d?(?::?\d\d)?")
def _offset(match: re.Match[str]) -> Iterator[Fields]:
    """A minus right after a time begins the end of a range, as a rule."""
    yield {"zone": match[0], "needs": {"time"}}


@_piece(
    r"2\d{3}-?\d\d-?\d\d(?:t\d\d| \d\d:\d\d)(?::?\d\d){0,2}(?:\.\d+)?(?:z|[-+]\d\d(?::?\d\d)?)?"
)
def _iso(match: re.Match[str]) -> Iterator[Fields]:
    with suppress(ValueError, OverflowError):
        moment = isoparse(match[0].upper())
        time = timedelta(hours=moment.hour, minutes=moment.minute, seconds=moment.second)
        offset = moment.utcoffset()
        zone = {} if offset is None else {"zone": offset_name(offset).lower()}
        yield {"year": moment.year, "month": moment.month, "day": moment.day, "time": time} | zone
