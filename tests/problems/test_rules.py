"""The rule page, line by line, with its examples."""

import pytest

from cogs.problems.wording import sum_of
from engine.characters.reading import read_skills
from engine.characters.service import Edits, edit
from engine.core.skills import Category, Rank
from engine.problems.rules import follow_up, outcome, problems, rounds
from engine.problems.rules.heroes import dice_for
from engine.text.words import Words
from tests.problems.position import Position
from tests.support.refusals import refused


class TestSkills:
    @pytest.mark.parametrize(
        ("rank", "plain", "doubled"),
        [
            ("F", 0, 1),
            ("E", 1, 2),
            ("D", 2, 3),
            ("C", 4, 5),
            ("B", 6, 7),
            ("A", 9, 11),
            ("S", 12, 15),
        ],
    )
    def test_bonus(self, rank, plain, doubled):
        skills = read_skills(f"Speed {rank}, Burst {rank} (Obstacle, doubled)")
        assert [skill.bonus for skill in skills] == [plain, doubled]

    def test_extra_dice(self, at):
        hero = at.join(at.hero("ana", "Durability E, Martial Arts E, Strength E, Marksmanship D"))
        assert {skill.name: dice_for(hero, skill) for skill in hero.skills} == {
            "Durability": 1,
            "Martial Arts": 3,
            "Strength": 3,
            "Marksmanship": 1,
        }

    def test_a_renown_skill_neither_gives_nor_gets_dice(self, at):
        skills = "Fame C (Social, renown), Charm E (Social), Wit B (Social)"
        hero = at.join(at.hero("ana", skills))
        assert [dice_for(hero, skill) for skill in hero.skills] == [1, 2, 1]

    def test_extra_dice_compare_ranks_not_doubled_bonuses(self, at):
        hero = at.join(at.hero("ana", "Speed D, Burst E (Obstacle, doubled)"))
        assert [dice_for(hero, skill) for skill in hero.skills] == [1, 2]

    def test_the_highest_die_counts(self, at):
        hero = at.hero("ana", "Speed E, Leap E, Flight D")
        assert at.attempt(hero, at.problem(20), 3, 9, 4).roll.total == 10

    def test_the_event_keeps_the_sheet_as_it_was_on_joining(self, at, bench):
        hero = at.hero("ana", "Speed E")
        at.join(hero)
        edit(bench.session("ana"), f"#{hero}", Edits(skills="Speed S"))
        assert at.attempt(hero, at.problem(20), 5).roll.total == 6

    def test_joining_needs_a_skill(self, at):
        with refused("no skills yet"):
            at.join(at.hero("ana", None))

    def test_characters_per_player(self, bench):
        at = Position(bench, characters_per_player=1)
        at.join(at.hero("ana", "Speed E"))
        at.join(at.hero("ben", "Speed E"))
        with refused("1 character a player"):
            at.join(at.hero("ana", "Speed E"))


class TestProblems:
    def test_difficulty_reaches_the_best_bonus_plus_ten(self, at):
        hero = at.hero("ana", "Speed E, Glare A (Social, doubled)")
        for difficulty in (0, 22):
            with refused("from 1 to 21"):
                at.problem(difficulty, by=hero)
        assert at.problem(21, by=hero).difficulty == 21

    def test_two_an_event_and_one_a_round_for_each_character(self, at):
        hero, other = at.hero("ana", "Speed E"), at.hero("ana", "Speed E")
        at.problem(1, by=hero)
        with refused("this round already"):
            at.problem(5, by=hero)
        at.close()
        at.problem(5, by=hero)
        at.close()
        with refused("the 2 problems"):
            at.problem(5, by=hero)
        assert at.problem(5, by=other).number == 3

    def test_only_a_gm_adds_without_limits(self, at, bench):
        assert [at.problem(40).creator for _ in range(3)] == [None] * 3
        with refused("Only a GM"):
            bench.play("ana", at.game, problems.add, Words("x"), Category.SOCIAL, 5)


