"""A result is posted once, whatever becomes of the reply that carried it."""

import logging

import pytest

from benchmarks import payloads
from benchmarks.payloads import Command, channel_of
from benchmarks.standin import until
from engine.store.backups import Backups
from engine.store.engines import database_url
from tests.support.databases import count, file_of, sql
from tests.support.wired import wired

pytestmark = pytest.mark.logs_trouble


@pytest.fixture
def channel(standin, tables):
    return standin.channels[channel_of(tables[0].server)]


def as_if_killed(url):
    """The database as a kill would leave it now."""
    sql(url, f"VACUUM INTO '{file_of(url)}.killed'")
    assert count(f"{url}.killed", "announcements") == 1
    return f"{url}.killed"


async def restarted(standin, url):
    async with wired(standin, url):
        await until(lambda: not count(url, "announcements"))


async def by_command(standin, table):
    return (await standin.ask(table.attempt()))[0]


async def by_panel(standin, table):
    """The result is a follow-up, since the first response changes the panel."""
    who = table.attempt().user
    [shown] = await standin.ask(Command(table.server, who, "problem show", {"problem": "5"}))
    for label in ("Attempt", "Skill", "Roll"):
        message = shown.messages[-1]
        picked = ("Speed",) if label == "Skill" else ()
        control = next(to for name, to in message.controls.items() if name.startswith(label))
        [shown] = await standin.ask(
            Command(table.server, who, control, {}, on=message, picked=picked)
        )
    await until(lambda: shown.public)
    return shown


@pytest.mark.parametrize("play", [by_command, by_panel])
@pytest.mark.parametrize("expired", [False, True], ids=["soon", "much later"])
async def test_a_kill_after_the_reply(standin, sqlite, tables, channel, play, expired):
    async with wired(standin, sqlite, merging=60):
        exchange = await play(standin, tables[0])
        killed = as_if_killed(sqlite)
    exchange.expired = expired
    await restarted(standin, killed)
    assert len(channel.saying("Dice result")) == 1


async def test_a_reply_is_found_by_its_token_where_the_channel_cannot_be_read(
    standin, sqlite, tables, channel
):
    channel.permissions = payloads.without(read_message_history=True)
    async with wired(standin, sqlite, merging=60):
        await by_command(standin, tables[0])
        killed = as_if_killed(sqlite)
    await restarted(standin, killed)
    assert len(channel.saying("Dice result")) == 1


async def test_a_kill_before_the_reply(standin, sqlite, tables, channel):
    async with wired(standin, sqlite, merging=60):
        exchange = await by_command(standin, tables[0])
        killed = as_if_killed(sqlite)
    exchange.acknowledged = None
    del channel.messages[exchange.original.id]
    await restarted(standin, killed)
    assert channel.saying("Dice result") == standin.posts[-1:] != []


@pytest.mark.parametrize(
    ("play", "lost"), [(by_command, "callback"), (by_panel, "token")], ids=["reply", "follow-up"]
)
async def test_a_reply_whose_answer_is_lost(standin, sqlite, tables, channel, play, lost, caplog):
    caplog.set_level(logging.INFO)
    async with wired(standin, sqlite):
        standin.weather.lost[lost] = 1
        await play(standin, tables[0])
        await until(lambda: not count(sqlite, "announcements"))
    assert len(channel.saying("Dice result")) == 1
    assert "Could not reply" in caplog.text
    assert "token-" not in caplog.text


async def test_a_deferred_result_is_sent_with_a_nonce(standin, sqlite, tables, channel):
    async with wired(standin, sqlite) as bot:
        await standin.ask(Command(tables[0].server, 7, "me", {}))  # which sets the clock
        standin.weather.lost["messages"] = 1
        late = await standin.send(tables[0].attempt(), late=2)
        await until(lambda: late.public)
        await until(lambda: bot.retry(tables[0].server) or not count(sqlite, "announcements"))
    assert late.deferred
    assert (standin.weather.lost["messages"], len(channel.saying("Dice result"))) == (-1, 1)


async def test_a_token_is_kept_only_while_it_is_of_use(standin, sqlite, tables, channel, tmp_path):
    tokens = "announcements WHERE token IS NOT NULL"
    async with wired(standin, sqlite, merging=60):
        exchange = await by_command(standin, tables[0])
        killed = as_if_killed(sqlite)
    assert sql(killed, "SELECT token FROM announcements") == [payloads.token_of(exchange.id)]
    backup = await Backups(database_url(killed), tmp_path / "backups").take("manual")
    assert b"token-" not in backup.read_bytes()

    exchange.acknowledged, channel.permissions = None, payloads.without(send_messages=True)
    async with wired(standin, killed):
        await until(lambda: not count(killed, tokens))
    assert count(killed, "announcements") == 1


async def test_a_board_that_missed_its_last_edit_catches_up(standin, sqlite, tables, channel):
    async with wired(standin, sqlite, merging=60):
        await until(lambda: channel.messages)
        board = channel.messages[payloads.OLD_BOARD]
        for _ in range(4):
            await by_command(standin, tables[0])
    assert (board.edits, "Yet to act" in board.text) == (1, True)
    async with wired(standin, sqlite):
        await until(lambda: "Everyone who can has acted" in board.text)
    assert board.edits == 2
