"""A server's ranks and known skills, in lines of markdown."""

from collections import defaultdict
from collections.abc import Iterator

from cogs.ui.markup import escape
from engine.core.house_rules import HouseRules
from engine.core.skills import Rank
from engine.text.words import listed


def ranks(rules: HouseRules) -> str:
    return " · ".join(f"{rank}\u00a0+{bonus}" for rank, bonus in rules.ranks.items())


def doubling(rules: HouseRules) -> str:
    """As in `+1, or +2 at A, or +3 at S`."""
    unusual = defaultdict[int, list[Rank]](list)
    for rank in rules.ranks:
        if rules.doubling(rank) != 1:
            unusual[rules.doubling(rank)].append(rank)
    each = (f"+{more} at {listed(at, most=len(at))}" for more, at in unusual.items())
    return ", or ".join(["+1", *each])


def categories(rules: HouseRules, most: int | None = None) -> Iterator[str]:
    for category, known in rules.categories.items():
        shown = escape(", ".join(known[:most])) + " …" * (known[:most] != known)
        yield f"**{category}:** {shown or 'no known skills'}"
