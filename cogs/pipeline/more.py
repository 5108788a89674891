"""The further pages of any game's results and boards."""

from cogs.pipeline.actions import view
from cogs.ui.card import Card
from cogs.ui.presenter import BOARD, draw_board, load_game, rules_of
from cogs.ui.results import RESULT, draw_result
from engine.runtime.session import Session


@view(RESULT)
async def result(session: Session, game: int, entry: int) -> Card:
    return draw_result(await session.recall(rules_of(session.server, game), game, entry))


@view(BOARD)
async def board(session: Session, game: int) -> Card:
    card = draw_board(session.server, await load_game(session, game))
    assert card, "only a game with a board offers this view"
    return card
