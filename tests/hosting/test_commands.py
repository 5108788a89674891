"""doctor, backup, restore and copy, as a host types them."""

import os
import shutil
import sqlite3
import stat
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.settings import Settings
from engine.store import tables
from tests.hosting.conftest import locked
from tests.support.databases import count, empty_database, file_of, sql


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in Settings.model_fields:
        monkeypatch.delenv(f"ROUNDKEEPER_{name.upper()}", raising=False)


def roundkeeper(url, *args, fails=False, token="unused"):
    variables = {"ROUNDKEEPER_DATABASE_URL": url, "ROUNDKEEPER_TOKEN": token}
    result = CliRunner().invoke(app, list(map(str, args)), env=variables, catch_exceptions=False)
    assert result.exit_code == fails, result.output
    return result.output.strip()


def contents(file):
    with closing(sqlite3.connect(file)) as connection:
        return {
            name: connection.execute(f"SELECT * FROM {name} ORDER BY 1, 2").fetchall()
            for name in tables.metadata.tables
        }


@contextmanager
def in_use(url):
    sql(url, "PRAGMA journal_mode=WAL")
    with closing(sqlite3.connect(file_of(url))) as connection:
        connection.execute("SELECT * FROM servers").fetchall()
        yield connection


def damage(file):
    with Path(file).open("r+b") as opened:
        opened.seek(Path(file).stat().st_size // 2 // 4096 * 4096)
        opened.write(b"\xff" * 8192)


class TestDoctor:
    def test_a_sound_database(self, url):
        assert f"2 games, {count(url, 'entries')} entries" in roundkeeper(url, "doctor")

    def test_before_the_first_run_it_creates_nothing(self, tmp_path):
        assert "The first run makes it" in roundkeeper("sqlite:///new.db", "doctor")
        assert not list(tmp_path.iterdir())

    def test_no_token_and_no_folder(self):
        said = roundkeeper("sqlite:///no/such.db", "doctor", token="", fails=True)
        assert "There is no token" in said
        assert "Cannot write no/such.db" in said

    @pytest.mark.parametrize(
        ("harm", "finding"),
        [
            ("UPDATE ledger SET amount = amount + 1", "the ledger disagree"),
            ("UPDATE entries SET facts = '[{}]' WHERE number = 3", "does not replay"),
            ("DELETE FROM entries WHERE number = 3", "should hold entries 1 to"),
            ('UPDATE games SET "over" = true', "whether it is over"),
        ],
    )
    def test_a_harmed_game_is_named(self, url, harm, finding):
        sql(url, harm)
        said = roundkeeper(url, "doctor", fails=True)
        assert finding in said
        assert said.count("Event #1 of server") == 2

    def test_rows_without_their_parents(self, sqlite):
        sql(sqlite, "DELETE FROM players")
        assert "refer to missing players" in roundkeeper(sqlite, "doctor", fails=True)

    @pytest.mark.parametrize(
        ("harm", "found"),
        [
            ("UPDATE characters SET sheet = '{'", "cannot be read"),
            ("DROP TABLE drafts", "drafts is missing"),
        ],
    )
    def test_what_the_bot_could_not_load(self, sqlite, harm, found):
        sql(sqlite, harm)
        assert found in roundkeeper(sqlite, "doctor", fails=True)

    def test_a_damaged_file(self, sqlite):
        damage(file_of(sqlite))
        assert "damaged" in roundkeeper(sqlite, "doctor", fails=True)


class TestBackups:
    def test_a_backup_restores_every_row_and_overwrites_nothing_unasked(self, url, played):
        backup = Path(roundkeeper(url, "backup"))
        assert stat.S_IMODE(backup.stat().st_mode) == 0o600
        sql(url, "UPDATE characters SET name = 'Since'")

        assert "--replace" in roundkeeper(url, "restore", backup, fails=True)
        assert set(sql(url, "SELECT name FROM characters")) == {"Since"}

        kept = roundkeeper(url, "restore", backup, "--replace").split()[-1].rstrip(".")
        assert contents(roundkeeper(url, "backup")) == contents(played)
        assert set(sql(f"sqlite:///{kept}", "SELECT name FROM characters")) == {"Since"}

    def test_restoring_onto_a_new_machine(self, empty_url, played):
        roundkeeper(empty_url, "restore", played)
        assert "2 games" in roundkeeper(empty_url, "doctor")

    def test_while_the_bot_runs_it_holds_what_is_committed(self, sqlite):
        with in_use(sqlite) as bot:
            bot.executescript("UPDATE players SET name = 'In the log'")
            bot.execute("UPDATE players SET name = 'Uncommitted'")
            backup = roundkeeper(sqlite, "backup")
        assert set(sql(f"sqlite:///{backup}", "SELECT name FROM players")) == {"In the log"}

    def test_rotation_spares_other_files(self, sqlite):
        first = Path(roundkeeper(sqlite, "backup"))
        other = shutil.copy(first, first.with_name(first.name.replace("manual", "before-0002")))
        unfinished = shutil.copy(first, f"{first}.x.partial")
        os.utime(unfinished, (0, 0))
        later = [Path(roundkeeper(sqlite, "backup", "--keep", 2)) for _ in range(2)]
        assert set(first.parent.iterdir()) == {other, *later}

    def test_a_damaged_database_gives_no_backup_and_can_be_replaced(self, sqlite):
        good = Path(roundkeeper(sqlite, "backup"))
        Path(file_of(sqlite)).write_bytes(b"rubbish" * 1000)
        roundkeeper(sqlite, "backup", "--keep", 1, fails=True)
        assert list(good.parent.iterdir()) == [good]
        roundkeeper(sqlite, "restore", good, "--replace")
        assert "2 games" in roundkeeper(sqlite, "doctor")

    @pytest.mark.parametrize("spoil", [damage, Path.unlink, lambda file: file.write_text("Notes")])
    def test_a_bad_backup_replaces_nothing(self, url, spoil):
        backup = Path(roundkeeper(url, "backup"))
        spoil(backup)
        said = roundkeeper(url, "restore", backup, "--replace", fails=True)
        assert backup.name in said
        assert "2 games" in roundkeeper(url, "doctor")

    def test_a_running_bot_is_not_pulled_from_under(self, sqlite, played):
        with in_use(sqlite):
            for args in (("restore", played, "--replace"), ("copy", "sqlite:///other.db")):
                assert "Stop the bot" in roundkeeper(sqlite, *args, fails=True)


class TestCopy:
    def test_every_row_arrives_and_only_in_an_empty_database(self, sqlite, empty_url, played):
        rows = sum(map(len, contents(played).values()))
        assert f"Copied {rows} rows" in roundkeeper(sqlite, "copy", empty_url)
        assert "holds data already" in roundkeeper(sqlite, "copy", empty_url, fails=True)
        assert contents(roundkeeper(empty_url, "backup")) == contents(played)

    @pytest.mark.postgres
    def test_a_failed_copy_leaves_nothing(self, sqlite, tmp_path):
        sql(sqlite, "DELETE FROM players")
        with empty_database("postgresql", tmp_path) as target:
            assert "foreign key" in roundkeeper(sqlite, "copy", target, fails=True)
            assert count(target, "pg_tables WHERE schemaname = 'public'") == 0

    @pytest.mark.postgres
    def test_a_wrong_password_is_explained_and_not_repeated(self, sqlite, postgres):
        wrong = postgres.replace("@", "hunter2@")
        said = roundkeeper(sqlite, "copy", wrong, fails=True)
        assert "password authentication failed" in said
        assert "hunter2" not in said


def test_checking_a_database_does_not_wait_for_its_writer(sqlite):
    sql(sqlite, "PRAGMA journal_mode=WAL")
    with locked(sqlite):
        assert "2 games" in roundkeeper(sqlite, "doctor")
