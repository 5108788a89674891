"""What looks like a skill of the character's and is none, or is another."""

import pytest

from engine.characters.reading import read_skills
from engine.characters.roster import spreadsheet
from engine.characters.roster.service import read_roster
from engine.characters.roster.steps import at_once
from engine.characters.score_reading import read_scores, read_values
from engine.core.sheet import Character, Sheet
from engine.refusal import Refusal
from tests.characters.test_sheet_reading import lines_of, pasted, told

SPEED, STRENGTH = "Speed B (Obstacle)", "Strength A (Combatants)"


def outcome(text):
    """What is read, what is asked about and what is passed over."""
    reading = pasted(text)
    assert reading.faults == []
    return lines_of(reading), [q.about for q in reading.questions], reading.passed_over


def answers(text):
    [question] = pasted(text).questions
    return {label: told(e.line for e in entries) for label, entries in question.answers.items()}


@pytest.mark.parametrize(
    "text",
    [
        "Strength: A bit above average\nAgility - a natural",
        "Skills\nStrength A Bit Above Average",
        "Wanted skills (not yet bought): Flight A, Strength B",
        "Skills I want: Flight A\nSkills (planned): Leap B\nWeaknesses: Stamina F",
        "Former: Combatants: Strength A, Obstacle: Speed B",
        "Goals\nLevel 10\nNanotech 8",
        "Inventory:\nLongbow (B)\nRope C",
        "Family:\nMary E\nLevel: 9\nSiblings:\nTom B",
        "Siblings:\nTom B",
        "Strengths: brave, kind",
        "C\nTactics\nB",
        "Someday: Strength A",
        "Level 9 (someday)\nPool: 9 (planned)\nNanotech 6 - eventually",
    ],
)
def test_what_is_passed_over_whole(text):
    assert outcome(text) == ([], [], [x for x in text.split("\n") if x != "Skills"])


@pytest.mark.parametrize(
    "text",
    [
        "Strength: A - she can lift a car\nSpeed B",
        "Strength A (lifts cars), Speed B",
        "Strength A (she lifts cars when they are in her way), Speed B (old habit)",
        "Strength A and Speed B",
        "Strength: A speed: B",
        "A Strength B Speed",
        "Strength A\nStrengths: Speed B",
        "Strength A\nGoals: to be rich\nSpeed B",
        "Goals\nTo be rich\n\nSkills\nStrength A\nInventory:\nLongbow (B)\nSpeed B",
        "Blood type\nO\nStrength\nA\nGrade\nA\nSpeed\nB",
        "✦ 𝐒𝐭𝐫𝐞𝐧𝐠𝐭𝐡 ⋆ 𝐀\n✦ 𝐒𝐩𝐞𝐞𝐝 ⋆ 𝐁",
        "꒰ sᴛʀᴇɴɢᴛʜ ꒱ ~ A ✧\n❥Ｓｐｅｅｄ⋆B",
        "✦ Strength A ✦ Speed B ✦",
    ],
)
def test_what_is_read_all_the_same(text):
    assert outcome(text)[:2] == ([STRENGTH, SPEED], [])


@pytest.mark.parametrize(
    ("text", "asked"),
    [
        ("Goals\nSpeed A", ["Speed A, marked “Goals”"]),
        ("**Wishlist**\n\nObstacle:\nSpeed A", ["Speed A, marked “Wishlist”"]),
        ("Future plans: Leap B\nWit C", ["Wit C, marked “Future plans”"]),
        ("Flight A (not yet bought)", ["Flight A, marked “not yet bought”"]),
        ("Flight A - planned", ["Flight A, marked “planned”"]),
        ("Strength: A (someday)", ["Strength A, marked “someday”"]),
        ("Strength (hopefully): A", ["Strength A, marked “hopefully”"]),
        ("Strength: A - one day, she hopes", ["Strength A, marked “one day”"]),
        ("Strength: A (only when angry)", ["Strength A, marked “only when angry”"]),
        (
            "Strength: A (if the GM lets her train for it)",
            ["Strength A, marked “if the GM lets her train for it”"],
        ),
        ("Strength: A (too high?)", ["Strength A, marked “too high?”"]),
        ("Maybe: Strength A", ["Maybe: Strength A, marked “Maybe”"]),
        ("Someday\nStrength A", ["Strength A, marked “Someday”"]),
        ("Inventory:\n\nLongbow (B)\n\nFencing B", ["Fencing B"]),
        ("Strength: A solid B", ["Strength: A solid B"]),
        ("✦ Aura Control — D\n🔥Fire Breath ⋆ C", ["Aura Control D", "Fire Breath C"]),
    ],
)
def test_what_is_asked_about(text, asked):
    assert outcome(text)[:2] == ([], asked)


def test_a_wanted_skill_can_be_had_after_all():
    assert answers("Goals\nSpeed B") == {"Obstacle": [SPEED]}


