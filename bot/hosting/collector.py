"""Collects garbage by the clock.

Left to itself, Python scans all that is cached again and again in a rush. With a higher threshold
it lets new objects pile up for as long as old ones are evicted, and then stops for 0.3 s.
"""

import asyncio
import gc

from cogs.pipeline.door import Door

_STEP = 0.25
"""Seconds. What so short a time has left behind is quick to scan."""
_STEPS_BETWEEN_FULL_SCANS = 4 * 3600
_PATIENCE = 60


async def collect_garbage(door: Door) -> None:
    """Until it is cancelled. What exists by now is never scanned again."""
    gc.freeze()
    gc.disable()
    try:
        while True:
            for _ in range(_STEPS_BETWEEN_FULL_SCANS):
                await asyncio.sleep(_STEP)
                gc.collect(1)
            await door.wait_until_idle(_PATIENCE)
            gc.collect()
    finally:
        gc.enable()
