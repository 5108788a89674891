"""The examples of docs/diceless.md, played as that page tells them, and with its figures."""

import re

import pytest

from tests.support.table import text_of
from tests.support.thumb import Thumb, from_play
from tools.docs import DOCS

PAGE = (DOCS / "diceless.md").read_text("utf-8")


def told(sentence):
    """What the page has in the place of each {}."""
    pattern = re.escape(sentence).replace(r"\{\}", r"([^|.]+?)")
    found = re.search(pattern, " ".join(PAGE.split()))
    assert found, f"the page no longer says: {sentence}"
    return found.groups()


@pytest.fixture(autouse=True)
async def sheets(table):
    hers, his = re.findall(r"(?:^    \w.*\n)+", PAGE, re.MULTILINE)
    await Thumb(table.ana).create("Wren", hers)
    await Thumb(table.ben).create("Tobin", his)


async def test_what_a_character_begins_with(table):
    [reserve] = told("so she has {} in Nanotech")
    shown = await from_play(table.ana, "My Reserve")
    assert f"Nanotech 7: {reserve} available" in shown
    assert "Twists: 1" in shown


async def set_task(table):
    difficulty, time = told("difficulty {}, expected to take {}.")
    form = await from_play(table.gm, "Set a task")
    await table.gm.fill(form, task="Wake the old machines", difficulty=[difficulty], time=time)
    return difficulty


async def begin_try(table):
    return await table.ana.pick(await table.ana.tap(table.card("Try"), "Try"), "Score", "Nanotech")


async def test_the_task(table):
    [spent] = told("picks Nanotech, and spends {} Reserve")
    *parts, total = told("Her total is {} + {} + {} = {}.")
    margin, time = told("beats the difficulty by {}: an easy success, in {}.")
    difficulty = await set_task(table)
    await table.ben.tap(table.card("Offer help"), "Offer help")
    panel = await table.ana.pick(await begin_try(table), "Reserve", f"Spend {spent}")

    assert f"Total {total}, with help from Tobin, against {difficulty}:" in panel
    assert sum(map(int, parts)) == int(total) == int(difficulty) + int(margin)
    await table.ana.tap(panel, "Try")
    assert table.saying("Easy success")
    assert table.saying(time)


async def test_the_task_alone(table):
    await set_task(table)
    await table.ana.tap(await begin_try(table), "Try")
    failure = table.card("Try again (1 Reserve)")
    assert "setbacks" in await table.ana.tap(failure, "Spend a Twist")


async def test_the_secret(table):
    [gate], [intro] = told("| The gate | `{}` |"), told("| Open text | {}. |")
    [text] = told("| The secret | {}. |")
    form = await from_play(table.gm, "Post a secret")
    await table.gm.fill(form, gate=gate, intro=intro, text=text)

    assert table.saying(intro)
    assert text in await table.ana.tap(table.card("Read"), "Read")
    assert text not in await table.ben.tap(table.card("Read"), "Read")
    assert not table.saying(text)


async def lay_of_the_land(member, name, **bluff):
    goal, *totals = told(f"| {name} | {{}} | {{}} = {{}} | {{}} = {{}} |")
    pairs = [re.sub(r" \d+", "", pair) for pair in totals[::2]]
    draft = await member("conflict post", goal=goal, offense=pairs[0], defense=pairs[1], **bluff)
    assert f"Offense {totals[1]}" in draft
    assert f"Defense {totals[3]}" in draft
    await member.tap(draft, "Send")
    return draft


async def test_the_conflict(table):
    ana, ben = table.ana, table.ben
    await ana("conflict start", opponent="Tobin")
    await ben.tap(table.card("Join"), "Join")

    [shown], [gate] = told("shows her Offense as {}."), told("an opponent with {}, which")
    assert f"with {gate} sees through" in await lay_of_the_land(
        ana, "Wren", show_offense=int(shown)
    )
    await lay_of_the_land(ben, "Tobin")
    assert f"Offense {shown} (Soldier + Nanotech)" in await ben.tap(table.card("Read"), "Read")

    draft = await ana.pick(await ana.tap(table.card("Stay in"), "Stay in"), "Core", "Core Value")
    await ana.tap(draft, "Send")
    await ben.tap(await ben.tap(table.card("Stay in"), "Stay in"), "Send")
    [raised] = told("raises her Defense to {},")
    assert f"Wren: Offense {shown} · Defense {raised}" in text_of(table.card("Stay in"))

    [his], [hers] = told("Tobin spends {} on his Offense"), told("and spends {} on her Defense")
    await ana("conflict post", boost=f"Defense {hers}", send=True)
    await ben("conflict post", boost=f"Offense {his}", send=True)

    verdict = text_of(table.card("Read"))
    assert "Wren wins" in verdict
    for name, answer, does in (("Wren", "Yes", "gets"), ("Tobin", "No", "does not get")):
        offense, defense, compared = told(f"| {name} | {{}} | {{}} | {answer}: {{}} |")
        assert f"{name} {does} through ({compared}).\nOffense {offense} + Defense {defense}" in (
            verdict
        )
    left = await from_play(ben, "My Reserve")
    for score in ("Soldier 5: 0", "Sailor 6: 0", "Stringtech 6: 0", "Nanotech 4: 8"):
        assert f"{score} available" in left
