"""From what a clock shows, and the zone that was typed beside it, to moments."""

from datetime import UTC, datetime, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

from engine.text.times import places

_SEASONS = [timedelta(days) for days in (0, -91, 91, -182, 182)]
_AMERICAN = ("eastern", "central", "mountain", "pacific")


def zones_meant(name: str | None, home: ZoneInfo, now: datetime) -> list[tzinfo]:
    """What a date's zone can stand for, in a server whose own is `home`."""
    if name is None or name in ("server time", "local time"):
        return [home]
    if (offset := places.offset_in(name)) is not None:
        return [timezone(offset)]
    if name != "utc" and _offset_called(name, now.astimezone(home)) is not None:
        return [home]
    if name in places.UNIVERSAL:
        return [UTC]
    # A place alone could be a stray word: Reading and Nice are cities.
    is_place = "/" in name or name.endswith(" time") or name in _AMERICAN
    found = places.zones_called(name) if is_place else _abbreviated(name, home.key)
    return [home] if home.key in found and is_place else [*map(ZoneInfo, found)]


def _abbreviated(name: str, home: str) -> list[str]:
    found, countries = places.abbreviated(name), places.countries()
    if (country := countries.get(home)) is None:
        return found
    if compatriots := [zone for zone in found if countries.get(zone) == country]:
        return compatriots
    # In Bangladesh, BST is the country's own Standard Time, although tzdata does not call it so.
    if name == f"{country[0].lower()}st" and [*countries.values()].count(country) == 1:
        return [home, *found]
    return found


def moments_at(wall: datetime, zone: tzinfo, name: str | None) -> list[datetime]:
    """The moments that a naive time can stand for.

    There are two in an hour that the clocks repeat or skip. There are also two for PST in July:
    the time in California, and the time that PST strictly is.
    """
    early, late = (wall.replace(tzinfo=zone, fold=fold) for fold in (0, 1))
    moments = [early] if early.utcoffset() == late.utcoffset() else [early, late]
    if name is None or (offset := _offset_called(name, early)) is None:
        return moments
    fitting = [moment for moment in moments if moment.utcoffset() == offset]
    return fitting or [*moments, wall.replace(tzinfo=timezone(offset))]


def _offset_called(name: str, around: datetime) -> timedelta | None:
    """The offset that a zone gives this abbreviation, then or in another season."""
    seasons = (around + shift for shift in _SEASONS)
    moments = (moment.replace(fold=fold) for moment in seasons for fold in (0, 1))
    return next((m.utcoffset() for m in moments if (m.tzname() or "").lower() == name), None)
