"""A round: intents, dice, and who hits whom."""

from collections.abc import Sequence
from itertools import combinations

from engine.core.dice import Dice
from engine.core.game import Facts, Turn
from engine.duel.facts import Declared, DrawOffered, Rolled
from engine.duel.rules import hits, levels
from engine.duel.state import FACES, Contest, Duel, Duellist, Intent
from engine.fights import rules as fights
from engine.fights.facts import FightEnded
from engine.fights.state import Ending, Exit
from engine.refusal import Refusal
from engine.text.words import Words, listed


def act(
    duel: Duel,
    turn: Turn,
    characters: Sequence[int],
    *,
    target: int | None = None,
    area: bool = False,
    text: Words | None = None,
) -> Facts[Duel]:
    """Be in for the next roll. That also takes the hits that a fighter has not answered."""
    fighters = [fights.fighting(duel, turn, character) for character in characters]
    if area and not duel.terms.area:
        raise Refusal("Area attacks were not agreed for this duel. Attack one opponent.")
    if area and target is not None:
        raise Refusal("An area attack is against every opponent. Leave out the target, or area.")
    intents = [
        Intent(
            fighter.character,
            None if area else fights.target_of(duel, turn, fighter, target),
            text if fighter is fighters[0] and text != _written(duel, fighter) else None,
        )
        for fighter in fighters
        if duel.opponents(fighter)
    ]
    if intents and all(_adds_nothing(duel, intent) for intent in intents):
        waiting = listed(map(turn.name, duel.awaited()))
        raise Refusal(f"You are in for round {duel.round} already. Waiting for {waiting}.")

    for fighter in fighters:
        for hit in duel.pending(fighter.character):
            yield hits.landing(duel, hit)
    if text and not any(intent.character == fighters[0].character for intent in intents):
        intents.insert(0, Intent(fighters[0].character, None, text))  # nobody is left to attack
    for intent in intents:
        if intent.text:  # it is told even if its fighter has just gone down
            yield from fights.shelve(duel)
        if intent.text or duel.fighters[intent.character].out is None:
            yield Declared(intent)
    yield from advance(duel, turn)


def _written(duel: Duel, fighter: Duellist) -> Words | None:
    intent = duel.intents.get(fighter.character)
    return intent.text if intent else None


def _adds_nothing(duel: Duel, intent: Intent) -> bool:
    before = duel.intents.get(intent.character)
    return before is not None and before.target == intent.target and intent.text is None


def advance(duel: Duel, turn: Turn) -> Facts[Duel]:
    """A round's damage lands together, so nothing is decided while a hit waits for its answer."""
    yield from hits.land_unavoidable(duel)
    ended = fights.decided(duel)
    # The winner need not answer the last hit of someone who has walked away.
    if any(not ended or duel.fighters[h.attacker].out in (None, Exit.DOWN) for h in duel.pending()):
        return
    if ended:
        yield ended
    elif duel.draw_offers.issuperset(duel.active()):
        yield FightEnded(Ending.AGREED_DRAW)
    elif not duel.awaited():
        yield _roll(duel, turn.dice)
        yield from advance(duel, turn)


def _roll(duel: Duel, dice: Dice) -> Rolled:
    standing = duel.standing()
    attacks = {(f.character, target) for f in standing for target in duel.targets(f)}
    shared = {f.character: dice.roll(FACES) for f in standing if duel.terms.rolls == "shared"}
    contests, landed = [], []
    for one, other in combinations(standing, 2):
        pair = (one.character, other.character)
        if pair in attacks or pair[::-1] in attacks:
            first = (shared[pair[0]], shared[pair[1]]) if shared else None
            contests.append(contest := _contest(duel, dice, one, other, first))
            attack = pair if contest.totals[0] > contest.totals[1] else (pair[1], pair[0])
            if attack in attacks:
                landed.append(attack)
    return Rolled(tuple(contests), tuple(landed), bool(shared))


def _contest(
    duel: Duel, dice: Dice, one: Duellist, other: Duellist, first: tuple[int, int] | None
) -> Contest:
    """A tie is rolled again, by this pair only."""
    bonuses = (levels.roll_bonus(duel, one, other), levels.roll_bonus(duel, other, one))
    throws = [first] if first else []
    while not throws or throws[-1][0] + bonuses[0] == throws[-1][1] + bonuses[1]:
        throws.append((dice.roll(FACES), dice.roll(FACES)))
    return Contest((one.character, other.character), bonuses, tuple(throws))


def offer_draw(duel: Duel, turn: Turn, characters: Sequence[int]) -> Facts[Duel]:
    """It is a draw once all have offered one within a round."""
    for character in characters:
        fights.fighting(duel, turn, character)
        turn.consent_as(character)
    if duel.draw_offers.issuperset(characters):
        raise Refusal("You have offered a draw already. The offer stands until the next roll.")
    yield from map(DrawOffered, characters)
    if duel.draw_offers.issuperset(duel.active()):
        yield FightEnded(Ending.AGREED_DRAW)


def wake(duel: Duel, turn: Turn) -> Facts[Duel]:
    """An unanswered hit lands when the defender's time runs out."""
    if duel.hits_land_at and duel.hits_land_at == duel.wake_at():
        for hit in duel.pending():
            yield hits.landing(duel, hit)
        yield from advance(duel, turn)
    else:
        yield from fights.wake(duel, turn)