def test_words_of_wanting_and_of_kin_can_be_names():
    text = "Future Sight: B (Hazard)\nWeakness: C (Social)\nValues\nFuture: 3\nThemes\nFamily"
    read = ["Future Sight B (Hazard)", "Weakness C (Social)", "Future 3", "Family"]
    assert outcome(text) == (read, [], [])


def test_names_and_ranks_on_alternate_lines():
    assert outcome("Strength\nA\nSpeed\nB\nTactics\nD") == ([STRENGTH, SPEED], ["Tactics D"], [])


def test_symbols_around_other_fields():
    reading = pasted("✦ 𝐍𝐚𝐦𝐞 ⋆ Mo\n✦ Level ⋆ 3\n✦ Professions ✦\n✦ Soldier ⋆ 7")
    assert (reading.name, reading.level, lines_of(reading)) == ("Mo", 3, ["Soldier 7"])


@pytest.mark.parametrize("ranks", ["D/C", "D / C", "D or C", "D to C", "D ➜ C", "D/C when angry"])
def test_two_ranks_are_a_fault(ranks):
    reading = pasted(f"Skills\nAgility: {ranks}")
    assert reading.entries == []
    assert [fault.why[:20] for fault in reading.faults] == ["“D C” is not a rank:"]


def test_a_letter_within_a_name_may_be_a_rank():
    offered = answers("Swordplay D Haggling: B (Social)")
    assert offered["One skill"] == ["Swordplay D Haggling: B (Social)"]
    two = ["Swordplay D (Combatants)", "Haggling B (Social)"]
    assert offered["Two skills. The first: Combatants"] == two


@pytest.mark.parametrize(
    "first",
    ["Swordplay D", "Swordplay A", "swordplay d", "Swordplay - D", "Swordplay-D", "Swordplay D /"],
)
def test_a_missing_comma_never_makes_one_skill_of_two(first):
    text = f"{first} Haggling: B (Social)"
    assert answers(text)["Two skills. The first: Hazard"][1:] == ["Haggling B (Social)"]
    with pytest.raises(Refusal, match=r"(?i)put a comma after “swordplay [DA]”"):
        read_skills(text)
    [fault] = read_roster(f"name,level,skills\nMo,1,{text}".encode()).faults
    assert "put a comma after" in fault


@pytest.mark.parametrize(
    "text",
    [
        "Swordplay D Haggling: B",
        "Swordplay D Wit C Haggling: B (Social)",
        "Goals\nSwordplay D Haggling: B (Social)",
    ],
)
def test_a_run_that_no_menu_can_settle_is_a_fault(text):
    reading = pasted(text)
    assert (reading.entries, reading.questions) == ([], [])
    assert ["put a comma after “Swordplay D”" in fault.why for fault in reading.faults] == [True]


@pytest.mark.parametrize("text", ['"Agent D Style" B (Social)', "“Agent D Style”: B (Social)"])
def test_quotation_marks_make_one_name(text):
    [skill] = read_skills(text)
    assert (skill.name, lines_of(pasted(text))) == ("Agent D Style", [skill.written])
    assert [*map(str, read_skills("agent d style: A", [skill]))] == ["Agent D Style A"]
    row = spreadsheet.Exported(Character(1, 1, "Mo", Sheet((skill,))), True)
    [listing] = read_roster(at_once(spreadsheet.writing([row]))).listings.values()
    assert [*listing.skills.values()] == [skill]


def test_a_doubt_is_no_part_of_a_scores_name():
    for read in (read_scores, read_values):
        with pytest.raises(Refusal, match="only the ratings that the character has now"):
            read("Soldier 6 (someday)")
    assert told(read_scores("Locality 5 (New Hope)")) == ["Locality (New Hope) 5"]


def test_the_option_does_not_guess_whether_an_a_is_a_word():
    one = "Pack A Punch: B (Combatants)"
    assert told(read_skills(f"Speed B, {one}")) == [SPEED, one]
    for text in ("Pack A Punch B (Combatants)", "Swordplay A Haggling B (Social)"):
        with pytest.raises(Refusal, match="put that in quotation marks"):
            read_skills(text)
    assert told(read_skills("Strength A Wit B (Social)")) == [STRENGTH, "Wit B (Social)"]
    sheet = read_skills("Charm C (Social)")
    assert [*map(str, read_skills("Charm A Wit B (Social)", sheet))] == ["Charm A", "Wit B"]


@pytest.mark.parametrize(
    ("text", "because"),
    [
        ("Weapon Mastery A Speed C Haggling B (Social)", "Weapon Mastery needs its category"),
        ("Swordplay A Speed C (Obstacle)", "Swordplay needs its category"),
        ("Speed C, Wanted: Flight A", "only the skills that the character has now"),
        ("Agility: D/C", "“D C” is not a rank"),
        ("Strength: A (someday)", "only the skills that the character has now"),
        ("Maybe: Strength A", "only the skills that the character has now"),
    ],
)
def test_what_the_option_refuses(text, because):
    with pytest.raises(Refusal, match=because):
        read_skills(text)
