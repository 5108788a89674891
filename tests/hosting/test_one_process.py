"""One process for each SQLite file, and for each shard on PostgreSQL."""

import asyncio
import logging
import signal
import sys
from pathlib import Path

import pytest

from benchmarks.process import launch
from benchmarks.standin import until
from engine.store import locks
from engine.store.database import Database
from engine.store.engines import database_url, file_url
from tests.hosting.conftest import locked, moves
from tests.hosting.test_commands import roundkeeper
from tests.support.databases import count, file_of, sql
from tests.support.proxy import open_proxy

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it uses Linux's signals and links")

LOCKERS = "pg_stat_activity WHERE datname = current_database() AND application_name LIKE '% lock %'"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def command(*args, **kwargs):
    return asyncio.to_thread(roundkeeper, *args, **kwargs)


def hold(url, *shards):
    return locks.hold(database_url(url), *shards)


async def refusal(url, *shards):
    with pytest.raises(locks.InUse) as caught:
        async with hold(url, *shards):
            pass
    return str(caught.value)


async def test_a_second_stops_before_it_logs_in_and_a_killed_one_leaves_no_lock(
    standin, url, played, tables
):
    async with launch(standin, database_url=url):
        async with launch(standin, wait=False, database_url=url) as second:
            assert await second.ended() == 1
        [line] = second.log.splitlines()
        assert "is in use by another" in line
        assert standin.logins == 1
        assert "2 games" in await command(url, "doctor")
        assert "manual" in await command(url, "backup")
        assert "Stop the bot" in await command(url, "restore", played, "--replace", fails=True)
        assert (await standin.ask(tables[0].attempt()))[0].public
    async with hold(url):
        assert count(url, "logins") == 1


async def test_ctrl_c_drains_and_is_no_crash(standin, sqlite, tables):
    async with launch(standin, database_url=sqlite) as bot:
        with locked(sqlite):
            move = await standin.send(tables[0].attempt())
            await standin.ask(tables[1].typing())  # so the move has arrived
            bot.process.send_signal(signal.SIGINT)
            await until(lambda: "Stopping" in bot.log)
        assert await bot.ended() == 0
    assert (move.public, moves(sqlite), count(sqlite, "logins")) == (True, 1, 0)


async def test_a_bot_that_has_yet_to_open_the_database_keeps_restore_and_copy_out(url, played):
    async with hold(url, 1, [0]):
        for args in (("restore", played, "--replace"), ("copy", "sqlite:///other.db")):
            assert "Stop the bot" in await command(url, *args, fails=True)
        assert "Stop the bot" in await command(f"sqlite:///{played}", "copy", url, fails=True)


async def test_nothing_is_migrated_during_a_restore(standin, empty_url):
    async with hold(empty_url), launch(standin, wait=False, database_url=empty_url) as bot:
        assert await bot.ended() == 1
    assert "restore" in bot.log
    assert "The first run makes it" in await command(empty_url, "doctor")


def test_a_restore_makes_its_folder_and_a_copy_needs_two_databases(played):
    url = "sqlite:///new/folder/bot.db"
    roundkeeper(url, "restore", played)
    assert "to copy from" in roundkeeper(url, "copy", url, fails=True)


async def test_a_file_is_held_whole_and_by_every_name(sqlite, tmp_path):
    file = Path(file_of(sqlite))
    (tmp_path / "folder").symlink_to(tmp_path)
    (tmp_path / "soft.db").symlink_to(file)
    (tmp_path / "hard.db").hardlink_to(file)
    async with locks.hold(file_url(file), 2, [0]):
        database = Database(sqlite)
        await database.probe()
        for name in (file, file.name, f"folder/{file.name}", "soft.db", "hard.db"):
            assert "in use" in await refusal(f"sqlite:///{name}", 2, [1])
        await database.close()


@pytest.mark.postgres
class TestPostgres:
    async def test_each_shard_has_one_process_and_all_agree_on_the_count(self, postgres):
        async with hold(postgres, 4, [0, 1]):
            assert "runs shard 1" in await refusal(postgres, 4, [2, 1])
            assert "shard_count is 4, not 8" in await refusal(postgres, 8, [7])
            assert "shard_count is 4, not 1" in await refusal(postgres, 1, [0])
            async with hold(postgres, 4, [2, 3]):
                assert "Stop the bot" in await refusal(postgres)

    async def test_another_schema_is_another_bot(self, postgres):
        sql(postgres, "CREATE SCHEMA other")
        async with hold(postgres, 1, [0]), hold(f"{postgres}?options=-csearch_path%3Dother"):
            assert count(postgres, LOCKERS) == 2

    @pytest.mark.logs_trouble
    async def test_a_lost_lock_is_taken_again(self, postgres, caplog):
        caplog.set_level(logging.INFO, "engine")
        async with hold(postgres, 1, [0]):
            sql(postgres, f"SELECT pg_terminate_backend(pid) FROM {LOCKERS}")
            await until(lambda: "lock again" in caplog.text)
            assert "runs shard 0" in await refusal(postgres, 1, [0])

    @pytest.mark.logs_trouble
    async def test_its_own_lost_connection_is_not_taken_for_a_rival(self, postgres, caplog):
        caplog.set_level(logging.INFO, "engine")
        async with open_proxy(postgres) as proxy, hold(proxy.url, 1, [0]):
            proxy.strand()
            await until(lambda: "lock again" in caplog.text)
            assert count(postgres, LOCKERS) == 1

    async def test_a_bot_whose_lock_another_has_taken_stops(self, standin, postgres):
        async with open_proxy(postgres) as proxy, launch(standin, database_url=proxy.url) as bot:
            proxy.cut()
            await until(lambda: not count(postgres, LOCKERS))
            async with hold(postgres, 1, [0]):
                proxy.mend()
                assert await bot.ended() == 1
        assert "Stopped, having lost the lock" in bot.log.splitlines()[-1]
        assert "Traceback" not in bot.log, bot.log

    @pytest.mark.logs_trouble
    async def test_a_machine_that_goes_silent_loses_its_lock(self, postgres, monkeypatch):
        monkeypatch.setattr(locks, "LEASE", 2)
        async with open_proxy(postgres) as proxy, hold(proxy.url, 1, [0]):
            proxy.freeze()
            await until(lambda: not count(postgres, LOCKERS))
            async with hold(postgres, 1, [0]):
                assert count(postgres, LOCKERS) == 1
            proxy.mend()
