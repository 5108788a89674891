"""Races and failures at the services, on each kind of database."""

import asyncio

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import event
from sqlalchemy.exc import IntegrityError

from engine.core.skills import Category
from engine.problems import plans, service
from engine.problems.rules import EVENT, rounds
from engine.problems.state import Terms
from engine.refusal import Refusal
from engine.runtime.session import Redelivered
from engine.store.tables import metadata
from engine.text.words import Words
from tests.support.club import Club, open_club
from tests.support.databases import sql


@pytest.fixture
async def club(empty_url):
    async with open_club(empty_url) as club:
        yield club


async def begin(club, server=1):
    where = {"server": server}
    await club.character("ana", "Wren", "Speed S", where=where)
    await club.character("ben", "Tobin", "Speed S", where=where)
    await club.do("gm", service.start, Terms(title=Words("T")), where=where)
    await club.do("ana", service.new_problem, "Easy", Category.OBSTACLE, 5, where=where)
    await club.do("ben", service.new_problem, "Hard", Category.OBSTACLE, 22, where=where)


async def close(session):
    session.play(await service.current(session), rounds.close)


def together(*calls):
    return asyncio.gather(*calls, return_exceptions=True)


async def test_fifty_simultaneous_attempts_roll_once(club):
    await begin(club)
    club.dice.load(1)
    results = await together(*(club.do("ana", plans.attempt, "Hard") for _ in range(50)))
    assert sum(isinstance(result, Refusal) for result in results) == 49
    assert (club.dice.rolls, len((await club.replayed(EVENT)).attempts)) == (1, 1)


async def test_of_two_solvers_one_wins_and_the_other_keeps_the_action(club):
    await begin(club)
    club.dice.load(5, 1)
    won, lost = await together(*(club.do(who, plans.attempt, "Easy") for who in ("ana", "ben")))
    assert won is None
    assert "solved already" in str(lost)
    await club.do("ben", plans.attempt, "Hard")
    assert len((await club.replayed(EVENT)).attempts) == 2


async def test_a_redelivered_interaction_counts_once_even_after_a_restart(club):
    await begin(club)
    await club.do("gm", close, where={"interaction": 77})
    club.restart()
    with pytest.raises(Redelivered):
        await club.do("gm", close, where={"interaction": 77})
    assert (await club.state(EVENT)).round == 2


async def test_servers_share_commits_and_one_bad_entry_fails_alone(club):
    servers = range(1, 21)
    await together(*(begin(club, server) for server in servers))
    sql(club.url, "CREATE UNIQUE INDEX bad ON entries (server) WHERE server = 7 AND number > 2")
    commits = []
    event.listen(club.database._writing.engine, "commit", commits.append)
    results = await together(*(club.do("gm", close, where={"server": s}) for s in servers))
    assert [s for s, result in zip(servers, results, strict=True) if result] == [7]
    assert len(commits) < 10
    for server in servers:
        expected = 1 if server == 7 else 2
        assert (await club.state(EVENT, server=server)).round == expected
        assert (await club.replayed(EVENT, server=server)).round == expected


@pytest.mark.parametrize("turns", [1, 2, 3, 5])
async def test_a_cancelled_caller_harms_nobody(club, turns):
    await together(begin(club, 1), begin(club, 2))
    first, second = (asyncio.create_task(club.do("gm", close, where={"server": s})) for s in (1, 2))
    for _ in range(turns):
        await asyncio.sleep(0)
    first.cancel()
    await together(first, second)
    assert (await club.state(EVENT, server=2)).round == 2
    assert await club.state(EVENT) == await club.replayed(EVENT)


async def test_a_second_process_cannot_write_over_the_first(club):
    await begin(club)
    other = Club(club.url)
    await other.state(EVENT)
    await club.do("gm", close)
    with pytest.raises(IntegrityError):
        await other.do("gm", close)
    assert (await other.state(EVENT)).round == 2
    await other.database.close()


@pytest.mark.parametrize("empty_url", ["sqlite"], indirect=True)
async def test_sqlite_is_set_up_for_durability(club):
    pragmas = ("journal_mode", "synchronous", "foreign_keys")
    values = await club.database._writing.run(
        lambda connection: [connection.exec_driver_sql(f"PRAGMA {p}").scalar() for p in pragmas]
    )
    assert values == ["wal", 2, 1]


async def test_the_migrations_build_the_tables_that_the_code_expects(club):
    def differences(connection):
        return compare_metadata(MigrationContext.configure(connection), metadata)

    assert await club.database._reading.run(differences) == []
