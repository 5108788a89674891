"""No game waits for a channel that is deleted, or for a player who is skipped or forgotten."""

import pytest

from tests.diceless.play import cast, first_exchange
from tests.support.club import query
from tests.support.table import text_of


def running(t):
    return [kind for (kind,) in query(t.path, "SELECT kind FROM games WHERE NOT over")]


async def delete(t, channel):
    t.env.backend.delete_channel(channel.id)
    await t.env.settle()


async def forget(member):
    await member.tap(await member("privacy forget"), "Forget me")


@pytest.fixture
async def threaded(table):
    """An event whose rounds are closed by hand, in a thread, with 5 RP earned."""
    t, table.side = table, await table.thread()
    await t.ana("character create", name="Wren", skills="Speed C")
    await t.gm("event start", title="Lost", round_length="manual", channel=t.side)
    await t.ana("newproblem", description="W", category="Obstacle", difficulty=5, channel=t.side)
    await t.ana("attempt", problem="1", dice=[9], channel=t.side)
    return t


async def test_an_event_is_ended_from_anywhere_by_its_number(threaded):
    t = threaded
    await t.ana.refused("event end", game="1", because="another channel")
    await t.gm("event gm", member=t.dev, channel=t.side)
    report = await t.dev("event end", game="1")
    assert report.private
    assert "Final report" in report
    assert t.saying("Final report", t.side)
    await t.gm.refused("event cancel", game="1", because="is over already")


async def test_a_gm_is_offered_the_games_of_other_channels(threaded):
    t = threaded
    await t.gm.refused("duel end", because="No duel is running in this channel. For one in another")
    assert await t.ana.suggestions("event end", "game") == []
    assert await t.gm.suggestions("event end", "game") == ["#1 Lost · event, in another channel"]
    await delete(t, t.side)
    for command in ("event end", "undo"):
        assert await t.gm.suggestions(command, "game") == [
            "#1 Lost · event, its channel is deleted"
        ]


async def test_every_other_game_is_ended_by_its_number_too(table):
    t = table
    await cast(t)
    await t.ana("fight", opponent=t.ben)
    await t.ana("skirmish start")
    await t.ana("conflict start")
    await t.gm("task set", description="T", difficulty=3)
    await t.ana("twist spend", target="Tobin")
    await t.ana("secret post", text="S", gate="Metatech 1")
    t.channel = t.guild.create_text_channel("elsewhere")
    for number, kind in enumerate(("duel", "skirmish", "conflict"), 1):
        await t.gm(f"{kind} end", game=str(number))
    await t.gm("task close", task="4")
    await t.gm("twist decline", twist="5")
    assert running(t) == ["secret"]
    await t.gm("secret withdraw", secret="6")
    assert running(t) == []


@pytest.mark.parametrize(
    ("command", "told", "renown"),
    [("event end", "Rank F", "5 RP"), ("event cancel", "is cancelled", "0 RP")],
)
async def test_an_event_stops_with_its_thread_and_a_gm_settles_it(threaded, command, told, renown):
    t = threaded
    assert "Lost" in await t.gm("me")
    await delete(t, t.side)
    assert "Nothing is waiting" in await t.gm("me")
    assert "It stopped when its channel was deleted." in await t.gm("event status", game="1")
    settled = await t.gm(command, game="1")
    assert (settled.private, told in settled) == (False, True)
    assert renown in await t.ana("renown show")
    await t.gm.refused("event end", game="1", because="is over already")


async def test_an_undo_brings_it_to_another_channel(threaded):
    t = threaded
    await delete(t, t.side)
    assert "Its channel is deleted." in await t.gm("history", game="1")
    assert "Round 1 of 8 is open" in await t.gm("undo", game="1")
    await t.restart()
    assert "Outcome Score: 15" in text_of(t.saying("Live board")[-1])
    assert "Round 1 is closed" in await t.gm("round close")


async def test_a_deletion_during_an_outage_is_found_by_the_next_post(table):
    side = await table.thread()
    await table.gm("event start", title="Lost", channel=side)
    del table.env.backend.channels[side.id]  # with no word to the bot
    await table.wait(days=5)
    assert running(table) == []


async def test_every_kind_of_game_stops_waiting_and_gives_back_what_it_held(table):
    t, elsewhere = table, table.guild.create_text_channel("elsewhere")
    await cast(t)
    await first_exchange(t)
    await t.ana("conflict post", send=True)
    await t.ana("fight", opponent=t.ben)
    await t.ben("duel accept")
    await t.cleo("skirmish start")
    await t.gm("task set", description="T", difficulty=3)
    await t.ana("twist spend", target="Tobin")
    await t.gm("twist trim", at="2 days")
    await t.gm("secret post", text="S", gate="Metatech 1")
    await delete(t, t.channel)
    t.channel = elsewhere
    assert running(t) == ["twist", "secret"]  # neither waits for anyone
    assert "Nothing is waiting" in await t.ben("me")
    assert "anted" not in (await t.ana("reserve show")).text.partition("What is spent")[0]
    assert "0 wins, 0 losses" in await t.ana("duel record")
    assert "A challenge" in await t.ana("fight", opponent=t.ben)
    await t.wait(days=3)
    assert running(t) == ["secret"]


