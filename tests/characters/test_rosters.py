"""Importing and exporting characters."""

import contextlib
import csv
import zipfile
from io import BytesIO, StringIO
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.characters.roster.service import read_roster
from engine.refusal import Refusal
from tests.support.club import dump

BY_SKILL, BY_CHARACTER = (
    (Path(__file__).parent / "rosters" / name).read_text("utf-8")
    for name in ("by_skill.csv", "by_character.csv")
)
EXPECTED = {
    "Zoë D'Arcy": (
        12,
        ["Speed D (Obstacle)", "Petal Burst B (Obstacle, doubled)", "Fame E (Social, renown)"],
    ),
    "Tobin": (7, ["Martial Arts C (Combatants)", "Haggling F (Social)"]),
}


def read(data):
    roster = read_roster(data)
    roster.require_faultless()
    return {
        each.name: (each.level, [skill.written for skill in each.skills.values()])
        for each in roster.listings.values()
    }


def workbook(text):
    book = openpyxl.Workbook()
    book.active.append(["Read me first"])
    sheet = book.create_sheet()
    for row in csv.reader(StringIO(text)):
        sheet.append([float(cell) if cell.isdigit() else cell or None for cell in row])
    book.save(saved := BytesIO())
    return saved.getvalue()


def header_changed(text, change):
    header, _, rest = text.partition("\n")
    return f"{change(header)}\n{rest}"


SAVED = {
    "clean": str.encode,
    "semicolons in Windows-1252": lambda text: text.replace(",", ";").encode("cp1252"),
    "tabs in UTF-16": lambda text: text.replace(",", "\t").encode("utf-16"),
    "a mark and CRLF": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "old line ends": lambda text: text.replace("\n", "\r").encode(),
    "a title and blank rows": lambda text: f"Our roster, 2026\n\n{text}".replace(
        "\n", "\n,,\n"
    ).encode(),
    "Excel's hint": lambda text: f"sep=;\n{text.replace(',', ';')}".encode(),
    "other cases": lambda text: (
        header_changed(text, lambda h: h.replace("name", "CHARACTER_NAME").replace("rank", "Rank "))
        .replace(",D,", ",d,")
        .encode()
    ),
    "a total": lambda text: f"{text}Total,19,,,,19".encode(),
    "padding": lambda text: text.replace(",", " , ").encode(),
    "xlsx": workbook,
}


@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
@pytest.mark.parametrize("text", [BY_SKILL, BY_CHARACTER], ids=["by skill", "by character"])
def test_however_it_was_saved(text, save):
    assert read(save(text)) == EXPECTED


def test_merged_names_and_no_header():
    assert read(b"Wren,Speed,D\n,Leap,E") == {
        "Wren": (None, ["Speed D (Obstacle)", "Leap E (Obstacle)"])
    }


def test_a_name_on_a_row_of_its_own():
    rows = b"name,skill,rank\nWren,Speed,D\nTobin,,\n,Strength,C"
    assert read(rows)["Tobin"] == (None, ["Strength C (Combatants)"])


def test_each_fault_is_named_with_its_cell():
    rows = ["A,Speed,G", "A,Wit,C,Clever,tripled", "A,Wit,C", "A,Leap,E", "A,Leap,D"]
    text = "\n".join(["Roster", "name,skill,rank,category,flags", *rows])
    with pytest.raises(Refusal) as refusal:
        read(text.encode())
    places = [line.partition(":")[0] for line in str(refusal.value).splitlines()[1:]]
    assert places == [f"Row {cell[1]}, cell {cell}" for cell in ("C3", "D4", "E4", "B5", "B7")]


def bomb():
    with zipfile.ZipFile(packed := BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * 30_000_000)
    return packed.getvalue()


def far_corner():
    book = openpyxl.Workbook()
    book.active["XFD1048576"] = "x"
    book.save(saved := BytesIO())
    return saved.getvalue()


