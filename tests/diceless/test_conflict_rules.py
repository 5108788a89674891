import pytest

from engine.diceless.conflict_sight import post_seen_by, totals_seen_by
from engine.diceless.facts.conflict import Judged
from engine.diceless.rules import posts, rulings
from engine.diceless.rules.posts import Plan
from engine.diceless.rules.secrets import gate_name
from engine.diceless.state.conflict import Ending, Move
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
from tests.support.refusals import refused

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


def test_a_total_is_shown_between_nothing_and_the_truth_and_the_last_is_true(bench):
    fight, a, b = duel(bench)
    fight.post(a, lowered={OFFENSE: 99, DEFENSE: -1}).stay(2)
    fight.post(a, lowered={OFFENSE: 5}).stay()
    shown = [tuple(post.stance.shown.values()) for post in fight.state.parties[a].posts]
    assert shown == [(0, 10), (14, 10), (14, 10)]
    assert fight.state.parties[b].stance.gate == ()


def test_a_goal_is_open_unless_it_is_hidden(bench):
    fight, a, _ = duel(bench)
    [post] = fight.stay().state.parties[a].posts
    assert post_seen_by(fight.reader("eve"), fight.state, post).goal.text == "Goal 1"


def test_a_post_says_whether_a_gm_stood_in(bench):
    fight, a, b = duel(bench)
    fight.stay().do("gm", posts.post, a, Plan()).post(b)
    assert [party.posts[1].stood_in for party in fight.state.present] == [True, False]


# What a post may hold


def test_a_boost_is_at_least_one(bench):
    fight, a, _ = duel(bench)
    with refused("from 1 to 100"):
        fight.post(a, boosts=boost(OFFENSE, 0))


def test_a_core_value_needs_metatech_in_play(bench):
    fight, a, _ = duel(bench, values="Hope 3")
    fight.post(a, pairs={OFFENSE: PAIRS[OFFENSE], DEFENSE: PAIRS[OFFENSE]}).stay()
    with refused("neither total uses"):
        fight.post(a, value=score("Hope"))


def test_a_fold_drops_the_rest_of_the_draft(bench):
    fight, a, _ = duel(bench)
    [post] = fight.stay().post(a, Move.FOLD, goal="New", boosts=boost(OFFENSE, 3)).state.sealed
    assert (post.goal, post.stance, post.boosts, sum(fight.left(a))) == (None, None, (), 47)


def test_the_second_goal_may_be_repeated_in_the_final_exchange(bench):
    fight, a, _ = duel(bench)
    [post] = fight.stay().post(a, goal="New").stay().post(a, goal="New").state.sealed
    assert post.goal is None


def test_who_spends_nothing_is_not_warned(bench):
    fight, a, _ = duel(bench)
    drain_all(bench, a, leave=1)
    turn = bench.session("ana").turn(fight.state)
    made = posts.compose(fight.state, turn, a, Plan(pairs=PAIRS))
    assert not posts.too_little_to_win(fight.state, turn, made)


# Rulings


def test_a_modifier_for_one_total_within_twenty(bench):
    fight, a, _ = duel(bench)
    with refused("from -20 to 20"):
        fight.stay().do("gm", rulings.modify, a, 21)
    assert fight.do("gm", rulings.modify, a, 2, DEFENSE).totals(a) == (14, 12)


def test_help_is_its_players_to_give_and_allies_do_not_clash(bench):
    a, b, ally, helper = (fighter(bench, who, 8, 8) for who in ("ana", "ben", "cleo", "dev"))
    fight = Fight(bench, [a, ally], b).stay()
    with refused("not your character"):
        fight.do(a, rulings.lend_help, helper, a, OFFENSE)
    with refused("one from each side"):
        fight.do("gm", rulings.rule_on_goals, a, ally, False)


def test_one_reserve_is_enough_to_win(bench):
    fight, a, _ = duel(bench)
    drain_all(bench, a, leave=3)
    assert outcome(fight.stay(3)) == (Ending.HIGHER_SUM, (a,))


def test_the_goal_of_one_who_is_drained_clashes_with_none(bench):
    fight, a, b = duel(bench)
    drain_all(bench, a, leave=2)
    assert outcome(fight.stay(3)) == (Ending.OUTRIGHT, (b,))
    assert [judged.clashes for judged in fight.last.all(Judged)] == [False, False]


def test_a_gm_can_name_a_drained_winner(bench):
    fight, a, b = duel(bench)
    fight.stay()
    drain_all(bench, b)
    assert outcome(fight.do("gm", rulings.end, b)) == (Ending.RULED, (b,))
    assert fight.left(a) == [0, 0, 0, 0]
