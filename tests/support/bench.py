"""The rules alone: real sessions that are never committed, so no database and no event loop."""

from datetime import UTC, datetime, timedelta

from engine.characters import service as characters
from engine.core.caller import Caller
from engine.core.server import Server
from engine.games import KINDS
from engine.runtime.session import Session
from tests.support.dice import ScriptedDice

START = datetime(2026, 1, 1, tzinfo=UTC)
USERS = {"gm": 1, "ana": 2, "ben": 3, "cleo": 4, "dev": 5, "eve": 6, "finn": 7, "gia": 8, "gm2": 9}


def caller(who, server=1, channel=10, **more):
    """`who` is a key of USERS, or None for the clock."""
    if who is None:
        return Caller(server=server)
    gm = who.startswith("gm")
    return Caller(
        server=server, channel=channel, user=USERS[who], name=who, manages_server=gm, **more
    )


class Bench:
    def __init__(self):
        self.server = Server(1)
        self.dice = ScriptedDice()
        self.now = START

    def session(self, who):
        return Session(caller(who), self.server, self.now, self.dice, None, {}, kinds=KINDS)

    def wait(self, **span):
        self.now += timedelta(**span)

    def character(self, who, name, skills=None, **edits):
        edits = characters.Edits(skills=skills, **edits)
        return characters.create(self.session(who), name, edits).number

    def owner(self, character):
        return self.server.player_of(character).name

    def play(self, who, game, move, *args, dice=(), **kwargs):
        """Make a move, and give its entry."""
        session = self.session(who)
        self.dice.load(*dice)
        try:
            session.play(game, move, *args, **kwargs)
            assert not self.dice.faces, f"{list(self.dice.faces)} were not rolled"
        finally:
            self.dice.faces.clear()
        return session.played[-1].entry
