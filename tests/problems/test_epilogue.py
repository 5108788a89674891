"""A GM's closing words and ruling, and the final report that follows them."""

import pytest

from tests.support.table import labels_of, text_of
from tests.support.thumb import from_play


@pytest.fixture
async def ended(heist):
    await heist.gm("event outcome", rank="B", text="The vault opens.")
    await heist.ben("attempt", problem="1", dice=[9])
    await heist.gm.refused("event epilogue", text="Soon", because="comes after the end")
    await heist.gm("event end")
    return heist


def report(t):
    [post] = t.saying("Final report")
    return text_of(post)


async def test_the_report_is_updated_where_it_stands(ended):
    t = ended
    where = t.saying("Final report")[0].id
    await t.gm("event epilogue", text="They *got away* with it.", rank="B")
    assert t.saying("Final report")[0].id == where
    assert "Rank B · Mixed victory" in report(t)
    assert "This is the GM's ruling. The score gave F." in report(t)
    assert "Epilogue: They got away with it." in report(t)
    assert (len(t.saying("They *got away* with it.")), len(t.saying("The vault opens."))) == (1, 2)
    assert t.saying("ank F") == []
    await t.restart()
    assert "The GM rules that it is Rank B" in await t.ana("history")

    await t.gm("undo")
    assert "Rank F" in report(t)
    assert not [word for word in ("ruling", "got away") if word in report(t)]


async def test_a_ruling_outlasts_a_void(ended):
    t = ended
    await t.gm("event epilogue", rank="C")
    await t.gm.refused("event epilogue", rank="C", because="Nothing would change")
    await t.gm("event void", attempt="1", confirm=True)
    assert "Rank C" in report(t)
    assert "Outcome Score: 0" in report(t)


async def test_new_words_take_the_place_of_the_old(ended):
    t = ended
    await t.gm.fill(await from_play(t.gm, "Epilogue"), text="The first words.")
    assert "Epilogue (GM)" not in labels_of(t.saying("Final report")[0])
    await t.gm("event epilogue", text="The second words.")
    assert (t.saying("The first words"), len(t.saying("The second words."))) == ([], 2)
    form = await t.gm.on(t.saying("The second words.")[-1], "Edit post")
    await t.gm.fill(form, text="The third words.")
    assert "Epilogue: The third words." in report(t)
    assert "ruling" not in report(t)


async def test_a_gm_who_played_is_marked(heist):
    await heist.gm("character create", name="Mine", skills="Speed C")
    await heist.gm("event join")
    await heist.gm("event end")
    assert "in their own favour" in await heist.gm("event epilogue", rank="S")


async def test_only_a_scenario_has_a_rank_and_a_cancelled_event_no_report(table):
    await table.gm("event start", title="Fair", scenario=False)
    await table.gm("event end")
    await table.gm.refused("event epilogue", rank="A", because="not a scenario")
    await table.gm("event start", title="Off")
    await table.gm("event cancel")
    await table.gm.refused("event epilogue", text="Alas", because="was cancelled")
    await table.gm("event epilogue", text="All went home.", game="Fair")
    assert "All went home." in report(table)
