"""Duels from /play, by buttons, menus and forms."""

import sqlite3
from contextlib import closing

from tests.duel.taps import moves, play_a_duel, send, who_fights
from tests.support.club import dump
from tests.support.table import labels_of, menu_of, text_of
from tests.support.thumb import from_play


async def start(member, **values):
    return await send(member, await from_play(member, "Start a duel"), **values)


async def test_a_whole_duel_without_sheets_and_then_with_them(table):
    t = table
    assert await play_a_duel(t) == "Ana wins."
    assert (len(t.saying("A low sweep.")), await moves(t.ana, "duel")) == (2, [])

    await t.ana("character create", name="Wren")
    for name in ("Tobin", "Moss"):
        await t.ben("character create", name=name)
    assert who_fights(await from_play(t.ana, "Start a duel")) == []
    assert who_fights(await from_play(t.ben, "Start a duel")) == ["Tobin", "Moss"]
    assert await play_a_duel(t) == "Wren wins."
    assert "Wren challenges Ben." in await t.ana("fight", opponent=t.ben)


async def test_the_home_has_the_next_move_of_each_fight_here_and_stays_as_it_is(table):
    t = table
    await start(t.ana, opponent=t.ben.actor, hp="3")
    assert "Cleo challenges anyone." in await start(t.cleo)
    assert await moves(t.dev, "duel") == ["Accept (duel #2)"]
    assert await moves(t.ana, "duel") == ["Options (duel #1)"]
    home = await t.ben("play")
    assert "Terms: 3 hit points." in home
    assert await moves(t.ben, "duel") == [
        "Accept (duel #1)",
        "Accept (duel #2)",
        "Options (duel #1)",
    ]
    elsewhere = await t.ben("play", channel=t.guild.create_text_channel("other"))
    assert not [label for label in labels_of(elsewhere.message) if "duel #" in label]

    await t.restart()
    assert "The fight begins" in await t.ben.tap(home, "Accept (duel #1)")
    assert "Ben is still in duel #1" in await t.ben.tap(home, "Accept (duel #2)")
    assert "Dev 5/5 HP" in await from_play(t.dev, "Accept")

    await from_play(t.ana, "Roll (")
    assert await moves(t.ana, "duel") == ["Options (duel #1)"]
    await t.wait(hours=25)
    with closing(sqlite3.connect(t.path)) as stored, stored:  # 0.1.0 set no alarm after a nudge
        stored.execute("UPDATE games SET wake_at = NULL")
    await t.restart()
    await t.wait(hours=24)
    assert not t.saying("Time is up")
    silent = "Ben has been silent for 2 days; you may go on without them. That wins you the fight."
    assert silent in await t.ana("play")
    assert await moves(t.ana, "duel") == ["Skip Ben (duel #1)", "Options (duel #1)"]
    assert "Skip Ana (duel #1)" not in await moves(t.ben, "duel")
    assert labels_of((await from_play(t.ana, "Options")).message)[:4] == [
        "Skip Ben",
        "Offer a draw",
        "Yield",
        "End with no result",
    ]
    assert "Ana wins." in await from_play(t.ana, "Skip Ben")


