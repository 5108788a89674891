"""What is a GM's alone is refused to a player, and out of reach for another server's GM."""

import pytest
from discord import app_commands

from tests.problems.conftest import heist  # noqa: F401
from tests.support.club import dump


def options_for(t):
    """Each GM-only command, with options that a GM could use in `busy`."""
    return {
        "event start": {"title": "Mine"},
        "event edit": {"rounds": 9},
        "event outcome": {"rank": "S", "text": "Bliss"},
        "event pause": {},
        "event resume": {},
        "event end": {},
        "event cancel": {},
        "event gm": {"member": t.dev},
        "event void": {"attempt": "1"},
        "event refresh": {"character": "Wren"},
        "event epilogue": {"text": "The end"},
        "rules import": {"file": ("rules.toml", b"die = 12")},
        "rules skill": {"name": "Wit", "category": "Social"},
        "rules reset": {},
        "renown approve": {},
        "round close": {},
        "round extend": {},
        "problem add": {"description": "x", "category": "Social", "difficulty": 1},
        "problem edit": {"problem": "1", "difficulty": 1},
        "problem remove": {"problem": "1"},
        "renown adjust": {"character": "Wren", "amount": 1, "reason": "x"},
        "undo": {"game": "1"},
        "duel end": {"game": "2"},
        "duel skip": {"game": "2"},
        "skirmish end": {"game": "3"},
        "skirmish skip": {"game": "3"},
        "task set": {"description": "x", "difficulty": 1},
        "task edit": {"task": "4", "difficulty": 1},
        "task close": {"task": "4"},
        "conflict rule": {"character": "Wren", "modifier": 1},
        "conflict resume": {},
        "reserve set": {"character": "Wren", "score": "Spy", "amount": 1},
        "reserve refresh": {},
        "twist grant": {"character": "Wren"},
        "twist trim": {"at": "2 days"},
        "character approve": {"character": "Wren"},
        "character export": {"everyone": True},
        "setup": {"approval": True},
    }


@pytest.fixture
async def busy(heist):  # noqa: F811
    t = heist
    await t.ben("attempt", problem="1", dice=[1])
    await t.ana("fight", opponent=t.ben)
    await t.ben("duel accept")
    await t.ana("skirmish start", opponent=t.ben)
    await t.ben("skirmish join")
    await t.gm("task set", description="Pick the lock", difficulty=5)
    await t.ana("conflict start")
    return t


async def test_the_list_is_complete(table):
    commands = (c for c in table.bot.tree.walk_commands() if isinstance(c, app_commands.Command))
    assert {c.qualified_name for c in commands if "(GM)" in c.description} <= options_for(
        table
    ).keys()


async def test_a_player_is_refused(busy):
    before = dump(busy.path)
    for command, options in options_for(busy).items():
        because = "Manage Server" if command == "setup" else "Only a GM"
        await busy.dev.refused(command, because=because, **options)
    assert dump(busy.path) == before


async def test_a_gm_of_another_server_has_no_rights_here_and_no_reach_from_there(busy):
    t = busy
    there = t.env.create_guild("Elsewhere")
    channel, stranger = there.create_text_channel("theirs"), t.member("Zed", gm=True, guild=there)
    visitor = type(stranger)(t, t.guild.add_member(stranger.actor.user))
    before = dump(t.path)
    for command, options in options_for(t).items():
        assert (await visitor(command, **options)).private, command
        if {"character", "game"} & options.keys() or not options:
            assert (await stranger(command, channel=channel, **options)).private, command
    assert dump(t.path) == before


async def test_a_button_checks_rights_when_it_is_tapped(busy):
    t = busy
    await t.gm("event gm", member=t.dev)
    preview = await t.dev("event void", attempt="1")
    await t.gm("event gm", member=t.dev, role="none")
    assert "Only a GM" in await t.dev.tap(preview, "Void")
    asked = await t.ana("undo", game="2")
    assert "Only a GM" in await t.dev.tap(asked, "Agree")
