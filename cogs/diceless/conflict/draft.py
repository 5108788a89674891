"""The private message in which a player puts a post together, and what its controls do."""

from collections.abc import Iterator
from dataclasses import replace

from discord import ButtonStyle

from cogs.diceless.conflict import draft_card
from cogs.diceless.conflict.draft_card import NO_BOOSTS, TOTALS
from cogs.pipeline.actions import button, form, menu
from cogs.ui.card import Box, Button, Card, Control, Form, Menu, Reply, in_place, privately
from cogs.ui.presenter import noted
from engine import limits
from engine.diceless import reading
from engine.diceless.rules import posts
from engine.diceless.service import conflicts
from engine.diceless.service.drafts import Draft
from engine.diceless.sight import Named
from engine.diceless.state.conflict import FINAL_EFFORTS, LAY_OF_THE_LAND, Move, Total
from engine.refusal import Refusal
from engine.runtime.session import Session
from engine.text import words
from engine.text.words import Words, fold, quote

MOVES = list(Move)


@button("conflict-post")
async def begin(session: Session, game: int, question: int, move: int) -> Reply:
    conflict = (await conflicts.at_question(session, game, question)).state
    draft = await _open(session, game, question, conflicts.mover(session, conflict))
    if MOVES[move] in draft.moves:
        draft.change(move=MOVES[move])
    return privately(drawn(draft))


@menu("draft-move")
async def pick_move(session: Session, picked: list[str], *address: int) -> Reply:
    draft = await _open(session, *address)
    draft.change(move=Move(picked[0]))
    return in_place(drawn(draft))


@menu("draft-pair")
async def pick_pair(session: Session, picked: list[str], total: int, *address: int) -> Reply:
    draft = await _open(session, *address)
    draft.set_pair(TOTALS[total], reading.pair_of([*map(Named.called, picked)]) if picked else None)
    return in_place(drawn(draft))


@menu("draft-boost")
async def pick_boost(session: Session, picked: list[str], *address: int) -> Reply:
    draft = await _open(session, *address)
    if picked == [NO_BOOSTS]:
        draft.change(boosts=())
    else:
        total, amount, score = picked[0].split(" ", 2)
        draft.boost(Total(total), int(amount), Named.called(score))
    return in_place(drawn(draft))


@menu("draft-value")
async def pick_value(session: Session, picked: list[str], *address: int) -> Reply:
    draft = await _open(session, *address)
    draft.change(value=Named.called(picked[0]) if picked else None)
    return in_place(drawn(draft))


@menu("draft-ante")
async def pick_ante(session: Session, picked: list[str], *address: int) -> Reply:
    draft = await _open(session, *address)
    draft.change(ante=Named.called(picked[0]) if picked else None)
    return in_place(drawn(draft))


@button("draft-hide")
async def hide_goal(session: Session, hide: int, *address: int) -> Reply:
    draft = await _open(session, *address)
    draft.change(hide_goal=bool(hide))
    return in_place(drawn(draft))


@button("draft-write", opens_form=True)
async def write(session: Session, *address: int) -> Form:
    draft = await _open(session, *address)
    plan, exchange = draft.plan, draft.game.state.exchange
    boxes = [Box("text", "What does your character do?", limits.STORY, plan.text)]
    if exchange == LAY_OF_THE_LAND:
        boxes.append(Box("goal", "Goal", limits.DESCRIPTION, plan.goal, required=True))
    elif exchange < FINAL_EFFORTS and plan.move is Move.STAY:
        boxes.append(Box("goal", "New goal", limits.DESCRIPTION, plan.goal, hint="Blank keeps it"))
    return Form("Your post", save_words.id(*address), boxes)


@form("draft-words", secret=True)
async def save_words(session: Session, typed: dict[str, str], *address: int) -> Reply:
    draft = await _open(session, *address)
    draft.change(text=words.prose(typed["text"]))
    if "goal" in typed:
        draft.change(goal=read_goal(typed["goal"]))
    return in_place(drawn(draft))