async def test_teams_levels_and_pets(table):
    t = table
    step = await start(t.ana, opponent=t.ben.actor, hp="4", teams=True, more=True)
    await t.restart()

    def stored():
        """All but the draft from which a refused form is opened again."""
        return [row for row in dump(t.path) if not row.startswith('INSERT INTO "drafts"')]

    before, terms = stored(), {"levels": ["roll"], "variants": ["area", "one"], "pets": ["2"]}
    for wrong, because in [
        ({}, "Open the form again, and give yours."),
        ({"level": "ten"}, "must be a number from 1 to 50, not “ten”"),
        ({"level": "51"}, "from 1 to 50, not 51"),
        ({"level": "9", "patience": "soon"}, "from 1 hour to 30 days"),
    ]:
        refused = await t.ana.fill(await t.ana.tap(step, "More options"), **terms, **wrong)
        assert (refused.private, because in refused, stored()) == (True, True, before)
    await t.ana.fill(await t.ana.tap(step, "More options"), **terms, level="45", patience="6h")
    for line in (
        "Terms: 4 hit points; +1 to the roll for each 20 levels of lead; one stored win is spent "
        "on each hit; area attacks are allowed.",
        "Ana, level 45, with 2 pets",
        "Patience: 6 hours",
    ):
        assert line in text_of(t.card("Accept"))

    asked = await from_play(t.ben, "Accept")
    await t.ben.fill(await t.ben.tap(asked, "Give a level"), level="5")
    options = await t.cleo.tap(t.card("Begin"), "Options")
    form = await t.cleo.tap(options, "Enter with pets or a level")
    assert "You are in." in await t.cleo.fill(form, side="2", level="7", pets=["1"])
    assert "Side 2\nBen, level 5\nCleo, level 7, with 1 pet" in text_of(t.card("Begin"))
    assert "The fight begins" in await from_play(t.ben, "Begin")

    options = await from_play(t.gm, "Step into a duel")
    whom = await t.gm.pick(options, "Roll for an absent player", "Ana")
    assert "Played by GM Morgan for Ana" in await t.gm.pick(whom, "Target", "Cleo")
    await from_play(t.ben, "Roll (")
    await from_play(t.cleo, "Roll (", dice=[6, 1, 1])
    assert await moves(t.cleo, "duel") == [
        f"{label} (duel #1)"
        for label in (
            *("Roll", "Take the hit", "No effect"),
            *("Roll with an intent", "Take it on a pet", "Options"),
        )
    ]
    await t.cleo.fill(await from_play(t.cleo, "Take it on a pet"))
    assert "Cleo loses a pet." in await t.cleo("history")


async def test_a_gm_skips_sooner_and_ends_and_nobody_else_does(table):
    t = table
    for one, other in ((t.ana, t.ben), (t.cleo, t.dev)):
        await start(one, opponent=other.actor)
        await from_play(other, "Accept")
    which = await from_play(t.gm, "Step into a duel")
    first = await t.gm.pick(which, "Duel", "Duel #1: Ana vs Ben")
    assert menu_of(first.message, "Skip now")["max_values"] == 1
    await from_play(t.ana, "Roll (")
    assert "nobody is skipped" in await t.gm.pick(first, "Skip now", "Ana")
    await from_play(t.ben, "Roll (", dice=[6, 1])
    assert "That card is old" in await t.gm.pick(first, "Skip now", "Ben")
    first = await t.gm.pick(which, "Duel", "Duel #1")
    assert "Ben wins." in await t.gm.pick(first, "Skip now", "Ana")

    bystander = await t.ana.tap(t.card("Roll"), "Options")
    assert labels_of(bystander.message) == ["Bring the card down", "Go to the card"]
    assert "Cleo 5/5 HP" in await t.ana.tap(bystander, "Bring the card down")
    await t.cleo.tap(await from_play(t.cleo, "Options"), "Offer a draw")
    assert "Agree to a draw" in labels_of((await from_play(t.dev, "Options")).message)
    form = await t.gm.tap(await from_play(t.gm, "Step into a duel"), "End with no result")
    assert "Morgan ends the fight with no result: Dawn" in await t.gm.fill(form, reason="Dawn")


async def test_the_home_has_a_clue_for_the_attacker_alone(table):
    t = table
    await t.ana("fight", opponent=t.ben)
    await t.ben("duel accept")
    await from_play(t.ana, "Roll (duel")
    await from_play(t.ben, "Roll (duel", dice=[5, 3])
    assert "Read clue (duel #1)" not in await moves(t.ana, "duel")
    await t.ben.fill(await from_play(t.ben, "No effect"), clue="Try fire")
    assert "Read clue (duel #1)" not in await moves(t.ben, "duel")
    assert "Try fire" in await t.ana.tap(await t.ana("play"), "Read clue (duel #1)")

    await from_play(t.ana, "Roll (duel")
    await from_play(t.ben, "Roll (duel", dice=[3, 5])
    assert "Read clue (duel #1)" not in labels_of((await t.ana("play")).message)
    assert "Try fire" in await from_play(t.ana, "Read clue")
