"""A round: sealed orders, then all roll and hits land together."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from engine.core.dice import Dice
from engine.core.game import Facts, Turn
from engine.fights import rules as fights
from engine.fights.facts import FightEnded
from engine.fights.state import Ending
from engine.refusal import Refusal
from engine.skirmish.facts import Declared, Revealed, RolledFirst
from engine.skirmish.rules import orders, roll, statuses
from engine.skirmish.state import FACES, Effect, Order, Skirmish, Skirmisher, Throw, Toll
from engine.text.words import Words


def open_round(fight: Skirmish, turn: Turn) -> Facts[Skirmish]:
    if fight.terms.mode == "choose":
        for fighter in fight.standing():
            yield RolledFirst(fighter.character, turn.dice.pool(fighter.pool, FACES))


def attack(fight: Skirmish, turn: Turn, characters: Sequence[int], order: Order) -> Facts[Skirmish]:
    """One order can serve several NPCs. Its story is told once."""
    fighters = [fights.fighting(fight, turn, character) for character in characters]
    given = {f.character: orders.attack(fight, turn, f, order) for f in fighters}
    yield from _declare(fight, turn, given, order.story)


def recover(
    fight: Skirmish, turn: Turn, characters: Sequence[int], story: Words | None = None
) -> Facts[Skirmish]:
    fighters = [fights.fighting(fight, turn, character) for character in characters]
    yield from _declare(fight, turn, {f.character: Order() for f in fighters}, story)


def repeat(fight: Skirmish, turn: Turn, characters: Sequence[int]) -> Facts[Skirmish]:
    """Each does as in the last round. Those who cannot are left to be given new orders."""
    given, refusal = {}, Refusal("There is no earlier round to repeat.")
    for character in characters:
        fighter = fights.fighting(fight, turn, character)
        if last := fight.rounds[-1].orders.get(character) if fight.rounds else None:
            try:
                given[character] = (
                    orders.attack(fight, turn, fighter, last) if last.target else last
                )
            except Refusal as reason:
                refusal = reason
    if not given:
        raise refusal
    yield from _declare(fight, turn, given, None)


def _declare(
    fight: Skirmish, turn: Turn, given: Mapping[int, Order], story: Words | None
) -> Facts[Skirmish]:
    """Whoever declares again keeps their story, unless they give another, or an empty one."""
    for place, (character, order) in enumerate(given.items()):
        kept = fight.orders.get(character, Order()).story
        told = kept if place or story is None else story or None
        yield Declared(character, fight.round, replace(order, story=told))
    yield from advance(fight, turn)


def advance(fight: Skirmish, turn: Turn) -> Facts[Skirmish]:
    if not fights.decided(fight):
        if fight.awaited():
            return
        yield _reveal(fight, turn.dice)
    if ended := fights.decided(fight):
        yield ended
    elif fight.round > fight.terms.max_rounds:
        yield FightEnded(Ending.OUT_OF_ROUNDS)
    else:
        yield from open_round(fight, turn)


def _reveal(fight: Skirmish, dice: Dice) -> Revealed:
    standing = fight.standing()
    throws = [
        roll.throw(
            fight.terms,
            fighter.character,
            fight.orders[fighter.character],
            fight.rolled_first.get(fighter.character) or dice.pool(fighter.pool, FACES),
        )
        for fighter in standing
    ]
    tolls = (_toll(fight, f, own, throws) for f, own in zip(standing, throws, strict=True))
    return Revealed(tuple(throws), tuple(tolls), bool(fight.rolled_first))


def _toll(fight: Skirmish, fighter: Skirmisher, own: Throw, throws: Sequence[Throw]) -> Toll:
    hits, effects = {}, []
    for throw in throws:
        order = fight.orders[throw.character]
        if order.target == fighter.character and throw.severity:
            if order.effect is None:
                hits[throw.character] = throw.severity
            else:
                effects.append(Effect(fight.round, throw.character, throw.severity.value))
    return statuses.toll(fight.terms.track, fighter, hits, effects, own.unused)
