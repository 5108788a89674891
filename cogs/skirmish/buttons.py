"""Joining a skirmish, and wording its hits, by tapping."""

from cogs.fights.controls import LOBBY, picked_character
from cogs.pipeline.actions import button, form, menu
from cogs.skirmish.panel import CONTROLS
from cogs.ui.card import Box, Form, Reply, in_place
from engine import limits
from engine.runtime.session import Session
from engine.skirmish import service
from engine.skirmish.rules import narration

OWN_SIDE = 0


def _side(side: int) -> str | None:
    return None if side == OWN_SIDE else f"#{side}"


async def _join(session: Session, number: int, side: int) -> Reply | None:
    game = await CONTROLS.at(session, number, LOBBY)
    if question := await CONTROLS.ask_which_character(session, game, join_as.id(number, side)):
        return question
    await service.join(session, game, side=_side(side))
    return None


join = button("skirmish-join")(_join)


@menu("skirmish-join-side")
async def join_side(session: Session, picked: list[str], number: int) -> Reply | None:
    return await _join(session, number, int(picked[0]))


@menu("skirmish-join-as")
async def join_as(session: Session, picked: list[str], number: int, side: int) -> Reply:
    game = await CONTROLS.at(session, number, LOBBY)
    await service.join(session, game, picked_character(picked), side=_side(side))
    return in_place("You are in.")


@button("skirmish-describe", opens_form=True)
async def describe(session: Session, number: int, round_: int) -> Form:
    fight = (await CONTROLS.at(session, number, round_, even_if_over=True)).state
    narrator = narration.narrator_among(
        fight, session.turn(fight), service.narrators(session, fight)
    )
    before = fight.rounds[-1].descriptions.get(narrator)
    box = Box("text", "What happens?", limits.STORY, before, required=True)
    return Form(
        session.server.characters[narrator].name, described.id(number, round_, narrator), [box]
    )


@form("skirmish-described")
async def described(
    session: Session, typed: dict[str, str], number: int, round_: int, narrator: int
) -> None:
    game = await CONTROLS.at(session, number, round_, even_if_over=True)
    service.describe(session, game, typed["text"], f"#{narrator}")
