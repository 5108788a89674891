"""Dates, lengths of time and time zones as people type them."""

from engine.text.times.lengths import LONGEST, SHORTEST, read_span, seconds_in, span_of, spelled
from engine.text.times.moments import read_moment, written
from engine.text.times.past import read_past
from engine.text.times.places import ZONES, read_zone, suggest_zones, zone_name, zones

__all__ = [
    "LONGEST",
    "SHORTEST",
    "ZONES",
    "read_moment",
    "read_past",
    "read_span",
    "read_zone",
    "seconds_in",
    "span_of",
    "spelled",
    "suggest_zones",
    "written",
    "zone_name",
    "zones",
]
