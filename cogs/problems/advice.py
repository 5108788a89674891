"""What the rules leave to the table: words for categories, difficulties and consequences."""

from itertools import accumulate

from engine.core.house_rules import ORIGINAL, HouseRules
from engine.core.skills import Category

THEMES = dict(
    zip(Category, ("destruction", "survival", "mobility", "people and things"), strict=True)
)
BANDS = {
    1: "everyday trouble",
    8: "work for trained people",
    13: "elite opposition",
    18: "nearly superhuman",
}
"""By where each begins in the original game."""
SAMPLES = {
    Category.COMBATANTS: (
        "a tavern brawler",
        "a city patrol",
        "a warlord's guard",
        "a siege beast",
    ),
    Category.HAZARD: ("a night of sleet", "a burning barn", "a collapsing mine", "a lava field"),
    Category.OBSTACLE: (
        "a garden wall",
        "a rooftop chase",
        "a sheer ice cliff",
        "a mile-wide gorge",
    ),
    Category.SOCIAL: ("a sulky clerk", "a wary merchant", "a hostile court", "two warring crowns"),
}
_ANY_SAMPLES = ("a day's chore", "a test of one's trade", "a master's trial", "a deed of legend")
CONSEQUENCES = {
    Category.COMBATANTS: "long captivity",
    Category.HAZARD: "disfigurement or lasting illness",
    Category.OBSTACLE: "maiming or partial paralysis",
    Category.SOCIAL: "major NPCs dead or the community wrecked",
}


def theme(rules: HouseRules, category: Category) -> str:
    """Of a server's own category, the first skills in it. It may be empty."""
    return THEMES.get(category) or ", ".join(rules.categories[category][:3])


def bands(rules: HouseRules) -> dict[int, str]:
    """They stretch with the highest total that the die and a rank can give."""
    scale = _highest_total(rules) / _highest_total(ORIGINAL)
    starts = accumulate(BANDS, lambda below, start: max(below + 1, round(start * scale)))
    return dict(zip(starts, BANDS.values(), strict=True))


def _highest_total(rules: HouseRules) -> int:
    return rules.die + max(rules.ranks.values())


def spans(rules: HouseRules) -> list[str]:
    """As in `1-7`, `8-12`, `13-17` and `18+`."""
    *starts, last = bands(rules)
    ends = (*starts[1:], last)
    return [*(f"{low}-{end - 1}" for low, end in zip(starts, ends, strict=True)), f"{last}+"]


def sample(category: Category, band: int) -> str:
    return SAMPLES.get(category, _ANY_SAMPLES)[band]


def consequence(category: Category) -> str:
    return CONSEQUENCES.get(category, "a loss that cripples them for good")
