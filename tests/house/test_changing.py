"""/rules, and what new rules do to sheets and to events that run."""

from tests.problems.conftest import heist  # noqa: F401
from tests.support.ashfall import FILE, RENAMED, import_rules
from tests.support.club import query
from tests.support.table import labels_of
from tests.support.thumb import from_play


def stored(t):
    return query(t.path, "SELECT rules FROM servers"), query(t.path, "SELECT * FROM characters")


async def test_with_no_sheet_touched_it_holds_at_once_and_says_what_changed(table):
    await table.ana("character create", name="Wren", skills="Speed D")
    said = await table.gm("rules import", file=("r.toml", b"die = 20\n[prices]\nC = 40"))
    assert not said.private
    assert "Sides of the die: 10 → 20\nPrices: none → C\u00a040\u00a0RP" in said
    await table.restart()
    assert "d20 + skill" in await table.ben("rules show")
    again = ("r.toml", (await (await table.ben("rules export")).download()).encode())
    await table.gm.refused("rules import", file=again, because="this server's rules already")


async def test_the_reference_and_help_follow_the_rules(ashfall):
    shown = await ashfall.dev("rules show")
    for line in (
        "Ranks: Novice +0 · Adept +3 · Master +7\nDoubled: +1, or +2 at Master",
        "Battle: Swords, Archery\nArcane: Wards\nLore: no known skills",
        "Prices: new skill at Novice 10 GP · Adept 20 GP · Master 300 GP",
    ):
        assert line in shown.text.replace("\u00a0", " ")
    assert labels_of(shown.message) == ["What next?"]
    pages = [await ashfall.dev("help", topic=topic) for topic in ("Problem", "Choosing", "Charac")]
    text = "\n".join(page.text for page in pages)
    for line in ("rolls d12", "gives +6", "Glory (GP)", "bonus + 12", "7-10: work for", "Wards"):
        assert line in text
    assert not [word for word in ("d10", "RP", "Renown", "Obstacle", "Speed") if word in text]


async def test_sheets_change_only_once_a_gm_confirms(heist):  # noqa: F811
    t = heist
    await t.gm("setup", approval=True)
    await t.ben("character edit", character="Tobin", skills="Glyphs B (Combatants, Hazard)")
    before = stored(t)
    asked = await t.gm("rules import", file=("r.toml", RENAMED))
    assert (asked.private, stored(t)) == (True, before)
    assert "3 sheets would change: Wren, Tobin and Isolde.\nE → Novice, Obstacle → Lore" in asked
    await t.restart()
    assert "3 sheets changed" in await t.gm.tap(asked, "Change the rules")
    assert "made already" in await t.gm.tap(asked, "Change the rules")
    assert "Strength Adept (+3)" in await t.ana("character show")
    await t.gm("character approve", character="Tobin")
    assert "Battle\nGlyphs/Battle Adept (+3)" in await t.ben("character show")


async def test_a_confirmation_holds_only_for_what_was_shown(heist):  # noqa: F811
    asked = await heist.gm("rules import", file=("r.toml", RENAMED))
    await heist.dev("character create", name="Bram", skills="Leap A")
    again = await heist.gm.tap(asked, "Change the rules")
    assert "The effect has changed meanwhile" in again
    assert "4 sheets changed" in await heist.gm.tap(again, "Change the rules")


async def test_no_sheet_is_left_behind(table):
    t = table
    await t.ana("character create", name="Wren", skills="Speed E, Strength C")
    await t.ben("character create", name="Tobin", skills="Strength S")
    await t.ben("character retire", character="Tobin")
    before = stored(t)
    said = await t.gm("rules import", file=("r.toml", FILE))
    assert (said.private, stored(t)) == (True, before)
    assert "2 sheets behind: Wren and Tobin" in said
    assert '[renamed]\nE = "Novice"\nObstacle = "Lore"\nC = "Adept"\nS = "Master"' in said
    await t.gm.tap(await t.gm.tap(said, "Go on with this guess"), "Change the rules")
    assert "Speed Novice" in await t.ana("character show")

    back = await t.gm.tap(await t.gm("rules reset"), "Go on with this guess")
    done = await t.gm.tap(back, "Change the rules")
    assert "Strength C (+4)\n\nObstacle\nSpeed E (+1)" in await t.ana("character show")
    assert 'name = "Ashfall"' in await done.download()


async def test_a_faulty_file_changes_nothing(ashfall):
    before = stored(ashfall)
    form = await ashfall.gm.tap(await from_play(ashfall.gm, "Rules"), "Import a file")
    said = await ashfall.gm.fill(form, file=("r.toml", b"dei = 6\nsolve_bonus = -1"))
    assert (said.private, stored(ashfall)) == (True, before)
    assert "2 faults" in said
    assert "dei: There is no such key. The nearest is die.\nsolve_bonus: It takes" in said
    many = "".join(f"key_number_{n} = 1\n" for n in range(200)).encode()
    said = await ashfall.gm("rules import", file=("r.toml", many))
    assert (await said.download()).count("no such key") == 200


