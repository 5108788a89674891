"""Par, the automatic thresholds, the forecast and the supply of problems."""

from datetime import timedelta

import pytest
from msgspec.structs import replace

from benchmarks import ranks
from engine.core.skills import Rank
from engine.problems.facts import Started
from engine.problems.rules import EVENT, clock, corrections, heroes, outcome, rounds
from engine.problems.state import Terms
from engine.store import codec
from tests.problems.position import Position
from tests.support.bench import START, USERS
from tests.support.refusals import refused
from tests.support.table import labels_of, text_of


def cast(at, size, skills="Speed C"):
    players = [who for who in USERS if not who.startswith("gm")]
    return [at.join(at.hero(players[n % 7], skills)).character for n in range(size)]


def needed(at):
    return list(outcome.thresholds(at.event).values())


def change(at, **terms):
    at.gm(rounds.edit, replace(at.event.terms, **terms), None)


@pytest.mark.parametrize(
    ("skills", "difficulty", "rank"),
    [("Speed C", 12, Rank.C), ("Speed C", 14, Rank.B), ("Speed S", 8, Rank.C)],
)
def test_a_cast_that_solves_29_problems_of_29_is_not_defeated(at, skills, difficulty, rank):
    everyone = cast(at, 15, skills)
    for creators in (everyone, everyone[1:]):
        for hero in creators:
            at.attempt(hero, at.problem(difficulty, by=hero), 10)
        at.close()
    at.close(6)
    assert (len(at.event.problems), at.event.open, at.event.rank) == (29, {}, rank)


class TestPar:
    def test_problems_run_out_first(self, at):
        cast(at, 1, "Speed D")
        at.close(3)
        cast(at, 1, "Speed E, Burst B (Hazard, doubled)")
        assert outcome.par(at.event) == 2 * (2 + 10 + 10) + 2 * (7 + 10 + 10)
        assert needed(at) == [35, 54, 74, 89, 128, 167]

    def test_a_new_solve_bonus_counts_only_for_what_is_left_to_solve(self, at):
        [hero] = cast(at, 1)
        at.attempt(hero, at.problem(8, by=hero), 10)
        change(at, solve_bonus=0)
        assert (at.event.score, outcome.par(at.event)) == (18, (14 + 10) + 14)

    def test_actions_run_out_first(self, bench):
        at = Position(bench, rounds=3)
        cast(at, 2)
        assert (outcome.par(at.event), needed(at)) == (2 * 11 * 3, [24, 37, 50, 60, 86, 113])

    def test_a_gms_problem_counts_for_as_long_as_it_is_there(self, bench):
        at = Position(bench, solve_bonus=5)
        cast(at, 1)
        wall = at.problem(9)
        assert outcome.par(at.event) == 2 * 19 + 14
        at.gm(corrections.edit_problem, wall, difficulty=12)
        assert outcome.par(at.event) == 2 * 19 + 17
        at.gm(corrections.void, wall, None)
        assert outcome.par(at.event) == 2 * 19

    def test_a_round_cut_short_counts_in_proportion_and_an_extension_adds_to_it(self, bench):
        at = Position(bench, ends=START + timedelta(days=10))
        cast(at, 2)
        assert (at.event.last_round, outcome.par(at.event)) == (3, 2 * 11 * 2.5)
        for _ in range(2):
            bench.wait(days=4)
            at.close()
        assert outcome.par(at.event) == 2 * 11 * 2.5
        at.gm(clock.extend, timedelta(days=1), None)
        assert needed(at)[3] == 55  # 90% of 2 * 11 * 2.75, rounded up

    def test_who_leaves_counts_for_the_problems_that_they_made(self, at):
        stays, leaves = cast(at, 2)
        at.problem(5, by=leaves)
        at.play(leaves, heroes.leave)
        assert (at.event.is_present(stays), outcome.par(at.event)) == (True, 2 * 24 + 24)

    def test_only_problems_that_there_is_time_for_count(self, at):
        cast(at, 2)
        at.close(7)
        cast(at, 1)
        assert outcome.par(at.event) == (2 + 2 + 1) * 24
        change(at, problems_per_character=10)
        assert outcome.par(at.event) == (3 + 3 + 1) * 24

    def test_an_event_of_the_first_release_keeps_its_thresholds_and_its_short_round(self, bench):
        stored = '{"fact":"Started","terms":{"rounds":3,"ends":"2026-01-09T00:10:00Z"},"by":1}'
        at = Position(bench)
        at.gm(lambda *_: iter([codec.decode(stored, Started)]))
        [hero] = cast(at, 1)
        assert (at.event.last_round, needed(at)) == (3, [14, 20, 27, 33, 38, 43])
        wall = at.problem(14, by=hero)
        for _ in range(3):
            at.attempt(hero, wall, 9)
            at.close()
        assert (at.event.score, at.event.rank) == (39, Rank.A)


