"""Once the sheets exist, diceless play needs no command but /play."""

import re

from tests.diceless.taps import (
    ANAS_SCORES,
    BENS_SCORES,
    character_of,
    choices_of,
    open_a_conflict,
    play_a_conflict,
    stay_in,
)
from tests.support.table import boxes_of, labels_of, menu_of, text_of
from tests.support.thumb import from_play


async def moves_of(member):
    """The buttons of their home that name a game."""
    return [
        label for label in labels_of((await member("play")).message) if re.search(r"#\d", label)
    ]


def options_of(said, placeholder):
    return [option["label"] for option in menu_of(said.message, placeholder)["options"]]


async def test_a_conflict_and_the_refresh_after_it(table):
    ben, gm = table.ben, table.gm
    await table.save_setup(posting="character")
    await table.ana("character create", name="Wren", scores=ANAS_SCORES)
    await ben("character create", name="Tobin", scores=BENS_SCORES)
    verdict = text_of(await play_a_conflict(table))
    assert "Conflict #1: The key\nWren wins" in verdict
    assert "Offense 14 + Defense 10 = 24" in verdict
    assert "Offense 12 + Defense 9 = 21" in verdict
    assert await moves_of(ben) == []
    own = await from_play(ben, "My Reserve")
    assert "Spy 5: 0 available, 10 spent" in own
    assert labels_of(own.message) == ["What next?"]

    upkeep = await from_play(gm, "Reserve and Twists")
    tobins = await gm.pick(upkeep, "Character", "Tobin")
    await gm.fill(await gm.tap(tobins, "Set a Reserve"), score=["Spy"], amount="3")
    assert "Spy 5: 3 available" in await ben.tap(table.card("My Reserve"), "My Reserve")
    await gm.fill(await gm.tap(upkeep, "Refresh everyone"), reason="A new day")
    await gm.fill(await gm.tap(tobins, "Grant Twists"), amount=["2"])
    own = await from_play(ben, "My Reserve")
    assert "Twists: 3" in own
    assert "Spy 5: 10 available\n" in own
    await gm.fill(await gm.tap(upkeep, "Trim Twists"))
    assert "Twists: 1" in await from_play(ben, "My Reserve")


async def test_a_task_and_a_secret(stage):
    ana, cleo, gm = stage.ana, stage.cleo, stage.gm
    await cleo("character create", name="Mab", scores="Soldier 8")
    form = await from_play(gm, "Set a task")
    await gm.fill(form, task="Force the gate", difficulty=["7"], hidden=True, time="100 hours")
    assert "Hidden difficulty" in text_of(stage.card("Try"))
    assert await moves_of(gm) == []

    panel = await from_play(cleo, "Try task #1")
    assert options_of(panel, "Character") == ["Isolde", "Mab"]
    panel = await cleo.pick(await cleo.pick(panel, "Character", "Mab"), "Score", "Soldier")
    assert "Mab\nSuccess\n" in await cleo.tap(panel, "Try")
    panel = await cleo.pick(await cleo.tap(stage.card("Try"), "Try"), "Score", "Soldier")
    assert "Isolde\nFailure" in await cleo.tap(panel, "Try")
    failed = stage.card("Spend a Twist")
    retry = await cleo.pick(await cleo.tap(failed, "Try again (1 Reserve)"), "Score", "Biotech")
    assert "Biotech has no Reserve left. Pick another score." in retry
    assert labels_of((await ana.tap(failed, "Spend a Twist")).message) == ["Go to the current card"]
    await cleo.tap(failed, "Spend a Twist")
    assert await moves_of(cleo) == []

    tools = await from_play(gm, "Tasks and conflicts")
    form = await gm.tap(tools, "Change it")
    assert boxes_of(form) == {"task": "Force the gate", "time": "4 days 4 hours", "reason": ""}
    await gm.fill(form, **boxes_of(form), difficulty=["4"], hidden=False)
    assert "→ Difficulty 4 · expected to take 4 days 4 hours" in text_of(stage.card("Try"))
    await gm.tap(tools, "Close it")
    assert await moves_of(ana) == []

    form = await from_play(cleo, "Post a secret")
    refused = await cleo.fill(form, gate="Metatech", text="It is the bow for the dead.")
    assert "Open it as a draft" in labels_of(refused.message)
    form = await from_play(cleo, "Post a secret")
    await cleo.fill(form, gate="Meta 5", intro="The envoy bows.", text="A bow for the dead.")
    assert not stage.saying("for the dead")
    assert "A bow for the dead." in await ana.tap(stage.card("Read"), "Read")
    closed = await stage.ben.tap(stage.card("Read"), "Read")
    assert closed.text == "It takes Metatech 5 on the sheet to read this."
    newcomer = await stage.member("Eve").tap(stage.card("Read"), "Read")
    assert "for the dead" not in newcomer
    assert labels_of(newcomer.message) == ["Create a character"]


