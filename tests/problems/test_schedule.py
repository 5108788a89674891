"""The end that is shown is the end that comes."""

import asyncio
import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cogs.ui.presenter import draw_board
from cogs.ui.results import draw_result
from engine.problems import service, terms
from engine.problems.rules import EVENT, clock, rounds
from engine.refusal import Refusal
from engine.runtime.undo import undo
from tests.support.bench import START
from tests.support.club import open_club
from tests.support.table import text_of


def stamp(day, hour=0, minute=0, month=1):
    return f"<t:{datetime(2026, month, day, hour, minute, tzinfo=UTC).timestamp():.0f}:f>"


async def ends_on(t, *date, **month):
    """It is shown so, is still running a minute before, and is over a minute after."""
    assert f"The event ends {stamp(*date, **month)}" in text_of(t.saying("Live board")[-1])
    end = datetime.fromtimestamp(int(stamp(*date, **month)[3:-3]), UTC)
    undone = len(t.saying("Final report"))
    await t.wait(seconds=(end - t.env.now()).total_seconds() - 60)
    assert len(t.saying("Final report")) == undone
    await t.wait(seconds=120)
    assert len(t.saying("Final report")) == undone + 1


async def test_a_sliver_joins_the_round_before_it(table):
    await table.wait(hours=19, seconds=50 * 60)
    started = await table.gm("event start", title="T", ends="9 Jan 20:00")
    assert f"Round 1 of 2 is open. It closes {stamp(5, 19, 50)}" in started
    assert "A round lasts 4 days.\nRound 2, the last, has 4 days 10 minutes." in started
    assert "The end date is Friday 9 January 2026 20:00 UTC." in started
    await ends_on(table, 9, 20)
    assert "over 2 rounds" in text_of(table.saying("Final report")[0])


async def test_an_early_close_leaves_the_end_where_it_is(table):
    await table.gm("event start", title="T", ends="13 Jan 00:00")
    await table.wait(days=1)
    assert "Rounds: 3 → 4" in await table.gm("round close")
    await ends_on(table, 13)


async def test_a_new_end_date_is_reached_after_an_early_close(table):
    await table.gm("event start", title="T", ends="13 Jan 00:00")
    await table.wait(days=1)
    await table.gm("round close")
    edited = await table.gm("event edit", ends="31 Jan 20:00")
    moved = "Tuesday 13 January 2026 00:00 UTC → Saturday 31 January 2026 20:00 UTC"
    assert f"The end moves: {moved}\nRounds: 4 → 9" in edited
    await ends_on(table, 31, 20)


async def test_other_terms_can_be_edited_in_rounds_that_early_closes_have_added(table):
    await table.gm("event start", title="T", ends="9 Jan 00:00")
    for _ in range(3):
        await table.gm("round close")
    assert "Round 4 of 5 is open" in await table.gm("event edit", title="New")
    await table.gm.refused("event edit", ends="9 Jan 00:00", because="Nothing to change")
    assert "Round 4 of 5 is open" in await table.gm("event edit", ends="none")


async def test_a_date_that_60_rounds_do_not_reach_is_refused(table):
    far = {"round_length": "1h", "ends": "9 Jan 00:00", "because": "192 rounds of 1 hour"}
    await table.gm.refused("event start", title="T", **far)
    await table.gm("event start", title="T")
    await table.gm.refused("event edit", **far)


async def test_a_number_of_rounds_that_runs_out_first_is_said_to(table):
    started = await table.gm("event start", title="T", rounds=2, ends="31 Jan 20:00")
    assert "The rounds run out before the end date, Saturday 31 January" in started
    assert "leaves no time for all 12 rounds" in await table.gm("event edit", rounds=12)
    await table.gm("undo")
    await ends_on(table, 9)


@pytest.mark.parametrize("before", ["20 Jan 20:00", "31 Jan 20:00"])
async def test_a_pause_does_not_move_an_end_date_that_was_set_during_it(table, before):
    await table.gm("event start", title="T", ends=before)
    await table.gm("event pause")
    await table.wait(days=10)
    assert f"it ends by {stamp(31, 20)}" in await table.gm("event edit", ends="31 Jan 20:00")
    resumed = await table.gm("event resume")
    assert f"Round 1 of 5 is open. It closes {stamp(15)}" in resumed
    assert f"The event ends {stamp(31, 20)}" in resumed
    await ends_on(table, 31, 20)


