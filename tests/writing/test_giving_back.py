"""Prose that loses its place goes back to its writer."""

import pytest

from tests.support.club import dump
from tests.support.table import boxes_of, labels_of, text_of
from tests.writing.prose import speaker, story, told, write

TEXT = story("a", 400)
PAIRS = {"offense": "Spy + Nanotech", "defense": "Spy + Metatech", "goal": "Win", "send": True}


async def record(member):
    return await (await member("export")).download()


async def sealed_in_a_skirmish(t):
    await t.ana("skirmish start", opponent=t.ben)
    await t.ben("skirmish join")
    await t.ana("skirmish attack", aim=7, story=TEXT)


async def sealed_in_a_conflict(t):
    for member, name in ((t.ana, "Wren"), (t.ben, "Tobin")):
        await member("character edit", character=name, scores="Spy 5, Nanotech 6, Metatech 5")
    await t.ana("conflict start", opponent="Tobin")
    await t.ben("conflict join")
    await t.ana("conflict post", story=TEXT, **PAIRS)


@pytest.mark.parametrize(
    ("seal", "end"),
    [(sealed_in_a_skirmish, "skirmish end"), (sealed_in_a_conflict, "conflict end")],
)
async def test_sealed_prose_whose_reveal_does_not_come(way, seal, end):
    t = way
    await seal(t)
    assert "no drafts" in await t.ana("drafts")
    await t.gm(end)
    assert "What was sealed for Wren is back in /drafts." in text_of(t.posts()[-1])
    assert (told(t), "no drafts" in await t.gm("drafts")) == ("", True)
    await t.ana.tap(await t.ana("drafts"), "Post")
    assert (told(t), speaker(t.saying("ap0x")[0])) == (TEXT, "Wren")


async def test_what_was_revealed_is_not_given_back(heist):
    t = heist
    await sealed_in_a_skirmish(t)
    await t.ben("skirmish recover", dice=[1] * 6)
    await t.ben("skirmish concede")
    assert ("no drafts" in await t.ana("drafts"), t.saying("/drafts")) == (True, [])


async def test_two_writers_of_the_same_words_each_get_them_back(heist):
    t = heist
    await sealed_in_a_skirmish(t)
    await t.ben("skirmish recover", story=TEXT, dice=[1] * 6)
    await t.gm("undo")
    assert ["ap0x" in await member("drafts") for member in (t.ana, t.ben)] == [True, True]


async def test_whoever_is_forgotten_gets_nothing_back(heist):
    await sealed_in_a_skirmish(heist)
    await heist.ana("privacy forget", confirm=True)
    assert "ap0x" not in str(dump(heist.path))


async def test_a_sealed_post_is_edited_from_its_games_card(way):
    t = way
    await sealed_in_a_conflict(t)
    assert "ap0x" not in await t.ben.on(t.card("Post"), "Edit post")
    await write(t.ana, await t.ana.on(t.card("Post"), "Edit post"), "Mended.")
    assert told(t) == ""
    await t.ben("conflict post", **PAIRS)
    assert told(t) == "Mended."


async def test_another_intent_gives_back_the_first_and_the_record_has_one(way):
    t = way
    await t.ana("fight", opponent=t.ben)
    await t.ben("duel accept")
    await t.ana("duel act", intent=TEXT)
    assert "taken the place" not in await t.ana("duel act", intent=f"{TEXT} And more.")
    said = await t.ana("duel act", intent="She spits.")
    assert "ap0x" in await t.ana.read_all(await t.ana.tap(said, "Open it as a draft"))
    chronicle = await record(t.ana)
    assert (told(t), chronicle.count("She spits."), "ap0x" in chronicle) == ("She spits.", 1, False)
    await write(t.ana, await t.ana.on(t.saying("She spits.")[0], "Edit post"), "She bows.")
    assert (told(t), "spits" in str(dump(t.path))) == ("She bows.", False)


async def test_a_story_that_a_gm_has_rewritten_stays_its_writers(way):
    t = way
    problem = {"description": "A wall", "category": "Obstacle", "difficulty": 9}
    await t.ben("newproblem", story="Teh wall looms.", **problem)
    await t.gm("problem edit", problem="2", story="The wall looms.")
    chronicle, [post] = await record(t.ana), t.saying("wall looms")
    assert ("Teh" in chronicle, chronicle.count("The wall looms.")) == (False, 1)
    seen = await t.ana.on(post, "Edit post")
    assert ("as Tobin." in seen, "Reworded by Morgan" in seen) == (True, True)
    await write(t.ben, await t.ben.on(post, "Edit post"), "The wall MINE.")
    assert (told(t), (await record(t.ana)).count("The wall")) == ("The wall MINE.", 1)
    await t.ben("privacy forget", confirm=True)
    assert "MINE" not in str(dump(t.path))


async def test_an_old_form_does_not_overwrite_a_newer_edit(heist):
    t = heist
    await t.ben("post", text="One.")
    phone, laptop = [await t.ben.on(t.posts()[-1], "Edit post") for _ in range(2)]
    await write(t.ben, phone, "One. Two.")
    assert "One. Three." in await write(t.ben, laptop, "One. Three.")
    assert told(t) == "One. Two."


async def test_the_story_of_an_undone_move_serves_the_next_and_stands_once(way):
    t = way
    await t.ben("attempt", problem="1", story=TEXT, dice=[1])
    assert "is in /drafts too" in await t.gm("undo")
    assert told(t) == TEXT
    await t.ben.tap(await t.ben.tap(await t.ben("drafts"), "Attempt"), "Roll", dice=[7])
    assert (told(t), (await record(t.ana)).count("ap0x")) == (TEXT, 1)
    assert t.saying("Dice result 1")[-1].id < t.saying("ap0x")[0].id
    assert "no drafts" in await t.ben("drafts")


async def test_undo_after_ones_own_post_asks_what_is_meant(way):
    t = way
    await t.ben("attempt", problem="1", dice=[7])
    await t.gm("post", text="Teh bell.")
    asked = await t.gm("undo")
    assert (asked.private, labels_of(asked.message)) == (
        True,
        ["Edit post", "Undo the latest move"],
    )
    assert "Teh bell." in boxes_of(await t.gm.tap(asked, "Edit post")).values()
    assert "Move 3: Tobin joins" in await t.gm.tap(asked, "Undo the latest move")
    assert "moved on" in await t.gm.tap(asked, "Undo the latest move")


async def test_a_post_does_not_change_which_game_an_undo_means(heist):
    t = heist
    await sealed_in_a_skirmish(t)
    await t.ben("attempt", problem="1", dice=[7])
    await t.ben("post", text="He circles.")
    assert "He circles." in await t.ben("history", game="2")
    assert "Move 3: Tobin joins" in await t.gm("undo")


async def test_attempt_brings_back_the_story_of_an_undone_attempt(way):
    t = way
    await t.gm("problem add", description="A low wall", category="Obstacle", difficulty=2)
    await t.ben("attempt", problem="1", story=TEXT, dice=[1])
    await t.gm("undo")
    picker = await t.ben.tap(await t.ben("play"), "Attempt")
    assert ("Attempt problem #1" in picker, "ap0x" in picker) == (True, True)
    await t.ben.tap(picker, "Roll", dice=[1])
    assert (told(t), "no drafts" in await t.ben("drafts")) == (TEXT, True)
