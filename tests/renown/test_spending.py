"""Buying skills and asking for other things, through the bot."""

import pytest

from engine.characters import service as characters
from engine.core.server import Setup
from tests.support.ashfall import ASHFALL, FILE, RENAMED, import_rules
from tests.support.club import dump, query
from tests.support.table import labels_of, text_of
from tests.support.thumb import Thumb, from_play


async def sheet(member):
    return (await member("character show")).text


async def test_a_rank_is_one_entry_and_a_gm_can_undo_it(rich):
    t = rich
    assert await t.ana.suggestions("renown spend", "skill") == [
        "Swords Master · 300 GP",
        "Archery Adept · 20 GP",
        "Wards Novice · new, 10 GP",
    ]
    bought = await t.ana("renown spend", skill="archery")
    assert not bought.private
    assert "Spends 20 GP\nArchery Novice → Adept\n\nLeft to spend: 30 GP" in bought
    assert query(t.path, "SELECT entries FROM games WHERE kind = 'purchase'") == [(1,)]
    await t.ana("renown spend", skill="Maps", category="Lore")
    await t.restart()
    assert "Archery Adept (+3)\n\nLore\nMaps Novice" in await sheet(t.ana)

    assert "Only a GM can undo" in await t.ana.tap(bought, "Undo (GM)")
    undone = await t.gm.tap(bought, "Undo (GM)")
    assert "20 GP back" in undone
    assert "Archery Novice (+0)\n\nLore\nMaps Novice" in await sheet(t.ana)
    assert len(t.saying("Undone: Spends 20 GP")) == 1
    await t.gm.refused("undo", game="2", because="undone already")
    assert "It is off the sheet" in await t.gm("undo", game="3")
    assert "Maps" not in await sheet(t.ana)
    assert "Spent: 0 GP\nLeft to spend: 50 GP" in await t.ana("renown show")


async def test_by_taps(rich):
    thumb = Thumb(rich.ana)
    shop = await thumb.do("Spend Glory")
    assert "50 GP to spend\nPrices\nArchery Novice → Adept: 20 GP\nSwords Adept → Master" in shop
    asked = await thumb.pick(shop, "Raise a skill", "Archery")
    assert "That leaves 30 GP" in asked
    done = await thumb.tap(asked, "Buy")
    assert thumb.tally() == (1, 3, 0)
    await thumb.fill(
        await thumb.tap(done.messages[0], "Spend more", "A new skill"), skill="Tea", category="Lore"
    )
    assert "Archery Adept (+3)\n\nLore\nTea Novice" in await sheet(rich.ana)


async def test_a_second_panel_buys_no_second_rank(rich):
    t = rich
    await t.gm("renown adjust", character="Wren", amount=500, reason="Plenty")
    panels = [await t.ana.pick(await t.ana("renown spend"), "Raise", "Archery") for _ in range(2)]
    await t.ana.tap(panels[0], "Buy")
    assert "bought already" in await t.ana.tap(panels[1], "Buy")
    await t.ana.refused("renown spend", skill="Archery Adept", because="to buy is Archery Master")


async def test_refusals_cost_nothing(rich):
    before = dump(rich.path)
    for options, because in [
        ({"skill": "Swords"}, "That costs 300 GP, and Wren has 50 GP to spend."),
        ({"skill": "Archery Master"}, "the next rank to buy is Archery Adept"),
        ({"skill": "Wards Adept"}, "Wards is new to Wren, so the next rank to buy is Wards Novice"),
        ({"skill": "Wrads"}, "Did you mean Wards? To buy it as a new skill, give its category"),
        ({"skill": "Wards", "category": "Lore"}, "always in Arcane"),
        ({"skill": "Tea", "category": "Social"}, "not a category"),
        ({"skill": "Archery (doubled)"}, "Only ranks are for sale"),
        ({"skill": "Archery, Wards"}, "Name one skill"),
        ({"skill": "Archery", "amount": 5}, "costs 20 GP here"),
        ({"amount": 5}, "both an amount and a reason"),
        ({"amount": -5, "reason": "A gift"}, "must be from 1"),
        ({"amount": 51, "reason": "A horse"}, "has 50 GP to spend"),
        ({"category": "Lore"}, "that skill's name too"),
        ({"skill": "Archery", "character": "Tobin"}, "not your character"),
    ]:
        await rich.ana.refused("renown spend", because=because, **options)
    await rich.cleo.refused("renown spend", skill="Wards", because="no higher rank")
    assert dump(rich.path) == before


