"""Spending Renown by taps: what a character can afford, and the forms for anything else."""

from collections.abc import AsyncIterator
from dataclasses import replace

from discord import ButtonStyle

from cogs.pipeline.actions import button, form, menu
from cogs.pipeline.filled import Filled
from cogs.pipeline.offers import Offer, Shelf
from cogs.problems import supply
from cogs.problems.renown import purchases
from cogs.ui.card import Button, Card, Choice, Menu, Reply, Section, Tone, in_place, privately
from cogs.ui.characters import SPEND, home_button, spend_button
from cogs.ui.forms import Box, Form, Note, Select
from cogs.ui.markup import bold, escape
from cogs.ui.render import CHOICES
from cogs.ui.results import draw_result
from engine import limits
from engine.characters import service as characters
from engine.core.awaited import Awaited
from engine.core.house_rules import HouseRules
from engine.core.sheet import Character
from engine.problems import standings
from engine.problems.rules import EVENT
from engine.problems.spending import rules, service
from engine.problems.spending.facts import Order, skill_called
from engine.refusal import Refusal
from engine.runtime.session import Session
from engine.text.words import digest

_LISTED = 8
"""Of the next ranks, on the card. The menu has all that can be paid for."""


async def offers(session: Session) -> AsyncIterator[Offer]:
    house = session.server.rules
    own = [character for character in characters.made(session) if character.in_play]
    solvent = [character for character in own if service.has_unspent(session, character)]
    if solvent or (own and house.prices):
        can_buy = house.prices and any([await _can_buy(session, c) for c in solvent])
        about = "On a skill, or on anything that a GM agrees to"
        yield Offer(spend_button(house), Shelf.USUAL if can_buy else Shelf.MORE, about)
    if session.is_gm and await purchases.open_requests(session):
        yield Offer(Button("Requests to spend", purchases.queue.id()), Shelf.DUE)


async def _can_buy(session: Session, character: Character) -> bool:
    house, left = session.server.rules, (await service.purse_of(session, character.number)).left
    prices = [rules.price_of_a_new_skill(house), *(o.cost for o in rules.raises(house, character))]
    return any(price is not None and price <= left for price in prices)


def _spender(session: Session, number: int) -> Character:
    return service.spender(session, f"#{number}" if number else None)


@button(SPEND)
async def browse(session: Session, character: int) -> Reply:
    return privately(await shop(session, _spender(session, character)))


@button("spend-back")
async def back(session: Session, character: int) -> Reply:
    return in_place(await shop(session, _spender(session, character)))


async def for_whom(session: Session, typed: str | None) -> Card:
    """The prices, for a command. Of several characters it asks which."""
    try:
        return await shop(session, service.spender(session, typed))
    except characters.WhichCharacter as which:
        whose = [Button(each.name, back.id(each.number)) for each in which.among[:CHOICES]]
        return Card(text=[which.question], controls=whose)


async def shop(session: Session, character: Character) -> Card:
    house, number = session.server.rules, character.number
    purse, price = await service.purse_of(session, number), rules.price_of_a_new_skill(house)
    raises, points = rules.raises(house, character), house.points
    choices = [
        Choice(purchases.wares(order), str(_key(order)), points(order.cost))
        for order in raises
        if order.cost <= purse.left
    ]
    rows = [f"{escape(purchases.wares(o))}: {points(o.cost)}" for o in raises[:_LISTED]]
    rows += [f"A new skill at {house.lowest}: {points(price)}"] if price is not None else []
    buttons = {
        Button("A new skill", learn.id(number)): price is not None and price <= purse.left,
        Button("Something else" if rows else "Ask a GM", ask.id(number)): purse.left > 0,
        home_button(): True,
    }
    unpriced = "Nothing has a price here. Offer an amount for what you want, and a GM decides."
    return Card(
        f"{points(purse.left)} to spend",
        [rules.held_back(house, purse), None if house.prices else unpriced],
        [Section("Prices", rows)],
        tone=Tone.OPEN,
        author=character.name,
        picture=character.avatar,
        controls=[
            Menu("Raise a skill…", pick.id(number), choices),
            *(each for each, applies in buttons.items() if applies),
        ],
    )


def _key(order: Order) -> int:
    """Of just this rank at just this price, so that a second tap buys no second one."""
    return digest(f"{order.skill} {order.cost}")


