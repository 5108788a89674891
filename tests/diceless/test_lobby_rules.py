"""Gathering the sides of a conflict."""

import pytest

from engine.characters.service import retire
from engine.diceless.rules import CONFLICT, answers, lobby, rulings
from engine.diceless.state.conflict import Ending
from tests.support.refusals import refused

A, B, C, OWN, NPC = 1, 2, 3, 4, 5


@pytest.fixture(autouse=True)
def characters(bench):
    for who in ("ana", "ben", "cleo", "gm"):
        bench.character(who, who.title())
    bench.character("gm", "Guard", npc=True)


class Lobby:
    def __init__(self, bench, character=A, opponent=None, who=None):
        self.bench, self.game = bench, bench.session("gm").new_game(CONFLICT)
        self.state = self.game.state
        self.do(who or bench.owner(character), lobby.start, self.game.number, character, opponent)

    def do(self, who, move, *args):
        self.bench.play(who, self.game, move, *args)
        return self

    def join(self, character, side=None, who=None):
        return self.do(who or self.bench.owner(character), lobby.join, character, side)


def test_who_may_start(bench):
    retire(bench.session("cleo"), "Cleo")
    for character, opponent, who, because in (
        (A, None, "ben", "not your character"),
        (A, A, "ana", "someone else as an opponent"),
        (A, C, "ana", "retired"),
        (NPC, OWN, "gm", "could not run your NPCs"),
    ):
        with refused(because):
            Lobby(bench, character, opponent, who)
    assert Lobby(bench, NPC, A).state.invited == A
    assert Lobby(bench, A, OWN, "gm").state.invited == OWN


def test_who_may_join(bench):
    retire(bench.session("cleo"), "Cleo")
    at = Lobby(bench).join(NPC)
    for character, who, because in (
        (NPC, "ben", "NPCs are run by GMs"),
        (B, "gm", "Only the player of Ben"),
        (C, "cleo", "retired"),
        (A, "ana", "in this conflict already"),
        (OWN, "gm", "could not run your NPCs"),
    ):
        with refused(because):
            at.join(character, who=who)
    assert list(Lobby(bench).join(NPC, who="gm2").join(OWN).state.parties) == [A, NPC, OWN]


def test_four_sides_and_twenty_characters(bench):
    at = Lobby(bench)
    with refused("4 sides at most"):
        at.join(B, 5)
    for number in range(19):
        at.join(bench.character("gm", f"Guard {number}", npc=True), 4)
    with refused("holds 20 characters"):
        at.join(B)


@pytest.mark.parametrize(("side", "sides", "exchange"), [(None, [1, 2], 1), (1, [1], 0)])
def test_a_named_opponent_begins_it_by_joining_the_other_side(bench, side, sides, exchange):
    state = Lobby(bench, A, B).join(B, side).state
    assert (list(state.sides), state.exchange) == (sides, exchange)


@pytest.mark.parametrize("who", ["ana", "gm"])
def test_its_starter_or_a_gm_begins_it(bench, who):
    at = Lobby(bench)
    with refused("two sides"):
        at.do(who, lobby.begin)
    with refused("The player of Ana begins it"):
        at.join(B).do("ben", lobby.begin)
    with refused("Nobody can be skipped. The conflict has not begun"):
        at.do(who, answers.skip)
    assert at.do(who, lobby.begin).state.exchange == 1
    for move in (lobby.begin, lobby.back_out):
        with refused("begun already"):
            at.do(who, move)


@pytest.mark.parametrize("who", ["ana", "ben", "gm"])
def test_its_starter_its_opponent_or_a_gm_calls_it_off(bench, who):
    at = Lobby(bench, A, B).join(C, 1)
    with refused("no character in this conflict"):
        at.do("dev", rulings.end)
    assert (list(at.do("cleo", rulings.end).state.parties), at.state.over) == ([A], False)
    assert at.do(who, rulings.end).state.ending is Ending.CANCELLED
    with refused("is over"):
        at.join(C)


def test_only_a_lobby_expires_and_after_two_days(bench):
    waiting, begun = Lobby(bench, A, B), Lobby(bench, A, B).join(B)
    bench.wait(days=1)
    assert (waiting.do(None, CONFLICT.wake).state.nudged, waiting.state.over) == (True, False)
    bench.wait(days=1)
    endings = [at.do(None, CONFLICT.wake).state.ending for at in (waiting, begun)]
    assert endings == [Ending.EXPIRED, None]
