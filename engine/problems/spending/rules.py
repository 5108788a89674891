"""What a skill costs, and the moves of a purchase."""

from msgspec.structs import replace

from engine import limits
from engine.core.accounts import Purse
from engine.core.game import Facts, Person, Rules, Turn
from engine.core.house_rules import HouseRules
from engine.core.sheet import Character, require_at_most
from engine.core.skills import Skill
from engine.problems.lineage import name_now, skill_now
from engine.problems.spending.facts import (
    FACTS,
    Declined,
    Order,
    Ordered,
    Paid,
    Purchase,
    Refunded,
    Reskilled,
    Stage,
    resheet,
    skill_called,
)
from engine.refusal import Refusal, within
from engine.text.words import Words

_SETTLED = {
    Stage.PAID: "That has been paid for already.",
    Stage.DECLINED: "That request has been declined or withdrawn.",
    Stage.REFUNDED: "That purchase has been undone already.",
}


def raises(rules: HouseRules, character: Character) -> list[Order]:
    """Each next rank that has a price, the cheapest first."""
    orders = [
        Order(character.number, rules.prices[rank], replace(skill, rank=rank), skill.rank)
        for skill in character.sheet.skills
        if (rank := rules.above(skill.rank)) and rank in rules.prices
    ]
    return sorted(orders, key=lambda order: order.cost)


def price_of_a_new_skill(rules: HouseRules) -> int | None:
    return rules.prices.get(rules.lowest)


def order_of(rules: HouseRules, character: Character, wanted: Skill, amount: int | None) -> Order:
    """A rank that has no price costs the `amount` that is offered for it."""
    _require_next(rules, character, wanted)
    price, old = rules.prices.get(wanted.rank), skill_called(character.sheet, wanted.name)
    if price is not None and amount not in (None, price):
        raise Refusal(f"{wanted} costs {rules.points(price)} here. Leave the amount out.")
    if (cost := amount if price is None else price) is None:
        raise Refusal(f"{wanted} has no price in this server. Offer an amount, and a GM decides.")
    return Order(
        character.number, cost, wanted, old.rank if old else None, priced=price is not None
    )


def _require_next(rules: HouseRules, character: Character, wanted: Skill) -> None:
    old = skill_called(character.sheet, wanted.name)
    rank = rules.above(old.rank) if old else rules.lowest
    if rank is None:
        raise Refusal(f"{character.name} has {old}, and there is no higher rank.")
    if wanted.rank != rank:
        has = f"{character.name} has {old}" if old else f"{wanted.name} is new to {character.name}"
        raise Refusal(f"{has}, so the next rank to buy is {wanted.name} {rank}.")
    if wanted != (replace(old, rank=rank) if old else replace(wanted, doubled=False, renown=False)):
        raise Refusal("Only ranks are for sale. For another change, offer an amount and a reason.")
    if not old:
        require_at_most(limits.SKILLS, "skills", [*character.sheet.skills, wanted])
    # Buying a rank takes the place of an edit that asks for one.
    proposed = skill_called(character.proposal.sheet, wanted.name) if character.proposal else old
    if proposed != old and not (proposed and replace(proposed, rank=rank) == wanted):
        raise Refusal(f"An edit to {wanted.name} waits for a GM. That has to be settled first.")


def needs_a_gm(person: Person, order: Order) -> bool:
    return not person.gm and (person.approval or not order.priced)


def place(purchase: Purchase, turn: Turn, order: Order, purse: Purse) -> Facts[Purchase]:
    turn.act_as(order.character)
    turn.characters[order.character].require_in_play()
    if not order.priced:
        within(order.cost, 1, limits.POINTS, "The amount")
    require_funds(turn, order, purse)
    yield Ordered(replace(order, revision=turn.house.revision), purse.left)
    if not needs_a_gm(turn, order):
        yield from _pay(turn, order, purse)


