"""An event's terms, its clock and its GMs."""

import dataclasses
from datetime import timedelta

import pytest
from msgspec.structs import replace

from engine.core.skills import Rank
from engine.problems.facts import EndLifted, Reminded
from engine.problems.rules import EVENT, clock, outcome, rounds
from engine.text.words import Words
from tests.problems.position import Position
from tests.support.bench import START
from tests.support.refusals import refused


def day(number):
    return START + timedelta(days=number)


def times(at):
    return at.event.remind_at, at.event.deadline


def change(at, **terms):
    return at.gm(rounds.edit, replace(at.event.terms, **terms), None)


@pytest.mark.parametrize(
    "move",
    [
        (rounds.start, None),
        (rounds.edit, None, None),
        (rounds.close,),
        (rounds.end,),
        (rounds.cancel, None),
        (rounds.change_gm, 2, "lead", None),
        (clock.extend, day(9), None),
        (clock.pause, None),
        (clock.resume, None),
        (outcome.write_outcome, Rank.S, Words("Won")),
    ],
)
def test_only_a_gm_runs_the_event(at, bench, move):
    with refused("Only a GM"):
        bench.play("ana", at.game, *move)


class TestTerms:
    @pytest.mark.parametrize(
        ("option", "least", "most"),
        [("rounds", 1, 60), ("solve_bonus", 0, 100), ("characters_per_player", 1, 100)],
    )
    def test_the_numbers(self, bench, option, least, most):
        for number in (least - 1, most + 1):
            with refused(f"from {least} to {most}"):
                Position(bench, **{option: number})

    def test_thresholds_start_at_one_and_need_a_scenario(self, bench):
        with refused("from 1 to"):
            Position(bench, thresholds=(0, 1, 2, 3, 4, 5))
        with refused("need a scenario"):
            Position(bench, thresholds=(1, 2, 3, 4, 5, 6), scenario=False)

    def test_an_edit_changes_something_and_keeps_the_rounds_played(self, at):
        at.close(2)
        with refused("Nothing to change"):
            change(at)
        with refused("from 3 to 60"):
            change(at, rounds=2)
        [changed] = change(at, rounds=3).facts
        assert (at.event.terms.rounds, at.event.terms.title, changed.terms.title) == (3, "Test", "")
        change(at, title=Words("New"))
        assert at.event.terms.title == "New"

    @pytest.mark.parametrize(("length", "deadline"), [(3, day(3)), (2, day(4)), (None, None)])
    def test_a_new_length_holds_unless_it_closes_the_round_at_once(
        self, at, bench, length, deadline
    ):
        bench.wait(days=2)
        change(at, round_length=length and timedelta(days=length))
        assert at.event.deadline == deadline

    def test_time_stands_still_for_an_edit_during_a_pause(self, at, bench):
        at.gm(clock.pause, None)
        bench.wait(days=9)
        change(at, round_length=timedelta(days=2))
        at.gm(clock.resume, None)
        assert at.event.deadline == day(11)

    def test_an_earlier_end_moves_the_reminder(self, at):
        change(at, ends=day(2))
        assert times(at) == (day(1.5), day(4))

    def test_outcome_texts(self, at, bench):
        at.gm(outcome.write_outcome, Rank.S, Words("Won"))
        assert at.event.outcomes == {Rank.S: "Won"}
        at.gm(outcome.write_outcome, Rank.S, None)
        with refused("no outcome text yet"):
            at.gm(outcome.write_outcome, Rank.S, None)
        with refused("not a scenario"):
            Position(bench, scenario=False).gm(outcome.write_outcome, Rank.S, Words("Won"))


