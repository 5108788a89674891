"""Erasures and checks of a large server, which plays on meanwhile."""

import asyncio
import itertools
import json
import shutil
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import event

from benchmarks import giants
from bot.background.eraser import Eraser
from bot.shards import Shards
from engine.core.folds import Fold
from engine.core.skills import Category
from engine.games import KINDS
from engine.privacy import erasure, service
from engine.problems import plans
from engine.problems import service as events
from engine.problems.rules import EVENT, attempts
from engine.problems.state import Terms
from engine.runtime.lookup import load_game
from engine.store import erasures, integrity, journals, scans
from engine.store.engines import transaction
from engine.store.faults import Outage
from tests.core.test_privacy import MARK, files
from tests.hosting.conftest import fill, wait_for
from tests.support.bench import USERS, caller
from tests.support.club import Club, query
from tests.support.databases import count, file_of, sql
from tests.support.meters import calls, statements

CROWD = giants.Crowd(games=150, running=60, players=16)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    file = tmp_path_factory.mktemp("crowd") / "crowd.db"
    wait_for(giants.build_crowd(file, CROWD))
    return file


@pytest.fixture
async def crowd(built, empty_url, monkeypatch):
    monkeypatch.setattr(scans, "SCAN", 100)
    if file := file_of(empty_url):
        shutil.copy(built, file)
    crowd = Club(empty_url if file else fill(empty_url, built))
    yield crowd
    await crowd.database.close()


def forget(club, user):
    return Eraser(club.referee, Shards(), [].append).forget(user)


async def everything(club):
    server = await club.database.reader.server(giants.SERVER)
    return {
        number: await club.database.reader.journal(server.id, number, KINDS[header.kind])
        for number, header in server.games.items()
    }


async def test_an_erasure_decodes_only_what_concerns_the_person(crowd):
    [player] = map(
        int, sql(crowd.url, f'SELECT number FROM players WHERE "user" = {giants.user(3)}')
    )
    before = await everything(crowd)
    with calls(erasure.erased_entry) as looked_at, statements(crowd.database.erasures._pool) as run:
        await service.erase_player(crowd.referee, KINDS, giants.SERVER, player)
    assert not [statement for statement in run if statement.startswith("SELECT")]
    assert looked_at["erased_entry"] < count(crowd.url, "entries") / 10
    after = await everything(crowd)
    assert after != before
    assert after == {
        number: [erasure.erased_entry(entry, player, {4}) for entry in journal]
        for number, journal in before.items()
    }
    with calls(Fold.__init__) as loads:
        owed = await service.withdraw(crowd.referee, KINDS, giants.SERVER, player)
    assert len({each.game for each in owed}) >= 3
    assert loads["Fold.__init__"] < CROWD.running / 5


async def test_a_persons_export_has_each_of_their_moves_and_the_tally_each_die(crowd):
    [server] = json.loads(await service.export(crowd.database, KINDS, giants.user(3)))["servers"]
    entries = [(n, entry) for n, journal in (await everything(crowd)).items() for entry in journal]
    assert [(game["number"], e["number"]) for game in server["games"] for e in game["entries"]] == [
        (number, entry.number) for number, entry in entries if entry.player == server["player"]
    ]
    dice = await journals.dice_rolled(crowd.database.reader, giants.SERVER)
    assert sorted(dice.elements()) == sorted(die for _, e in entries for die in e.dice) != []


async def test_the_doctor_reads_many_games_with_a_few_queries(crowd):
    async with transaction(crowd.database.url) as connection:
        run = []
        event.listen(connection.sync_connection, "before_execute", lambda *_: run.append(1))
        faults = [fault async for _, _, fault in integrity.replay_all(connection, KINDS)]
    assert (faults, len(run)) == ([None] * CROWD.games, 4)


