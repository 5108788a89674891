"""Finding a time zone by its name, a place, an abbreviation or an offset."""

import re
from collections.abc import Iterator
from datetime import timedelta
from functools import cache
from importlib.resources import files

from engine.refusal import Refusal
from engine.text.catalog import Catalog, without_details
from engine.text.spelling import loose
from engine.text.times.lengths import MOST_TYPED
from engine.text.words import fold, listed, quote

ZONES = Catalog[str](
    "time zone",
    name=lambda zone: zone,
    aliases=lambda zone: (zone.replace("_", " "), zone.rpartition("/")[2].replace("_", " ")),
)

UNIVERSAL = ("utc", "gmt", "z")
_OFFSET = re.compile(r"(?:utc|gmt)? ?([-+−]) ?(\d\d?)(?::?([0-5]\d))?", re.ASCII)
_TIME = re.compile(r"(?: standard| daylight)? time(?: ?zone)?$")
_FIXED = "Etc/GMT"
"""Begins the names of fixed offsets, whose signs are the wrong way round: Etc/GMT+2 lies west."""
_MAIN = 6


@cache
def zones() -> list[str]:
    """Those that are named by place, and so follow summer time."""
    names = files("tzdata").joinpath("zones").read_text("utf-8").split()
    return ["UTC", *sorted(zone for zone in names if "/" in zone and not zone.startswith("Etc/"))]


def zone_name(zone: str) -> str:
    """As people know it, and as it can be typed again."""
    return offset_name(-timedelta(hours=int(zone[len(_FIXED) :]))) if _FIXED in zone else zone


def offset_name(offset: timedelta) -> str:
    hours, minutes = divmod(abs(offset) // timedelta(minutes=1), 60)
    sign = "-" if offset < timedelta() else "+"
    return f"UTC{sign}{hours}{f':{minutes:02}' if minutes else ''}" if offset else "UTC"


def offset_in(text: str) -> timedelta | None:
    """Read `utc+2`, `-0330` or `+05:30`, if some clock on Earth could be so far off."""
    if not (match := _OFFSET.fullmatch(text)):
        return None
    offset = timedelta(hours=int(match[2]), minutes=int(match[3] or 0))
    offset *= 1 if match[1] == "+" else -1
    return offset if timedelta(hours=-12) <= offset <= timedelta(hours=14) else None


def read_zone(typed: str) -> str:
    found = zones_called(typed)
    if not found and len(typed) <= MOST_TYPED and "/" in typed:  # the beginning of a full name
        found = ZONES.matches(typed, zones(), by_word=False)
    if len(found) == 1:
        return found[0]
    if found:
        main = listed(map(zone_name, found), "or", most=_MAIN)
        raise Refusal(f"{quote(typed)} could be {main}. Name one of them, or a large city.")
    raise Refusal(
        f"No time zone matches {quote(typed)}. Name a large city, as in Europe/Berlin or New York."
    )


def zones_called(typed: str) -> list[str]:
    """All that a whole name can stand for, the likeliest first."""
    if len(typed) > MOST_TYPED:
        return []
    text = _TIME.sub("", fold(without_details(typed)))
    if text.removeprefix("etc/") in UNIVERSAL:
        return ["UTC"]
    if (offset := offset_in(text)) is not None:
        return _zones_at(offset)
    if offset := offset_in(text.removeprefix("etc/")):
        return _zones_at(-offset) + _zones_at(offset)
    if zone := _full_names().get(text.replace(" ", "_")):
        return [zone]
    return abbreviated(text) or _listed(loose(text))


def abbreviated(abbreviation: str) -> list[str]:
    """One zone for each meaning."""
    return _listed(abbreviation.upper())


def suggest_zones(typed: str) -> Iterator[str]:
    """The likeliest first."""
    shown = set()
    for zone in _suggestions(typed[:MOST_TYPED]):
        if zone not in shown:
            shown.add(zone)
            yield zone


def _suggestions(typed: str) -> Iterator[str]:
    yield from zones_called(typed)
    if fold(typed) == "gmt":
        yield "Europe/London"  # many say GMT for its time all year
    if beginning := loose(typed):
        for name, found in _gazetteer().items():
            if name.startswith((beginning, beginning.upper())):
                yield from found.split()
    wanted = fold(typed).replace(" ", "_")
    yield from (zone for name, zone in _full_names().items() if wanted in name)


def _zones_at(offset: timedelta) -> list[str]:
    hours, rest = divmod(offset, timedelta(hours=1))
    if rest:  # there are fixed zones only for whole hours
        return _listed(offset_name(offset))
    return [f"{_FIXED}{-hours:+}" if hours else "UTC"]


def _listed(name: str) -> list[str]:
    return _gazetteer().get(name, "").split()


@cache
def _full_names() -> dict[str, str]:
    return {zone.casefold(): zone for zone in zones()}


@cache
def _gazetteer() -> dict[str, str]:
    """Places by their loose spelling and abbreviations in capitals, each with its zones."""
    text = files(__package__).joinpath("places.tsv").read_text("utf-8")
    return dict(line.split("\t") for line in text.splitlines() if not line.startswith("#"))


def tzdata_table(name: str) -> list[list[str]]:
    text = files("tzdata").joinpath("zoneinfo").joinpath(name).read_text("utf-8")
    return [line.split("\t") for line in text.splitlines() if not line.startswith("#")]


@cache
def countries() -> dict[str, str]:
    """The name of each zone's country."""
    names = dict(tzdata_table("iso3166.tab"))
    return {zone: names[code] for code, _, zone, *_ in tzdata_table("zone.tab")}
