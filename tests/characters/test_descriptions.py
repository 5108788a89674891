import json

from engine.characters import approval
from engine.core.sheet import Character
from engine.text.words import digest

TEXT = "A *courier*.\n\n# Ask @everyone or <@1>"


async def exported(member):
    return await (await member("character export")).download()


async def test_it_shows_as_typed_until_it_is_removed(table):
    t = table
    made = await t.ana("character create", name="Wren", description=TEXT)
    escaped = "A \\*courier\\*.\n\n\\# Ask \\@everyone or \\<@1>"
    assert made.message.embeds[0].description.startswith(escaped)
    await t.ana("character edit", character="Wren", level=3)
    await t.restart()
    assert TEXT in await t.ben("character show", character="Wren")
    assert "courier" not in await t.ana("character edit", character="Wren", description=" None ")
    assert "description" not in await exported(t.ana)


async def test_its_limits(table):
    ana, longest = table.ana, "*" * 2000
    made = await ana("character create", name="Wren", skills="Speed E", description=longest)
    assert (await ana.read_all(made)).count("*") == 2000
    for typed, because in (("x" * 2001, "2,000 characters at most"), ("\u200b", "cannot be blank")):
        await ana.refused("character edit", character="Wren", description=typed, because=because)


async def test_it_waits_for_approval(table):
    t = table
    await t.gm("setup", approval=True)
    await t.ana("character create", name="Wren", description="Old")
    assert "New description: Old" in await t.gm("character approve")
    await t.gm("character approve", character="Wren")
    await t.ana("character edit", character="Wren", description=TEXT)
    sent = await t.ana("character edit", character="Wren", level=2)
    await t.restart()
    assert ("Old" in sent, "courier" in sent) == (True, False)
    [here] = json.loads(await (await t.ana("privacy export")).download())["servers"]
    [wren] = here["characters"]
    assert (wren["sheet"]["description"], wren["awaiting_approval"]["description"]) == ("Old", TEXT)
    review = await t.gm.tap(sent, "Review (GM)")
    assert f"New description: {TEXT}" in review
    await t.gm.tap(review, "Approve")
    await t.ana("character edit", character="Wren", description="none")
    assert "Description removed" in await t.gm("character approve")
    await t.gm("character approve", character="Wren", reject=True)
    assert TEXT in await t.ben("character show", character="Wren")


def test_an_approve_button_of_the_first_release_still_fits_its_sheet():
    wren = Character(1, 1, "Wren", approved=False)
    then = (
        f"Character(number=1, player=1, name='Wren', sheet={wren.sheet!r}, avatar=None, "
        "npc=False, retired=False, approved=False, proposal=None)"
    )
    assert approval.version(wren) == digest(then)


async def test_it_survives_export_and_import(table):
    t = table
    await t.ana("character create", name="Wren", description=TEXT)
    file = await exported(t.ana)
    await t.ben("character import", file=("c.json", file.encode()))
    assert await exported(t.ben) == file

    document = json.loads(file)
    assert document["characters"] == [{"name": "Wren", "description": TEXT}]
    without = json.dumps(document | {"characters": [{"name": "Wren"}]})
    assert "1 unchanged" in await t.ben("character import", file=("c.json", without.encode()))
    long = json.dumps(document | {"characters": [{"name": "Wren", "description": "x" * 2001}]})
    because = "Character 1: A description can have 2,000"
    await t.ben.refused("character import", file=("c.json", long.encode()), because=because)
