"""A chronicle that takes long."""

import asyncio

from benchmarks.standin import until
from tests.hosting.conftest import private_word
from tests.hosting.writers import ANN, BO
from tests.support.wired import wired


async def test_while_discord_is_slow_to_give_the_channel_nobody_waits(writers, standin, sqlite):
    w = writers
    async with wired(standin, sqlite, read_messages=True) as bot:
        await w.post("Before.")
        w.weather.stalls = lambda message: not message
        slow = await standin.send(w.command(ANN, "export"))
        await until(lambda: w.weather.stalled)

        for user in (ANN, BO):
            await w.post("Meanwhile.", user=user)
        assert "still at work on your last one" in private_word(
            await w.ask(w.command(ANN, "export"))
        )
        async with asyncio.timeout(30):  # or boards and chores would wait for it
            await bot.door.wait_until_idle(60)

        w.weather.stalls = None
        await until(lambda: slow.messages and slow.messages[-1].files)
    text = slow.messages[-1].files["event-1.md"].decode()
    assert (text.count("Before."), "Meanwhile." in text) == (1, False)
    assert "also holds the other posts" in text
