"""A player who gives random commands and taps, with awkward text."""

import random

import discord
from discord import app_commands

from tests.support.table import controls_of, labels_of
from tests.support.thumb import first_choices

AWKWARD = [
    "",
    " ",
    "\0",
    "x" * 6000,
    "*" * 1500,
    "_" * 300,
    "|" * 80,
    "😀" * 80,
    "👩\u200d🚀" * 400,
    "\n".join("a" * 740),
    "مرحبا \u202eשלום",
    "@everyone <@&1> [x](https://e.io) ```",
    "# a\n> b\n1. c \\",
    "#99999999999999999999",
    "²",
    "-1",
]
PLAUSIBLE = {
    "character": ["#1", "#2", "#3", "#4", "#5"],
    "opponent": ["#1", "#2", "#3", "#5"],
    "target": ["#1", "#2", "#3", "#5"],
    "skill": ["Speed", "Strength"],
    "skills": ["Speed C", "Wit B (Social)"],
    "score": ["Nanotech", "Spy", "Metatech"],
    "scores": ["Spy 7", "Nanotech 9"],
    "offense": ["Spy + Nanotech"],
    "defense": ["Spy + Metatech"],
    "category": ["Obstacle", "Social"],
    "starts": ["in 2 days"],
    "since": ["this year"],
    "gate": ["Metatech 5"],
    "follow_up": ["all"],
    "round_length": ["2d", "manual"],
    "by": ["1d"],
    "time": ["3 days"],
    "ends": ["in 9 days"],
    "aim": [4, 7, 13],
}
PROSE = {
    "story",
    "description",
    "text",
    "intent",
    "clue",
    "goal",
    "title",
    "name",
    "reason",
    "effect",
    "intro",
    "premise",
}
DISRUPTIVE = ("privacy forget", "character import", "rules import", "setup")
OPENINGS = {
    "event": ("event", "round", "newproblem", "attempt", "problem", "renown", "rules"),
    "duel": ("fight", "duel"),
    "skirmish": ("skirmish",),
    "diceless": ("task", "secret", "conflict", "twist", "reserve"),
}
EVERYWHERE = (
    "play",
    "undo",
    "history",
    "export",
    "verify",
    "odds",
    "me",
    "character",
    "help",
    "privacy",
    "post",
    "drafts",
)
ENDINGS = ("end", "cancel", "pause", "yield", "concede", "skip", "retire", "transfer")


