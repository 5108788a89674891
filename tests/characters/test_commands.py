import pytest

from engine.characters import service
from engine.refusal import Refusal


async def test_create_edit_show_and_list(table):
    made = await table.ana(
        "character create",
        name="D'Arcy",
        skills="spd e, Wit C (Social)",
        avatar="https://example.com/a.png",
    )
    assert "Speed E (+1)" in made
    assert made.message.embeds[0].author.icon_url == "https://example.com/a.png"
    await table.ana(
        "character edit", character="d’arcy", skills="Wit B, Leap F", remove="spd", level=7
    )
    await table.restart()
    shown = await table.ben("character show", character="D’A")
    assert "Level 7\n\nObstacle\nLeap F (+0)\n\nSocial\nWit B (+6)" in shown
    assert "#1 D'Arcy · played by Ana" in await table.ben("character list")
    await table.ben.refused("character list", player=table.cleo, because="no characters")


async def test_retiring_and_coming_back(table):
    await table.ana("character create", name="Wren", skills="Speed E")
    await table.gm("event start", title="T")
    await table.ben.refused("character retire", character="Wren", because="not your character")
    await table.ana("character retire", character="Wren")
    await table.ana.refused("event join", character="Wren", because="is retired")
    await table.ana("character use", character="Wren")
    assert not (await table.ana("event join")).private


@pytest.mark.parametrize(
    ("options", "because"),
    [
        ({"name": "x" * 81}, "80 characters at most"),
        ({"name": "\u200b"}, "cannot be blank"),
        ({"name": "WREN"}, "already"),
        ({"level": 51}, "from 1 to 50"),
        ({"pool": 0}, "from 1 to 10"),
        ({"avatar": "http://example.com/a.png"}, "https://"),
        ({"avatar": "https://nowhere"}, "https://"),
        ({"npc": True}, "Only a GM"),
        ({"skills": ", ".join(f"S{n} E (Social)" for n in range(61))}, "60 skills"),
    ],
)
def test_bad_sheets(bench, options, because):
    bench.character("ana", "Wren")
    with pytest.raises(Refusal, match=because):
        bench.character("ana", **{"name": "New"} | options)


def test_a_hundred_characters_a_player(bench):
    for number in range(100):
        bench.character("ana", f"C{number}")
    with pytest.raises(Refusal, match="100 characters"):
        bench.character("ana", "One more")


def test_namesakes(bench):
    anas, bens = bench.character("ana", "Wren"), bench.character("ben", "Wren")
    assert service.find(bench.session("ben"), "wren").number == bens
    assert service.find(bench.session("ben"), "#1 Wren · Ana").number == anas
    with pytest.raises(Refusal, match="could be #1 Wren or #2 Wren"):
        service.find(bench.session("cleo"), "wren")


async def test_the_largest_sheet_can_be_read(table):
    skills = ", ".join(f"{'_' * 76}x{n:02} S (Social)" for n in range(60))
    made = await table.ana("character create", name="*" * 80, skills=skills)
    assert (await table.ben.read_all(made)).count(" S (+12)") == 60


async def test_a_gm_is_told_of_sheets_to_approve_and_a_duel_needs_none(table):
    t = table
    await t.gm("setup", approval=True)
    await t.ana("character create", name="Wren", skills="Speed E")
    await t.ben("fight", opponent=t.cleo)
    assert not (await t.cleo("duel accept")).private
    assert "1 sheet to review" in await t.gm("me")
