"""Skirmishes through buttons and slash commands."""

import json

from tests.support.table import labels_of, text_of


def in_order(text, *parts):
    places = [text.index(part) for part in parts]
    return places == sorted(places)


async def test_one_against_one_by_buttons_with_a_restart_in_mid_round(table):
    t = table
    challenge = await t.ana("skirmish start", opponent=t.ben, pool=2)
    assert "for someone else" in await t.cleo.tap(challenge, "Join")
    assert "Ana: Unhurt · 2 dice\nBen: Unhurt · 3 dice" in await t.ben.tap(challenge, "Join")

    anas, bens = [await player.tap(t.card("Declare"), "Declare") for player in (t.ana, t.ben)]
    assert anas.private
    assert labels_of(anas.message)[:3] == [
        "4 Inconvenienced · 91.7%",
        "7 Harmed · 58.3%",
        "Recover",
    ]
    assert "Aim 7: 196 rolls in 216 hit, with about 0.8 dice unused" in bens
    assert "Aim 13: 56 rolls in 216 hit, with no dice unused" in bens
    await t.ana.fill(await t.ana.tap(anas, "Story or effect"), story="A feint, then the pommel.")
    assert "Sealed." in await t.ana.tap(anas, "7 Harmed · 58.3%")
    assert "waits for Ben.\nReady: Ana." in text_of(t.card("Declare"))
    await t.restart()
    await t.ben.tap(bens, "7 Harmed · 90.7%", dice=[2, 5, 3, 4, 3])
    assert in_order(
        "\n".join(map(text_of, t.posts()[-2:])),
        "Ana\nA feint, then the pommel.",
        "Ana attacks Ben at 7 (Harmed)\n🎲 5 + 2 = 7: hit",
        "🎲 4 + 3 = 7: hit · 1 unused (3)",
        "Ben's unused dice lower Ana's hit from Harmed to Inconvenienced.",
        "Ana: Harmed · 2 dice\nBen: Inconvenienced",
        "Ana words the harm.",
    )
    await t.ana.fill(await t.ana.tap(t.card("Describe"), "Describe"), text="A rib gives.")
    assert "A rib gives." in text_of(t.posts()[-2])

    await t.ana.tap(t.card("Declare"), "Same again")
    over = await t.ben.tap(t.card("Declare"), "Same again", dice=[1, 1, 6, 1, 1])
    for line in (
        "2 + 2 points roll up, and Ana is Taken Out.",
        "Ana: Taken Out",
        "Ben: Unhurt",
        "Ben wins.",
    ):
        assert line in over
    await t.ben.refused("skirmish describe", description="Ha", because="for Ana to word")
    await t.ana("skirmish describe", description="She folds.")
    assert "She folds." in text_of(t.posts()[-2])


async def test_three_sides_with_npcs_and_a_restart_in_mid_round(table):
    t = table
    for name in ("Rat", "Bat"):
        await t.gm("character create", name=name, npc=True, pool=2)
    lobby = await t.gm("skirmish start", character="Rat", side="Vermin")
    await t.gm("skirmish join", character="Bat")
    await t.gm.refused("skirmish begin", because="two sides")
    await t.ana("skirmish join")
    await t.ben.tap(lobby, "Join")
    await t.cleo.pick(lobby, "Join someone", "Ana")
    assert "Vermin vs Ana and Cleo vs Ben" in await t.ana("skirmish begin")

    await t.ana.refused(
        "skirmish attack", aim=7, target="Cleo", because="can attack Rat, Bat or Ben"
    )
    assert "Bat attacks Ben" in await t.gm("skirmish attack", aim=7, target="Ben")
    await t.ana("skirmish attack", aim=13, target="rat")
    await t.restart()
    await t.cleo("skirmish attack", aim=4, target="bat", effect="netted")
    await t.ben("skirmish recover", dice=[6, 1, 4, 3, 6, 6, 6, 3, 3, 1, 4, 1, 1])
    card = text_of(t.card("Declare"))
    for line in (
        "Rat: Taken Out",
        "Bat: Unhurt · 2 dice · “netted” (1 die to remove)",
        "Ben: Harmed, Inconvenienced",
    ):
        assert line in card

    await t.ben("skirmish concede")
    await t.gm.refused("skirmish repeat", because="Ben is out of the fight")
    assert "Ana and Cleo win." in await t.gm("skirmish concede")


async def test_a_gm_gives_npcs_different_orders_in_one_panel(table):
    t = table
    for name in ("Rat", "Bat", "Cat"):
        await t.gm("character create", name=name, npc=True)
    await t.ana("skirmish start")
    for name in ("Rat", "Bat", "Cat"):
        await t.gm("skirmish join", character=name)
    await t.gm("skirmish begin")
    panel = await t.gm.tap(t.card("Declare"), "Declare")
    await t.gm.pick(panel, "Who declares", "Cat")
    assert "Rat and Bat against Ana" in await t.gm.tap(panel, "Recover")
    await t.gm.tap(panel, "4 Inconvenienced · 99.5%")
    await t.ana("skirmish recover", dice=[1] * 12)
    assert "Rat attacks Ana at 4" in text_of(t.card("Declare"))
    assert "Cat recovers" in await t.gm.tap(t.card("Declare"), "Same again")


