"""Duels through buttons and slash commands."""

import json

import pytest

from tests.support.club import dump
from tests.support.table import labels_of, text_of


def pinged(message):
    return {user.name for user in message.mentions}


async def begun(t, **terms):
    await t.ben.tap(await t.ana("fight", opponent=t.ben, **terms), "Accept")


async def roll(t, *dice):
    await t.ana.tap(t.card("Roll"), "Roll")
    return await t.ben.tap(t.card("Roll"), "Roll", dice=dice)


async def test_two_newcomers_fight_by_buttons_over_a_restart(table):
    t = table
    challenge = await t.ana("fight", opponent=t.ben, hp=2)
    assert "Terms: 2 hit points." in challenge
    assert labels_of(challenge.message) == ["Accept", "Decline", "Options"]
    assert pinged(t.posts()[-1]) == {"Ben"}
    await t.restart()
    assert "Ana 2/2 HP" in await t.ben.tap(challenge, "Accept")

    form = await t.ana.tap(t.card("Roll"), "Roll with an intent")
    waiting = await t.ana.fill(form, intent="A low sweep.")
    assert "A low sweep.\nWritten by Ana" in waiting
    assert "Round 1 waits for Ben." in waiting
    first = await t.ben.tap(t.card("Roll"), "Roll", dice=[2, 2, 5, 3])
    assert "Ana 5, Ben 3 (after a tie: 2-2)\nAna hits Ben." in first
    taken = await t.ben.fill(await t.ben.tap(first, "Take the hit"), description="He staggers.")
    assert "Ana hits Ben for 1." in text_of(t.posts()[-3])
    for line in ("He staggers.", "Ben 1/2 HP", "rounds won 1"):
        assert line in taken

    await roll(t, 6, 1)
    over = await t.ben.tap(t.card("Roll"), "Roll")
    for line in (
        "Ben 0/2 HP",
        "Ana wins.",
        "back between <t:1767227400:t> and <t:1767229200:t>",
    ):
        assert line in over
    assert "Down he goes." in await t.ben.fill(
        await t.ben.tap(over, "Describe the hit"), description="Down he goes."
    )
    assert "1 win, 0 losses" in await t.ana("duel record")
    assert len(t.saying("He staggers.")) == 1


async def test_a_rematch_by_slash_commands_carries_stored_wins_over(table):
    t = table
    await t.ana("fight", opponent=t.ben)
    await t.restart()
    await t.ben("duel accept")
    for _ in range(4):
        assert (await t.ana("duel act")).private
        assert not (await t.ben("duel act", dice=[6, 1])).private
        await t.ben("duel noeffect", clue="Water")
    assert "Ben wins." in await t.ana("duel yield")
    assert "0 wins, 1 loss, 0 draws\nStored wins\n4 against Ben" in await t.ana("duel record")

    rematch = await t.ben("fight", opponent=t.ana)
    assert "Ana carries over 3 stored wins against Ben (1 more stay for later)." in rematch
    await t.ana("duel accept")
    await t.ana("duel act")
    await t.ben("duel act", dice=[1, 6])
    await t.ben("duel take", description="That one hurt.")
    assert t.posts()[-3] in t.saying("Ana hits Ben for 4 (1 + 3 stored).")
    assert "1 against Ben" in await t.ana("duel record")


async def test_three_against_one_by_buttons(table):
    t = table
    await t.gm("character create", name="Ogre", npc=True)
    lobby = await t.ana("fight", opponent=t.gm, open=True, area=True, hp=2)
    await t.restart()
    await t.gm.pick(await t.gm.tap(lobby, "Accept"), "Character", "Ogre")
    for player in (t.ben, t.cleo):
        await player.tap(lobby, "Join side 1")
    await t.ana.tap(lobby, "Begin")
    assert pinged(t.card("Roll")) == {"Ana", "Morgan", "Ben", "Cleo"}

    await t.gm.pick(await t.gm.tap(t.card("Roll"), "Roll"), "Target", "Everyone")
    for player in (t.ana, t.ben):
        await player.tap(t.card("Roll"), "Roll")
    said = await t.cleo.tap(t.card("Roll"), "Roll", dice=[6, 4, 5, 1])
    together = "Ana hits Ogre.\nBen hits Ogre, who would go down by rolling on.\n"
    assert together + "Ogre hits Cleo." in said
    form = await t.gm.pick(await t.gm.tap(said, "No effect"), "Attack", "Ben")
    await t.gm.fill(form, clue="Not the hide")
    assert "Not the hide" in await t.ben.tap(t.card("Roll"), "Read clue")
    assert "no clue for you" in await t.ana.tap(t.card("Roll"), "Read clue")
    await t.cleo.tap(t.card("Roll"), "Roll")
    asked = await t.gm.tap(t.card("Roll"), "Yield")
    assert "Ana, Ben and Cleo win." in await t.gm.tap(asked, "Give up")


