"""The rule page, line by line, with its examples."""

from fractions import Fraction
from itertools import product

import icepool
import pytest

from engine.fights import rules as fights
from engine.fights.state import Ending
from engine.refusal import Refusal
from engine.skirmish import odds
from engine.skirmish.rules import STYLE, narration, roll, statuses
from engine.skirmish.state import Order, Terms
from engine.text.words import Words
from tests.skirmish.position import MISS, A, B, C, Position


def thrown(dice, aim=None, hold=0, **terms):
    throw = roll.throw(Terms(**terms), A, Order(target=B, aim=aim, hold=hold), dice)
    return throw.reached, throw.unused


class TestTheRoll:
    @pytest.mark.parametrize(
        ("dice", "aim", "unused"),
        [((4, 3, 3), 7, 1), ((3, 3, 4), 4, 2), ((4, 1, 1, 1), 4, 3), ((4, 1, 1, 1), 7, 0)],
    )
    def test_examples(self, dice, aim, unused):
        assert thrown(dice, aim) == (aim, unused)

    def test_a_higher_sum_does_not_upgrade(self):
        assert thrown((6, 6, 6), 4) == (4, 2)

    def test_a_miss_leaves_no_dice_unless_it_frees_them(self):
        assert thrown((6, 5, 1), 13) == (None, 0)
        assert thrown((6, 5, 1), 13, miss_frees_dice=True) == (None, 3)

    @pytest.mark.parametrize(
        ("dice", "hold", "result"),
        [
            ((4, 3, 3), 0, (7, 1)),
            ((4, 1, 1, 1), 0, (7, 0)),
            ((4, 6, 3), 0, (13, 0)),
            ((4, 6, 3), 1, (7, 1)),
            ((4, 1, 1, 1), 1, (4, 3)),
            ((3, 3, 3), 2, (None, 2)),
        ],
    )
    def test_best(self, dice, hold, result):
        assert thrown(dice, hold=hold, mode="best") == result


class TestOdds:
    def test_three_dice(self):
        assert [odds.to_hit(3, aim) * 216 for aim in (4, 7, 13)] == [215, 196, 56]

    @pytest.mark.parametrize("pool", range(1, 11))
    @pytest.mark.parametrize("aim", [4, 7, 13, 19])
    def test_they_equal_icepools(self, pool, aim):
        def highest_reach(used):
            return icepool.d6.highest(pool, used).probability(">=", aim) if used else Fraction()

        expected = {pool - n: highest_reach(n) - highest_reach(n - 1) for n in range(1, pool + 1)}
        expected[None] = (pool @ icepool.d6).probability("<", aim)
        assert odds.unused_dice(pool, aim) == {left: p for left, p in expected.items() if p}
        assert odds.to_hit(pool, aim) == 1 - expected[None]


