"""The private message in which a fighter declares. Its buttons show that fighter's own chances."""

from discord import ButtonStyle
from msgspec import Struct
from msgspec.structs import replace

from cogs.fights.cards import names
from cogs.fights.controls import Controls
from cogs.pipeline.actions import button, form, menu
from cogs.skirmish import odds_cards, wording
from cogs.ui.card import (
    Box,
    Button,
    Card,
    Choice,
    Control,
    Form,
    Menu,
    Reply,
    Tone,
    in_place,
    lines,
    privately,
)
from cogs.ui.markup import escape, quoted
from cogs.ui.presenter import noted
from engine import limits
from engine.core.game import Game
from engine.fights import rules as fight_rules
from engine.fights import service as fights
from engine.refusal import Refusal
from engine.runtime.session import Session
from engine.skirmish import service
from engine.skirmish.rules import STYLE, orders, rounds
from engine.skirmish.rules.statuses import status
from engine.skirmish.state import Order, Skirmish, Skirmisher

CONTROLS = Controls(STYLE)


class Draft(Struct, frozen=True):
    game: int
    round: int
    characters: tuple[int, ...]
    order: Order


def open_with(session: Session, game: Game[Skirmish], characters: list[int], order: Order) -> Reply:
    draft = Draft(game.number, game.state.round, tuple(characters), order)
    return privately(_draw(session, session.draft_key, game.state, draft))


def sealed(session: Session, game: Game[Skirmish], characters: list[int], round_: int) -> Card:
    """What its player is told of a declaration."""
    fight = game.state
    if fight.round != round_:
        return Card(text=["You were the last to declare. The round is in the channel."])
    server = session.server
    given = [
        escape(f"{server.characters[c].name} {wording.order(server, fight.terms, order)}.")
        for c in characters
        if (order := fight.orders.get(c))
    ]
    more = [f"And {len(given) - 5} more."] * (len(given) > 5)
    text = lines(
        "**Sealed.**", *given[:5], *more, "Declare again to change it, until the last is in."
    )
    return noted(session.server, game.number, text)


@button("skirmish-declare")
async def declare(session: Session, number: int, round_: int) -> Reply:
    game = await CONTROLS.at(session, number, round_)
    return open_with(session, game, fights.own_fighters(session, game.state), Order())


@button("skirmish-repeat")
async def repeat(session: Session, number: int, round_: int) -> Reply:
    return same_again(session, await CONTROLS.at(session, number, round_))


def same_again(session: Session, game: Game[Skirmish]) -> Reply:
    characters, round_ = fights.own_fighters(session, game.state), game.state.round
    session.play(game, rounds.repeat, characters)
    return privately(sealed(session, game, characters, round_))


@menu("order-fighters")
async def pick_fighters(session: Session, picked: list[str], key: int) -> Reply:
    game, draft = await _stored(session, key)
    return in_place(
        _draw(session, key, game.state, replace(draft, characters=tuple(map(int, picked))))
    )


@menu("order-target")
async def pick_target(session: Session, picked: list[str], key: int) -> Reply:
    return await _change(session, key, target=int(picked[0]))


@button("order-called")
async def set_called(session: Session, key: int, called: int) -> Reply:
    return await _change(session, key, called=bool(called))


@button("order-write", opens_form=True)
async def write(session: Session, key: int) -> Form:
    game, draft = await _stored(session, key)
    boxes = [Box("story", "What does your character do?", limits.STORY, draft.order.story)]
    if game.state.terms.mode != "best":
        label = "An effect, in place of a status"
        boxes.append(Box("effect", label, limits.NAME, draft.order.effect, hint="disarmed"))
    return Form("Your declaration", written.id(key), boxes)


@form("order-written", secret=True)
async def written(session: Session, typed: dict[str, str], key: int) -> Reply:
    game, _ = await _stored(session, key)
    read = service.read_order(session, game.state, story=typed["story"], effect=typed.get("effect"))
    return await _change(session, key, story=read.story, effect=read.effect)


@button("order-attack")
async def attack(session: Session, key: int, aim: int, hold: int) -> Reply:
    game, draft = await _stored(session, key)
    session.play(
        game, rounds.attack, draft.characters, replace(draft.order, aim=aim or None, hold=hold)
    )
    return _done(session, key, game, draft)


@button("order-recover")
async def recover(session: Session, key: int) -> Reply:
    game, draft = await _stored(session, key)
    session.play(game, rounds.recover, draft.characters, draft.order.story)
    return _done(session, key, game, draft)