class TestBounds:
    @pytest.mark.parametrize(("thresholds", "rank"), [(None, Rank.D), ((1, 2, 3, 4, 5, 6), Rank.S)])
    def test_misses_alone_win_nothing_unless_the_gm_set_the_scores(self, bench, thresholds, rank):
        at = Position(bench, thresholds=thresholds)
        [hero] = cast(at, 1)
        wall = at.problem(14, by=hero)
        for _ in range(8):
            at.attempt(hero, wall, 9)
            at.close()
        assert outcome.rank_for(at.event.score, outcome.thresholds(at.event)) is Rank.S
        assert at.event.rank is rank

    @pytest.mark.parametrize(("solved", "rank"), [(7, Rank.E), (8, Rank.C)])
    def test_four_in_five_solved_is_a_stalemate_at_least(self, at, solved, rank):
        everyone = cast(at, 5)
        for creators in (everyone, everyone[: solved - 5]):
            for hero in creators:
                at.attempt(hero, at.problem(4, by=hero), 10)
            at.close()
        assert outcome.final_rank(at.event) is rank


class TestForecast:
    def test_it_knows_that_problems_run_out(self, at):
        for hero in cast(at, 3):
            at.attempt(hero, at.problem(14, by=hero), 10)
        assert (at.event.score, outcome.forecast(at.event)) == (72, (144, Rank.B))
        change(at, problems_per_character=1)
        assert outcome.pace(at.event) == 72

    def test_and_that_actions_do(self, bench):
        at = Position(bench, rounds=2)
        first, _ = cast(at, 2)
        at.attempt(first, at.problem(6, by=first), 10)
        at.close()
        assert outcome.pace(at.event) == 32


def test_the_allowance_is_the_events(bench):
    at = Position(bench, problems_per_character=3)
    [hero] = cast(at, 1)
    for left in (3, 2, 1):
        assert at.event.problems_left(at.event.heroes[hero]) == left
        at.problem(5, by=hero)
        at.close()
    with refused("has created the 3 problems"):
        at.problem(5, by=hero)
    change(at, problems_per_character=0)
    with refused("they all come from the GMs"):
        at.problem(5, by=hero)
    for allowance in (-1, 61):
        with refused("from 0 to 60"):
            rounds.check_terms(Terms(problems_per_character=allowance))


def test_the_gm_hears_of_a_lost_action_even_if_the_absent_have_problems_left(bench):
    at = Position(bench, problems_per_character=1)
    eager, _absent = cast(at, 2)
    at.attempt(eager, at.problem(5, by=eager), 9)
    at.close()
    assert at.event.wake_at() > bench.now
    at.close()
    assert at.event.wake_at() == bench.now
    assert [type(f).__name__ for f in bench.play(None, at.game, EVENT.wake).facts] == ["RanDry"]


@pytest.fixture
async def dry(table):
    """Wren has created her one problem, and solved it."""
    t = table
    await t.ana("character create", name="Wren", skills="Speed C")
    started = await t.gm("event start", title="Dry", problems_per_character=1)
    assert "Each character may create 1 problem." in started
    await t.ana("event join")
    assert "Problems left to create: 1" in text_of(t.saying("Live board")[-1])
    await t.ana("newproblem", description="A wall", category="Obstacle", difficulty=5)
    assert not t.saying("Nothing to attempt")
    await t.ana("attempt", problem="1", dice=[9])
    return t


async def test_the_gm_is_told_once_that_there_is_nothing_to_attempt(dry):
    await dry.restart()
    summary = await dry.gm("round close")
    await dry.wait(days=9)
    [notice] = dry.saying("Nothing to attempt")
    assert [user.name for user in notice.mentions] == ["Morgan"]
    assert labels_of(notice) == ["Add a problem", "Raise the allowance to 2"]
    for text in (summary.text, text_of(dry.saying("Live board")[-1])):
        assert "Problems left to create: 0\nNo problem is open. A GM can add one" in text
        assert "/newproblem" not in text
    assert "nothing to attempt" in await dry.gm("me")


async def test_a_tap_raises_the_allowance_once(dry):
    [notice] = dry.saying("Nothing to attempt")
    assert "Only a GM" in await dry.ana.tap(notice, "Raise the allowance to 2")
    raised = await dry.gm.tap(notice, "Raise the allowance to 2")
    assert "Problems a character: 1 → 2" in raised
    assert "Thresholds now: E\u00a017 " in raised
    assert "it is 2 a character" in await dry.gm.tap(notice, "Raise the allowance to 2")
    await dry.gm("round close")
    assert not (
        await dry.ana("newproblem", description="B", category="Social", difficulty=5)
    ).private


async def test_a_tap_adds_a_problem_and_the_next_dry_spell_is_told_too(dry):
    [notice] = dry.saying("Nothing to attempt")
    assert "Only a GM" in await dry.ana.tap(notice, "Add a problem")
    typed = {"description": "A moat", "category": "Obstacle", "difficulty": "ten"}
    assert "whole number" in await dry.gm.fill(await dry.gm.tap(notice, "Add a problem"), **typed)
    form = await dry.gm.tap(notice, "Add a problem")
    added = await dry.gm.fill(form, **typed | {"difficulty": " 6"})
    assert "New Problem: A moat (Obstacle difficulty 6)" in added
    await dry.gm("round close")
    await dry.ana("attempt", problem="2", dice=[9])
    assert len(dry.saying("Nothing to attempt")) == 2


async def test_the_report_says_why_the_rank_is_not_the_scores(dry):
    report = await dry.gm("event end")
    assert (
        "Rank C · Stalemate.\nWith four in five problems solved, the rank is C at least." in report
    )


def test_the_simulation_bears_the_thresholds_out():
    """On a slice of what `make ranks` plays."""
    found = list(ranks.claims(ranks.simulate(casts=[5], runs=2)))
    assert (len(found), [claim.text for claim in found if not claim.holds]) == (6, [])
