"""Who may mend what in an event, and what goes with it."""

import pytest

from engine.characters.service import Edits, edit
from engine.core.skills import Category, Rank
from engine.problems.rules import attempts, corrections, rounds
from engine.problems.rules.corrections import edit_problem, record_consequence, refresh_sheet, void
from engine.text.words import Words
from tests.problems.position import Position
from tests.support.refusals import refused

ANA, BEN, OWN = 1, 2, 3
TEXT = Words("A moat")


@pytest.fixture(autouse=True)
def characters(bench):
    for who in ("ana", "ben", "gm"):
        bench.character(who, who.title(), "Speed E")


def mend(at, who, problem, **changes):
    return at.bench.play(who, at.game, edit_problem, problem, **changes).facts[0]


def crisis_of(at, hero):
    at.attempt(hero, at.problem(14), 2, heroism=True)
    return at.event.crises()[-1]


class TestVoiding:
    def test_a_solution_gives_everything_back(self, at, bench):
        wall = at.problem(8, by=ANA)
        at.attempt(ANA, wall, 2)
        hit = at.attempt(BEN, wall, 9)
        with refused("Only a GM"):
            bench.play("ben", at.game, void, hit, None)
        [voided] = at.gm(void, hit, None).facts
        assert (voided.attempt, voided.problem) == (2, 1)
        assert (wall.solution, at.event.score, at.renown(ANA, BEN)) == (None, 3, [0, 0])
        assert at.attempt(BEN, wall, 9).solved

    def test_an_earlier_round_gives_no_action_back(self, at):
        wall = at.problem(30)
        old = at.attempt(ANA, wall, 2)
        at.close()
        at.attempt(ANA, wall, 2)
        assert at.gm(void, old, None).facts[0].reopened == ()
        assert (at.renown(ANA), at.event.heroes[ANA].acted) == ([10], 2)

    def test_a_problem_takes_its_crisis_and_the_attempts_on_that_along(self, at):
        at.attempt(BEN, crisis_of(at, ANA), 10, heroism=True)
        [voided] = at.gm(void, at.event.problems[1], None).facts
        assert (voided.attempt, voided.problem, voided.attempts) == (None, 1, (1, 2))
        assert voided.reopened == ()
        assert (at.event.problems, at.event.score, at.renown(ANA, BEN)) == ({}, 0, [0, 0])

    def test_a_creator_removes_a_problem_until_its_first_attempt(self, at, bench):
        tried, fresh = at.problem(9, by=ANA), at.problem(9, by=BEN)
        at.attempt(BEN, tried, 1)
        for problem in (tried, fresh, at.problem(9)):
            with refused("Only a GM can remove"):
                bench.play("ana", at.game, void, problem, None)
        bench.play("ben", at.game, void, fresh, None)
        assert list(at.event.problems) == [1, 3]

    def test_a_finished_event_is_ranked_anew(self, bench):
        at = Position(bench, thresholds=(1, 2, 3, 4, 5, 6))
        hit = at.attempt(ANA, at.problem(8), 9)
        at.gm(rounds.end)
        assert at.event.rank is Rank.S
        assert at.gm(void, hit, None).facts[0].refunded == ()
        assert at.event.rank is Rank.F

    def test_a_cancelled_event_is_not_corrected(self, at):
        wall = at.problem(8)
        at.gm(rounds.cancel, None)
        with refused("was cancelled"):
            at.gm(void, wall, None)