async def test_teaching_a_skill(ashfall):
    t = ashfall
    assert "Known skills: Cooking (Lore)" in await t.gm(
        "rules skill", name="Cooking", category="lore"
    )
    assert "Cooking Adept" in await t.dev("character create", name="Bram", skills="cooking adept")
    await t.gm.refused("rules skill", name="COOKING", category="Lore", because="already")
    await t.gm.refused("rules skill", name="Tea", category="Social", because="Arcane or Lore")
    asked = await t.gm("rules skill", name="maps", category="Arcane")
    assert "1 sheet would change: Tobin.\nMaps → Arcane" in asked
    await t.gm.tap(asked, "Change the rules")
    assert "Arcane\nMaps Adept" in await t.ben("character show")


async def test_new_rules_change_nothing_in_an_event_that_runs(heist):  # noqa: F811
    t = heist
    await t.ben("character edit", character="Tobin", skills="Speed B")
    await t.ben("attempt", problem="1", dice=[1])
    journal, status = query(t.path, "SELECT * FROM entries"), (await t.ana("event status")).text
    assert "keeps the rules that it began with" in await import_rules(t.gm, RENAMED)
    await t.restart()
    assert query(t.path, "SELECT * FROM entries") == journal
    assert (await t.ana("event status")).text == status
    await t.gm.refused("event refresh", character="Tobin", because="as they are")

    assert await t.cleo.suggestions("newproblem", "category", "comb") == [
        "Combatants · destruction"
    ]
    late = await t.cleo("attempt", problem="1", skill="Speed", follow_up="all", dice=[3])
    assert "Using Speed C\nDice result 3 + skill 4 + follow up 2 = 9 (solved)" in late
    assert "+18 OP\n+15 RP to Isolde" in late
    posed = await t.cleo("newproblem", description="Guards", category="Battle", difficulty=14)
    assert "(Combatants difficulty 14)" in posed
    theirs = await t.ana.tap(await t.ana("rules show"), "That event's rules")
    assert "d10 + skill" in theirs

    await t.gm("event end")
    await t.gm("event start", title="Next")
    posed = await t.ana("newproblem", description="Orcs", category="Combatants", difficulty=15)
    assert "(Battle difficulty 15)" in posed


async def test_a_sheet_that_the_events_rules_have_no_place_for(table):
    await table.gm("event start", title="Old")
    await import_rules(table.gm)
    await table.ana("character create", name="Wren", skills="Wards Master")
    await table.ana.refused("event join", because="has no skill in their categories")
    await table.gm("character edit", character="Wren", skills="Swords Master")
    assert "Skills for this event\nSwords B\n" in await table.ana("event join")


async def test_category_still_takes_the_values_of_the_first_release(table):
    await table.gm("event start", title="Old")
    for number, name in enumerate(("Combatants", "Hazard", "Obstacle", "Social"), 1):
        added = await table.gm("problem add", description="A", category=name, difficulty=5)
        edited = await table.gm("problem edit", problem="1", category=name, difficulty=number)
        assert f"({name} difficulty 5)" in added
        assert f"({name} difficulty {number})" in edited
    await table.gm.refused(
        "problem add", description="A", category="Battle", difficulty=5, because="not a category"
    )


SHIFTED = b"""
    die = 12
    ranks = {Novice = 0, Master = 3, Legend = 7}
    categories = {Battle = ["Swords", "Archery"], Arcane = ["Wards"], Lore = []}
    renamed = {Adept = "Master", Master = "Legend"}
"""


async def test_a_late_joiner_has_what_the_sheet_had_before_names_were_merged(table):
    t = table
    await t.ana("character create", name="Wren", skills="Speed D, Haggling B (Social)")
    await t.gm("event start", title="Old")
    await import_rules(t.gm, RENAMED)
    await import_rules(t.gm, SHIFTED)
    await t.gm("rules skill", name="Tea", category="Lore")
    await t.restart()
    assert "Speed D, Haggling B" in await t.ana("event join")
    await t.ana("newproblem", description="A", category="Social", difficulty=5)
    assert "10 + skill 6" in await t.ana("attempt", problem="1", dice=[10])


async def test_a_name_that_passes_to_another_rank(ashfall):
    t = ashfall
    await t.gm("event start", title="Old")
    await import_rules(t.gm, SHIFTED)
    await t.dev("character create", name="Bram", skills="Swords Master")
    assert "Skills for this event\nSwords Adept" in await t.dev("event join")
    again = await t.gm("rules import", file=("r.toml", SHIFTED.replace(b"12", b"20")))
    assert "renames, which were done before: Master → Legend" in again
    assert "Swords Master (+3)" in await t.ana("character show")


async def test_the_guess_can_be_changed_without_a_file(ashfall):
    t = ashfall
    form = await t.gm.tap(await t.gm("rules reset"), "Change the guess")
    assert "has to be F, E" in await t.gm.fill(form, names="Adept = Z")
    names = "Novice = E\nadept → b\nMaster: S\nBattle = Combatants\nLore = Social\nArcane = Hazard"
    form = await t.gm.tap(await t.gm("rules reset"), "Change the guess")
    await t.gm.tap(await t.gm.fill(form, names=names), "Change the rules")
    assert "Combatants\nSwords B (+6)\nArchery E (+1)" in await t.ana("character show")