async def test_anything_else_takes_one_tap_of_a_gm(rich):
    t = rich
    asked = await t.ana("renown spend", amount=40, reason="A *grey* horse @everyone")
    assert "For: A *grey* horse @everyone" in asked
    assert "They have 50 GP, and would keep 10 GP." in asked
    assert asked.message.content == f"<@{t.gm.id}>"
    again = {"amount": 40, "reason": "A *grey* horse @everyone"}
    await t.ana.refused("renown spend", **again, because="asked for that already")
    second = await t.ana("renown spend", amount=30, reason="A boat")
    assert "Only a GM" in await t.ana.tap(asked, "Approve")
    await t.restart()
    paid = await t.gm.tap(asked, "Approve")
    assert "Left to spend: 10 GP\nApproved by Morgan." in paid
    assert paid.message.content == f"<@{t.ana.id}>"
    [card] = t.saying("Asks to spend 40")
    assert (labels_of(card), "Approved." in text_of(card)) == ([], True)

    assert "Wren: 30 GP, of 10 GP to spend" in await from_play(t.gm, "Requests to spend")
    assert "has 10 GP to spend" in await t.gm.tap(second, "Approve")
    assert "Only a GM" in await t.ben.tap(second, "Decline")
    declined = await t.gm("renown approve", request="boat", decline=True, reason="No sea")
    assert "Nothing was spent.\nBy Morgan: No sea" in declined
    assert t.saying("No sea")[-1].content == f"<@{t.ana.id}>"
    await t.gm.tap(paid, "Undo (GM)")
    assert len(t.saying("Undone: Spends 40 GP")) == 1
    assert "Requests to spend" not in labels_of((await t.gm("play")).message)


async def test_without_prices_a_gm_decides_on_a_rank(table):
    t = table
    await t.ana("character create", name="Wren", skills="Speed D")
    await t.gm("renown adjust", character="Wren", amount=50, reason="From before")
    await t.ana.refused("renown spend", skill="Speed", because="Speed C has no price")
    form = await t.ana.tap(await from_play(t.ana, "Spend Renown"), "Ask a GM")
    await t.ana.fill(form, amount="35 RP", skill=["Speed"])
    await t.gm.tap(t.card("Approve"), "Approve")
    assert "Speed C" in await sheet(t.ana)
    assert "Speed A" in await t.ana("character edit", character="Wren", skills="Speed A")


async def test_where_the_server_asks_for_approval(rich):
    t = rich
    await t.gm("setup", approval=True)
    first = await t.ana("renown spend", skill="Archery")
    second = await t.ana("renown spend", skill="Wards")
    await t.ana("character edit", character="Wren", description="A scout")
    assert "Archery Novice" in await sheet(t.ana)
    await t.gm.tap(first, "Approve")
    await t.gm("character approve", character="Wren")
    assert "Archery Adept" in await sheet(t.ana)
    await import_rules(t.gm, FILE.replace(b"Novice = 10", b"Novice = 15"))
    assert "prices have changed" in await t.gm.tap(second, "Approve")
    assert "Request withdrawn" in await t.ana.tap(second, "Decline")


async def test_a_purchase_under_another_is_undone_last(rich):
    t = rich
    first = await t.ana("renown spend", skill="Wards")
    await t.ana("renown spend", skill="Wards")
    assert "Undo the later purchase first" in await t.gm.tap(first, "Undo (GM)")
    await t.gm.pick(await t.gm("renown show", character="Wren"), "Undo a", "Wards Novice →")
    await t.gm.tap(first, "Undo (GM)")
    assert "Wards" not in await sheet(t.ana)


