"""What a lead in levels is worth."""

from engine.duel.state import Duel, Duellist


def _lead(fighter: Duellist, other: Duellist) -> int:
    return max((fighter.level or 0) - (other.level or 0), 0)


def roll_bonus(duel: Duel, fighter: Duellist, other: Duellist) -> int:
    return _lead(fighter, other) // 20 if duel.terms.levels == "roll" else 0


def hp_bonus(duel: Duel, fighter: Duellist, other: Duellist) -> int:
    return _lead(fighter, other) // 10 if duel.terms.levels == "hp" else 0
