"""A button that could be for several characters asks which, and then does what it says."""

import pytest

from tests.diceless import play
from tests.releases.recorded import take
from tests.support.table import labels_of, menu_of, text_of


def offered(question):
    assert question.private
    return [option["label"] for option in menu_of(question.message, "Character")["options"]]


@pytest.fixture
async def pair(table):
    """Cleo has two characters, and has chosen neither."""
    await play.cast(table)
    await table.cleo("character edit", character="Isolde", skills="Speed D")
    await table.cleo("character create", name="Mab", skills="Leap C", scores="Soldier 8")
    return table


async def test_joining_an_event(pair):
    await pair.gm("event start", title="The Heist")
    question = await pair.cleo.tap(pair.card("Join"), "Join")
    assert offered(question) == ["Isolde", "Mab"]
    assert not pair.saying("Mab joins")

    await pair.restart()
    answer = await pair.cleo.pick(question, "Character", "Mab")
    assert text_of(answer.messages[0]) == "Done."
    assert "Yet to act\nMab" in await pair.ana("round status")
    assert "Isolde" not in await pair.ana("round status")

    await pair.cleo.tap(pair.card("Join"), "Join")  # now only one fits
    assert "Yet to act\nMab\nIsolde" in await pair.ana("round status")


async def test_a_command_is_still_refused_with_the_candidates(pair):
    await pair.gm("event start", title="The Heist")
    await pair.cleo.refused("event join", because="Is this Isolde or Mab? Fill in the character")


async def test_a_chosen_character_is_not_asked_for(pair):
    await pair.cleo("character use", character="Mab")
    await pair.gm("task set", description="Crack the vault", difficulty=8)
    assert "Helping\nMab" in await pair.cleo.tap(pair.card("Try"), "Offer help")


async def test_helping_at_a_task(pair):
    await pair.gm("task set", description="Crack the vault", difficulty=8)
    question = await pair.cleo.tap(pair.card("Try"), "Offer help")
    answer = await pair.cleo.pick(question, "Character", "Mab")
    assert (answer.text, labels_of(answer.message)) == (
        "Done. It is on the card.",
        ["Go to the card"],
    )
    assert "Helping\nMab" in text_of(pair.card("Try"))


async def test_the_rules_judge_the_answer_as_things_stand_by_then(pair):
    await pair.gm("task set", description="Crack the vault", difficulty=8)
    question = await pair.cleo.tap(pair.card("Try"), "Offer help")
    await pair.cleo("character transfer", character="Mab", player=pair.dev)
    assert "Mab is not your character" in await pair.cleo.pick(question, "Character", "Mab")
    assert "Helping" not in text_of(pair.card("Try"))


async def test_a_menu_keeps_its_pick_across_the_question(pair):
    await play.first_exchange(pair)
    board = pair.posts()[-1]
    question = await pair.cleo.pick(board, "Help", "Offense of Tobin")
    assert offered(question) == ["Isolde", "Mab"]
    assert "Mab helps Tobin: Offense +1" in await pair.cleo.pick(question, "Character", "Mab")


async def test_a_gm_without_a_sheet_fights_as_an_npc_or_as_themself(table):
    await table.gm("character create", name="Ogre", npc=True)
    for who, fighter in ((table.ana, "Ogre"), (table.ben, "Morgan")):
        await who("fight", opponent=table.gm)
        question = await table.gm.tap(table.card("Accept"), "Accept")
        assert offered(question) == ["Morgan", "Ogre"]
        answer = await table.gm.pick(question, "Character", fighter)
        assert text_of(answer.messages[0]) == "You are in."
        assert f"{fighter} 5/5 HP" in answer


async def test_joining_a_side_of_a_skirmish(pair):
    await pair.ana("skirmish start")
    question = await pair.cleo.pick(pair.card("Join"), "Join someone", "Wren")
    await pair.cleo.pick(question, "Character", "Mab")
    assert "Side 1\nWren · 3 dice\nMab · 3 dice" in text_of(pair.card("Join"))


@pytest.mark.parametrize(("value", "fighter"), [("#1", "Ogre"), ("yourself", "Morgan")])
async def test_a_question_that_the_first_release_asked(table, value, fighter):
    await table.gm("character create", name="Ogre", npc=True)
    await table.ana("fight", opponent=table.gm)
    step = {"menu": "duel-join-as:1:2", "picked": [value]}
    assert f"{fighter} 5/5 HP" in await take(step, table.gm, {step["menu"]: [value]})


async def test_someone_who_is_in_a_fight_already_is_told_so_and_not_asked(pair):
    await pair.ana("skirmish start")
    await pair.cleo("skirmish join", character="Mab")
    said = await pair.cleo.tap(pair.card("Join"), "Join")
    assert "You have a character in this fight already" in said
