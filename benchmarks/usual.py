"""The parts of the benchmark that measure usual play against the baseline."""

from collections.abc import AsyncIterator, Iterable
from statistics import median

from benchmarks.report import Row
from benchmarks.scenarios import Alone, Burst, Worlds, alone, apart, burst
from benchmarks.world import TENFOLD, USUAL

_SLOW_DISK = 0.005
_PROGRAMS = ("roundkeeper", "baseline")


async def rush(worlds: Worlds, runs: int) -> AsyncIterator[Row]:
    fresh, warm, unloaded = ({name: list[Burst]() for name in _PROGRAMS} for _ in range(3))
    for _ in range(runs):
        for program in _PROGRAMS:
            async with worlds.stage(program, servers=100) as stage:
                fresh[program].append(await burst(stage, each=10))
                warm[program].append(await burst(stage, each=10))
        for program in _PROGRAMS:
            async with worlds.stage(program, servers=100, dormant=True) as stage:
                unloaded[program].append(await burst(stage, each=10))
    for name, results, least in (
        ("1,000 /attempt over 100 servers", warm, 0.6),
        ("Just after a start", fresh, 0.6),
        ("The same, with no event loaded yet", unloaded, None),
    ):
        ours, theirs = results.values()
        speed, base = (median(run.per_second for run in each) for each in (ours, theirs))
        ratio = _ratio((run.per_second for run in ours), (run.per_second for run in theirs))
        row = Row(
            f"**{name}**", f"{speed:,.0f} a second", f"baseline {base:,.0f}: **{ratio:.2f}×**"
        )
        yield row._replace(target=f"at least {least}×", met=ratio >= least) if least else row
        yield _in_time("Slowest first response", ours)
    size, base = (median(run.megabytes for run in each) for each in warm.values())
    yield Row("Memory after both bursts", f"{size:.0f} MB", f"baseline {base:.0f} MB")


async def slow_disk(worlds: Worlds, runs: int) -> AsyncIterator[Row]:
    spread, crowded = [], []
    for _ in range(runs):
        async with worlds.stage("roundkeeper", 100, USUAL, _SLOW_DISK) as stage:
            spread.append(await burst(stage, each=10))
        async with worlds.stage("roundkeeper", 1, TENFOLD, _SLOW_DISK) as stage:
            crowded.append(await burst(stage, each=200))
    yield _in_time("**5 ms added to each commit:** 1,000 over 100 servers, slowest", spread)
    yield _in_time("The same, 200 in one server", crowded)


async def cpu(worlds: Worlds, runs: int) -> AsyncIterator[Row]:
    busy, quiet = ({name: list[float]() for name in _PROGRAMS} for _ in range(2))
    for _ in range(runs):
        for program in busy:
            async with worlds.stage(program, servers=20) as stage:
                busy[program].append((await alone(stage, lookups=False)).cpu)
        for program in quiet:
            async with worlds.stage(program, servers=100) as stage:
                quiet[program].append(await apart(stage))

    def compare(measure: str, ours: list[float], theirs: list[float]) -> Row:
        compared = f"baseline {_ms(median(theirs))}: **{_ratio(ours, theirs):.2f}×**"
        return Row(measure, _ms(median(ours)), compared)

    row = compare("**CPU of one /attempt alone,** its board edit included", *busy.values())
    yield row._replace(target="at most 2.2×", met=_ratio(*busy.values()) <= 2.2)
    yield compare("The same, where each has a board edit to itself", *quiet.values())


async def single(worlds: Worlds, runs: int) -> AsyncIterator[Row]:
    baseline: list[Alone] = []
    usual: list[Alone] = []
    tenfold: list[Alone] = []
    for _ in range(runs):
        async with worlds.stage("baseline", 20) as stage:
            baseline.append(await alone(stage, lookups=False))
        for size, results in ((USUAL, usual), (TENFOLD, tenfold)):
            async with worlds.stage("roundkeeper", 20, size, dormant=True) as stage:
                results.append(await alone(stage, lookups=True))

    def compare(measure: str, field: str, ours: list[Alone], other: list[Alone]) -> Row:
        name, limit = ("baseline", 5) if other is baseline else ("usual", 1.5)
        times, others = ([getattr(run, field) for run in each] for each in (ours, other))
        ratio = _ratio(times, others)
        compared = f"{name} {_ms(median(others))}: **{ratio:.2f}×**"
        return Row(measure, _ms(median(times)), compared, f"at most {limit}×", ratio <= limit)

    yield compare("**One /attempt alone**", "attempt", usual, baseline)
    yield compare("**Tenfold event:** /attempt", "attempt", tenfold, usual)
    yield compare("Autocomplete, nothing typed", "suggestions", tenfold, usual)
    yield compare("Autocomplete, text typed", "search", tenfold, usual)
    yield compare("CPU for all three, board edit included", "cpu", tenfold, usual)
    first, small = (median(run.first for run in each) for each in (tenfold, usual))
    yield Row(
        "First /attempt, which loads the event",
        _ms(first),
        f"usual {_ms(small)}",
        "100 ms",
        first < 0.1,
    )


def _in_time(measure: str, runs: list[Burst]) -> Row:
    """The worst of all runs, since one late answer is a dropped command."""
    late, deferred = sum(run.late for run in runs), median(run.deferred for run in runs)
    slowest = max(run.slowest for run in runs)
    return Row(
        measure, f"{slowest:.2f} s; {late} late, {deferred:.0f} deferred", "", "3 s", late == 0
    )


def _ratio(ours: Iterable[float], theirs: Iterable[float]) -> float:
    """Run by run, because neighbours in time met the same noise."""
    return median(a / b for a, b in zip(ours, theirs, strict=True))


def _ms(seconds: float) -> str:
    return f"{seconds * 1000:.{2 if seconds < 0.01 else 0}f} ms"
