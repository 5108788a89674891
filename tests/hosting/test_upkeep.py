"""Migrations, outages, housekeeping, and the pace of logins."""

import asyncio
import logging
import shutil
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from sqlalchemy import select
from sqlalchemy.exc import IntegrityError

from bot.hosting.chores import do_chores
from bot.hosting.logs import Redacting
from bot.hosting.pacing import login_delay
from bot.settings import Settings
from engine.problems import plans
from engine.store import pools, schema, tables, transfer
from engine.store.database import Database
from engine.store.engines import transaction
from engine.store.faults import Outage, StoreError
from tests.core.test_guarantees import begin
from tests.hosting.conftest import locked
from tests.support.club import open_club
from tests.support.databases import count, sql
from tests.support.table import open_table

NEXT_RELEASE = """
import sqlalchemy as sa
from alembic import op
revision, down_revision = "next", "{latest}"
def upgrade():
    op.add_column("servers", sa.Column("motto", sa.Text))
    op.execute("{statement}")
"""


@pytest.fixture
async def database(url, tmp_path):
    database = Database(url, tmp_path / "backups")
    yield database
    await database.close()


@pytest.fixture
def release(tmp_path, monkeypatch):
    """Ship one more migration."""

    def add(statement):
        scripts = shutil.copytree(schema.SCRIPTS, tmp_path / "migrations")
        source = NEXT_RELEASE.format(latest=schema.latest(), statement=statement)
        (scripts / "versions" / "next.py").write_text(source)
        monkeypatch.setattr(schema, "SCRIPTS", str(scripts))

    return add


async def test_a_backup_comes_before_a_migration_and_only_one_process_migrates(
    database, url, release
):
    release("UPDATE players SET name = 'Migrated'")
    await asyncio.gather(database.migrate(), database.migrate())
    [backup] = database.backups.folder.iterdir()
    assert "Migrated" not in sql(f"sqlite:///{backup}", "SELECT name FROM players")
    assert set(sql(url, "SELECT name FROM players")) == {"Migrated"}


async def test_a_migration_that_fails_changes_nothing(database, url, release):
    before = schema.latest()
    release("DELETE FROM nowhere")
    for _ in range(2):  # the second try would stumble over a column that the first had left
        with pytest.raises(StoreError, match="nowhere"):
            await database.migrate()
    assert sql(url, "SELECT version_num FROM alembic_version") == [before]


async def test_without_a_backup_there_is_no_migration(database, url, release):
    release("DELETE FROM ledger")
    database.backups.folder.write_text("in the way")
    with pytest.raises(StoreError, match="Cannot write"):
        await database.migrate()
    assert count(url, "ledger")


async def test_a_newer_release_s_database_is_refused_untouched(database, url):
    sql(url, "UPDATE alembic_version SET version_num = '9999'")
    before = database.file and database.file.read_bytes()
    with pytest.raises(StoreError, match="newer release"):
        await database.migrate()
    assert before == (database.file and database.file.read_bytes())
    assert sql(url, "SELECT version_num FROM alembic_version") == ["9999"]


async def test_a_database_is_in_use_for_as_long_as_a_bot_has_it_open(database):
    await database.probe()
    with pytest.raises(StoreError, match="in use"):
        await transfer.require_idle(database.url)


async def test_maintenance_reads_one_snapshot_and_holds_up_no_move(database, url):
    await database.probe()  # as a running bot has it
    names = select(tables.players.c.name)
    async with transaction(database.url) as connection:
        before = list(await connection.scalars(names))
        await database.execute(tables.players.update().values(name="Since"))
        assert list(await connection.scalars(names)) == before
    assert set(sql(url, "SELECT name FROM players")) == {"Since"}


async def test_daily_backups_are_taken_once_a_day_and_rotated(database):
    database.backups.folder.mkdir()
    old = [
        database.backups.folder / f"{Path(database.url.database).stem}-daily-2020010{day}T0Z.db"
        for day in (1, 2)
    ]
    for file in old:
        file.touch()
    await do_chores(database, 2, datetime.now(UTC))
    kept, new = database.backups.taken("daily")
    assert kept == old[1]
    that_day = datetime.fromisoformat(new.stem.rpartition("-")[2])
    await do_chores(database, 2, that_day.replace(hour=23))
    assert database.backups.taken("daily") == [kept, new]
    assert count(f"sqlite:///{new}", "games") == 2


async def test_drafts_are_purged_after_thirty_days(empty_url):
    async with open_club(empty_url) as club:
        for key in (1, 2):
            await club.do("ana", lambda session, key=key: session.save_draft(key, "Once"))
            club.wait(days=2)
        club.wait(days=27)
        await do_chores(club.database, 0, club.now)
        drafts = [await club.do("ana", lambda s, key=key: s.draft(key, str)) for key in (1, 2)]
    assert drafts == [None, "Once"]


@pytest.mark.logs_trouble
async def test_a_locked_database_is_told_truthfully_and_outlived(tmp_path, monkeypatch):
    monkeypatch.setattr(pools, "PATIENCE", 0.05)
    async with open_table(tmp_path / "bot.db") as table:
        with locked(f"sqlite:///{table.path}"):
            said = await table.ana.refused("character create", name="Wren", because="did not count")
        assert "cannot use my database" in said
        assert "Wren" in await table.ana("character create", name="Wren")
        assert sql(f"sqlite:///{table.path}", "SELECT name FROM characters") == ["Wren"]


async def test_after_an_outage_a_transaction_is_still_all_or_nothing(monkeypatch):
    monkeypatch.setattr(pools, "PATIENCE", 0.05)
    receipt = tables.receipts.insert().values(key=1, at=datetime.now(UTC))
    async with open_club() as club:
        with locked(club.url), pytest.raises(Outage):
            await club.database.probe()
        with pytest.raises(IntegrityError):
            await club.database.execute(receipt, receipt)
        assert count(club.url, "receipts") == 0


async def test_a_result_posted_during_an_outage_is_not_owed_afterwards(monkeypatch):
    monkeypatch.setattr(pools, "PATIENCE", 0.05)
    async with open_club() as club:
        await begin(club)
        owed = await club.database.reader.announcements()
        with locked(club.url):
            club.referee.settle(owed[0])
            await club.database.writer.drain()
        club.dice.load(1)
        await club.do("ana", plans.attempt, "Hard")
        assert owed[0] not in await club.database.reader.announcements()


@pytest.mark.parametrize("shards", [1, 16])
def test_a_day_of_crashing_stays_far_below_a_thousand_logins(shards):
    start = now = datetime(2026, 1, 1, tzinfo=UTC)
    logins = []
    while (now := now + timedelta(seconds=1 + login_delay(logins, now, shards))).day == start.day:
        logins.append(now)
    assert 250 < len(logins) * shards < 500
    assert logins[2] - logins[0] == timedelta(seconds=2)
    assert login_delay(logins, now + timedelta(hours=2), shards) == 0


def test_the_log_holds_no_secret():
    url = "postgresql://bot:p%40ssword@db/games"
    settings = Settings(token="the.token", database_url=url)
    text = f"the.token {url} p@ssword https://x/api/webhooks/12/aW50ZXJhY3Rpb24/messages"
    logged = Redacting(settings).format(logging.makeLogRecord({"msg": text}))
    assert logged.count("[secret]") == 4
    assert "ssword" not in logged + repr(settings)
