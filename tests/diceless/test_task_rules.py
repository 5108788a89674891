import pytest

from cogs.diceless.task.wording import outcome
from cogs.diceless.wording import span
from engine.characters.service import retire
from engine.diceless import reading
from engine.diceless.rules import tasks
from engine.diceless.rules.chart import time_taken
from engine.diceless.state.task import Result
from engine.refusal import Refusal
from engine.text.words import Words
from tests.diceless.position import drain, new_task, reserve, score, twists
from tests.support.refusals import refused

SPY, META = score("Spy"), score("Metatech")


def told(game, character):
    return outcome(game.state, game.state.tries[character])


@pytest.mark.parametrize(
    ("rating", "expected"),
    [
        (4, "Failure"),
        (5, "Success with setbacks, 2 days"),
        (6, "Success, 1 day"),
        (7, "Easy success, 12 hours"),
        (8, "Effortless success, 1 hour"),
        (10, "Effortless success, 1 hour"),
    ],
)
def test_difficulty_five_for_one_day(bench, rating, expected):
    wren = bench.character("ana", "Wren", scores=f"Spy {rating}")
    game = new_task(bench, 5, "one day")
    bench.play("ana", game, tasks.attempt, wren, SPY)
    assert told(game, wren) == expected
    assert reserve(bench, wren, "Spy") == 2 * rating


@pytest.mark.parametrize(
    ("expected", "one_step", "two_steps"),
    [
        ("1 day", "1 hour", "10 minutes"),
        ("3 days", "3 hours", "30 minutes"),
        ("30 minutes", "3 minutes", "30 seconds"),
        ("a year", "1 month", "1 week"),
        ("60 days", "2 weeks", "2 days"),
        ("12 hours", "2 hours", "12 minutes"),
        ("36h", "90 minutes", "15 minutes"),
        ("20 seconds", "2 seconds", "2 seconds"),
        ("5 seconds", "2.5 seconds", "2.5 seconds"),
    ],
)
def test_the_chart(expected, one_step, two_steps):
    seconds = reading.read_time(expected)
    steps = [time_taken(seconds, Result.EFFORTLESS, hurried=more) for more in (False, True)]
    assert list(map(span, steps)) == [one_step, two_steps]


@pytest.mark.parametrize(
    "typed", ["90 minutes", "1.5 hours", "1,5 h", "1h30m", "An hour and 30 mins.", " 5400S "]
)
def test_times_as_people_write_them(typed):
    assert reading.read_time(typed) == 5400


@pytest.mark.parametrize("typed", ["", "3", "soon", "0 days", "-1 day", "3 days ago", "9999 years"])
def test_bad_times(typed):
    with pytest.raises(Refusal, match="Write it like"):
        reading.read_time(typed)


def test_reserve_raises_the_score_one_for_one(bench):
    wren, game = bench.character("ana", "Wren", scores="Spy 4"), new_task(bench, 9)
    with pytest.raises(Refusal, match="takes 9 Reserve from Spy, and Wren has 8 left"):
        bench.play("ana", game, tasks.attempt, wren, SPY, 9)
    with pytest.raises(Refusal, match="from 0 to 100"):
        bench.play("ana", game, tasks.attempt, wren, SPY, -1)
    bench.play("ana", game, tasks.attempt, wren, SPY, 6)
    assert (game.state.tries[wren].result, reserve(bench, wren, "Spy")) == (Result.SUCCESS, 2)
    with pytest.raises(Refusal, match="succeeded at this already"):
        bench.play("ana", game, tasks.attempt, wren, SPY)


def test_a_missing_score_is_zero(bench):
    wren = bench.character("ana", "Wren", scores="Spy 4")
    assert bench.play("ana", new_task(bench, 1), tasks.attempt, wren, META).facts[0].total == 0


