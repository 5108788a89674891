"""The path from a command to its reply, when things go wrong on the way."""

import re

import pytest

from engine.core.caller import Caller
from engine.core.skills import Category
from engine.problems import service
from engine.problems.rules import problems
from engine.text.words import Words
from tests.problems.conftest import heist  # noqa: F401
from tests.support.club import query
from tests.support.table import text_of

pytestmark = pytest.mark.usefixtures("heist")


@pytest.mark.logs_trouble
async def test_a_failed_commit_is_told_truthfully(table, caplog):
    query(
        table.path,
        "CREATE TRIGGER full BEFORE INSERT ON ledger BEGIN SELECT RAISE(ABORT, 'x'); END",
    )
    said = await table.ben.refused("attempt", problem="1", dice=[9], because="did not count")
    assert f"Error {re.search('error id ([0-9a-f]+)', said.text)[1]}" in caplog.text
    assert "Outcome Score: 0" in await table.ben("event status")
    assert "0 RP" in await table.ben("renown show")

    query(table.path, "DROP TRIGGER full")
    assert "Attempt 1 on" in await table.ben("attempt", problem="1", dice=[9])


@pytest.mark.logs_trouble
async def test_a_result_whose_reply_failed_is_posted(table):
    table.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    table.dice.load(7)
    await table.ben.actor.slash(table.channel, "attempt", problem="1")
    await table.restart()
    assert len(table.saying("Dice result 7 + skill 2 = 9 (solved)")) == 1


@pytest.mark.logs_trouble
async def test_it_is_posted_after_a_restart_as_it_was_at_the_time(table):
    table.env.inject_error("POST", "/interactions/*")
    table.env.inject_error("POST", "/channels/*/messages", times=2)  # one is tried again at once
    table.dice.load(4)
    await table.ben.actor.slash(table.channel, "attempt", problem="1")
    await table.ana("attempt", problem="1", dice=[9])
    assert not table.saying("(not solved)")
    await table.restart()
    [late] = table.saying("(not solved)")
    assert "Outcome Score: 6" in text_of(late)
    assert query(table.path, "SELECT * FROM announcements") == []


async def test_an_interaction_that_arrives_twice_counts_once(table):
    payloads = []
    table.env.backend.subscribers.append(lambda name, payload: payloads.append((name, payload)))
    await table.gm("round close")
    table.env.backend.emit(*next(p for p in payloads if p[0] == "INTERACTION_CREATE"))
    await table.env.settle()
    assert "Round 2 of 8" in await table.ana("round status")
    assert len(table.saying("is closed")) == 1


async def test_a_late_command_is_deferred_in_private_and_its_result_posted_in_public(table):
    backend = table.env.backend
    backend.subscribers.insert(
        0, lambda name, _: name == "INTERACTION_CREATE" and backend.advance_clock(2)
    )
    said = await table.ben("attempt", problem="1", dice=[7])
    assert (said.private, said.text) == (True, "Done: see the channel.")
    assert "(solved)" in text_of(table.posts()[-1])
    await table.ana.refused("attempt", problem="1", because="solved already")

    await table.gm("problem add", description="A wall", category="Obstacle", difficulty=9)
    picker = await table.ana.tap(table.card("Attempt"), "Attempt")
    assert picker.message.ephemeral
    await table.ana.tap(picker, "Roll", dice=[1])
    assert "Rolled." in text_of(picker.message)
    assert len(table.saying("Dice result 1 + skill 1")) == 1


async def test_a_summary_of_400_long_problems_is_one_message(table):
    caller = Caller(
        server=table.guild.id,
        channel=table.channel.id,
        user=table.gm.id,
        name="Morgan",
        manages_server=True,
    )
    async with table.bot.referee.session(caller) as session:
        game = await service.current(session)
        for number in range(400):
            description = Words(f"<{number:03}>".ljust(300, "~" if number % 50 == 0 else "o"))
            session.play(game, problems.add, description, Category.HAZARD, 5)
    before = len(table.posts())
    summary = await table.gm("round close")
    await table.ben("attempt", problem="1", dice=[9])  # later moves do not change its pages
    everything = await table.ana.read_all(summary)
    assert len(table.posts()) == before + 2
    assert re.findall(r"<(\d+)>[o~]{295}", everything) == [f"{n:03}" for n in range(400)]


async def test_the_longest_attempt_fits(table):
    await table.dev(
        "character create", name="_" * 80, skills=f"{'*' * 78}x S (Hazard)".replace("*", "|")
    )
    await table.dev("newproblem", description="*" * 300, category="Hazard", difficulty=22)
    said = await table.dev("attempt", problem="2", story="*" * 1500, heroism=True, dice=[1])
    everything = await table.dev.read_all(said)
    assert said.message.embeds[0].description == "*" * 1500
    assert "= 21 (not solved)" in everything
