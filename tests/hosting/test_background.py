"""What a connected bot does by itself, so that commands find less to do."""

import asyncio
import gc
import weakref

from benchmarks import world
from benchmarks.standin import open_standin, until
from bot.background.warming import RECENT
from bot.hosting.collector import collect_garbage
from cogs.pipeline.door import Door
from tests.hosting.conftest import SIZE
from tests.support.databases import sql
from tests.support.meters import statements
from tests.support.wired import wired


async def test_a_start_loads_the_events_of_the_last_day_and_no_others(tmp_path):
    ago = int(RECENT.total_seconds() * 1000)
    # The latest would be loaded anyway, for its board.
    _latest, lively, dormant = tables = [world.Table(number, SIZE) for number in range(3)]
    await world.build(tmp_path / "three.db", len(tables), SIZE)
    url = f"sqlite:///{tmp_path / 'three.db'}"
    sql(url, f"UPDATE games SET played_at = played_at - {ago} WHERE server = {dormant.server}")
    async with open_standin([t.server for t in tables]) as standin, wired(standin, url) as bot:
        await until(lambda: (lively.server, 1) in bot.referee._cache)
        reads = []
        for table in (lively, dormant):
            with statements(bot.referee.database.reader.pool) as seen:
                await standin.ask(table.typing())
            reads.append(len(seen))
    assert reads == [0, 2]


async def test_garbage_is_collected_by_the_clock_until_the_bot_stops():
    class Ring:
        def __init__(self):
            self.next = self

    collecting = asyncio.create_task(collect_garbage(Door()))
    try:
        await asyncio.sleep(0)
        ring = weakref.ref(Ring())
        assert (gc.isenabled(), ring() is None) == (False, False)
        await until(lambda: ring() is None)
    finally:
        collecting.cancel()
        await asyncio.wait([collecting])
        gc.unfreeze()
    assert gc.isenabled()
