"""/odds: exact chances in whichever game is at hand."""

from discord import app_commands

from cogs.games import GAMES
from cogs.pipeline.character_option import any_character
from cogs.pipeline.commands import served
from cogs.pipeline.features import OddsAsked
from cogs.pipeline.game_option import games, own_game
from cogs.ui.card import Reply, privately
from engine.characters import service as characters
from engine.refusal import Refusal
from engine.runtime import lookup
from engine.runtime.session import Session

_ODDS = {game.odds.rules.kind: game.odds for game in GAMES if game.odds}
_SUGGESTIONS = {name: source for of in _ODDS.values() for name, source in of.suggestions.items()}


@app_commands.command()
@app_commands.autocomplete(
    character=any_character, game=games(*_ODDS, running=True), **_SUGGESTIONS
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
        game: Which game; by default your own here, or else the one last played
    """
    asked = OddsAsked(problem, character, follow_up, pool)
    for of in _ODDS.values() if game is None else ():
        if card := await of.implied(session, asked):
            return privately(card)
    who = characters.find(session, character).number if character and game is None else None
    if who and (theirs := lookup.played_by(session, who, *_ODDS)):
        found = await lookup.load_game(session, theirs)
    else:
        found = await own_game(session, game, *_ODDS, running=True)
    if found.state.over:
        raise Refusal(f"Game #{found.number} is over. Name another in the game option, or a pool.")
    return privately(await _ODDS[found.rules.kind].in_game(session, found, asked))
