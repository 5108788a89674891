"""Reserve and Twists outside a task or conflict."""

from collections import Counter
from typing import NamedTuple

from engine.characters.scores import RESERVE_PER_POINT, Score
from engine.characters.service import require_charge
from engine.diceless import accounts
from engine.diceless.rules import CONFLICT
from engine.diceless.rules.reserve import Antes, open_upkeep
from engine.diceless.sight import knows
from engine.diceless.state.upkeep import Upkeep
from engine.game import Game, Rules
from engine.refusal import Refusal
from engine.session import Session


class Holding(NamedTuple):
    score: Score
    available: int
    anted: int

    @property
    def spent(self) -> int:
        """What a refresh would give back."""
        return max(RESERVE_PER_POINT * self.score.rating - self.available - self.anted, 0)


class Statement(NamedTuple):
    holdings: list[Holding]
    twists: int


def opened(session: Session, rules: Rules[Upkeep]) -> Game[Upkeep]:
    game = session.new_game(rules)
    session.play(game, open_upkeep)
    return game


async def antes(session: Session) -> Antes:
    """Those that may still come back."""
    anted: Counter[tuple[int, int]] = Counter()
    for game in await session.running(CONFLICT):
        for party in game.state.present:
            for score, amount in party.antes:
                anted[party.character, score] += amount
    return anted


def require_sight(session: Session, character: int) -> None:
    """Ask this before looking anything up on a sheet, in whichever game."""
    sheet = session.server.characters[character]
    if not knows(session.person(), character):
        raise Refusal(f"The scores of {sheet.name} are for their player and the GMs.")
    require_charge(session, sheet)


async def require_unsealed(session: Session, character: int | None) -> None:
    """A refresh, with None everyone's, would give a sealed post away to a GM who plays."""
    for game in await session.running(CONFLICT):
        person = session.person(game.state)
        for post in game.state.sealed:
            if character in (None, post.character) and not knows(person, post.character):
                raise Refusal(
                    f"That would show you what {person.name(post.character)} has spent on a sealed "
                    f"post in conflict #{game.number}, where you play. Wait until it is revealed."
                )


async def statement(session: Session, character: int) -> Statement:
    require_sight(session, character)
    turn, anted = session.turn(Upkeep()), await antes(session)
    holdings = [
        Holding(s, accounts.reserve(turn, character, s.key), anted.get((character, s.key), 0))
        for s in turn.characters[character].sheet.scores
    ]
    return Statement(holdings, accounts.twists(turn, character))