async def test_twists_wait_for_consent_and_for_the_gm(stage):
    ana, ben, cleo, gm = stage.ana, stage.ben, stage.cleo, stage.gm
    await gm("setup", timezone="UTC")
    form = await from_play(ana, "Spend a Twist")
    assert list(choices_of(form, "character")) == ["Isolde", "Moss", "Tobin"]
    tobin = character_of("Ben", form)
    await ana.fill(form, theme=["Wonder"], character=[tobin], gm=True, story="The bridge sways.")
    assert (await moves_of(ben), await moves_of(gm)) == (["Answer Twist #1"], [])
    question = await from_play(ben, "Answer Twist")
    assert "The bridge sways." in question
    spent = await ben.tap(question, "Consent")
    assert spent.message.content == f"<@{gm.id}>"
    assert "not waiting for an answer" in await ben.tap(question, "Consent")
    assert "for a GM to narrate" in await ana.tap(spent, "Narrate (GM)")
    assert "for a GM to narrate" in await ana.tap(spent, "Told already")
    assert (await moves_of(ben), await moves_of(gm)) == ([], ["Narrate Twist #1"])

    await stage.restart()
    assert "Twist #1: Wonder, by Wren" in await gm("me")
    await gm.fill(await from_play(gm, "Narrate Twist"), story="The bridge gives way.")
    assert text_of(stage.posts()[-1]) == "Narrator\nThe bridge gives way.\nWritten by Morgan"
    assert "Twist #1" not in await gm("me")

    spent = await cleo.fill(await from_play(cleo, "Spend a Twist"), theme=["Wonder"], gm=True)
    await gm.tap(spent, "Told already")
    assert [post for post in stage.posts() if labels_of(post)] == []
    assert len(stage.saying("The GM narrates it.")) == 2
    await gm("undo")
    assert "Twists: 1" in await from_play(cleo, "My Reserve")
    assert await moves_of(gm) == []


async def test_a_gm_rules_on_a_drill_down(stage):
    ana, ben, gm = stage.ana, stage.ben, stage.gm
    await gm("setup", timezone="UTC")
    await open_a_conflict(stage)
    draft = await ana.pick(await from_play(ana, "Post in"), "Move", "Drill down")
    assert "Drill down." in await from_play(ana, "Post in")
    await ana.tap(draft, "Send")
    question = await gm.tap(stage.card("Stay in"), "Stay in")
    await gm.tap(await gm.pick(question, "Character", "Tobin"), "Send")
    assert await moves_of(ana) == ["Post in conflict #2"]

    assert labels_of((await stage.dev.tap(stage.card("Post"), "More")).message) == [
        "Go to the card"
    ]
    await ana.tap(await ana.tap(stage.card("Post"), "More"), "Offer to settle")
    settled = await ben.tap(stage.card("Agree to settle"), "Agree to settle")
    assert settled.message.content == f"<@{ana.id}> <@{gm.id}>"
    assert (await moves_of(ana), await moves_of(gm)) == ([], ["Rule on conflict #1"])
    await stage.wait(days=2, hours=1)
    assert await moves_of(ana) == ["Resume conflict #1"]
    assert "No GM has ruled on conflict #2; you may resume this." in await ana("play")

    tools = await gm.tap(settled, "Rule on conflict #1")
    form = await gm.tap(tools, "Modifier")
    parties = choices_of(form, "party")
    await gm.fill(form, party=parties["Tobin"], modifier="-2", total="Offense")
    await gm.fill(await gm.tap(tools, "Goals"), parties=[*parties.values()], ruling="compatible")
    await gm.tap(tools, "Resume")
    board = text_of(stage.card("Stay in"))
    assert "Tobin: Offense 10 · Defense 9" in board
    assert "The goals of Wren and Tobin do not clash." in board
    ended = await gm.fill(await gm.tap(tools, "End it"), winner=parties["Tobin"], reason="Dawn")
    assert "Tobin wins" in ended


async def test_going_on_without_a_silent_player(stage):
    ana, ben, gm = stage.ana, stage.ben, stage.gm
    await open_a_conflict(stage)
    await ana.tap(await ana.pick(await from_play(ana, "Post in"), "Move", "Escape"), "Send")
    await stay_in(ben)
    assert labels_of((await from_play(ben, "Answer in")).message)[:2] == ["Deny", "Let them go"]
    await stage.wait(days=2)
    stale = stage.card("Skip Tobin")
    assert await moves_of(ana) == ["Skip Tobin in conflict #1"]
    assert "Tobin has been silent for" in await ana("play")

    await gm("undo")  # the same question comes up again, with a wait of its own
    await ana.tap(await ana.pick(await from_play(ana, "Post in"), "Move", "Stay in"), "Send")
    await stay_in(ben, ana)
    assert await moves_of(ana) == []
    assert "nobody is skipped" in await gm.tap(stale, "Skip Tobin")
    sure = await gm.tap(await from_play(gm, "Tasks and conflicts"), "Stop waiting")
    assert "Go on without Tobin?\nWho has not posted folds." in sure

    await stage.wait(days=2)
    assert "Wren wins" in await from_play(ana, "Skip Tobin")


