"""Prose under a character's name, and on a card wherever that cannot be."""

import logging
from pathlib import Path

import discord
import pytest

from benchmarks.payloads import INVITED, MEMBERS, without
from benchmarks.webhooks import MOST, Webhook
from bot.background import webhooks
from cogs.pipeline.posting import NO_POSTS
from tests.hosting.conftest import moves, private_word
from tests.hosting.writers import ANN, BO, GM, both_ways, marks, prose, voice
from tests.support.databases import file_of
from tests.support.wired import wired

AS_HERO, ON_A_CARD = ("Hero 0", "webhook"), ("Hero 0", "card")


def on_disk(url):
    return b"".join(Path(file_of(url) + end).read_bytes() for end in ("", "-wal"))


async def assert_on_a_card(w, why):
    message = await w.post("She waits.")
    assert (message.text, voice(message)) == ("She waits.", ON_A_CARD)
    assert f"It is on a card because {why}." in private_word(await w.look_at(message, GM))
    assert f"In <#{w.home}>, because {why}." in private_word(await w.ask(w.command(GM, "setup")))


async def test_one_webhook_serves_a_channel_and_its_threads_for_good(writers, standin, sqlite):
    w, someones = writers, writers.webhooks.add(Webhook(writers.home, webhooks.NAME, maker=7))
    async with wired(standin, sqlite):
        await w.post_as("character")
        places = [await w.thread(50), await w.thread(51)]
        standin.weather.latency = 0.02
        await standin.ask(
            w.command(ANN, "post", places[0], text="One."),
            w.command(BO, "post", places[1], text="Two."),
        )
        await w.settled()
    standin.weather.latency = 0
    async with wired(standin, sqlite):
        await w.thread(50, archived=True)
        await w.post("Three.", places[0])
        await w.post("Four.")
    theirs, ours = w.webhooks.made.values()
    assert theirs is someones
    assert [[(m.text, m.webhook) for m in w.messages(place)] for place in (*places, w.home)] == [
        [("One.", ours.id), ("Three.", ours.id)],
        [("Two.", ours.id)],
        [("Four.", ours.id)],
    ]
    assert not standin.channels[places[0]].thread.archived
    assert not standin.statuses


async def test_a_forum_post_uses_its_forums_webhook(w, standin):
    await standin.add_forum(w.server, forum := w.home + 40)
    place = await w.thread(parent=forum)
    assert voice(await w.post("She waits.", place)) == AS_HERO
    assert [hook.channel for hook in w.webhooks.made.values()] == [forum]


async def test_without_the_permission_it_goes_on_a_card(w, standin):
    assert voice(await w.post("Before.")) == AS_HERO
    await standin.give_role(w.server, without(manage_webhooks=True))
    await assert_on_a_card(w, webhooks.NO_PERMISSION)
    await standin.give_role(w.server, INVITED)
    assert voice(await w.post("After.")) == AS_HERO
    assert "on a card" not in private_word(await w.ask(w.command(GM, "setup")))
    assert not standin.statuses


async def test_a_lack_that_the_bot_has_not_heard_of_is_met_once(w, standin):
    standin.channels[w.home].permissions = without(manage_webhooks=True)
    await w.post(prose("A", 3))
    await assert_on_a_card(w, webhooks.NO_PERMISSION)
    assert (w.read(), standin.statuses) == (marks("A", 3), {403: 1})


async def test_a_full_channel_gets_cards(w, standin):
    for _ in range(MOST):
        w.webhooks.add(Webhook(w.home, "Captain Hook", maker=7))
    await assert_on_a_card(w, webhooks.NO_ROOM)
    assert standin.statuses == {400: 1}


async def test_a_refused_name_goes_on_a_card(w, standin):
    w.webhooks.refused_names.append("hero")
    await assert_on_a_card(w, webhooks.BAD_NAME)
    await w.ask(w.command(BO, "character edit", w.home + 9, character="Hero 1", name="Clyde"))
    assert voice(await w.post("He waits.", user=BO)) == ("Clyde", "card")
    assert standin.statuses == {400: 1}


