"""/odds: exact chances in whichever game is at hand."""

from typing import Any

from discord import app_commands

from cogs.duel.odds_cards import duel_odds
from cogs.pipeline.commands import served
from cogs.pipeline.game_option import find_game, games
from cogs.problems import odds_cards, suggestions
from cogs.skirmish.odds_cards import pool_odds
from cogs.ui.card import Reply, privately
from cogs.ui.characters import any_character
from engine.core.game import Game
from engine.duel.rules import DUEL
from engine.fights.service import own_fighters
from engine.problems import service as events
from engine.problems.rules import EVENT, attempts
from engine.refusal import Refusal
from engine.runtime.session import Session
from engine.skirmish.rules import SKIRMISH
from engine.skirmish.state import Terms

_KINDS = (EVENT.kind, DUEL.kind, SKIRMISH.kind)


@app_commands.command()
@app_commands.autocomplete(
    problem=suggestions.unsolved_problem, character=any_character, game=games(*_KINDS, running=True)
)
@served
async def odds(
    session: Session,
    problem: str | None = None,
    character: str | None = None,
    follow_up: bool = True,
    pool: int | None = None,
    game: str | None = None,
) -> Reply:
    """See exact chances: on a problem, to win a duel, or for a skirmish pool.

    Args:
        problem: Rank a character's options on this problem
        character: Whose chances; your own by default
        follow_up: Whether to count all near misses on the problem; True by default
        pool: Show the table for so many skirmish dice
        game: Which game; the one last played here by default
    """
    if pool is not None and game is None:
        return privately(pool_odds(Terms(), pool))
    found: Game[Any] = (
        await events.current(session)
        if problem and not game
        else await find_game(session, game, *_KINDS)
    )
    state = found.state
    if state.over:
        raise Refusal(f"Game #{found.number} is over. Name another in the game option, or a pool.")
    if found.rules is DUEL:
        return privately(duel_odds(session.server, state))
    if found.rules is SKIRMISH:
        dice = pool or state.fighters[own_fighters(session, state, character)[0]].pool
        return privately(pool_odds(state.terms, dice))
    hero = events.choose(session, state, character, attempts.why_no_action).number
    if problem is None:
        return privately(await odds_cards.overview(session, found.number, hero))
    number = events.find_problem(session, state, problem).number
    return privately(await odds_cards.on_problem(session, found.number, hero, number, follow_up))
