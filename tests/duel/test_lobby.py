"""Entering and leaving a fight. Skirmishes share most of these moves."""

import pytest

from engine.characters.service import retire
from engine.duel.rules import DUEL, STYLE, challenge, rounds
from engine.duel.rules.challenge import Entrant
from engine.duel.state import Terms
from engine.fights import rules as fights
from engine.fights.state import Ending
from tests.duel.position import Position
from tests.support.refusals import refused

A, B, C, D = 1, 2, 3, 4


@pytest.fixture(autouse=True)
def fighters(bench):
    for who in ("ana", "ben", "cleo", "dev"):
        bench.character(who, who.title())


class Lobby:
    """Ana has challenged Ben."""

    def __init__(self, bench, open_=True, level=None, pets=0, **terms):
        self.bench, self.game = bench, bench.session("ana").new_game(DUEL)
        self.duel, ben = self.game.state, bench.server.player_of(B).number
        self.do("ana", challenge.challenge, Entrant(A, level, pets), ben, Terms(**terms), open_)

    def do(self, who, move, *args):
        self.bench.play(who, self.game, move, *args)
        return self

    def join(self, character, who=None, side=None):
        who = who or self.bench.owner(character)
        return self.do(who, challenge.join, STYLE, Entrant(character), side)

    def npc(self):
        return self.bench.character("gm", f"Guard {len(self.bench.server.characters)}", npc=True)


@pytest.fixture
def lobby(bench):
    return Lobby(bench)


@pytest.mark.parametrize(
    ("option", "least", "most"), [("hp", 1, 100), ("level", 1, 50), ("pets", 0, 10)]
)
def test_the_numbers_of_a_challenge(bench, option, least, most):
    for number in (least - 1, most + 1):
        with refused(f"from {least} to {most}"):
            Lobby(bench, **{option: number})
    for number in (least, most):
        assert getattr(Lobby(bench, **{option: number}).duel.fighters[A], option) == number


def test_a_duel_with_levels_needs_them(bench):
    with refused("Ana has none"):
        Lobby(bench, levels="roll")


def test_newcomers_join_the_smaller_side_counting_the_challenged(lobby):
    lobby.join(C).join(D)
    assert lobby.duel.invited is not None
    lobby.join(B, side=1).join(lobby.npc()).join(lobby.npc())
    assert [fighter.side for fighter in lobby.duel.fighters.values()] == [1, 1, 2, 2, 1, 2]


def test_a_closed_challenge_is_for_one_player(bench):
    with refused("for someone else"):
        Lobby(bench, open_=False).join(C)


def test_who_may_be_entered(lobby, bench):
    twin, old = bench.character("ana", "Twin"), bench.character("eve", "Old")
    retire(bench.session("eve"), "Old")
    for character, who, because in (
        (C, "gm", "Only the player of Cleo"),
        (lobby.npc(), "cleo", "NPCs are run by GMs"),
        (A, "ana", "Ana is in this fight already"),
        (twin, "ana", "You have a character in this fight"),
        (old, "eve", "retired"),
    ):
        with refused(because):
            lobby.join(character, who)


def test_a_gm_enters_npcs_or_their_own_character(lobby, bench):
    own = bench.character("gm", "Own")
    with refused("could not run your NPCs"):
        lobby.join(lobby.npc()).join(own)
    other = Lobby(bench).join(own).join(lobby.npc(), "gm2")
    assert len(other.duel.fighters) == 3


@pytest.mark.parametrize("accepted", [False, True])
def test_twenty_fighters_with_a_seat_kept_for_the_challenged(lobby, accepted):
    if accepted:
        lobby.join(B)
    for _ in range(18):
        lobby.join(lobby.npc())
    with refused("holds 20 fighters"):
        lobby.join(C)
    if not accepted:
        lobby.join(B)
    assert len(lobby.duel.fighters) == 20


def test_beginning(lobby):
    with refused("accepted first"):
        lobby.join(C, side=2).do("ana", fights.begin, STYLE)
    with refused("Only someone in the fight, or a GM"):
        lobby.join(B).do("dev", fights.begin, STYLE)
    assert lobby.do("gm", fights.begin, STYLE).duel.round == 1
    for move in ((fights.begin, STYLE), (fights.back_out,), (challenge.join, STYLE, Entrant(D))):
        with refused("begun already"):
            lobby.do("dev", *move)


def test_a_fight_needs_two_sides(lobby):
    with refused("two sides"):
        lobby.join(B).do("ben", fights.back_out).do("ana", fights.begin, STYLE)


@pytest.mark.parametrize(
    ("who", "ending", "left"),
    [("ana", None, [C]), ("ben", Ending.DECLINED, [A, C]), ("cleo", None, [A])],
)
def test_backing_out(lobby, who, ending, left):
    with refused("not in this fight"):
        lobby.join(C).do("dev", fights.back_out)
    lobby.do(who, fights.back_out)
    assert (lobby.duel.ending, list(lobby.duel.fighters)) == (ending, left)


def test_a_gm_who_began_it_with_several_npcs_withdraws_it(lobby, bench):
    game, first, second = bench.session("gm").new_game(DUEL), lobby.npc(), lobby.npc()
    ben = bench.server.player_of(B).number
    bench.play("gm", game, challenge.challenge, Entrant(first), ben, Terms(), True)
    bench.play("gm", game, challenge.join, STYLE, Entrant(second))
    bench.play("gm", game, fights.back_out)
    assert game.state.ending is Ending.WITHDRAWN


def test_nobody_fights_in_the_lobby(lobby):
    for move in ((rounds.act, [A]), (fights.skip, STYLE)):
        with refused("not begun yet"):
            lobby.do("ana", *move)
    with refused("Only a GM can do that"):
        lobby.do("ana", fights.call_off)


def test_an_expired_challenge_is_over(lobby):
    assert lobby.do(None, DUEL.wake).duel.ending is Ending.EXPIRED
    for move in ((challenge.join, STYLE, Entrant(B)), (rounds.act, [B]), (fights.call_off,)):
        with refused("is over"):
            lobby.do("ben", *move)


def test_a_gm_skips_at_once_but_not_everyone(bench):
    at = Position(bench, [A], [B])
    with refused("nobody would be left"):
        bench.play("gm", at.game, fights.skip, STYLE)
    at.act(A)
    bench.play("gm", at.game, fights.skip, STYLE)
    assert at.duel.winner == 1


@pytest.mark.parametrize("who", ["ana", "gm"])
def test_calling_off_an_abandoned_fight(bench, who):
    at = Position(bench, [A], [B, C])
    at.act(A, target=B)
    bench.wait(hours=48)
    for other, because in (("dev", "Only a GM can do that"), ("ben", "your own move")):
        with refused(because):
            bench.play(other, at.game, fights.call_off)
    bench.play(who, at.game, fights.call_off)
    assert (at.duel.ending, at.duel.winner) == (Ending.CALLED_OFF, None)