@button("draft-bluff", opens_form=True)
async def bluff(session: Session, *address: int) -> Form:
    draft = await _open(session, *address)
    if (stance := draft.post().stance) is None:
        raise Refusal("Only a post that stays in has totals.")
    true, shown = draft.party.with_extras(stance.true), draft.party.with_extras(stance.shown)
    boxes = [Box(t, f"Show {t} {true[t]} as", 3, str(shown[t])) for t in true]
    return Form("Show a total lower", save_bluff.id(*address), boxes)


@form("draft-shown", secret=True)
async def save_bluff(session: Session, typed: dict[str, str], *address: int) -> Reply:
    draft = await _open(session, *address)
    draft.show_as({Total(total): _number(text) for total, text in typed.items()})
    return in_place(drawn(draft))


@button("draft-send")
async def send(session: Session, version: int, *address: int) -> Reply:
    draft = await _open(session, *address)
    if version != draft.version:
        card = drawn(draft)
        return in_place(replace(card, text=["**Not sent: the draft has changed.**", *card.text]))
    return in_place(sent(draft))


def sent(draft: Draft) -> Card:
    draft.send()
    if not draft.game.state.sealed:  # no link, since the live card is about to be replaced
        return Card(text=["Sent. The posts are revealed in the channel."])
    text = "Sealed. It is revealed once everyone has posted."
    return noted(draft.session.server, draft.game.number, text)


def drawn(draft: Draft) -> Card:
    """Store a draft, and show it."""
    draft.save()
    address = (draft.game.number, draft.game.state.question, draft.party.character)
    controls = [*_menus(draft, address), *_buttons(draft, address)]
    return replace(draft_card.card(draft), controls=controls)


def read_goal(typed: str) -> Words | None:
    return words.prose(words.one_line(typed), "A goal", limits.DESCRIPTION)


def _menus(draft: Draft, address: tuple[int, ...]) -> Iterator[Menu]:
    if draft.game.state.exchange == LAY_OF_THE_LAND:
        for place, total in enumerate(TOTALS):
            optional = total is Total.ESCAPE
            hint = "a third pair (optional)" if optional else "Profession + Capability"
            choices = draft_card.pair_choices(draft, total)
            yield Menu(
                f"{total}: {hint}", pick_pair.id(place, *address), choices, 2 - 2 * optional, 2
            )
    else:
        yield Menu("Move", pick_move.id(*address), draft_card.move_choices(draft))
        yield Menu("Core Value", pick_value.id(*address), draft_card.value_choices(draft), 0)
        ante = draft_card.ante_choices(draft)
        yield Menu("Ante from the fullest score", pick_ante.id(*address), ante, 0)
    yield Menu("Boost with Reserve…", pick_boost.id(*address), draft_card.boost_choices(draft))


def _buttons(draft: Draft, address: tuple[int, ...]) -> Iterator[Control]:
    plan, conflict, fault = draft.plan, draft.game.state, draft.fault()
    aimless = conflict.exchange == LAY_OF_THE_LAND and plan.goal is None
    yield Button(
        "Write", write.id(*address), ButtonStyle.primary if aimless else ButtonStyle.secondary
    )
    if plan.move is Move.STAY and plan.goal:
        label = "Show goal" if plan.hide_goal else "Hide goal"
        yield Button(label, hide_goal.id(not plan.hide_goal, *address))
    if plan.move is Move.STAY and posts.may_bluff(conflict) and not fault:
        yield Button("Bluff", bluff.id(*address))
    risky = draft.is_risky()
    yield Button(
        "Send anyway" if risky else "Send",
        send.id(draft.version, *address),
        ButtonStyle.danger if risky else ButtonStyle.success,
        disabled=aimless or bool(fault),
    )


async def _open(session: Session, game: int, question: int, character: int) -> Draft:
    return await Draft.open(
        session, await conflicts.at_question(session, game, question), character
    )


def _number(typed: str) -> int | None:
    if not (digits := fold(typed)):
        return None
    if not (digits.isascii() and digits.isdigit()):
        raise Refusal(f"{quote(typed)} is not a whole number. Leave it blank for the true total.")
    return int(digits)