class TestAttempts:
    def test_the_bank(self, at):
        ana, ben = at.hero("ana", "Speed E"), at.hero("ben", "Speed D")
        bank = at.problem(8, by=ana)
        miss = at.attempt(ana, bank, 5)
        assert sum_of(miss.roll, miss.solved) == "Dice result 5 + skill 1 = 6 (not solved)"
        assert (miss.points, at.renown(ana)) == (6, [0])
        hit = at.attempt(ben, bank, 7)
        assert sum_of(hit.roll, hit.solved) == "Dice result 7 + skill 2 = 9 (solved)"
        assert (hit.points, at.renown(ben, ana), at.event.score) == (18, [20, 8], 24)

    def test_a_total_at_the_difficulty_solves(self, at):
        assert at.attempt(at.hero("ana", "Speed E"), at.problem(8), 7).solved

    def test_one_action_a_round_and_unused_ones_lapse(self, at):
        hero, wall = at.hero("ana", "Speed E"), at.problem(30)
        at.join(hero)
        at.close(2)
        at.attempt(hero, wall, 1)
        with refused("already acted in round 3"):
            at.attempt(hero, wall)

    def test_the_skill_must_be_on_the_sheet_and_in_the_category(self, at):
        hero, wall = at.hero("ana", "Speed E, Strength S"), at.problem(8)
        with refused("Strength is for Combatants problems.*Use Speed E"):
            at.attempt(hero, wall, skill="Strength")
        with refused("No skill matches “Flight”"):
            at.attempt(hero, wall, skill="Flight")

    def test_a_solved_problem_costs_nothing(self, at):
        ana, ben, wall = at.hero("ana", "Speed E"), at.hero("ben", "Speed E"), at.problem(2)
        at.attempt(ana, wall, 9)
        with refused("solved already"):
            at.attempt(ben, wall)
        assert at.attempt(ben, at.problem(2), 9).solved


class TestHeroism:
    @pytest.mark.parametrize(
        ("rank", "difficulty", "die", "total", "solved", "crisis", "near"),
        [
            ("D", 15, 8, 18, True, False, False),
            ("D", 15, 7, 17, True, True, False),
            ("D", 15, 4, 14, False, True, True),
            ("S", 10, 1, 21, True, True, False),
        ],
    )
    def test_examples(self, at, rank, difficulty, die, total, solved, crisis, near):
        wall = at.problem(difficulty)
        attempt = at.attempt(at.hero("ana", f"Speed {rank}"), wall, die, heroism=True)
        assert (attempt.roll.total, attempt.solved) == (total, solved)
        assert len(at.event.crises()) == crisis
        assert bool(follow_up.near_misses(at.event, wall)) == near

    def test_a_one_on_a_die_that_does_not_count_is_harmless(self, at):
        at.attempt(at.hero("ana", "Speed S, Leap S"), at.problem(10), 1, 2, heroism=True)
        assert not at.event.crises()

    def test_a_one_without_heroism_is_harmless(self, at):
        at.attempt(at.hero("ana", "Speed E"), at.problem(10), 1)
        assert not at.event.crises()

    def test_any_skill_with_its_own_dice_and_its_own_kind_of_crisis(self, at):
        hero = at.hero("ana", "Strength E, Martial Arts E, Speed S")
        at.attempt(hero, at.problem(25), 2, 3, skill="Strength", heroism=True)
        [crisis] = at.event.crises()
        assert (crisis.number, crisis.category, crisis.difficulty) == (2, Category.COMBATANTS, 25)
        assert at.event.heroes[hero].created == []

    def test_switched_off(self, bench):
        at = Position(bench, heroism=False)
        with refused("switched off"):
            at.attempt(at.hero("ana", "Speed E"), at.problem(5), heroism=True)

    def test_the_afflicted_act_again_in_the_round_after_their_rescue(self, at):
        ana, ben, wall = at.hero("ana", "Speed E"), at.hero("ben", "Speed S"), at.problem(14)
        at.attempt(ana, wall, 2, heroism=True)
        [crisis] = at.event.crises()
        at.close()
        with refused("caught in a Crisis"):
            at.attempt(ana, crisis)
        assert at.problem(5, by=ana).creator == ana
        at.attempt(ben, crisis, 5)
        with refused("freed from a Crisis this round"):
            at.attempt(ana, wall)
        at.close()
        assert at.attempt(ana, wall, 1).round == 3

    def test_a_crisis_pays_no_creator_and_adds_no_outcome(self, at):
        ana, twin = at.hero("ana", "Speed E"), at.hero("ana", "Speed E")
        ben, cleo = at.hero("ben", "Speed E"), at.hero("cleo", "Speed S")
        at.attempt(ana, at.problem(14), 2, heroism=True)
        [crisis] = at.event.crises()
        at.attempt(twin, crisis, 9)
        miss = at.attempt(ben, crisis, 9)
        at.attempt(cleo, crisis, 1, follows=[miss])
        assert (at.event.score, at.renown(ana, twin, ben, cleo)) == (11, [10, 0, 15, 15])

    def test_heroism_on_a_crisis_can_bring_another(self, at):
        at.attempt(at.hero("ana", "Speed E"), at.problem(14), 2, heroism=True)
        ben = at.hero("ben", "Speed E")
        at.attempt(ben, at.event.crises()[0], 6, heroism=True)
        assert [crisis.afflicts for crisis in at.event.crises()] == [ben]


