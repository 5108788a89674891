"""A duel's odds in words."""

from cogs.pipeline.features import OddsAsked
from cogs.ui.card import Card, Tone, lines
from cogs.ui.characters import name_of
from cogs.ui.markup import percent
from engine.characters import service as characters
from engine.core.game import Game
from engine.core.server import Server
from engine.duel import odds
from engine.duel.state import Duel
from engine.fights.rules import require_under_way
from engine.fights.service import title
from engine.refusal import Refusal
from engine.runtime.session import Session
from engine.text.words import count


def duel_odds(server: Server, duel: Duel) -> Card:
    require_under_way(duel)
    pair = duel.standing()
    if len(pair) != 2 or not duel.opponents(pair[0]):
        raise Refusal(
            "With several fighters the chances depend on whom each attacks. "
            "I can give them when it is one against one."
        )
    return Card(
        "The chance to win",
        [
            lines(
                f"**{name_of(server, one.character)}: {percent(odds.to_win(duel, one, other))}**",
                f"needs {count(odds.hits_needed(duel, one, other), 'more hit')}, and wins "
                f"{percent(odds.to_win_round(duel, one, other))} of rounds",
            )
            for one, other in (pair, pair[::-1])
        ],
        tone=Tone.OPEN,
        author=title(server, duel),
        footer="If from now on every hit is taken, a waiting one too",
    )


async def in_game(session: Session, game: Game[Duel], asked: OddsAsked) -> Card:
    if asked.character:
        who = characters.find(session, asked.character)
        if who.number not in game.state.fighters:
            raise Refusal(f"{who.name} is not in duel #{game.number}. Use /odds where they play.")
    return duel_odds(session.server, game.state)
