"""House rules in words: the whole of them on one screen, and how two sets differ."""

from collections.abc import Callable, Iterator

from cogs.ui import skills
from cogs.ui.card import Card, Tone, lines
from cogs.ui.markup import escape
from engine.core.house_rules import ORIGINAL, HouseRules
from engine.problems.house.keys import GROUPS, SCALARS
from engine.problems.house.service import differ
from engine.text.words import listed


def title(rules: HouseRules) -> str:
    return rules.name or ("House rules" if differ(rules, ORIGINAL) else "The original game")


def reference(rules: HouseRules) -> Card:
    heroism, follow_up, rewards = rules.heroism, rules.follow_up, rules.rewards
    return Card(
        title(rules),
        [
            lines(f"**Ranks:** {skills.ranks(rules)}", f"**Doubled:** {skills.doubling(rules)}"),
            lines(*skills.categories(rules)),
            lines(
                f"**Attempt:** d{rules.die} + skill. Each other skill of its category that is "
                "ranked as high gives one more die, and the best counts.",
                f"**Problems:** {rules.problems_per_character} a character, up to its best bonus "
                f"+ {rules.difficulty_above_best}. Solving adds {rules.solve_bonus} OP.",
                f"**Heroism:** +{heroism.bonus}. A Crisis follows on a 1, or below the "
                f"difficulty + {heroism.margin}.",
                f"**Follow Up** a miss by 1 to {follow_up.within}: +{follow_up.bonus}, or "
                f"+{follow_up.from_higher} from a higher rank.",
            ),
            lines(
                f"**{rules.currency}:** {rules.points(rewards.miss)} for a miss, {rewards.solve} "
                f"for solving, {rewards.team} for teamwork. A solved problem pays its creator its "
                "difficulty.",
                f"**Prices:** {_prices(rules)}" if rules.prices else None,
            ),
        ],
        tone=Tone.OPEN,
    )


def _prices(rules: HouseRules) -> str:
    lowest = rules.lowest
    each = (
        f"{f'new skill at {rank}' if rank == lowest else rank} {rules.points(rules.prices[rank])}"
        for rank in rules.ranks
        if rank in rules.prices
    )
    return " · ".join(price.replace(" ", "\u00a0") for price in each)


_LISTS: dict[str, Callable[[HouseRules], str]] = {
    "Ranks": skills.ranks,
    "Doubled": skills.doubling,
    "Categories": lambda rules: ", ".join(rules.categories),
}


def changes(old: HouseRules, new: HouseRules) -> Iterator[str]:
    """As markdown."""
    groups = ((getattr(old, name), getattr(new, name), keys) for name, keys in GROUPS.items())
    for before, after, keys in ((old, new, SCALARS), *groups):
        for name, key in keys.items():
            yield from _change(key.label, *(escape(str(getattr(x, name))) for x in (before, after)))
    for label, told in _LISTS.items():
        yield from _change(label, told(old), told(new))
    yield from _price_changes(old, new)
    taught = [f"{name} ({home})" for name, home in new.known.items() if old.known.get(name) != home]
    dropped = [name for name in old.known if name not in new.known]
    for label, names in (("Known skills", taught), ("No longer known", dropped)):
        if names:
            yield f"**{label}:** {escape(listed(names))}"


def _price_changes(old: HouseRules, new: HouseRules) -> Iterator[str]:
    if old.prices.keys() != new.prices.keys():
        yield from _change("Prices", _prices(old), _prices(new))
        return
    for rank, price in new.prices.items():
        yield from _change(f"Price of {rank}", str(old.prices[rank]), str(price))


def _change(label: str, old: str, new: str) -> Iterator[str]:
    if old != new:
        yield f"**{label}:** {old or 'none'} → {new or 'none'}"
