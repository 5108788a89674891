"""Par, and the automatic thresholds that follow it."""

from fractions import Fraction
from typing import NamedTuple

from engine.core.house_rules import HouseRules
from engine.core.skills import Rank
from engine.problems.schedule import Schedule
from engine.problems.state import FIRST_EDITION, Event, Hero

RANKED = (Rank.E, Rank.D, Rank.C, Rank.B, Rank.A, Rank.S)
PERCENT_OF_PAR = dict(zip(RANKED, (35, 55, 75, 90, 130, 170), strict=True))
_FIRST_PERCENT_OF_PAR = dict(zip(RANKED, (40, 60, 80, 100, 115, 130), strict=True))


def hardest_for(hero: Hero) -> int:
    return hero.best_bonus + hero.rules.difficulty_above_best


def _an_action(rules: HouseRules) -> int:
    """The points that it is expected to add besides its skill: 7 in the original game."""
    return (7 * (rules.die + rules.solve_bonus) + 10) // 20


def thresholds(event: Event) -> dict[Rank, int]:
    """The score that each rank from E to S needs. Without characters there is no par."""
    if event.terms.thresholds:
        return dict(zip(RANKED, event.terms.thresholds, strict=True))
    if not (expected := exact(event)):
        return {}
    percents = _FIRST_PERCENT_OF_PAR if event.edition == FIRST_EDITION else PERCENT_OF_PAR
    per_cent = 100 * expected.denominator
    return {rank: -(-expected.numerator * share // per_cent) for rank, share in percents.items()}


def exact(event: Event) -> Fraction:
    """The cast runs out of either actions or problems, whichever are worth less."""
    schedule = event.schedule
    cast = _cast(event, schedule.last_round)
    if event.edition == FIRST_EDITION:
        return Fraction(cast.actions)
    return Fraction(min(cast.actions - _cut_short(event, schedule), _of_problems(event, cast)))


def of_actions(event: Event) -> Fraction:
    schedule = event.schedule
    return Fraction(actions_through(event, schedule.last_round) - _cut_short(event, schedule))


def actions_through(event: Event, round_: int) -> int:
    return _cast(event, round_).actions


def actions_of(hero: Hero, through: int) -> int:
    """What a character's actions are expected to add, up to a round."""
    return (_an_action(hero.rules) + hero.best_bonus) * _rounds_of(hero, through)


def problems_counted(event: Event) -> int:
    """Never fewer than have been posed. Beyond those, one for every two actions at the most."""
    last = event.last_round
    actions = sum(_rounds_of(hero, last) for hero in event.heroes.values())
    allowed = len(event.added) + _cast(event, last).problems
    return max(len(event.ordinary()), min(allowed, -(-actions // 2)))


class _Cast(NamedTuple):
    actions: int
    """What they are expected to add."""
    problems: int
    """How many the characters may create."""
    difficulty: int
    """Of all those together, at their hardest."""


def _cast(event: Event, last: int) -> _Cast:
    """In one pass, since every attempt's card needs it."""
    most = 0  # at one a round, a late rise leaves no time for the whole allowance
    for since, allowance in event.allowances.items():
        most = min(allowance, most + last - since + 1)
    actions = problems = difficulty = 0
    an_action = _an_action(event.rules)
    for hero in event.heroes.values():
        rounds, number = _rounds_of(hero, last), len(hero.created)
        if hero.left is None and number < most:
            number = max(number, min(most, rounds))
        actions += rounds * (an_action + hero.best_bonus)
        problems += number
        difficulty += number * hardest_for(hero)
    return _Cast(actions, problems, difficulty)


def _cut_short(event: Event, schedule: Schedule) -> Fraction | int:
    """What the actions lose: a round that the end date cuts short counts in proportion."""
    length, last = event.terms.round_length, schedule.last_round
    if schedule.last_length is None or length is None or schedule.last_length >= length:
        return 0
    tick = length.resolution
    cut = Fraction((length - schedule.last_length) // tick, length // tick)
    return cut * (actions_through(event, last) - actions_through(event, last - 1))


def _of_problems(event: Event, cast: _Cast) -> int:
    """Those that are solved count with the bonus that they brought, if it has changed since."""
    bonus = event.terms.solve_bonus
    worth = cast.difficulty + (cast.problems + len(event.added)) * bonus
    for problem in event.added:
        worth += problem.difficulty
    for problem in event.problems.values():
        if problem.solution and problem.afflicts is None:
            worth += problem.solution.points - problem.difficulty - bonus
    return worth


def _rounds_of(hero: Hero, through: int) -> int:
    """From its joining, to that round or to its leaving."""
    until = hero.left if hero.left and hero.left <= through else through + 1
    rounds = until - hero.joined - hero.away
    return rounds if rounds > 0 else 0
