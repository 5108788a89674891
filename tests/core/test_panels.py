"""A panel's move is made as it was shown, or not at all."""

import pytest

from tests.diceless import play
from tests.support.club import query


@pytest.fixture
async def declaration(table):
    """Ana's panel is aimed at Ben, who has conceded since."""
    await table.ana("skirmish start")
    for player in (table.ben, table.cleo):
        await player("skirmish join")
    await table.ana("skirmish begin")
    panel = await table.ana("skirmish attack", target="Ben", story="She lunges.")
    await table.ben("skirmish concede")
    return panel


async def test_a_target_who_has_left_is_replaced_and_the_story_is_kept(table, declaration):
    redrawn = await table.ana.tap(declaration, "4 Inconvenienced · 99.5%")
    assert "The fight has changed. Nothing was declared." in redrawn
    assert ("Ana against Cleo" in redrawn, "She lunges." in redrawn) == (True, True)
    assert "Sealed." in await table.ana.tap(redrawn, "4 Inconvenienced · 99.5%")


async def test_recovering_needs_no_target(table, declaration):
    assert "Sealed.\nAna recovers." in await table.ana.tap(declaration, "Recover")


@pytest.fixture
async def helped_try(table):
    """Wren's panel counts on help that has been undone since."""
    await play.cast(table)
    await table.gm("task set", description="Crack the vault", difficulty=8)
    await table.cleo.tap(table.card("Try"), "Offer help")
    panel = await table.ana.pick(await table.ana.tap(table.card("Try"), "Try"), "Score", "Soldier")
    assert "Total 8, with help from Isolde" in panel
    await table.gm("undo")
    return panel


async def test_a_try_is_not_made_on_a_forecast_that_no_longer_holds(table, helped_try):
    redrawn = await table.ana.tap(helped_try, "Try")
    assert "Things have changed. Nothing was spent." in redrawn
    assert "Total 7, against 8:\nFailure" in redrawn
    assert "Tried." in await table.ana.tap(redrawn, "Try")


async def test_a_try_that_was_stored_without_its_forecast_is_made_at_once(table, helped_try):
    query(table.path, "UPDATE drafts SET body = json_remove(body, '$.seen')")
    assert "Tried." in await table.ana.tap(helped_try, "Try")