@pytest.mark.parametrize(
    ("edit", "waits"),
    [
        ({"skills": "Swords Master"}, True),
        ({"skills": "Wards Novice"}, True),
        ({"skills": "Swords Adept (doubled)"}, True),
        ({"remove": "Swords, Archery"}, True),
        ({"skills": "Swords Novice"}, False),
        ({"remove": "Archery", "name": "Mab", "scores": "Spy 9"}, False),
    ],
)
def test_with_prices_an_edit_that_gains_waits_for_a_gm(bench, edit, waits):
    bench.server.put(Setup(rules=ASHFALL))
    number = bench.character("ana", "Wren")
    for edits in ({"skills": "Swords Adept, Archery Novice"}, edit):
        before = bench.server.characters[number]
        after = characters.revise(bench.session("ana"), before, characters.Edits(**edits))
    assert (bool(after.proposal), after.sheet == before.sheet) == (waits, waits)


async def test_no_second_edit_or_import_lets_a_raise_through(rich):
    t = rich
    said = await t.ana("character edit", character="Wren", skills="Swords Master")
    assert "Edits sent for approval" in said
    assert "use Spend Glory in /play" in said
    await t.ana("character edit", character="Wren", level=3)
    await t.ana("character import", file=("c.csv", b"name,skills\nWren,Archery Master"))
    await t.gm.refused("character edit", character="Wren", level=4, because="are waiting")
    assert "Swords Adept (+3)\nArchery Novice" in await sheet(t.ana)
    await t.gm("character approve", character="Wren")
    assert "Swords Master" in await sheet(t.ana)


async def test_what_is_spent_stays_earned(ashfall):
    t = ashfall

    async def earn(title, *dice):
        await t.gm("event start", title=title)
        await t.gm("problem add", description="A", category="Battle", difficulty=5)
        await t.ana("attempt", problem="1", skill="Swords", dice=dice)

    await earn("First", 9)
    later = "has 0 GP to spend. Another 25 GP can be spent once the running event has ended."
    await t.ana.refused("renown spend", skill="Archery", because=later)
    await t.gm("event end")
    bought = await t.ana("renown spend", skill="Archery")
    await t.gm.refused("undo", game="1", because="take back 20 GP that Wren has spent")
    await earn("Second", 9, 1)  # what it has brought covers nothing yet
    await t.restart()
    before = dump(t.path)
    refusal = await t.gm.refused("event void", attempt="1", game="1", confirm=True, because="spent")
    await t.gm.refused(
        "renown adjust", character="Wren", amount=-6, reason="x", because="back 1 GP"
    )
    assert dump(t.path) == before
    assert (
        "50 GP earned\nSpent: 20 GP\nFrom running events: 25 GP, to spend once they end\n"
        "Left to spend: 5 GP"
    ) in (shown := await t.gm.tap(refusal, "See the purchases"))
    assert "Second (running): 25 GP\nFirst: 25 GP\n\nSpent on\nArchery Novice → Adept: 20" in shown
    await t.gm.tap(bought, "Undo (GM)")
    assert "is void" in await t.gm("event void", attempt="1", game="1", confirm=True)


async def test_its_card_goes_to_the_books(rich):
    books = rich.guild.create_text_channel("books")
    await rich.gm("setup", bookkeeping=books)
    said = await rich.ana("renown spend", skill="Archery")
    assert (said.private, "Left to spend: 30 GP" in said) == (True, True)
    assert (len(rich.saying("Spends 20", books)), rich.saying("Spends 20")) == (1, [])


async def test_an_export_holds_only_what_is_unspent(rich):
    await rich.ana("renown spend", skill="Archery")
    assert '"renown": 30' in await (await rich.ana("character export")).download()