def test_a_core_value_adds_only_to_metatech(bench):
    wren = bench.character("ana", "Wren", scores="Spy 4, Meta 4", values="Hope 3")
    game = new_task(bench, 5)
    with pytest.raises(Refusal, match="only to Metatech"):
        bench.play("ana", game, tasks.attempt, wren, SPY, 0, score("Hope"))
    assert bench.play("ana", game, tasks.attempt, wren, META, 0, score("Hope")).facts[0].total == 7


def test_who_can_help(bench):
    wren = bench.character("ana", "Wren", scores="Spy 7")
    offers = {"ben": "Spy 4", "cleo": "Spy 3", "dev": "Soldier 9", "ana": "Spy 9", "eve": "Spy 9"}
    cast = {who: bench.character(who, "Helper", scores=scores) for who, scores in offers.items()}
    bench.character("finn", "Has not opted in", scores="Spy 9")
    npc, game = bench.character("gm", "NPC", scores="Spy 9", npc=True), new_task(bench, 5)
    for who, helper in cast.items():
        bench.play(who, game, tasks.offer_help, helper, cast["ben"] if who == "eve" else None)
    with pytest.raises(Refusal, match="only players' characters"):
        bench.play("gm", game, tasks.offer_help, npc)
    with pytest.raises(Refusal, match="helping already"):
        bench.play("ben", game, tasks.offer_help, cast["ben"])
    [tried] = bench.play("ana", game, tasks.attempt, wren, SPY, 2).facts
    assert (tried.helpers, tried.total) == ((cast["ben"],), 10)


def test_six_able_helpers_give_five(bench):
    players = ("ben", "cleo", "dev", "eve", "finn", "gia")
    wren = bench.character("ana", "Wren", scores="Spy 2")
    helpers = {who: bench.character(who, "Helper", scores="Spy 1") for who in players}
    game = new_task(bench, 5)
    for who, helper in helpers.items():
        bench.play(who, game, tasks.offer_help, helper)
    assert bench.play("ana", game, tasks.attempt, wren, SPY).facts[0].total == 7


def test_trying_again_costs_one_from_the_score_now_used_and_adds_nothing(bench):
    wren, game = bench.character("ana", "Wren", scores="Spy 3, Meta 4"), new_task(bench, 5)
    bench.play("ana", game, tasks.attempt, wren, SPY)
    assert bench.play("ana", game, tasks.attempt, wren, META).facts[0].total == 4
    assert (reserve(bench, wren, "Spy"), reserve(bench, wren, "Metatech")) == (6, 7)
    drain(bench, wren, "Metatech", leave=1)
    with pytest.raises(Refusal, match="Trying again takes 2"):
        bench.play("ana", game, tasks.attempt, wren, META, 1)


def test_a_twist_wipes_a_failure_away(bench):
    wren = bench.character("ana", "Wren", scores="Spy 1")
    first, second = new_task(bench, 9, "1d"), new_task(bench, 9)
    with pytest.raises(Refusal, match="has not tried"):
        bench.play("ana", first, tasks.twist, wren)
    for game in (first, second):
        bench.play("ana", game, tasks.attempt, wren, SPY)
    with pytest.raises(Refusal, match="Only a success"):
        bench.play("ana", first, tasks.upgrade, wren)
    bench.play("ana", first, tasks.twist, wren)
    assert told(first, wren) == "Success with setbacks, 2 days"
    assert (twists(bench, wren), reserve(bench, wren, "Spy")) == (0, 2)
    with pytest.raises(Refusal, match="no failure"):
        bench.play("ana", first, tasks.twist, wren)
    with pytest.raises(Refusal, match="no Twist left"):
        bench.play("ana", second, tasks.twist, wren)


