"""A GM's care of Reserve."""

from engine import limits
from engine.core.game import Facts, Turn
from engine.core.scores import RESERVE_PER_POINT
from engine.diceless.accounts import Payment, reserve
from engine.diceless.facts.upkeep import Opened, ReserveChanged
from engine.diceless.sight import Named
from engine.diceless.state.upkeep import Upkeep
from engine.refusal import Refusal, within
from engine.text.words import Words

Antes = dict[tuple[int, int], int]
"""What is anted in running conflicts, by character and score."""


def open_upkeep(upkeep: Upkeep, turn: Turn) -> Facts[Upkeep]:
    yield Opened()


def set_to(
    upkeep: Upkeep, turn: Turn, character: int, score: Named, amount: int, reason: Words | None
) -> Facts[Upkeep]:
    turn.require_gm("set Reserve")
    turn.require_impartial(character, "the Reserve")
    change = within(amount, 0, limits.RESERVE, "Reserve") - reserve(turn, character, score.key)
    if not change:
        raise Refusal(f"{score.name} has {amount} Reserve already.")
    favour = change > 0 and turn.owns(character)
    yield ReserveChanged(character, False, {character: ((score.key, change),)}, favour, reason)


def refresh(
    upkeep: Upkeep, turn: Turn, character: int | None, antes: Antes, reason: Words | None
) -> Facts[Upkeep]:
    """Fill every score of one character, or of all."""
    turn.require_gm("refresh Reserve")
    if character:
        turn.require_impartial(character, "the Reserve")
    elif recusal := next(iter(turn.recused.values()), None):
        raise Refusal(
            f"{recusal}, you cannot refresh everyone. Name a character who is not in it, "
            "ask another GM, or wait until it has ended."
        )
    whose = [character] if character else turn.characters
    changes = {c: missing for c in whose if (missing := _missing(turn, c, antes))}
    if not changes:
        raise Refusal("There is nothing to refresh: that Reserve is full.")
    favour = turn.owns(character)
    yield ReserveChanged(character, True, changes, favour, reason)


def _missing(turn: Turn, character: int, antes: Antes) -> Payment:
    """An ante may yet come back, so it is not missing."""
    gaps = {
        score.key: RESERVE_PER_POINT * score.rating
        - reserve(turn, character, score.key)
        - antes.get((character, score.key), 0)
        for score in turn.characters[character].sheet.scores
    }
    return tuple((key, gap) for key, gap in gaps.items() if gap > 0)
