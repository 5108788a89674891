"""`roundkeeper run` as a real process, with a stand-in for Discord on loopback."""

import os
import re
import socket
import sys
from contextlib import suppress

import aiohttp
import psutil
import pytest

from benchmarks.crash import crash
from benchmarks.payloads import Command, channel_of
from benchmarks.process import TOKEN, launch
from benchmarks.standin import until
from cogs.pipeline.door import WAITING_PER_MEMBER
from tests.hosting.conftest import fill, locked, moves, private_word
from tests.support.databases import count, sql

pytestmark = pytest.mark.skipif(
    sys.platform != "linux", reason="it uses Linux's signals and limits"
)


@pytest.fixture
def port():
    """Below those that the system hands out, so that nothing takes it before the bot does."""
    for port in range(20_000 + os.getpid() % 10_000, 32_768):
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    pytest.fail("no port is free")


async def health(port):
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}/health") as response:
        return response.status, await response.json()


async def test_no_kill_loses_or_doubles_a_move(tmp_path):
    tally = await crash(tmp_path / "crash.db", kills=3)
    assert tally.acknowledged
    assert set() < tally.voiced < tally.stored
    assert tally.faults() == {}


async def test_a_held_up_command_is_deferred_and_a_refusal_stays_private(standin, sqlite, tables):
    async with launch(standin, database_url=sqlite):
        first = tables[0].attempt()
        with locked(sqlite):
            move, repeat = await standin.send(first), await standin.send(first)
            await until(lambda: move.deferred and repeat.deferred)
        await until(lambda: move.done.is_set() and repeat.done.is_set())
    assert [message.private for message in move.messages] == [True, False]
    assert "Dice result" in move.messages[-1].text
    assert "already acted" in private_word(repeat)


async def test_a_flood_is_slowed_and_others_wait_behind_one_command(standin, sqlite, tables):
    def create(user, name):
        return standin.send(Command(tables[0].server, user, "character create", {"name": name}))

    async with launch(standin, database_url=sqlite):
        with locked(sqlite):
            flood = [await create(7, f"Flood {n}") for n in range(WAITING_PER_MEMBER + 5)]
            other = await create(8, "Other")
            flood.append(await create(7, "Last"))
            await until(flood[-1].done.is_set)
        await until(lambda: all(exchange.done.is_set() for exchange in [*flood, other]))
    assert all("still waiting" in private_word(e) for e in flood[WAITING_PER_MEMBER:])
    made = sql(sqlite, "SELECT name FROM characters WHERE name NOT LIKE 'Hero%' ORDER BY number")
    assert made == ["Flood 0", "Other", *(f"Flood {n}" for n in range(1, WAITING_PER_MEMBER))]


async def test_a_full_disk_is_told_truthfully_and_outlived(standin, sqlite, tables, port):
    async with launch(standin, database_url=sqlite, health_port=port) as bot:
        await standin.ask(tables[0].attempt())
        assert await health(port) == (200, {"database": True, "discord": True})

        command, limits = tables[0].attempt(), bot.system.rlimit(psutil.RLIMIT_FSIZE)
        bot.system.rlimit(psutil.RLIMIT_FSIZE, (1, limits[1]))  # no file can grow
        [failed] = await standin.ask(command)
        assert "cannot use my database" in private_word(failed)
        assert "did not count" in private_word(failed)
        assert await health(port) == (503, {"database": False, "discord": True})
        assert moves(sqlite) == 1

        bot.system.rlimit(psutil.RLIMIT_FSIZE, limits)
        [again] = await standin.ask(command)
        assert again.public
        assert (await health(port))[0] == 200
    assert moves(sqlite) == 2
    assert re.search("error id `(.*)`", private_word(failed))[1] in bot.log
    assert "Traceback" not in bot.log


async def test_sigterm_finishes_what_is_in_flight(standin, sqlite, tables):
    async with launch(standin, database_url=sqlite, log_level="debug") as bot:
        with locked(sqlite):
            in_flight = [await standin.send(tables[0].attempt()) for _ in range(3)]
            await standin.ask(tables[1].typing())  # so those before it have arrived
            bot.process.terminate()
            await until(lambda: "Stopping" in bot.log)
            [late] = await standin.ask(tables[1].attempt())
        assert await bot.ended() == 0
    assert all(exchange.public for exchange in in_flight)
    assert "restarting" in private_word(late)
    assert (moves(sqlite), count(sqlite, "announcements"), count(sqlite, "logins")) == (3, 0, 0)
    assert not re.search(f"Traceback|ERROR|{TOKEN}|token-|rooftops", bot.log), bot.log


async def test_a_crash_loop_waits_before_it_logs_in(standin, sqlite, port):
    async with launch(standin, database_url=sqlite):
        pass
    assert count(sqlite, "logins") == 1
    for earlier in range(1, 11):
        sql(sqlite, f"INSERT INTO logins SELECT 0, max(at) - {earlier * 1000} FROM logins")
    async with launch(standin, wait=False, database_url=sqlite, health_port=port) as bot:
        await until(lambda: "11 runs have crashed" in bot.log)
        assert await health(port) == (503, {"database": True, "discord": False})
        bot.process.terminate()
        assert await bot.ended() == 0
    assert (standin.logins, standin.syncs) == (1, 1)


@pytest.mark.postgres
@pytest.mark.parametrize("empty_url", ["postgresql"], indirect=True)
async def test_each_process_serves_only_its_own_shards(standin, empty_url, overdue, tables, port):
    url = fill(empty_url, overdue)
    for table in tables:
        owed = f"{table.server}, 1, 1, {channel_of(table.server)}"
        sql(url, f"INSERT INTO announcements (server, game, entry, channel) VALUES ({owed})")

    def posted(table):
        return [post for post in standin.posts if post.channel == channel_of(table.server)]

    def shard(number, **settings):
        return launch(standin, database_url=url, shard_count=2, shard_ids=number, **settings)

    entries = count(url, f"entries WHERE server = {tables[0].server}")
    async with shard(1, health_port=port) as second:
        await until(lambda: len(posted(tables[1])) == 2)  # what was owed, and the round's summary
        await second.idle()
        assert (await health(port))[0] == 200
        assert (posted(tables[0]), standin.syncs) == ([], 0)
        assert count(url, f"entries WHERE server = {tables[0].server}") == entries

        async with shard(0) as first:
            await until(lambda: len(posted(tables[0])) == 2)
            exchanges = await standin.ask(*(t.attempt() for _ in range(4) for t in tables))
            for bot in (first, second):
                bot.process.terminate()
                assert await bot.ended() == 0
                assert not re.search("Traceback|ERROR", bot.log), bot.log
    assert all(exchange.public for exchange in exchanges)
    assert (moves(url), len(standin.posts), standin.syncs) == (8, 4, 1)
