"""What the worst upload and the worst typed text cost."""

import asyncio
from collections.abc import AsyncIterator
from statistics import median

from benchmarks import trials, typed
from benchmarks.report import Row
from benchmarks.rosters import LEGAL, UPLOADS
from benchmarks.scenarios import Worlds

_LENGTHS = (80, 160, 240, 600, 1_600, typed.LONGEST)
"""Just within the limits that readers check first, and the most that can be typed."""


async def part(worlds: Worlds, runs: int) -> AsyncIterator[Row]:
    results = {name: await asyncio.to_thread(_uploaded, name, runs) for name in UPLOADS}
    seconds, slowest = max((trial.seconds, name) for name, trial in results.items())
    megabytes = max(trial.megabytes for trial in results.values())
    yield Row(
        f"**The worst of {len(results)} hostile and largest uploads:** CPU and memory to read it",
        f"{seconds:.2f} s ({slowest}); {megabytes:.0f} MB",
        target="1 s and 100 MB",
        met=seconds <= 1 and megabytes <= 100,
    )
    block = max(trial.block for trial in results.values())
    measure = "Their longest block of the event loop, importing included"
    yield Row(measure, f"{block * 1000:.0f} ms", target="100 ms", met=block <= 0.1)
    texts = [
        await asyncio.to_thread(trials.capped, trials.slowest_text, _LENGTHS) for _ in range(runs)
    ]
    seconds, reader = sorted(texts)[runs // 2]
    measure = f"CPU for the worst typed text, over {len(typed.READERS)} readers"
    yield Row(measure, f"{seconds * 1000:.0f} ms ({reader})", target="100 ms", met=seconds <= 0.1)


def _uploaded(name: str, runs: int) -> trials.Trial:
    """The median of each figure."""
    data, expected = UPLOADS[name].make(), UPLOADS[name].outcome
    outcomes, *figures = zip(
        *(trials.capped(trials.upload, data, name in LEGAL) for _ in range(runs)), strict=True
    )
    if wrong := [outcome for outcome in outcomes if not outcome.startswith(expected)]:
        raise AssertionError(f"{name}: {wrong[0]}")
    return trials.Trial(expected, *map(median, figures))
