"""An event every month: announcing it, copying the last, its role, and the list."""

import discord
import pytest

from tests.support.ashfall import RENAMED, import_rules
from tests.support.club import query
from tests.support.table import labels_of, text_of
from tests.support.thumb import Thumb, from_play


@pytest.fixture
async def cast(table):
    await table.ana("character create", name="Wren", skills="Speed E")
    await table.ben("character create", name="Tobin", skills="Speed D")
    table.role = table.guild.create_role("Players", mentionable=True)
    return table


def pinged(t, channel=None):
    return [text_of(post) for post in t.posts(channel) if f"<@&{t.role.id}>" in post.content]


async def test_it_takes_sign_ups_and_begins_by_itself(cast):
    t = cast
    announced = await t.gm("event start", title="Thaw", starts="in 3 days", rounds=2, ping=t.role)
    assert "Sign-up is open. It begins" in announced
    assert "Signs up" in await t.ana.tap(announced, "Join")
    await t.ben("event join")
    await t.ben("event leave")
    assert "Signed up: Wren" in await t.dev("event status")
    problem = {"description": "A", "category": "Social", "difficulty": 3}
    await t.ana.refused("newproblem", **problem, because="before the event begins")
    await t.gm.refused("problem add", **problem, because="not begun")
    for command in ("round close", "round extend", "event pause", "event end"):
        await t.gm.refused(command, because="not begun")
    await t.ana("character edit", character="Wren", skills="Speed B")
    assert pinged(t) == []

    await t.restart()
    await t.wait(days=3)
    [begun] = t.saying("Round 1 of 2 is open")
    assert begun.content == f"<@&{t.role.id}> <@{t.ana.id}>"
    assert "Signed up: Wren." in text_of(begun)
    await t.ana("newproblem", description="A wall", category="Obstacle", difficulty=16)
    assert "skill 6" in await t.ana("attempt", problem="1", dice=[1])
    await t.wait(days=4)
    await t.wait(days=4)
    assert ["Final report" in text for text in pinged(t)] == [False, True]
    await t.ana("event status")
    assert len(pinged(t)) == 2


async def test_it_begins_with_the_rules_of_that_day(cast):
    t = cast
    await t.gm("event start", title="Thaw", starts="tomorrow", problems_per_character=1)
    await t.ana("event join")
    await import_rules(t.gm, RENAMED)
    await t.cleo("character create", name="Isolde", skills="Wards Master")
    assert "Signs up" in await t.cleo("event join")
    await t.gm.tap(await t.gm.tap(await t.gm("play"), "GM tools"), "Begin the event now")
    posed = await t.ana("newproblem", description="A", category="Lore", difficulty=5)
    assert "can create no more" in posed
    assert "12 + skill 0 = 12 (solved)\n\n+10 OP" in await t.ana("attempt", problem="1", dice=[12])


async def test_its_dates(cast):
    t = cast
    await t.gm.refused("event start", title="A", starts="5 Jan", ends="3 Jan", because="before it")
    said = await t.gm("event start", title="A", starts="5 Jan", ends="2 weeks", round_length="2d")
    assert "The end date is Monday 19 January 2026 00:00 UTC" in said
    moved = await t.gm("event edit", starts="9 Jan")
    assert "Start: Monday 5 January 2026 00:00 UTC → Friday 9 January 2026 00:00 UTC" in moved
    assert "Rounds: 7 → 5" in moved
    await t.gm("undo")
    await t.restart(down_for_days=6)
    assert len(t.saying("Round 1 of 6 is open")) == 1
    await t.gm.refused("event edit", starts="20 Jan", because="has begun")
    await t.gm.refused("undo", because="would begin again")


