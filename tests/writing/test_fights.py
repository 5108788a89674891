from tests.support.table import boxes_of, text_of
from tests.writing.prose import prose_of, speaker, story, told, write


async def duel(t, **terms):
    await t.ana("fight", opponent=t.ben, **terms)
    await t.ben("duel accept")
    return len(t.posts()) - 1


async def skirmish(t):
    await t.ana("skirmish start", opponent=t.ben)
    await t.ben("skirmish join")


def outline(t, since):
    """Each message as its speaker, or as the dice that it shows."""

    def gist(post):
        dice = [line for line in text_of(post).split("\n") if "🎲" in line]
        return dice[0].partition("🎲 ")[2][:15] if dice else speaker(post) if prose_of(post) else ""

    return [line for post in t.posts()[since:] if (line := gist(post))]


async def test_a_duel_reads_in_order_and_both_last_intents_are_shown(way):
    t = way
    since = await duel(t, hp=1)
    await t.ana("duel act", intent=story("a", 300))
    await t.ben("duel act", intent="Block.", dice=[6, 1])
    await t.ana("duel act", intent="Finish it.")
    await t.ben("duel act", intent="One last lunge.")
    assert told(t) == "\n\n".join([story("a", 300), "Block.", "Finish it.", "One last lunge."])
    assert outline(t, since)[-4:] == ["Tobin", "Wren 6, Tobin 1", "Wren", "Tobin"]
    assert "Wren wins." in text_of(t.posts()[-1])
    assert "One last lunge." in await (await t.ana("export")).download()


async def test_under_characters_a_duels_card_is_five_lines_at_most(voiced):
    t = voiced
    await duel(t)
    await t.ana("duel act", intent="Strike.")
    await t.ben("duel act", intent="Block.", dice=[6, 1])
    assert text_of(t.posts()[-1]).split("\n")[1:] == [
        "Round 1: 🎲 Wren 6, Tobin 1 · Wren hits Tobin.",
        "Wren 5/5 HP · Tobin 5/5 HP",
        "Round 2 waits for Wren and Tobin.",
    ]
    assert "unless it has no effect" in await t.ben.tap(t.card("Roll"), "Details")


async def test_under_characters_a_skirmishs_card_leaves_the_sums_to_details(voiced):
    t = voiced
    await skirmish(t)
    await t.ana("skirmish attack", aim=7)
    await t.ben("skirmish attack", aim=7, dice=[4] * 6)
    assert len(text_of(t.posts()[-1]).split("\n")[1:]) == 4
    assert "unused dice lower" in await t.ben.tap(t.card("Declare"), "Details")


async def test_an_undone_roll_leaves_each_round_once(way):
    t = way
    since = await duel(t)
    for dice in ([6, 1], [5, 2]):
        await t.ana("duel act")
        await t.ben("duel act", dice=dice)
    await t.gm("undo")
    await t.ben("duel act", dice=[4, 3])
    assert outline(t, since) == ["Wren 6, Tobin 1", "Wren 4, Tobin 3"]


async def test_a_new_target_keeps_the_intent_and_a_new_wording_replaces_it(way):
    t = way
    await t.ana("fight", opponent=t.ben, open=True)
    await t.ben("duel accept")
    await t.cleo("duel join", side="Tobin")
    await t.ana("duel begin")
    await t.ana("duel act", intent="A wide swing.", target="Tobin")
    await t.ana("duel act", target="Isolde")
    asked = await t.ana.tap(t.card("Roll"), "Roll with an intent")
    form = await t.ana.pick(asked, "Target", "Tobin")
    assert boxes_of(form)["intent"] == "A wide swing."
    await t.ana.fill(form, intent="A wider swing.")
    assert told(t) == "A wider swing."
    [post] = t.saying("swing")
    await t.ana.fill(await t.ana.on(post, "Edit post"), delete=True)
    assert "swing" not in told(t) + await (await t.ana("export")).download()


async def test_describing_a_hit_twice_is_an_edit(way):
    t = way
    await duel(t)
    await t.ana("duel act")
    await t.ben("duel act", dice=[6, 1])
    await t.ben.fill(await t.ben.tap(t.card("Roll"), "Take the hit"), description="Ow.")
    form = await t.ben.tap(t.card("Roll"), "Describe the hit")
    assert boxes_of(form)["description"] == "Ow."
    await t.ben.fill(form, description="Ow. Ow.")
    assert told(t) == "Ow. Ow."