class TestEditing:
    def test_a_creator_keeps_to_their_own_limit(self, at):
        wall = at.problem(8, by=ANA)
        for who, changes, because in (
            ("ben", {"description": TEXT}, "Only a GM"),
            ("ana", {"difficulty": 8, "category": Category.OBSTACLE}, "Nothing to change"),
            ("ana", {"difficulty": 12}, "from 1 to 11"),
            ("gm", {"difficulty": 101}, "from 1 to 100"),
        ):
            with refused(because):
                mend(at, who, wall, **changes)
        mend(at, "ana", wall, category=Category.SOCIAL)
        mend(at, "gm", wall, difficulty=12)
        assert (wall.category, wall.difficulty) == (Category.SOCIAL, 12)

    def test_a_solved_problem_changes_only_in_words(self, at):
        wall = at.problem(8)
        at.attempt(ANA, wall, 9)
        with refused("only its words"):
            mend(at, "gm", wall, difficulty=9)
        mend(at, "gm", wall, story=TEXT)
        assert wall.story == TEXT

    def test_a_crisis_is_its_victims_to_word_but_not_to_ease(self, at):
        crisis = crisis_of(at, ANA)
        for who, changes in (("ana", {"difficulty": 1}), ("ben", {"description": TEXT})):
            with refused("Only a GM"):
                mend(at, who, crisis, **changes)
        mend(at, "ana", crisis, description=TEXT)
        assert crisis.description == TEXT

    def test_a_consequence_is_for_an_open_crisis_at_the_end(self, at, bench):
        solved = crisis_of(at, BEN)
        at.attempt(OWN, solved, 10, heroism=True)
        crisis = crisis_of(at, ANA)
        with refused("still time"):
            bench.play("ana", at.game, record_consequence, crisis, TEXT)
        at.gm(rounds.end)
        for problem, because in (
            (crisis, "not your character"),
            (solved, "not an open Crisis"),
            (at.event.problems[1], "not an open Crisis"),
        ):
            with refused(because):
                bench.play("ben", at.game, record_consequence, problem, TEXT)
        bench.play("ana", at.game, record_consequence, crisis, TEXT)
        assert crisis.consequence == TEXT

    def test_a_gm_refreshes_a_sheet_that_has_changed(self, at, bench):
        hero = at.join(ANA)
        for who, character, because in (
            ("ana", ANA, "Only a GM"),
            ("gm", ANA, "as they are"),
            ("gm", BEN, "not in the event"),
        ):
            with refused(because):
                bench.play(who, at.game, refresh_sheet, character, None)
        edit(bench.session("ana"), "Ana", Edits(skills="Speed S"))
        at.gm(refresh_sheet, ANA, None)
        assert hero.best_bonus == 12


class TestAGmsOwnFavour:
    @pytest.mark.parametrize(
        ("hero", "die", "heroism", "marked"),
        [
            (OWN, 2, False, True),
            (OWN, 9, False, False),
            (OWN, 1, True, True),
            (ANA, 2, False, False),
        ],
    )
    def test_losing_ones_own_miss_or_crisis(self, at, bench, hero, die, heroism, marked):
        entry = at.play(hero, attempts.attempt, at.problem(8), "Speed", dice=[die], heroism=heroism)
        assert corrections.undo_favours(entry, bench.session("gm").person()) is marked
        assert at.gm(void, at.event.attempts[1], None).facts[0].own_favour is marked

    def test_undoing_anything_but_an_attempt_is_none(self, at, bench):
        assert not corrections.undo_favours(at.gm(rounds.close), bench.session("gm").person())

    def test_removing_ones_own_crisis(self, at):
        assert at.gm(void, crisis_of(at, OWN), None).facts[0].own_favour

    @pytest.mark.parametrize(
        ("creator", "tried", "marked"), [(OWN, True, True), (OWN, False, False), (ANA, True, False)]
    )
    def test_removing_ones_own_problem_once_it_is_tried(self, at, creator, tried, marked):
        wall = at.problem(8, by=creator)
        if tried:
            at.attempt(BEN, wall, 1)
        assert at.gm(void, wall, None).facts[0].own_favour is marked

    def test_changing_more_than_words_of_ones_own(self, at):
        own, other = at.problem(8, by=OWN), at.problem(8, by=ANA)
        marks = [
            mend(at, "gm", p, difficulty=1).own_favour for p in (own, crisis_of(at, OWN), other)
        ]
        assert marks == [True, True, False]
        assert not mend(at, "gm", own, description=TEXT).own_favour
        assert not mend(at, "ana", other, difficulty=2).own_favour
