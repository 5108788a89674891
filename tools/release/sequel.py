"""More of the tour: prose, house rules, purchases, the calendar, and what goes away for good."""

from dataclasses import replace
from typing import Any

from bot.app import Roundkeeper
from bot.demo import month
from bot.demo.stage import Stage
from tools.release.cards import guild_of, tap
from tools.release.tour import PAIRS, wait

BALANCES = b"Name,Renown,Speed,Description\nMarsh,40,D,A guide to the fens.\n"


async def play(stage: Stage) -> None:
    for scene in (_prose, _amendments, _purchases, _calendar, _silence, _departures):
        await scene(stage)


def _elsewhere(stage: Stage, name: str) -> Stage:
    return replace(stage, channel=guild_of(stage).create_text_channel(name))


async def _prose(stage: Stage) -> None:
    do, ben = stage.do, stage.members["Ben"]
    await do("Ana", "post", text="Wren walks the sea wall. " * 100)  # too long for one message
    await do("GM", "setup", posting="card")
    await do("GM", "post", text="The tide turns.")
    await do("GM", "setup", posting="character")
    own = await ben.send(stage.channel, "Tobin mends a net.")
    desk = (await ben.context_menu(stage.channel, "Use this post", own)).response
    assert desk is not None
    await ben.click(desk, label="Add to the story")

    await do("Cleo", "twist spend", theme="Wonder", gm_narrates=True)
    await tap(stage, "GM", "twist-told")


async def _amendments(stage: Stage) -> None:
    do = stage.do
    await do("GM", "task set", description="Dredge the harbour", difficulty=9)
    await do("GM", "task edit", task="Dredge", difficulty=7, time="2 days", reason="Low water")
    await do("GM", "task close", task="Dredge")
    await do("GM", "secret post", text="The bell is cracked.", gate="Nanotech 9")
    secret = await _latest(stage)
    await do("GM", "secret edit", secret=secret, gate="Nanotech 5")
    await do("GM", "undo", game=secret)
    await do("GM", "secret withdraw", secret=secret)


async def _purchases(stage: Stage) -> None:
    do = stage.do
    await do("GM", "character import", file=("balances.csv", BALANCES))
    await do("GM", "rules import", file=("saltmarsh.toml", month.RULES))
    await do("GM", "renown adjust", character="Tobin", amount=60, reason="Salvage")
    await do("Ben", "renown spend", skill="Speed")
    await do("GM", "undo", game=await _latest(stage), reason="A slip")
    await do("Ben", "renown spend", skill="Cooking", category="Social")
    await do("Ben", "renown spend", amount=15, reason="A boat of his own")
    request = await _latest(stage)
    await do("GM", "renown approve", request=request, decline=True, reason="None is for sale")
    await do("Ben", "renown spend", amount=5, reason="A raft, then")


async def _calendar(stage: Stage) -> None:
    do, ledger = stage.do, _elsewhere(stage, "ledger").channel
    terms: dict[str, Any] = {"round_length": "8d", "problems_per_character": 0}
    await do("GM", "event start", title="The Long Calm", bookkeeping=ledger, **terms)
    await do("Ana", "event join")
    await do("GM", "problem add", description="No wind", category="Obstacle", difficulty=2)
    await do("Ana", "attempt", problem="1", skill="Speed", dice=(9,))
    await do("GM", "event start", title="The Salt Road", premise="To market.", starts="in 1 day")
    await do("Ben", "event join", game="The Salt Road")
    await _delete(stage, ledger)
    await wait(stage, days=1, minutes=1)
    await do("GM", "event end")
    await wait(stage, hours=1)
    await do("GM", "event end")
    await do("GM", "event epilogue", text="The salt is sold.", rank="C")


async def _silence(stage: Stage) -> None:
    do = stage.do
    await do("Ben", "fight", opponent=stage.members["Ana"], patience="2 hours")
    await do("Ana", "duel accept")
    await do("Ben", "duel act")
    for _ in range(2):
        await wait(stage, hours=1, minutes=1)
    await do("Ben", "duel skip")


async def _departures(stage: Stage) -> None:
    pier = _elsewhere(stage, "the-pier")
    eve = guild_of(stage).add_member(stage.env.create_user("Eve"))
    do = replace(pier, members=stage.members | {"Eve": eve}).do
    await do("Eve", "character create", name="Gull", scores="Nanotech 3, Sailor 3")
    await do("Ana", "conflict start", opponent="Gull", title="Who gets the catch")
    await do("Eve", "conflict join")
    await do("Ana", "conflict post", goal="Have it all", send=True, **PAIRS["Ana"])
    await do("Eve", "privacy forget", confirm=True)
    await do("GM", "task set", description="Shore up the pier", difficulty=9)
    await _delete(stage, pier.channel)


async def _latest(stage: Stage) -> str:
    """The number of the newest game."""
    bot = stage.env.bot
    assert isinstance(bot, Roundkeeper)
    return str(max((await bot.referee.database.reader.server(guild_of(stage).id)).games))


async def _delete(stage: Stage, channel: Any) -> None:
    stage.env.backend.delete_channel(channel.id)
    await stage.env.settle()
