"""Without a number, a command means the caller's own game."""

import pytest


@pytest.fixture
async def two_duels(table):
    """Ana against Ben is #1. Cleo against Dev is #2, and was played last."""
    t = table
    for one, other in ((t.ana, t.ben), (t.cleo, t.dev)):
        await one("fight", opponent=other)
        await other("duel accept")
    return t


@pytest.mark.parametrize("adjusted", [False, True])
@pytest.mark.parametrize("command", ["undo", "history", "verify", "odds"])
async def test_a_fighter_means_their_own_fight(two_duels, command, adjusted):
    t = two_duels
    if adjusted:
        await t.gm("renown adjust", character="Ben", amount=5, reason="Because")
    said = await t.ben(command)
    assert ("Ana" in said, "Cleo" in said, "RP" in said) == (True, False, False), said


async def test_so_does_an_export_and_a_fight_that_has_just_ended(two_duels):
    t = two_duels
    await t.ana("duel yield")
    await t.cleo("duel act")
    assert "Duel #1" in await (await t.ben("export")).download()
    assert "Cleo" in await t.ben("odds")
    await t.wait(days=3)
    assert "Duel #2" in await t.ben("history")


async def test_an_onlooker_means_the_game_last_played_and_a_gm_the_last_move(two_duels):
    t = two_duels
    await t.gm("renown adjust", character="Ben", amount=5, reason="Because")
    assert "Duel #2" in await t.member("Eve")("history")
    assert "Duel #2" in await t.gm("verify")
    assert "+5 RP" in await t.gm("undo")


async def test_a_gm_who_leads_an_event_still_undoes_the_latest_move(table):
    t = table
    await t.gm("event start", title="T")
    await t.gm("round close")
    await t.ana("fight", opponent=t.ben)
    await t.ben("duel accept")
    assert "Duel #2" in await t.gm("undo")


async def test_a_gm_who_fights_means_that_fight(table):
    t = table
    for one, other in ((t.gm, t.ben), (t.cleo, t.dev)):
        await one("fight", opponent=other)
        await other("duel accept")
    assert "Waiting for Ben to agree" in await t.gm("undo")


async def test_a_whole_name_in_another_fight_beats_one_word_of_a_name_in_this(table):
    t, elsewhere = table, table.guild.create_text_channel("elsewhere")
    await t.ana("character create", name="Lady Wren")
    await t.cleo("character create", name="Wren")
    await t.ana("fight", opponent=t.ben)
    await t.ben("duel accept")
    await t.cleo("fight", opponent=t.dev, channel=elsewhere)
    await t.dev("duel accept", channel=elsewhere)
    await t.gm("duel yield", character="Wren")
    assert t.saying("Dev wins.", elsewhere)


async def test_a_side_is_named_without_its_accents(table):
    await table.ana("fight", opponent=table.member("Naminé"), open=True)
    for member in (table.ben, table.cleo):
        await member("duel join", side="Namine")
    assert table.saying("Side 2\nBen\nCleo")


async def test_odds_follow_the_character_that_is_named(two_duels):
    t = two_duels
    assert "Cleo vs Dev" in await t.ben("odds", character="Dev")
    await t.ben.refused("odds", character="Dev", game="1", because="Dev is not in duel #1")
