import pytest

from engine.diceless.facts.conflict import Ended
from engine.diceless.rules import answers, lobby, posts, rulings
from engine.diceless.rules.posts import Plan
from engine.diceless.rules.secrets import gate_name
from engine.diceless.state.conflict import Ending, Exit, Move, Phase
from engine.diceless.veils import post_seen_by, totals_seen_by
from engine.refusal import Refusal
from tests.diceless.position import (
    DEFENSE,
    ESCAPE,
    IN_PLAY,
    OFFENSE,
    PAIRS,
    Fight,
    boost,
    drain,
    fighter,
    reserve,
    score,
)


def duel(bench, first=(14, 10), second=(12, 9), **edits):
    a, b = fighter(bench, "ana", *first, **edits), fighter(bench, "ben", *second)
    return Fight(bench, a, b), a, b


def outcome(fight):
    return fight.state.ending, fight.state.winners


def drain_all(bench, character, leave=0):
    for name in IN_PLAY:
        drain(bench, character, name, leave if name == "Spy" else 0)


# The verdict


def test_both_get_through_and_24_beats_21(bench):
    a, b = fighter(bench, "ana", 14, 10), fighter(bench, "ben", 12, 9, "Pilot 3")
    fight = Fight(bench, a, b).stay(3)
    assert outcome(fight) == (Ending.HIGHER_SUM, (a,))
    assert (fight.left(a), fight.left(b)) == ([14, 14, 10, 10], [0, 0, 0, 0])
    assert reserve(bench, b, "Pilot") == 6


@pytest.mark.parametrize(
    ("first", "second", "ending", "winners"),
    [
        ((10, 8), (8, 9), Ending.OUTRIGHT, (1,)),
        ((16, 2), (2, 15), Ending.OUTRIGHT, (1,)),
        ((4, 20), (20, 3), Ending.OUTRIGHT, (1,)),
        ((9, 10), (10, 10), Ending.HIGHER_SUM, (2,)),
        ((10, 10), (10, 10), Ending.STALEMATE, ()),
        ((14, 8), (12, 10), Ending.STALEMATE, ()),
    ],
)
def test_verdicts(bench, first, second, ending, winners):
    assert outcome(duel(bench, first, second)[0].stay(3)) == (ending, winners)


def test_a_stalemate_returns_antes_but_not_boosts(bench):
    fight, a, b = duel(bench, (8, 10), (10, 10))
    fight.post(a, boosts=boost(OFFENSE, 2)).stay(3)
    assert outcome(fight) == (Ending.STALEMATE, ())
    assert (fight.left(a), fight.left(b)) == ([6, 8, 10, 10], [10, 10, 10, 10])


@pytest.mark.parametrize(("both", "expected"), [(False, (2,)), (True, ())])
def test_who_is_drained_cannot_win(bench, both, expected):
    fight, a, b = duel(bench, (20, 20), (4, 4))
    for character in (a, b)[: 1 + both]:
        drain_all(bench, character, leave=2)
    assert fight.stay(3).state.winners == expected
    assert fight.left(a) == [0, 0, 2 * both, 0]


def test_goals_that_do_not_clash_both_win(bench):
    fight, a, b = duel(bench)
    fight.stay(2)
    with pytest.raises(Refusal, match="Only a GM"):
        fight.do(a, rulings.rule_on_goals, a, b, False)
    assert outcome(fight.do("gm", rulings.rule_on_goals, a, b, False).stay()) == (
        Ending.OUTRIGHT,
        (a, b),
    )
    assert fight.left(b) == [12, 12, 10, 8]


def test_a_new_goal_ends_a_ruling_on_the_old_one(bench):
    fight, a, b = duel(bench)
    fight.stay().do("gm", rulings.rule_on_goals, a, b, False).post(a, goal="Another").stay(2)
    assert outcome(fight) == (Ending.HIGHER_SUM, (a,))


