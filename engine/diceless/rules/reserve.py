"""What Reserve a score begins with, and a GM's care of it."""

from collections.abc import Callable

from msgspec.structs import replace

from engine import limits
from engine.characters import access
from engine.core.game import Account, Balances, Facts, Turn
from engine.core.sheet import Character, Sheet, require_at_most
from engine.diceless.accounts import RESERVE, RESERVE_PER_POINT, Payment, reserve
from engine.diceless.facts.upkeep import Opened, ReserveChanged
from engine.diceless.sight import Named
from engine.diceless.state.upkeep import Upkeep
from engine.refusal import Refusal, within
from engine.text.words import Words

Antes = dict[tuple[int, int], int]
"""What is anted in running conflicts, by character and score."""


def follow_scores(stored: Character, new: Character, balances: Balances) -> Character:
    """Whenever a sheet is saved. Waiting edits hold a copy of the Reserves, which may be old."""

    def drawn_on(score: int) -> bool:
        return Account(RESERVE, new.number, score) in balances

    sheet = replace(new.sheet, reserves=stored.sheet.reserves)
    return replace(new, sheet=with_reserves(sheet, drawn_on))


def with_reserves(sheet: Sheet, drawn_on: Callable[[int], bool]) -> Sheet:
    """Give each new score its Reserve.

    A Reserve follows its score only until it is first drawn on.
    """
    reserves = dict(sheet.reserves)
    for score in sheet.scores:
        if score.key not in reserves or not drawn_on(score.key):
            reserves[score.key] = RESERVE_PER_POINT * score.rating
    require_at_most(limits.SCORES_EVER, "scores in its life, removed ones too", reserves)
    return replace(sheet, reserves=tuple(reserves.items()))


def open_upkeep(upkeep: Upkeep, turn: Turn) -> Facts[Upkeep]:
    yield Opened()


def set_to(
    upkeep: Upkeep, turn: Turn, character: int, score: Named, amount: int, reason: Words | None
) -> Facts[Upkeep]:
    turn.require_gm("set Reserve")
    access.require_impartial(turn, character, "the Reserve")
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
        access.require_impartial(turn, character, "the Reserve")
    elif recusal := next(iter(access.recusals(turn).values()), None):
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
