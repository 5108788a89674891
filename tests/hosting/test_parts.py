"""A long post stays whole and in order, whoever else speaks and whatever goes wrong."""

import pytest

from benchmarks.payloads import without
from benchmarks.process import launch
from benchmarks.standin import until
from benchmarks.weather import Limit
from cogs.pipeline import answer
from tests.hosting.conftest import locked, moves
from tests.hosting.writers import ANN, BO, CY, GM, both_ways, marks, prose, saying
from tests.support.databases import count, sql
from tests.support.wired import wired

RESULT = "Dice result"
A, B = [*marks("A", 5), RESULT], [*marks("B", 5), RESULT]


async def held_at(w, words, command):
    """Its messages get as far as the one with these words."""
    w.weather.stalls = saying(words)
    await w.standin.send(command)
    await until(lambda: w.weather.stalled)


async def counted(w, command):
    before = moves(w.url)
    exchange = await w.standin.send(command)
    await until(lambda: moves(w.url) > before)
    return exchange


@pytest.mark.logs_trouble
@both_ways
async def test_two_writers_at_once_keep_their_order_under_rate_limits(w, standin, way):
    await w.post_as(way)
    w.weather.latency, w.weather.unannounced = 0.005, Limit(3, 0.15)
    w.weather.per_webhook, w.weather.per_channel = Limit(2, 0.03), Limit(2, 0.1)
    await standin.ask(w.attempt(ANN, prose("A", 5)), w.attempt(BO, prose("B", 5)))
    await w.settled()
    assert w.read() in (A + B, B + A)
    assert way == "card" or standin.statuses[429]


@pytest.mark.parametrize("way", ["card", "character", "replies alone"])
async def test_nothing_lands_among_the_parts_of_a_post(w, standin, monkeypatch, way):
    monkeypatch.setattr(answer, "DEFER_AFTER", 0.3)
    await w.post_as("character" if way == "character" else "card")
    if way == "replies alone":
        standin.channels[w.home].permissions = without(send_messages=True)
    await held_at(w, "§A3", w.attempt(ANN, prose("A", 5)))
    public = await standin.send(w.command(GM, "setup", approval=False))
    await until(lambda: public.acknowledged)
    await counted(w, w.attempt(CY))
    await counted(w, w.attempt(BO, prose("B", 5)))
    w.weather.stalls = None
    await w.settled()
    assert w.read() == [*A, "Time zone", RESULT, *B]


@both_ways
async def test_a_long_post_waits_for_a_reply_that_is_on_its_way(w, way):
    await w.post_as(way)
    await held_at(w, "Hero 2", w.attempt(CY))
    await counted(w, w.attempt(ANN, prose("A", 5)))
    await w.ask(w.command(BO, "me"))
    w.weather.stalls = None
    await w.settled()
    assert w.read() == [RESULT, *A]


@pytest.mark.logs_trouble
@both_ways
async def test_a_lost_answer_in_mid_post_lets_nobody_in(w, way):
    await w.post_as(way)
    w.weather.unanswered = saying("§A3")
    await held_at(w, "§A3", w.attempt(ANN, prose("A", 5)))
    await counted(w, w.attempt(BO, prose("B", 5)))
    w.weather.stalls = None
    await w.settled()
    again = ["A3"] * (way == "character")  # a webhook has no nonce
    assert w.read() == [*A[:3], *again, *A[3:], *B]


@pytest.mark.logs_trouble
async def test_a_post_that_the_network_holds_up_keeps_the_floor(w, caplog):
    await held_at(w, "§A2", w.attempt(ANN, prose("A", 5)))
    w.weather.lost["hook"], w.weather.stalls = 2, None
    await until(lambda: caplog.text.count("is put off") == 2)
    await w.do(w.attempt(CY))
    assert w.read() == ["A1", "A2", "A2", *A[1:], RESULT]


@both_ways
async def test_a_kill_in_mid_post_repeats_one_part_at_most(writers, standin, sqlite, way):
    """It comes at the worst time: a part has arrived, and is not noted yet."""
    w = writers
    async with launch(standin, database_url=sqlite) as bot:
        await w.post_as(way)
        await held_at(w, "§A3", w.attempt(ANN, prose("A", 5)))
        await counted(w, w.attempt(BO, prose("B", 5)))
        with locked(sqlite):
            w.weather.stalls = None
            await until(lambda: "A3" in w.read())
            bot.process.kill()
            await bot.ended()
    assert (RESULT in w.read(), count(sqlite, "announcements")) == (False, 2)
    async with wired(standin, sqlite):
        await w.settled()
    again = ["A3"] * (way == "character")
    assert w.read() == [*A[:3], *again, *A[3:], *B]
    assert "hook-" not in bot.log


async def test_a_restart_keeps_the_order_of_two_games_in_a_channel(writers, standin, sqlite):
    w, place = writers, writers.home + 1
    async with wired(standin, sqlite):
        await w.post("§First", place)
        await w.do(w.attempt(ANN, "§Second"))
    owed = f"SELECT server, game, entry, {place + 1} FROM messages"
    sql(sqlite, f"INSERT INTO announcements (server, game, entry, channel) {owed}")
    async with wired(standin, sqlite):
        await w.settled()
    assert w.read(place + 1) == ["First", "Second", RESULT]
