import json

import pytest

from tests.support.table import boxes_of, labels_of
from tests.writing.prose import story, told, write


async def test_a_draft_is_continued_previewed_and_changed_before_it_is_posted(way):
    t, start, more = way, story("start", 500), story("more", 700)
    desk = await write(t.ana, await t.ana("post"), start)
    assert (desk.private, told(t)) == (True, "")
    await t.restart()
    again = await t.ana("post")
    assert boxes_of(again)["text"] == start
    desk = await write(t.ana, again, f"{start}\n\n{more}")
    form = await t.ana.tap(desk, "Edit or continue")
    assert "\n\n".join(filter(None, boxes_of(form).values())) == f"{start}\n\n{more}"
    desk = await t.ana.fill(
        form, **{k: v.replace("startp0x", "First") for k, v in boxes_of(form).items()}
    )
    assert "morep3x" in await t.ana.read_all(await t.ana("drafts"))
    posted = await t.ana.tap(desk, "Post")
    assert told(t) == f"{start}\n\n{more}".replace("startp0x", "First")
    assert "no drafts" in await t.ana("drafts")
    assert boxes_of(await t.ana("post"))["text"] == ""
    assert boxes_of(await t.ana.tap(posted.messages[0], "Edit post"))["text"].count("First") == 1


async def test_one_long_paragraph_survives_the_boxes(heist):
    t, text = heist, " ".join(["word"] * 1100)
    await t.ana("post", text=text)
    form = await t.ana.on(t.posts()[-1], "Edit post")
    assert "as it was" in await t.ana.fill(form, **boxes_of(form))


@pytest.mark.parametrize(
    ("before", "after", "gap"),
    [
        ("x" * 3988 + " down the qu", "ay.", ""),
        ("x" * 3990 + " the quay.", "Later.", "\n\n"),
        ("*She ran to the*", "Queen.", " "),
        ("She ran to the ", "door.", ""),
        ("“Go,”", "she said.", " "),
        ("*She ran.* ", "“Stop.”", "\n\n"),
    ],
    ids=["word", "full", "italics", "space", "comma", "paragraph"],
)
async def test_going_on_in_the_next_box(heist, before, after, gap):
    t = heist
    form = await t.ben("post")
    desk = await t.ben.fill(form, **dict(zip(boxes_of(form), (before, after, ""), strict=True)))
    await t.ben.tap(desk, "Post")
    [*_, entry] = json.loads(await (await t.ben("export", format="json")).download())["entries"]
    assert entry["facts"][0]["text"].replace(" \n", "\n") == f"{before}{gap}{after}".replace(
        " \n", "\n"
    )


async def test_a_filled_box_has_room_for_an_edit(heist):
    await write(heist.ben, await heist.ben("post"), story("a", 1200))
    assert max(map(len, boxes_of(await heist.ben("post")).values())) <= 3500


async def test_a_draft_says_where_it_was_written(heist):
    t, tavern = heist, heist.guild.create_text_channel("tavern")
    assert "You wrote it" not in await write(t.ben, await t.ben("post"), "He waits.")
    assert f"You wrote it in <#{t.channel.id}>" in await t.ben("drafts", channel=tavern)


async def test_each_character_has_its_own_draft(heist):
    t = heist
    await t.ana("character create", name="Moss")
    for name in ("Wren", "Moss"):
        form = await t.ana("post", character=name)
        assert boxes_of(form)["text"] == ""
        await t.ana.fill(form, text=f"By {name}.")
    desk = await t.ana.pick(await t.ana("drafts"), "Open a draft", "By Wren.")
    assert "Wren\nBy Wren." in desk
    await t.ana.tap(await t.ana.tap(desk, "Discard"), "Discard it")
    assert "By Moss." in await t.ana("drafts")
    assert "posted or changed since" in await t.ana.tap(desk, "Post")
    assert "no drafts" in await t.ben("drafts")


