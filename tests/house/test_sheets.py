"""Sheets and rosters in a server's own ranks and categories."""

import pickle
from copy import deepcopy

import pytest

from engine.characters.reader.sheet import read_sheet
from engine.characters.reading import read_skills, write_skill
from engine.characters.roster.service import read_roster
from engine.core.sheet import Sheet
from engine.core.skills import Category, Rank, Skill
from engine.problems.house.reading import read_rules
from engine.store import codec
from tests.support.ashfall import ASHFALL
from tests.support.refusals import refused

WORDY = read_rules(b"""
    ranks = {Novice = 0, Master = 2, "Grand Master" = 5, "S+" = 7, "S" = 7}
    categories = {"Wild Magic" = ["Speed"], "Wits & Wiles" = ["Beast Master"], Wisdom = []}
""")
WREN = ["Swords Adept (Battle)", "Maps Novice (Lore)"]


def written(skills):
    return [skill.written for skill in skills]


@pytest.mark.parametrize(
    "typed",
    [
        "Swords Adept, Maps Novice (Lore)",
        "swords: ADEPT; Maps - novice - lore",
        "Swords Adept Maps Novice (Lore)",
        "Adept Swords, Novice Maps (Lor)",
        "Swords (Adept), Maps (Novice, Lore)",
        "Battle: Swords Adept\nLore: Maps Novice",
        "Adept: Swords\nNovice rank: Maps (Lore)",
        "**Swords** - Rank Adept\n- Maps: Novice [Lore]",
        "Swords | Adept\nMaps | Novice | Lore",
    ],
)
def test_as_people_write_them(typed):
    assert written(read_skills(typed, rules=ASHFALL)) == WREN


@pytest.mark.parametrize(
    ("rules", "typed", "name", "rank", "category"),
    [
        (ASHFALL, "Master Smith Adept (Lore)", "Master Smith", "Adept", "Lore"),
        (ASHFALL, "Sword Master Novice (Battle)", "Sword Master", "Novice", "Battle"),
        (ASHFALL, '"Old Master Tales" Adept (Lore)', "Old Master Tales", "Adept", "Lore"),
        (ASHFALL, "Pack A Punch Adept (Battle)", "Pack A Punch", "Adept", "Battle"),
        (ASHFALL, "Lore (Adept, Lore)", "Lore", "Adept", "Lore"),
        (ASHFALL, "Speed Adept (Arcane)", "Speed", "Adept", "Arcane"),
        (WORDY, "Spd grand master", "Speed", "Grand Master", "Wild Magic"),
        (WORDY, "Beast Master Master", "Beast Master", "Master", "Wits & Wiles"),
        (WORDY, "Tea S+ (wits & wiles)", "Tea", "S+", "Wits & Wiles"),
        (WORDY, "Tea (Grand Master, Wild Magic)", "Tea", "Grand Master", "Wild Magic"),
    ],
)
def test_names_and_ranks_of_several_words(rules, typed, name, rank, category):
    [skill] = read_skills(typed, rules=rules)
    assert (skill.name, skill.rank, skill.category) == (name, rank, category)
    assert read_skills(write_skill(skill, rules), rules=rules) == [skill]


@pytest.mark.parametrize(
    ("typed", "because"),
    [
        ("Swords B", "“B” is not a rank: choose Novice, Adept or Master"),
        ("Swords Expert", "a name and then a rank: Novice, Adept or Master"),
        ("Master of Disguise (Lore)", "a name and then a rank"),
        ("Swords Adept+", "is not a rank"),
        ("Speed Adept", "Speed needs its category in brackets: Battle, Arcane or Lore"),
        ("Maps Adept (Social)", "“Social” is not a category: choose Battle, Arcane or Lore"),
        ("Swords Adept (Lore)", "Swords is always in Battle"),
        ("Sword Adept", "did you mean Swords.\nWrite skills like this: Swords Novice, Haggling"),
    ],
)
def test_faults_speak_of_the_servers_own(typed, because):
    with refused(because):
        read_skills(typed, rules=ASHFALL)


async def test_a_whole_sheet():
    text = """[b]Name:[/b] Wren
        Occupation: Guild Master
        History: She was once a novice, and her master is dead.

        [b]Skills[/b]
        • Swords: Adept
        Maps
        Rank: Novice
        Category: Lore
        Cooking - Master"""
    reading = await read_sheet(text, Sheet(), ASHFALL)
    assert (written(entry.line for entry in reading.entries), reading.faults) == (WREN, [])
    [question] = reading.questions
    assert (question.about, [*question.answers]) == ("Cooking Master", [*ASHFALL.categories])


@pytest.mark.parametrize(
    "table",
    [
        "name,skill,rank,category,Glory\nWren,Swords,adept,,40\n,Maps,Novice,Lore,",
        "Name,Swords,Maps (Lore),GP\nWren,Adept,Novice,40 GP",
        'name,skills,renown\nWren,"Swords Adept, Maps Novice (Lore)",40',
    ],
)
def test_a_roster(table):
    roster = read_roster(table.encode(), ASHFALL)
    [listing] = roster.listings.values()
    assert (written(listing.skills.values()), listing.balance, roster.faults) == (WREN, 40, [])


def test_a_roster_speaks_of_the_servers_own_currency():
    def read(text):
        return read_roster(text.encode(), ASHFALL)

    roster = read("name,Glory\nWren,-5\nMab,40 gp\nMo,30 RP")
    assert "Glory must be from 0" in roster.renown_faults[0]
    assert [listing.balance for listing in roster.listings.values()] == [None, 40, 30]
    document = '{"format": "roundkeeper-characters", "version": 1, "characters": [%s]}'
    assert "Glory must be from 0" in read(document % '{"name": "Wren", "renown": -5}').faults[0]
    assert "head it “GP”" in read("name,skill,rank,renown\nWren,Swords,Adept,1").notes[0]
    with refused("Two columns mean “Glory”"):
        read("name,Glory,GP\nWren,1,2")


@pytest.mark.parametrize("format_", ["json", "csv"])
async def test_an_export_is_imported_again(ashfall, format_):
    t = ashfall
    await t.ana("character edit", character="Wren", description="A scout")
    shown = await t.cleo("character show")
    assert "Arcane\nWards Master (+9, doubled)" in shown
    file = await (await t.cleo("character export", format=format_)).download()
    said = await t.dev("character import", file=(f"c.{format_}", file.encode()))
    assert "Isolde (Dev, new): Wards Master (Arcane, doubled)" in said


def test_the_originals_names_are_enums_as_before():
    stored = codec.encode([*read_skills("Speed C"), *read_skills("Wards Adept", rules=ASHFALL)])
    speed, wards = codec.decode(stored, list[Skill])
    assert (speed.rank, speed.category) == (Rank("C"), Category("Obstacle"))
    assert speed.rank is Rank.C
    assert (wards.rank.value, wards.category) == ("Adept", Category.named("Arcane"))
    assert pickle.loads(pickle.dumps(wards)) == deepcopy(wards) == wards
    with pytest.raises(ValueError, match="'Adept' is not a valid Rank"):
        Rank("Adept")