async def test_the_opponent_moves_while_a_form_is_open(way):
    t = way
    await duel(t)
    await t.ana("duel act")
    await t.ben("duel act", dice=[6, 1])
    hit = await t.ben.tap(t.card("Roll"), "Take the hit")
    intent = await t.ben.tap(t.card("Roll"), "Roll with an intent")
    await t.ben("duel act")
    await t.ana("duel act", dice=[1, 6])
    await t.ben.fill(hit, description="That hurt.")
    refusal = await t.ben.fill(intent, intent="A feint.")
    assert ("A feint." in refusal, told(t)) == (True, "That hurt.")
    await t.ben.tap(await t.ben.tap(refusal, "Open it as a draft"), "Roll with this intent")
    assert told(t) == "That hurt.\n\nA feint."


async def test_the_winner_of_a_round_adds_a_story(way):
    t = way
    await duel(t)
    await t.ana("duel act")
    await t.ben("duel act", dice=[6, 1])
    assert "use /post" in await t.cleo.tap(t.card("Roll"), "Add story")
    await t.ana.fill(await t.ana.tap(t.card("Roll"), "Add story"), story="It lands.")
    assert [speaker(post) for post in t.saying("It lands.")] == ["Wren"]


async def test_a_sealed_story_outlives_declaring_again_and_waits_for_the_reveal(way):
    t, text = way, story("s", 900)
    await skirmish(t)
    panel = await t.ana.tap(t.card("Declare"), "Declare")
    await write(t.ana, await t.ana.tap(panel, "Story or effect"), text)
    await t.ana.tap(panel, "Recover")
    assert "sp0x" in await t.ana.tap(t.card("Declare"), "Declare")
    await t.ana("skirmish attack", aim=4)
    assert "sp0x" not in told(t) + (await t.ben("history")).text + (await t.gm("history")).text
    await t.ben("skirmish recover", story="He waits.", dice=[1] * 6)
    assert told(t) == f"{text}\n\nHe waits."
    await t.ana("skirmish recover", story="Breathe.")
    await t.ana.tap(t.card("Declare"), "Same again")
    await t.ben("skirmish recover", dice=[1] * 6)
    assert told(t) == f"{text}\n\nHe waits.\n\nBreathe."
    await t.ben.fill(await t.ben.on(t.saying("He waits.")[0], "Edit post"), text="He bides.")
    assert "He bides." in told(t)
    assert "He bides." in await (await t.cleo("export")).download()


async def test_a_sealed_story_can_be_taken_away(heist):
    t = heist
    await skirmish(t)
    await t.ana("skirmish recover", story="Never mind.")
    panel = await t.ana.tap(t.card("Declare"), "Declare")
    await t.ana.fill(await t.ana.tap(panel, "Story or effect"), story="")
    await t.ana.tap(panel, "Recover")
    await t.ben("skirmish recover", dice=[1] * 6)
    assert told(t) == ""


async def test_a_conflicts_posts_are_revealed_together(way):
    t, texts = way, [story("a", 900), story("b", 300)]
    for member, name in ((t.ana, "Wren"), (t.ben, "Tobin")):
        await member("character edit", character=name, scores="Spy 5, Nanotech 6, Metatech 5")
    await t.ana("conflict start", opponent="Tobin")
    await t.ben("conflict join")
    pairs = {"offense": "Spy + Nanotech", "defense": "Spy + Metatech", "goal": "Win"}
    desk = await write(t.ana, await t.ana("post"), texts[0])
    await t.ana.tap(desk, "Use in the conflict")
    await t.ana("conflict post", send=True, **pairs)
    assert "ap0x" in await t.ana("conflict read")
    assert "ap0x" not in told(t) + (await t.ben("conflict read")).text
    await t.ben("conflict post", story=texts[1], send=True, **pairs)
    assert told(t) == "\n\n".join(texts)
    [news] = t.saying("the posts")
    assert not t.voiced or len(text_of(news).split("\n")) == 3


async def test_the_card_in_brief_warns_when_rolling_on_would_lose_the_duel(voiced):
    t = voiced
    await duel(t, hp=2)
    await t.ana("duel act")
    await t.ben("duel act", dice=[6, 1])
    assert "Wren hits Tobin.\n" in text_of(t.card("Roll"))
    await t.ana("duel act")
    await t.ben("duel act", dice=[6, 1])
    assert "Wren hits Tobin, who would go down by rolling on.\n" in text_of(t.card("Roll"))
    await t.ben.tap(t.card("Roll"), "Roll")
    assert (len(t.saying("Wren wins.")), t.saying("would go down")) == (1, [])


async def test_the_end_of_a_fight_pings_those_who_did_not_bring_it(way):
    t = way

    def pinged(text):
        return [user.name for user in t.saying(text)[-1].mentions]

    await skirmish(t)
    await t.ben("skirmish attack", aim=13)
    await t.ana("skirmish attack", aim=13, dice=[6, 6, 6, 1, 1, 1])
    assert pinged("Wren wins.") == ["Ben"]

    await t.cleo("fight", opponent=t.ben)
    await t.ben.tap(t.card("Decline"), "Decline")
    assert pinged("Ben declines.") == ["Cleo"]