class TestStatuses:
    def test_inconvenienced_four_times(self, bench):
        at = Position(bench)
        seen = [at.round((4, (4, 1, 1)), (13, MISS))[1] for _ in range(4)]
        assert seen == ["Inconvenienced", "Harmed", "Harmed, Inconvenienced", "Taken Out"]
        assert at.fight.winner == A

    @pytest.mark.parametrize(
        ("track", "result"), [("additive", "Taken Out"), ("straight", "Harmed, Inconvenienced")]
    )
    def test_harmed_twice(self, bench, track, result):
        at = Position(bench, track=track)
        assert at.round((7, (6, 1, 1)), (13, MISS))[1] == "Harmed"
        assert at.round((7, (6, 1, 1)), (13, MISS))[1] == result

    @pytest.mark.parametrize(("dice", "after"), [((3, 1, 1, 1), 4), ((4, 1, 1, 1), 3)])
    def test_at_three_points_only_three_dice_survive_a_taken_out(self, bench, dice, after):
        at = Position(bench, (3, 4))
        at.round((7, (6, 1, 1)), (13, (1, 1, 1, 1)))
        at.round((4, (6, 1, 1)), (13, (1, 1, 1, 1)))
        at.round((13, (6, 6, 1)), (None, dice))
        assert at.fight.fighters[B].points == after

    def test_recovering_mends_a_point_a_die(self, bench):
        at = Position(bench)
        at.round((7, (6, 1, 1)), (13, MISS))
        assert at.round((13, MISS), (None, (3, 3, 1))) == ["Unhurt", "Inconvenienced"]

    def test_dice_go_to_the_heaviest_hit_and_ties_in_joining_order(self):
        assert statuses.spend("additive", (1, (2, 3, 2)), 2) == ((1, (1, 2, 2)), 0)
        assert statuses.spend("additive", (0, (1, 2)), 1) == ((0, (1, 1)), 0)
        assert statuses.spend("additive", (1, (1,)), 5) == ((0, (0,)), 3)

    def test_on_the_straight_track_a_die_that_pays_only_with_the_next_is_spent(self):
        assert statuses.spend("straight", (0, (2, 1, 1)), 2) == ((0, (0, 1, 1)), 0)

    def test_on_the_straight_track_mending_can_be_the_better_buy(self):
        assert statuses.spend("straight", (3, (2,)), 1) == ((2, (2,)), 0)

    @pytest.mark.parametrize("track", ["additive", "straight"])
    def test_no_way_of_spending_gives_fewer_points(self, track):
        def points_after(standing, hits):
            for worth in sorted((0, 1, 2, 4)[hit] for hit in hits if hit):
                if track == "additive":
                    standing += worth
                else:
                    standing = worth if standing < worth else standing + 1
            return standing

        for standing, hits, dice in product(range(4), product(range(4), repeat=3), range(10)):
            every_way = [
                points_after(kept, left)
                for kept, *left in product(*(range(n + 1) for n in (standing, *hits)))
                if standing + sum(hits) - kept - sum(left) <= dice
            ]
            (kept, left), spare = statuses.spend(track, (standing, hits), dice)
            assert statuses.land(track, kept, left) == points_after(kept, left) == min(every_way)
            assert spare == dice - (standing + sum(hits) - kept - sum(left))


class TestARound:
    def test_taking_each_other_out_is_a_draw(self, bench):
        at = Position(bench)
        assert at.round((13, (6, 6, 1)), (13, (5, 4, 4))) == ["Taken Out", "Taken Out"]
        assert at.fight.ending is Ending.NONE_STANDING

    def test_one_pool_serves_against_all_hits(self, bench):
        at = Position(bench, (3, 3, 4))
        seven = Order(aim=7, target=C)
        assert (
            at.round((seven, (6, 1, 1)), (seven, (6, 1, 1)), (None, (6, 1, 1, 1)))[2]
            == "Inconvenienced"
        )

    def test_a_declaration_can_change_until_the_last_is_in(self, bench):
        at = Position(bench)
        at.declare(A, 13)
        assert at.round((4, (6, 6, 6)), (13, MISS))[1] == "Inconvenienced"

    def test_attacks_on_one_who_concedes_inflict_nothing(self, bench):
        at = Position(bench, (3, 3, 3))
        at.declare(A, Order(aim=13, target=C))
        at.declare(B, Order(aim=4, target=A))
        at.play(C, fights.give_up, STYLE, [C], dice=(6, 6, 6, 4, 1, 1))
        assert [fighter.points for fighter in at.fight.fighters.values()] == [1, 0, 0]

    def test_the_round_cap(self, bench):
        at = Position(bench, max_rounds=2)
        at.round((None, MISS), (None, MISS))
        assert not at.fight.over
        at.round((None, MISS), (None, MISS))
        assert at.fight.ending is Ending.OUT_OF_ROUNDS

    @pytest.mark.parametrize(
        ("terms", "order", "because"),
        [
            ({}, Order(aim=13), "With 2 dice, Ana can aim an attack at 4 or 7"),
            ({}, Order(aim=5), "at 4 or 7"),
            ({}, Order(aim=4, target=A), "same side. Ana can attack Ben"),
            ({}, Order(aim=4, hold=1), "only in mode:best"),
            ({}, Order(aim=7, called=True), "not chosen"),
            ({"called": True}, Order(aim=4, called=True), "a called attack at 7"),
            ({"called": True}, Order(aim=7, called=True, effect=Words("x")), "not both"),
            ({"ladder": "shifted"}, Order(aim=4, effect=Words("x")), "an effect at 7"),
            ({"mode": "best"}, Order(aim=4), "no aim"),
            ({"mode": "best"}, Order(effect=Words("x")), "no aim, effect"),
            ({"mode": "best"}, Order(hold=3), "from 0 to 2"),
        ],
    )
    def test_refusals_say_what_is_possible(self, bench, terms, order, because):
        with pytest.raises(Refusal, match=because):
            Position(bench, (2, 3), **terms).declare(A, order)

    def test_a_fallen_fighter_is_no_target(self, bench):
        at = Position(bench, (3, 3, 3))
        at.round((Order(aim=13, target=C), (6, 6, 6)), (None, MISS), (None, MISS))
        with pytest.raises(Refusal, match=r"Cleo is out of the fight\. Ana can attack Ben"):
            at.declare(A, Order(aim=4, target=C))