async def _stored(session: Session, key: int) -> tuple[Game[Skirmish], Draft]:
    if (draft := await session.draft(key, Draft)) is None:
        raise Refusal("That declaration has been made. To change it, tap Declare again.")
    return await CONTROLS.at(session, draft.game, draft.round), draft


async def _change(session: Session, key: int, **changes: object) -> Reply:
    game, draft = await _stored(session, key)
    order = replace(draft.order, **changes)
    if order.called and order.effect:  # the later choice wins
        order = replace(order, effect=None) if "called" in changes else replace(order, called=False)
    return in_place(_draw(session, key, game.state, replace(draft, order=order)))


def _done(session: Session, key: int, game: Game[Skirmish], draft: Draft) -> Reply:
    """A GM goes straight on to the NPCs that still have no orders."""
    fight = game.state
    rest = list(filter(session.person(fight).plays, fight.awaited()))
    if rest and fight.round == draft.round:
        following = Draft(
            draft.game, draft.round, tuple(fights.own_fighters(session, fight)), Order()
        )
        return in_place(_draw(session, key, fight, following))
    session.save_draft(key, None)
    return in_place(sealed(session, game, list(draft.characters), draft.round))


def _draw(session: Session, key: int, fight: Skirmish, draft: Draft) -> Card:
    turn, order = session.turn(fight), draft.order
    fighters = [fight_rules.fighting(fight, turn, character) for character in draft.characters]
    fighters = [fighter for fighter in fighters if fighter.side == fighters[0].side]
    orders.check_options(fight, order)
    opponents = [other.character for other in fight.opponents(fighters[0])]
    target = (
        order.target if order.target in opponents else opponents[0] if len(opponents) == 1 else None
    )
    order = replace(order, target=target)
    draft = replace(draft, characters=tuple(f.character for f in fighters), order=order)
    session.save_draft(key, draft)

    attacks, chances = _attacks(key, fight, fighters, order)
    controls: list[Control] = [
        _menu(
            "Who declares",
            pick_fighters.id(key),
            session,
            fight,
            list(filter(turn.plays, fight.active())),
            draft.characters,
            many=True,
        ),
        _menu("Whom to attack", pick_target.id(key), session, fight, opponents, (target,)),
        *attacks,
        Button("Recover", recover.id(key), ButtonStyle.success),
        Button("Story" if fight.terms.mode == "best" else "Story or effect", write.id(key)),
    ]
    if fight.terms.called:
        controls.append(
            Button(
                f"Called: {'on' if order.called else 'off'}", set_called.id(key, not order.called)
            )
        )
    against = f" against {names(session.server, [target])}" if target else ": pick whom to attack"
    return Card(
        f"Declare for round {fight.round}",
        [
            f"**{names(session.server, draft.characters)}**{against}",
            order.story and quoted(order.story),
            lines(order.effect and f"Going for “{escape(order.effect)}”.", *chances),
        ],
        tone=Tone.OPEN,
        footer="Dice that you do not need lower the hits on you. Nobody sees your choice yet.",
        controls=controls,
    )


def _menu(
    placeholder: str,
    id_: str,
    session: Session,
    fight: Skirmish,
    characters: list[int],
    picked: tuple[int | None, ...],
    *,
    many: bool = False,
) -> Menu:
    def choice(fighter: Skirmisher) -> Choice:
        name = session.server.characters[fighter.character].name
        detail = f"{status(fighter.points)}, {wording.dice(fighter.pool)}"
        return Choice(name, str(fighter.character), detail, fighter.character in picked)

    choices = (
        [choice(fight.fighters[number]) for number in characters] if len(characters) > 1 else []
    )
    return Menu(placeholder, id_, choices, most=len(choices) if many else 1)


def _attacks(
    key: int, fight: Skirmish, fighters: list[Skirmisher], order: Order
) -> tuple[list[Button], list[str]]:
    """The buttons, and the lines that explain them. For several NPCs, the weakest's chances."""
    weakest = min(fighters, key=lambda f: sum(fight.rolled_first.get(f.character, ())) or f.pool)
    buttons = [
        Button(
            f"{o.label} · {o.outlook}",
            attack.id(key, o.aim or 0, o.hold),
            ButtonStyle.primary,
            disabled=not order.target,
        )
        for o in odds_cards.offers(fight, weakest, order)
    ]
    return buttons, odds_cards.explanation(fight, weakest, order)
