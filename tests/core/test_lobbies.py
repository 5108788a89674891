"""Entering and leaving, which is alike in duels, skirmishes and conflicts."""

import pytest

from tests.diceless.play import cast
from tests.support.club import dump, query
from tests.support.table import text_of


def games(t):
    return query(t.path, "SELECT over FROM games")


async def gather(t, kind):
    await cast(t)
    if kind == "duel":
        await t.ana("fight", opponent=t.ben, open=True)
        await t.ben("duel accept")
    else:
        await t.ana(f"{kind} start")
        await t.ben(f"{kind} join")
    await t.cleo(f"{kind} join", side="Wren")
    await t.dev(f"{kind} join")


@pytest.mark.parametrize("kind", ["duel", "skirmish", "conflict"])
async def test_a_starter_who_leaves_a_lobby_of_four_leaves_alone(table, kind):
    await gather(table, kind)
    await table.ana.tap(table.card("Leave"), "Leave")
    card = text_of(table.card("Leave"))
    assert [name in card for name in ("Wren", "Tobin", "Isolde", "Moss")] == [0, 1, 1, 1]
    assert not (await table.ben.tap(table.card("Begin"), "Begin")).private
    assert games(table) == [(0,)]


async def test_a_duels_first_side_can_be_filled_again(table):
    t = table
    await t.ana("fight", opponent=t.ben, open=True)
    await t.ben("duel accept")
    await t.ana("duel decline")
    await t.ben.refused("duel begin", because="two sides")
    await t.cleo("duel join")
    assert "The fight begins" in await t.ben("duel begin")


@pytest.mark.parametrize(
    ("kind", "start", "label"),
    [("duel", "fight", "Yield"), ("skirmish", "skirmish start", "Concede")],
)
async def test_giving_up_by_a_button_is_confirmed(table, kind, start, label):
    t = table
    await t.ana(start, opponent=t.ben)
    await t.ben(f"{kind} join")
    before = dump(t.path)
    assert "not in this fight" in await t.cleo.tap(t.card(label), label)
    asked = await t.ana.tap(t.card(label), label)
    assert (asked.private, dump(t.path)) == (True, before)
    assert "This takes Ana out of the fight. That ends the fight, as a loss." in asked
    await t.restart()
    assert "Ben wins." in await t.ana.tap(asked, "Give up")


async def test_so_is_calling_off_what_others_have_joined(table):
    t = table
    await cast(t)
    await t.ana("fight", opponent=t.ben, open=True)
    await t.cleo("duel join", side="Wren")
    asked = await t.ben.tap(t.card("Decline"), "Decline")
    assert games(t) == [(0,)]
    assert "Ben declines." in await t.ben.tap(asked, "Call it off")

    await t.ana("conflict start")
    asked = await t.gm.tap(t.card("Leave"), "Leave")
    assert games(t) == [(1,), (0,)]
    assert "Called off" in await t.gm.tap(asked, "Call it off")


@pytest.mark.parametrize(
    ("start", "label"),
    [("fight", "Accept"), ("skirmish start", "Join"), ("conflict start", "Join")],
)
async def test_a_second_challenge_offers_the_first(table, start, label):
    t = table
    await cast(t)
    ana, ben = ("Wren", "Tobin") if start == "conflict start" else (t.ana, t.ben)
    await t.ana(start, opponent=ben)
    offer = await t.ben(start, opponent=ana)
    assert (offer.private, "Wren has challenged you already." in offer) == (True, True)
    await t.ben.tap(offer, label)
    assert (games(t), "It is Tobin's move" in await t.ben("me")) == ([(0,)], True)
    assert not [post for post in t.posts() if "expires" in text_of(post)]


async def test_nobody_takes_a_named_opponents_place(table):
    t = table
    await cast(t)
    await t.ana("conflict start", opponent="Tobin")
    assert "This challenge is for Tobin" in await t.cleo.tap(t.card("Join"), "Join")
    await t.cleo.refused("conflict join", side="new", because="nobody can take their place")
    await t.cleo.tap(t.card("Join"), "Side with Wren")
    await t.ben.tap(t.card("Join"), "Join")
    assert "Waiting for Wren, Isolde and Tobin" in text_of(t.card("Post"))