async def test_a_deleted_webhook_is_made_anew_where_the_bot_may(w, standin):
    w.webhooks.made[(await w.post("First.")).webhook].deleted = True
    second = await w.post("Second.")
    [hook] = w.webhooks.of(w.home)
    assert (second.webhook, standin.statuses) == (hook.id, {404: 1})
    hook.deleted, standin.channels[w.home].permissions = True, without(manage_webhooks=True)
    await assert_on_a_card(w, webhooks.NO_PERMISSION)
    assert standin.statuses == {404: 2, 403: 1}


@pytest.mark.parametrize("in_thread", [False, True], ids=["channel", "thread"])
async def test_a_webhook_that_is_moved_takes_no_prose_with_it(w, in_thread):
    place = await w.thread() if in_thread else w.home
    w.webhooks.made[(await w.post("First.", place)).webhook].channel = w.home + 1
    assert voice(await w.post("Second.", place)) == AS_HERO
    assert [message.text for message in w.messages(place)] == ["First.", "Second."]
    assert w.messages(w.home + 1) == []


@pytest.mark.logs_trouble
async def test_where_the_bot_may_not_post_its_replies_carry_the_prose(w, standin):
    standin.channels[w.home].permissions = without(send_messages=True)
    await assert_on_a_card(w, NO_POSTS)


async def test_a_member_who_may_not_write_cannot_post_through_the_bot(w, standin):
    thread, before = await w.thread(), moves(w.url)
    locked = await w.thread(51, locked=True)

    async def refusal(command, **lacking):
        await standin.let_members(w.server, w.home, MEMBERS & ~discord.Permissions(**lacking))
        return private_word(await w.ask(command)).split(", so I cannot post there for you.")[0]

    def post(where):
        return w.command(ANN, "post", where, text="She waits.")

    here = "You may not write in this channel"
    assert await refusal(post(w.home), send_messages=True) == here
    assert await refusal(post(w.home), view_channel=True, send_messages=True) == here
    assert await refusal(w.attempt(ANN, "She leaps."), send_messages=True) == here
    assert await refusal(post(thread), send_messages_in_threads=True) == here
    assert await refusal(post(locked)) == here
    from_afar = w.attempt(ANN, "She leaps.")._replace(channel=await w.thread(52, private=True))
    there = "You may not write in the channel that this goes to"
    assert await refusal(from_afar, send_messages=True) == there
    assert (moves(w.url), standin.posts) == (before, [])
    assert voice(await w.post("She waits.", thread)) == AS_HERO


@pytest.mark.logs_trouble
@both_ways
async def test_a_harmful_link_costs_only_its_part_and_an_edit_mends_it(w, way):
    await w.post_as(way)
    w.weather.banned["harmful"], story = 240000, prose("A", 5)
    await w.do(w.attempt(ANN, story.replace("§A3", "§A3 https://harmful.example")))
    lost = {"card": ["A3", "A4"], "character": ["A3"]}[way]
    assert w.read() == [mark for mark in marks("A", 5) if mark not in lost] + ["Dice result"]
    [gap] = [message for message in w.messages() if "refused some of its words" in message.text]
    await w.do(await w.editing(gap, story))
    assert w.read() == [*marks("A", 5), "Dice result"]


@pytest.mark.logs_trouble
async def test_a_webhooks_token_is_in_no_log_export_or_database(w, standin, caplog):
    caplog.set_level(logging.DEBUG, "bot")
    w.weather.lost["hook"] = 1
    await w.post("She waits.")
    [hook] = w.webhooks.of(w.home)
    hook.deleted = True
    await w.post("She goes.")
    [export] = await standin.ask(w.command(GM, "export"))
    [file] = export.messages[-1].files.values()
    stored = on_disk(w.url)
    assert (b"She goes." in file, b"She goes." in stored) == (True, True)
    assert "Posting in channel" in caplog.text
    for hook in w.webhooks.made.values():
        assert hook.token.encode() not in file + stored + caplog.text.encode()
