"""The benchmark's large databases are ones that the bot could have written."""

import shutil

from benchmarks import giants
from tests.hosting.conftest import wait_for
from tests.hosting.test_commands import roundkeeper
from tests.support.databases import count


def test_a_crowd_with_a_saga_and_its_copy_are_sound(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    file, url = tmp_path / "giant.db", "sqlite:///giant.db"
    wait_for(giants.build_crowd(file, giants.Crowd(games=60, running=20, players=4)))
    wait_for(giants.build_saga(file, giants.Saga(characters=5, problems=6, rounds=3, undos=2)))
    giants.copy_server(shutil.copy(file, "original.db"), file, [1])
    assert "122 games" in roundkeeper(url, "doctor")
    assert count(url, 'games WHERE NOT "over"') == 40
    assert count(url, "entries WHERE strikes <> '[]'") == 4