async def test_the_next_is_announced_while_this_one_runs(cast):
    t = cast
    await t.gm("event start", title="January", round_length="manual")
    announced = await t.gm("event start", title="February", starts="in 2 days")
    assert "January runs in that channel until a GM ends it" in announced
    await t.gm.refused("event start", title="March", starts="in 9 days", because="announced here")
    await from_play(t.ana, "Join the next event")
    await t.ben("event join", game="February")
    assert "January · round 1" in await t.ana(
        "newproblem", description="A", category="Social", difficulty=3
    )
    await t.ana("post", text="Wren waits.")
    assert query(t.path, "SELECT game FROM entries WHERE facts LIKE '%Wren waits%'") == [(1,)]
    for _ in range(3):
        await t.wait(days=1)
    [notice] = t.saying("It cannot begin yet")
    assert notice.content == f"<@{t.gm.id}>"
    await t.gm("event end")
    await t.wait(hours=1)
    assert "Round 1 of 8" in (status := await t.ana("round status"))
    assert "February" in status
    assert "Wren\nTobin" in status
    await t.gm.refused("undo", game="1", because="Another event is running")


async def test_a_command_that_fits_both_asks_which(cast):
    t = cast
    await t.gm("event start", title="January")
    await t.gm("problem add", description="A wall", category="Obstacle", difficulty=5)
    await t.ana("attempt", problem="1", dice=[1])
    await t.gm("event start", title="February", starts="10 Feb")
    which = "game: 1 for “January” or game: 2 for “February”"
    await t.gm.refused("event cancel", because=which)
    await t.gm.refused("event edit", premise="Fog", because=which)
    assert "February\nThe event's terms change: starts" in await t.gm("event edit", starts="9 Feb")
    assert "Signs up" in await t.ana("event join")
    await t.gm("event end")
    assert "A wall" in await t.ana("problem list")
    assert "is void" in await t.gm("event void", attempt="1", confirm=True)
    assert "Sign-up is open" in await t.ana("event status")


async def test_one_ends_and_the_next_begins_at_the_same_moment(cast):
    await cast.gm("event start", title="January", ends="9 Jan 12:00", round_length="manual")
    await cast.gm("event start", title="February", starts="9 Jan 12:00")
    for _ in range(9):
        await cast.wait(days=1)
    assert (len(cast.saying("Round 1 of 8 is open")), cast.saying("cannot begin")) == (2, [])


async def test_like_copies_the_terms_but_no_words_or_dates(cast):
    t, books = cast, cast.guild.create_text_channel("books")
    terms = {"round_length": "2d", "heroism": False, "thresholds": "1 2 3 4 5 6", "solve_bonus": 3}
    await t.gm(
        "event start",
        title="Frost",
        premise="Ice",
        ends="6d",
        bookkeeping=books,
        ping=t.role,
        **terms,
    )
    await t.gm("event end")
    assert await t.gm.suggestions("event start", "like") == ["#1 Frost"]
    await t.gm.refused("event start", title="Thaw", like="Fog", because="No event matches")
    await t.gm("event start", title="Thaw", like="last", solve_bonus=4)
    status = await t.gm("event status")
    for line in (
        "Round 1 of 3",
        "A round lasts 2 days.\nHeroism is off.\nSolving adds 4 OP.",
        "S\u00a06",
    ):
        assert line in status
    assert not [word for word in ("Ice", "end date") if word in status]
    assert (len(pinged(t)), pinged(t, books)) == (3, [])


async def test_by_taps(cast):
    t, thumb = cast, Thumb(cast.gm)
    await t.gm("event start", title="Frost", rounds=3, heroism=False)
    plan = await thumb.fill(await thumb.do("GM tools", "Start an event"), title="Thaw")
    assert "is still running here" in plan
    plan = await thumb.fill(await thumb.tap(plan, "Like an earlier event"), like=["1"])
    plan = await thumb.fill(
        await thumb.tap(plan, "Start later"), starts="1 Feb 18:00", ping=[t.role]
    )
    assert "Heroism is off" in plan
    assert "runs in that channel" not in plan
    assert "3 rounds\nIt begins <t:1769968800:f>" in plan
    assert "is announced" in await thumb.tap(plan, "Announce the event")
    await thumb.do("GM tools", "Call off the next event", "Call it off")
    assert len(t.saying("The event is called off")) == 1
    assert "Frost" in await t.gm("round status")


