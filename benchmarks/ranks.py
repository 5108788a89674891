"""`make ranks`: what the automatic thresholds make of many simulated events.

With `ARGS=FILE`, under the house rules in that file.
"""

import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from fractions import Fraction
from itertools import product
from pathlib import Path
from statistics import median, median_low
from typing import NamedTuple

from benchmarks.events import FAILING, ORDINARY, SHEETS, STYLES, Result, Setting, Style, play
from engine.core.house_rules import ORIGINAL, HouseRules
from engine.core.skills import Rank
from engine.problems.house.reading import read_rules

CASTS, ROUNDS, TURNOUTS, RUNS = (5, 12, 30), (4, 8, 12), (30, 60, 80, 100), 8
NEARLY_ALL = Fraction(9, 10)

_RANKS = list(Rank)

Runs = Sequence[tuple[Setting, Result]]


class Claim(NamedTuple):
    text: str
    holds: bool


def simulate(
    casts: Iterable[int] = CASTS,
    sheets: Iterable[str] = SHEETS,
    rounds: Iterable[int] = ROUNDS,
    runs: int = RUNS,
    each: Callable[..., Iterable[Result]] = map,
    rules: HouseRules = ORIGINAL,
) -> Runs:
    grid = list(product(STYLES, casts, sheets, rounds, TURNOUTS, range(runs)))
    settings, seeds = [Setting(*cell[:-1], rules) for cell in grid], [cell[-1] for cell in grid]
    return list(zip(settings, each(play, settings, seeds), strict=True))


def table(runs: Runs) -> str:
    """Of the median ranks."""
    rows = [["Play", *(f"{turnout}% turnout" for turnout in TURNOUTS)], ["---"] * 5]
    rows += [[style.name, *(_median(runs, style, t) for t in TURNOUTS)] for style in STYLES]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def claims(runs: Runs) -> Iterator[Claim]:
    attended = [(setting, result) for setting, result in runs if setting.turnout >= 60]
    honest = [result for setting, result in attended if setting.style != FAILING]

    diligent = [r for s, r in attended if s.style == ORDINARY and r.solved >= NEARLY_ALL]
    yield Claim(
        f"From 60% turnout, {len(diligent)} casts solved nine in ten problems of ordinary "
        f"difficulty. {_defeats(diligent)} were defeated.",
        bool(diligent) and not _defeats(diligent),
    )
    diligent = [result for result in honest if result.solved >= NEARLY_ALL]
    yield Claim(
        f"At any difficulty, {len(diligent):,} did. {_defeats(diligent)} were defeated.",
        _defeats(diligent) <= len(diligent) / 100,
    )

    def height(style: Style, turnout: int) -> int:
        return _RANKS.index(_median(runs, style, turnout))

    costs = [height(style, 100) - height(style, 30) for style in STYLES if style != FAILING]
    yield Claim(
        f"Against full turnout, 30% costs from {min(costs)} to {max(costs)} ranks.", min(costs) > 0
    )

    top = Counter(result.rank for result in honest)[Rank.S] / len(honest)
    yield Claim(f"From 60% turnout, {top:.0%} of honest casts reached S.", 0 < top < 0.2)

    failing = [result for setting, result in runs if setting.style == FAILING]
    yield Claim(
        f"Of {len(failing)} casts that failed on purpose, {_defeats(failing)} were defeated.",
        _defeats(failing) >= 0.95 * len(failing),
    )

    errors = [abs(r.forecast / r.score - 1) for r in honest if r.forecast and r.score]
    yield Claim(
        f"Halfway through, the forecast was off by a median of {median(errors):.0%}.",
        median(errors) < 0.1,
    )


def _median(runs: Runs, style: Style, turnout: int) -> Rank:
    cell = (r for s, r in runs if (s.style, s.turnout) == (style, turnout))
    return _RANKS[median_low(_RANKS.index(result.rank) for result in cell)]


def _defeats(results: Iterable[Result]) -> int:
    return sum(result.rank in (Rank.D, Rank.E, Rank.F) for result in results)


def main() -> None:
    rules = read_rules(Path(sys.argv[1]).read_bytes()) if sys.argv[1:] else ORIGINAL
    with ProcessPoolExecutor() as pool:
        runs = simulate(each=lambda *work: pool.map(*work, chunksize=RUNS), rules=rules)
    print(f"## All {len(runs):,} events\n\n{table(runs)}\n")
    for field in ("characters", "sheets", "rounds"):
        for value in dict.fromkeys(getattr(setting, field) for setting, _ in runs):
            part = [run for run in runs if getattr(run[0], field) == value]
            print(f"## {value} {field}\n\n{table(part)}\n")
    found = list(claims(runs))
    print(*(f"- {'Holds' if claim.holds else 'FAILS'}: {claim.text}" for claim in found), sep="\n")
    raise SystemExit(not all(claim.holds for claim in found))


if __name__ == "__main__":
    main()
