"""How long a task takes."""

from engine.diceless.state.task import Result

SECOND, MINUTE, HOUR, DAY = 1, 60, 3600, 86_400
WEEK, MONTH, YEAR = 7 * DAY, 30 * DAY, 365 * DAY

CHART = (YEAR, MONTH, WEEK, DAY, HOUR, 10 * MINUTE, MINUTE, 10 * SECOND, SECOND)

_FACTORS = {Result.SETBACKS: 2, Result.SUCCESS: 1, Result.EASY: 1 / 2}


def time_taken(expected: int, result: Result, *, hurried: bool = False) -> float:
    """In seconds, for any success."""
    if result is not Result.EFFORTLESS:
        return expected * _FACTORS[result]
    place = next(place for place, unit in enumerate(CHART) if unit <= expected)
    lower = CHART[min(place + 1 + hurried, len(CHART) - 1)]
    return min(expected * lower / CHART[place], expected / 2)
