"""Cards and refusals say what is so, also after a correction and in the last round."""

import pytest


@pytest.fixture
async def rescued(heist):
    """Wren's Heroism brought a Crisis, and Tobin has solved it with attempt 2."""
    await heist.ana("attempt", problem="1", skill="Speed", heroism=True, dice=[1])
    await heist.ben("attempt", problem="2", dice=[9])
    return heist


async def test_voiding_a_rescue_says_that_the_victim_is_caught_again(rescued):
    t, told = rescued, "Wren is caught in that Crisis again, and cannot act until it is solved."
    await t.gm("round close")
    preview = await t.gm("event void", attempt="2")
    assert told in preview
    assert told in await t.gm.tap(preview, "Void")
    assert told in await t.ana("history")


async def test_nobody_who_is_caught_is_said_to_act_again(rescued):
    t = rescued
    await t.gm("round close")
    await t.gm("problem add", description="A moat", category="Obstacle", difficulty=20)
    await t.ana("attempt", problem="3", skill="Speed", dice=[1])
    await t.gm("event void", attempt="2", confirm=True)
    assert "Can act again" not in await t.gm("event void", attempt="3", confirm=True)


async def test_after_the_end_a_voided_rescue_has_a_consequence(rescued):
    await rescued.gm("event end")
    voided = await rescued.gm("event void", attempt="2", confirm=True)
    assert (
        "Problem #2 is unsolved again.\nWren is caught in that Crisis again, and owes a" in voided
    )


async def test_a_miss_keeps_the_difficulty_that_it_was_judged_by(heist):
    await heist.gm("problem edit", problem="1", difficulty=14)
    await heist.ben("attempt", problem="1", dice=[8])
    edited = await heist.gm("problem edit", problem="1", difficulty=4, description="A door")
    for change in (
        "Description: “Finding a way into the bank” → “A door”",
        "Difficulty: 14 → 4",
        "RP for its creator: 14 → 4",
        "It stays open, and 1 miss stands as judged.",
    ):
        assert change in edited
        assert change in await heist.ben("history")
    assert "total 10 (missed by 4 at difficulty 14" in await heist.ben("problem show", problem="1")
    assert "Tobin missed by 4 at difficulty 14" in await heist.ben("event status")


async def test_the_last_round_promises_no_next(heist):
    t = heist
    await t.gm("event edit", rounds=1)
    new = {"description": "A moat", "category": "Hazard", "difficulty": 5}
    await t.ana.refused("newproblem", **new, because="this round already, and it is the last")
    assert "can create no more in this event" in await t.cleo("newproblem", **new)
    crisis = await t.ana("attempt", problem="1", skill="Speed", heroism=True, dice=[1])
    assert "so Wren is caught unless someone solves problem #3" in crisis
    await t.ana.refused("attempt", problem="2", because="acts no more in this event")
    rescue = await t.ben("attempt", problem="3", dice=[9])
    assert "Wren is free, and is spared a lasting consequence." in rescue
    await t.ana.refused("attempt", problem="2", because="no round is left to act in")


async def test_the_other_corrections_give_the_old_value_too(heist):
    t = heist
    await t.ana("character edit", character="Wren", skills="Speed B")
    refreshed = await t.gm("event refresh", character="Wren")
    assert "Skill: Speed E (Obstacle) → Speed B (Obstacle)" in refreshed
    await t.gm("renown adjust", character="Wren", amount=30, reason="Before")
    assert "Renown: 30 → 20" in await t.gm(
        "renown adjust", character="Wren", amount=-10, reason="R"
    )
    handed = await t.gm("event gm", member=t.dev, role="lead")
    assert "Dev takes over the event from Morgan." in handed


async def test_the_skill_option_says_that_the_only_skill_rolls_at_once(heist):
    [skill] = [p for p in heist.bot.tree.get_command("attempt").parameters if p.name == "skill"]
    assert "if only one fits, it rolls at once" in skill.description
    assert "Dice result 7 + skill 2 = 9 (solved)" in await heist.ben(
        "attempt", problem="1", dice=[7]
    )
