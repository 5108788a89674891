"""Edits, deletions and undos reach the messages that have been posted, sooner or later."""

import discord
import pytest

from benchmarks.payloads import INVITED, without
from benchmarks.process import launch
from benchmarks.standin import until
from tests.hosting.writers import ANN, BO, GM, Writers, both_ways, marks, prose, saying, voice
from tests.support.databases import count
from tests.support.wired import wired


def title(message):
    return message.body["embeds"][-1].get("title", "")


async def test_an_edit_and_an_undo_outlast_a_kill(writers, standin, sqlite):
    w = writers
    async with launch(standin, database_url=sqlite):
        await w.post_as("character")
        await w.ask(w.command(ANN, "post", text="Before."))
        await w.ask(w.attempt(BO))
        await until(lambda: len(w.messages()) == 2)
        post, result = w.messages()
        edit = await w.editing(post, "§After")
        w.weather.stalls = lambda message: bool(message.get("embeds") or message.get("content"))
        for revisions, command in enumerate((edit, w.command(GM, "undo")), 1):
            await standin.send(command)
            await until(lambda revisions=revisions: count(sqlite, "revisions") == revisions)
    await until(lambda: not w.weather.stalled)
    w.weather.stalls = None
    assert (post.edits, result.edits) == (0, 0)
    async with wired(standin, sqlite):
        await w.settled()
    assert (post.text, title(result).split(":")[0]) == ("§After", "Undone")
    assert (post.edits, result.edits) == (1, 1)


@both_ways
async def test_an_edit_and_a_deletion_reopen_an_archived_thread(w, standin, way):
    await w.post_as(way)
    place = await w.thread()
    post = await w.post("Before.", place)
    edit, deletion = await w.editing(post, "After."), await w.deleting(post)
    await w.thread(archived=True)
    await w.do(edit)
    assert (w.messages(place), post.text) == ([post], "After.")
    await w.thread(archived=True)
    await w.do(deletion)
    assert (w.messages(place), standin.statuses) == ([], {400: 2})


@pytest.mark.parametrize("may_delete", [False, True], ids=["stuck", "with Manage Messages"])
async def test_without_its_webhook_an_edit_is_posted_anew_in_order(w, standin, may_delete):
    standin.channels[w.home].permissions = INVITED | discord.Permissions(manage_messages=may_delete)
    last = await w.post(story := prose("A", 3))
    w.webhooks.made[last.webhook].deleted = True
    await w.do(await w.editing(last, story := story.replace("§A2", "§B2")))
    assert w.read() == (["A1"] if may_delete else marks("A", 3)) + ["B2", "A3"]
    notices = standin.channels[w.home].saying("cannot remove it: its webhook has been deleted")
    assert [notice.text.count("This message") for notice in notices] == [2] * (not may_delete)
    [moved] = standin.channels[w.home].saying("§B2")
    await w.do(await w.editing(moved, story.replace("§A3", "§B3")))
    assert (w.read()[-2:], voice(moved)) == (["B2", "B3"], ("Hero 0", "card"))
    assert standin.statuses[404] == 1


async def test_without_its_webhook_a_deletion_is_left_to_a_moderator(w):
    post = await w.post("She waits.")
    w.webhooks.made[post.webhook].deleted = True
    await w.do(await w.deleting(post))
    stuck, notice = w.messages()
    assert stuck is post
    assert f"/{post.id}) has been deleted, but I cannot remove it" in notice.text


async def test_prose_that_outgrows_its_message_twice_over_loses_nothing(w):
    post = await w.post("Short.")
    long = "\n\n".join([prose("A", 2)] * 3)
    for text, shown in [(long, marks("A", 2) * 3), ("§Short", ["Short"])] * 2:
        await w.do(await w.editing(post, text))
        assert w.read() == shown


@both_ways
async def test_an_undo_marks_a_move_that_was_still_waiting_to_be_posted(w, standin, way):
    await w.post_as(way)
    w.weather.stalls = saying("§A1")
    await standin.send(w.attempt(ANN, prose("A", 3)))
    await until(lambda: w.weather.stalled)
    await w.ask(w.command(GM, "undo"))
    w.weather.stalls = None
    await w.settled()
    *_, result, _undo = w.messages()
    assert w.read()[:3] == marks("A", 3)
    assert (title(result).split(":")[0], result.controls, result.edits) == ("Undone", {}, 1)


@pytest.mark.logs_trouble
@both_ways
async def test_an_edit_over_discords_cap_is_made_later(w, way, caplog):
    await w.post_as(way)
    post = await w.post("Before.")
    w.weather.banned["After"] = 30046
    await w.ask(await w.editing(post, "After."))
    await until(lambda: "is put off" in caplog.text)
    assert (post.text, count(w.url, "revisions")) == ("Before.", 1)
    w.weather.banned.clear()
    w.bot.retry(w.server)
    await w.settled()
    assert (w.messages(), post.text) == ([post], "After.")


@pytest.mark.logs_trouble
@pytest.mark.parametrize(("way", "bar"), [("character", "locked"), ("card", "no access")])
async def test_a_hopeless_revision_rests_and_holds_up_no_other(w, standin, caplog, way, bar):
    await w.post_as(way)
    place = await w.thread()
    barred, other = await w.post("Before.", place), await w.post("Before.")
    edit = await w.editing(barred, "After.")
    if bar == "locked":
        await w.thread(locked=True, archived=True)
    else:
        standin.channels[place].permissions = without(view_channel=True)
    await w.ask(edit._replace(channel=w.home))
    await until(lambda: "is put off" in caplog.text)
    refused = standin.statuses.copy()

    await w.ask(await w.editing(other, "After."))
    await w.thread(51)
    await w.ask(w.attempt(BO))
    await until(lambda: other.edits and not count(w.url, "announcements"))
    await until(lambda: count(w.url, "revisions") == 1)
    assert (barred.text, other.text) == ("Before.", "After.")
    assert (standin.statuses, caplog.text.count("is put off")) == (refused, 1)

    standin.channels[place].permissions = INVITED
    await w.thread()
    await w.settled()
    assert barred.text == "After."


async def test_posts_edits_drafts_and_undos_in_each_kind_of_database(standin, url, tables):
    w = Writers(standin, url, tables[0].server)
    async with wired(standin, url):
        await w.post_as("character")
        post = await w.post("§Before")
        await w.do(await w.editing(post, "§After"))
        await w.do(w.attempt(BO, "§Story"))
        await w.do(w.command(GM, "undo"))
        assert (w.read()[:2], count(url, "drafts")) == (["After", "Story"], 1)
        await w.do(w.attempt(BO, "§Story"))
        await w.do(await w.deleting(post))
        assert (w.read()[2:], count(url, "drafts")) == (["Story", "Dice result"], 0)
        assert "Prose" in (await w.ask(w.command(GM, "setup"))).messages[0].text
