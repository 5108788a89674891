"""Who may make each move of a duel, and when."""

import pytest

from engine.core.game import Account
from engine.duel import odds
from engine.duel.rules import DUEL, answers, rounds, stored
from engine.duel.state import STORED, Intent
from engine.fights.state import Ending
from engine.text.words import Words
from tests.duel.position import Position
from tests.support.refusals import refused

A, B, C, D = 1, 2, 3, 4


@pytest.fixture(autouse=True)
def fighters(bench):
    for who, level in (("ana", 11), ("ben", 20), ("cleo", 31), ("dev", 30)):
        bench.character(who, who.title(), level=level)


@pytest.fixture
def at(bench):
    return Position(bench, [A], [B])


@pytest.mark.parametrize(
    ("move", "more"), [(rounds.act, []), (answers.take, []), (answers.no_effect, [Words("Salt")])]
)
def test_nobody_moves_for_their_opponent(at, move, more):
    at.roll(6, 1)
    with refused("Ben is not your character"):
        at.play(A, move, [B], *more)


def test_only_standing_fighters_attack_or_are_attacked(bench):
    at = Position(bench, [A], [B, C])
    at.give_up(C)
    for character, because in ((C, "Cleo is out of this fight"), (D, "Dev is not in this fight")):
        with refused(because):
            at.act(character)
        with refused(because):
            at.play(character, rounds.offer_draw, [character])
    with refused("Dev is not in this fight"):
        at.act(A, target=D)


class TestIntents:
    def test_an_area_attack_has_no_target(self, bench):
        with refused("against every opponent"):
            Position(bench, [A], [B, C], area=True).act(A, area=True, target=B)

    def test_the_target_and_the_words_can_change_but_not_be_repeated(self, bench):
        at = Position(bench, [A], [B, C])
        at.act(A, target=B)
        at.act(A, target=C)
        at.act(A, target=C, text=Words("Lunge"))
        for text in (None, Words("Lunge")):
            with refused("in for round 1 already"):
                at.act(A, target=C, text=text)
        assert at.duel.intents == {A: Intent(A, C, Words("Lunge"))}

    def test_a_move_for_several_is_worded_once(self, bench):
        at = Position(bench, [A], [B, C])
        at.act(C)
        bench.play("gm", at.game, rounds.act, [B, C], text=Words("Charge"))
        assert [at.duel.intents[character].text for character in (B, C)] == ["Charge", None]
        at = Position(bench, [A], [B, C])
        at.act(B, text=Words("Charge"))
        bench.play("gm", at.game, rounds.act, [B, C], text=Words("Charge"))
        assert at.duel.awaited() == [A]

    def test_who_falls_by_rolling_on_declares_nothing(self, bench):
        at = Position(bench, [A], [B, C], hp=1)
        at.roll(6, 1, 1, aims={A: {"target": B}})
        at.act(B)
        assert (at.duel.active(), at.duel.intents) == ([A, C], {})

    def test_a_hit_can_be_taken_when_no_opponent_is_left(self, bench):
        at = Position(bench, [A], [B, C], hp=1)
        at.roll(4, 1, 6, aims={A: {"target": B}})
        at.take(A)
        at.act(B)
        assert (at.each("damage"), at.duel.winner) == ([1, 1, 0], 2)