class TestFollowUp:
    def test_rank_e_follows_a_c_and_an_e(self, at):
        wall = at.problem(12)
        c = at.attempt(at.hero("ana", "Speed C"), wall, 5)
        e = at.attempt(at.hero("ben", "Speed E"), wall, 9)
        follower = at.hero("cleo", "Speed E")
        assert at.attempt(follower, wall, 1, follows=[c, e, c]).roll.follow_up == 3
        assert at.attempt(at.hero("dev", "Speed A"), wall, 1, follows=[c]).roll.follow_up == 1

    def test_letters_are_compared_not_bonuses(self, at):
        wall = at.problem(12)
        miss = at.attempt(at.hero("ana", "Speed E (doubled)"), wall, 9)
        assert at.attempt(at.hero("ben", "Speed E"), wall, 1, follows=[miss]).roll.follow_up == 1

    @pytest.mark.parametrize(("die", "near"), [(10, True), (6, True), (5, False)])
    def test_a_miss_by_one_to_five(self, at, die, near):
        wall = at.problem(12)
        at.attempt(at.hero("ana", "Speed E"), wall, die)
        assert len(follow_up.near_misses(at.event, wall)) == near

    def test_in_that_round_and_the_next(self, at):
        wall, ben = at.problem(12), at.hero("ben", "Speed E")
        miss = at.attempt(at.hero("ana", "Speed E"), wall, 9)
        at.close()
        assert at.attempt(ben, wall, 1, follows=[miss]).roll.follow_up == 1
        at.close()
        with refused("until the end of round 2"):
            at.attempt(ben, wall, follows=[miss])

    def test_never_ones_own_but_another_character_of_the_player_may(self, at):
        wall, ana = at.problem(12), at.hero("ana", "Speed E")
        miss = at.attempt(ana, wall, 9)
        at.close()
        with refused("own"):
            at.attempt(ana, wall, follows=[miss])
        assert at.attempt(at.hero("ana", "Speed E"), wall, 1, follows=[miss]).roll.follow_up == 1

    def test_only_on_the_same_problem(self, at):
        miss = at.attempt(at.hero("ana", "Speed E"), at.problem(12), 9)
        with refused("made on problem #1, not #2"):
            at.attempt(at.hero("ben", "Speed E"), at.problem(12), follows=[miss])


