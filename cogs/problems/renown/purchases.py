"""The cards of a purchase, and a GM's taps on them."""

from collections.abc import Iterable
from dataclasses import replace

from discord import ButtonStyle

from cogs.pipeline.actions import button, menu, screen
from cogs.ui.card import Button, Card, Section, Tone, lines
from cogs.ui.characters import name_of
from cogs.ui.common_cards import signature
from cogs.ui.markup import bold, escape
from cogs.ui.presenter import Duty, Presenter, calling_the_gms, favour, told, users_of
from cogs.ui.results import struck_out
from engine.core.caller import Access
from engine.core.game import Fact, Game, Person
from engine.core.scene import Scene
from engine.core.server import Server
from engine.problems.spending import rules, service
from engine.problems.spending.facts import (
    Declined,
    Order,
    Ordered,
    Paid,
    Purchase,
    Refunded,
    Reskilled,
    Stage,
)
from engine.problems.spending.rules import PURCHASE
from engine.runtime.session import Session

_AT_ONCE = 5
"""Requests on a GM's list, each with its two buttons."""
_OUTCOMES = {
    Stage.PAID: "Approved.",
    Stage.DECLINED: "Nothing was spent.",
    Stage.REFUNDED: "Approved, and undone since.",
}


def wares(order: Order) -> str:
    """As plain text."""
    if (skill := order.skill) is None:
        return order.reason or ""
    return f"{skill.name} {order.was} → {skill.rank}" if order.was else f"{skill.written}, new"


class PurchasePresenter(Presenter[Purchase]):
    rules = PURCHASE

    def title(self, server: Server, state: Purchase) -> str:
        order = state.order
        return f"{server.characters[order.character].name}, {server.rules.points(order.cost)}"

    def result(self, scene: Scene[Purchase]) -> Card:
        server, entry, order = scene.server, scene.entry, scene.state.order
        character = server.characters[order.character]
        if paid := entry.first(Paid):
            card = _paid(scene, paid)
            card = struck_out(card, "Undone") if scene.state.stage is Stage.REFUNDED else card
        elif ordered := entry.first(Ordered):
            card = _request(scene, ordered)
        elif refunded := entry.first(Refunded):
            card = _refund(scene, refunded)
        else:
            card = _declined(scene, *entry.all(Declined))
        is_news = entry.number > 1 and entry.player != character.player
        return replace(
            card,
            author=character.name,
            picture=character.avatar,
            footer=f"Purchase #{scene.game.number}",
            pings=users_of(server, [order.character]) if is_news else card.pings,
        )

    def amend(self, scene: Scene[Purchase], now: Purchase) -> str | None:
        scene.state.stage = now.stage
        return None

    def tell(self, scene: Scene[Purchase], fact: Fact[Purchase]) -> str | None:
        order, points = scene.state.order, scene.server.rules.points
        name = scene.server.characters[order.character].name
        match fact:
            case Ordered():
                what = f": {wares(order)}" if order.skill else ""
                return told(f"{name} offers {points(order.cost)}{what}.", order.reason)
            case Paid(left):
                return f"It is paid for, which leaves {points(left)}.{favour(fact)}"
            case Declined(withdrawn, reason):
                return told(f"It is {'withdrawn' if withdrawn else 'declined'}.", reason)
            case Refunded():
                return f"It is undone, and {name} has {points(order.cost)} back.{favour(fact)}"
        return None

    def duties(self, server: Server, state: Purchase, person: Person) -> Iterable[Duty]:
        if person.gm:
            yield Duty("It waits for a GM to approve it.", None)
        elif person.owns(state.order.character):
            yield Duty("A GM has yet to approve it.", None)


def _what(order: Order) -> str:
    reason = order.reason and f"For: {escape(order.reason)}"
    return lines(bold(wares(order)) if order.skill else None, reason)


