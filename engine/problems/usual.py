"""The terms that house rules set, unless a GM has chosen others for the event."""

from msgspec.structs import replace

from engine.core.house_rules import HouseRules
from engine.problems.state import Event, Terms

_FROM_THE_RULES = ("solve_bonus", "problems_per_character")


def usual(rules: HouseRules) -> Terms:
    return Terms(**{name: getattr(rules, name) for name in _FROM_THE_RULES})


def under(rules: HouseRules, event: Event) -> Terms:
    """An event's terms, carried over to other rules."""
    left_alone = (n for n in _FROM_THE_RULES if getattr(event.terms, n) == getattr(event.rules, n))
    return replace(event.terms, **{name: getattr(rules, name) for name in left_alone})