async def test_a_dismissed_panel_keeps_its_story(heist):
    t = heist
    panel = await t.ben.tap(t.problem, "Attempt")
    await t.ben.fill(await t.ben.tap(panel, "Add story"), story="First try.")
    panel = await t.ben.tap(t.problem, "Attempt")
    assert "First try." in panel
    await t.ben.fill(await t.ben.tap(panel, "Edit story"), story="Second try.")
    await t.ben.tap(panel, "Roll", dice=[1])
    assert told(t) == "Second try."
    assert "no drafts" in await t.ben("drafts")


async def test_a_story_for_a_problem_that_was_solved_meanwhile_serves_another(heist):
    t, text = heist, story("late", 900)
    await t.gm("problem add", description="A wall", category="Obstacle", difficulty=9)
    form = await t.ben.tap(await t.ben.tap(t.problem, "Attempt"), "Add story")
    await t.cleo("attempt", problem="1", skill="Speed", dice=[9])
    refusal = await write(t.ben, form, text)
    assert "solved already" in refusal
    assert await refusal.download() == text
    desk = await t.ben.tap(refusal, "Open it as a draft")
    await t.ben.tap(await t.ben.tap(desk, "Attempt"), "Roll", dice=[7])
    assert told(t) == text
    assert t.saying("Attempt 2 on problem #2")


async def test_a_refusal_hands_back_all_that_was_typed(heist):
    t = heist
    said = await t.ben("attempt", problem="9", skill="Sp*eed", story="Up!")
    assert "You typed: skill “Sp*eed”, story “Up!”" in said
    secret = await t.ben("secret post", text="The bell is hollow. " * 4, gate="nobody", intro="Hm")
    assert secret.private
    assert all(text in secret for text in ("The bell is hollow. " * 3, "nobody", "“Hm”"))


async def test_a_form_that_makes_its_move_at_once_can_wait_as_a_draft(heist):
    t = heist
    await t.ana("fight", opponent=t.ben)
    await t.ben("duel accept")
    form = await t.ana.tap(t.card("Roll"), "Roll with an intent")
    desk = await t.ana.fill(form, intent="A low sweep.", preview=True)
    assert labels_of(desk.message) == ["Send", "Use it otherwise", "Edit or continue", "Discard"]
    assert told(t) == ""
    await t.ana.fill(await t.ana.tap(desk, "Edit or continue"), text="A high sweep.")
    await t.ana.tap(desk, "Send")
    assert told(t) == "A high sweep."
    assert t.saying("Round 1 waits for Tobin.")
    assert "no drafts" in await t.ana("drafts")


async def test_a_gms_problem_can_wait_as_a_draft_with_its_other_answers(table):
    t = table
    await t.ana("character create", name="Wren", skills="Speed E")
    await t.gm("event start", title="Dry", problems_per_character=0)
    await t.ana("event join")
    form = await t.gm.tap(t.card("Add a problem"), "Add a problem")
    given = {"description": "A wall", "category": "Hazard", "difficulty": "9", "story": "It looms."}
    await t.gm.tap(await t.gm.fill(form, **given, preview=True), "Send")
    assert told(t) == "It looms."
    assert t.saying("New Problem: A wall (Hazard difficulty 9)")


async def test_a_draft_becomes_a_premise_or_a_secret(heist):
    t, premise, secret = heist, story("premise", 1500), story("secret", 1500)
    await t.ana("character edit", character="Wren", scores="Metatech 5")
    await t.gm.tap(await write(t.gm, await t.gm("post"), premise), "Use as the premise")
    desk = await write(t.gm, await t.gm("post"), secret)
    await t.gm.fill(await t.gm.tap(desk, "Make it a secret"), gate="Metatech 5")
    assert told(t) == premise
    read = await t.ana.read_all(await t.ana.tap(t.card("Read"), "Read"))
    assert read.count("secretp") == secret.count("secretp")


async def test_text_that_a_command_has_no_use_for_is_handed_back(heist):
    said = await heist.gm("character approve", reason="Looks fine")
    assert "had no use for your reason.\n\nYou typed: reason “Looks fine”" in said
    assert "no use" not in await heist.gm("event pause", reason="Away  for a week")
