import random

import discord
import pytest

from tests.support.table import labels_of, text_of
from tests.support.thumb import Thumb
from tests.writing.prose import prose_of, speaker, story, told, write

_PLAYERS = ("ana", "ben", "cleo", "dev")


@pytest.fixture
async def two(table):
    t = table
    t.books, t.other = map(t.guild.create_text_channel, ("books", "other"))
    await t.gm("setup", bookkeeping=t.books, channel=t.books)
    await t.ana("character create", name="Wren", skills="Speed E", channel=t.books)
    await t.ben("character create", name="Tobin", skills="Speed D", channel=t.books)
    return t


async def begun(t):
    await t.gm("event start", title="The Heist", premise="A bank.")
    await t.ana("newproblem", description="A wall", category="Obstacle", difficulty=8)


def pinned(t, channel):
    return [post for post in t.posts(channel) if post.pinned]


async def test_the_story_channel_gets_prose_results_and_a_line_for_a_round(two):
    t = two
    await begun(t)
    await t.ben("attempt", problem="1", story="Up.", dice=[1])
    await t.wait(days=3.9)
    for command in ("event status", "round status", "problem list"):
        assert (await t.ana(command)).private
        assert not (await t.ana(command, channel=t.books)).private
    assert "goes to" in await t.gm("round extend")
    await t.gm("event void", attempt="1", confirm=True)
    await t.gm("round close")
    await t.gm("event end")
    lines = [text_of(post).split("\n") for post in t.posts()]
    assert [len(each) for each in (lines[-2], lines[-1])] == [1, 1]
    assert lines[-2][0].startswith("Round 2 of 8 is open.")
    assert (len(lines), told(t)) == (5, "A bank.\n\nUp.")
    for text in ("A new event", "closes soon", "is extended", "is void", "is closed", "Final"):
        assert (len(t.saying(text, t.books)), t.saying(text)) == (1, []), text
    assert "Final report" in await t.gm("event status", channel=t.books)
    assert "Undone" in await t.gm("undo", channel=t.books)
    assert (len(pinned(t, t.books)), pinned(t, t.channel)) == (1, [])


@pytest.mark.parametrize("where", ["books", "other"])
async def test_an_events_commands_work_from_other_channels(two, where):
    t, channel = two, getattr(two, where)
    await begun(t)
    assert (await t.ben("attempt", problem="1", story="Up.", channel=channel, dice=[7])).private
    assert (told(t), len(t.saying("(solved)"))) == ("A bank.\n\nUp.", 1)
    assert "Outcome Score: 18" in await t.ben("round status", channel=channel)
    assert t.saying("Dice result", channel) == []


async def test_the_board_in_the_books_leads_to_an_attempt_in_the_story(two):
    t = two
    await begun(t)
    panel = await t.ben.pick(pinned(t, t.books)[0], "Attempt a problem", "#1")
    await t.ben.tap(panel, "Roll", dice=[7])
    assert len(t.saying("(solved)")) == 1
    assert "Attempt 1" in await t.ana("history", channel=t.books)


async def test_a_post_from_the_books_goes_to_the_story(two):
    t = two
    await begun(t)
    assert (await t.ben("post", text="He waits.", channel=t.books)).private
    assert (told(t), told(t, t.books)) == ("A bank.\n\nHe waits.", "")
    assert "He waits." in await t.ana("history")


async def test_only_events_that_the_caller_can_see_count(two):
    t = two
    hidden = {t.ben.actor: discord.PermissionOverwrite(view_channel=False)}
    vault = t.guild.create_text_channel("vault", overwrites=hidden)
    await t.gm("event start", title="Hush", channel=vault)
    for channel in (t.other, t.books):
        said = await t.ben.refused("event status", channel=channel, because="No event is running")
        assert "Hush" not in said
    await t.ben.refused("history", channel=t.books, because="No game")
    await begun(t)
    assert "The Heist" in await t.ben("event status", channel=t.other)
    await t.cleo.refused("event status", channel=t.other, because="“Hush” or “The Heist”?")
    assert "The Heist" in await t.ana("event status", channel=t.books)  # she plays in that one