class TestRenown:
    @pytest.fixture
    def cast(self, at):
        """Ana's problem of difficulty 10, two more characters of hers, Ben's two and Cleo's."""
        creator, *others = (
            at.hero(w, "Speed E") for w in ("ana", "ana", "ana", "ben", "ben", "cleo")
        )
        return at.problem(10, by=creator), creator, *others

    def test_an_unsolved_problem_pays_only_others_misses(self, at, cast):
        wall, creator, ana, _, ben, _, cleo = cast
        at.attempt(ana, wall, 7)
        at.attempt(cleo, wall, 5, follows=[at.attempt(ben, wall, 7)])
        assert at.renown(creator, ana, ben, cleo) == [0, 0, 10, 10]

    def test_solving_ones_own_pays_only_the_creator(self, at, cast):
        wall, creator, ana, *_ = cast
        at.attempt(ana, wall, 10)
        assert at.renown(creator, ana) == [10, 0]

    def test_a_followed_miss_and_its_solver_get_fifteen(self, at, cast):
        wall, creator, ana, _, ben, ignored, cleo = cast
        at.attempt(ignored, wall, 7)
        at.attempt(cleo, wall, 7, follows=[at.attempt(ana, wall, 7), at.attempt(ben, wall, 7)])
        assert at.renown(creator, ana, ben, ignored, cleo) == [10, 15, 15, 10, 15]

    def test_own_problem_solved_by_following_another_player(self, at, cast):
        wall, _, ana, _, ben, *_ = cast
        at.attempt(ana, wall, 9, follows=[at.attempt(ben, wall, 7)])
        assert at.renown(ana, ben) == [15, 15]

    def test_two_characters_of_one_player_do_not_cooperate(self, at, cast):
        wall, _, ana, twin, *_ = cast
        at.attempt(twin, wall, 9, follows=[at.attempt(ana, wall, 7)])
        assert at.renown(ana, twin) == [0, 0]

    def test_nor_on_another_players_problem(self, at, cast):
        wall, *_, ben, twin, _ = cast
        at.attempt(twin, wall, 9, follows=[at.attempt(ben, wall, 7)])
        assert at.renown(ben, twin) == [10, 15]

    def test_a_miss_that_followed_up_is_paid_whoever_solves(self, at, cast):
        wall, _, ana, _, ben, _, cleo = cast
        at.attempt(ana, wall, 1, follows=[at.attempt(ben, wall, 7)])
        at.close(3)
        at.attempt(cleo, wall, 10)
        assert at.renown(ben, ana, cleo) == [10, 15, 20]

    def test_a_gms_problem_is_nobodys_even_the_gms(self, at):
        hero = at.hero("gm", "Speed E")
        at.attempt(hero, at.problem(5), 9)
        assert [(award.character, award.amount) for award in at.event.awards] == [(hero, 20)]


class TestOutcome:
    def test_totals_are_capped_and_solving_adds_ten(self, at):
        wall = at.problem(13)
        assert at.attempt(at.hero("ana", "Speed E"), wall, 7).points == 8
        assert at.attempt(at.hero("ben", "Speed C"), wall, 10).points == 13 + 10

    def test_solve_bonus(self, bench):
        at = Position(bench, solve_bonus=0)
        assert at.attempt(at.hero("ben", "Speed C"), at.problem(13), 10).points == 13

    @pytest.mark.parametrize(
        ("score", "rank"), [(0, "F"), (49, "F"), (50, "E"), (199, "C"), (200, "B"), (999, "S")]
    )
    def test_the_highest_rank_reached(self, bench, score, rank):
        event = Position(bench, thresholds=(50, 100, 150, 200, 250, 300)).event
        assert outcome.rank_for(score, outcome.thresholds(event)) == rank

    def test_without_characters_the_rank_is_f(self, at):
        at.close(8)
        assert (at.event.over, at.event.rank) == (True, Rank.F)

    def test_a_social_event_has_no_rank(self, bench):
        at = Position(bench, scenario=False, rounds=1)
        at.close()
        assert (at.event.over, at.event.rank) == (True, None)

    @pytest.mark.parametrize("thresholds", [(1, 2, 3), (1, 2, 2, 4, 5, 6), (6, 5, 4, 3, 2, 1)])
    def test_thresholds_are_six_and_rising(self, bench, thresholds):
        with refused("six rising"):
            Position(bench, thresholds=thresholds)


def test_two_gms_closing_at_once_close_one_round(at, bench):
    at.close()
    with refused("Round 1 was closed just now"):
        bench.play("gm2", at.game, rounds.close)
    bench.wait(seconds=9)
    with refused("closed just now"):
        bench.play("gm2", at.game, rounds.close)
    bench.wait(seconds=1)
    bench.play("gm2", at.game, rounds.close)
    assert at.event.round == 3
