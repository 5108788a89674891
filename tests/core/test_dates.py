"""A typed date is read as it was meant, or refused with what it could mean."""

import re
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from engine.refusal import Refusal
from engine.text import times
from tests.support.refusals import refused
from tests.support.typed import any_case, one

NOW = datetime(2026, 1, 1, tzinfo=UTC)  # a Thursday
OFFER = re.compile(r"[A-Z][a-z]+day \d+ \w+ \d{4} \d\d:\d\d [^ ,.?]+")


def offers(typed, zone="UTC", now=NOW):
    """The moments that a refusal offers, found by typing each one back."""
    with pytest.raises(Refusal) as refusal:
        times.read_moment(typed, now, zone)
    advice = str(refusal.value).rpartition("”")[2]
    return [times.read_moment(offer, now, zone) for offer in OFFER.findall(advice)]


def short(moment):
    return f"{moment.day} {moment:%b %H:%M}" + f" {moment.year}" * (moment.year != 2026)


@pytest.mark.parametrize(
    ("typed", "utc"),
    [
        ("Friday 20.30", "2 Jan 20:30"),
        ("Friday 8.30pm", "2 Jan 20:30"),
        ("Friday 830 p.m.", "2 Jan 20:30"),
        ("Friday 20h30", "2 Jan 20:30"),
        ("Friday at 20", "2 Jan 20:00"),
        ("Friday at 2030", "2 Jan 20:30"),
        ("Friday at 8 in the evening", "2 Jan 20:00"),
        ("Friday midnight", "2 Jan 23:59"),
        ("Friday 24:00", "3 Jan 00:00"),
        ("Friday 1/9", "9 Jan 23:59"),
        ("Friday 30", "30 Jan 23:59"),
        ("31 Jan 20.00", "31 Jan 20:00"),
        ("31 Jan 1800", "31 Jan 18:00"),
        ("31 at 8pm", "31 Jan 20:00"),
        ("8pm on the 31st of January", "31 Jan 20:00"),
        ("31-Jan-27", "31 Jan 23:59 2027"),
        ("tonight at 8", "1 Jan 20:00"),
        ("tonight 8:30", "1 Jan 20:30"),
        ("12 noon", "1 Jan 12:00"),
        ("12am", "2 Jan 00:00"),
        ("the day after tomorrow", "3 Jan 23:59"),
        ("next Monday", "5 Jan 23:59"),
        ("next Thursday", "8 Jan 23:59"),
        ("Friday next week", "9 Jan 23:59"),
        ("Thurs 8pm", "1 Jan 20:00"),
        ("Jan 9 @ 9pm", "9 Jan 21:00"),
        ("Jan 9 - 9pm", "9 Jan 21:00"),
        ("29.1.", "29 Jan 23:59"),
        ("2.3. 20.10", "2 Mar 20:10"),
        ("Sunday 8pm PST", "5 Jan 04:00"),
        ("5 July 8pm PDT", "6 Jul 03:00"),
        ("5 July 8pm (PT)", "6 Jul 03:00"),
        ("5 July 8pm Eastern", "6 Jul 00:00"),
        ("5 July 8pm UK time", "5 Jul 19:00"),
        ("5 July 8pm GMT", "5 Jul 20:00"),
        ("31 Jan 20:00 Europe/Berlin", "31 Jan 19:00"),
        ("31 Jan 20:00 America/New York", "1 Feb 01:00"),
        ("31 Jan 20:00 -05:00", "1 Feb 01:00"),
        ("in two weeks", "15 Jan 00:00"),
        ("in 1h30", "1 Jan 01:30"),
        ("in 2 days at 8pm", "3 Jan 20:00"),
        ("in 2 days 1800 hrs", "3 Jan 18:00"),
        ("in 2 months", "1 Mar 00:00"),
        ("a week from now", "8 Jan 00:00"),
        ("2026-01-31T20:00Z", "31 Jan 20:00"),
        ("2026-01-31T08:00-10:00", "31 Jan 18:00"),
        ("2026-01-31 20:00:00.000+05:30", "31 Jan 14:30"),
        ("20260131T2000", "31 Jan 20:00"),
        ("Sat Jan 31 20:00:00 UTC 2026", "31 Jan 20:00"),
        ("Sat, 31 Jan 2026 20:00:00 +0100", "31 Jan 19:00"),
        ("<t:1769889600:f> (<t:1769889600:R>)", "31 Jan 20:00"),
        ("Saturday 31 January 2026 21:00 CET (<t:1769889600:R>)", "31 Jan 20:00"),
    ],
)
def test_what_is_read(typed, utc):
    assert short(times.read_moment(typed, NOW, "UTC")) == utc


