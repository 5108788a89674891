import contextlib
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from engine.refusal import Refusal
from engine.text import times
from tests.support.typed import any_case, length_of, one

NOW = datetime(2026, 1, 15, 12, tzinfo=UTC)  # a Thursday


def moment(typed):
    return f"{times.read_moment(typed, NOW, 'Europe/Berlin'):%Y-%m-%d %H:%M}"


@pytest.mark.parametrize(
    "typed", ["36h", "36 Hours", "1d 12h", "1.5 days", "1,5 days", "1 day and 12 hours", "+36h"]
)
def test_lengths(typed):
    assert times.read_span(typed) == timedelta(hours=36)


@pytest.mark.parametrize(
    "typed", ["4", "2:30", "soon", "", "-4d", "10s", "400 days", "9" * 90 + "d"]
)
def test_unusable_lengths(typed):
    with pytest.raises(Refusal):
        times.read_span(typed)


@pytest.mark.parametrize(
    ("typed", "utc"),
    [
        ("31 Jan 20:00", "2026-01-31 19:00"),
        ("January 31st, 8pm", "2026-01-31 19:00"),
        ("31/1 20:00", "2026-01-31 19:00"),
        ("1/31/2026 8 PM", "2026-01-31 19:00"),
        ("31.01.2026 20:00 CET", "2026-01-31 19:00"),
        ("2026-02-01 20:00", "2026-02-01 19:00"),
        ("31 jan 20:00 utc", "2026-01-31 20:00"),
        ("31 Jan 20:00 UTC+2", "2026-01-31 18:00"),
        ("1 July 20:00", "2026-07-01 18:00"),
        ("31 Jan", "2026-01-31 22:59"),
        ("2 Jan 2027", "2027-01-02 22:59"),
        ("2/2", "2026-02-02 22:59"),
        ("tomorrow noon", "2026-01-16 11:00"),
        ("Saturday 20:00", "2026-01-17 19:00"),
        ("thursday 9:00", "2026-01-22 08:00"),
        ("9:00", "2026-01-16 08:00"),
        ("in 30 days", "2026-02-14 12:00"),
        ("<t:1769889600:f>", "2026-01-31 20:00"),
    ],
)
def test_dates_in_the_servers_zone(typed, utc):
    assert moment(typed) == utc


@pytest.mark.parametrize(
    ("typed", "because"),
    [
        ("02/03 20:00", "3 February 2026 20:00 CET or Monday 2 March 2026 20:00 CET"),
        ("25 Oct 02:30", "02:30 CEST or Sunday 25 October 2026 02:30 CET"),
        ("14 Jan 20:00", "has passed"),
        ("1 Jan 2020", "has passed"),
        ("1 Jan 2040", "five years"),
        ("31 Jan 20:00 XST", "it is in Europe/Berlin"),
        ("30 Feb", "can't read"),
        ("March", "can't read"),
        ("5", "can't read"),
    ],
)
def test_dates_that_are_refused(typed, because):
    with pytest.raises(Refusal, match=because):
        moment(typed)


def test_both_readings_of_a_repeated_hour_can_be_typed_back():
    assert [moment(f"25 October 2026 02:30 {z}") for z in ("CEST", "CET")] == [
        "2026-10-25 00:30",
        "2026-10-25 01:30",
    ]


@pytest.mark.parametrize("typed", ["America/New_York", "new york", "america/new york"])
def test_zones(typed):
    assert times.read_zone(typed) == "America/New_York"


pieces = st.sampled_from(
    [*"0123456789:/.-+ ,dhTZ", "99999", "jan", "pm", "utc", "<t:", ">", "mon", "inf", "²", "\0"]
)


@given(st.lists(pieces, max_size=12).map("".join))
def test_anything_is_read_or_refused(typed):
    with contextlib.suppress(Refusal):
        assert times.read_span(typed) >= times.SHORTEST
    with contextlib.suppress(Refusal):
        assert times.read_moment(typed, NOW, "Europe/Berlin") > NOW


lengths = length_of(
    [
        (604_800, 20, "w wk wks week weeks"),
        (86_400, 99, "d day days"),
        (3600, 99, "h hr hrs hour hours"),
        (60, 600, "m min mins minute minutes"),
    ]
) | one((3600, "an hour"), (86_400, "a day"), (86_400, "One day"), (604_800, "a week"))
zones = one("UTC", "Europe/Berlin", "America/New_York", "Asia/Kolkata", "Australia/Sydney")


