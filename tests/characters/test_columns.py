"""What each column of a roster is taken for, and the CSV that an export writes."""

import csv
import re
from contextlib import suppress
from io import StringIO
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.characters.editing import Edits, edited, read_description
from engine.characters.roster import document, spreadsheet
from engine.characters.roster.model import NoRoster
from engine.characters.roster.service import read_roster
from engine.characters.roster.steps import at_once
from engine.core.server import Player
from engine.core.sheet import Character, Sheet
from engine.core.skills import Category, Rank, Skill
from engine.refusal import Refusal
from engine.text import words
from tests.characters.test_rosters import workbook

COMMUNITY = (Path(__file__).parent / "rosters" / "community.csv").read_text("utf-8")


def said(listing):
    fields = ("player", "balance", "avatar", "description", "doubtful")
    lines = {kind: list(map(str, each)) for kind, each in listing.lines._asdict().items()}
    return {k: v for k, v in (lines | {f: getattr(listing, f) for f in fields}).items() if v}


def read(text):
    roster = read_roster(text if isinstance(text, bytes) else text.encode())
    roster.faults += roster.renown_faults
    roster.require_faultless()
    return {each.name: said(each) for each in roster.listings.values()}, " ".join(roster.notes)


def with_semicolons(text):
    csv.writer(out := StringIO(), delimiter=";").writerows(csv.reader(StringIO(text)))
    return out.getvalue().encode("cp1252")


@pytest.mark.parametrize("save", [str, with_semicolons, workbook])
def test_a_communitys_own_spreadsheet(save):
    assert read(save(COMMUNITY)) == (
        {
            "Zoë D'Arcy": {
                "player": "ana",
                "balance": 1250,
                "skills": ["Speed D"],
                "scores": ["Nanotech 6", "Biotech 4", "Soldier 7"],
                "avatar": "https://example.com/zoe.png",
                "description": "A courier, never late.",
            },
            "Tobin": {
                "player": "ben",
                "balance": 35,
                "skills": ["Haggling C"],
                "scores": ["Nanotech 3"],
                "description": "A smith.",
            },
        },
        "Columns that I passed over: “Age”, “Gender” and “Notes”.",
    )


@pytest.mark.parametrize(
    ("heading", "cell", "meant"),
    [
        ("Renown Points", '"1,000"', {"balance": 1000}),
        ("Renown (RP)", "35 RP", {"balance": 35}),
        ("RP", '"1.250,00"', {"balance": 1250}),
        ("Bio", "Born in 1990.", {"description": "Born in 1990."}),
        ("Bio", "5", {"scores": ["Biotech 5"]}),
        ("Nanotechnology Score", "7/10", {"scores": ["Nanotech 7"]}),
        ("Capabilities", '"Nano 6, Meta 5"', {"scores": ["Nanotech 6", "Metatech 5"]}),
        ("Capabilities", "Nano 6 Meta 5", {"scores": ["Nanotech 6", "Metatech 5"]}),
        ("Skills", '"Social: Wit C, Charm D"', {"skills": ["Wit C", "Charm D"]}),
        ("Skills", "Ice C (Hazard); Ice C (Social)", {"skills": ["Ice/Hazard C", "Ice/Social C"]}),
        ("Profession: Locality (Tao)", "5", {"scores": ["Locality (Tao) 5"]}),
        ("Loyalty (Core Value)", "3", {"values": ["Loyalty 3"]}),
        ("Soldier （Profession）", "6", {"scores": ["Soldier 6"]}),
        ("Soldier", "6", {"doubtful": {"Soldier": 6}}),
        ("Discord Tag", "ana#1234", {"player": "ana"}),
        ("Played by", "Ana <@12>", {"player": "<@12>"}),
        ("Image URL", "https://example.com/a.png", {"avatar": "https://example.com/a.png"}),
    ],
)
def test_a_column_that_is_read(heading, cell, meant):
    assert read(f"Character's Name,npc,{heading}\nWren,no,{cell}")[0] == {"Wren": meant}


