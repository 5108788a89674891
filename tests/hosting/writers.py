"""Members who write prose on the stand-in, and what their channels then show."""

import re

import pytest

from benchmarks.channels import Thread
from benchmarks.payloads import Command, channel_of
from benchmarks.standin import until
from tests.support.databases import count

GM, ANN, BO, CY = 1, 100, 101, 102
"""They play Hero 0, Hero 1 and Hero 2."""

both_ways = pytest.mark.parametrize("way", ["card", "character"])


def prose(letter, paragraphs):
    """Each begins with a mark, as A1. A webhook's message holds one of them, and a card two."""
    return "\n\n".join(f"§{letter}{n + 1} {'word ' * 340}end." for n in range(paragraphs))


def marks(letter, paragraphs):
    return [f"{letter}{n + 1}" for n in range(paragraphs)]


def saying(words):
    """For the weather: the requests that have these."""
    return lambda message: words in str(message)


class Writers:
    def __init__(self, standin, url, server):
        self.standin, self.url, self.server = standin, url, server
        self.weather, self.webhooks = standin.weather, standin.webhooks
        self.home = channel_of(server)

    def command(self, user, name, where=None, /, **options):
        return Command(self.server, user, name, options, gm=user == GM, channel=where)

    def attempt(self, user, story=None):
        told = {"story": story} if story else {}
        return self.command(user, "attempt", problem="5", skill="Speed", **told)

    async def ask(self, command):
        """Its first response."""
        exchange = await self.standin.send(command)
        await until(lambda: exchange.messages or exchange.form)
        return exchange

    async def do(self, command):
        """The same, once all that follows from it is done."""
        exchange = await self.ask(command)
        await self.settled()
        return exchange

    async def settled(self):
        await until(lambda: not (count(self.url, "announcements") or count(self.url, "revisions")))

    async def post_as(self, way):
        await self.ask(self.command(GM, "setup", self.home + 9, posting=way))

    async def post(self, text, where=None, user=ANN):
        await self.do(self.command(user, "post", where, text=text))
        return self.messages(where)[-1]

    async def thread(self, number=50, **state):
        await self.standin.set_thread(self.server, self.home + number, Thread(**state))
        return self.home + number

    async def look_at(self, message, user):
        command = self.command(user, "Edit post", message.channel)
        return await self.ask(command._replace(target=message))

    async def editing(self, message, text, user=ANN):
        """The form, filled in."""
        form = (await self.look_at(message, user)).form
        return self.command(user, form, message.channel, text=text)._replace(form=True)

    async def deleting(self, message):
        """A GM's last tap."""
        [card] = (await self.look_at(message, GM)).messages
        tap = self.command(GM, card.controls["Delete"])._replace(on=card)
        sure = (await self.ask(tap)).messages[-1]
        return self.command(GM, sure.controls["Delete it"])._replace(on=sure)

    def messages(self, where=None):
        """Without the old board."""
        shown = self.standin.channels[where or self.home].messages.values()
        return [message for message in shown if message.id > self.server]

    def read(self, where=None):
        """The marks of the paragraphs and the words of note, from top to bottom."""
        text = "\n".join(message.text for message in self.messages(where))
        return [a or b for a, b in re.findall(r"§(\w+)|(Dice result|Time zone)", text)]


def voice(message):
    """The name over it, and whether a webhook has posted it."""
    if message.webhook:
        return message.body["username"], "webhook"
    return message.body["embeds"][0]["author"]["name"], "card"