def test_the_highest_defense_must_be_beaten_and_allies_share_the_win(bench):
    a, weak = fighter(bench, "ana", 12, 12), fighter(bench, "cleo", 2, 2)
    spent = fighter(bench, "eve", 2, 2)
    b, wall = fighter(bench, "ben", 11, 2), fighter(bench, "dev", 2, 12)
    drain_all(bench, spent, leave=2)
    fight = Fight(bench, [a, weak, spent], [b, wall]).stay(3)
    assert outcome(fight) == (Ending.HIGHER_SUM, (a, weak))
    assert [sum(fight.left(c)) for c in (weak, spent, b, wall)] == [8, 0, 0, 0]


def test_three_sides(bench):
    cast = [
        fighter(bench, who, *of)
        for who, of in (("ana", (9, 9)), ("ben", (12, 8)), ("cleo", (8, 11)))
    ]
    assert outcome(Fight(bench, *cast).stay(3)) == (Ending.OUTRIGHT, (cast[1],))


# Totals


def test_boosts_last_and_antes_add_nothing(bench):
    fight, a, _ = duel(bench)
    fight.post(a, boosts=boost(OFFENSE, 3)).stay()
    assert (fight.totals(a), fight.left(a)) == ((17, 10), [11, 14, 10, 10])
    fight.post(a, boosts=boost(DEFENSE, 1, "Metatech")).stay()
    assert (fight.totals(a), fight.left(a)) == ((17, 11), [11, 13, 10, 9])
    fight.post(a, ante=score("Spy"))
    assert fight.left(a) == [11, 13, 9, 9]
    assert fight.stay().left(a) == [11, 14, 10, 9]


@pytest.mark.parametrize(
    ("exchange", "plan", "because"),
    [
        (1, {"goal": None}, "needs a goal"),
        (1, {"pairs": {OFFENSE: PAIRS[OFFENSE]}}, "Choose a Profession"),
        (1, {"value": score("Hope")}, "only Reserve raises"),
        (1, {"move": Move.FOLD}, "from the second exchange"),
        (1, {"boosts": boost(OFFENSE, 1, "Spy")}, "from Soldier or Stringtech"),
        (1, {"boosts": boost(OFFENSE, 15)}, "has 14 left"),
        (2, {"boosts": boost(OFFENSE, 14)}, "has 13 left"),
        (2, {"boosts": boost(ESCAPE, 1, "Spy")}, "only in the first exchange"),
        (2, {"pairs": PAIRS}, "fixed after the first"),
        (2, {"ante": score("Biotech")}, "not Biotech"),
        (3, {"move": Move.ESCAPE}, "in the second exchange"),
        (3, {"move": Move.DRILL}, "of the second exchange"),
        (3, {"goal": "Another"}, "cannot change"),
    ],
)
def test_illegal_posts(bench, exchange, plan, because):
    fight, a, _ = duel(bench)
    fight.stay(exchange - 1)
    with pytest.raises(Refusal, match=because):
        fight.post(a, **plan)


def test_a_post_is_made_once_and_by_its_own_player(bench):
    fight, a, b = duel(bench)
    fight.post(a)
    with pytest.raises(Refusal, match="It is for ben 1 to post"):
        fight.post(a)
    with pytest.raises(Refusal, match="not your character"):
        fight.do("ana", posts.post, b, Plan())


def test_one_core_value_adds_to_each_total_with_metatech(bench):
    fight, a, _ = duel(bench, values="Hope 3, Home 5")
    both = {OFFENSE: (score("Soldier"), score("Metatech")), DEFENSE: PAIRS[DEFENSE]}
    fight.post(a, pairs=both).stay().post(a, value=score("Hope")).stay()
    assert fight.totals(a) == (15, 13)
    assert fight.post(a, value=score("Home")).stay().totals(a) == (17, 15)


def test_help_a_core_value_and_a_modifier_last_through_the_third_exchange(bench):
    able = bench.character("cleo", "Able", scores="Stringtech 4")
    unable = bench.character("dev", "Unable", scores="Soldier 3, Stringtech 3, Spy 9")
    own = bench.character("ana", "Own", scores="Soldier 9")
    fight, a, b = duel(bench, values="Hope 3")
    with pytest.raises(Refusal, match="wait for the second exchange"):
        fight.do(able, rulings.lend_help, able, a, OFFENSE)
    with pytest.raises(Refusal, match="wait for the second exchange"):
        fight.do("gm", rulings.modify, a, 1)
    fight.stay().do(able, rulings.lend_help, able, a, OFFENSE).do("gm", rulings.modify, a, -2)
    for helper, because in (
        (able, "helping in this conflict already"),
        (unable, "at least half"),
        (own, "another player"),
        (b, "from outside"),
    ):
        with pytest.raises(Refusal, match=because):
            fight.do(helper, rulings.lend_help, helper, a, OFFENSE)
    assert fight.post(a, value=score("Hope")).stay(2).totals(a) == (13, 11)


