"""Statuses and effects, and spending unused dice on them."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from engine.skirmish.state import TAKEN_OUT, Blow, Effect, Severity, Skirmisher, Toll, Track

Position = tuple[int, tuple[int, ...]]
"""Standing points, and the severities of the hits that are coming in."""


def status(points: int) -> str:
    names = ("Unhurt", "Inconvenienced", "Harmed", "Harmed, Inconvenienced", "Taken Out")
    return names[min(points, TAKEN_OUT)]


def land(track: Track, points: int, hits: Sequence[int]) -> int:
    """Hits land together, so on the straight track the lightest go first, whoever dealt them."""
    for hit in sorted(filter(None, hits)):
        worth = Severity(hit).points
        points = points + worth if track == "additive" else max(worth, points + 1)
    return points


def _steps(points: int, hits: tuple[int, ...]) -> Iterator[Position]:
    """What one die can buy, by preference: the heaviest hit, ties in joining order, then points."""
    for index in sorted(range(len(hits)), key=lambda index: -hits[index]):
        if hits[index]:
            yield points, (*hits[:index], hits[index] - 1, *hits[index + 1 :])
    if points:
        yield points - 1, hits


def _fewest(track: Track, position: Position, dice: int) -> int:
    points, hits = position
    return _search(track, points, tuple(sorted(filter(None, hits))), dice)


@lru_cache(maxsize=20_000)
def _search(track: Track, points: int, hits: tuple[int, ...], dice: int) -> int:
    ways = (_fewest(track, step, dice - 1) for step in _steps(points, hits)) if dice else ()
    return min(ways, default=land(track, points, hits))


def spend(track: Track, position: Position, dice: int) -> tuple[Position, int]:
    """Spend dice for the fewest points, and give back those that are left.

    Where points add up, the preferred step is always a best one. On the straight track it is not.
    """
    while dice and (steps := list(_steps(*position))):
        dice -= 1
        _, _, position = min((_fewest(track, s, dice), rank, s) for rank, s in enumerate(steps))
    return position, dice


def toll(
    track: Track,
    fighter: Skirmisher,
    hits: dict[int, Severity],
    effects: Sequence[Effect],
    dice: int,
) -> Toll:
    """One pool's unused dice serve against all that comes in. `hits` is by attacker."""
    (points, left), dice = spend(track, (fighter.points, tuple(hits.values())), dice)
    removed = []
    for effect in (*fighter.effects, *effects):
        if effect.weight <= dice:
            dice -= effect.weight
            removed.append(effect)
    return Toll(
        fighter.character,
        before=fighter.points,
        after=min(land(track, points, left), TAKEN_OUT),
        blows=tuple(Blow(a, hits[a], Severity(rest)) for a, rest in zip(hits, left, strict=True)),
        healed=fighter.points - points,
        gained=tuple(effects),
        removed=tuple(removed),
    )
