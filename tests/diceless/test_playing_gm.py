"""A GM whose own character is in a conflict has only a player's rights over its parties."""

import pytest

from tests.diceless.play import PAIRS, begin, first_exchange

MARKER = "Zyzzyva"
PLAYING = "While you play in conflict #"


async def take_on_wren(stage):
    await stage.gm("character create", name="Own", scores="Spy 3")
    await stage.gm("conflict start", opponent="Wren")
    await stage.ana("conflict join")


@pytest.fixture
async def gm(stage):
    await take_on_wren(stage)
    return stage.gm


async def test_they_cannot_watch_an_opponents_reserve(stage, gm):
    await gm.refused("reserve show", character="Wren", because=PLAYING)
    assert await gm.suggestions("conflict post", "offense", character="Wren") == []
    assert await gm.suggestions("task try", "score", character="Wren") == []
    assert await stage.ana.suggestions("conflict post", "offense", "nano sol") == [
        "Soldier + Nanotech · 14"
    ]


async def test_nor_read_an_opponents_sheet_until_it_is_over(stage, gm):
    async def leaks():
        shown = [await gm("character show", character="Wren"), await gm("character approve")]
        files = [
            await gm("character export", everyone=True),
            await gm("character export", character="Wren"),
        ]
        texts = [said.text for said in shown]
        texts += [await said.download() for said in files]
        return [MARKER in text for text in texts]

    await stage.ana("character edit", character="Wren", scores=f"{MARKER} 4")
    await stage.restart()
    assert await leaks() == [False] * 4
    assert "another GM has to review Wren" in await gm("character approve")
    assert "lacks the private part of the sheet of Wren." in await gm(
        "character export", everyone=True
    )
    assert "to review" not in await gm("me")
    assert "Soldier 6" in await gm("character show", character="Tobin")
    other_gm = stage.member("Sam", gm=True)
    assert MARKER in await other_gm("character show", character="Wren")

    await other_gm("conflict end")
    assert await leaks() == [True] * 4
    await other_gm("undo")
    assert await leaks() == [False] * 4


async def test_nor_change_it(gm):
    for command, options in {
        "edit": {"scores": "Soldier 1"},
        "approve": {},
        "retire": {},
        "transfer": {"player": gm},
    }.items():
        await gm.refused(f"character {command}", character="Wren", because=PLAYING, **options)


async def test_nor_refill_any_partys_reserve(stage, gm):
    await gm.refused("reserve refresh", because="you cannot refresh everyone. Name a character")
    for character in ("Wren", "Own"):
        await gm.refused("reserve refresh", character=character, because=PLAYING)
        await gm.refused("reserve set", character=character, score="Spy", amount=9, because=PLAYING)
    await gm("reserve set", character="Tobin", score="Spy", amount=1)
    assert not (await gm("reserve refresh", character="Tobin")).private


async def test_nor_learn_it_from_another_gms_refresh(stage, gm):
    other_gm = stage.member("Sam", gm=True)
    await other_gm("reserve set", character="Wren", score="Spy", amount=57)
    assert "+47" in await other_gm("history", game="2")
    assert "+47" not in await gm("history", game="2")


async def test_nor_use_an_opponents_sheet_in_another_game(stage):
    gm = stage.gm
    await gm("task set", description="Hard", difficulty=20)
    failed = await stage.ana("task try", task="1", score="Spy")
    await gm("task set", description="Easy", difficulty=6)
    await stage.ana("task try", task="2", score="Soldier")
    await begin(stage)
    await take_on_wren(stage)
    for command, options in {
        "task try": {"task": "1", "score": "Spy", "reserve": 99},
        "task twist": {"task": "1"},
        "task help": {"task": "2"},
        "task upgrade": {"task": "2"},
        "task hurry": {"task": "2"},
        "twist spend": {},
        "conflict post": {"game": "3"},
    }.items():
        await gm.refused(command, character="Wren", because=PLAYING, **options)
    for label in ("Try again (1 Reserve)", "Spend a Twist"):
        assert PLAYING in await gm.tap(failed, label)
    await stage.ana("conflict post", goal=MARKER, send=True, game="3", **PAIRS)
    assert MARKER not in await gm("history", game="3")


async def test_nor_turn_impartial_for_a_moment(stage, gm):
    await gm.refused("character edit", character="Own", npc=True, because="is in conflict #1")
    await stage.member("Sam", gm=True)("conflict end")
    await gm("skirmish start", opponent=stage.ben)
    await gm.refused("character edit", character="Own", npc=True, because="is in skirmish #2")


async def test_nor_win_any_of_it_back_by_folding(stage):
    gm = stage.gm
    await gm("character create", name="Own", scores="Soldier 3, Stringtech 3, Spy 3, Meta 3")
    await gm("conflict start")
    await stage.ana("conflict join")
    await stage.ben("conflict join", side="Own")
    await gm("conflict begin")
    for party in (gm, stage.ana, stage.ben):
        await party("conflict post", goal="The key", send=True, **PAIRS)
    await gm("conflict fold")
    await stage.ana("conflict post", send=True)
    await stage.ben("conflict post", send=True)
    assert "Exchange 3" in await stage.ben("conflict status")
    await stage.restart()
    await gm.refused("reserve show", character="Wren", because=PLAYING)
    await gm.refused("character edit", character="Tobin", scores="Soldier 10", because=PLAYING)
    await gm.refused("character edit", character="Own", npc=True, because="is in conflict #1")


async def test_nor_approve_their_own_rise(stage, gm):
    await gm("character edit", character="Own", scores="Spy 10")
    await gm.refused("character approve", character="Own", because=PLAYING)
    assert "another GM has to review Own" in await gm("character approve")
    assert "to review" not in await gm("me")
    assert "Sheet approved" in await stage.member("Sam", gm=True)(
        "character approve", character="Own"
    )


async def test_nor_see_which_score_read_a_secret_of_anothers(stage, gm):
    await stage.cleo("secret post", text="Theirs", gate="Soldier 6")
    await gm("secret post", text="Mine", gate="Soldier 6")
    for secret in "23":
        await stage.ana("secret read", secret=secret)
        await stage.ben("secret read", secret=secret)
    theirs, mine = await gm("secret read", secret="2"), await gm("secret read", secret="3")
    assert ["Tobin" in theirs, "Wren" in theirs, "left out" in theirs] == [True, False, True]
    assert ["Tobin" in mine, "Wren" in mine, "left out" in mine] == [True, True, False]


async def test_nor_export_an_npc_of_their_own_making(stage):
    other_gm = stage.member("Sam", gm=True)
    await stage.gm("character create", name="Villain", scores="Spy 5", npc=True)
    await stage.gm("character create", name="Own", scores="Gardener 3")
    await other_gm("character edit", character="Villain", scores=f"{MARKER} 4")
    exported = await (await stage.gm("privacy export")).download()
    assert [word in exported for word in ("Villain", "Gardener", MARKER)] == [True, True, False]


async def test_they_are_told_so_in_a_conflict_that_they_only_referee(stage):
    await first_exchange(stage, show_offense=8)
    assert "Offense 14" in await stage.gm("conflict read", game="1")
    await take_on_wren(stage)
    seen = await stage.gm("conflict read", game="1")
    assert "Offense 14" not in seen
    assert seen.text.count("only what a player would") == 1


async def test_a_challenge_alone_takes_no_right_away(stage):
    await stage.gm("character create", name="Own", scores="Spy 3")
    await stage.ana("conflict start", opponent="Own")
    assert "Soldier 7" in await stage.gm("character show", character="Wren")