async def test_such_a_date_comes_even_if_nobody_resumes(table):
    await table.gm("event start", title="T")
    await table.gm("event pause")
    await table.gm("event edit", ends="3 Jan 20:00")
    await table.wait(days=3)
    assert table.saying("Final report")
    assert "The end date had passed, so it is lifted." in await table.gm("undo")
    assert "Round 1 of 1 is open" in await table.gm("event resume")


async def test_the_resume_card_shows_the_dates_that_moved(table):
    await table.gm("event start", title="T", ends="31 Jan 20:00")
    await table.gm("event pause")
    await table.wait(days=10)
    resumed = await table.gm("event resume")
    assert "closes: Monday 5 January 2026 00:00 UTC → Thursday 15 January 2026 00:00 UTC" in resumed
    assert "31 January 2026 20:00 UTC → Tuesday 10 February 2026 20:00 UTC" in resumed


@pytest.mark.parametrize(("length", "by"), [("4d", "1d"), ("4d", "4 Jan 20:00"), ("manual", "1d")])
async def test_extending_a_last_round_that_is_cut_short_moves_the_end(table, length, by):
    await table.gm("event start", title="T", rounds=1, round_length=length, ends="3 Jan 20:00")
    extended = await table.gm("round extend", by=by)
    assert (
        "The end moves: Saturday 3 January 2026 20:00 UTC → Sunday 4 January 2026 20:00" in extended
    )
    await ends_on(table, 4, 20)


@pytest.mark.parametrize("slip", ["event end", "round close"])
async def test_an_undo_keeps_an_extension(table, slip):
    await table.gm("event start", title="T", rounds=2)
    await table.gm("round extend", by="10d")
    await table.gm(slip)
    assert f"It closes {stamp(15)}" in await table.gm("undo")
    await ends_on(table, 19)


async def test_an_undo_names_the_fresh_deadline_that_it_gives(table):
    await table.gm("event start", title="T")
    await table.wait(days=3)
    await table.gm("round close")
    fresh = "Round 1 gets a fresh deadline: Thursday 8 January 2026 00:00 UTC."
    assert fresh in await table.gm("undo")
    assert fresh in await table.gm("history")


async def test_an_extension_as_people_type_it(table):
    await table.gm("event start", title="T")
    assert f"It closes {stamp(7)}" in await table.gm("round extend", by="2 more days")
    assert f"It closes {stamp(8)}" in await table.gm("round extend", by="Another day")
    await table.gm.refused("round extend", by="3", because="with a unit for each number")
    both = "Friday 2 January 2026 23:59 UTC is no later than the deadline, Thursday 8 January"
    await table.gm.refused("round extend", by="Friday", because=both)


async def test_corrections_show_what_they_change_on_the_card_and_in_the_history(table):
    await table.ana("character create", name="Wren", skills="Speed C")
    await table.gm("event start", title="T", ends="13 Jan 00:00")
    await table.ana("event join")
    extended = await table.gm("round extend", by="4d")
    longer = await table.gm("event edit", round_length="5d", title="New", heroism=False)
    history = await table.gm("history")
    for card, change in [
        (extended, "Round 1 closes: Monday 5 January 2026 00:00 UTC → Friday 9 January 2026"),
        (extended, "Rounds: 3 → 2"),
        (extended, "Thresholds were: E\u00a012 · D\u00a019"),
        (extended, "Thresholds now: E\u00a08 · D\u00a013"),
        (longer, "Round length: 4 days → 5 days"),
        (longer, "Title: “T” → “New”"),
        (longer, "Heroism: on → off"),
    ]:
        assert change in card
        assert change in history
    assert f"It closes {stamp(9)}" in longer


async def test_after_an_outage_no_round_opens_for_a_sliver(table):
    await table.gm("event start", title="T", ends="9 Jan 00:10")
    await table.restart(down_for_days=8)
    assert not table.saying("is closed")
    await ends_on(table, 9, 0, 10)


