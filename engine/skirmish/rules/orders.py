"""What a fighter may declare."""

from msgspec.structs import replace

from engine.core.game import Person
from engine.fights import rules as fights
from engine.refusal import Refusal, within
from engine.skirmish.rules import roll
from engine.skirmish.state import FACES, Order, Severity, Skirmish, Skirmisher
from engine.text.words import count, listed

_EFFECT_WEIGHTS = (Severity.INCONVENIENCED, Severity.HARMED)


def aims(
    fight: Skirmish, fighter: Skirmisher, *, called: bool = False, effect: bool = False
) -> dict[int, Severity]:
    """The target numbers within a fighter's reach."""
    rolled = fight.rolled_first.get(fighter.character)
    reach = sum(rolled) if rolled else fighter.pool * FACES
    return {
        aim: severity
        for aim, severity in roll.ladder(fight.terms, called).items()
        if aim <= reach and (severity in _EFFECT_WEIGHTS or not effect)
    }


def check_options(fight: Skirmish, order: Order) -> None:
    """Refuse what does not go with the fight's terms, or with the rest of the order."""
    if fight.terms.mode == "best":
        if order.aim is not None or order.effect:
            raise Refusal(
                "In this fight the highest target reached counts, so there is no aim, effect or "
                "called attack. Just attack, and use hold to keep dice back."
            )
    elif order.hold:
        raise Refusal("Dice are held back only in mode:best. Here, a lower aim leaves more unused.")
    if order.called and not fight.terms.called:
        raise Refusal("Called attacks were not chosen for this fight. Attack without called.")
    if order.called and order.effect:
        raise Refusal("An attack is called or goes for an effect, not both. You word either one.")


def attack(fight: Skirmish, person: Person, fighter: Skirmisher, order: Order) -> Order:
    """The order with its target filled in, if this fighter may give it."""
    check_options(fight, order)
    order = replace(order, target=fights.target_of(fight, person, fighter, order.target))
    name = person.name(fighter.character)
    if fight.terms.mode == "best":
        within(order.hold, 0, fighter.pool, f"The dice that {name} holds back")
        return order
    possible = aims(fight, fighter, called=order.called, effect=bool(order.effect))
    if order.aim not in possible:
        rolled = fight.rolled_first.get(fighter.character)
        means = f"a roll of {sum(rolled)}" if rolled else count(fighter.pool, "die", "dice")
        kind = "an effect" if order.effect else "a called attack" if order.called else "an attack"
        choice = (
            f"can aim {kind} at {listed(map(str, possible), 'or')}"
            if possible
            else f"reaches nothing with {kind}"
        )
        raise Refusal(f"With {means}, {name} {choice}. Recovering is always possible.")
    return order
