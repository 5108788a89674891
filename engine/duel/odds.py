"""The exact chance to win a duel between two, if from now on every hit is taken."""

from fractions import Fraction
from itertools import product
from math import comb

from engine.duel.rules import levels, stored
from engine.duel.rules.hits import landing
from engine.duel.state import FACES, Duel, Duellist


def to_win_round(duel: Duel, fighter: Duellist, other: Duellist) -> Fraction:
    lead = levels.roll_bonus(duel, fighter, other) - levels.roll_bonus(duel, other, fighter)
    margins = [mine + lead - theirs for mine, theirs in product(range(FACES), repeat=2)]
    return Fraction(sum(margin > 0 for margin in margins), sum(margin != 0 for margin in margins))


def hits_needed(duel: Duel, attacker: Duellist, defender: Duellist) -> int:
    """Beyond those that wait for an answer."""
    left, store = defender.hp_left, duel.store(attacker.character, defender.character)
    for hit in duel.pending(defender.character):
        landed = landing(duel, hit)
        left -= landed.damage
        store -= landed.spent * (hit.attacker == attacker.character)
    hits = 0
    while left > 0:
        spent = stored.spent_on_hit(duel.terms, store)
        left, store, hits = left - 1 - spent, store - spent, hits + 1
    return hits


def to_win(duel: Duel, fighter: Duellist, other: Duellist) -> Fraction:
    needed, survivable = hits_needed(duel, fighter, other), hits_needed(duel, other, fighter)
    if not needed:
        return Fraction(survivable > 0)
    p = to_win_round(duel, fighter, other)
    # The last round is a win, and the rounds lost come anywhere before it.
    ways = (
        comb(needed - 1 + lost, lost) * p**needed * (1 - p) ** lost for lost in range(survivable)
    )
    return sum(ways, Fraction())
