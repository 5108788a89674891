"""What the one who was hit can do: take it and word it, or say that it had no effect."""

from collections.abc import Sequence

from engine.core.game import Facts, Person, Turn
from engine.duel.facts import Described, NoEffect, PetLost
from engine.duel.rules import hits, rounds
from engine.duel.state import Answer, Duel, Hit
from engine.fights import rules as fights
from engine.refusal import Refusal
from engine.text.words import Words


def hits_on(duel: Duel, defenders: Sequence[int], attacker: int | None = None) -> list[Hit]:
    """Of the latest round."""
    return [
        hit
        for hit in duel.latest_hits()
        if hit.defender in defenders and attacker in (None, hit.attacker)
    ]


def take(
    duel: Duel,
    turn: Turn,
    defenders: Sequence[int],
    *,
    attacker: int | None = None,
    description: Words | None = None,
    pet: bool = False,
) -> Facts[Duel]:
    """A hit that has landed by itself, the last one above all, can still be worded."""
    for defender in defenders:
        turn.act_as(defender)
    own = hits_on(duel, defenders, attacker)
    waiting = [hit for hit in duel.pending() if hit in own]
    taken = waiting or [hit for hit in own if hit.answer is Answer.TAKEN]
    if not (waiting or (taken and (description or pet))):
        raise Refusal("No hit is waiting for your answer.")
    on_pet = next((h for h in taken if duel.fighters[h.defender].pets and not h.on_pet), None)
    if pet and not on_pet:
        raise Refusal("There is no pet left to take this hit. Pets are named on entering a duel.")

    for hit in waiting:
        yield hits.landing(duel, hit)
    if pet and on_pet:
        yield PetLost(on_pet.attacker, on_pet.defender)
    if description:
        unworded = to_word(taken)
        yield from fights.shelve(duel)
        yield Described(unworded.attacker, unworded.defender, description)
    if waiting:
        yield from rounds.advance(duel, turn)


def to_word(taken: Sequence[Hit]) -> Hit:
    """The first that has no description; else the first, to reword it."""
    return min(taken, key=lambda hit: bool(hit.description))


def refusable(duel: Duel, defenders: Sequence[int], attacker: int | None = None) -> list[Hit]:
    own = hits_on(duel, defenders, attacker)
    if waiting := [hit for hit in duel.pending() if hit in own]:
        return waiting
    if any(hit.answer is Answer.TAKEN for hit in own):
        raise Refusal(
            "That hit has landed. “No effect” is on offer only before your next move, and only "
            "while the wins stored against you are fewer than your hit points."
        )
    raise Refusal("No hit is waiting for your answer.")


def no_effect(
    duel: Duel, turn: Turn, defenders: Sequence[int], clue: Words, *, attacker: int | None = None
) -> Facts[Duel]:
    for defender in defenders:
        turn.act_as(defender)
    for hit in refusable(duel, defenders, attacker):
        yield NoEffect(hit.attacker, hit.defender, clue)
    yield from rounds.advance(duel, turn)


def clues_for(duel: Duel, reader: Person) -> list[Hit]:
    given = (hit for round_ in duel.rounds for hit in round_.hits if hit.clue)
    return [hit for hit in given if reader.plays(hit.attacker)]