@pytest.mark.parametrize(
    ("typed", "utc"),
    [
        ("Friday at 8", "2 Jan 08:00, 2 Jan 20:00"),
        ("friday 8", "2 Jan 08:00, 2 Jan 20:00"),
        ("Friday 8.30", "2 Jan 08:30, 2 Jan 20:30"),
        ("Friday 16", "2 Jan 16:00, 16 Jan 23:59"),
        ("Friday 12am", "2 Jan 00:00, 3 Jan 00:00"),
        ("Friday night at 1am", "2 Jan 01:00, 3 Jan 01:00"),
        ("next Friday", "2 Jan 23:59, 9 Jan 23:59"),
        ("Sunday 20:00-22:00", "4 Jan 20:00, 4 Jan 22:00"),
        ("Sunday 22:00-02:00", "4 Jan 22:00, 5 Jan 02:00"),
        ("Sunday 8-10pm", "4 Jan 20:00, 4 Jan 22:00"),
        ("Sunday from 11am to 1pm", "4 Jan 11:00, 4 Jan 13:00"),
        ("Sunday 9:00 -11:00", "4 Jan 09:00, 4 Jan 11:00, 4 Jan 20:00"),
        ("31 Jan 20:00-21:00", "31 Jan 20:00, 31 Jan 21:00"),
        ("Friday 31 Jan", "30 Jan 23:59, 31 Jan 23:59"),
        ("Saturday, tomorrow", "2 Jan 23:59, 3 Jan 23:59"),
        ("20.10", "1 Jan 20:10, 20 Oct 23:59"),
        ("31 Jan 20", "31 Jan 20:00"),
        ("31 Jan 2000", "31 Jan 20:00"),
        ("31 Jan 2030", "31 Jan 20:30, 31 Jan 23:59 2030"),
        ("5 July 8pm PST", "6 Jul 03:00, 6 Jul 04:00"),
        ("9 Jan 8pm CST", "9 Jan 12:00, 10 Jan 02:00"),
        ("9 July 8pm IST", "9 Jul 14:30, 9 Jul 19:00"),
        ("tomorrow 8pm PST", "2 Jan 04:00, 3 Jan 04:00"),  # it is still Wednesday there
        ("1 Nov 1:30 ET", "1 Nov 05:30, 1 Nov 06:30"),
        ("29 Mar 02:30 Europe/Berlin", "29 Mar 00:30, 29 Mar 01:30"),
    ],
)
def test_what_is_offered(typed, utc):
    assert ", ".join(map(short, offers(typed))) == utc


@pytest.mark.parametrize(
    ("typed", "because"),
    [
        ("Friday at 8", "could be Friday 2 January 2026 08:00 CET or Friday 2 January 2026 20:00"),
        ("Sunday 20:00-22:00", "is a range"),
        ("Monday 31 Jan", "weekday that does not fit"),
        (
            "29 Mar 02:30",
            "clocks skip. Do you mean Sunday 29 March 2026 01:30 CET or .* 03:30 CEST",
        ),
        ("31 Jan 2 Feb", "can't place “2 feb”"),
        ("Friday 8pm 9pm", "can't place “9pm”"),
        ("Friday or Saturday", "can't place “or saturday”"),
        ("Friday 8pm reading", "can't place “reading”"),
        ("Friday 20:00 +1 day", "can't place “day”"),
        ("Jan 26-28", "can't place “26-28”"),
        ("Jan 20-22", "can't read"),
        ("Friday 8 30", "can't read"),
        ("Friday at", "can't place “at”"),
        ("31 Jan 2026 pm", "can't place “pm”"),
        ("0001-01-01 00:00", "can't read"),
        ("last Friday", "can't read"),
        ("3 days ago", "can't read"),
        ("tomorrow evening", "Give one day and time"),
        ("tonight at 9am", "can't read"),
        ("31 Jan 20:00 UTC+15", "can't read"),
        ("<t:1769889600:f> + 2h", "can't place “\\+ 2h”"),
        ("<t:1769889600:f> Friday", "can't place “friday”"),
        ("<t:1769889600:f> <t:1769893200:f>", "could be"),
        ("<t:999999999999>", "can't read"),
        ("Friday " * 1000, "can't read"),
    ],
)
def test_a_refusal_names_its_cause(typed, because):
    with refused(because):
        times.read_moment(typed, NOW, "Europe/Berlin")


