"""Entering a skirmish, repeating an order, and wording a round."""

from fractions import Fraction

import pytest

from engine.fights import rules as fights
from engine.skirmish import odds
from engine.skirmish.rules import SKIRMISH, STYLE, lobby, narration, rounds
from engine.skirmish.rules.lobby import Entrant
from engine.skirmish.state import Order, Terms
from engine.text.words import Words
from tests.skirmish.position import MISS, A, B, C, Position
from tests.support.refusals import refused


class TestEntering:
    @pytest.fixture(autouse=True)
    def fighters(self, bench):
        bench.character("ana", "Ana")
        bench.character("ben", "Ben", pool=5)

    def start(self, bench, opponent=None, side=1, pool=None, **terms):
        game = bench.session("ana").new_game(SKIRMISH)
        bench.play("ana", game, lobby.start, Entrant(A, side, pool=pool), opponent, Terms(**terms))
        return game

    @pytest.mark.parametrize(("option", "most"), [("max_rounds", 100), ("pool", 10), ("side", 40)])
    def test_the_numbers(self, bench, option, most):
        for number in (0, most + 1):
            with refused(f"from 1 to {most}"):
                self.start(bench, **{option: number})
        for number in (1, most):
            assert self.start(bench, **{option: number}).state.open

    def test_the_challenged_stands_opposite_and_that_begins_it(self, bench):
        game = self.start(bench, bench.server.player_of(B).number)
        with refused("the other side"):
            bench.play("ben", game, lobby.join, STYLE, Entrant(B, 1))
        bench.play("ben", game, lobby.join, STYLE, Entrant(B, 2, Words("Guards")))
        assert (game.state.round, game.state.side_names) == (1, {2: "Guards"})

    def test_an_ally_brings_the_pool_on_the_sheet_and_the_default_is_three(self, bench):
        game = self.start(bench)
        with refused("Only the player of Ben"):
            bench.play("ana", game, lobby.join, STYLE, Entrant(B, 1))
        bench.play("ben", game, lobby.join, STYLE, Entrant(B, 1))
        assert [fighter.pool for fighter in game.state.sides()[1]] == [3, 5]


class TestOrders:
    def test_a_called_taken_out_needs_nineteen(self, bench):
        at = Position(bench, (4, 3), called=True)
        called = Order(aim=19, called=True)
        assert at.round((called, (6, 6, 5, 1)), (13, MISS))[1] == "Unhurt"
        assert at.round((called, (6, 6, 6, 1)), (13, MISS))[1] == "Taken Out"

    def test_a_story_for_several_is_told_once(self, bench):
        at = Position(bench, (3, 3, 3))
        bench.play("gm", at.game, rounds.recover, [A, B], Words("They rest"))
        assert [order.story for order in at.fight.orders.values()] == ["They rest", None]

    def test_no_dice_are_rolled_once_the_last_opponent_concedes(self, bench):
        at = Position(bench)
        at.declare(A, 4)
        at.play(B, fights.give_up, STYLE, [B])
        assert (at.fight.winner, at.fight.rounds) == (A, [])

    def test_an_effect_that_misses_leaves_nothing(self, bench):
        at = Position(bench)
        at.round((Order(aim=7, effect=Words("pinned")), MISS), (13, MISS))
        assert at.fight.rounds[0].tolls[1].gained == ()

    def test_a_round_keeps_the_dice_highest_first_and_what_they_mended(self, bench):
        at = Position(bench)
        at.round((7, (6, 1, 1)), (13, MISS))
        at.round((13, MISS), (None, (1, 3, 3)))
        played = at.fight.rounds[1]
        assert (played.throws[1].dice, played.tolls[1].healed) == ((3, 3, 1), 1)

    def test_repeating_the_last_round(self, bench):
        at = Position(bench, (3, 3, 3))
        with refused("no earlier round"):
            at.play(A, rounds.repeat, [A])
        at.round((None, MISS), (None, MISS), (None, MISS))
        at.round((None, MISS), (None, MISS), (None, MISS))
        at.round((Order(aim=7, target=B), MISS), (None, MISS), (None, MISS))
        bench.play("gm", at.game, rounds.repeat, [A, B])
        assert at.fight.orders == {A: Order(aim=7, target=B), B: Order()}

    def test_an_attack_on_the_fallen_is_not_repeated(self, bench):
        at = Position(bench, (3, 3, 3))
        at.round((Order(aim=13, target=C), (6, 6, 6)), (None, MISS), (None, MISS))
        with refused("Cleo is out of the fight"):
            at.play(A, rounds.repeat, [A])
        bench.play("gm", at.game, rounds.repeat, [A, B])
        assert at.fight.awaited() == [A]


class TestWording:
    def test_the_defender_words_a_plain_hit(self, bench):
        at = Position(bench)
        with refused("Nothing landed"):
            at.play(B, narration.describe, [B], Words("Ouch"))
        at.round((None, MISS), (None, MISS))
        at.round((4, (6, 1, 1)), (13, MISS))
        for character, because in ((A, "for Ben to word"), (B, "not your character")):
            with refused(because):
                at.play(A, narration.describe, [character], Words("Ouch"))
        at.play(B, narration.describe, [B], Words("Ouch"))
        assert at.fight.rounds[1].descriptions == {B: "Ouch"}

    @pytest.mark.parametrize("effect", [None, Words("dazzled")])
    def test_nobody_words_what_was_warded_off(self, bench, effect):
        at = Position(bench)
        at.round((Order(aim=4, effect=effect), (6, 1, 1)), (None, (6, 1, 1)))
        assert narration.narrators(at.fight) == []

    def test_several_are_worded_in_turn(self, bench):
        at = Position(bench)
        for _ in range(2):
            at.round((None, MISS), (None, MISS))
        at.round((7, (3, 3, 1)), (7, (3, 3, 1)))
        for text in ("First", "Second"):
            bench.play("gm", at.game, narration.describe, [A, B], Words(text))
        assert at.fight.rounds[2].descriptions == {A: "First", B: "Second"}


def test_the_odds_of_unused_dice():
    assert [odds.to_hit(2, 4, hold) * 36 for hold in (0, 1, 2)] == [33, 27, 0]
    assert odds.mean_unused(2, 4) == Fraction(27, 36)
