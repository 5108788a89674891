"""Tasks, secrets, Reserve and Twists through the real bot."""

import pytest

from engine.diceless import reading
from engine.diceless.rules.secrets import gate_name
from engine.refusal import Refusal
from tests.diceless.play import first_exchange, stay
from tests.support.table import labels_of, text_of

GATE = "Metatech 5 or Locality (Tao) 5"


async def test_a_task_by_its_buttons(stage):
    await stage.gm("task set", description="Crack the vault", difficulty=8, time="1 day")
    card = stage.card("Try")
    assert "Difficulty 8 · expected to take 1 day" in text_of(card)
    assert "Helping\nIsolde" in await stage.cleo.tap(card, "Offer help")
    picker = await stage.ana.pick(await stage.ana.tap(card, "Try"), "Score", "Soldier")
    await stage.restart()
    picker = await stage.ana.pick(picker, "Reserve", "Spend 2")
    assert picker.private
    assert "Total 10, with help from Isolde, against 8:\nEasy success, 12 hours" in picker
    result = await stage.ana.tap(picker, "Try")
    assert "Using Soldier, 2 Reserve and help from Isolde (+1).\nTime: 12 hours" in result
    assert labels_of(result.message) == ["Upgrade (1 Reserve)", "Add story"]
    assert "not your character" in await stage.ben.tap(result, "Upgrade (1 Reserve)")
    upgraded = await stage.ana.tap(result, "Upgrade (1 Reserve)")
    assert "only once" in await stage.ana.tap(result, "Upgrade (1 Reserve)")
    assert "Time: 10 minutes" in await stage.ana.tap(upgraded, "Hurry (1 Reserve)")
    assert "Wren: Effortless success, 10 minutes" in text_of(stage.card("Offer help"))
    assert "Soldier 7: 10 available, 4 spent\n" in await stage.ana("reserve show")


async def test_a_task_by_its_commands(stage):
    await stage.gm("task set", description="Talk the guard round", difficulty=7)
    await stage.ana("task help", task="talk", helping="Tobin")
    failed = await stage.ben("task try", task="1", score="meta")
    assert labels_of(failed.message) == ["Try again (1 Reserve)", "Spend a Twist", "Add story"]
    again = await stage.ben("task try", task="#1", score="Metatech · 4", value="loy", reserve=1)
    assert "Easy success" in again
    assert "the Core Value Loyalty and help from Wren (+1), and 1 Reserve to try again" in again
    await stage.ben("task upgrade", task="1")
    assert "two steps down the time chart" in await stage.ben("task hurry", task="1")
    stood_in = await stage.gm("task try", task="1", score="Biotech", character="Moss")
    assert "Played by GM Morgan for Dev" in stood_in
    assert "A Twist of Wonder wipes" in await stage.dev("task twist", task="1", theme="won")
    assert "Moss: Success with setbacks" in await stage.dev("task status")
    await stage.gm("task close", task="1")
    await stage.ana.refused("task try", task="1", score="Spy", because="is closed")
    history = await stage.ben.read_all(await stage.ben("history"))
    assert "for a total of 9" in history
    assert "Moss tries with Biotech: Failure" in history


@pytest.mark.parametrize(
    "typed",
    [
        GATE,
        "meta 5+, Locality(Tao) 5",
        "METATECH: 5 OR Locality (Tao): 5",
        "Meta5/Locality [Tao] 5",
    ],
)
def test_gates_as_people_write_them(typed):
    assert gate_name(reading.read_gate(typed)) == GATE


@pytest.mark.parametrize("typed", ["", "Metatech", "Meta 5 and Nano 5", "Meta 11"])
def test_bad_gates(typed):
    with pytest.raises(Refusal, match=r"Locality \(Tao\) 5"):
        reading.read_gate(typed)


