"""Members who roam the whole bot at random, drawn to whatever has not worked for them yet."""

import random
import re
from collections import Counter, defaultdict

from discord import app_commands
from simcord.backend.errors import BackendError
from simcord.results import ResponseMessage

from tests.support.answers import PRICES, SCORES, Answers
from tests.support.ashfall import import_rules
from tests.support.markers import watched
from tests.support.plots import USE, plots
from tests.support.table import controls_of, text_of
from tests.support.thumb import is_refusal

_IN_VIEW = 30
"""So many of a channel's latest messages are looked at."""
_DEEPEST = 8


def action_of(id_):
    return re.split("[:/]", id_)[0]


def _kind(control):
    return action_of(control["custom_id"]), re.sub(r"\d", "", control.get("label", ""))[:6]


class Wanderer:
    def __init__(self, table, seed):
        t = self.table = watched(table)
        self.chance = random.Random(seed)
        self.players = [t.ana, t.ben, t.cleo]
        self.members = [*self.players, t.dev, t.gm]
        self.books = t.guild.create_text_channel("books")
        self.channels = [t.channel, self.books]
        role = t.guild.create_role("Players", mentionable=True)
        self.answers = Answers(t, self.chance, self.members, self.channels, role)
        self.proxy = t.guild.create_webhook(t.channel, "Tupperhook")
        self.commands = [
            c for c in t.bot.tree.walk_commands() if isinstance(c, app_commands.Command)
        ]
        self.worn = Counter()
        """How well each kind of control is known."""
        self.accepted, self.refused = Counter(), Counter()
        self.open_forms, self.decks = [], defaultdict(list)

    async def set_up(self):
        t, pick = self.table, self.chance.choice
        books = pick([{}, {"bookkeeping": self.books}])
        await t.gm("setup", posting=pick(["card", "character"]), **books)
        sheet = {"skills": "Speed D, Strength C", "scores": SCORES, "level": 20}
        sheet |= {"values": "Duty 2", "themes": "Fate"}
        for member, name in zip(self.players, ["Wren", "Tobin", "😀" * 80], strict=True):
            await member("character create", name=name, **sheet)
        for name in ("Orc", "Imp"):
            await t.gm("character create", name=name, npc=True, **sheet)
        await t.ana("character create", name="Ash", **sheet)
        await t.ana("character use", character="Wren")
        await import_rules(t.gm, PRICES)
        for name in ("Wren", "Tobin"):
            await t.gm("renown adjust", character=name, amount=90, reason="A purse")

    async def wander(self, steps):
        ways = {
            self.stir: 18,
            self.home: 22,
            self.look_around: 30,
            self.command: 28,
            self.use_a_message: 6,
            self.edit_a_message: 3,
            self.write: 4,
            self.come_back: 3,
            self.pause: 1,
        }
        while self.accepted.total() + self.refused.total() < steps:
            [way] = self.chance.choices(list(ways), list(ways.values()))
            await way(self.chance.choice([*self.members, self.table.gm, self.table.ana]))

    # Ways to begin

    async def stir(self, _):
        story = self.chance.choice([{}, {"story": self.answers.text("story", 6000)}])
        known = plots(self.table, self.chance, story)
        member, said = None, None
        for step in known[self.deal("plots", range(len(known)))]:
            if isinstance(step, str):
                said = await self.tap(member, said.messages, only=step) or said
                continue
            member, name, options = step
            given = self.post_and_use(member) if name == USE else member(name, **options)
            said = await self.note(f"/{name}", given)
        await self.follow(member, said)

    async def home(self, member):
        where = self.chance.choices(self.channels, [6, 1])[0]
        await self.follow(member, await self.note("/play", member("play", channel=where)))

    async def look_around(self, member):
        """Among what is in view, which includes private messages that are out of date."""
        shown = [m for channel in self.channels for m in self.in_view(channel, member)]
        if said := await self.tap(member, shown):
            await self.follow(member, said)

    async def command(self, member):
        command = self.deal("commands", self.commands)
        name, options = command.qualified_name, {}
        often = 1.5 / max(len(command.parameters), 4)
        for parameter in command.parameters:
            if not (parameter.required or self.chance.random() < often):
                continue
            key, offered = parameter.display_name, []
            if parameter.autocomplete and not self.answers.is_wild():
                offered = await member.actor.autocomplete(
                    self.table.channel, name, key, "", **options
                )
            value = self.answers.option(command, parameter)
            options[key] = self.chance.choice(offered)["value"] if offered else value
        said = await self.note(f"/{name}", member(name, **options))
        if is_refusal(said):  # perhaps someone else may, who asks for less
            member = self.table.gm if "GM" in said else self.chance.choice(self.players)
            needed = {p.display_name for p in command.parameters if p.required}
            options = {key: value for key, value in options.items() if key in needed}
            said = await self.note(f"/{name}", member(name, **options))
        await self.follow(member, said)

    async def write(self, member):
        await self.follow(member, await self.note("/post", member("post")))

    async def use_a_message(self, member):
        await self.follow(member, await self.note(f"/{USE}", self.post_and_use(member)))

    async def post_and_use(self, member):
        text = self.answers.text("story", 2000).strip() or "."
        if member is self.table.ana and self.chance.random() < 0.5:
            message = await self.proxy.send(text, username="Wren | Ana")
        else:
            message = await member.actor.send(self.table.channel, text)
        return await member.on(message, USE)

    async def edit_a_message(self, member):
        channel = self.chance.choices(self.channels, [6, 1])[0]
        posts = [m for m in self.in_view(channel, member) if not m.ephemeral]
        if posts := [m for m in posts if "Tale" in text_of(m)] or posts:
            name = self.chance.choices(["Edit post", USE], [9, 1])[0]
            using = member.on(self.chance.choice(posts), name, channel=channel)
            await self.follow(member, await self.note(f"/{name}", using))

    async def come_back(self, _):
        """To a form that was left open while the games went on."""
        if self.open_forms:
            member, form = self.open_forms.pop(0)
            try:
                said = await self.fill(member, form)
            except BackendError:  # SimCord sends no form whose message has been deleted
                return
            await self.follow(member, said)

    async def pause(self, _):
        self.open_forms.clear()
        if self.chance.random() < 0.3:
            await self.table.restart()
        else:
            await self.table.wait(days=self.chance.choice([0.5, 2.5]))

    # Going on

    async def follow(self, member, said):
        for _ in range(_DEEPEST):
            if said.result.modal and self.chance.random() < 0.08:
                self.open_forms.append((member, said))
                return
            if said.result.modal:
                said = await self.fill(member, said)
            elif not (said := await self.tap(member, said.messages, is_choosy=True)):
                return

    async def tap(self, member, messages, *, is_choosy=False, only=None):
        stored = self.table.env.backend.messages
        choices = [
            (message, control)
            for message in messages
            if (now := stored[message.channel_id].get(message.id))
            for control in controls_of(now)
            if "custom_id" in control and not control.get("disabled")
        ]
        if is_choosy:  # or every walk would end up at home
            choices = [each for each in choices if each[1]["custom_id"] != "play"]
        if only:
            choices = [(m, c) for m, c in choices if only in (_kind(c)[0], c.get("label"))]
        if not choices:
            return None
        weights = [(0.3 + self.worn[_kind(control)]) ** -2 for _, control in choices]
        [(message, control)] = self.chance.choices(choices, weights)
        actor, id_ = member.actor, control["custom_id"]
        if "options" in control:
            action = actor.select(message, self.answers.picks(control), custom_id=id_)
        else:
            action = actor.click(message, custom_id=id_)
        said = await self.note(action_of(id_), member.act(action))
        self.worn[_kind(control)] += 0.4 if is_refusal(said) else 1  # others may have more luck
        return said

    async def fill(self, member, form):
        name = action_of(form.result.modal["custom_id"])
        return await self.note(name, member.fill(form, **self.answers.form(form)))

    def deal(self, deck, cards):
        """Each comes once before any comes again."""
        if not self.decks[deck]:
            self.decks[deck] = self.chance.sample(cards, len(cards))
        return self.decks[deck].pop()

    def in_view(self, channel, member):
        stored = self.table.env.backend.messages.get(channel.id, {}).values()
        seen = [message for message in stored if message.visible_to(member.id)]
        return [ResponseMessage(self.table.env, message) for message in seen[-_IN_VIEW:]]

    async def note(self, name, action):
        said = await action
        assert "went wrong" not in said, name
        (self.refused if is_refusal(said) else self.accepted)[name] += 1
        return said
