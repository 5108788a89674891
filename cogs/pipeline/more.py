"""Any game's results and boards, drawn again: for their further pages, or a status command."""

from collections.abc import Awaitable
from dataclasses import replace
from typing import Any

from cogs.pipeline.actions import screen
from cogs.ui.card import Card, Reply, Repost, privately, publicly
from cogs.ui.markup import bold
from cogs.ui.presenter import BOARD, PRESENTERS, draw_board, whole_board
from cogs.ui.results import RESULT, draw_result, struck_out
from engine.core.game import Game
from engine.refusal import Challenged
from engine.runtime.lookup import load_game
from engine.runtime.session import Session


@screen(RESULT)
async def result(session: Session, game: int, entry: int) -> Card:
    live = await load_game(session, game)  # its checkpoints spare a long replay
    journal = session.journal_of(live.rules, game)
    scene = await journal.scene(session.server, entry, live)
    mark = (
        PRESENTERS[live.rules.kind].amend(scene, live.state)
        if await journal.stands(entry)
        else "Undone"
    )
    return struck_out(draw_result(scene), mark) if mark else draw_result(scene)


@screen(BOARD)
async def board(session: Session, game: int) -> Card:
    card = whole_board(session.server, await load_game(session, game))
    assert card, "only a game with a board offers this screen"
    return card


def repost(session: Session, game: Game[Any]) -> Repost | Reply:
    """A game's board, for a status command. Away from the game it is only a private copy."""
    card = draw_board(session.server, game)
    assert card, "only a game with a board offers this"
    card = card.silent()
    if session.server.games[game.number].channel != session.caller.channel:
        return privately(card)
    return (
        publicly(card)
        if game.state.over
        else Repost(card, (session.server.id, game.number), game.entries)
    )


async def challenging(session: Session, challenge: Awaitable[None]) -> Reply | None:
    """Make a challenge. If the other side was quicker, offer theirs in its place."""
    try:
        await challenge
    except Challenged as first:
        card = await board(session, first.game or 0)
        return privately(replace(card.silent(), text=[bold(str(first)), *card.text]))
    return None