class TestDeadlines:
    @pytest.mark.parametrize(("length", "reminder"), [(2, 1.5), (8, 7)])
    def test_the_reminder_gives_a_quarter_and_a_day_at_most(self, bench, length, reminder):
        at = Position(bench, round_length=timedelta(days=length))
        assert times(at) == (day(reminder), day(length))

    def test_rounds_closed_by_hand_have_no_deadline(self, bench):
        at = Position(bench, round_length=None)
        assert times(at) == (None, None)
        with refused("no deadline to extend"):
            at.gm(clock.extend, day(9), None)
        at.gm(clock.pause, None)
        at.gm(clock.resume, None)
        assert times(at) == (None, None)

    def test_extending_to_a_date(self, at):
        at.gm(clock.extend, day(9), None)
        assert times(at) == (day(8), day(9))

    def test_the_clock_reminds_and_then_closes(self, at, bench):
        idle, busy = at.hero("ana", "Speed E"), at.hero("ben", "Speed E")
        at.problem(9, by=idle)
        at.attempt(busy, at.problem(9), 1)
        bench.wait(days=3)
        assert bench.play(None, at.game, EVENT.wake).facts == (Reminded((idle,)),)
        bench.wait(days=1)
        bench.play(None, at.game, EVENT.wake)
        assert (at.event.round, *times(at)) == (2, day(7), day(8))

    def test_nobody_is_reminded_who_has_nothing_to_try(self, at, bench):
        poser, solver = at.hero("ana", "Speed E"), at.hero("ben", "Speed E")
        at.attempt(solver, at.problem(1, by=poser), 9)
        assert not bench.play(None, at.game, EVENT.wake).announced
        assert times(at) == (None, day(4))
        at.close()
        assert bench.play(None, at.game, EVENT.wake).facts == (Reminded((poser, solver)),)

    def test_the_end_date_ends_it(self, bench):
        at = Position(bench, ends=day(6))
        at.close()
        assert not at.event.over
        bench.wait(days=6)
        bench.play(None, at.game, EVENT.wake)
        assert (at.event.over, at.event.round) == (True, 2)

    def test_extending_up_to_the_end_date(self, bench):
        at = Position(bench, ends=day(6))
        for to, because in ((day(4), "no later"), (day(6.1), "past the event's end")):
            with refused(because):
                at.gm(clock.extend, to, None)
        assert at.gm(clock.extend, timedelta(days=2), None).announced
        assert times(at) == (day(5), day(6))

    def test_a_pause_stops_play_and_moves_both_dates(self, bench):
        at = Position(bench, ends=day(20))
        with refused("not paused"):
            at.gm(clock.resume, None)
        bench.wait(days=1)
        at.gm(clock.pause, None)
        for move in ((clock.pause, None), (clock.extend, day(9), None), (rounds.close,)):
            with refused("is paused"):
                at.gm(*move)
        with refused("is paused"):
            at.join(at.hero("ana", "Speed E"))
        bench.wait(days=10)
        at.gm(clock.resume, None)
        assert (at.event.deadline, at.event.terms.ends) == (day(14), day(30))


class TestAfterAnUndo:
    def resume(self, at, undone=None):
        turn = at.bench.session("gm").turn(at.event)
        facts = list(EVENT.resume(at.event, dataclasses.replace(turn, undoes=undone)))
        for fact in facts:
            fact.apply(at.event)
        return facts

    @pytest.mark.parametrize(
        ("days", "reminder", "end"), [(2, day(3), 4), (3, None, 4), (4, day(7), 8)]
    )
    def test_only_a_deadline_that_has_passed_is_renewed(self, at, bench, days, reminder, end):
        bench.wait(days=days)
        self.resume(at)
        assert times(at) == (reminder, day(end))

    @pytest.mark.parametrize("move", [rounds.close, rounds.end])
    def test_a_reopened_round_gets_its_full_time(self, at, bench, move):
        bench.wait(days=1)
        self.resume(at, Position(bench).gm(move))
        assert at.event.deadline == day(5)

    @pytest.mark.parametrize("length", [None, timedelta(days=4)])
    def test_any_other_undo_leaves_the_clock_alone(self, bench, length):
        at = Position(bench, round_length=length)
        assert self.resume(at, change(at, rounds=9)) == []

    def test_an_end_date_that_has_come_is_lifted(self, bench):
        at = Position(bench, ends=day(2))
        assert self.resume(at) == []
        bench.wait(days=2)
        assert EndLifted() in self.resume(at)

    @pytest.mark.parametrize("move", [(rounds.end,), (rounds.cancel, None), (clock.pause, None)])
    def test_a_stopped_clock_stays_stopped(self, at, bench, move):
        at.gm(*move)
        bench.wait(days=9)
        assert self.resume(at) == []


def test_co_gms_and_the_lead(at, bench):
    lead, ana = at.event.lead, bench.server.player_of(at.hero("ana", "Speed E")).number
    with refused("not a co-GM"):
        at.gm(rounds.change_gm, ana, "none", None)
    at.gm(rounds.change_gm, ana, "co-GM", None)
    for player, role, because in (
        (ana, "co-GM", "co-GM already"),
        (lead, "lead", "lead already"),
        (lead, "none", "Hand it over"),
    ):
        with refused(because):
            at.gm(rounds.change_gm, player, role, None)
    at.gm(rounds.change_gm, ana, "none", None)
    assert at.event.gms == set()
    at.gm(rounds.change_gm, lead, "co-GM", None)
    at.gm(rounds.change_gm, ana, "lead", None)
    assert (at.event.lead, at.event.gms) == (ana, {ana})
