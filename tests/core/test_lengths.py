"""Lengths of time, read and said."""

import re
from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cogs.diceless.wording import span
from engine.diceless.reading import read_time
from engine.text import times
from tests.support.refusals import refused

HOUR, DAY, YEAR = 3600, 86_400, 365 * 86_400


@pytest.mark.parametrize(
    ("typed", "minutes"),
    [
        ("two days", 2880),
        ("half a day", 720),
        ("a half hour", 30),
        ("a day and a half", 2160),
        ("one and a half days", 2160),
        ("1½ days", 2160),
        ("1 1/2 days", 2160),
        ("a day and a half hour", 1470),
        ("three quarters of an hour", 45),
        ("a fortnight", 20_160),
        ("week", 10_080),
        ("48 hrs", 2880),
        ("forty-eight hours", 2880),
        ("1,000 minutes", 1000),
        ("1 month", 43_200),
        ("1m", 1),
        ("1h30", 90),
        ("1w2d3h4m", 13_144),
    ],
)
def test_rounds_and_tasks_read_a_length_alike(typed, minutes):
    assert (times.read_span(typed), read_time(typed)) == (timedelta(minutes=minutes), 60 * minutes)


@pytest.mark.parametrize(
    "typed",
    [
        *("2-3 days", "3/4 days", "a day or two", "a few days", "3 days ago", "days", "am"),
        *("1.000 minutes", "1 000 minutes", "1y 6m", "1m 2w", "1d 1d", "2d6", "1h3", "1d " * 2000),
    ],
)
def test_what_is_not_one_length(typed):
    for read in (times.read_span, read_time):
        with refused("can't read"):
            read(typed)


@pytest.mark.parametrize(
    ("seconds", "said"),
    [
        (YEAR / 2, "6 months"),
        (3 * YEAR / 2, "1 year 6 months"),
        (YEAR + 60 * DAY, "1 year 2 months"),
        (45 * DAY / 2, "22 days 12 hours"),
        (250 * DAY, "250 days"),
        (7 * DAY / 2, "3 days 12 hours"),
        (5 * HOUR / 2, "2 hours 30 minutes"),
        (10 * DAY / 7, "about 34 hours"),
        (70 / 6, "about 12 seconds"),
        (2000 * YEAR, "2,000 years"),
    ],
)
def test_a_time_is_said_as_a_person_would(seconds, said):
    assert span(seconds) == said


@given(st.integers(1, 400), st.sampled_from([60, HOUR, DAY]), st.sampled_from([1, 2, 7]))
def test_a_time_is_said_exactly_or_as_about(count, unit, divisor):
    seconds = count * unit / divisor
    said = span(seconds)
    assert not re.search(r"\d\.\d", said)
    if said.startswith("about "):
        assert read_time(said.removeprefix("about ")) == pytest.approx(seconds, rel=1 / 6)
    elif seconds != YEAR / 2:
        assert read_time(said) == seconds
