"""The two lists of games, and what runs without Discord."""

import shutil
import subprocess
import sys
from dataclasses import replace

import pytest

from cogs.games import GAMES
from engine.games import KINDS
from engine.problems.book import BOOK, open_book
from tests.support.club import query
from tools.release import RELEASES

WITHOUT_DISCORD = """
import asyncio, sys
from datetime import UTC, datetime

sys.modules["discord"] = sys.modules["cogs"] = None  # so that importing them fails

from bot.background.eraser import Eraser
from bot.cli import app
from bot.shards import Shards
from engine.games import KINDS
from engine.runtime.referee import Referee
from engine.store.database import Database

async def forget(user):
    database = Database("sqlite:///roundkeeper.db")
    await database.migrate()
    referee = Referee(database, lambda: datetime.now(UTC), kinds=KINDS)
    print(await Eraser(referee, Shards(), lambda owed: None).forget(user))
    await database.close()

asyncio.run(forget(int(sys.argv[1])))
app(["doctor"], standalone_mode=False)
app(["verify", sys.argv[2]], standalone_mode=False)
"""


def test_every_kind_of_game_has_one_presenter():
    presented = [presenter.rules for game in GAMES for presenter in game.presenters]
    assert sorted(presented, key=lambda rules: rules.kind) == [KINDS[k] for k in sorted(KINDS)]


def test_a_fact_that_its_game_does_not_name_is_never_stored(bench):
    session = bench.session("gm")
    with pytest.raises(AssertionError, match="renown does not name BookOpened"):
        session.play(session.new_game(replace(BOOK, facts=())), open_book)
    assert bench.server.games == {}


def test_erasure_doctor_and_verify_need_neither_discord_nor_the_cogs(tmp_path):
    release = RELEASES / "0.1.0"
    path = shutil.copyfile(release / "server.db", tmp_path / "roundkeeper.db")
    [(user,)] = query(path, "SELECT user FROM players WHERE name = 'Ana'")
    command = [sys.executable, "-c", WITHOUT_DISCORD, str(user), release / "duel-7.json"]
    ran = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert (ran.stderr, ran.stdout.splitlines()[0]) == ("", "True")
    assert query(path, "SELECT name FROM players WHERE user IS NULL") == [("A former player",)]
    assert "agree with the ledger: 9 games" in ran.stdout
    assert "Verified" in ran.stdout