async def test_a_secret_is_read_by_the_score_on_the_sheet(stage):
    await stage.dev("secret post", text="The bell is hollow", gate=GATE, intro="A bell tolls.")
    card = stage.card("Read")
    assert "A bell tolls." in text_of(stage.posts()[-2])
    assert f"There is more for a character with {GATE}." in text_of(card)
    await stage.restart()
    assert "hollow" not in await stage.ana("history")
    for reader in (stage.ana, stage.ana, stage.cleo):
        said = await reader.tap(card, "Read")
        assert (said.private, "hollow" in said, "Read by" in said) == (True, True, False)
    assert "hollow" in await stage.ana("history")
    assert "Isolde" not in await stage.ana("history")

    await stage.ben.refused("secret read", secret="1", because=f"It takes {GATE}")
    await stage.ben.refused("secret read", secret="1", character="Wren", because="their player")
    await stage.ben("character edit", character="Tobin", scores="Meta 5")
    await stage.ben("character create", name="New", scores="Meta 9")
    assert "once a GM has approved" in await stage.ben.tap(card, "Read")
    await stage.gm("character approve", character="Tobin")
    assert "hollow" in await stage.ben("secret read", secret="a bell")

    readers = (
        "Wren (Ana), with Metatech\nIsolde (Cleo), with Locality (Tao)\nTobin (Ben), with Meta"
    )
    assert readers in await stage.gm("secret read", secret="1")
    kept = await stage.dev.tap(card, "Read")
    assert readers in kept
    await stage.ana.refused("secret reveal", secret="1", because="its author or a GM")
    assert not stage.saying("hollow")
    await stage.dev.tap(kept, "Reveal to all")
    assert stage.saying("hollow")
    await stage.gm.refused("secret reveal", secret="1", because="revealed already")


async def test_setting_and_refreshing_reserve(stage):
    assert (await stage.gm("reserve set", character="Wren", score="spy", amount=3)).private
    assert "Spy" not in text_of(stage.posts()[-1])
    assert "Spy 5: 3 available, 7 spent\n" in await stage.ana("reserve show")
    assert ("-7" in await stage.ana("history"), "-7" in await stage.ben("history")) == (True, False)
    assert "Everyone's Reserve is refreshed" in await stage.gm("reserve refresh")
    await stage.gm.refused("reserve refresh", character="Wren", because="is full")
    await stage.gm("task set", description="T", difficulty=1)
    await stage.ana("task try", task="3", score="Spy", reserve=4)
    await stage.gm.refused("undo", game="2", because="overdraw the Reserve of Wren")
    await stage.gm("undo", game="3")
    await stage.gm("undo", game="2")
    assert "Spy 5: 3 available" in await stage.gm("reserve show", character="Wren")


async def test_a_twist_touches_another_character_only_with_consent(stage):
    asked = await stage.ana("twist spend", target="Tobin", story="The bridge gives way.")
    assert asked.message.content == f"<@{stage.ben.id}>"
    assert "It touches Tobin: consent or decline." in await stage.ben("me")
    for other in (stage.ana, stage.gm):
        assert "Only the player of Tobin" in await other.tap(asked, "Consent")
    assert "to answer" in await stage.cleo.tap(asked, "Decline")
    assert "Declined. The Twist is not spent." in await stage.ben("twist decline")
    first = await stage.ana("twist spend", target="Tobin", gm_narrates=True)
    await stage.ana("twist spend", target="Isolde")
    await stage.restart()
    assert "Twists: 1" in await stage.ana("reserve show")
    assert "It touches Tobin. The GM narrates it." in await stage.ben.tap(first, "Consent")
    await stage.cleo.refused("twist accept", because="cannot pay")
    assert "Withdrawn" in await stage.ana("twist decline")
    await stage.ana.refused("twist spend", because="no Twist left")
    assert "Wren invokes Wonder on Tobin" in await stage.cleo("history", game="1")