async def test_a_server_whose_erasure_was_cut_short_opens_and_can_be_erased(crowd, monkeypatch):
    def fail_the_fourth(_):
        if next(transactions) == 3:
            raise OSError("the power is gone")

    monkeypatch.setattr(erasures, "DROPPED", 51)
    entries, transactions = count(crowd.url, "entries"), itertools.count()
    await crowd.database.erasures.set_departure(giants.SERVER, crowd.now)
    event.listen(crowd.database.erasures._pool.engine, "begin", fail_the_fourth)
    with pytest.raises(Outage):
        await service.erase_server(crowd.referee, giants.SERVER)
    assert (count(crowd.url, "entries"), count(crowd.url, "departures")) == (entries - 153, 1)
    async with crowd.referee.session(caller("gm", giants.SERVER)) as session:
        last = len(session.server.games)
        assert (await load_game(session, last)).entries == session.server.games[last].entries
    monkeypatch.setattr(erasures, "DROPPED", 15)  # fewer than it has characters
    await service.erase_server(crowd.referee, giants.SERVER)
    assert [count(crowd.url, name) for name in ("servers", "entries", "departures")] == [0, 0, 0]


@pytest.fixture
async def siege(club):
    """An event in which Ana's character has a marked skill, and both players have written."""
    club.dice.seed(1)
    await club.character("ana", "Wren", f"{MARK} E (Obstacle)")
    await club.character("ben", "Tobin", "Speed E")
    await club.do("gm", events.start, Terms())
    await club.do("ana", events.new_problem, MARK, Category.OBSTACLE, 11)
    await club.do("ben", plans.attempt, "1", "Speed", story="by-ben")
    return club


def marked(club):
    return query(club.path, f"SELECT number FROM entries WHERE facts LIKE '%{MARK}%'")


async def test_the_server_plays_on_and_what_a_move_copies_meanwhile_is_erased_too(siege):
    game = await siege.do("gm", events.current)
    async with siege.referee.session(caller("gm")):
        erasing = asyncio.create_task(service.erase_player(siege.referee, KINDS, 1, 1))
        await asyncio.sleep(0)  # it is next in line for the lock
    async with siege.referee.session(caller("gm")) as session, asyncio.timeout(30):
        for _ in iter(lambda: marked(siege), []):
            await asyncio.sleep(0.001)
        session.play(game, attempts.attempt, 1, game.state.problems[1], MARK)
        await session.commit()
        assert marked(siege)
    await erasing
    assert not marked(siege)
    assert MARK not in repr(await siege.state(EVENT))


async def test_someone_with_many_characters_is_erased_from_others_moves(siege):
    for number in range(12):
        await siege.character("ana", f"Spare {number}")
    await siege.character("ana", "Last", f"{MARK}last E (Obstacle)")
    await siege.do("gm", plans.attempt, "1", f"{MARK}last", character="Last")
    query(siege.path, "UPDATE entries SET stood_in_for = NULL")
    assert await forget(siege, USERS["ana"])
    assert (MARK.encode() in files(siege.path), b"by-ben" in files(siege.path)) == (False, True)


@pytest.mark.logs_trouble
async def test_a_reader_puts_off_only_the_scrub_and_the_writer_waits_only_a_moment(siege):
    eraser, writing = Eraser(siege.referee, Shards(), [].append), siege.database.erasures._pool
    traced = []
    await writing.run(lambda c: c.connection.driver_connection.set_trace_callback(traced.append))
    with closing(sqlite3.connect(siege.path, isolation_level=None)) as doctor:
        doctor.execute("BEGIN")
        doctor.execute("SELECT * FROM entries").fetchall()
        assert not await eraser.forget(USERS["ana"])
        await eraser.workers.stop()
        assert (marked(siege), MARK.encode() in files(siege.path)) == ([], True)
    pragmas = [statement.removeprefix("PRAGMA ") for statement in traced if "PRAGMA" in statement]
    assert pragmas[-3:] == ["busy_timeout = 50", "wal_checkpoint(TRUNCATE)", "busy_timeout = 5000"]

    after_a_crash = Eraser(siege.referee, Shards(), [].append)
    after_a_crash.catch_up()
    await after_a_crash.workers.stop()
    assert MARK.encode() not in files(siege.path)
    assert query(siege.path, "SELECT * FROM erasures") == []


@pytest.mark.logs_trouble
async def test_while_the_files_hold_their_words_nobody_is_told_that_they_are_forgotten(table):
    t = table
    await t.ana("character create", name=MARK)
    with closing(sqlite3.connect(t.path, isolation_level=None)) as doctor:
        doctor.execute("BEGIN")
        doctor.execute("SELECT * FROM characters").fetchall()
        assert "That is noted" in await t.ana("privacy forget", confirm=True)
    await t.wait(seconds=61)
    assert MARK.encode() not in files(t.path)