def test_figures_are_not_turned_round_because_one_reading_has_just_passed():
    assert [*map(short, offers("10/1", now=NOW + timedelta(14)))] == ["1 Oct 23:59"]


@pytest.mark.parametrize(
    ("zone", "typed", "utc"),
    [
        ("Asia/Kolkata", "9 July 8pm IST", "9 Jul 14:30"),
        ("Europe/Dublin", "9 July 8pm IST", "9 Jul 19:00"),
        ("Asia/Jerusalem", "9 Jan 8pm IST", "9 Jan 18:00"),
        ("Asia/Shanghai", "9 Jan 8pm CST", "9 Jan 12:00"),
        ("America/New_York", "9 Jan 8pm CST", "10 Jan 02:00"),
        ("America/Phoenix", "9 July 8pm MST", "10 Jul 03:00"),
        ("Europe/Berlin", "9 July 8pm BST", "9 Jul 19:00"),
    ],
)
def test_an_abbreviation_is_the_servers_own_first(zone, typed, utc):
    assert short(times.read_moment(typed, NOW, zone)) == utc


@pytest.mark.parametrize(
    ("zone", "typed", "utc"),
    [
        ("Europe/London", "9 July 8pm GMT", ["9 Jul 19:00", "9 Jul 20:00"]),
        ("Europe/Berlin", "9 July 8pm CET", ["9 Jul 18:00", "9 Jul 19:00"]),
        ("Asia/Dhaka", "9 July 8pm BST", ["9 Jul 14:00", "9 Jul 19:00"]),
    ],
)
def test_an_abbreviation_that_may_mean_the_servers_clocks(zone, typed, utc):
    assert [*map(short, offers(typed, zone))] == utc


def test_what_is_written_is_read_back_in_every_zone():
    moments = [datetime(2026, 1, 31, 19, tzinfo=UTC), datetime(2030, 7, 1, 8, 15, tzinfo=UTC)]
    assert times.written(moments[0], "Europe/Berlin") == "Saturday 31 January 2026 20:00 CET"
    for zone in (*times.zones(), *(f"Etc/GMT{hours:+}" for hours in range(-14, 13))):
        assert [times.read_moment(times.written(m, zone), NOW, zone) for m in moments] == moments


@pytest.mark.parametrize(
    ("zone", "day"),
    [
        ("Europe/Dublin", "2026-10-24"),
        ("Europe/Berlin", "2026-03-28"),
        ("America/Santiago", "2026-04-04"),
        ("America/Havana", "2026-10-31"),
        ("Australia/Lord_Howe", "2026-04-04"),
    ],
)
def test_what_is_written_is_read_back_as_the_clocks_change(zone, day):
    start = datetime.fromisoformat(f"{day}T10:00Z")
    for moment in (start + timedelta(minutes=30 * step) for step in range(48)):
        assert times.read_moment(times.written(moment, zone), NOW, zone) == moment


ZONES = one("UTC", "Europe/Berlin", "America/New_York", "Asia/Dubai", "America/Sao_Paulo")
ABROAD = one(
    ("America/Los_Angeles", "PST"),
    ("America/Los_Angeles", "PT"),
    ("America/Chicago", "CST"),
    ("Europe/London", "UK time"),
    ("Asia/Kolkata", "IST"),
    ("Asia/Tokyo", "Asia/Tokyo"),
    ("Etc/GMT-2", "GMT+2"),
)


