"""An uploaded table as rows of text, however it was saved."""

import csv
import warnings
from collections.abc import Iterator
from io import BytesIO, StringIO
from zipfile import ZipFile

import openpyxl

from engine.refusal import Refusal
from engine.text import words

Grid = list[list[str]]

ROWS, COLUMNS = 40_000, 250
UNPACKED = 10 * 2**20
_CELLS = 1_000_000
_SHEETS = 20
_END = "the end"
_SEPARATORS = ",;\t|"
_SAVE_AGAIN = "Save it as CSV or xlsx, without a password."
_ZIP = b"PK\x03\x04"
_OTHER_FORMATS = (b"%PDF", b"\x1f\x8b", b"\xd0\xcf\x11\xe0")


def text_of(data: bytes) -> str:
    """Empty for a workbook, and for other formats that are known not to be text."""
    try:
        return "" if data.startswith((_ZIP, *_OTHER_FORMATS)) else words.decode(data)
    except Refusal as refusal:
        raise Refusal(f"{refusal} A roster is a CSV, xlsx or JSON file.") from None


def grids(data: bytes, text: str | None = None) -> Iterator[Grid]:
    """The ways to read a file: each sheet of a workbook, or text split at each separator."""
    if data.startswith(_ZIP):
        yield from _workbook(data)
        return
    text = text_of(data) if text is None else text
    if "\0" in text.rstrip("\0") or data.startswith(_OTHER_FORMATS):
        raise Refusal(f"That file is not a table that I can read. {_SAVE_AGAIN}")
    for separator in sorted(_SEPARATORS, key=text.count, reverse=True):
        # A quotation that is never closed would swallow every later row, and so this one too.
        lines = StringIO(f"{text}\n{_END}", newline=None)
        try:
            *grid, last = _limited(csv.reader(lines, delimiter=separator, skipinitialspace=True))
        except csv.Error:
            grid, last = [], []
        if last != [_END]:
            where = f"Row {len(grid) + 1}" if last else "A row"
            raise Refusal(f"{where} has a quotation mark that is never closed.")
        yield grid


def _limited(rows: Iterator[list[str]]) -> Grid:
    grid: Grid = []
    cells = 0
    for row in rows:
        if any(row[COLUMNS:]):
            raise Refusal(f"A roster can have {COLUMNS} columns at most.")
        cells += len(row)
        if (len(grid) >= ROWS and any(row)) or cells > _CELLS or len(grid) > 4 * ROWS:
            raise Refusal(f"A roster can have {ROWS:,} rows and {_CELLS:,} cells at most.")
        grid.append([words.tidy(cell) if cell else "" for cell in row[:COLUMNS]])
    return grid


def _workbook(data: bytes) -> list[Grid]:
    try:
        with ZipFile(BytesIO(data)) as archive:  # it never unpacks more than a member declares
            if sum(member.file_size for member in archive.infolist()) > UNPACKED:
                raise Refusal(
                    f"That workbook unpacks to over {UNPACKED // 2**20} MB. Save just the roster."
                )
        with warnings.catch_warnings(action="ignore"):  # of styles and such that it skips
            book = openpyxl.load_workbook(BytesIO(data), read_only=True, data_only=True)
            sheets = sorted(book.worksheets[:_SHEETS], key=lambda sheet: sheet is not book.active)
            for sheet in sheets:
                sheet.reset_dimensions()  # some programs state them wrongly
            return [
                _limited(list(map(_text, row)) for row in sheet.iter_rows(values_only=True))
                for sheet in sheets
                if sheet.sheet_state == "visible"
            ]
    except Refusal:
        raise
    except Exception:  # openpyxl has no one error for a file that it cannot read
        raise Refusal(f"That file is not a workbook that I can read. {_SAVE_AGAIN}") from None


def _text(cell: object) -> str:
    if isinstance(cell, float) and cell.is_integer() and cell < 1e15:
        return str(int(cell))
    return "" if cell is None else str(cell)