async def test_nothing_sealed_shows_before_the_reveal(table):
    t = table
    await t.ana("skirmish start", opponent=t.ben)
    await t.ben("skirmish join")

    async def declare(marker, aim):
        assert (await t.ana("skirmish attack", aim=aim, effect=marker, story=marker)).private

    async def others_see():
        seen = [
            text_of(post) + json.dumps([c.to_dict() for c in post.components]) for post in t.posts()
        ]
        for reader in (t.ben, t.gm):
            seen += [(await reader(command)).text for command in ("history", "skirmish status")]
        return "\n".join(seen)

    await declare("UNDONE", 4)
    await t.gm("undo")
    await declare("CHANGED", 4)
    await declare("FINAL", 7)
    before = await others_see()
    assert not any(secret in before for secret in ("UNDONE", "CHANGED", "FINAL", "attacks"))
    assert (await t.ben("skirmish recover", dice=[1] * 6)).private
    after = await others_see()
    assert [marker in after for marker in ("UNDONE", "CHANGED", "FINAL")] == [False, False, True]


async def test_undoing_a_reveal_clears_everyones_declarations(table):
    t = table
    await t.ana("skirmish start", opponent=t.ben)
    await t.ben("skirmish join")
    await t.ana("skirmish attack", aim=13)
    await t.ben("skirmish attack", aim=13, dice=[6, 6, 6, 1, 1, 1])
    asked = await t.ben("undo", reason="I meant 4")
    undone = await t.ana.tap(asked, "Agree")
    assert "Waiting for Ana and Ben." in undone
    assert "Ben: Unhurt" in text_of(t.card("Declare"))
    assert "Dice: 6, 6, 6, 1, 1, 1" in await t.cleo("history")


async def test_the_panel_in_each_variant(table):
    t = table

    async def panel(*, dice=(), **terms):
        await t.ana("skirmish start", opponent=t.ben, **terms)
        await t.ben("skirmish join", dice=dice)
        return await t.ana.tap(t.card("Declare"), "Declare")

    best = await panel(mode="best")
    assert labels_of(best.message)[:3] == ["All in · 99.5%", "Hold 1 · 98.1%", "Hold 2 · 87.5%"]
    await t.ana.tap(best, "Hold 1 · 98.1%")
    await t.ben("skirmish attack", dice=[4, 6, 3, 1, 1, 1])
    assert "🎲 6 + 4 = 10: hit at 7, Harmed · 1 unused (3)" in text_of(t.card("Declare"))
    await t.gm("skirmish end")

    choose = await panel(mode="choose", dice=[4, 3, 3, 1, 1, 1])
    assert labels_of(choose.message)[:3] == [
        "4 Inconvenienced · 2 unused",
        "7 Harmed · 1 unused",
        "Recover",
    ]
    await t.gm("skirmish end")

    called = await t.ana.tap(await panel(called=True), "Called: off")
    assert labels_of(called.message)[:3] == [
        "7 Inconvenienced · 90.7%",
        "13 Harmed · 25.9%",
        "Recover",
    ]
    assert await t.ana.suggestions("skirmish attack", "aim", effect="x") == [
        "4 Effect · 99.5%",
        "7 Effect · 90.7%",
    ]


async def test_the_largest_fight_can_be_read(table):
    t = table
    for number in range(21):
        await t.gm("character create", name=f"{'_' * 77}n{number:02}", npc=True, pool=10)
    await t.gm("skirmish start", character="#1", mode="best")
    for number in range(2, 21):
        await t.gm("skirmish join", character=f"#{number}", side=str(number))
    await t.gm.refused("skirmish join", character="#21", because="holds 20 fighters")
    await t.gm("skirmish begin")
    assert (await t.gm.tap(t.card("Declare"), "Declare")).private
    t.dice.seed(1)
    for number in range(1, 21):
        await t.gm(
            "skirmish attack",
            character=f"#{number}",
            target=f"#{number % 20 + 1}",
            story="x" * 1500,
        )
    assert len(t.saying("x" * 1500)) == 20
    assert (await t.ana.read_all(t.card("Declare"))).count("🎲") == 20


async def test_declining_a_challenge(table):
    await table.ana("skirmish start", opponent=table.ben)
    assert "Ben declines." in await table.ben("skirmish decline")


async def test_a_draw_after_one_round_is_said_so(table):
    await table.ana("skirmish start", opponent=table.ben, pool=1, max_rounds=1)
    await table.ben("skirmish join", pool=1)
    await table.ana("skirmish recover")
    await table.ben("skirmish recover", dice=[1, 1])
    assert table.saying("After 1 round, it is a draw.")