def _request(scene: Scene[Purchase], ordered: Ordered) -> Card:
    order, points, number = ordered.order, scene.server.rules.points, scene.game.number
    title = f"Asks to spend {points(order.cost)}"
    if outcome := _OUTCOMES.get(scene.state.stage):
        return Card(title, [_what(order), outcome])
    funds = f"They have {points(ordered.left)}, and would keep {points(ordered.left - order.cost)}."
    card = Card(
        title,
        [_what(order), lines(funds, "A **GM** decides.")],
        tone=Tone.WARNING,
        controls=_answers(number),
    )
    return calling_the_gms(scene.server, card)


def _answers(number: int, which: str = "") -> list[Button]:
    return [
        Button(f"Approve{which}", approve.id(number), ButtonStyle.success),
        Button(f"Decline{which}", decline.id(number)),
    ]


def _paid(scene: Scene[Purchase], paid: Paid) -> Card:
    order, points = scene.state.order, scene.server.rules.points
    by_a_gm = scene.entry.number > 1 or paid.own_favour
    return Card(
        f"Spends {points(order.cost)}",
        [
            _what(order),
            lines(
                f"**Left to spend:** {points(paid.left)}",
                "Approved b" + signature(scene, None, paid.own_favour)[1:] if by_a_gm else None,
            ),
        ],
        tone=Tone.GOOD,
        controls=[Button("Undo (GM)", undo.id(scene.game.number))],
    )


def _refund(scene: Scene[Purchase], refunded: Refunded) -> Card:
    order, lowered = scene.state.order, scene.entry.first(Reskilled)
    sheet = "**The sheet is unchanged,** since it no longer has that rank." * bool(order.skill)
    if lowered and lowered.old != lowered.new:
        sheet = (
            f"The sheet has {escape(str(lowered.new))} again."
            if lowered.new
            else "It is off the sheet."
        )
    return Card(
        f"Purchase undone: {scene.server.rules.points(order.cost)} back",
        [_what(order), lines(sheet, signature(scene, None, refunded.own_favour))],
        tone=Tone.WARNING,
    )


def _declined(scene: Scene[Purchase], declined: Declined) -> Card:
    by = None if declined.withdrawn else signature(scene, declined.reason)
    return Card(
        "Request withdrawn" if declined.withdrawn else "Request declined",
        [_what(scene.state.order), lines("Nothing was spent.", by)],
    )


@button("purchase-approve")
async def approve(session: Session, number: int) -> None:
    await service.approve(session, number)


@button("purchase-decline")
async def decline(session: Session, number: int) -> None:
    session.play(await session.load(PURCHASE, number), rules.decline)


@button("purchase-undo")
async def undo(session: Session, number: int) -> None:
    session.play(await session.load(PURCHASE, number), rules.refund)


@menu("purchase-undo-one")
async def pick_to_undo(session: Session, picked: list[str]) -> None:
    session.play(await session.load(PURCHASE, int(picked[0])), rules.refund)


async def open_requests(session: Session) -> list[Game[Purchase]]:
    session.person().require_gm("approve spending")
    games, access = session.server.games, session.caller.access
    return [
        g
        for g in await service.requests(session)
        if access(games[g.number].channel) is not Access.NONE
    ]


@screen("purchase-requests")
async def queue(session: Session) -> Card:
    """With each balance as it is now."""
    waiting, points, rows = await open_requests(session), session.server.rules.points, []
    for game in (shown := waiting[:_AT_ONCE]):
        order = game.state.order
        left = (await service.purse_of(session, order.character)).left
        who = f"`#{game.number}` **{name_of(session.server, order.character)}**"
        rows.append(lines(f"{who}: {points(order.cost)}, of {points(left)} to spend", _what(order)))
    more = f"The first {_AT_ONCE} of {len(waiting):,} are shown." * (shown != waiting)
    which = " #{}" * (len(shown) > 1)
    return Card(
        "Requests to spend",
        [more if waiting else "Nothing is waiting."],
        [Section("", rows)],
        tone=Tone.OPEN,
        controls=[b for game in shown for b in _answers(game.number, which.format(game.number))],
    )
