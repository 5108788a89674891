"""The rule page, line by line, with its examples."""

import pytest

from engine.core.game import Account
from engine.duel.rules import DUEL, STYLE, rounds
from engine.duel.state import STORED
from engine.fights import rules as fights
from engine.fights.state import Ending
from engine.refusal import Refusal
from engine.text.words import Words
from tests.duel.position import Position

A, B, C, D = 1, 2, 3, 4


@pytest.fixture(autouse=True)
def fighters(bench):
    for who, level in (("ana", 50), ("ben", 10), ("cleo", 31), ("dev", 30)):
        bench.character(who, who.title(), level=level)


@pytest.fixture
def at(bench):
    return Position(bench, [A], [B])


def store_wins(bench, wins):
    """A stores so many against B, and then loses."""
    earlier = Position(bench, [A], [B], hp=20)
    for _ in range(wins - earlier.duel.store(A, B)):
        earlier.roll(6, 1)
        earlier.no_effect(B)
    earlier.give_up(A)


def test_the_three_rounds_of_the_example(at):
    at.roll(5, 3)
    at.no_effect(B)
    assert (at.each("damage"), at.duel.store(A, B), at.each("rounds_won")) == ([0, 0], 1, [1, 0])
    at.roll(1, 6)
    at.take(A)
    assert (at.each("damage"), at.duel.store(A, B), at.each("rounds_won")) == ([1, 0], 1, [1, 1])
    at.roll(5, 1)
    at.take(B)
    assert (at.each("damage"), at.duel.store(A, B), at.each("rounds_won")) == ([1, 2], 0, [2, 1])


@pytest.mark.parametrize(("stored", "damage", "left"), [("all", 4, 0), ("one", 2, 2)])
def test_the_rematch(bench, stored, damage, left):
    store_wins(bench, 3)
    at = Position(bench, [A], [B], stored=stored)
    at.roll(2, 1)
    at.take(B)
    assert (at.each("damage"), at.duel.store(A, B)) == ([0, damage], left)


@pytest.mark.parametrize(("hp", "carried"), [(1, 0), (2, 0), (5, 3), (20, 6)])
def test_at_most_hit_points_less_two_are_carried_in_and_the_rest_stay(bench, hp, carried):
    store_wins(bench, 6)
    at = Position(bench, [B], [A], hp=hp)
    assert (at.duel.store(A, B), at.duel.store(B, A)) == (carried, 0)
    at.give_up(B)
    assert bench.server.balances[Account(STORED, A, B)] == 6


def test_the_cap_counts_the_defenders_level_bonus(bench):
    earlier = Position(bench, [A], [B], hp=20)
    for _ in range(9):
        earlier.roll(1, 6)
        earlier.no_effect(A)
    earlier.give_up(A)
    assert Position(bench, [A], [B], levels="hp").duel.store(B, A) == 7


def test_a_tie_is_rolled_again_and_kept(at):
    at.roll(3, 3, 6, 6, 2, 4)
    assert at.duel.rounds[0].contests[0].throws == ((3, 3), (6, 6), (2, 4))
    assert at.hits() == [(B, A)]


def test_only_the_defenders_own_move_takes_a_hit(at):
    at.roll(5, 3)
    at.act(A)
    assert at.each("damage") == [0, 0]
    at.act(B, 6, 1)
    assert at.each("damage") == [0, 1]


def test_no_effect_runs_out_and_the_hit_lands_at_once(bench):
    at = Position(bench, [A], [B], hp=3)
    at.roll(6, 1)
    at.take(B)
    for _ in range(2):
        at.roll(6, 1)
        at.no_effect(B)
    at.roll(6, 1)
    assert (at.each("damage"), at.duel.ending, at.duel.winner) == ([0, 4], Ending.WON, 1)
    at.take(B, description=Words("He kneels."))
    assert at.duel.latest_hits()[0].description == "He kneels."


def test_rolling_on_into_the_last_hit_ends_the_fight_without_dice(bench):
    at = Position(bench, [A], [B], hp=1)
    at.roll(6, 1)
    at.act(A)
    at.act(B)
    assert at.duel.winner == 1


def test_an_unanswered_hit_lands_when_time_runs_out(at, bench):
    at.roll(5, 3)
    for damage in (0, 1):
        bench.wait(hours=24)
        assert at.duel.wake_at() == bench.now
        bench.play(None, at.game, DUEL.wake)
        assert at.each("damage") == [0, damage]
    assert at.duel.wake_at() is None


def test_level_50_against_level_10(bench):
    at = Position(bench, [A], [B], levels="roll")
    at.roll(1, 3, 2, 3)  # 1 + 2 ties with 3
    assert (at.duel.rounds[0].contests[0].totals, at.each("hp")) == ((4, 3), [5, 5])
    at.give_up(A)
    assert Position(bench, [A], [B], levels="hp").each("hp") == [9, 5]