# Random histories

hours = st.sampled_from([1, 5, 23, 50, 95, 96, 97, 200, 500]).map(lambda n: timedelta(hours=n))
ahead = st.integers(1, 40 * 24).map(lambda n: f"in {n} hours")
typed_terms = st.builds(
    terms.Typed,
    rounds=st.sampled_from([None, None, None, 2, 5, 9]),
    round_length=st.sampled_from([None, None, None, "1d", "2d", "5d", "manual"]),
    ends=st.one_of(st.none(), ahead, ahead, ahead, st.just("none")),
)
steps = st.lists(
    st.one_of(
        st.tuples(st.sampled_from(["close", "pause", "resume", "resume", "undo"]), st.none()),
        st.tuples(st.sampled_from(["wait", "wait", "outage", "extend"]), hours),
        st.tuples(st.just("edit"), typed_terms),
    ),
    min_size=4,
    max_size=12,
)
_SHOWN = re.compile(r"(?:The event ends|it ends by) <t:(\d+):f>")


class Watcher:
    """Plays an event, and knows of its dates only what its cards have said."""

    def __init__(self, club):
        self.club, self.shown, self.over = club, None, False

    async def do(self, who, action):
        async def drawn(session):
            await action(session)
            [scene] = session.played
            self.over = scene.state.over
            board = self.read(draw_board(session.server, scene.game))
            if scene.entry.announced and not self.over:
                assert self.read(draw_result(scene)) == board
            return board

        self.shown = await self.club.do(who, drawn)

    def read(self, card):
        found = _SHOWN.search("\n".join(filter(None, card.text)))
        return found and datetime.fromtimestamp(int(found[1]), UTC)

    async def run_until(self, moment):
        """The bot is up, and a second late as clocks are. Only the end may change the end."""
        while not self.over and (due := (await self.club.state(EVENT)).wake_at()):
            if due > moment:
                break
            promised, late = self.shown, self.club.now > due + timedelta(seconds=1)
            self.club.now = max(self.club.now, due + timedelta(seconds=1))
            await self.do(None, lambda session: move(session, EVENT.wake))
            if self.over:
                assert due == promised or (late and promised <= self.club.now)
            elif not late:
                assert self.shown == promised
        self.club.now = max(self.club.now, moment)
        assert self.over or self.shown is None or self.shown > moment


async def move(session, rule, *args):
    session.play(await session.load(EVENT, 1), rule, *args)


async def take(watcher, name, value):
    async def action(session):
        game = await session.load(EVENT, 1)
        match name:
            case "undo":
                await undo(session, game)
            case "edit":
                session.play(game, rounds.edit, terms.changed(session, game.state, value), None)
            case "extend":
                session.play(game, clock.extend, value, None)
            case "close":
                session.play(game, rounds.close)
            case _:
                session.play(game, getattr(clock, name), None)

    club = watcher.club
    if name == "outage":
        club.now += value
    if name in ("wait", "outage"):
        await watcher.run_until(club.now + value * (name == "wait"))
    elif name == "undo" or not watcher.over:
        club.wait(minutes=1)
        await watcher.run_until(club.now)
        with suppress(Refusal):
            if name == "undo" or not watcher.over:
                await watcher.do("gm", action)
                if name == "edit" and value.rounds is None and (value.ends or "none") != "none":
                    assert watcher.shown == club.now + timedelta(hours=int(value.ends.split()[1]))


@settings(max_examples=120)
@given(typed_terms, steps)
def test_the_end_that_was_last_shown_is_the_end_that_comes(typed, steps):
    async def play():
        async with open_club() as club:
            watcher = Watcher(club)
            await watcher.do("gm", lambda s: service.start(s, terms.new(s, typed)))
            for step in steps:
                await take(watcher, *step)
            promised = watcher.shown
            await watcher.run_until(START + timedelta(days=3000))
            assert watcher.over or promised is None
            assert await club.state(EVENT) == await club.replayed(EVENT)

    asyncio.run(play())
