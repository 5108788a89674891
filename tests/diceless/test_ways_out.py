import pytest

from engine.diceless.facts.conflict import Ended
from engine.diceless.rules import answers, lobby, rulings
from engine.diceless.state.conflict import Ending, Exit, Move, Phase
from engine.refusal import Refusal
from tests.diceless.position import (
    DEFENSE,
    ESCAPE,
    OFFENSE,
    PAIRS,
    Fight,
    boost,
    drain_all,
    duel,
    fighter,
    outcome,
    reserve,
    score,
)

# Escapes


@pytest.mark.parametrize(
    ("pursuit", "flight", "left"), [(0, 0, None), (0, 4, None), (0, 5, Exit.ESCAPED), (2, 6, None)]
)
def test_the_pursuer_spends_first_and_a_tie_escapes(bench, pursuit, flight, left):
    fight, a, b = duel(bench)
    fight.post(a, lowered={OFFENSE: 10}).stay()
    fight.post(a, boosts=boost(OFFENSE, 5)).post(b, Move.ESCAPE)
    with pytest.raises(Refusal, match="cannot do that now"):
        fight.do(b, answers.chase, b, 1)
    fight.do(a, answers.chase, a, pursuit).do(b, answers.chase, b, flight)
    assert fight.state.parties[b].left is left
    assert sum(fight.left(b)) == 42 - 1 - flight


def test_a_pursuer_may_spend_from_behind_against_a_third_pair(bench):
    a, b = fighter(bench, "ana", 14, 10), fighter(bench, "ben", 12, 9, "Pilot 8, Biotech 7")
    fight = Fight(bench, a, b).post(b, pairs=PAIRS | {ESCAPE: (score("Pilot"), score("Biotech"))})
    fight.stay().post(a).post(b, Move.ESCAPE)
    fight.do(a, answers.chase, a, 3).do(b, answers.chase, b, 1, score("Pilot"))
    assert (fight.state.asked, reserve(bench, b, "Pilot")) == ([b], 15)
    with pytest.raises(Refusal, match="tried once"):
        fight.post(b, Move.ESCAPE)
    fight.post(b, boosts=boost(DEFENSE, 2))
    assert (fight.state.exchange, fight.totals(a), fight.totals(b)) == (3, (14, 10), (12, 11))
    assert fight.left(b) == [11, 12, 8, 8]


def test_who_is_let_go_loses_their_ante_and_the_other_side_wins(bench):
    fight, a, b = duel(bench)
    fight.stay().post(a, goal="New").post(b, Move.ESCAPE).do(a, answers.allow, a)
    assert fight.last.first(Ended) == Ended(Ending.WALKOVER, (a,), conceded=False)
    assert (sum(fight.left(a)), sum(fight.left(b))) == (48, 41)


@pytest.mark.parametrize(
    "moves", [(Move.ESCAPE, Move.ESCAPE), (Move.FOLD, Move.ESCAPE), (Move.FOLD,) * 2]
)
def test_if_everyone_leaves_nobody_gains(bench, moves):
    fight, a, b = duel(bench)
    assert outcome(fight.stay().post(a, moves[0]).post(b, moves[1])) == (Ending.DESERTED, ())
    assert (sum(fight.left(a)), sum(fight.left(b))) == (47, 41)


# Folds


def test_a_fold_concedes_the_original_goal(bench):
    fight, a, b = duel(bench)
    fight.stay().post(a, goal="New").post(b, Move.FOLD).do(a, answers.allow, a)
    assert fight.last.first(Ended) == Ended(Ending.WALKOVER, (a,), conceded=True)
    assert sum(fight.left(b)) == 41


def test_only_a_new_goal_can_refuse_a_fold(bench):
    fight, a, b = duel(bench)
    assert fight.stay().post(a, goal="GOAL 1").post(b, Move.FOLD).state.over


def test_a_refused_folder_stays_in_and_the_final_fold_stands(bench):
    fight, a, b = duel(bench)
    fight.stay().post(a, goal="New").post(b, Move.FOLD).do(a, answers.refuse_fold, a)
    assert (fight.state.exchange, fight.state.asked) == (3, [a, b])
    assert outcome(fight.post(b, Move.FOLD).stay()) == (Ending.WALKOVER, (a,))
    assert sum(fight.left(b)) == 40


def test_who_cannot_ante_folds(bench):
    fight, a, b = duel(bench)
    drain_all(bench, b)
    assert outcome(fight.stay()) == (Ending.WALKOVER, (a,))
    assert fight.state.parties[b].left is Exit.DRAINED


def test_a_fold_for_want_of_an_ante_cannot_be_refused(bench):
    fight, a, b = duel(bench)
    fight.stay().post(a, goal="New")
    drain_all(bench, b)
    with pytest.raises(Refusal, match="only move is /conflict fold"):
        fight.post(b)
    assert outcome(fight.post(b, Move.FOLD)) == (Ending.WALKOVER, (a,))


def test_escapes_are_settled_before_folds_and_those_before_drilling(bench):
    a, b, c, d = (fighter(bench, who, 10, 10) for who in ("ana", "ben", "cleo", "dev"))
    fight = Fight(bench, [a], [b, c, d]).stay()
    fight.post(b, Move.DRILL).post(c, Move.FOLD).post(d, Move.ESCAPE).post(a, goal="New")
    asked = []
    while fight.state.asked:
        asked.append((fight.state.phase, fight.state.subject))
        fight.do(a, answers.allow, a)
    assert asked == [(Phase.PURSUIT, d), (Phase.FOLD, c)]
    assert (fight.state.phase, fight.state.child) == (Phase.DRILL, 2)


# Ending early


def test_settling_takes_everyone_and_returns_antes(bench):
    fight, a, b = duel(bench)
    fight.stay(2).do(a, rulings.end)
    for who, because in (("ana", "agreed to settle already"), ("cleo", "Only those in")):
        with pytest.raises(Refusal, match=because):
            fight.do(who, rulings.end)
    with pytest.raises(Refusal, match="Only a GM"):
        fight.do(b, rulings.end, b)
    assert outcome(fight.do(b, rulings.end)) == (Ending.SETTLED, ())
    assert (sum(fight.left(a)), sum(fight.left(b))) == (48, 42)


def test_going_on_without_an_absent_player(bench):
    fight, a, b = duel(bench)
    fight.post(a)
    bench.wait(hours=47)
    with pytest.raises(Refusal, match="still time for ben 1: about 1 hour"):
        fight.do(a, answers.skip)
    bench.wait(hours=1)
    for who, because in (("ben", "your own move"), ("cleo", "Only those in")):
        with pytest.raises(Refusal, match=because):
            fight.do(who, answers.skip)
    assert outcome(fight.do(a, answers.skip)) == (Ending.WALKOVER, (a,))
    assert (fight.state.parties[b].left, sum(fight.left(b))) == (Exit.ABSENT, 42)


def test_nobody_joins_late(bench):
    fight, _, _ = duel(bench)
    late = fighter(bench, "cleo", 4, 4)
    with pytest.raises(Refusal, match="has begun"):
        fight.do(late, lobby.join, late)


def test_those_who_remain_can_settle_after_the_holdout_has_left(bench):
    a, b, c = (fighter(bench, who, 10, 10) for who in ("ana", "ben", "cleo"))
    fight = Fight(bench, [a], [b, c]).stay().post(a).post(b).post(c, Move.ESCAPE)
    fight.do(a, rulings.end).do(b, rulings.end).do(a, answers.allow, a)
    assert outcome(fight.do(a, rulings.end).do(b, rulings.end)) == (Ending.SETTLED, ())
