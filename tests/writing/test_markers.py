"""Marker text goes into every option and every form, in random play. None of it may get lost."""

import os
from itertools import count

import discord
import pytest

from tests.support.markers import CRAWLED, watched
from tests.support.monkey import EVERYWHERE, OPENINGS, PROSE, Monkey
from tests.support.thumb import from_play
from tools.release import layout

SEEDS = int(os.environ.get("MONKEY_SEEDS", "1"))
NO_PROSE = {
    *("duel-entered", "duel-started-with-more", "skirmish-entered", "skirmish-started-with-more"),
    *("reserve-found", "rules-mends-given"),
}
"""Forms that ask only for numbers and names."""
PAIRS = {"offense": "Spy + Nanotech", "defense": "Spy + Metatech", "goal": "Win", "send": True}


class Writer(Monkey):
    def __init__(self, table, game, seed):
        self._serial = count()
        super().__init__(watched(table), game, seed)

    def marker(self, room=80):
        padding = self.chance.choice([0, 0, 12, 700]) if room > 80 else 0
        return f"zq{next(self._serial)}x" + " word" * min(padding, room // 5 - 3)

    def value(self, parameter):
        name = parameter.display_name
        if is_text(parameter) and (name in PROSE or self.chance.random() < 0.1):
            return self.marker(6000 if name in ("story", "text", "intent", "premise") else 80)
        return super().value(parameter)

    def text_for(self, box):
        if box["max_length"] < 10:
            return "7"
        return self.marker(box["max_length"] if box["custom_id"].isalpha() else 80)

    async def sweep(self, command):
        """Each of its text options in turn, beside plausible values for those that it needs."""
        member = self.chance.choice([self.table.ana, self.table.ben, self.table.gm])
        needed = {p.display_name: self.value(p) for p in command.parameters if p.required}
        for parameter in filter(is_text, command.parameters):
            said = await member(
                command.qualified_name, **needed | {parameter.display_name: self.marker()}
            )
            if said.result.modal:
                await self.fill(member, said)

    async def through(self, member, on, *labels):
        """Tap on until a form opens. Then let the game move on, or not, and fill it in."""
        for label in labels:
            on = await member.tap(on, label)
        if self.chance.random() < 0.3:
            await self.sensible(member)
        return await self.fill(member, on)


def is_text(parameter):
    return parameter.type is discord.AppCommandOptionType.string and not parameter.choices


@pytest.mark.parametrize("seed", range(SEEDS))
@pytest.mark.parametrize("game", OPENINGS)
async def test_every_option_in_random_play(table, game, seed):
    table.dice.seed(seed)
    writer = Writer(table, game, seed)
    await writer.set_up()
    await table.gm("setup", posting=writer.chance.choice(["card", "character"]))
    mine = (*OPENINGS[game], *(*EVERYWHERE, "setup") * (game == "duel"))
    commands = [c for c in layout.slash_commands() if c.qualified_name.split()[0] in mine]
    writer.chance.shuffle(commands)
    for place, command in enumerate(commands):
        if place % 15 == 0:
            await writer.open_game()
        if command.name != "import":
            await writer.sweep(command)
        act = writer.chance.choice([writer.tap, writer.tap, writer.sensible, writer.command])
        await act(writer.chance.choice(writer.members))
    assert table.markers > len(commands)


def test_the_sweeps_leave_out_no_command():
    swept = {"setup", *EVERYWHERE, *(name for names in OPENINGS.values() for name in names)}
    assert {command.qualified_name.split()[0] for command in layout.slash_commands()} <= swept


@pytest.mark.parametrize("seed", range(SEEDS))
async def test_every_form(table, seed):
    t = table
    t.dice.seed(seed)
    w = Writer(t, "event", seed)
    await w.set_up()
    await t.gm("event start", title="Dry", problems_per_character=0)
    await t.ana("event join")
    await w.through(t.gm, t.card("Add a problem"), "Add a problem")
    desk = await w.fill(t.gm, await t.gm("post", character="Narrator"))
    await w.through(t.gm, await w.through(t.gm, desk, "Edit or continue"), "New problem")
    await t.gm("problem add", description="Wall", category="Obstacle", difficulty=99)
    await w.through(t.ana, t.card("Attempt"), "Attempt", "Add story")
    await w.through(t.gm, t.card("Add story"), "Add story")
    await w.through(t.cleo, await w.fill(t.cleo, await t.cleo("post")), "Make it a secret")
    await t.cleo("secret post", text="Hush", gate="Metatech 5")
    await w.through(t.cleo, t.card("Read"), "Read", "Change the gate")
    await w.fill(t.cleo, await t.cleo.on(t.card("Read"), "Edit post"))

    w.game = "duel"
    await t.ana("fight", opponent=t.ben, hp=50)
    await t.ben("duel accept")
    for label in ("No effect", "Take the hit", "Roll with an intent"):
        for member in (t.ana, t.ben):
            await member("duel act")
        for member in (t.ana, t.ben):  # one of them has been hit
            if (form := await member.tap(t.card("Roll"), label)).result.modal:
                await w.fill(member, form)
                break

    w.game = "skirmish"
    await t.ana("skirmish start", opponent=t.ben, pool=10)
    await t.ben("skirmish join", pool=1)
    await w.through(t.ana, t.card("Declare"), "Declare", "Story or effect")
    await t.ana("skirmish attack", aim=7)
    await t.ben("skirmish attack", aim=4)
    await w.through(t.ben, t.card("Describe"), "Describe")

    w.game = "diceless"
    await w.open_game()
    panel = await t.ana("conflict post", **PAIRS | {"send": False})
    await w.fill(t.ana, await t.ana.tap(panel, "Bluff"))
    await w.through(t.ana, panel, "Write")
    await w.fill(t.gm, await t.gm.tap(await t.gm.tap(t.card("More"), "More"), "End it"))
    form = await from_play(t.cleo, "Spend a Twist")
    await t.cleo.fill(form, theme=["Fate"], gm=True, story=w.marker())
    await w.fill(t.gm, await from_play(t.gm, "Narrate Twist"))

    await t.ben("attempt", problem="Wall", skill="Speed", heroism=True)
    await t.gm("event end")
    await t.gm("setup", approval=True)
    await t.cleo("character create", name="Late")
    await w.through(t.gm, t.card("Review"), "Review", "Reject with a reason")
    await w.through(t.ben, t.card("Record a consequence"), "Record a consequence")
    await w.through(t.gm, t.card("Epilogue (GM)"), "Epilogue (GM)")
    await t.gm("rules import", file=("rules.toml", b"[prices]\nF = 1"))
    await t.gm("renown adjust", character="#1", amount=50, reason="A purse")
    for label in ("A new skill", "Something else"):
        await w.through(t.ana, await t.ana("renown spend"), label)

    forms = {name for name, kind, _ in layout.controls() if kind == "form"}
    missing = forms.difference(t.forms, NO_PROSE, *map(str.split, CRAWLED.values()))
    assert sorted(name for name in missing if not name.startswith("test-")) == []
