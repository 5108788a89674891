"""Bringing a community in through the real bot: Renown, scores, and the way back out."""

from engine.core.caller import Caller
from engine.problems.standings import renown_table
from engine.runtime.absence import abandon_games
from tests.characters.test_columns import COMMUNITY
from tests.support.club import dump, query
from tests.support.table import labels_of, text_of

ROSTER = ("roster.csv", COMMUNITY.encode())


async def renown(t):
    async with t.bot.referee.session(Caller(server=t.guild.id)) as session:
        return [amount for _, amount in sorted(renown_table(session.server).items())]


async def offered(member, label):
    more = await member.tap(await member("play"), "More")
    return await member.tap(more, label)


async def test_opening_balances_count_once(table):
    t, before = table, dump(table.path)
    bad = ("roster.csv", COMMUNITY.replace(",35,", ",lots,").encode())
    await t.gm.refused("character import", file=bad, because="cell E3: “lots” is not a whole")
    assert dump(t.path) == before

    said = await t.gm.fill(await offered(t.gm, "Import characters"), file=ROSTER)
    report, card = said.messages
    assert (report.ephemeral, len(t.posts())) == (True, 1)
    assert (
        "Tobin (Ben, new): Haggling C (Social), Nanotech 3, description, opens with 35 RP" in said
    )
    assert labels_of(report) == ["What next?"]
    assert "Zoë D'Arcy: 1250 RP\nTobin: 35 RP" in text_of(card)
    assert "Opening balances: Zoë D'Arcy 1250 RP and Tobin 35 RP." in await t.ana("history")

    await t.restart()
    other = t.guild.create_text_channel("other")
    said = await t.gm("character import", file=ROSTER, channel=other)
    assert "stays at 35 RP (has had an opening balance)" in said
    assert (await renown(t), t.posts(other)) == ([1250, 35], [])

    assert "Only a GM" in await t.ana.tap(card, "Undo (GM)")
    await t.gm("renown adjust", character="Tobin", amount=1, reason="A prize")
    assert "Take that back first" in await t.gm.tap(card, "Undo (GM)")
    await t.gm("undo")
    assert "Undone" in await t.gm.tap(card, "Undo (GM)")
    assert await renown(t) == [0, 0]

    await t.gm("character import", file=ROSTER, channel=other)
    async with t.bot.referee.session(Caller(server=t.guild.id)) as session:
        await abandon_games(session, other.id)
    said = await t.gm("character import", file=ROSTER)
    assert (await renown(t), labels_of(said.message)) == ([1250, 35], ["What next?"])


async def test_the_report_counts_the_sheets_that_wait(table):
    t = table
    await t.ana("character import", file=("old.csv", b"Name,Speed\nWren,D"))
    await t.save_setup(approval=True)
    said = await t.ana("character import", file=("new.csv", b"Name,Speed\nWren,D\nMab,C\nKit,E"))
    assert "2 sheets wait for a GM's approval." in said


async def test_a_player_sets_no_renown_and_an_export_doubles_none(table):
    t = table
    own = ("mine.csv", b"Name,Renown,Speed\nWren,90,D\nMab,lots,C\nKit,,E")
    assert "“Renown”: only a GM can set opening balances" in await t.ana(
        "character import", file=own
    )
    assert (await renown(t), t.posts()) == ([0, 0, 0], [])
    for name in ("Wren", "Mab"):
        await t.gm("renown adjust", character=name, amount=10, reason="A prize")

    pointer = await t.gm("character export", format="csv")
    assert "you can export everyone" in pointer
    as_csv = await t.gm.tap(pointer, "Export everyone's")
    assert (await as_csv.message.attachments[0].read()).decode().splitlines(True)[:2] == [
        "\ufeffname,player,npc,renown,level,pool,skills,scores,values,themes,avatar,description\r\n",
        f"Wren,Ana <@{t.ana.id}>,no,10,,,Speed D (Obstacle),,,,,\r\n",
    ]
    as_json = await t.gm.tap(await offered(t.gm, "Export characters"), "Everyone's as JSON")
    await t.gm("renown adjust", character="Mab", amount=-10, reason="Spent")
    for name, export in (("c.csv", as_csv), ("c.json", as_json)):
        said = await t.gm("character import", file=(name, (await export.download()).encode()))
        assert "3 unchanged" in said
        assert "stays at 0 RP (has had Renown in this server)" in said
        assert await renown(t) == [10, 0, 0]

    said = await t.gm(
        "character import", file=("old.csv", b"Name,Player,RP\nWren,Ana,90\nKit,Ana,5")
    )
    assert await renown(t) == [10, 0, 5]
    for _ in range(2):
        await t.gm.tap(said, "Add the file's Renown")
        assert await renown(t) == [100, 0, 5]


async def test_columns_of_ratings_are_asked_about_and_all_others_named(table):
    t, others = table, [f"Question {n} of the application form" for n in range(40)]
    text = f"Name,Nanotech,Soldier,Loyalty,Pets,{','.join(others)}\nWren,6,7,3,2\nMab,2,0,5,1"
    said = await t.ana("character import", file=("r.csv", text.encode()))
    whole = await said.download()
    assert all(f"“{heading}”" in whole for heading in ("Soldier", "Pets", *others))
    assert "Soldier 7" not in whole
    await t.restart()
    assert "Professions on 1 sheet: “Soldier”" in await t.ana.pick(
        said, "Which are Prof", "Soldier"
    )
    await t.ana.pick(said, "Which are Core", "Loyalty")
    file = await t.ana.tap(await offered(t.ana, "Export characters"), "Mine as CSV")
    assert (await file.download()).splitlines()[1:] == [
        'Wren,no,,,,,"Nanotech 6, Soldier 7",Loyalty 3,,,',
        "Mab,no,,,,,Nanotech 2,Loyalty 5,,,",
    ]


async def test_a_text_that_is_no_table_is_one_characters_sheet(table):
    sheet = b"[b]Name:[/b] Wren\n[b]Speed:[/b] D"
    await table.ana.refused("character import", file=("wren.csv", sheet), because="no header row")
    panel = await table.ana("character import", file=("wren.txt", sheet))
    assert (panel.private, "Wren" in panel, "Speed D" in panel) == (True, True, True)


async def test_what_an_import_has_left_over_goes_with_a_forgotten_player(table):
    t, kept = table, "SELECT count(*) FROM drafts WHERE body LIKE '%Assassin%'"
    await t.ana("character create", name="Wren")
    await t.gm(
        "character import", file=("cast.csv", b"Name,Player,Biotech,Assassin\nWren,Ana,4,7\n")
    )
    assert query(t.path, kept) == [(1,)]
    await t.ana("privacy forget", confirm=True)
    assert query(t.path, kept) == [(0,)]


async def test_a_refused_file_has_a_way_to_import_again(table):
    refused = await table.ana("character import", file=("a.csv", b"Name,Speed,Stealth\nWren,D,C\n"))
    mended = ("a.csv", b"Name,Speed,Stealth (Obstacle)\nWren,D,C\n")
    form = await table.ana.tap(refused, "Import again")
    assert "Stealth C (Obstacle)" in await table.ana.fill(form, file=mended)
