"""The network to PostgreSQL fails, at the worst moments."""

import asyncio

import pytest
from sqlalchemy import make_url

from benchmarks.payloads import Command
from benchmarks.process import launch
from benchmarks.standin import until
from engine.store import pools
from engine.store.faults import Outage
from tests.hosting.conftest import moves, private_word
from tests.support.club import open_club
from tests.support.databases import count, sql
from tests.support.proxy import open_proxy

pytestmark = pytest.mark.postgres

A_MOVE = "rooftops"
"""From an attempt's story."""


@pytest.fixture
async def proxy(postgres):
    async with open_proxy(postgres) as proxy:
        yield proxy


@pytest.fixture
async def bot(standin, proxy):
    async with launch(standin, database_url=proxy.url) as bot:
        yield bot
    assert make_url(proxy.url).password not in bot.log
    assert "Traceback" not in bot.log, bot.log


async def in_doubt(bot):
    await until(lambda: "Cannot tell yet" in bot.log)


def did_not_count(exchange):
    return "cannot use my database just now. **Your move did not count" in private_word(exchange)


@pytest.mark.parametrize("arrives", [True, False])
async def test_it_is_lost_behind_the_scenes_and_comes_back(
    standin, postgres, proxy, bot, tables, arrives
):
    proxy.cut_at_commit("DELETE FROM announcements", arrives=arrives)
    await standin.ask(tables[0].attempt())
    await in_doubt(bot)
    commands = [table.attempt() for table in tables]  # one server is in memory, and one is not
    assert all(map(did_not_count, await standin.ask(*commands)))
    assert (await standin.ask(tables[1].typing()))[0].choices == []
    proxy.mend()
    assert all(again.public for again in await standin.ask(*commands))
    assert moves(postgres) == 3


@pytest.mark.parametrize("arrives", [True, False])
async def test_a_commit_whose_answer_is_lost_is_never_guessed(
    standin, postgres, proxy, bot, tables, arrives
):
    proxy.cut_at_commit(A_MOVE, arrives=arrives)
    move = await standin.send(tables[0].attempt())
    await until(lambda: move.messages)
    assert "cannot tell yet" in private_word(move)
    assert all(map(did_not_count, await standin.ask(*(table.attempt() for table in tables))))
    proxy.mend()
    await until(move.done.is_set)
    assert (await standin.ask(tables[0].attempt()))[0].public
    assert ("Dice result" if arrives else "did not count") in move.messages[-1].text
    assert (move.public, moves(postgres)) == (arrives, 1 + arrives)


async def test_a_commit_in_doubt_holds_up_no_other_server(standin, postgres, proxy, bot, tables):
    proxy.strand_at_commit(A_MOVE)
    move = await standin.send(tables[0].attempt())
    await in_doubt(bot)
    here, elsewhere = await standin.ask(*(table.attempt() for table in tables))
    assert (did_not_count(here), elsewhere.public, move.done.is_set()) == (True, True, False)
    assert did_not_count(*await standin.ask(move.command))

    def forget(user):
        return standin.ask(Command(tables[1].server, user, "privacy forget", {"confirm": True}))

    await standin.ask(Command(tables[1].server, 7, "character create", {"name": "Only here"}))
    assert "That is noted" in private_word(*await forget(here.command.user))
    assert "You are forgotten" in private_word(*await forget(7))
    proxy.mend()
    await until(move.done.is_set)
    assert did_not_count(move)
    assert moves(postgres) == 1


@pytest.mark.parametrize("arrives", [True, False])
async def test_nor_is_a_request_to_be_forgotten_guessed(
    standin, postgres, proxy, bot, tables, arrives
):
    user = tables[0].attempt().user
    proxy.cut_at_commit("INSERT INTO erasures", arrives=arrives)
    asked = await standin.send(Command(tables[0].server, user, "privacy forget", {"confirm": True}))
    await in_doubt(bot)
    proxy.mend()
    await until(asked.done.is_set)
    assert ("You are forgotten" if arrives else "did not count") in private_word(asked)
    assert count(postgres, f'players WHERE "user" = {user}') == (0 if arrives else len(tables))


async def test_a_network_that_goes_silent_is_given_up_on(postgres, proxy, monkeypatch):
    monkeypatch.setattr(pools, "SILENCE", 2)
    async with open_club(proxy.url) as club:
        await club.character("ana", "Wren")
        proxy.freeze()
        async with asyncio.timeout(60):
            with pytest.raises(Outage):
                await club.character("ben", "Tobin")
        proxy.mend()
        await club.character("ben", "Tobin")
    assert sql(postgres, "SELECT name FROM characters WHERE server = 1 ORDER BY 1") == [
        "Tobin",
        "Wren",
    ]