async def test_granting_and_trimming_twists(stage):
    assert "Wren gains 3 Twists" in await stage.gm("twist grant", character="Wren", amount=3)
    await stage.gm("twist grant", character="Tobin")
    for _ in range(2):
        assert "Its player narrates it" in await stage.ben("twist spend")
    await stage.gm.refused("undo", game="2", because="overdraw the Twists of Tobin")
    assert "A trim is coming" in await stage.gm("twist trim", at="2 days")
    await stage.wait(days=1)
    assert "Twists: 4" in await stage.ana("reserve show")
    await stage.restart(down_for_days=2)
    assert len(stage.saying("Twists are trimmed")) == 1
    assert "Twists: 1" in await stage.ana("reserve show")
    assert "Twists: 0" in await stage.ben("reserve show")
    await stage.gm("undo", game="5")
    await stage.wait(days=1)
    assert "Twists: 4" in await stage.ana("reserve show")
    await stage.gm("twist trim")
    assert "Twists: 1" in await stage.ana("reserve show")


async def test_reading_a_secret_does_not_change_which_game_was_last_played(stage):
    await stage.gm("secret post", text="S", gate=GATE)
    await stage.gm("task set", description="T", difficulty=1)
    await stage.wait(seconds=60)
    await stage.ana("secret read", secret="1")
    assert "Task #2" in await stage.gm("history")


@pytest.mark.parametrize("answer", ["Consent", "Decline"])
async def test_undoing_the_answer_to_a_twist_asks_again(stage, answer):
    await stage.ben.tap(await stage.ana("twist spend", target="Tobin"), answer)
    undone = await stage.gm("undo")
    assert "The Twist waits for consent again." in undone
    assert undone.message.content == f"<@{stage.ben.id}>"
    assert "Twists: 1" in await stage.ana("reserve show")
    await stage.restart()
    assert "The Twist is spent." in await stage.ben.tap(stage.card("Consent"), "Consent")
    assert "Twists: 0" in await stage.ana("reserve show")

    await stage.gm("undo")
    await stage.gm("undo")
    assert len(stage.saying("This Twist was undone.")) == 1
    assert not any("Consent" in labels_of(post) for post in stage.posts())


async def test_an_answer_goes_to_the_twist_that_waits_for_it(stage):
    await stage.ana("twist spend", target="Tobin")
    await stage.ben("twist spend", target="Isolde")
    assert "Declined. The Twist is not spent.\nTwist #1" in await stage.ben("twist decline")
    assert "Withdrawn. The Twist is not spent.\nTwist #2" in await stage.ben("twist decline")


async def test_a_slip_costs_no_try_and_locks_no_secret(stage):
    await stage.gm("task set", description="T", difficulty=7)
    await stage.ana.refused("task try", task="1", score="loyalty", because="is a Core Value")
    await stage.ana.refused("task try", task="1", score="Soldier + Nano", because="one score")
    assert "Using Soldier." in await stage.ana("task try", task="1", score="Soldier")
    await stage.gm.refused("secret post", text="S", gate="Metatek 5", because="mean Metatech?")
    assert gate_name(reading.read_gate("Biotechnician 5")) == "Biotechnician 5"


async def test_a_gm_can_undo_their_own_twist_and_it_is_marked(stage):
    await stage.gm("character create", name="Own", scores="Spy 3", themes="Dread")
    await stage.gm("twist spend")
    assert "in their own favour" in await stage.gm("undo")
    assert "Twists: 1" in await stage.gm("reserve show")


async def test_where_characters_post_a_reveal_without_prose_is_short_if_it_all_fits(stage):
    await stage.gm("setup", posting="character")
    await first_exchange(stage)
    [posts] = stage.saying("Lay of the land: the posts")
    assert text_of(posts).split("\n") == [
        "Lay of the land: the posts",
        "Wren · Goal: Take the key · Offense 14 (Soldier + Stringtech) · "
        "Defense 10 (Spy + Metatech)",
        "Tobin · Goal: Keep the key · Offense 12 (Soldier + Stringtech) · "
        "Defense 9 (Spy + Metatech)",
    ]
    assert labels_of(posts) == ["Read", "Details"]
    await stay(stage)
    await stay(stage)
    assert "Wren gets their goal: Take the key" in text_of(stage.posts()[-1])