@pytest.mark.parametrize(
    ("heading", "cell"),
    [
        ("Age", "9"),
        ("Siblings", "2"),
        ("Gender", "F"),
        ("Rank", "B"),
        ("Category", "Villain"),
        ("RP", "The Docks"),
        ("Profession", "Baker"),
        ("Picture", "wren.png"),
        ("Meta", "on leave"),
        ("Semblance", "She walks in shadows"),
        ("Full Name", "Wren Ashgrove"),
    ],
)
def test_a_column_that_is_passed_over_is_named(heading, cell):
    assert read(f'Name,{heading},Skills\nWren,{cell},"Speed D, Leap C"') == (
        {"Wren": {"skills": ["Speed D", "Leap C"]}},
        f"Columns that I passed over: “{heading}”.",
    )


def test_the_surer_of_two_headings_is_read_and_a_column_without_one_is_named():
    assert read("Name,Player,,Discord Username,Speed\nWren,Anastasia,x,ana,D") == (
        {"Wren": {"player": "ana", "skills": ["Speed D"]}},
        "Columns that I passed over: “Player” and column C, with no heading.",
    )


def test_a_heading_without_its_category_is_one_fault():
    roster = read_roster(b"Name,Speed,Stealth,Archery\nWren,C,B,D\nMab,D,A,C\nKit,E,C,G")
    advice = "or whichever its category is: Combatants, Hazard, Obstacle or Social."
    assert roster.faults == [
        f"Column C: Change the heading to “Stealth (Obstacle)”, {advice}",
        f"Column D: Change the heading to “Archery (Obstacle)”, {advice}",
        "Row 4, cell D4: “G” is not a rank: choose F, E, D, C, B, A or S.",
    ]


def test_a_column_of_semblances_is_read_where_it_holds_skills():
    rows = "Name,Semblance\nWren,Shadow (Obstacle) C\nMab,She burns\nKit,Frost B\nTotal,"
    assert read(rows) == (
        {"Wren": {"skills": ["Shadow C"]}, "Mab": {}, "Kit": {}},
        "Row 5 has nothing to read. Under “Semblance” I passed over B3 and B4. "
        "A skill is written like this: Haggling C (Social).",
    )


def test_beside_a_row_for_each_skill():
    def wren(heading, first, second):
        rows = f"name,skill,rank,{heading}\nWren,Speed,D,{first}\n,Leap,C,{second}"
        [listing] = read_roster(rows.encode()).listings.values()
        return listing.balance, listing.description, [s.renown for s in listing.skills.values()]

    assert wren("Renown", "yes", "0") == (None, None, [True, False])
    assert wren("Renown", "35", "35") == (35, None, [False, False])
    assert wren("RP", "1", "") == (1, None, [False, False])
    assert wren("Description", "A courier.", "") == (None, "A courier.", [False, False])
    assert wren("Description", "", "Over roofs.") == (None, None, [False, False])


def test_json_keeps_a_skills_name_as_an_earlier_release_read_it():
    skill = Skill(words.Words("Mastery D Speed C Haggling"), Rank.B, Category.SOCIAL)
    data = document.write([document.entry(Character(1, 1, "Wren", Sheet((skill,))), private=True)])
    assert read(data)[0] == {"Wren": {"skills": ["Mastery D Speed C Haggling B"]}}


def test_a_long_description_is_cut_with_a_word():
    characters, notes = read(f"Name,Bio\nWren,{'x' * 2001}")
    assert characters["Wren"]["description"] == "x" * 1999 + "…"
    assert notes == "Cut to 2,000 characters, the description of Wren."