@given(lengths, one("", "in ", "for ", "+"))
def test_a_length_is_read_exactly(length, before):
    seconds, typed = length
    assert times.read_span(before + typed) == timedelta(seconds=seconds)


@given(lengths, one("", "in ", "In "), zones)
def test_a_length_as_a_date_counts_from_now(length, before, zone):
    seconds, typed = length
    assert times.read_moment(before + typed, NOW, zone) == NOW + timedelta(seconds=seconds)


@st.composite
def clocks(draw):
    """An hour, a minute and their text."""
    hour, minute = draw(st.integers(0, 23)), draw(one(0, 30) | st.integers(0, 59))
    half = draw(one("", " ")) + ("am" if hour < 12 else "pm")
    forms = [
        f"{hour}:{minute:02}",
        f"{hour:02}:{minute:02}",
        f"{hour % 12 or 12}:{minute:02}{half}",
    ]
    if not minute:
        forms.append(f"{hour % 12 or 12}{half}")
    if not (hour or minute):  # 12am may be either end of the day
        forms = forms[:2]
    return hour, minute, draw(one(*forms))


# A day without a time means its end, and so does midnight.
times_of_day = clocks() | one((12, 0, "noon"), (23, 59, "midnight"), (23, 59, ""))


def on(day, hour, minute, zone):
    local = datetime(day.year, day.month, day.day, hour, minute, tzinfo=ZoneInfo(zone))
    assume(local.utcoffset() == local.replace(fold=1).utcoffset())  # not as the clocks change
    return local.astimezone(UTC)


@given(st.integers(1, 290) | st.integers(1, 1800), times_of_day, zones, st.data())
def test_a_date_is_read_exactly(ahead, time, zone, data):
    day, (hour, minute, clock) = NOW + timedelta(ahead), time
    d, m, y = day.day, day.month, day.year
    month = data.draw(one(f"{day:%b}", f"{day:%B}"))
    nth = f"{d}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(0 if 10 < d < 14 else d % 10, 'th') }"
    assume(clock or y != 2030)  # that may be half past eight
    forms = [
        f"{d} {month} {y}",
        f"{month} {nth}, {y}",
        f"{day:%a} {d} {month} {y}",
        f"{day:%Y-%m-%d}",
    ]
    if ahead <= 290:  # later, a date without its year is taken for one just past
        forms += [f"{d} {month}", f"{month} {d}", f"{month} {nth}", f"{nth} of {month}"]
    if d > 12 or d == m:  # otherwise figures alone can be read both ways round
        forms += [f"{d}/{m}/{y}", f"{m}/{d}/{y}", f"{d:02}.{m:02}.{y}"]
        forms += [f"{d}/{m}", f"{m}/{d}"] * (ahead <= 290)
    typed = data.draw(any_case(*forms))
    if clock:
        typed += data.draw(one(" ", ", ", " at ")) + data.draw(any_case(clock))
    assert times.read_moment(typed, NOW, zone) == on(day, hour, minute, zone)


@given(st.integers(1, 6), times_of_day, zones, st.data())
def test_a_day_of_this_week_is_read_exactly(ahead, time, zone, data):
    day, (hour, minute, clock) = NOW + timedelta(ahead), time
    name = data.draw(any_case(f"{day:%A}", f"{day:%a}", *["tomorrow"] * (ahead == 1)))
    forms = [f"{name} {clock}", f"{name} at {clock}", f"{clock} {name}"] if clock else [name]
    assert times.read_moment(data.draw(one(*forms)), NOW, zone) == on(day, hour, minute, zone)


@given(st.integers(2, 290), clocks(), st.integers(-11, 12), zones, st.data())
def test_an_offset_or_a_timestamp_overrules_the_servers_zone(ahead, time, offset, zone, data):
    day, (hour, minute, clock) = NOW + timedelta(ahead), time
    meant = on(day, hour, minute, "UTC") - timedelta(hours=offset)
    offsets = [f"UTC{offset:+}", f"gmt{offset:+}", f"{offset:+03}00"] if offset else ["UTC", "GMT"]
    forms = [f"{day.day} {day:%b} {clock} {each}" for each in offsets]
    forms += [f"<t:{meant.timestamp():.0f}{style}>" for style in ("", ":F", ":R")]
    assert times.read_moment(data.draw(one(*forms)), NOW, zone) == meant
