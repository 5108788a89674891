"""A declaration is made as its panel showed it, or not at all."""


async def test_a_target_who_has_left_is_replaced_and_the_story_is_kept(table):
    await table.ana("skirmish start")
    for player in (table.ben, table.cleo):
        await player("skirmish join")
    await table.ana("skirmish begin")
    panel = await table.ana("skirmish attack", target="Ben", story="She lunges.")
    await table.ben("skirmish concede")

    redrawn = await table.ana.tap(panel, "4 Inconvenienced · 99.5%")
    assert "The fight has changed. Nothing was declared." in redrawn
    assert ("Ana against Cleo" in redrawn, "She lunges." in redrawn) == (True, True)
    assert "Sealed." in await table.ana.tap(redrawn, "4 Inconvenienced · 99.5%")
