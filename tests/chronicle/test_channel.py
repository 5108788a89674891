"""The setting `read_messages`: posts that were never given to the bot."""

import re

import discord
import pytest

from cogs.chronicle import channel
from tests.chronicle.reading import FORMATS, book, page
from tests.support.club import dump
from tests.support.table import open_table

LONG = "Tobin climbs the wall, one cold stone after another. At the top he stops and looks back."
ONLY = "holds only what was given"


async def begun(t):
    t.hook = t.guild.create_webhook(t.channel, "Tupperhook")
    await t.ben("character create", name="Tobin", skills="Speed D")
    await t.hook.send("BEFORE it began", username="Mab")
    await t.wait(hours=1)
    await t.gm("event start", title="The Heist")
    await t.gm("problem add", description="A wall", category="Obstacle", difficulty=20)
    await t.wait(hours=1)
    return t


@pytest.fixture
async def t(tmp_path):
    async with open_table(tmp_path / "table.db", read_messages=True) as table:
        yield await begun(table)


def reads(t):
    return [r for r in t.env.http_requests if r.method == "GET" and r.path.endswith("/messages")]


@pytest.mark.parametrize("posting", ["card", "character"])
async def test_they_stand_among_the_bots_own_and_none_twice(t, posting):
    await t.gm("setup", posting=posting)
    await t.hook.send("One, by a proxy. <script>", username="Mab")
    await t.hook.send("Two, which goes on.", username="Mab")
    await t.ben("post", text="Three, through the bot.")
    used = await t.hook.send("Four, which is used.", username="Tobin")
    await t.ben.tap(await t.ben.on(used, "Use this post"), "Add to the story")
    await t.wait(hours=1)
    await t.gm("round close")
    await t.hook.send(f"Five. {LONG}", username="Tobin")
    await t.wait(hours=5)
    await t.ben("attempt", problem="1", story=f"Five. *{LONG}* Typo mended.", dice=[3])
    await t.wait(hours=1)
    await t.ana.actor.send(t.channel, f"> {LONG}\nSix, by hand, to <@{t.ben.id}>.")
    await t.wait(hours=1)
    await t.gm("event end")
    await t.wait(hours=1)
    await t.hook.send("AFTER it ended", username="Mab")
    stored = dump(t.path)
    for format_ in FORMATS:
        read = await page(t.dev, format_)
        story = read.text[read.text.index("sets problem") :]
        found = re.findall("One|Two|Three|Four|Five|Six|Round 2\n|Mab|@Ben|BEFORE|AFTER", story)
        assert found == ["Mab", "One", "Two", "Three", "Four", "Round 2\n", "Five", "Six", "@Ben"]
        assert "script" not in read.tags
        assert ("also holds the other posts" in read.text, ONLY in read.text) == (True, False)
    assert "One, by a proxy" not in await book(t.dev, "json") + "".join(dump(t.path))
    assert [row for row in dump(t.path) if row not in stored and "players" not in row] == []


async def test_a_short_answer_is_a_repeat_only_in_the_same_voice_and_at_once(t):
    await t.ben("post", text="No.")
    await t.hook.send("No.", username="Tobin")
    await t.wait(seconds=60)
    await t.hook.send("No?", username="Mab")
    await t.wait(days=1)
    await t.hook.send("No!", username="Tobin")
    assert re.findall(r"> No.", await book(t.dev)) == ["> No.", "> No?", "> No!"]


async def test_another_voice_repeats_a_post_only_at_length(t):
    await t.ben("post", text=LONG * 3)
    await t.wait(hours=5)
    await t.hook.send(f"{LONG} Mab mocks.", username="Mab")
    await t.hook.send(LONG, username="tobin [he/him]")
    await t.hook.send(LONG * 3, username="The Smith")
    assert re.findall("### (.*)", await book(t.dev)) == ["Tobin", "Mab"]