@pytest.mark.parametrize(
    ("make", "because"),
    [
        (lambda: b"x" * (2**20 + 1), "1 MB at most"),
        (bomb, "unpacks to over 10 MB"),
        (far_corner, "40,000 rows"),
        (lambda: b"PK\x03\x04 no", "not a workbook"),
        (lambda: b"\x89PNG\0\0\0x", "not a table"),
        (lambda: b'name,Speed,notes\nA,D,"fast\nB,E,', "Row 2 has a quotation mark"),
        (lambda: b"name,skills\nA,Speed D, Leap C", "cell C2: “Leap C” is under no heading"),
        (lambda: b"player,name,Speed\nAna,Kit,D\n,Mab,C", "cell A3: Who plays Mab"),
        (lambda: b"", "no header row"),
        (lambda: b"name,Speed\n", "no characters"),
        (lambda: b'{"format": "other"}', "not a file from /character export"),
        (lambda: b"name,Speed\n" + b"".join(b"C%d,E\n" % n for n in range(501)), "500 characters"),
    ],
)
def test_files_that_are_refused(make, because):
    with pytest.raises(Refusal, match=because):
        read(make())


cells = st.sampled_from(
    [
        "name",
        "skill",
        "rank",
        "level",
        "npc",
        "player",
        "scores",
        "flags",
        "Speed",
        "D",
        "X (Social)",
        "",
        '"',
        "(",
        "7",
        "\0",
        "é",
    ]
)


@given(
    st.lists(st.lists(cells, max_size=5).map(",".join), max_size=5).map("\n".join).map(str.encode)
    | st.binary()
)
def test_any_file_is_read_or_refused(data):
    with contextlib.suppress(Refusal):
        assert all(read(data))


async def test_all_or_nothing_and_no_duplicates(table):
    t, before = table, dump(table.path)
    bad = ("roster.csv", (BY_SKILL + "Mab,Speed,Z\n").encode())
    await t.ana.refused("character import", file=bad, because="Row 7, cell C7: “Z” is not a rank")
    assert dump(t.path) == before
    said = await t.ana("character import", file=("roster.csv", BY_SKILL.encode()))
    assert "Read 2 characters: 2 new" in said
    assert "Tobin (Ana, new): Martial Arts C (Combatants), Haggling F (Social), level 7" in said
    assert "2 unchanged" in await t.ana("character import", file=("r.xlsx", workbook(BY_CHARACTER)))
    assert "2 characters" in await t.ana("character list")


async def test_only_a_gm_names_players(table):
    t = table
    file = (
        "r.csv",
        f"name,player,Speed,Notes\nWren,@ana,D,fast\nTobin,<@{t.ben.id}>,E,\n".encode(),
    )
    await t.ana.refused("character import", file=file, because="cell B3: Only a GM")
    assert "Columns that I passed over: “Notes”" in await t.gm("character import", file=file)
    assert "Wren · played by Ana\n#2 Tobin · played by Ben" in await t.dev("character list")
    unknown = ("r.csv", b"name,player,Speed\nMab,Nobody,D")
    await t.gm.refused("character import", file=unknown, because="which member “Nobody”")


async def test_an_export_round_trips_and_keeps_the_private_part_private(table):
    t = table

    async def exported(member, **options):
        return await (await member("character export", **options)).message.attachments[0].read()

    await t.ana(
        "character create",
        name="=Wren, “the” Quick",
        skills="Speed E, Plan B C (Social, doubled, renown)",
        scores="Nano 6, Locality (Tao) 5",
        values="Loyalty 3",
        themes="Wonder",
        level=9,
        pool=4,
        avatar="https://example.com/a.png",
    )
    file = await exported(t.ana)
    await t.ben("character import", file=("characters.json", file))
    assert await exported(t.ben) == file
    assert (b"Tao" in file, b"Tao" in await exported(t.cleo, character="#1")) == (True, False)
    everyone = await exported(t.gm, everyone=True)
    await t.gm("setup", approval=True)
    await t.ana("character edit", character="#1", level=10)
    assert "2 unchanged" in await t.gm("character import", file=("all.json", everyone))
