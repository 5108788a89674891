import discord

from tests.support.table import labels_of, menu_of, text_of
from tests.support.thumb import Thumb, as_it_came, parts_of


def options_of(said, menu):
    return [option["label"] for option in menu_of(said.message, menu)["options"]]


async def test_the_likeliest_comes_first_and_only_what_can_be_done(event):
    t = event
    ana, cleo, gm = map(Thumb, (t.ana, t.cleo, t.gm))
    assert await cleo.buttons() == ["Create a character", "Join", "Other games", "More"]
    assert await ana.buttons() == ["Attempt", "New problem", "Join", "Write", "Other games", "More"]
    assert (await gm.buttons())[:4] == ["Write", "Close round", "Extend round", "Add a problem"]
    await ana.do("Attempt", "Roll", dice=[9, 1])
    assert await ana.buttons() == ["New problem", "Write", "Other games", "More"]
    assert (await gm.buttons())[0] == "Close round"
    assert "Bell, round 1 of 8: 1 of 1 have acted. It closes <t:" in await gm.play()
    home = await ana.do("More", "Back")
    assert (home.private, labels_of(home.message)[0]) == (True, "New problem")


async def test_all_that_waits_is_listed_by_play_and_me_alike(event):
    t = event

    async def waits(member, text):
        home, me = await member("play"), await member("me")
        assert home.text == me.text
        return text in me

    assert await waits(t.ana, "You have not joined, and can act in round 1. By <t:")
    await t.ana("attempt", problem="2", skill="Leap", heroism=True, dice=[1])
    assert await waits(t.ana, "Wren is caught in a Crisis (problem #3)")
    assert await waits(t.ana, "Wren may still create a problem in round 1.")
    await t.gm("event pause")
    assert await waits(t.ana, "paused until a GM resumes it")
    await Thumb(t.gm).do("Resume the event")
    await Thumb(t.gm).do("GM tools", "End the event", "End it")
    assert await waits(t.ana, "Wren owes the consequence of a Crisis.")
    assert await waits(t.ben, "Nothing is waiting for you")
    assert "No character of yours" in await t.ben.tap(
        t.card("Record a consequence"), "Record a consequence"
    )

    ana = Thumb(t.ana)
    await ana.fill(await ana.do("Record a consequence"), text="She *limps*.")
    assert t.saying("She *limps*.")
    assert await waits(t.ana, "Nothing is waiting for you")

    await t.ana("fight", opponent=t.ben)
    await t.ben("duel accept")
    await t.ana("duel act")
    await t.wait(hours=49)
    assert await waits(t.ana, "Tobin has been silent")


async def test_a_long_list_is_cut_to_one_screen(event):
    t = event
    for number in range(7):  # the one that she has not joined is the oldest
        channel = t.guild.create_text_channel(f"story-{number}")
        await t.gm("event start", title=f"Saga {number}", channel=channel)
        await t.ana("event join", channel=channel)
    home = await t.ana("play")
    assert home.text.count("go there") == 3
    assert (await t.ana.read_all(await t.ana.tap(home, "All 8 that wait"))).count("go there") == 8


