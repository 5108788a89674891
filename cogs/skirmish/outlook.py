"""The attacks that a fighter can make, each with its exact chance."""

from typing import NamedTuple

from cogs.skirmish import wording
from cogs.ui.markup import percent
from engine.skirmish import odds
from engine.skirmish.rules import orders, roll
from engine.skirmish.state import Order, Severity, Skirmish, Skirmisher


class Offer(NamedTuple):
    label: str
    outlook: str
    aim: int | None = None
    hold: int = 0


def offers(fight: Skirmish, fighter: Skirmisher, order: Order) -> list[Offer]:
    pool, rolled = fighter.pool, fight.rolled_first.get(fighter.character)
    if fight.terms.mode == "best":
        lightest = min(aim for aim, severity in roll.ladder(fight.terms).items() if severity)
        return [
            Offer(
                f"Hold {hold}" if hold else "All in",
                percent(odds.to_hit(pool, lightest, hold)),
                hold=hold,
            )
            for hold in range(pool)
        ]
    return [
        Offer(
            f"{aim} {'Effect' if order.effect else wording.inflicts(severity)}",
            f"{roll.unused(rolled, aim)} unused" if rolled else percent(odds.to_hit(pool, aim)),
            aim,
        )
        for aim, severity in _aims(fight, fighter, order).items()
    ]


def explanation(fight: Skirmish, fighter: Skirmisher, order: Order) -> list[str]:
    heading = f"With {wording.dice(fighter.pool)}"
    if fight.terms.mode == "best":
        return [f"{heading}. Each button shows the chance of any hit."]
    if rolled := fight.rolled_first.get(fighter.character):
        return [f"You rolled {', '.join(map(str, sorted(rolled, reverse=True)))}."]
    return [f"{heading}:", *(chance(fighter.pool, aim) for aim in _aims(fight, fighter, order))]


def chance(pool: int, aim: int) -> str:
    ways = roll.SIDES**pool
    hits, spare = int(odds.to_hit(pool, aim) * ways), float(odds.mean_unused(pool, aim))
    return f"**{aim}** hits {hits:,} in {ways:,}; about {spare:.1f} unused"


def _aims(fight: Skirmish, fighter: Skirmisher, order: Order) -> dict[int, Severity]:
    return orders.aims(fight, fighter, called=order.called, effect=bool(order.effect))