def ways_to_write_a_day(day, today):
    d, m, ahead = day.day, day.month, (day.date() - today).days
    nth = f"{d}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(0 if 10 < d < 14 else d % 10, 'th') }"
    dates = [f"{d} {day:%b}", f"{day:%B} {d}", f"{day:%b}. {nth}", f"the {nth} of {day:%B}"]
    dates += [f"{d}/{m}", f"{m}/{d}", f"{d}.{m}.", f"{day:%d.%m.%Y}", f"{day:%m/%d/%y}"]
    dates += [f"{day:%Y-%m-%d}", f"{day:%d-%b-%Y}", f"{day:%B} {nth}, {day.year}"]
    weekdays = [f"{day:%A}", f"{day:%a}", f"on {day:%A}", f"this {day:%A}"] * (ahead < 7)
    weekdays += [f"next {day:%A}"] * (ahead < 14 - today.weekday()) + [f"in {ahead} days"]
    return dates + [f"{day:%a}, {date}" for date in dates] + weekdays * 3


def ways_to_write_a_time(time):
    hour, half = time.hour % 12 or 12, "am" if time.hour < 12 else "pm"
    part = "morning" if time.hour < 12 else "afternoon" if time.hour < 18 else "evening"
    ways = [f"{time:%H:%M}", f"{time:%H.%M}", f"{time:%Hh%M}", f"{time:%H%M} hrs"]
    ways += [f"{hour}:{time:%M}{half}", f"{hour}.{time:%M} {half[0]}.m."]
    if time.hour:
        ways += [f"{hour}.{time:%M}", f"{hour}:{time:%M} in the {part}"]
    if not time.minute:
        ways += [f"{hour}{half}", f"{time.hour}"] + [f"{hour} o'clock"] * bool(time.hour)
    return ways


@st.composite
def dates(draw):
    """The present, a server's zone, a moment, and the pieces of a text that means it."""
    now, home = NOW + timedelta(hours=draw(st.integers(0, 365 * 24))), draw(ZONES)
    zone, named = draw(st.just((home, "")) | ABROAD)
    today = now.astimezone(ZoneInfo(zone))
    day = today + timedelta(draw(st.integers(1, 6) | st.integers(1, 280)))
    meant = day.replace(hour=draw(st.integers(0, 23)), minute=draw(one(0, 0, 30, 10, 45, 7)))
    assume(meant.utcoffset() == meant.replace(fold=1).utcoffset())
    date = draw(any_case(*ways_to_write_a_day(meant, today.date())))
    time = f"{draw(any_case(*ways_to_write_a_time(meant)))} {named}".strip()
    pieces = draw(
        one([date, time], [date, f"at {time}"], [f"{date},", time], [date, f"@ {time}"])
        | st.just([f"{time},", date])
    )
    return now, home, meant.astimezone(UTC), pieces


@settings(max_examples=600)
@given(dates())
def test_a_date_is_read_as_meant_or_offered(date):
    now, zone, meant, pieces = date
    typed = " ".join(pieces)
    assume(not re.fullmatch(r"in \d+ days,? \d\dh\d\d", typed, re.I))  # that is a length
    try:
        assert times.read_moment(typed, now, zone) == meant
    except Refusal:
        assert meant in offers(typed, zone, now)


@settings(max_examples=300)
@given(dates(), one("maybe", "not", "or", "ago", "7:15pm", "3 March 2027", "99999", "?"), st.data())
def test_a_stray_token_is_never_passed_over(date, stray, data):
    now, zone, _, pieces = date
    assume(stray != "7:15pm" or "." not in "".join(pieces))  # beside a time, 5.30 is 30 May
    assume("March" not in stray or "wed" not in "".join(pieces).lower())  # that is its weekday
    pieces = [*pieces]
    pieces.insert(data.draw(st.integers(0, 2)), stray)
    with pytest.raises(Refusal):
        times.read_moment(" ".join(pieces), now, zone)


async def test_an_offered_date_can_be_given_to_the_command(table):
    await table.gm("setup", timezone="UTC+4")
    await table.gm("event start", title="T")
    said = await table.gm.refused("round extend", by="9 Jan at 8", because="could be")
    evening = OFFER.findall(said.text)[1]
    assert evening == "Friday 9 January 2026 20:00 +04"
    assert "<t:1767974400:" in await table.gm("round extend", by=evening)
