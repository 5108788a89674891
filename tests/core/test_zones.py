"""A server's time zone, by whatever name."""

from zoneinfo import ZoneInfo

import pytest

from engine.text import times
from engine.text.spelling import loose
from engine.text.times import places
from tests.support.refusals import refused


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("EST", "America/New_York"),
        ("Eastern Standard Time", "America/New_York"),
        ("CET", "Europe/Paris"),
        ("GMT", "UTC"),
        ("UTC+2", "Etc/GMT-2"),
        ("gmt -05:00", "Etc/GMT+5"),
        ("UTC+5:30", "Asia/Kolkata"),
        ("India", "Asia/Kolkata"),
        ("Delhi", "Asia/Kolkata"),
        ("Calcutta", "Asia/Kolkata"),
        ("São Paulo", "America/Sao_Paulo"),
        ("San Francisco", "America/Los_Angeles"),
        ("California", "America/Los_Angeles"),
        ("Germany", "Europe/Berlin"),
        ("Athens", "Europe/Athens"),
        ("Vancouver", "America/Vancouver"),
        ("Alberta", "America/Edmonton"),
        ("Queensland", "Australia/Brisbane"),
        ("Cologne", "Europe/Berlin"),
        ("Washington DC", "America/New_York"),
        ("UK", "Europe/London"),
        ("Europe/Berlin · 01:00 now", "Europe/Berlin"),
    ],
)
def test_a_zone_is_taken_and_suggested_first(typed, zone):
    assert (times.read_zone(typed), next(times.suggest_zones(typed))) == (zone, zone)


@pytest.mark.parametrize(
    ("typed", "because"),
    [
        ("USA", "could be America/New_York, America/Chicago, America/Los_Angeles, America/Denver"),
        ("Australia", "could be Australia/Sydney, Australia/Brisbane, Australia/Perth"),
        ("Georgia", "could be America/New_York or Asia/Tbilisi"),
        ("Ontario", "could be America/Toronto, America/Los_Angeles"),
        ("St. Petersburg", "could be Europe/Moscow or America/New_York"),
        ("Surrey", "could be Europe/London or America/Vancouver"),
        ("Norfolk", "could be Europe/London, America/New_York"),
        ("Samoa", "could be Pacific/Apia or Pacific/Pago_Pago"),
        ("CST", "could be America/Chicago or Asia/Shanghai"),
        ("Etc/GMT+2", r"could be UTC-2 or UTC\+2"),
        ("UTC+15", "No time zone matches"),
        ("Narnia", "Name a large city"),
        ("", "Name a large city"),
    ],
)
def test_zones_that_are_refused(typed, because):
    with refused(because):
        times.read_zone(typed)


def test_every_zone_is_read_by_the_name_that_it_is_shown_by():
    zones = [*times.zones(), *(f"Etc/GMT{hours:+}" for hours in range(-14, 13) if hours)]
    assert [times.read_zone(times.zone_name(zone)) for zone in zones] == zones


def test_the_list_of_places_fits_the_code_and_the_zones():
    listed = places._gazetteer()
    assert [name for name in listed if not name.isupper() and name != loose(name)] == []
    assert all(map(ZoneInfo, {zone for found in listed.values() for zone in found.split()}))


async def test_setup_shows_an_offset_the_right_way_round(table):
    assert await table.gm.suggestions("setup", "timezone", "utc+2") == ["UTC+2 · 02:00 now"]
    said = await table.gm("setup", timezone="UTC+2 · 02:00 now")
    assert "Time zone: UTC+2 (02:00 now). To follow summer time, name a city instead." in said


async def test_setup_suggests_the_largest_places_first(table):
    for typed, first in {"Ind": "Asia/Kolkata", "san fr": "America/Los_Angeles", "": "UTC"}.items():
        assert (await table.gm.suggestions("setup", "timezone", typed))[0].split()[0] == first
