"""Reading since when something is counted: `1 Dec`, `March`, `this year`, `30 days`."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from dateutil.parser import parserinfo
from dateutil.relativedelta import relativedelta

from engine.refusal import Refusal
from engine.text.times import lengths
from engine.text.times.moments import ambiguous, written
from engine.text.times.phrases import Leftover, Phrase, phrases_in
from engine.text.words import fold, listed, quote

_PERIOD = re.compile(r"(this|last) (week|month|year)")
_MONTH_OR_YEAR = re.compile(r"([a-z]*+) ?([12][0-9]{3})?")
_AROUND_A_LENGTH = re.compile(r"^(?:the )?(?:last|past) | ago$")
_EARLIEST = datetime(2000, 1, 1, tzinfo=UTC)


def read_past(typed: str, now: datetime, zone: str) -> datetime:
    """In the server's time zone. A day, a month or a year means its start."""
    text = fold(typed[: lengths.MOST_TYPED + 1]).removeprefix("since ")
    moments = set[datetime]()
    with suppress(Leftover, ValueError, OverflowError):
        moments = set(_readings(text, now.astimezone(ZoneInfo(zone))))
    if not moments or len(typed) > lengths.MOST_TYPED:
        raise Refusal(f"I can't read {quote(typed)} as a date. Try 1 Dec, this year or 30 days.")
    if not (past := sorted(moment for moment in moments if moment <= now)):
        raise Refusal(f"{written(min(moments), zone)} is still to come. Give an earlier date.")
    if past[1:]:
        offers = listed((written(moment, zone) for moment in past), "or")
        raise ambiguous(typed, offers)
    return max(past[0], _EARLIEST).astimezone(UTC)


def _readings(text: str, now: datetime) -> Iterator[datetime]:
    if day := _named(text, now.date()):
        yield datetime.combine(day, time(), now.tzinfo)
    elif length := lengths.span_of(_AROUND_A_LENGTH.sub("", text)):
        yield now - length
    else:
        for phrase in phrases_in(text.removeprefix("last "), lambda name: name == _zone_of(now)):
            if day := _day_of(phrase, now.date()):
                yield datetime.combine(day, time(), now.tzinfo) + (phrase.time or timedelta())


def _zone_of(moment: datetime) -> str:
    return (moment.tzname() or "").lower()


def _named(text: str, today: date) -> date | None:
    if text in ("today", "yesterday"):
        return today - timedelta(days=text == "yesterday")
    if period := _PERIOD.fullmatch(text):
        back = int(period[1] == "last")
        return {
            "week": today - timedelta(days=today.weekday(), weeks=back),
            "month": today - relativedelta(months=back, day=1),
            "year": date(today.year - back, 1, 1),
        }[period[2]]
    if not (text and (found := _MONTH_OR_YEAR.fullmatch(text))):
        return None
    month = parserinfo().month(found[1]) if found[1] else 1
    return date(int(found[2] or today.year - (month > today.month)), month, 1) if month else None


def _day_of(phrase: Phrase, today: date) -> date | None:
    """The latest that fits."""
    if phrase.month and phrase.day:
        is_ahead = (phrase.month, phrase.day) > (today.month, today.day)
        with suppress(ValueError):  # the month is too short
            day = date(phrase.year or today.year - is_ahead, phrase.month, phrase.day)
            return day if phrase.weekday in (None, day.weekday()) else None
    elif phrase.weekday is not None and not (phrase.day or phrase.week):
        return today - timedelta(days=(today.weekday() - phrase.weekday - 1) % 7 + 1)
    return None