async def test_a_forgotten_players_purchases_are_erased(rich):
    t = rich
    await t.ana("renown spend", skill="Zither", category="Lore")
    await t.gm.tap(await t.ana("renown spend", amount=5, reason="Zebra"), "Approve")
    await t.ana("renown spend", amount=5, reason="Zeppelin")
    await t.ana("privacy forget", confirm=True)
    assert not [word for word in ("Zither", "Zebra", "Zeppelin") if word in str(dump(t.path))]
    assert "Nothing is waiting" in await t.gm("renown approve")
    assert "10 GP back" in await t.gm("undo", game="2")


async def test_buying_takes_the_place_of_an_edit_that_asked_for_a_rank(rich):
    t = rich
    await t.ana("character edit", character="Wren", skills="Archery Master")
    await t.ana("renown spend", skill="Archery")
    assert "Nothing is waiting" in await t.gm("character approve")
    await t.ana("character edit", character="Wren", skills="Tea Novice (Battle)")
    await t.ana.refused("renown spend", skill="Tea", category="Lore", because="waits for a GM")


@pytest.mark.parametrize(
    ("bought", "edit", "approved"),
    [
        ("Archery", "Archery Master", "Archery Master (+7)"),
        ("Archery", "Archery Adept (doubled)", "Archery Novice (+1, doubled)"),
        ("Archery", "Swords Master", "Swords Master (+7)\nArchery Novice (+0)"),
        ("Wards", "Wards Adept", "Wards Adept (+3)"),
        ("Wards", "Wards Novice (doubled)", "Wards Novice (+1, doubled)"),
    ],
)
async def test_an_undo_leaves_what_a_waiting_edit_asks_for(rich, bought, edit, approved):
    t = rich
    purchase = await t.ana("renown spend", skill=bought)
    await t.ana("character edit", character="Wren", skills=edit)
    await t.gm.tap(purchase, "Undo (GM)")
    await t.gm("character approve", character="Wren")
    assert approved in await sheet(t.ana)


async def test_a_name_may_have_a_rank_in_it(rich):
    t = rich
    for name in ("Novice Trainer", "Master of Disguise"):
        assert f"{name}: Novice (Lore), new" in await t.ana(
            "renown spend", skill=name, category="Lore"
        )
    form = await t.ana.tap(await t.ana("renown spend"), "A new skill")
    assert "Sword Master: Novice" in await t.ana.fill(form, skill="Sword Master", category="Battle")


async def test_an_undo_follows_new_names(table):
    t = table
    await t.ana("character create", name="Wren", skills="Glyphs D (Combatants/Obstacle), Speed C")
    await import_rules(t.gm, "[prices]\nC = 5\nB = 5")
    await t.gm("renown adjust", character="Wren", amount=50, reason="From before")
    half = await t.ana("renown spend", skill="Glyphs/Combatants")
    merged = await t.ana("renown spend", skill="Speed")
    await import_rules(t.gm, RENAMED)
    shift = FILE.replace(b"Master = 7", b"Master = 7\nLegend = 9") + b'Adept = "Master"'
    await import_rules(t.gm, shift)
    assert "The sheet has Glyphs/Battle Novice again" in await t.gm.tap(half, "Undo (GM)")
    assert "The sheet is unchanged" in await t.gm.tap(merged, "Undo (GM)")


async def test_a_reason_stays_in_its_channel(rich):
    t, aside = rich, rich.guild.create_text_channel("aside")
    await t.ana("renown spend", amount=5, reason="Poison", channel=aside)
    assert "Purchase #2: 5 GP" in await t.ana("renown show")
    assert "Poison: 5 GP" in await t.ana("renown show", channel=aside)


async def test_of_two_characters_it_asks_which(rich):
    await rich.ana("character create", name="Ash", skills="Wards Novice")
    await rich.gm("renown adjust", character="Ash", amount=7, reason="From before")
    assert "7 GP to spend" in await rich.ana.tap(await rich.ana("renown spend"), "Ash")