def test_an_upgrade_and_the_extra_step_are_each_bought_once(bench):
    wren, game = bench.character("ana", "Wren", scores="Spy 7"), new_task(bench, 5, "1 day")
    bench.play("ana", game, tasks.attempt, wren, SPY)
    with pytest.raises(Refusal, match="Only an effortless"):
        bench.play("ana", game, tasks.hurry, wren)
    bench.play("ana", game, tasks.upgrade, wren)
    bench.play("ana", game, tasks.hurry, wren)
    assert (told(game, wren), reserve(bench, wren, "Spy")) == ("Effortless success, 10 minutes", 12)
    for move in (tasks.upgrade, tasks.hurry):
        with pytest.raises(Refusal, match="only once"):
            bench.play("ana", game, move, wren)


def test_nothing_is_sold_that_gains_nothing(bench):
    wren, game = bench.character("ana", "Wren", scores="Spy 9"), new_task(bench, 5, "20 seconds")
    bench.play("ana", game, tasks.attempt, wren, SPY)
    with pytest.raises(Refusal, match="better than effortless"):
        bench.play("ana", game, tasks.upgrade, wren)
    with pytest.raises(Refusal, match="stops at seconds"):
        bench.play("ana", game, tasks.hurry, wren)


@pytest.mark.parametrize(
    ("seconds", "quicker"),
    [
        (365 * 86_400, 30 * 86_400),
        (30 * 86_400, 7 * 86_400),
        (7 * 86_400, 86_400),
        (86_400, 3600),
        (3600, 600),
        (600, 60),
        (60, 10),
        (10, 1),
    ],
)
def test_each_step_of_the_chart_in_seconds(seconds, quicker):
    assert time_taken(seconds, Result.EFFORTLESS) == quicker


def test_only_a_gm_sets_and_closes_a_task(bench):
    with refused("from 0 to 100"):
        new_task(bench, -1)
    game = new_task(bench, 0)
    for move in ((tasks.set_task, 2, Words("Do"), 5), (tasks.close,)):
        with refused("Only a GM"):
            bench.play("ana", game, *move)
    bench.play("gm", game, tasks.close)
    with refused("is closed"):
        bench.play("gm", game, tasks.close)


@pytest.mark.parametrize("move", [(tasks.attempt, SPY), (tasks.offer_help,), (tasks.twist,)])
def test_a_move_takes_ones_own_character_and_an_open_task(bench, move):
    wren, game = bench.character("ana", "Wren", scores="Spy 4"), new_task(bench, 5)
    bench.play("ana", game, tasks.attempt, wren, SPY)
    with refused("not your character"):
        bench.play("ben", game, move[0], wren, *move[1:])
    bench.play("gm", game, tasks.close)
    with refused("is closed"):
        bench.play("ana", game, move[0], wren, *move[1:])


@pytest.mark.parametrize(("move", "rating"), [(tasks.upgrade, 7), (tasks.hurry, 8)])
def test_improving_takes_one_reserve(bench, move, rating):
    wren, game = bench.character("ana", "Wren", scores=f"Spy {rating}"), new_task(bench, 5)
    bench.play("ana", game, tasks.attempt, wren, SPY)
    drain(bench, wren, "Spy", leave=0)
    with refused("takes 1 Reserve from Spy"):
        bench.play("ana", game, move, wren)


def test_a_helper_has_the_score_and_is_in_play(bench):
    wren, game = bench.character("ana", "Wren"), new_task(bench, 5)
    helper = bench.character("ben", "Helper")
    bench.play("ben", game, tasks.offer_help, helper)
    assert bench.play("ana", game, tasks.attempt, wren, SPY).facts[0].helpers == ()
    retire(bench.session("ben"), "Helper")
    with refused("retired"):
        bench.play("ben", new_task(bench, 5), tasks.offer_help, helper)


def test_a_gms_own_character_can_help_their_npc(bench):
    own = bench.character("gm", "Own", scores="Spy 4")
    npc, game = bench.character("gm", "NPC", scores="Spy 4", npc=True), new_task(bench, 5)
    bench.play("gm", game, tasks.offer_help, own, npc)
    assert bench.play("gm", game, tasks.attempt, npc, SPY).facts[0].total == 5