async def test_a_role_is_mentioned_only_for_a_gm_who_may(cast):
    t = cast
    closed = t.guild.create_role("Staff only")
    await t.gm.refused("event start", title="A", ping=closed, because="may not mention that role")
    await t.gm.refused("event start", title="A", ping=t.guild.default_role, because="@everyone")
    loud = discord.Permissions(manage_guild=True, mention_everyone=True)
    herald = t.member("Herald", roles=[t.guild.create_role("Heralds", permissions=loud)])
    await herald("event start", title="A", ping=closed)
    await t.gm("event end")
    assert len([post for post in t.posts() if post.content == f"<@&{closed.id}>"]) == 2
    assert "so this one mentions none" in await t.gm("event start", title="B", like="A")
    await t.gm.refused("event edit", ping=closed, because="may not mention")
    assert "is mentioned at the end" in await t.gm("event edit", ping=t.role)
    assert "No role is mentioned" in await t.gm("event edit", ping=t.guild.default_role)


async def test_every_way_of_setting_a_start_warns_of_the_event_in_its_way(cast):
    t, thumb = cast, Thumb(cast.gm)
    loud = discord.Permissions(manage_guild=True, mention_everyone=True)
    herald = t.member("Herald", roles=[t.guild.create_role("Heralds", permissions=loud)])
    await herald("event start", title="Frost", rounds=2, ping=t.guild.create_role("Staff only"))
    warning = "Frost runs in that channel until"
    announced = await t.gm("event start", title="Thaw", like="Frost", starts="in 2 days")
    assert warning in announced
    assert "so this one mentions none" in announced
    assert warning not in await t.gm("event edit", starts="in 20 days")
    assert warning in await t.gm("event edit", starts="in 3 days")
    form = await thumb.do("GM tools", "Change the next event")
    assert warning in await thumb.fill(form, starts="in 4 days")


async def test_the_list(cast):
    t = cast
    unseen = {t.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    seen, bot = discord.PermissionOverwrite(view_channel=True), t.bot.get_guild(t.guild.id).me
    hidden = t.guild.create_text_channel("x", overwrites=unseen | {t.gm.actor: seen, bot: seen})
    for number in range(11):
        await t.gm("event start", title=f"Month {number}")
        await t.gm("event end" if number else "event cancel")
    await t.gm("event epilogue", rank="A")
    await t.gm("event start", title="Plot", channel=hidden)
    await t.gm("event start", title="Now")
    await t.gm("event start", title="Soon", starts="Friday")
    listed = await t.ana("event list")
    assert "Coming\n#14 Soon\n0 signed up" in listed
    assert "Running\n#13 Now\nRound 1 of 8" in listed
    assert "Past\n#11 Month 10\nRank A, by the GM's ruling" in listed
    assert "#10 Month 9\nRank F" in listed
    assert ("Plot" in listed, "Plot" in await t.gm("event list")) == (False, True)
    older = await t.ana.tap(listed, "Older events")
    assert ("#1 Month 0\nCancelled" in older, "Older events" in labels_of(older.message)) == (1, 0)
    assert "Final report" in await t.ana.pick(listed, "Read about", "Month 3")


async def test_a_role_is_judged_in_the_storys_channel(cast):
    t, closed = cast, cast.guild.create_role("Staff only")
    bot, may = t.bot.get_guild(t.guild.id).me, discord.PermissionOverwrite(mention_everyone=True)
    rights = {t.gm.actor: may, bot: discord.PermissionOverwrite(mention_everyone=False)}
    hall, thumb = t.guild.create_text_channel("hall", overwrites=rights), Thumb(t.gm)
    plan = await thumb.fill(await thumb.do("Start an event"), title="Thaw")
    plan = await thumb.fill(await thumb.tap(plan, "Start later"), ping=[closed])
    assert "may not mention that role" in plan
    plan = await thumb.fill(await thumb.tap(plan, "Channels and rules"), channel=[hall])
    assert "will notify nobody" in plan
