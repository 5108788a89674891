import contextlib
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.refusal import Refusal
from engine.text import times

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
        ("02/03 20:00", "2 March 2026 20:00 CET or 3 February 2026 20:00 CET"),
        ("25 Oct 02:30", "02:30 CEST or 25 October 2026 02:30 CET"),
        ("14 Jan 20:00", "has passed"),
        ("1 Jan 2020", "has passed"),
        ("1 Jan 2040", "five years"),
        ("31 Jan 20:00 PST", "it is in Europe/Berlin"),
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
