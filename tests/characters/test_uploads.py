"""Hostile and very large uploads. A relapse meets a cap on CPU and memory, and fails."""

import asyncio
import json
from collections import Counter
from io import BytesIO

import openpyxl
import pytest

from benchmarks import rosters, trials
from benchmarks.rosters import UPLOADS
from cogs.pipeline.uploads import AT_ONCE, turn_to_upload
from engine.characters.roster.service import read_in_slices, read_roster
from engine.refusal import Refusal


@pytest.mark.parametrize(
    "name",
    [
        "16,000 dashes",
        "120,000 dashes",
        "2.4 million empty cells",
        "1.9 million styles",
        "20 sheets with a row 160,000",
        "20 sheets with text in row 160,000",
        "250 columns by 2,000 rows",
        "39,000 scores",
        "dashes in every row",
        "one theme over and over",
        "a name of combining marks",
        "commas",
        "nested JSON",
        "opposite corners",
        "nearer corners",
        "a row for each character, xlsx",
    ],
)
def test_read_or_refused_within_the_caps(name):
    trial = trials.capped(trials.upload, UPLOADS[name].make())
    assert trial.outcome.startswith(UPLOADS[name].outcome)
    assert trial.megabytes < 200


def test_a_character_that_no_sheet_holds_is_one_fault():
    roster = read_roster(rosters.tsv([["name", "themes"], *(["A", f"T{n}"] for n in range(300))]))
    assert roster.faults == ["Row 2, cell A2: A sheet holds 10 Themes; this would have 300."]


def test_a_score_with_two_ratings_is_a_fault_of_its_cell():
    roster = read_roster(b"name,scores\nWren,Nano 5\nWren,Nanotech 5\nWren,Nano 6")
    assert roster.faults == ["Row 4, cell B4: Wren has Nanotech twice, and the two differ."]


def test_a_workbook_is_read_from_its_active_visible_sheet_with_its_errors():
    book = openpyxl.Workbook()
    for title in ("First", "Hidden", "Active"):
        sheet = book.create_sheet(title)
        sheet.append([])
        sheet.append([None, "name", "level", "npc", "Speed"])
        sheet.append([None, title, 1, True, "#REF!"])
    book["Hidden"].sheet_state, book.active = "hidden", book["Active"]

    def read():
        book.save(saved := BytesIO())
        roster = read_roster(saved.getvalue())
        return [(each.name, each.level, each.npc) for each in roster.listings.values()], roster

    listings, roster = read()
    assert listings == [("Active", 1, True)]
    assert roster.faults[0].startswith("Row 3, cell E3: “#REF!” is not a rank")
    book.remove(book["First"])
    book.active = 0
    assert read()[0] == [("Active", 1, True)]


async def test_the_loop_turns_while_a_large_file_is_read():
    reading, turns = asyncio.create_task(read_in_slices(rosters.tsv(rosters.by_character()))), 0
    while not reading.done():
        await asyncio.sleep(0)
        turns += 1
    assert len(reading.result().listings) == 500
    assert turns > 5


async def test_uploads_take_turns_and_one_server_shuts_out_no_other():
    inside, crowds, order = Counter(), [], []

    async def upload(server):
        async with turn_to_upload(server):
            inside[server] += 1
            crowds.append((inside[server], inside.total()))
            order.append(server)
            await asyncio.sleep(0)
            inside[server] -= 1

    await asyncio.gather(*map(upload, [1] * 20 + [2, 3, 4]))
    assert tuple(map(max, zip(*crowds, strict=True))) == (1, AT_ONCE)
    assert order[:4] == [1, 2, 3, 4]


async def test_a_refused_upload_gives_up_its_turn(table):
    for _ in range(AT_ONCE + 1):
        await table.ana.refused("character import", file=("r.csv", b"x"), because="no header row")
    file = ("r.csv", b"name,Speed\nWren,D\nTobin,C")
    assert "2 new" in await table.ana("character import", file=file)
    exported = await (await table.gm("character export", everyone=True)).download()
    assert exported == json.dumps(json.loads(exported), indent=2) + "\n"
    assert [each["name"] for each in json.loads(exported)["characters"]] == ["Wren", "Tobin"]


def test_a_row_that_never_ends_is_named():
    with pytest.raises(Refusal, match="Row 2 has over 64,000 characters, or a quotation mark"):
        read_roster(b'name,Speed\nWren,"D\n' + b"Tobin,C\n" * 9_000)