@pytest.mark.parametrize(
    ("text", "because"),
    [
        ("Name,Renown\nWren,1.250", "cell B2: The point in “1.250” can mean two things"),
        ("Name,Renown\nWren,-5", "cell B2: Renown must be from 0 to 1,000,000"),
        ("Name,RP\nWren,5\nWren,6", "cell B3: Wren has another balance"),
        ("Name,Nano\nWren,11", "cell B2: A rating must be from 0 to 10"),
        ("Name,Bio\nWren,5\nMab,A witch", "cell B3: “A witch” is not a whole number"),
        ("Name,Haggling\nWren,C", "Column B: .*Haggling"),
        ("Name,Sped\nWren,C", "Or did you mean Speed"),
        ("Name,Character,Speed\nAna,Wren,D", "Two columns mean “name”: A and B"),
        ("Name,Age\nWren,17", "no characters.\nColumns that I passed over: “Age”"),
        ("Hero,Home,Speed,Leap\nWren,Vale,D,C", "no header row"),
    ],
)
def test_what_is_not_guessed(text, because):
    with pytest.raises(Refusal, match=because):
        read(text)


@pytest.mark.parametrize(
    "text",
    [
        "[b]Name:[/b] Wren\n[b]Speed:[/b] D",
        "{{Infobox|name=Wren}}\nSpeed D",
        'Name: Wren\n"Never late, she says.\nSpeed D',
        "Name:\tWren\nSpeed:\tD\nLeap:\tC",
        "Name\tWren\nAge\t7",
        "Name: Wren\nObstacle | Speed | D",
        "| Name | Rank |\n|---|---|\n| Speed | D |",
    ],
)
def test_one_characters_sheet_is_no_roster(text):
    with pytest.raises(NoRoster) as refusal:
        read(text)
    assert refusal.value.text == text


AWKWARD = [*"=+-@＝'\";,|\t\n ()#é7", "None", "Total", "n/a", "name", "Speed", "# ", "1/2", "Wren"]
texts = st.lists(st.sampled_from(AWKWARD), min_size=1, max_size=5).map("".join)


@st.composite
def characters(draw):
    """With those of its drawn lines that the bot would have accepted."""
    name, description, sheet = "Wren", None, Sheet()
    with suppress(Refusal):
        name = words.line(draw(texts), "A name")
    with suppress(Refusal):
        description = read_description(draw(texts))
    forms = {"skills": "Of{}it B (Social, doubled)", "scores": "Of{}it 6", "values": "Of{}it 3"}
    for kind, text in draw(
        st.lists(st.tuples(st.sampled_from([*forms, "themes"]), texts), max_size=6)
    ):
        with suppress(Refusal):
            sheet = edited(sheet, Edits(**{kind: forms.get(kind, "{}").format(text)}), 0)
    sheet = edited(sheet, Edits(level=draw(st.none() | st.integers(1, 50))), 0)
    avatar = draw(st.sampled_from([None, "https://example.com/a;=b,c.png"]))
    return Character(1, 1, name, sheet, avatar, draw(st.booleans()), description=description)


@given(
    st.lists(characters(), min_size=1, max_size=3, unique_by=lambda c: words.fold(c.name)),
    st.sampled_from([None, Player(1, 123456789012345678, "=Ana")]),
    st.integers(0, 10**6),
)
def test_a_csv_export_imports_to_the_same_characters_and_runs_no_formula(cast, player, renown):
    data = at_once(
        spreadsheet.writing([spreadsheet.Exported(c, True, player, renown) for c in cast])
    )
    roster = read_roster(data)
    assert (roster.faults, roster.notes) == ([], [])
    for character, each in zip(cast, roster.listings.values(), strict=True):
        sheet = edited(Sheet(), each.edits(), 0)
        again = Character(
            1, 1, each.name, sheet, each.avatar, each.npc, description=each.description
        )
        assert again == character
        assert (each.player, each.balance or 0) == (f"<@{player.user}>" if player else "", renown)
    for separator in ",;\t":
        rows = csv.reader(StringIO(data.decode("utf-8-sig")), delimiter=separator)
        assert not [cell for row in rows for cell in row if re.match(r"\s*[=+\-@＝]", cell)]