async def test_three_against_one_by_slash_commands(table):
    t = table
    await t.dev("fight", opponent=t.ana, open=True, hp=1, rolls="separate")
    await t.ben("duel join", side="Ana")
    await t.dev.refused("duel begin", because="accepted first")
    await t.ana("duel accept")
    await t.cleo("duel join", side="opponent")
    await t.cleo("duel begin")
    await t.dev.refused("duel act", because="can attack Ben, Ana or Cleo")
    assert await t.dev.suggestions("duel act", "target", "c") == ["#4 Cleo"]
    await t.dev("duel act", target="cleo")
    await t.ana("duel act")
    await t.ben("duel act")
    await t.cleo("duel act", dice=[6, 1, 1, 6, 4, 3])
    await t.cleo("duel take")
    assert "Ben, Ana and Cleo win." in await t.dev("duel take")


async def test_ten_rounds_leave_one_card_with_buttons_and_short_old_ones(table):
    await begun(table, hp=20)
    for _ in range(10):
        await roll(table, 6, 1)
    *old, current = table.posts()
    assert len(old) == 10
    assert all(text_of(card).count("\n") <= 2 and not card.components for card in old)
    assert "Ben 11/20 HP" in text_of(current)


@pytest.mark.logs_trouble
async def test_stray_taps_are_explained_and_change_nothing(table):
    t = table
    challenge = await t.ana("fight", opponent=t.ben)
    for who, label in ((t.cleo, "Accept"), (t.ana, "Accept"), (t.cleo, "Decline")):
        assert (await who.tap(challenge, label)).private
    await t.ben.tap(challenge, "Accept")
    old = t.card("Roll")
    t.env.inject_error("DELETE", "/channels/*/messages/*")  # so that the old card keeps its buttons
    await roll(t, 6, 1)
    await t.ana.tap(t.card("Roll"), "Roll")

    before = dump(t.path)
    for who, card, label, because in [
        (t.cleo, t.card("Roll"), "Roll", "not in this fight"),
        (t.gm, t.card("Roll"), "Yield", "not in this fight"),
        (t.ana, t.card("Roll"), "Roll", "already"),
        (t.ana, t.card("Roll"), "No effect", "No hit is waiting"),
        (t.ben, old, "Roll", "That card is old"),
    ]:
        said = await who.tap(card, label)
        assert said.private
        assert because in said
    assert said.message.components[0]["components"][0]["url"].endswith(f"/{t.card('Roll').id}")
    assert dump(t.path) == before


async def test_a_clue_reaches_only_the_attacker(table):
    t = table
    await begun(t)
    await roll(t, 6, 1)
    assert (await t.ben("duel noeffect", clue="MARKER")).private
    await t.gm("undo")
    await t.ben("duel noeffect", clue="MARKER")
    for reader in (t.cleo, t.gm):
        await reader.tap(t.card("Roll"), "Read clue")
        assert "stores a win" in await reader("history")
    assert "MARKER" not in json.dumps(
        [request.json for request in t.env.http_requests], default=str
    )
    assert "MARKER" in await t.ana("duel clue")


async def test_fights_in_one_channel_do_not_mix(table):
    t = table
    await begun(t)
    await t.cleo("fight", opponent=t.dev, hp=9)
    await t.dev("duel accept")
    await t.ana("duel act")
    await t.dev("duel act")
    assert "Cleo hits Dev" in await t.cleo("duel act", dice=[6, 1])
    assert "Ben hits Ana" in await t.ben("duel act", dice=[1, 6])
    await t.ana.refused("fight", opponent=t.cleo, because="Ana is still in duel #1")
    await t.gm.refused("duel end", because="#1 Ana vs Ben or #2 Cleo vs Dev")
    assert "Morgan ends the fight with no result: Too late" in await t.gm(
        "duel end", game="cleo", reason="Too late"
    )


async def test_challenges_that_are_refused(table):
    t = table
    robot = t.guild.add_member(t.env.create_user("Robot", bot=True))
    before = dump(t.path)
    await t.ana.refused("fight", opponent=t.ana, because="yourself")
    await t.ana.refused("fight", opponent=robot, because="Bots")
    await t.ana.refused("fight", opponent=t.ben, hp=101, because="from 1 to 100")
    await t.ana.refused("fight", opponent=t.ben, levels="roll", because="uses levels")
    assert dump(t.path) == before


async def test_declining_withdrawing_and_expiring(table):
    t = table
    await t.ana("fight", opponent=t.ben)
    await t.gm.refused("duel accept", game="1", because="for someone else")
    assert "Ben declines." in await t.ben("duel decline")
    await t.ana("fight", opponent=t.ben)
    assert "Ana withdraws" in await t.ana("duel decline")
    await t.ana("fight", opponent=t.ben)
    await t.wait(days=2)
    assert "expired" in text_of(t.posts()[-1])
    await t.ben.refused("duel accept", because="No duel is waiting")


async def test_the_awaited_player_is_nudged_once_and_can_be_left_behind(table):
    t = table
    await begun(t)
    await t.ana("duel act")
    await t.ana.refused("duel end", because="still time for Ben")
    await t.wait(days=9)
    [nudge] = t.saying("Still waiting")
    assert pinged(nudge) == {"Ben"}
    assert "Ana wins." in await t.ana("duel skip")