def _raise(house: HouseRules, character: Character, key: int) -> Order:
    for order in rules.raises(house, character):
        if _key(order) == key and order.skill:
            return rules.order_of(house, character, order.skill, None)
    raise Refusal("That has been bought already, or its price has changed. Nothing was spent.")


@menu("spend-pick")
async def pick(session: Session, picked: list[str], number: int) -> Reply:
    house, character = session.server.rules, _spender(session, number)
    order, person = _raise(house, character, int(picked[0])), session.person()
    rules.require_funds(person, order, purse := await service.purse_of(session, number))
    label = "Ask a GM" if rules.needs_a_gm(person, order) else "Buy"
    is_playing = await session.awaiting(Awaited((number,)), EVENT)
    is_kept = any(not header.in_lobby for header in is_playing)
    return in_place(
        Card(
            f"Spend {house.points(order.cost)}?",
            [
                bold(purchases.wares(order)),
                f"That leaves {house.points(purse.left - order.cost)}.",
                "The running event keeps the skills that they joined it with." * is_kept,
            ],
            tone=Tone.OPEN,
            author=character.name,
            footer="Nothing is spent yet",
            controls=[
                Button(label, buy.id(number, _key(order)), ButtonStyle.success),
                Button("Back", back.id(number)),
            ],
        )
    )


@button("spend-buy")
async def buy(session: Session, number: int, key: int) -> Reply:
    await service.place(session, _raise(session.server.rules, _spender(session, number), key))
    return in_place(receipt(session))


def receipt(session: Session) -> Card:
    """For the buyer, of the purchase that was just placed."""
    scene = session.played[-1]
    more = Button("Spend more", back.id(scene.state.order.character))
    channel = session.server.games[scene.game.number].channel
    if channel == session.caller.channel:
        done = "Bought." if scene.state.over else "Asked. I tell you when a GM has decided."
        return Card(text=[done], tone=Tone.GOOD, controls=[more, home_button()])
    card = draw_result(scene)
    text = [*card.text, f"Its card is in <#{channel}>."]
    return replace(card.silent(), text=text, controls=[more, home_button()])


@button("spend-learn", opens_form=True)
async def learn(session: Session, number: int) -> Form:
    house, character = session.server.rules, _spender(session, number)
    if (price := rules.price_of_a_new_skill(house)) is None:
        raise Refusal("A new skill has no price here any more.")
    return Form(
        f"A new skill for {character.name}",
        learned.id(number, price),
        [
            Note(f"It costs **{house.points(price)}**, and begins at {house.lowest}."),
            Box("skill", "Its name", limits.NAME, required=True),
            supply.category_question(house),
        ],
    )


@form("spend-learned")
async def learned(session: Session, filled: Filled, number: int, price: int) -> Reply:
    house, character = session.server.rules, _spender(session, number)
    typed = f"{filled['skill']}: {house.lowest}"  # so that Sword Master is all name
    wanted = service.read_wish(house, character.sheet, typed, filled.answers["category"])
    if old := skill_called(character.sheet, wanted.name):
        raise Refusal(f"{character.name} has {old} already. To raise it, pick it from the list.")
    await service.place(session, rules.order_of(house, character, wanted, price))
    return in_place(receipt(session))


@button("spend-ask", opens_form=True)
async def ask(session: Session, number: int) -> Form:
    house, character = session.server.rules, _spender(session, number)
    left = (await service.purse_of(session, number)).left
    unpriced = [
        Choice(f"{skill} → {rank}", skill.name)
        for skill in character.sheet.skills
        if (rank := house.above(skill.rank)) and rank not in house.prices
    ]
    skill = Select("skill", "Or a skill to raise", unpriced, hint="It rises once a GM approves")
    return Form(
        f"A request for {character.name}",
        asked.id(number),
        [
            Box("amount", f"How much, of {house.points(left)}?", 12, required=True),
            Box(
                "reason",
                "What for? Everyone can read it",
                limits.DESCRIPTION,
                required=not unpriced,
            ),
            *[skill] * bool(unpriced),
        ],
    )


@form("spend-asked")
async def asked(session: Session, filled: Filled, number: int) -> Reply:
    amount = standings.read_amount(session.server.rules, filled["amount"])
    skill, character = filled.answers.get("skill"), _spender(session, number)
    await service.spend(session, character, skill, None, amount, filled["reason"])
    return in_place(receipt(session))
