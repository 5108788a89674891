"""Secrets, Twists and a GM's care of Reserve."""

import pytest

from engine.characters.service import retire
from engine.diceless import rules
from engine.diceless.rules import reserve as upkeep
from engine.diceless.rules import secrets
from engine.diceless.rules import twists as themes
from engine.diceless.sight import Requirement
from engine.diceless.state.upkeep import Invocation
from engine.text.words import Words
from tests.diceless.position import approve, drain, reserve, score, twists
from tests.support.refusals import refused

A, B, OWN, NPC = 1, 2, 3, 4
SPY = score("Spy")


@pytest.fixture(autouse=True)
def characters(bench):
    for who, scores in (("ana", "Spy 5"), ("ben", "Spy 4"), ("gm", "Spy 3")):
        bench.character(who, who.title(), scores=scores)
    bench.character("gm", "Guard", npc=True)


def begin(bench, who, kind, *move):
    game = bench.session(who).new_game(kind)
    bench.play(who, game, *move)
    return game


def alone(bench, *move, who="gm"):
    """A move that is a game of its own. Gives its first fact."""
    return bench.play(who, bench.session(who).new_game(rules.RESERVE), *move).facts[0]


@pytest.mark.parametrize(
    "move",
    [
        (upkeep.set_to, A, SPY, 50, None),
        (upkeep.refresh, A, {}, None),
        (themes.grant, A, 1, None),
        (themes.trim, None),
    ],
)
def test_upkeep_is_for_gms(bench, move):
    with refused("Only a GM"):
        alone(bench, *move, who="ana")


class TestReserve:
    def test_setting_it(self, bench):
        for amount, because in ((10, "has 10 Reserve already"), (-1, "from 0 to 100")):
            with refused(because):
                alone(bench, upkeep.set_to, A, SPY, amount, None)
        assert not alone(bench, upkeep.set_to, A, SPY, 3, None).refreshed
        assert reserve(bench, A, "Spy") == 3

    @pytest.mark.parametrize(
        ("whose", "to", "marked"), [(OWN, 7, True), (OWN, 5, False), (A, 11, False)]
    )
    def test_a_gms_own_gain_is_marked(self, bench, whose, to, marked):
        assert alone(bench, upkeep.set_to, whose, SPY, to, None).own_favour is marked

    def test_refreshing_fills_all_but_the_antes_and_lowers_nothing(self, bench):
        drain(bench, A, "Spy")
        drain(bench, B, "Spy", leave=7)
        alone(bench, upkeep.set_to, OWN, SPY, 9, None)
        assert alone(bench, upkeep.refresh, B, {}, None).refreshed
        with refused("nothing to refresh"):
            alone(bench, upkeep.refresh, B, {}, None)
        alone(bench, upkeep.refresh, None, {(A, SPY.key): 2}, None)
        assert [reserve(bench, c, "Spy") for c in (A, B, OWN)] == [8, 8, 9]


def invoke(bench, target=None, who="ana"):
    invocation = Invocation(A, Words("Luck"), None, False, target)
    return begin(bench, who, rules.TWIST, themes.spend, invocation)


class TestTwists:
    @pytest.mark.parametrize("target", [None, A, NPC])
    def test_one_that_touches_no_other_player_is_spent_at_once(self, bench, target):
        invoke(bench, target)
        assert twists(bench, A) == 0
        with refused("no Twist left"):
            invoke(bench, B)

    def test_it_is_for_ones_own_character_in_play(self, bench):
        with refused("not your character"):
            invoke(bench, who="ben")
        retire(bench.session("ana"), "Ana")
        with refused("retired"):
            invoke(bench)

    def test_it_is_paid_on_consent(self, bench):
        first, second = invoke(bench, B), invoke(bench, B)
        with refused("Only the player of Ben"):
            bench.play("gm", first, themes.consent)
        bench.play("ben", first, themes.consent)
        assert twists(bench, A) == 0
        for game, because in ((first, "not waiting"), (second, "cannot pay")):
            with refused(because):
                bench.play("ben", game, themes.consent)

    @pytest.mark.parametrize("who", ["ana", "ben", "gm"])
    def test_declined_or_withdrawn_it_is_not_spent(self, bench, who):
        game = invoke(bench, B)
        with refused("for the player of Ben"):
            bench.play("cleo", game, themes.decline)
        [dropped] = bench.play(who, game, themes.decline).facts
        assert (dropped.declined, twists(bench, A)) == (who == "ben", 1)

    def test_a_trim_leaves_one_and_gives_none(self, bench):
        invoke(bench)
        with refused("from 1 to 10"):
            alone(bench, themes.grant, B, 0, None)
        alone(bench, themes.grant, B, 1, None)
        assert alone(bench, themes.trim, None).excess == {B: 1}
        assert [twists(bench, c) for c in (A, B, OWN)] == [0, 1, 1]

    def test_an_announced_trim_waits_and_an_undo_calls_it_off(self, bench):
        game = begin(bench, "gm", rules.TWIST, themes.trim, bench.now)
        assert game.state.wake_at() == bench.now
        bench.play("gm", game, rules.TWIST.resume)
        assert (game.state.wake_at(), game.state.over) == (None, True)

    def test_after_an_undo_only_an_open_question_is_asked_again(self, bench):
        asking, spent = invoke(bench, B), invoke(bench)
        for game in (asking, spent):
            bench.session("gm").play(game, rules.TWIST.resume)
        assert (asking.state.asked_again, spent.state.asked_again) == (True, False)


class TestSecrets:
    @pytest.fixture
    def secret(self, bench):
        gate = (Requirement(score("Metatech"), 5), Requirement(SPY, 5))
        bench.character("cleo", "Cleo", scores="Spy 9")
        return begin(bench, "cleo", rules.SECRET, secrets.post, 1, Words("Hush"), gate)

    def test_a_reader_who_passes_the_gate_is_recorded_once(self, bench, secret):
        with refused("It takes Metatech 5 or Spy 5"):
            bench.play("ben", secret, secrets.read)
        for who in ("ana", "ana", "cleo", "gm"):
            bench.session(who).play(secret, secrets.read)
        assert (secret.state.readers, secret.entries) == ({A: SPY}, 2)

    def test_a_player_is_recorded_once_by_their_first_way_in(self, bench, secret):
        approve(bench, bench.character("ana", "Twin", scores="Metatech 5"))
        for _ in range(2):
            bench.session("ana").play(secret, secrets.read)
        assert (secret.state.readers, secret.entries) == ({A: SPY}, 2)

    @pytest.mark.parametrize("who", ["cleo", "gm"])
    def test_its_author_or_a_gm_reveals_it_to_all(self, bench, secret, who):
        with refused("Only its author or a GM"):
            bench.play("ana", secret, secrets.reveal)
        with refused("not your character"):
            bench.play("cleo", secret, secrets.reveal, A)
        bench.play(who, secret, secrets.reveal)
        bench.session("ben").play(secret, secrets.read)
        assert secret.state.readers == {}
        with refused("revealed already"):
            bench.play(who, secret, secrets.reveal)