async def test_an_event_in_a_hidden_channel_is_on_nobodys_list(table):
    t = table
    hidden = {t.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    for member in (t.gm.actor, t.bot.get_guild(t.guild.id).me):
        hidden[member] = discord.PermissionOverwrite(view_channel=True)
    await t.gm(
        "event start", title="Plot", channel=t.guild.create_text_channel("x", overwrites=hidden)
    )
    home = await t.ana("play")
    assert ("Plot" in home, "Join" in labels_of(home.message)) == (False, False)
    assert "Close round" in labels_of((await t.gm("play")).message)


async def test_a_button_leads_into_making_a_character_and_back(event):
    t, cleo, dev = event, Thumb(event.cleo), Thumb(event.dev)
    board = t.card("New problem")
    assert labels_of(board) == ["Write", "Attempt", "New problem"]
    form = await cleo.tap(board, "Attempt", "Create a character")
    await t.restart()
    saved = await cleo.tap(await cleo.fill(form, name="Isolde", sheet="Speed C"), "Save")
    await cleo.tap(saved, "Attempt", "Roll", dice=[5])
    assert t.saying("Dice result 5 + skill 4 = 9 (solved)")
    assert cleo.tally() == (0, 5, 1)

    form = await dev.tap(await dev.pick(board, "Attempt a problem", "#2"), "Create a character")
    bare = await dev.tap(await dev.fill(form, name="Bram"), "Save", "Go on")
    assert "Bram has no skills yet" in bare
    read = await dev.fill(await dev.tap(bare, "Add skills"), sheet="Strength B")
    assert "Attempt problem #2" in await dev.tap(read, "Save", "Go on")


async def test_the_character_last_used_in_a_game_is_offered_first(event):
    t, ana = event, Thumb(event.ana)
    for name in ("Ash", "Birch"):
        await t.ana("character create", name=name, skills="Speed D")
    asked = await ana.tap(t.card("Join"), "Join")
    assert options_of(asked, "Character") == ["Wren", "Ash", "Birch"]
    await ana.pick(asked, "Character", "Birch")
    await t.ana("event join", character="Wren")
    await t.ana("post", text="Hm.", character="Birch")
    await t.restart()

    assert options_of(await ana.do("Write"), "Character") == ["Birch", "Wren", "Ash"]
    assert (await t.ana.suggestions("attempt", "character"))[0].startswith("#4 Birch")
    panel = await ana.do("Attempt")
    assert panel.message.embeds[-1].author.name == "Birch"
    assert options_of(panel, "Character") == ["Birch", "Wren", "Ash"]
    form = await ana.pick(await ana.do("New problem"), "Character", "Wren")
    assert form.result.modal["title"] == "New problem for Wren"
    await ana.fill(form, description="Fog", category="Hazard", difficulty="14", story="*Grey.*")
    assert options_of(await ana.do("Write"), "Character") == ["Wren", "Birch", "Ash"]


async def test_attempt_proposes_what_is_likeliest_and_keeps_the_story_on_a_change(event):
    t, ana = event, Thumb(event.ana)
    await t.gm("problem add", description="Clerk", category="Social", difficulty=3)
    panel = await ana.do("Attempt")
    assert [label[:2] for label in options_of(panel, "Problem")] == ["#1", "#2", "#3"]
    panel = await ana.pick(panel, "Problem", "#2")
    panel = await ana.fill(await ana.tap(panel, "Add story"), story="Up she goes.")
    panel = await ana.pick(panel, "Problem", "#1")
    assert "Using Speed D: best of 2 d10 + skill 2\n64%" in panel  # Leap C has 60%
    await ana.tap(panel, "Roll", dice=[5, 2])
    assert t.saying("Up she goes.")


async def test_write_on_a_board_goes_to_its_own_story(table):
    t, books = table, table.guild.create_text_channel("books")
    other = t.guild.create_text_channel("other")
    await t.ana("character create", name="Wren")
    await t.gm("event start", title="First", bookkeeping=books)
    await t.gm("event start", title="Second", bookkeeping=books, channel=other)
    ana, [board] = Thumb(t.ana), t.saying("Live board of event #2", books)
    form = await ana.tap(board, "Write")
    assert len(parts_of(form)) == 3
    draft = await ana.fill(form, text="A *quiet* road.")
    assert f"It goes to <#{other.id}>" in draft
    await ana.tap(await ana.do("Drafts (1)"), "Post")
    assert [len(t.saying("A *quiet* road.", c)) for c in (t.channel, books, other)] == [0, 0, 1]


async def test_gms_are_told_of_a_sheet_once_and_a_rejected_one_leaves_the_queue(table):
    t, books, role = table, table.guild.create_text_channel("books"), table.guild.create_role("GM")
    gm, ana = Thumb(t.gm), Thumb(t.ana)
    await t.gm("setup", gm_role=role, bookkeeping=books)
    await gm.do("GM tools", "Have GMs approve sheets")
    await ana.create("Wren", "Speed D\nScores: Spy 5")
    await t.ana("character edit", character="Wren", scores="Spy 6")
    [call] = t.posts(books)
    assert call.content == f"<@&{role.id}> <@{t.gm.id}>"
    assert "Spy" not in text_of(call)
    assert "Only a GM" in await t.ben.tap(call, "Review")
    assert "A GM has yet to approve Wren" in await ana.play()
    assert "Sheets to approve" in await gm.buttons()

    why = await gm.tap(call, "Review", "Reject with a reason")
    assert "By Morgan: Too fast" in await gm.fill(why, reason="Too fast")
    await t.restart()
    assert "Sheets to approve" not in await gm.buttons()
    assert "Nothing is waiting" in await t.gm("character approve")
    assert "A GM has rejected Wren" in await ana.play()
    await ana.tap(await ana.fill(await ana.do("Change the sheet"), sheet="Speed E"), "Save")
    await ana.create("Ash", "Leap D")
    calls = t.saying("waits for a GM", books)
    assert [bool(each.content) for each in calls] == [True, True, False]
    queue = await gm.do("Sheets to approve")
    await t.ana("character edit", character="Ash", skills="Leap S")
    queue = await gm.tap(queue, "Approve all 2")
    assert ("The list has changed" in queue, "Leap S" in queue) == (True, True)
    assert "2 sheets approved\nWren and Ash." in await gm.tap(queue, "Approve all 2")
    assert "Write" in await ana.buttons()


async def test_a_game_in_a_private_thread_keeps_its_title_from_the_invited(table):
    t = table
    for member, name in ((t.ana, "Wren"), (t.cleo, "Cat")):
        await member("character create", name=name, scores="Spy 5")
    thread = await t.thread(kind=discord.ChannelType.private_thread)
    t.env.backend.add_thread_member(thread.id, t.cleo.id)
    await t.cleo("conflict start", opponent="Wren", title="Poison", channel=thread)
    home = await t.ana("play")
    assert ("Conflict #1 ·" in home, "Poison" in home) == (True, False)


async def test_retiring_and_creating_anew_pings_no_gm_again(table):
    await table.gm("setup", approval=True)
    for name in ("Wren", "Ash"):
        await table.ana("character create", name=name)
        await table.ana("character retire", character=name)
    assert [post.content for post in table.saying("waits for a GM")] == [f"<@{table.gm.id}>", ""]


async def test_a_board_says_at_once_that_its_story_is_out_of_reach(table):
    t = table
    overwrites = {t.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    for member in (t.gm.actor, t.bot.get_guild(t.guild.id).me):
        overwrites[member] = discord.PermissionOverwrite(send_messages=True)
    story = t.guild.create_text_channel("story", overwrites=overwrites)
    await t.ana("character create", name="Wren", skills="Speed D")
    await t.gm("event start", title="Bell", channel=story, bookkeeping=t.channel)
    for label in ("Write", "Attempt", "New problem"):
        assert "You may not write in" in await t.ana.tap(t.card("New problem"), label)


async def test_a_refused_form_opens_again_as_it_was_filled_in(event):
    t, ana = event, Thumb(event.ana)
    await t.ana("character create", name="Ash", skills="Speed D")
    await t.ana("event join", character="Wren")
    form = await ana.pick(await ana.do("New problem"), "Character", "Ash")
    given = {"description": "Fog", "category": "Hazard", "difficulty": "99", "story": "*Grey.*"}
    refused = await t.ana.fill(form, **given)
    await t.restart()
    form = await ana.tap(refused, "Try again")
    assert (form.result.modal["title"], as_it_came(t, form)) == ("New problem for Ash", given)
    form = await ana.tap(await t.ana.fill(form, **given | {"difficulty": "8-9"}), "Try again")
    assert "Fog (Hazard difficulty 9)" in await ana.fill(form, difficulty="9")
    assert "no drafts" in await t.ana("drafts")


async def test_a_secret_that_comes_back_as_a_draft_warns_before_it_is_posted(event):
    ana = Thumb(event.ana)
    form = await ana.do("Other games", "Post a secret")
    refused = await event.ana.fill(form, text="The heir lives", gate="Nanotek five")
    assert labels_of(refused.message) == ["Try again", "Open it as a draft"]
    assert "You wrote this in secret" in await ana.tap(refused, "Open it as a draft")


async def test_attempt_proposes_the_best_odds_and_a_hopeless_problem_after_ones_own(event):
    t = event
    await t.ben("newproblem", description="Dog", category="Combatants", difficulty=5)
    for name, difficulty in (("Troll", 14), ("Dragon", 15)):
        await t.gm("problem add", description=name, category="Combatants", difficulty=difficulty)
    panel = await Thumb(t.ben).do("Attempt")
    assert "30% to solve" in panel
    listed = ["#2 Ogre", "#4 Troll", "#3 Dog", "#5 Dragon", "#1 Wall"]
    assert options_of(panel, "Problem") == listed


async def test_a_writer_who_is_in_the_event_sees_whom_join_would_bring(event):
    t, ana = event, Thumb(event.ana)
    await ana.do("Join")
    await t.ana("character create", name="Moth", skills="Speed D")
    home = await ana.play()
    await t.ana("character create", name="Ash", skills="Speed D")
    assert "Join as Moth" in labels_of(home.message)
    assert "Join as another character" in await ana.buttons()
    asked = await ana.tap(home, "Join as Moth")
    assert options_of(asked, "Character") == ["Moth", "Ash"]
