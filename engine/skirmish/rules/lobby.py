"""Starting and joining a skirmish."""

from datetime import timedelta
from typing import NamedTuple

from engine import limits
from engine.core.game import Facts, Turn
from engine.core.waiting import PATIENCE, set_patience
from engine.fights import rules as fights
from engine.fights.facts import LobbyOpened, SideNamed
from engine.refusal import Refusal, within
from engine.skirmish.facts import Entered, TermsSet
from engine.skirmish.state import Skirmish, Terms
from engine.text.words import Words

DEFAULT_POOL = 3


class Entrant(NamedTuple):
    character: int
    side: int
    side_name: Words | None = None
    pool: int | None = None
    """In place of the one on the sheet."""


def start(
    fight: Skirmish,
    turn: Turn,
    entrant: Entrant,
    opponent: int | None,
    terms: Terms,
    patience: timedelta = PATIENCE,
) -> Facts[Skirmish]:
    within(terms.max_rounds, 1, limits.SKIRMISH_ROUNDS, "max_rounds")
    if terms.called and (terms.ladder == "shifted" or terms.mode == "best"):
        other = "ladder:shifted" if terms.ladder == "shifted" else "mode:best"
        raise Refusal(f"Called attacks do not go together with {other}. Choose one of the two.")
    yield TermsSet(terms)
    yield from _enter(fight, turn, entrant)
    yield LobbyOpened(opponent, open=opponent is None)
    yield from set_patience(patience)


def join(
    fight: Skirmish, turn: Turn, style: fights.Style[Skirmish], entrant: Entrant
) -> Facts[Skirmish]:
    if fights.answers_challenge(fight, turn) and entrant.side in fight.sides():
        raise Refusal("You were challenged, so you stand on the other side. Leave out side.")
    yield from _enter(fight, turn, entrant)
    yield from fights.begin_if_closed(fight, turn, style)


def _enter(fight: Skirmish, turn: Turn, entrant: Entrant) -> Facts[Skirmish]:
    pool = turn.characters[entrant.character].sheet.pool or DEFAULT_POOL
    if entrant.pool is not None:
        pool = within(entrant.pool, 1, limits.POOL, "A pool")
    within(entrant.side, 1, 2 * limits.FIGHTERS, "A side's number")
    yield from fights.admit(fight, turn, entrant.character)
    yield Entered(entrant.character, entrant.side, pool)
    if entrant.side_name:
        yield SideNamed(entrant.side, entrant.side_name)
