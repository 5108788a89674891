from hypothesis import given, settings
from hypothesis import strategies as st

from engine.core.game import Account
from engine.duel.state import STORED, Answer
from tests.duel.position import Position
from tests.support.bench import Bench

terms = st.fixed_dictionaries(
    {
        "hp": st.integers(1, 6),
        "stored": st.sampled_from(["all", "one"]),
        "rolls": st.sampled_from(["shared", "separate"]),
        "levels": st.sampled_from(["off", "roll"]),
    }
)
sides = st.sampled_from([([1], [2]), ([2], [1]), ([1], [2, 3, 4]), ([1, 3], [2, 4])])


def new_bench(random):
    bench = Bench()
    bench.dice.seed(random.random())
    for who in ("ana", "ben", "cleo", "dev"):
        bench.character(who, who, level=random.randint(1, 50))
    return bench


def move(at, random, refusing):
    """Someone whose move it is answers a hit or rolls."""
    character = random.choice(at.duel.awaited())
    if pending := at.duel.pending(character):
        if random.random() < refusing:
            return at.no_effect(character, attacker=random.choice(pending).attacker)
        if random.random() < 0.5:
            return at.take(character, attacker=random.choice(pending).attacker)
    opponents = at.duel.opponents(at.duel.fighters[character])
    return at.act(character, target=random.choice(opponents).character if opponents else None)


@settings(max_examples=60)
@given(st.lists(st.tuples(sides, terms), min_size=1, max_size=3), st.randoms(use_true_random=True))
def test_hit_points_and_stored_wins_add_up_over_a_series(series, random):
    bench, all_hits = new_bench(random), []
    for (challengers, defenders), chosen in series:
        at = Position(bench, challengers, defenders, **chosen)
        while not at.duel.over:
            move(at, random, refusing=0.5)
            hits = [hit for played in at.duel.rounds for hit in played.hits]
            for fighter in at.duel.fighters.values():
                assert fighter.damage == sum(
                    h.damage for h in hits if h.defender == fighter.character
                )
                assert bool(fighter.out) == (fighter.damage >= fighter.hp)
            for pair in {(hit.attacker, hit.defender) for hit in all_hits + hits}:
                between = [h for h in all_hits + hits if (h.attacker, h.defender) == pair]
                earned = sum(hit.answer is Answer.NO_EFFECT for hit in between)
                spent = sum(hit.damage - 1 for hit in between if hit.answer is Answer.TAKEN)
                kept = bench.server.balances.get(Account(STORED, *pair), 0)
                in_play = 0 if at.duel.over else at.duel.store(*pair)
                assert min(kept, in_play) >= 0
                assert kept + in_play == earned - spent
        all_hits += hits


@settings(max_examples=60)
@given(terms, st.randoms(use_true_random=True))
def test_a_defender_cannot_refuse_hits_for_ever(chosen, random):
    at = Position(new_bench(random), [1], [2], **chosen)
    while not at.duel.over:
        move(at, random, refusing=1)
        assert max(at.each("rounds_won")) <= 2 * chosen["hp"]
    assert at.duel.winner
