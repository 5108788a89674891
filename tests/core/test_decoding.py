"""Text files, however they were saved."""

from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.settings import HostError, load_settings
from engine.characters.roster.grids import grids
from engine.characters.roster.service import read_roster
from engine.refusal import Refusal
from engine.text.words import decode

EXAMPLE = Path(__file__).parents[2] / "config.example.toml"
MARKED = ["utf-8-sig", "utf-16"]
UNICODE = ["utf-8", "utf-16-le", "utf-16-be", *MARKED]
WESTERN = ["Wren", "Zoë D’Arcy", "Ægir", "ÉLÉONORE", "Kit™", "†Raven†"]
OTHERS = ["★Kit★", "✨Mab✨", "🦊", "Иван", "さくら"]
SAVED = [(name, encoding) for name in WESTERN + OTHERS for encoding in UNICODE]
SAVED += [(name, "cp1252") for name in WESTERN]

# 0x81 is in neither UTF-8 nor Windows-1252, and UTF-16 has no odd length.
NO_TEXT = b"name,Speed\nKit\x81,D"
CAUSE = "not text in UTF-8, UTF-16 or Windows-1252"


@pytest.mark.parametrize(("name", "encoding"), SAVED)
def test_a_name_in_a_short_roster_and_late_in_a_long_one(name, encoding):
    for before in ([], [f"Hero {number}" for number in range(400)]):
        for end in ("", "\n"):  # only an even length can be mistaken for UTF-16
            text = "name,skill,rank" + "".join(f"\n{each},Speed,D" for each in [*before, name])
            roster = read_roster((text + end).encode(encoding))
            assert [each.name for each in roster.listings.values()] == [*before, name]


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
@pytest.mark.parametrize("text", ["", "Wren,Speed,D", "Zoë,Speed,D\n", "José,Leap,E\r\n"])
def test_very_short_files(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", MARKED)
@pytest.mark.parametrize("text", ["✨Mab✨,Speed,D", "†Raven†'s roster\nname,Speed", "#" * 30])
def test_a_mark_settles_it_however_the_file_opens(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_a_config_file(encoding, tmp_path, monkeypatch):
    monkeypatch.delenv("ROUNDKEEPER_BACKUP_FOLDER", raising=False)
    text = EXAMPLE.read_text("utf-8") + 'backup_folder = "Zoë’s"\n'
    (file := tmp_path / "config.toml").write_text(text, encoding)
    assert load_settings(file).backup_folder == Path("Zoë’s")


def test_the_bytes_count_for_more_than_a_declared_encoding():
    text = '# coding: cp1252\nbackup_folder = "Zoë"\n'
    assert decode(text.encode()) == text


def test_grids_need_only_the_bytes():
    assert next(grids("name;Speed\nZoë;D".encode("cp1252"))) == [["name", "Speed"], ["Zoë", "D"]]


def test_a_roster_that_is_no_text():
    with pytest.raises(Refusal, match=f"{CAUSE}.*CSV, xlsx or JSON"):
        read_roster(NO_TEXT)
    with pytest.raises(Refusal, match="not a table"):
        read_roster(b"%PDF" + NO_TEXT)


def test_a_config_file_that_is_no_text(tmp_path):
    (file := tmp_path / "config.toml").write_bytes(NO_TEXT)
    with pytest.raises(HostError, match=rf"config\.toml.*{CAUSE}"):
        load_settings(file)


def test_a_game_that_is_no_text(tmp_path):
    (file := tmp_path / "game.json").write_bytes(NO_TEXT)
    result = CliRunner().invoke(app, ["verify", str(file)], catch_exceptions=False)
    assert result.exit_code == 2
    assert CAUSE in result.output