async def test_a_draw_and_a_status(table):
    t = table
    await begun(t)
    offer = await t.ana("duel draw")
    assert pinged(t.posts()[-1]) == {"Ben"}
    status = await t.cleo("duel status")
    [stub] = t.saying("This card has moved down.")
    assert (stub.id, pinged(stub), labels_of(stub)) == (
        offer.message.id,
        {"Ben"},
        ["Go to the card"],
    )
    assert "All agree on a draw." in await t.ben.tap(status, "Agree to a draw")


async def test_an_open_form_outlives_a_status(table):
    t = table
    await begun(t)
    form = await t.ana.tap(t.card("Roll"), "Roll with an intent")
    await t.ben("duel status")
    await t.ana.fill(form, intent="A low sweep.")
    assert len(t.saying("A low sweep.")) == 1
    assert "Ana hits Ben." in await t.ben.tap(t.card("Roll"), "Roll", dice=[5, 3])


async def test_a_gm_in_their_own_fight_is_only_a_player(table):
    t = table
    await t.gm("fight", opponent=t.ben)
    await t.ben("duel accept")
    await t.gm.refused("duel act", character="Ben", because="not your character")
    await t.gm("duel act")
    await t.gm.refused("duel end", because="still time")


async def test_nor_do_they_run_the_npc_that_they_are_fighting(table):
    t = table
    gwen = t.member("Gwen", gm=True)
    await t.gm("character create", name="Orc", npc=True)
    await gwen("fight", opponent=t.gm)
    await t.gm("duel accept", character="Orc")
    await gwen("duel act")
    await gwen.refused("duel act", because="already")
    await gwen.refused("duel yield", character="Orc", because="not your character")
    assert "All agree" not in await gwen("duel draw")


async def test_a_gms_move_for_an_absent_player_is_made_known(table):
    await begun(table)
    assert "Played by GM Morgan for Ben" in await table.gm(
        "duel act", character="Ben", intent="I beg"
    )
    assert "Ben\nI beg\nWritten by Morgan" in text_of(table.posts()[-2])


async def test_an_undo_puts_nobody_into_a_fight(table):
    t = table
    await t.ana("fight", opponent=t.ben, open=True)
    await t.cleo("duel join")
    await t.cleo("duel decline")
    assert "Waiting for Cleo to agree" in await t.ana("undo")
    await t.wait(days=2, seconds=1)
    await t.ana.refused("undo", because="Only a GM")


async def test_join_means_the_lobby_here_rather_than_a_challenge_elsewhere(table):
    t = table
    await t.dev("fight", opponent=t.cleo, channel=t.guild.create_text_channel("other"))
    await t.ana("fight", opponent=t.ben, open=True)
    await t.cleo("duel join", side="challenger")
    assert "Ana and Cleo vs Ben" in text_of(t.card("Accept"))


async def test_a_gm_with_npcs_on_both_sides(table):
    t = table
    for name in ("Orc", "Guard"):
        await t.gm("character create", name=name, npc=True)
    await t.ana("fight", opponent=t.gm, open=True)
    await t.gm("duel accept", character="Orc")
    await t.gm("duel join", character="Guard", side="Ana")
    await t.gm("duel begin")
    await t.gm.refused("duel yield", because="several sides")
    asked = await t.gm.pick(await t.gm.tap(t.card("Roll"), "Yield"), "Character", "Guard")
    assert "This takes Guard out of the fight." in asked
    await t.gm.pick(await t.gm.tap(t.card("Roll"), "Roll"), "Target", "Ana")
    await t.gm.tap(t.card("Roll"), "Roll")
    await t.ana("duel act", dice=[6, 1, 5])
    await t.gm("duel take", attacker="Ana", description="FIRST")
    await t.gm("duel take", attacker="Guard", description="SECOND")
    assert len(t.saying("FIRST")) == len(t.saying("SECOND")) == 1
    await t.ana("duel yield")
    await t.gm("duel yield", character="Orc")
    assert "0 wins, 1 loss" in await t.ana("duel record")


async def test_a_status_in_a_thread_leaves_the_card_where_it_is(table):
    await begun(table)
    assert (await table.cleo("duel status", channel=await table.thread())).private
    assert table.card("Roll")


async def test_a_lobby_of_seven_suggests_splitting_the_fight(table):
    t, advice = table, "runs faster as several small ones"
    await t.ana("fight", opponent=t.ben, open=True)
    for number in range(2, 8):
        assert advice not in text_of(t.card("Begin"))
        await t.gm("character create", name=f"Goblin {number}", npc=True)
        await t.gm("duel join", character=f"Goblin {number}")
    assert advice in text_of(t.card("Begin"))


async def test_a_team_duels_round_says_who_attacked_whom(table):
    t = table
    await t.ana("fight", opponent=t.ben, open=True, area=True)
    await t.ben("duel accept")
    await t.cleo("duel join", side="2")
    await t.ana("duel begin")
    await t.ana("duel act", area=True)
    await t.ben("duel act")
    played = await t.cleo("duel act", dice=[4, 6, 1])
    attacks = "Ana attacks Ben and Cleo with an area attack.\nBen attacks Ana.\nCleo attacks Ana."
    assert attacks in played