class TestAnswers:
    def test_there_has_to_be_a_hit(self, at):
        for answer in (at.take, at.no_effect):
            with refused("No hit is waiting"):
                answer(B)

    def test_a_refused_hit_cannot_be_worded_as_taken(self, at):
        at.roll(6, 1)
        at.no_effect(B)
        with refused("No hit is waiting"):
            at.take(B, description=Words("Ouch"))
        with refused("No hit is waiting"):
            at.no_effect(B)

    def test_a_taken_hit_stays_taken(self, at):
        at.roll(6, 1)
        at.take(B)
        with refused("No hit is waiting"):
            at.take(B)
        with refused("has landed"):
            at.no_effect(B)

    def test_a_pet_is_lost_only_by_choice_and_once_a_hit(self, bench):
        at = Position(bench, [A], [B], pets=2)
        at.roll(6, 1)
        at.take(B, description=Words("Ouch"))
        assert at.each("pets") == [0, 2]
        at.take(B, pet=True)
        assert (at.each("pets"), at.duel.latest_hits()[0].description) == ([0, 1], "Ouch")
        with refused("no pet left"):
            at.take(B, pet=True)

    def test_two_hits_are_worded_in_turn(self, bench):
        at = Position(bench, [A], [B, C])
        at.roll(1, 5, 6, aims={A: {"target": B}})
        for text in ("First", "Second"):
            at.take(A, description=Words(text))
        assert [hit.description for hit in at.duel.latest_hits()] == ["First", "Second"]

    def test_wording_the_last_hit_does_not_end_the_fight_again(self, bench):
        at = Position(bench, [A], [B], hp=1)
        at.roll(6, 1)
        at.take(B)
        worded = at.play(B, answers.take, [B], description=Words("Ouch"))
        assert [type(fact).__name__ for fact in worded.facts] == ["Shelved", "Described"]

    def test_no_effect_lets_a_decided_fight_end(self, bench):
        at = Position(bench, [A], [B, C], hp=1)
        at.roll(4, 1, 6, aims={A: {"target": B}})
        at.take(A)
        at.no_effect(B)
        assert at.duel.winner == 2

    def test_who_yields_takes_the_waiting_hit(self, at):
        at.roll(6, 1)
        at.give_up(B)
        assert (at.each("damage"), at.duel.winner) == ([0, 1], 1)

    def test_the_clock_can_land_the_last_hit(self, bench):
        at = Position(bench, [A], [B], hp=1)
        at.roll(6, 1)
        for _ in range(2):
            bench.play(None, at.game, DUEL.wake)
        assert at.duel.winner == 1

    def test_only_the_attacker_reads_a_clue(self, at, bench):
        at.roll(6, 1)
        at.no_effect(B)
        at.roll(6, 1)
        readers = (bench.session(who).person(at.duel) for who in ("ana", "cleo", "gm"))
        clues = [[hit.clue for hit in answers.clues_for(at.duel, reader)] for reader in readers]
        assert clues == [["Try silver"], [], []]


class TestDraws:
    def test_a_player_offers_once_and_no_gm_for_them(self, at, bench):
        at.play(A, rounds.offer_draw, [A])
        with refused("offered a draw already"):
            at.play(A, rounds.offer_draw, [A])
        with refused("Only the player of Ben"):
            bench.play("gm", at.game, rounds.offer_draw, [B])

    def test_it_is_a_draw_once_the_holdout_has_left(self, bench):
        at = Position(bench, [A], [B, C])
        for character in (A, B):
            at.play(character, rounds.offer_draw, [character])
        at.give_up(C)
        assert at.duel.ending is Ending.AGREED_DRAW


def test_a_lead_of_nine_levels_gives_no_hit_point(bench):
    assert Position(bench, [A], [B], levels="hp").each("hp") == [5, 5]


def test_the_defenders_level_bonus_counts_towards_a_tie(bench):
    at = Position(bench, [A], [C], levels="roll")
    at.roll(4, 3, 4, 4)
    assert at.duel.rounds[0].contests[0].totals == (4, 5)


def test_levels_are_off_by_default(bench):
    at = Position(bench, [A], [C])
    at.roll(4, 3)
    assert at.duel.rounds[0].contests[0].totals == (4, 3)


def test_the_odds_count_a_waiting_hit_and_the_wins_that_it_spends(at):
    at.roll(6, 1)
    at.no_effect(B)
    at.roll(6, 1)
    assert odds.hits_needed(at.duel, *at.duel.standing()) == 3


def test_a_waiting_last_hit_settles_the_odds(bench):
    at = Position(bench, [A], [B], hp=1)
    at.roll(6, 1)
    a, b = at.duel.standing()
    assert (odds.to_win(at.duel, a, b), odds.to_win(at.duel, b, a)) == (1, 0)


def test_two_who_are_both_about_to_fall_cannot_win(bench):
    at = Position(bench, [A], [B, C], hp=1)
    at.roll(3, 1, 6, aims={A: {"target": B}})
    at.give_up(C)
    a, b = at.duel.standing()
    assert (odds.to_win(at.duel, a, b), odds.to_win(at.duel, b, a)) == (0, 0)


@pytest.mark.parametrize(("wins", "named"), [(0, None), (-1, "the stored wins of Ana against Ben")])
def test_stored_wins_cannot_fall_below_none(at, bench, wins, named):
    account = Account(STORED, A, B)
    bench.server.balances[account] = wins
    assert stored.overdrawn(bench.session("gm").turn(at.duel), account) == named
