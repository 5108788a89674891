"""Stored wins."""

from engine.core.game import Account, Turn
from engine.duel.state import STORED, Terms


def carried(wins: int, defender_hp: int) -> int:
    """Few enough that the first blow does not end the fight."""
    return min(wins, max(defender_hp - 2, 0))


def spent_on_hit(terms: Terms, store: int) -> int:
    return store if terms.stored == "all" else min(store, 1)


def may_have_no_effect(hp_left: int, store: int) -> bool:
    return store < hp_left


def overdrawn(turn: Turn, account: Account) -> str | None:
    if account.kind != STORED or turn.balance(account) >= 0:
        return None
    return f"the stored wins of {turn.name(account.character)} against {turn.name(account.about)}"
