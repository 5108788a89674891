"""Joining a skirmish, and wording its hits, by tapping."""

from cogs.fights.controls import ENTERED, LOBBY
from cogs.pipeline.actions import button, menu
from cogs.pipeline.filled import Filled
from cogs.skirmish.panel import CONTROLS
from cogs.ui.forms import Box, Form
from cogs.writing.forms import PREVIEW_FIRST, prose_form
from engine import limits
from engine.fights.service import require_decided
from engine.posts import service as posts
from engine.runtime.session import Session
from engine.skirmish import service
from engine.skirmish.rules import SKIRMISH, narration

OWN_SIDE = 0


async def _enter(session: Session, number: int, side: int) -> None:
    game = await CONTROLS.at(session, number, LOBBY)
    await require_decided(session, game)
    await service.enter(session, game, None if side == OWN_SIDE else side)


@button("skirmish-join", once_asked=ENTERED)
async def join(session: Session, number: int, side: int) -> None:
    await _enter(session, number, side)


@menu("skirmish-join-side", once_asked=ENTERED)
async def join_side(session: Session, picked: list[str], number: int) -> None:
    await _enter(session, number, int(picked[0]))


@button("skirmish-describe", opens_form=True)
async def describe(session: Session, number: int, round_: int) -> Form:
    fight = (await CONTROLS.at(session, number, round_, even_if_over=True)).state
    narrator = narration.narrator_among(
        fight, session.turn(fight), service.narrators(session, fight)
    )
    before = fight.rounds[-1].descriptions.get(narrator)
    box = Box("text", "What happens?", limits.STORY, before, required=True)
    name = session.server.characters[narrator].name
    return Form(name, described.id(number, round_, narrator), [box, PREVIEW_FIRST])


@prose_form("skirmish-described", "text")
async def described(
    session: Session, typed: Filled, number: int, round_: int, narrator: int
) -> None:
    game = await session.load(SKIRMISH, number)
    if game.state.round > round_:  # the next round was rolled while the form was open
        posts.narrate(session, game, narrator, typed["text"])
    else:
        await CONTROLS.at(session, number, round_, even_if_over=True)
        service.narrate(session, game, typed["text"], [narrator])