async def test_the_books_move_and_close(two):
    t = two
    await begun(t)
    await t.gm("event edit", bookkeeping=t.other)
    assert [len(pinned(t, channel)) for channel in (t.books, t.other, t.channel)] == [0, 1, 0]
    await t.gm("event edit", bookkeeping=t.channel)
    assert [len(pinned(t, channel)) for channel in (t.books, t.other, t.channel)] == [0, 0, 1]
    await t.gm("event edit", bookkeeping=t.books)
    await t.bot.get_channel(t.books.id).delete()
    await t.env.settle()
    assert len(pinned(t, t.channel)) == 1
    assert "Round 1 is closed" in await t.gm("round close")
    assert "goes to their own channel" in await t.gm("setup")


async def test_the_servers_settings(two):
    said = await two.gm("setup", no_bookkeeping=True, patience="5 days")
    assert "goes to their own channel" in said
    assert "waits 5 days" in said
    assert "Patience: 5 days" in await two.ana("fight", opponent=two.ben)
    await two.ana.refused("setup", posting="character", because="Manage Server")


@pytest.mark.parametrize("posting", ["card", "character"])
async def test_a_month_of_ninety_posts(two, posting):
    t, chance, written = two, random.Random(1), []
    await t.gm("setup", posting=posting, channel=t.books)
    cast = [
        (member, f"{name}{n}") for name, member in vars(t).items() if name in _PLAYERS for n in "AB"
    ]
    for member, name in cast:
        await member("character create", name=name, skills="Speed C", channel=t.books)

    def next_post(name):
        written.append((name, story(f"n{len(written)}", chance.randint(300, 820))))
        return written[-1][1]

    await t.gm("event start", title="The Month", premise=next_post("Narrator"))
    t.dice.seed(1)
    for round_ in range(1, 9):
        wall = {"description": f"Wall {round_}", "category": "Obstacle", "difficulty": 30}
        await t.gm("problem add", **wall, story=next_post("Narrator"))
        for place, (member, name) in enumerate(cast):
            move = {"problem": str(round_), "character": name}
            if place % 3 == 0:
                await member(
                    "attempt",
                    **move,
                    story=next_post(name),
                    channel=chance.choice([t.channel, t.books, t.other]),
                )
            elif place % 3 == 1:
                desk = await write(member, await member("post", character=name), next_post(name))
                await member.tap(
                    await member.pick(desk, "Attempt a problem", f"#{round_}")
                    if round_ > 1
                    else await member.tap(desk, "Attempt"),
                    "Roll",
                )
            else:
                await member("attempt", **move)
                await write(
                    member, await member.tap(t.card("Add story"), "Add story"), next_post(name)
                )
        for member, name in chance.sample(cast, 2 + (round_ == 8)):
            await member("post", text=next_post(name), character=name)
        if round_ % 3 == 1:
            await t.restart()
        await t.wait(days=4)

    assert len(written) == 90
    assert told(t) == "\n\n".join(text for _, text in written)
    by = {
        prose_of(p).removeprefix("> ").partition("p")[0]: speaker(p)
        for p in t.posts()
        if prose_of(p)
    }
    assert list(by.values()) == [name for name, _ in written]
    ours = [post.embeds[-1] for post in t.posts() if post.embeds and post.embeds[-1].colour]
    kinds = ("Dice result", "New Problem:", "The story of", " is open.", "The event is over")
    assert [sum(kind in embed.description for embed in ours) for kind in kinds] == [64, 8, 16, 8, 1]
    assert len(ours) == 97
    assert posting == "card" or all(embed.description.count("\n") < 5 for embed in ours)
    assert not any(post.pinned or "Read on" in str(labels_of(post)) for post in t.posts())
    assert (len(t.saying("is closed", t.books)), len(t.saying("Final report", t.books))) == (7, 1)


async def test_an_event_is_listed_once_where_its_books_are_kept(two):
    t = two
    await begun(t)
    undoable = await Thumb(t.gm, t.books).do("Corrections", "Undo a move")
    assert labels_of(undoable.message) == ["Undo in event #1"]


@pytest.mark.parametrize("typed", ["", "heist"])
@pytest.mark.parametrize("command", ["undo", "event end"])
async def test_and_it_is_suggested_once(two, command, typed):
    await begun(two)
    suggested = await two.gm.actor.autocomplete(two.books, command, "game", typed)
    assert ["The Heist" in choice["name"] for choice in suggested] == [True]