@pytest.fixture
async def melee(table):
    """Ana and Ben against Cleo and Dev."""
    t = table
    await t.ana("fight", opponent=t.cleo, open=True)
    await t.cleo("duel accept")
    await t.ben("duel join", side="1")
    await t.dev("duel join", side="2")
    await t.ana("duel begin")
    return t


async def test_a_concession_gives_nobody_who_is_overdue_more_time(melee):
    t = melee
    for member in (t.ana, t.ben):
        await member("duel act", target="Cleo")
    await t.dev("duel act", target="Ana")
    await t.wait(hours=55)
    await t.dev("duel yield")
    assert "Ana and Ben win." in await t.ana("duel skip")


async def test_whoever_must_choose_anew_has_their_own_two_days(table):
    t, eve = table, table.member("Eve")
    await t.ana("fight", opponent=t.cleo, open=True)
    await t.cleo("duel accept")
    for member, side in ((t.ben, "1"), (t.dev, "2"), (eve, "2")):
        await member("duel join", side=side)
    await t.ana("duel begin")
    for member, target in ((t.ana, "Eve"), (t.ben, "Dev"), (t.dev, "Ana"), (eve, "Ana")):
        await member("duel act", target=target)
    await t.wait(hours=55)
    await t.dev("duel yield")
    await t.wait(hours=25)
    assert [text_of(m).count("Ben.") for m in t.saying("Still waiting for")] == [0, 1]
    await t.ana("duel skip", dice=[3, 2, 1])  # Cleo goes, and Ben has only Eve left to attack
    card = text_of(t.card("Roll"))
    assert "Cleo 5/5 HP █████ (absent)" in card
    assert "Ben attacks Eve." in card


async def test_a_skipped_fighter_is_told(melee):
    t = melee
    for member, target in ((t.ana, "Dev"), (t.ben, "Dev"), (t.dev, "Ana")):
        await member("duel act", target=target)
    await t.gm("duel skip", dice=[3, 2, 1])
    assert f"<@{t.cleo.id}>" in t.card("Roll").content
    await t.cleo.refused("duel act", because="You were skipped in duel #1")
    await t.gm.refused("duel act", because="You are not in a duel")


async def test_so_is_a_skipped_party(table):
    await cast(table)
    await first_exchange(table)
    await table.ana("conflict post", send=True)
    await table.gm("conflict skip")
    assert f"<@{table.ben.id}>" in table.saying("Tobin has not posted")[0].content


async def test_a_skipped_player_does_not_block_an_undo(melee):
    t = melee
    for member, target in ((t.ana, "Dev"), (t.ben, "Dev"), (t.dev, "Ana")):
        await member("duel act", target=target)
    await t.gm("duel skip", dice=[3, 2, 1])
    await t.ana("duel act")
    assert "Waiting for Ben and Dev to agree." in await t.ana("undo")
    await t.ben("undo")
    assert "All agreed." in await t.dev("undo")


async def test_a_forgotten_fighter_is_not_waited_for_even_after_an_undo(melee):
    t = melee
    await t.ana("duel act", target="Dev")
    await forget(t.cleo)
    assert "waits for Ben and Dev." in text_of(t.card("Roll"))
    assert "Waiting for Ben and Dev to agree." in await t.ana("undo")
    assert "is left behind" in await t.gm("undo")
    assert "waits for Ben and Dev." in text_of(t.card("Roll"))


async def test_one_player_alone_cannot_rewrite_a_duel_with_someone_forgotten(table):
    await table.ana("fight", opponent=table.ben)
    await table.ben("duel accept")
    await table.ana("duel yield")
    await forget(table.ben)
    await table.ana.refused("undo", because="Only a GM")


async def test_challenges_and_twists_to_and_from_the_forgotten_end_at_once(table):
    t = table
    await cast(t)
    await t.ana("fight", opponent=t.ben)
    await t.ben("skirmish start", opponent=t.cleo)
    await t.dev("conflict start", opponent="Tobin")
    await t.ben("conflict start")
    await t.ana("twist spend", target="Tobin")
    await t.ben("twist spend", target="Isolde")
    await forget(t.ben)
    assert running(t) == []
    assert len(t.saying("Withdrawn. The Twist is not spent.")) == 2
    await t.ana.refused("twist spend", target="#2", because="nobody could consent")


@pytest.mark.parametrize("posted", [[], ["ana"], ["ben"], ["ana", "cleo"]])
async def test_a_conflict_goes_on_without_the_forgotten(table, posted):
    t = table
    await cast(t)
    await t.ana("conflict start")
    for member in (t.ben, t.cleo):
        await member("conflict join")
    await t.ana("conflict begin")
    for who in posted:
        await getattr(t, who)("conflict post", goal="G", send=True)
    await forget(t.ben)
    for who in {"ana", "cleo"} - {*posted}:
        await getattr(t, who)("conflict post", goal="G", send=True)
    card = text_of(t.card("Stay in"))
    assert "Waiting for Wren and Isolde to ante" in card
    assert "Unnamed 2 has not posted, and folds" in card
