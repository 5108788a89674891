"""Landing a hit."""

from engine.core.game import Facts
from engine.duel.facts import Landed
from engine.duel.rules import stored
from engine.duel.state import Duel, Hit


def landing(duel: Duel, hit: Hit) -> Landed:
    spent = stored.spent_on_hit(duel.terms, duel.store(hit.attacker, hit.defender))
    return Landed(hit.attacker, hit.defender, 1 + spent, spent)


def may_refuse(duel: Duel, hit: Hit) -> bool:
    """Whether "no effect" is on offer."""
    defender = duel.fighters[hit.defender]
    store = duel.store(hit.attacker, hit.defender)
    return defender.out is None and stored.may_have_no_effect(defender.hp_left, store)


def land_unavoidable(duel: Duel) -> Facts[Duel]:
    """One hit's damage can take the choice away for another."""
    while hit := next((hit for hit in duel.pending() if not may_refuse(duel, hit)), None):
        yield landing(duel, hit)
