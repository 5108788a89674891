"""Par, and the automatic thresholds that follow it."""

from collections.abc import Iterator
from fractions import Fraction

from engine.core.skills import Rank
from engine.problems.state import FIRST_EDITION, Event, Hero

RANKED = (Rank.E, Rank.D, Rank.C, Rank.B, Rank.A, Rank.S)
PERCENT_OF_PAR = dict(zip(RANKED, (35, 55, 75, 90, 130, 170), strict=True))
_FIRST_PERCENT_OF_PAR = dict(zip(RANKED, (40, 60, 80, 100, 115, 130), strict=True))


def hardest_for(hero: Hero) -> int:
    return hero.best_bonus + 10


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
    if event.edition == FIRST_EDITION:
        return Fraction(actions_through(event, event.last_round))
    return min(of_actions(event), Fraction(of_problems(event)))


def of_actions(event: Event) -> Fraction:
    """A round that the end date cuts short counts in proportion."""
    schedule, length = event.schedule, event.terms.round_length
    whole = actions_through(event, schedule.last_round)
    if schedule.last_length is None or length is None or schedule.last_length >= length:
        return Fraction(whole)
    tick = length.resolution
    cut = Fraction((length - schedule.last_length) // tick, length // tick)
    return whole - cut * (whole - actions_through(event, schedule.last_round - 1))


def actions_through(event: Event, round_: int) -> int:
    return sum(actions_of(hero, round_) for hero in event.heroes.values())


def actions_of(hero: Hero, through: int) -> int:
    """What a character's actions are expected to add, up to a round."""
    return (7 + hero.best_bonus) * _rounds_of(hero, through)


def of_problems(event: Event) -> int:
    """Those that are solved count with the bonus that they brought, if it has changed since."""
    bonus = event.terms.solve_bonus
    created = sum(number * (hardest_for(hero) + bonus) for hero, number in _may_create(event))
    added = sum(problem.difficulty + bonus for problem in event.added)
    changed = sum(p.solution.points - p.difficulty - bonus for p in event.ordinary() if p.solution)
    return created + added + changed


def problems_counted(event: Event) -> int:
    return len(event.added) + sum(number for _, number in _may_create(event))


def _rounds_of(hero: Hero, through: int) -> int:
    """From its joining, to that round or to its leaving."""
    until = hero.left if hero.left and hero.left <= through else through + 1
    return max(until - hero.joined - hero.away, 0)


def _may_create(event: Event) -> Iterator[tuple[Hero, int]]:
    """At one a round, a late joiner or a late rise leaves no time for the whole allowance."""
    most, last = 0, event.last_round
    for since, allowance in event.allowances.items():
        most = min(allowance, most + last - since + 1)
    for hero in event.heroes.values():
        number = min(most, _rounds_of(hero, last)) if hero.left is None else 0
        yield hero, max(number, len(hero.created))
