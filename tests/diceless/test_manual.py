"""The examples of docs/diceless.md, played as that page tells them."""

import pytest

from tests.support.table import text_of
from tests.support.thumb import from_play


@pytest.fixture(autouse=True)
async def sheets(table):
    await table.ana(
        "character create",
        name="Wren",
        scores="Nanotech 7, Metatech 5, Soldier 6, Spy 4",
        values="Loyalty 3",
        themes="Intrigue, Wonder",
    )
    await table.ben(
        "character create",
        name="Tobin",
        scores="Stringtech 6, Nanotech 4, Metatech 2, Soldier 5, Sailor 6",
    )


async def test_the_task(table):
    ana = table.ana
    await table.gm("task set", description="Wake the old machines", difficulty=8, time="a day")
    await table.ben.tap(table.card("Offer help"), "Offer help")
    panel = await ana.pick(await ana.tap(table.card("Try"), "Try"), "Score", "Nanotech")
    panel = await ana.pick(panel, "Reserve", "Spend 2")
    assert "Total 10, with help from Tobin, against 8:\nEasy success, 12 hours" in panel
    await ana.tap(panel, "Try")
    assert "Nanotech 7: 12 available" in await from_play(ana, "My Reserve")


async def test_the_secret(table):
    gate, text = "Metatech 5 or Locality (Tao) 5", "That was the bow one gives to the dead."
    await table.gm("secret post", gate=gate, intro="The envoy from Tao bows.", text=text)
    assert text in await table.ana.tap(table.card("Read"), "Read")
    assert text not in await table.ben.tap(table.card("Read"), "Read")


async def test_the_conflict(table):
    ana, ben = table.ana, table.ben
    await ana("conflict start", opponent="Tobin")
    await ben.tap(table.card("Join"), "Join")
    hers = {"offense": "Soldier + Nanotech", "defense": "Spy + Metatech", "show_offense": 10}
    his = {"offense": "Soldier + Stringtech", "defense": "Sailor + Stringtech"}
    await ana("conflict post", goal="Take the key", send=True, **hers)
    await ben("conflict post", goal="Keep the key", send=True, **his)
    await ana("conflict post", value="Loyalty", send=True)
    await ben("conflict post", send=True)
    assert "Offense 10" in (read := await ben.tap(table.card("Read"), "Read"))
    assert "Offense 13" not in read
    await ana("conflict post", boost="Defense 1", send=True)
    await ben("conflict post", boost="Offense 2", send=True)

    verdict = text_of(table.card("Read"))
    assert "Wren wins" in verdict
    assert "gets through (13 against 12)" in verdict
    assert "does not get through (13 against 13)" in verdict
    left = await from_play(ben, "My Reserve")
    for score in ("Soldier 5: 0", "Sailor 6: 0", "Stringtech 6: 0", "Nanotech 4: 8"):
        assert f"{score} available" in left
