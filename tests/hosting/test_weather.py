"""Slow networks, rate limits, filters and a wrong clock."""

import pytest

from benchmarks import payloads
from benchmarks.payloads import Command, channel_of
from benchmarks.standin import until
from benchmarks.weather import Limit
from cogs.pipeline import answer
from tests.support.databases import count, sql
from tests.support.wired import wired

LINK = "https://harmful.example/x"


@pytest.fixture
def channel(standin, tables):
    return standin.channels[channel_of(tables[0].server)]


def with_story(command, story):
    return command._replace(options=command.options | {"story": story})


def as_gm(table, name, **options):
    return Command(table.server, 1, name, options, gm=True)


@pytest.mark.logs_trouble
@pytest.mark.parametrize("code", [240000, 200000, 50035, 299999], ids=lambda code: f"code {code}")
@pytest.mark.parametrize("late", [0, 2], ids=["replied", "deferred"])
async def test_a_refused_card_shows_the_roll_and_holds_up_no_other(
    standin, sqlite, tables, channel, code, late
):
    standin.weather.banned["harmful"] = code
    async with wired(standin, sqlite):
        await standin.ask(as_gm(tables[0], "me"))
        await standin.send(with_story(tables[0].attempt(), f"See {LINK}"), late=late)
        await standin.send(tables[0].attempt(), late=late)
        await until(lambda: len(channel.saying("Dice result")) == 2)
        await until(lambda: not count(sqlite, "announcements"))
        [history] = await standin.ask(as_gm(tables[0], "history"))
        [export] = await standin.ask(as_gm(tables[0], "export"))
    [refused] = channel.saying("The move counted")
    assert "Dice result" in refused.text
    assert "Attempt" in refused.controls
    assert "left out" in history.messages[-1].text
    assert b"harmful.example" in export.messages[-1].files["event-1.md"]


@pytest.mark.logs_trouble
async def test_a_refused_board_and_a_refused_name_keep_the_game_going(
    standin, sqlite, tables, channel
):
    standin.weather.banned["Hero"] = 200000
    async with wired(standin, sqlite):
        [attempt] = await standin.ask(tables[0].attempt())
        await until(lambda: channel.saying("left out"))
    assert attempt.messages[0].text.startswith("The move counted")
    assert "/character edit" in attempt.messages[0].text
    assert "Attempt" in attempt.messages[0].controls


@pytest.mark.logs_trouble
async def test_a_refusal_keeps_its_reason_and_hands_back_refused_words_as_a_file(
    standin, sqlite, tables
):
    standin.weather.banned["harmful"] = 240000
    story = f"She reads the sign twice, and then a third time.\n\nIt says {LINK}."
    command = with_story(tables[0].attempt(), story)
    async with wired(standin, sqlite):
        [said] = await standin.ask(command._replace(options=command.options | {"problem": "1"}))
    [message] = said.messages
    assert (message.private, "is solved already" in message.text) == (True, True)
    assert message.files == {"your-text.txt": story.encode()}


@pytest.mark.logs_trouble
async def test_even_a_filter_that_refuses_everything_leaves_no_queue(standin, sqlite, tables):
    standin.weather.banned["description"] = 200000
    async with wired(standin, sqlite):
        await standin.send(tables[0].attempt())
        await until(lambda: count(sqlite, "entries WHERE interaction IS NOT NULL"))
        await until(lambda: not count(sqlite, "announcements"))
    assert standin.posts == []


@pytest.mark.logs_trouble
@pytest.mark.parametrize(("skew", "logged"), [(2, "2.0 s ahead of"), (-5, "5.0 s behind")])
async def test_a_wrong_clock_is_logged_and_changes_nothing(
    standin, sqlite, tables, channel, caplog, skew, logged
):
    standin.weather.skew = skew
    async with wired(standin, sqlite):
        attempts = [(await standin.ask(tables[0].attempt()))[0] for _ in range(4)]
        closes = [await standin.send(tables[0].close_round(), late=0.2) for _ in range(2)]
        await until(lambda: all(close.done.is_set() for close in closes))
    assert not any(attempt.deferred for attempt in attempts)
    assert [close.public for close in closes] == [True, False]
    assert "was closed just now" in closes[1].messages[0].text
    assert caplog.text.count("Discord's. Play allows") == 1
    assert f"about {logged} Discord's" in caplog.text


@pytest.mark.parametrize(
    ("command", "file"), [("round close", ".png"), ("export", ".md")], ids=["chart", "download"]
)
async def test_a_slow_upload_is_deferred_and_arrives_once(
    standin, sqlite, tables, channel, monkeypatch, command, file
):
    monkeypatch.setattr(answer, "DEFER_AFTER", 0.2)
    async with wired(standin, sqlite):
        async with standin.weather.uploads:
            slow = await standin.send(as_gm(tables[0], command))
            await until(lambda: slow.deferred)
        await slow.done.wait()
    shown = {*slow.messages, *channel.messages.values()}
    assert [name[-len(file) :] for message in shown for name in message.files] == [file]


@pytest.mark.logs_trouble
async def test_a_backlog_keeps_its_order_under_latency_and_rate_limits(
    standin, sqlite, tables, channel
):
    server = tables[0].server
    attempts = "SELECT number FROM entries WHERE facts LIKE '%Attempted%' AND server"
    for entry in sql(sqlite, f"{attempts} = {server} ORDER BY number LIMIT 12"):
        owed = f"{server}, 1, {entry}, {channel_of(server)}"
        sql(sqlite, f"INSERT INTO announcements (server, game, entry, channel) VALUES ({owed})")
    standin.weather.latency, standin.weather.per_channel = 0.01, Limit(5, 0.3)
    standin.weather.overall = Limit(4, 0.1)
    async with wired(standin, sqlite):
        await until(lambda: not count(sqlite, "announcements"))
    footers = [post.body["embeds"][-1]["footer"]["text"].split()[1] for post in standin.posts]
    assert footers == [str(number) for number in range(1, 13)]
    assert channel.messages[payloads.OLD_BOARD].edits