async def test_a_message_that_is_used_later_keeps_its_place(t):
    used = await t.hook.send("First.", username="Tobin")
    await t.wait(hours=1)
    await t.hook.send("Second.", username="Mab")
    await t.gm("round close")
    await t.wait(hours=1)
    await t.ben.tap(await t.ben.on(used, "Use this post"), "Add to the story")
    found = re.findall(r"Jan, \d\d:\d\d|First|Second|closes", await book(t.dev))
    assert found == ["Jan, 02:00", "First", "Jan, 03:00", "Second", "closes"]


async def test_without_the_setting_nothing_is_read_and_the_book_says_so(table):
    t = await begun(table)
    await t.hook.send("By a proxy.", username="Mab")
    text = await book(t.dev)
    assert ("By a proxy" in text, ONLY in text, reads(t)) == (False, True, [])


async def test_only_an_event_takes_them_in(t):
    await t.ana("fight", opponent=t.ben)
    await t.hook.send("By a proxy.", username="Mab")
    assert ("By a proxy" in await book(t.ana, game="2"), reads(t)) == (False, [])


@pytest.mark.parametrize(
    ("who", "lacks", "why"),
    [
        ("reader", "read_message_history", "only for someone who may read"),
        ("reader", "view_channel", "only for someone who may read"),
        ("bot", "read_message_history", "I need View Channel and Read Message History"),
    ],
)
async def test_both_the_reader_and_the_bot_must_be_allowed_to_read(t, who, lacks, why):
    whom = t.gm.actor if who == "reader" else t.bot.user
    story = t.guild.create_text_channel(
        "story", overwrites={whom: discord.PermissionOverwrite(**{lacks: False})}
    )
    other_gm = t.member("Robin", gm=True)
    await other_gm("event start", title="Elsewhere", channel=story)
    await t.wait(hours=1)
    await t.ana.actor.send(story, "By hand.")
    for place in [t.channel, *[story] * (lacks != "view_channel")]:
        said = await t.gm("export", game="2", channel=place)
        text = await said.download()
        assert (why in said, "By hand" in text, ONLY in text) == (True, False, True)
    assert reads(t) == []
    assert ("By hand" in await book(other_gm, game="2")) == (who == "reader")


async def test_an_intent_that_is_off_is_named(tmp_path):
    options = {"read_messages": True, "approved_intents": discord.Intents.default()}
    async with open_table(tmp_path / "table.db", **options) as table:
        t = await begun(table)
        await t.hook.send("By a proxy.", username="Mab")
        said = await t.dev("export")
        assert ("Message Content Intent" in said, ONLY in await said.download()) == (True, True)


async def test_a_failure_of_discords_still_gives_the_book(t):
    await t.hook.send("By a proxy.", username="Mab")
    t.env.inject_error("GET", "/channels/*/messages", status=403, code=50001)
    said = await t.dev("export")
    assert ("Discord did not give them" in said, ONLY in await said.download()) == (True, True)


async def fill(t, messages):
    for number in range(messages):
        t.env.backend.create_message(t.channel.id, (t.ana, t.cleo)[number % 2].id, f"m{number}m")
    await t.wait(seconds=1)


async def test_a_long_one_shows_its_progress_in_a_message_of_its_own(t):
    await fill(t, 250)
    report = await t.gm("event end")
    said = await t.dev.tap(report, "Read it as a book")
    edits = [str(r.json) for r in t.env.http_requests if r.path.endswith("@original")]
    assert "100 messages so far" in edits[0]
    assert said.private
    assert re.findall(r"m(\d+)m", await said.download()) == list(map(str, range(250)))
    assert t.saying("Final report")


async def test_it_says_where_it_has_stopped_reading(t, monkeypatch):
    monkeypatch.setattr(channel, "MOST", 100)
    await fill(t, 150)
    said = await t.dev("export")
    text = await said.download()
    assert ("last 100 messages" in said, "m60m" in text, "m40m" in text) == (True, True, False)
    assert "last 100 messages" in text
