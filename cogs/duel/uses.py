"""Making an intent of a draft, or of a post that stands in the channel."""

from collections.abc import Sequence

from discord import ButtonStyle

from cogs.duel.buttons import AREA, CONTROLS, targets
from cogs.fights.controls import ENTERED, fights_of
from cogs.pipeline.actions import button, menu
from cogs.ui.card import Button, Control, Menu, Reply, in_place
from cogs.writing import desk
from engine.core.manuscript import Manuscript
from engine.duel import service
from engine.duel.rules import DUEL
from engine.runtime.session import Session

_LABEL = "Roll with this intent"


async def uses(session: Session, draft: Manuscript) -> Sequence[Control]:
    for game in await fights_of(session, DUEL, draft.character):
        duel = game.state
        at = (draft.key, game.number, duel.round)
        choices = targets(session, duel, duel.fighters[draft.character or 0])
        if len(duel.standing()) > 2 and len(choices) > 1:
            return [Menu(f"{_LABEL} against…", intend_at.id(*at), choices)]
        return [Button(_LABEL, intend.id(*at), ButtonStyle.primary)]
    return []


@button("use-intent")
async def intend(session: Session, key: int, number: int, round_: int) -> Reply:
    return await _declare(session, key, number, round_, None)


@menu("use-intent-at")
async def intend_at(
    session: Session, picked: list[str], key: int, number: int, round_: int
) -> Reply:
    return await _declare(session, key, number, round_, int(picked[0]))


async def _declare(
    session: Session, key: int, number: int, round_: int, target: int | None
) -> Reply:
    game = await CONTROLS.at(session, number, round_)
    _, fighter, text = await desk.take(session, key)
    area = target == AREA
    service.declare(
        session, game, fighter=fighter, intent=text, target=None if area else target, area=area
    )
    return in_place(ENTERED)
