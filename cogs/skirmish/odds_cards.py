"""The attacks that a fighter can make, each with its exact chance."""

from typing import NamedTuple

from cogs.pipeline.features import OddsAsked
from cogs.skirmish import wording
from cogs.ui.card import Card, Tone, lines
from cogs.ui.markup import percent
from engine import limits
from engine.core.game import Game
from engine.fights.service import own_fighters
from engine.refusal import within
from engine.runtime.session import Session
from engine.skirmish import odds
from engine.skirmish.rules import orders, roll
from engine.skirmish.state import FACES, Order, Severity, Skirmish, Skirmisher, Terms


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
    ways = FACES**pool
    hits, spare = int(odds.to_hit(pool, aim) * ways), float(odds.mean_unused(pool, aim))
    left = f"about {spare:.1f}" if spare else "no"
    return f"**Aim {aim}:** {hits:,} rolls in {ways:,} hit, with {left} dice unused"


def _aims(fight: Skirmish, fighter: Skirmisher, order: Order) -> dict[int, Severity]:
    return orders.aims(fight, fighter, called=order.called, effect=bool(order.effect))


def pool_odds(terms: Terms, pool: int) -> Card:
    """Each target's chance, and that of each number of unused dice."""
    within(pool, 1, limits.POOL, "A pool")
    steps = [(aim, wording.inflicts(severity)) for aim, severity in roll.ladder(terms).items()]
    if terms.called:
        steps += [(aim, f"{s.label}, called") for aim, s in roll.ladder(terms, called=True).items()]
    paragraphs = []
    for aim, label in steps:
        chances = odds.unused_dice(pool, aim)
        spare = sorted((left for left in chances if left is not None), reverse=True)
        heading = f"**{aim} {label}: {percent(odds.to_hit(pool, aim))}**"
        paragraphs.append(
            lines(heading, *(f"with {n} unused: {percent(chances[n])}" for n in spare))
        )
    return Card(f"A pool of {wording.dice(pool)}", paragraphs, tone=Tone.OPEN)


async def in_game(session: Session, game: Game[Skirmish], asked: OddsAsked) -> Card:
    fight = game.state
    pool = asked.pool or fight.fighters[own_fighters(session, fight, asked.character)[0]].pool
    return pool_odds(fight.terms, pool)


async def implied(session: Session, asked: OddsAsked) -> Card | None:
    return None if asked.pool is None else pool_odds(Terms(), asked.pool)
