import pytest

from tests.support.table import controls_of, labels_of, text_of

TEXT = "*Tobin climbs.*\n\nThe wall ||is a door||."


async def export(member):
    return await (await member("export")).download()


def link_of(message):
    return next(c["url"] for c in controls_of(message) if c.get("label") == "Read the post")


async def test_ones_own_message_becomes_an_attempt_and_is_not_repeated(way):
    t = way
    own = await t.ben.actor.send(t.channel, TEXT)
    offer = await t.ben.on(own, "Use this post")
    assert offer.private
    assert labels_of(offer.message) == ["Add to the story", "Attempt", "New problem"]
    await t.ben.tap(await t.ben.tap(offer, "Attempt"), "Roll", dice=[7])
    [result] = t.saying("Dice result 7 + skill 2 = 9 (solved)")
    assert link_of(result).endswith(f"/{t.guild.id}/{t.channel.id}/{own.id}")
    assert (t.saying("Tobin climbs"), "Add story" in labels_of(result)) == ([own], False)
    assert "> *Tobin climbs.*\n>\n> The wall ||is a door||." in await export(t.ana)
    assert "Written by Ben" in await t.ana.on(own, "Edit post")


async def test_one_post_makes_a_problem_and_its_attempt_and_enters_the_story_once(heist):
    t = heist
    own = await t.ben.actor.send(t.channel, TEXT)
    form = await t.ben.tap(await t.ben.on(own, "Use this post"), "New problem")
    await t.ben.fill(form, description="A wall", category="Obstacle", difficulty="9")
    offer = await t.ben.on(own, "Use this post")
    assert ("story already" in offer, labels_of(offer.message)) == (True, [])
    await t.ben.tap(await t.ben.pick(offer, "Attempt a problem", "#2"), "Roll", dice=[7])
    assert link_of(t.posts()[-1]) == link_of(t.posts()[-2])
    assert (await export(t.ana)).count("Tobin climbs") == 1


@pytest.mark.parametrize("name", ["Tobin", "tobin | Ben's system", "Tobin [he/him]", "Tobin 🌊"])
async def test_a_proxied_post_that_bears_ones_characters_name(heist, name):
    t = heist
    proxied = await t.guild.create_webhook(t.channel, "Tupperhook").send(TEXT, username=name)
    assert "no character of yours has that name" in await t.ana.on(proxied, "Use this post")
    count = len(t.posts())
    await t.ben.tap(await t.ben.on(proxied, "Use this post"), "Add to the story")
    assert len(t.posts()) == count
    assert "Tobin posts. “Tobin climbs. The wall (spoiler).”" in await t.ana("history")


async def test_what_cannot_be_used(voiced):
    t = voiced
    namesake = await t.guild.create_webhook(t.channel).send(TEXT, username="Tobin the Elder")
    await t.ben("post", text="Mine.")
    refused = {
        "in the story already": t.posts()[-1],
        "no character of yours": namesake,
        "your own messages": await t.ana.actor.send(t.channel, TEXT),
        "no text": await t.ben.actor.send(t.channel, "", attachments=[("a.txt", b"a")]),
    }
    for because, message in refused.items():
        assert because in await t.ben.on(message, "Use this post")


async def test_a_message_becomes_an_intent(way):
    t = way
    await t.ana("fight", opponent=t.ben)
    await t.ben("duel accept")
    own = await t.ben.actor.send(t.channel, TEXT)
    await t.ben.tap(await t.ben.on(own, "Use this post"), "Roll with this intent")
    assert "Round 1 waits for Wren." in text_of(t.posts()[-1])
    assert t.saying("Tobin climbs") == [own]
    assert "Tobin climbs" in await export(t.ben)
    await t.ben("duel act", intent="He thinks again.")
    assert len(t.saying("He thinks again.")) == 1


async def test_a_message_written_after_the_roll_becomes_its_story(way):
    t = way
    await t.ben("attempt", problem="1", dice=[7])
    own = await t.ben.actor.send(t.channel, TEXT)
    await t.ben.tap(await t.ben.on(own, "Use this post"), "Story of my last move")
    [result] = t.saying("Dice result")
    assert (t.saying("Tobin climbs"), "Add story" in labels_of(result)) == ([own], False)
    assert "> The wall ||is a door||.\n\nTobin uses Speed D" in await export(t.ana)


async def test_a_gm_is_told_that_deleting_leaves_anothers_message(heist):
    t = heist
    own = await t.ben.actor.send(t.channel, TEXT)
    await t.ben.tap(await t.ben.on(own, "Use this post"), "Add to the story")
    sure = await t.gm.tap(await t.gm.on(own, "Edit post"), "Delete")
    assert "stays as it is" in sure
    assert "stays as it is" in await t.gm.tap(sure, "Delete it")
    assert "Tobin climbs" not in await export(t.ana)
