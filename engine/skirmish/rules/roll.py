"""The roll: a pool against a target number."""

from collections.abc import Sequence
from itertools import accumulate

from engine.skirmish.state import Order, Severity, Terms, Throw

RECOVERY = 4

_STANDARD = {4: Severity.INCONVENIENCED, 7: Severity.HARMED, 13: Severity.TAKEN_OUT}
_CALLED = {7: Severity.INCONVENIENCED, 13: Severity.HARMED, 19: Severity.TAKEN_OUT}
_SHIFTED = {4: Severity.NOTHING} | _CALLED


def ladder(terms: Terms, called: bool = False) -> dict[int, Severity]:
    """What each target number inflicts."""
    return _CALLED if called else _SHIFTED if terms.ladder == "shifted" else _STANDARD


def unused(dice: Sequence[int], aim: int) -> int | None:
    """Dice are added, highest first, until the aim is reached. None if it is not."""
    sums = accumulate(sorted(dice, reverse=True))
    return next((len(dice) - used for used, total in enumerate(sums, 1) if total >= aim), None)


def throw(terms: Terms, character: int, order: Order, dice: Sequence[int]) -> Throw:
    steps = ladder(terms, order.called) if order.target else {RECOVERY: Severity.NOTHING}
    ordered = tuple(sorted(dice, reverse=True))
    for aim in sorted(steps, reverse=True) if order.aim is None else [order.aim]:
        left = unused(dice, aim)
        if left is not None and left >= order.hold:
            return Throw(character, ordered, aim, left, steps[aim])
    left = len(dice) if terms.miss_frees_dice else order.hold
    return Throw(character, ordered, None, left, Severity.NOTHING)