def approve(purchase: Purchase, turn: Turn, purse: Purse) -> Facts[Purchase]:
    """Nothing was set aside for it, so all is checked again."""
    turn.require_gm("approve spending")
    _require_open(purchase)
    order = purchase.order
    if order.skill and not _is_as_quoted(turn, order, order.skill):
        raise Refusal("The sheet or the prices have changed since this was asked for. Decline it.")
    require_funds(turn, order, purse)
    yield from _pay(turn, order, purse)


def _is_as_quoted(person: Person, order: Order, skill: Skill) -> bool:
    rules, character = person.house, person.characters[order.character]
    if not rules.allows(skill) or skill_now(rules, skill, order.revision) != skill:
        return False
    try:
        return order_of(rules, character, skill, order.cost).was == order.was
    except Refusal:
        return False


def require_funds(person: Person, order: Order, purse: Purse) -> None:
    if order.cost > purse.left:
        points = person.house.points
        has = f"{person.name(order.character)} has {points(purse.left)} to spend"
        later = held_back(person.house, purse)
        raise Refusal(f"That costs {points(order.cost)}, and {has}. {later}".strip())


def held_back(rules: HouseRules, purse: Purse) -> str:
    later = f"Another {rules.points(purse.held)} can be spent once the running event has ended."
    return later * bool(purse.held)


def _pay(turn: Turn, order: Order, purse: Purse) -> Facts[Purchase]:
    yield Paid(purse.left - order.cost, turn.owns(order.character) and not order.priced)
    if order.skill:
        old = skill_called(turn.characters[order.character].sheet, order.skill.name)
        yield Reskilled(order.character, old, order.skill)


def decline(purchase: Purchase, turn: Turn, reason: Words | None = None) -> Facts[Purchase]:
    if not (is_own := turn.owns(purchase.order.character)):
        turn.require_gm("decline someone else's request")
    _require_open(purchase)
    yield Declined(is_own, reason)


def refund(purchase: Purchase, turn: Turn) -> Facts[Purchase]:
    turn.require_gm("undo a purchase")
    if purchase.stage is not Stage.PAID:
        raise Refusal(_SETTLED.get(purchase.stage, "Nothing has been paid for that."))
    order = purchase.order
    lowered = _lowered(turn, order, order.skill) if order.skill else None
    yield Refunded(turn.owns(order.character))
    if lowered:
        yield lowered


def _lowered(person: Person, order: Order, bought: Skill) -> Reskilled | None:
    """None if the sheet has lost that rank in some other way."""
    rules, height = person.house, person.house.heights
    character = person.characters[order.character]
    wanted = skill_now(rules, bought, order.revision)
    now = skill_called(character.sheet, wanted.name) or skill_called(character.sheet, bought.name)
    if now is None or height[now.rank] < height.get(wanted.rank, 0):
        return None
    if now.rank != wanted.rank:
        raise Refusal(
            f"{character.name} has {now} by now. Undo the later purchase first, "
            "or lower the skill on the sheet."
        )
    was = order.was and name_now(rules, order.was, order.revision)
    if was and was not in rules.ranks:
        was = list(rules.ranks)[max(height[now.rank] - 1, 0)]
    return Reskilled(order.character, now, replace(now, rank=was) if was else None)


def _require_open(purchase: Purchase) -> None:
    if purchase.over:
        raise Refusal(_SETTLED[purchase.stage])


def retract(purchase: Purchase, turn: Turn) -> Facts[Purchase]:
    return (refund if purchase.over else decline)(purchase, turn)


def lapse(purchase: Purchase, turn: Turn, character: int | None = None) -> Facts[Purchase]:
    """Its player has been forgotten, or its channel deleted."""
    if character in (None, purchase.order.character):
        yield Declined(True, None)


PURCHASE = Rules(
    "purchase",
    Purchase,
    FACTS,
    retract=retract,
    withdraw=lapse,
    abandon=lapse,
    aside=True,
    awaits=Purchase.awaits,
    resheet=resheet,
)
