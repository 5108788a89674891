"""The recorder adds to a release's folder, and notices what its play has left out."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from engine.store.database import Database
from tests.releases.recorded import restore
from tools.release import everything, recorder


@pytest.fixture
def folder(release, tmp_path):
    return shutil.copytree(release, tmp_path / "release")


def test_it_writes_only_what_is_lacking(folder):
    (folder / "controls.json").unlink()
    (folder / "schema.json").write_text("kept")
    assert recorder.record(folder) == [folder / "controls.json"]
    assert (folder / "schema.json").read_text() == "kept"


async def test_it_names_what_a_database_holds_none_of(release, tmp_path):
    store = Database(f"sqlite:///{restore(release, tmp_path / 'thinned.db')}")
    await store.migrate()
    await store.close()
    with closing(sqlite3.connect(store.file)) as database:
        before = set(everything.missing(database))
        database.executescript("""
            DELETE FROM entries WHERE facts LIKE '%"Hurried"%';
            DELETE FROM ledger WHERE kind = 'drilled';
            UPDATE characters SET proposal = NULL, sheet = '{}';
        """)
        assert set(everything.missing(database)) - before == {
            "fact task Hurried",
            "ledger drilled",
            "a waiting proposal",
            "an unapproved rise",
        }