class TestWhoWordsIt:
    def test_effects_add_no_points_and_cost_their_weight_in_one_round(self, bench):
        at = Position(bench)
        assert (
            at.round((Order(aim=7, effect=Words("pinned")), (6, 1, 1)), (13, MISS))[1] == "Unhurt"
        )
        assert narration.narrators(at.fight) == [A]
        at.round((Order(aim=4, effect=Words("dazzled")), (6, 1, 1)), (None, (3, 3, 1)))
        assert at.effects(B) == ["pinned"]
        at.round((Order(aim=4, effect=Words("dazzled")), (6, 1, 1)), (None, (4, 3, 1)))
        assert at.effects(B) == ["dazzled"]

    def test_points_are_mended_before_effects(self, bench):
        at = Position(bench)
        at.round((Order(aim=4, effect=Words("dazzled")), (6, 1, 1)), (13, MISS))
        at.round((4, (6, 1, 1)), (13, MISS))
        assert at.round((13, MISS), (None, (3, 3, 1)))[1] == "Unhurt"
        assert at.effects(B) == ["dazzled"]

    @pytest.mark.parametrize(
        ("defence", "result", "narrator"), [(MISS, "Harmed", A), ((3, 3, 1), "Inconvenienced", B)]
    )
    def test_a_called_hit_is_the_attackers_unless_lowered(self, bench, defence, result, narrator):
        at = Position(bench, called=True)
        assert at.round((Order(aim=13, called=True), (6, 6, 1)), (None, defence))[1] == result
        assert narration.narrators(at.fight) == [narrator]


class TestVariants:
    def test_shifted(self, bench):
        at = Position(bench, (4, 3), ladder="shifted")
        assert at.round((4, (6, 1, 1, 1)), (13, (6, 6, 1))) == ["Unhurt", "Unhurt"]
        assert at.round((19, (6, 6, 6, 1)), (7, (6, 1, 1))) == ["Inconvenienced", "Harmed"]

    @pytest.mark.parametrize("other", [{"ladder": "shifted"}, {"mode": "best"}])
    def test_called_does_not_go_with(self, bench, other):
        with pytest.raises(Refusal, match="do not go together"):
            Position(bench, called=True, **other)

    def test_choose(self, bench):
        at = Position(bench, dice=(6, 6, 1, 4, 3, 3), mode="choose")
        with pytest.raises(Refusal, match="With a roll of 10, Ben can aim an attack at 4 or 7"):
            at.declare(B, 13)
        assert at.round((13, ()), (7, (1, 1, 1, 2, 2, 2))) == ["Harmed", "Harmed"]
        assert at.fight.rolled_first == {A: (1, 1, 1), B: (2, 2, 2)}