async def test_gathering_sides_as_whoever_comes(stage):
    ana, cleo, dev, gm = stage.ana, stage.cleo, stage.dev, stage.gm
    eve = stage.member("Eve")
    await eve("character create", name="Blank", skills="Speed D")
    await cleo("character create", name="Mab", scores="Soldier 8")
    await gm("character create", name="Knight", scores="Soldier 3")
    await ana.fill(await from_play(ana, "Start a conflict"), patience=["12 hours"])
    for label in ("Start a conflict", "Spend a Twist", "Join conflict #1"):
        assert labels_of((await from_play(eve, label)).message) == ["Change the sheet"]

    await cleo.pick(await from_play(cleo, "Join conflict #1"), "Character", "Mab")
    again = await cleo.tap(stage.card("Begin"), "Side with Mab")
    assert ("You are in already" in again, options_of(again, "Character")) == (True, ["Isolde"])
    await gm.tap(await from_play(gm, "Join conflict #1"), "A new side")
    assert "Wren\n*vs*\nMab\n*vs*\nKnight" in text_of(stage.card("Begin"))
    assert "It has two sides, and you can begin it." in await ana("play")
    await from_play(ana, "Begin conflict #1")

    await ana("character edit", character="Wren", scores="Pilot 3")
    draft = await ana.tap(await from_play(ana, "Post in"), "Write")
    fullest = await ana.fill(draft, goal="Win", text="She waits. " * 50)
    assert labels_of(fullest.message)[-2:] == ["Ask a GM to approve it", "Send"]

    assert options_of(await from_play(gm, "Reserve and Twists"), "Character") == [
        "Blank",
        "Isolde",
        "Knight",
        "Moss",
        "Tobin",
    ]
    own = await from_play(gm, "My Reserve")
    assert labels_of(own.message) == ["Grant Twists"]
    tools = await from_play(gm, "Tasks and conflicts")
    assert labels_of(tools.message) == ["Offer to settle", "Go to the card"]

    form = await from_play(dev, "Start a conflict")
    challenge = await dev.fill(form, character=[character_of("Ben", form)])
    assert "This challenge is for Tobin" in await stage.member("Finn").tap(challenge, "Join")
    elsewhere = await stage.ben("play", channel=stage.guild.create_text_channel("other"))
    assert "Join conflict #2" not in labels_of(elsewhere.message)


async def test_among_more_characters_than_a_menu_holds(stage):
    ana, gm = stage.ana, stage.gm
    roster = "name,npc\n" + "\n".join(
        f"Guard {letter},yes" for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
    )
    await gm("character import", file=("guards.csv", roster.encode()))
    form = await from_play(ana, "Start a conflict")
    guard = choices_of(form, "character")["Guard Z"]
    assert "Tobin" not in choices_of(form, "character")
    assert "Give only one" in await ana.fill(form, character=[guard], name="Tobin")
    assert "Wren vs Tobin" in await ana.fill(await from_play(ana, "Start a conflict"), name="tob")
    spent = await ana.fill(await from_play(ana, "Spend a Twist"), theme=["Wonder"], name="Moss")
    assert "This touches Moss" in spent
    form = await gm.tap(await from_play(gm, "Reserve and Twists"), "Find by name")
    assert "Biotech 2: 4 available" in await gm.fill(form, name="Moss")


async def test_a_newcomer_is_led_to_a_sheet_and_back(table):
    ana = table.ana
    first = await from_play(ana, "Spend a Twist")
    read = await ana.fill(await ana.tap(first, "Create a character"), name="Wren", sheet="Speed D")
    lacking = await ana.tap(await ana.tap(read, "Save"), "Spend a Twist")
    assert "Wren has no Theme to invoke. Add a line like this:\nThemes: Intrigue, Wonder" in lacking
    sheet = "Scores: Nano 6, Soldier 7, Locality (Tao) 5\nThemes: Intrigue, Wonder"
    read = await ana.fill(await ana.tap(lacking, "Change the sheet"), name="Wren", sheet=sheet)
    form = await ana.tap(await ana.tap(read, "Save"), "Spend a Twist")
    assert "A Twist of Wonder" in await ana.fill(form, theme="Wonder")
    assert "Nanotech 6: 12 available\nSoldier 7: 14 available" in await from_play(ana, "My Reserve")
