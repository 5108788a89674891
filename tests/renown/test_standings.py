"""/renown top: by what was earned, by player, and since a date."""

from datetime import UTC, datetime

import pytest

from engine.text import times
from tests.support.refusals import refused

NOW = datetime(2026, 3, 18, 15, tzinfo=UTC)  # a Wednesday


async def test_buying_lowers_no_standing(rich):
    t = rich
    await t.ana("character create", name="Ash")
    await t.gm("character create", name="Orc", npc=True)
    for name, amount in (("Tobin", 55), ("Ash", 10), ("Orc", 5)):
        await t.gm("renown adjust", character=name, amount=amount, reason="x")
    await t.ben("renown spend", skill="Archery")
    top = await t.dev("renown top")
    assert "1. Tobin: 55 GP\n2. Wren: 50 GP\n3. Ash: 10 GP\n4. Orc: 5 GP" in top
    by_player = "Glory by player\n1. Ana: 60 GP\n2. Ben: 55 GP\nAll"
    assert by_player in await t.dev("renown top", by="player")
    assert by_player in await t.dev.tap(top, "By player")


async def test_since_counts_what_was_earned_then_and_still_stands(rich):
    t = rich
    await t.gm("event start", title="Long", round_length="manual")
    await t.gm("problem add", description="A", category="Battle", difficulty=50)
    await t.ana("attempt", problem="1", skill="Swords", dice=[1])
    await t.ben("attempt", problem="1", dice=[1])
    await t.gm("round close")
    await t.wait(days=10)
    await t.ben("attempt", problem="1", dice=[1])
    await t.gm("event void", attempt="2", confirm=True)
    await t.gm("renown adjust", character="Isolde", amount=3, reason="A fine post")
    await t.gm("character import", file=("c.csv", b"name,Glory\nBram,900"))
    await t.cleo("attempt", problem="1", heroism=True, dice=[1])
    assert "1. Isolde: 8 GP\n2. Tobin: 5 GP\nAll" in await t.dev("renown top", since="5 days")
    assert "1. Wren: 55 GP\n2. Isolde: 8 GP" in await t.dev("renown top", since="2 weeks ago")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("1 March", "Sunday 1 March 2026 00:00 EST"),
        ("since Dec 24th", "Wednesday 24 December 2025 00:00 EST"),
        ("2025-06-01", "Sunday 1 June 2025 00:00 EDT"),
        ("13/2", "Friday 13 February 2026 00:00 EST"),
        ("17 March 20:00", "Tuesday 17 March 2026 20:00 EDT"),
        ("November", "Saturday 1 November 2025 00:00 EDT"),
        ("jan 2024", "Monday 1 January 2024 00:00 EST"),
        ("2025", "Wednesday 1 January 2025 00:00 EST"),
        ("this year", "Thursday 1 January 2026 00:00 EST"),
        ("last month", "Sunday 1 February 2026 00:00 EST"),
        ("Monday", "Monday 16 March 2026 00:00 EDT"),
        ("yesterday", "Tuesday 17 March 2026 00:00 EDT"),
        ("the last 2 days", "Monday 16 March 2026 11:00 EDT"),
    ],
)
def test_a_past_date(typed, meant):
    zone = "America/New_York"
    assert times.written(times.read_past(typed, NOW, zone), zone) == meant


@pytest.mark.parametrize(
    ("typed", "because"),
    [
        ("2/3", "could be"),
        ("1 May 2026", "still to come"),
        ("ever", "can't read"),
        ("31 Feb", "can't"),
    ],
)
def test_no_date_is_guessed(typed, because):
    with refused(because):
        times.read_past(typed, NOW, "UTC")
