"""Joining and leaving an event, and what a character can expect in it."""

import pytest

from engine.characters.service import Edits, edit, retire
from engine.core.skills import Category
from engine.problems import odds
from engine.problems.rules import attempts, follow_up, heroes, outcome, problems, rounds
from engine.text.words import Words
from tests.problems.position import Position
from tests.support.refusals import refused


def test_nobody_moves_another_players_character(at, bench):
    hero, wall = at.hero("ana", "Speed E"), at.problem(8)
    for move, *more in (
        (heroes.join,),
        (heroes.leave,),
        (attempts.attempt, wall, "Speed"),
        (problems.create, Words("A wall"), Category.SOCIAL, 5),
    ):
        with refused("not your character"):
            bench.play("ben", at.game, move, hero, *more)


def test_joining_and_leaving_once(at):
    hero = at.hero("ana", "Speed E")
    with refused("not in the event"):
        at.play(hero, heroes.leave)
    at.join(hero)
    with refused("in the event already"):
        at.join(hero)


def test_a_retired_character_plays_on_but_does_not_return(at, bench):
    hero = at.hero("ana", "Speed E")
    at.join(hero)
    retire(bench.session("ana"), f"#{hero}")
    assert at.attempt(hero, at.problem(8), 9).solved
    at.play(hero, heroes.leave)
    with refused("retired"):
        at.join(hero)


def test_who_returns_has_the_sheet_that_they_joined_with(at, bench):
    hero = at.hero("ana", "Speed E")
    at.join(hero)
    at.play(hero, heroes.leave)
    edit(bench.session("ana"), f"#{hero}", Edits(remove="Speed"))
    assert at.join(hero).best_bonus == 1


def test_who_has_acted_and_left_holds_their_place_for_the_round(bench):
    at = Position(bench, characters_per_player=1)
    first, second = at.hero("ana", "Speed E"), at.hero("ana", "Speed E")
    at.attempt(first, at.problem(8), 1)
    at.play(first, heroes.leave)
    with refused("1 character a player"):
        at.join(second)
    at.join(first)
    at.play(first, heroes.leave)
    at.close()
    assert at.join(second).joined == 2


def test_npcs_neither_take_nor_need_a_players_place(bench):
    at = Position(bench, characters_per_player=1)
    for name, npc in (("Guard", True), ("Own", False), ("Guide", True)):
        at.join(bench.character("gm", name, "Speed E", npc=npc))
    assert len(at.event.present()) == 3


def test_a_full_event_still_takes_back_its_own(at):
    for who in (["ana", "cleo", "dev", "eve", "finn"] * 100)[1:]:
        at.join(at.hero(who, "Speed E"))
    last = at.hero("ana", "Speed E")
    at.join(last)
    at.play(last, heroes.leave)
    with refused("holds 500 characters"):
        at.join(at.hero("ben", "Speed E"))
    assert at.join(last).left is None


def test_a_gms_problems_have_limits_too(at):
    for difficulty in (0, 101):
        with refused("from 1 to 100"):
            at.problem(difficulty)
    for _ in range(1999):
        at.problem(1)
    at.problem(100)
    with refused("holds 2,000 problems"):
        at.problem(1)


def test_plain_attempts_go_on_without_heroism(bench):
    at = Position(bench, heroism=False)
    assert at.attempt(at.hero("ana", "Speed E"), at.problem(8), 9).number == 1


def test_a_part_of_a_name_means_the_skill_that_fits(at):
    hero = at.hero("ana", "Fire Step E (Obstacle), Fire Fist S (Combatants)")
    assert at.attempt(hero, at.problem(8), 9, skill="Fire").skill.name == "Fire Step"


def test_skills_are_offered_by_bonus_and_then_by_dice(at):
    hero = at.join(at.hero("ana", "Stamina E, Speed E, Leap C, Strength S"))
    offered = attempts.usable_skills(hero, at.problem(8), heroism=True)
    assert [skill.name for skill in offered] == ["Strength", "Leap", "Speed", "Stamina"]


@pytest.mark.parametrize("ending", ["time", "solution", "end"])
def test_a_near_miss_is_offered_until(at, ending):
    wall = at.problem(8)
    miss = at.attempt(at.hero("ana", "Speed E"), wall, 5)
    at.close()
    assert follow_up.near_misses(at.event, wall) == [miss]
    if ending == "solution":
        at.attempt(at.hero("ben", "Speed E"), wall, 9)
    else:
        at.gm(rounds.close if ending == "time" else rounds.end)
    assert follow_up.near_misses(at.event, wall) == []


def test_a_follow_up_names_an_attempt_that_exists(at):
    with refused("there is none"):
        at.play(at.hero("ana", "Speed E"), attempts.attempt, at.problem(8), "Speed", follows=[7])


def test_who_leaves_without_playing_adds_nothing_to_par(at):
    hero = at.hero("ana", "Speed E")
    at.join(hero)
    at.play(hero, heroes.leave)
    assert outcome.par(at.event) == 0


def test_the_pace_counts_the_actions_that_are_used_or_gone(at):
    ana, ben = at.hero("ana", "Speed E"), at.hero("ben", "Speed E")
    at.join(ben)
    assert outcome.pace(at.event) is None
    at.attempt(ana, at.problem(20), 5)
    assert outcome.pace(at.event) == 6 * 16
    at.close()
    assert outcome.pace(at.event) == 6 * 8


def test_options_come_likeliest_first_and_then_safest(at):
    hero = at.join(at.hero("ana", "Speed E, Strength C"))
    found = odds.options(at.event, hero, at.problem(2))
    assert [(o.skill.name, o.heroism) for o in found[:1]] == [("Speed", False)]
    found = odds.options(at.event, hero, at.problem(11))
    assert [(o.skill.name, o.chances.solve * 10) for o in found] == [
        ("Strength", 10),
        ("Speed", 9),
        ("Speed", 1),
    ]


@pytest.mark.parametrize(("heroism", "hardest"), [(False, 12), (True, 22)])
def test_the_hardest_problem_that_one_could_solve(at, heroism, hardest):
    hero = at.join(at.hero("ana", "Speed E, Leap D, Strength C"))
    assert odds.could_solve(hero, at.problem(hardest), heroism)
    assert not odds.could_solve(hero, at.problem(hardest + 1), heroism)
    assert odds.could_solve(hero, at.problem(1, Category.SOCIAL), heroism) is heroism
