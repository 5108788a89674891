"""`roundkeeper run` has another event loop than the tests in SimCord have."""

from io import BytesIO

from openpyxl import Workbook

from benchmarks.payloads import Command, Upload
from benchmarks.process import launch
from tests.support.databases import count


async def test_a_workbook_is_fetched_and_read(standin, sqlite, tables):
    book, file = Workbook(), BytesIO()
    book.active.append(["name", "skills"])
    book.active.append(["Wren", "Speed C"])
    book.save(file)
    upload = {"file": Upload("cast.xlsx", file.getvalue())}
    async with launch(standin, database_url=sqlite) as bot:
        await standin.ask(Command(tables[0].server, 7, "character import", upload))
    assert count(sqlite, "characters WHERE name = 'Wren'") == 1, bot.log