def test_level_bonuses_are_by_pair_and_for_full_steps(bench):
    at = Position(bench, [A], [B, C, D], levels="roll")
    at.roll(6, 1, 1, 1, aims={A: {"target": B}})
    assert [contest.bonuses for contest in at.duel.rounds[0].contests] == [(2, 0), (0, 0), (1, 0)]


def test_level_hit_points_are_for_one_against_one(bench):
    with pytest.raises(Refusal, match="one against one"):
        Position(bench, [A], [B, C], levels="hp")


class TestSeveralFighters:
    def test_a_lone_fighter_is_hit_by_all_higher_and_hurts_only_one(self, bench):
        at = Position(bench, [A], [B, C, D])
        at.roll(3, 5, 4, 1, aims={A: {"target": D}})
        assert at.hits() == [(B, A), (C, A), (A, D)]
        at.roll(6, 1, 1, 1, aims={A: {"target": C}})
        assert at.hits() == [(A, C)]

    def test_a_tie_is_rolled_again_for_that_pair_only(self, bench):
        at = Position(bench, [A], [B, C])
        at.roll(4, 4, 3, 1, 2, aims={A: {"target": C}})
        assert at.hits() == [(B, A), (A, C)]

    def test_separate_rolls(self, bench):
        at = Position(bench, [A], [B, C], rolls="separate")
        at.roll(6, 1, 1, 6, aims={A: {"target": B}})
        assert at.hits() == [(A, B), (C, A)]

    def test_an_area_attack(self, bench):
        at = Position(bench, [A], [B, C, D], area=True)
        at.roll(4, 1, 5, 3, aims={A: {"area": True}})
        assert at.hits() == [(A, B), (C, A), (A, D)]

    @pytest.mark.parametrize(
        ("options", "because"),
        [
            ({"area": True}, "not agreed"),
            ({}, "can attack Ben or Dev"),
            ({"target": C}, "same side"),
        ],
    )
    def test_illegal_aims(self, bench, options, because):
        with pytest.raises(Refusal, match=because):
            Position(bench, [A, C], [B, D]).act(A, **options)

    def test_damage_lands_together_so_nobody_may_be_left(self, bench):
        at = Position(bench, [A, C], [B, D], hp=1)
        aims = {A: {"target": B}, B: {"target": C}, C: {"target": D}, D: {"target": A}}
        at.roll(3, 3, 3, 3, 6, 1, 1, 6, 6, 1, 6, 1, aims=aims)
        for character in (A, B, C):
            at.take(character)
            assert not at.duel.over
        at.take(D)
        assert at.duel.ending is Ending.NONE_STANDING

    def test_each_hit_has_its_own_answer(self, bench):
        at = Position(bench, [A], [B, C])
        at.roll(1, 5, 6, aims={A: {"target": B}})
        at.no_effect(A, attacker=C)
        at.take(A)
        assert (at.each("damage"), at.duel.store(C, A), at.duel.store(B, A)) == ([1, 0, 0], 1, 0)

    def test_a_fallen_target_is_chosen_anew(self, bench):
        at = Position(bench, [A], [B, C, D])
        at.act(A, target=B)
        at.give_up(B)
        assert at.duel.awaited() == [A, C, D]


def test_a_hit_on_a_pet_is_still_damage(bench):
    at = Position(bench, [A], [B], pets=1)
    at.roll(6, 1)
    at.take(B, pet=True)
    assert (at.each("damage"), at.each("pets")) == ([0, 1], [0, 0])
    at.roll(6, 1)
    with pytest.raises(Refusal, match="no pet left"):
        at.take(B, pet=True)


def test_a_draw_needs_everyone_within_one_round(at):
    at.play(A, rounds.offer_draw, [A])
    at.roll(2, 1)
    at.play(B, rounds.offer_draw, [B])
    assert not at.duel.over
    at.play(A, rounds.offer_draw, [A])
    assert at.duel.ending is Ending.AGREED_DRAW


def test_going_on_without_an_absent_player(at, bench):
    at.act(A)
    bench.wait(hours=47)
    with pytest.raises(Refusal, match="about 1 hour"):
        at.play(A, fights.skip, STYLE)
    bench.wait(hours=1)
    with pytest.raises(Refusal, match="your own move"):
        at.play(B, fights.skip, STYLE)
    at.play(A, fights.skip, STYLE)
    assert at.duel.winner == 1


def test_one_whose_target_falls_by_the_clock_gets_their_own_time(bench):
    at = Position(bench, [A], [B, C, D], hp=1)
    at.roll(6, 1, 1, 1, aims={A: {"target": B}})
    for character, aim in ((A, {"target": B}), (C, {}), (D, {})):
        at.act(character, **aim)
    for _ in range(2):
        bench.wait(hours=24)
        bench.play(None, at.game, DUEL.wake)
    with pytest.raises(Refusal, match="still time for Ana: about 48 hours"):
        at.play(C, fights.skip, STYLE)


def test_a_yield_ends_it_although_the_winner_has_a_hit_to_answer(at):
    at.roll(6, 1)
    at.give_up(A)
    assert (at.duel.winner, at.each("damage")) == (2, [0, 0])