def test_five_helpers_a_total(bench):
    *five, sixth = (bench.character("cleo", f"H{n}", scores="Spy 3") for n in range(6))
    fight, a, _ = duel(bench)
    fight.stay()
    for helper in five:
        fight.do(helper, rulings.lend_help, helper, a, DEFENSE)
    with pytest.raises(Refusal, match="5 helpers at most"):
        fight.do(sixth, rulings.lend_help, sixth, a, DEFENSE)
    assert fight.totals(a) == (14, 15)


@pytest.mark.parametrize(("exchange", "needed"), [(1, 3), (2, 2), (3, 1)])
def test_the_warning_counts_the_antes_to_come(bench, exchange, needed):
    fight, a, _ = duel(bench)
    fight.stay(exchange - 1)
    drain_all(bench, a, leave=needed + 1 + (exchange > 1))
    turn = bench.session("ana").turn(fight.state)

    def warns(amount):
        plan = Plan(pairs=PAIRS if exchange == 1 else {}, boosts=boost(DEFENSE, amount))
        return posts.too_little_to_win(fight.state, turn, posts.compose(fight.state, turn, a, plan))

    assert (warns(1), warns(2)) == (False, True)


# What is seen


def test_a_lowered_total_is_gated_two_below_the_posters_scores(bench):
    for who, scores in (("cleo", "Nano 5"), ("dev", "Meta 3"), ("eve", "Nano 4, Meta 2")):
        bench.character(who, "Reader", scores=scores)
    bench.character("ben", "Kept for the purpose", scores="Nano 10")
    fight, a, _ = duel(bench, second=(12, 4), more="Nanotech 7")
    fight.post(a, lowered={OFFENSE: 5}).stay()
    party = fight.state.parties[a]
    assert gate_name(party.stance.gate) == "Nanotech 5 or Metatech 3"

    def offense(who):
        return totals_seen_by(fight.reader(who), fight.state, party)[OFFENSE]

    assert list(map(offense, ("ana", "gm", "cleo", "dev", "eve", "ben"))) == [14] * 4 + [9] * 2
    fight.do("gm", rulings.end)
    assert offense("eve") == 14


def test_a_bluff_looks_exactly_like_the_truth(bench):
    bluffer, honest = fighter(bench, "ana", 14, 10), fighter(bench, "ben", 9, 10)
    fight = Fight(bench, bluffer, honest).post(bluffer, lowered={OFFENSE: 5}).stay()
    seen = [post_seen_by(fight.reader("eve"), fight.state, p.posts[0]) for p in fight.state.present]
    assert seen[0].stance == seen[1].stance


def test_a_hidden_goal_takes_metatech_five_and_a_sealed_post_is_for_nobody(bench):
    bench.character("cleo", "Reader", scores="Meta 5")
    fight, a, _ = duel(bench)
    [post] = fight.post(a, goal="Marker", hide_goal=True).state.sealed
    assert post_seen_by(fight.reader("cleo"), fight.state, post) is None
    fight.stay()
    goals = [post_seen_by(fight.reader(who), fight.state, post).goal for who in ("cleo", "ben")]
    assert [goal.text for goal in goals] == ["Marker", None]


def test_a_gm_who_plays_has_only_a_players_sight_and_rights(bench):
    a, own = fighter(bench, "ana", 14, 10), fighter(bench, "gm", 4, 4)
    fight = Fight(bench, a, own).post(a)
    [post] = fight.state.sealed
    assert [post_seen_by(fight.reader(gm), fight.state, post) for gm in ("gm", "gm2")] == [
        None,
        post,
    ]
    with pytest.raises(Refusal, match="Only a GM"):
        fight.stay().do("gm", rulings.modify, own, 5)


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