class Monkey:
    def __init__(self, table, game, seed):
        self.table, self.game, self.chance = table, game, random.Random(f"{game} {seed}")
        self.books = table.guild.create_text_channel("books")
        self.role = table.guild.create_role("Players", mentionable=True)
        self.members = [table.ana, table.ben, table.cleo, table.gm]
        commands = [
            c for c in table.bot.tree.walk_commands() if isinstance(c, app_commands.Command)
        ]
        commands = [c for c in commands if c.qualified_name not in DISRUPTIVE]
        self.own = [c for c in commands if c.qualified_name.split()[0] in OPENINGS[game]]
        self.general = [c for c in commands if c.qualified_name.split()[0] in EVERYWHERE]

    async def set_up(self):
        t = self.table
        names = ["*" * 80, "😀" * 80, "مرحبا @here", "Mine"]
        for member, name in zip(self.members, names, strict=True):
            sheet = {"skills": "Speed D, Strength C", "scores": "Spy 5, Nanotech 6, Metatech 5"}
            await member(
                "character create", name=name, level=20, values="Duty 2", themes="Fate", **sheet
            )
        await t.gm("character create", name="Orc", npc=True, **sheet)

    async def open_game(self):
        t = self.table
        if self.game == "event":
            await t.gm("event start", title="_" * 80)
            await t.gm("problem add", description="`" * 300, category="Obstacle", difficulty=11)
        elif self.game == "duel":
            await t.ana("fight", opponent=t.ben, open=True, area=True, pets=1, hp=3)
            for member, command in ((t.ben, "accept"), (t.cleo, "join"), (t.ana, "begin")):
                await member(f"duel {command}")
        elif self.game == "skirmish":
            await t.ana("skirmish start", mode=self.chance.choice(["declare", "best", "choose"]))
            for member, command in ((t.ben, "join"), (t.cleo, "join"), (t.ana, "begin")):
                await member(f"skirmish {command}")
        else:
            await t.gm("task set", description="~" * 300, difficulty=5, time="1 day")
            await t.ana("conflict start", opponent="#2")
            await t.ben("conflict join")

    def value(self, parameter):
        pick, name = self.chance.choice, parameter.display_name
        kind = discord.AppCommandOptionType
        if parameter.choices:
            return pick(parameter.choices).value
        if parameter.type is kind.boolean:
            return pick([True, False])
        if parameter.type is kind.channel:
            return pick([self.table.channel, self.books])
        if parameter.type is kind.attachment:
            return ("face.png", b"no picture")
        if parameter.type is kind.role:
            return self.role
        if parameter.type is kind.user:
            return pick(self.members)
        if parameter.type is kind.integer:
            wild = self.chance.random() < 0.15
            return pick([0, -1, 2**53 - 1] if wild else PLAUSIBLE.get(name, [1, 2, 3, 7, 11]))
        if name in PROSE or self.chance.random() < 0.15:
            return pick([*AWKWARD, *["plain"] * 8])
        return pick(PLAUSIBLE.get(name, ["1", "2", "3"]))

    async def command(self, member):
        command = self.chance.choice(self.own if self.chance.random() < 0.7 else self.general)
        if command.name in ENDINGS:  # a second draw makes these rare
            command = self.chance.choice(self.own)
        often = 1.5 / max(len(command.parameters), 4)
        given = [p for p in command.parameters if p.required or self.chance.random() < often]
        options = {parameter.display_name: self.value(parameter) for parameter in given}
        if completing := [p for p in command.parameters if p.autocomplete]:
            name = self.chance.choice(completing).display_name
            filled = {k: getattr(v, "actor", v) for k, v in options.items() if k != name}
            typed = self.chance.choice(["", "1", *AWKWARD])
            labels = await member.suggestions(command.qualified_name, name, typed, **filled)
            assert len(labels) <= 25
            assert all(0 < len(label) <= 100 for label in labels)
        return await member(command.qualified_name, **options)

    async def sensible(self, member):
        """A move that is likely to be legal, so that games get somewhere."""
        t, pick = self.table, self.chance.choice
        prose = pick([text for text in AWKWARD if 1 < len(text) <= 1500])
        member = pick(self.members[:3])
        target = pick([f"#{n + 1}" for n in range(3) if self.members[n] is not member])
        pairs = {"offense": "Spy + Nanotech", "defense": "Spy + Metatech"}
        moves = {
            "event": [
                (
                    member,
                    "attempt",
                    {
                        "problem": pick("112"),
                        "skill": "Speed",
                        "story": prose,
                        "follow_up": "all",
                        "heroism": pick([False, False, True]),
                    },
                ),
                (
                    member,
                    "newproblem",
                    {
                        "description": prose[:300],
                        "category": "Obstacle",
                        "difficulty": 12,
                        "story": prose,
                    },
                ),
                (t.gm, "round close", {}),
            ],
            "duel": [
                (member, "duel act", {"intent": prose, "area": True}),
                (member, "duel act", {"target": target}),
                (member, "duel noeffect", {"clue": prose}),
            ],
            "skirmish": [
                (
                    member,
                    "skirmish attack",
                    {"aim": 7, "target": target, "story": prose, "effect": prose[:80]},
                ),
                (member, "skirmish attack", {"aim": 7, "target": target}),
                (member, "skirmish recover", {"story": prose}),
            ],
            "diceless": [
                (
                    pick(self.members[:2]),
                    "conflict post",
                    {"story": prose, "goal": prose[:300], "send": True, **pairs},
                ),
                (pick(self.members[:2]), "conflict post", {"story": prose, "send": True}),
                (t.gm, "secret post", {"text": prose, "gate": "Metatech 5", "intro": prose}),
                (member, "task try", {"task": "~", "score": "Spy"}),
            ],
        }
        member, command, options = pick(moves[self.game])
        return await member(command, **options)

    async def tap(self, member):
        actor = member.actor
        messages = self.table.channel.history(viewer=actor)
        messages = [m for m in messages if m.components and labels_of(m) != ["What next?"]]
        if not messages:
            return await self.command(member)
        message = self.chance.choice(messages[-2:] if self.chance.random() < 0.8 else messages)
        controls = [c for c in controls_of(message) if "custom_id" in c and not c.get("disabled")]
        controls = [c for c in controls if c.get("style") != 4 or self.chance.random() < 0.2]
        if not controls:
            return await self.command(member)
        control = self.chance.choice(controls)
        if "options" in control:
            values = [self.chance.choice(control["options"])["value"]]
            values += [o["value"] for o in control["options"] if o["value"] not in values]
            action = actor.select(
                message,
                values[: max(control.get("min_values", 1), 1)],
                custom_id=control["custom_id"],
            )
        else:
            action = actor.click(message, custom_id=control["custom_id"])
        said = await member.act(action)
        return await self.fill(member, said) if said.result.modal else said

    async def fill(self, member, form):
        parts = [part.get("component", {}) for part in form.result.modal["components"]]
        typed = {part["custom_id"]: self.text_for(part) for part in parts if "max_length" in part}
        return await member.fill(form, **first_choices(self.table, form) | typed)

    def text_for(self, box):
        return self.chance.choice(AWKWARD[1:])[: box["max_length"]]
