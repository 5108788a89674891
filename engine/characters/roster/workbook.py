"""A program that turns a workbook into rows of text. `grids` runs it for each upload.

A few kilobytes can ask a workbook library for gigabytes, so it gets a process of its own, with
caps. To start quickly, this imports nothing of the project.
"""

import marshal
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from io import BytesIO
from time import process_time
from zipfile import ZipFile

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

ROWS, CELLS = 40_000, 1_000_000
UNPACKED = 10 * 2**20
_PARTS, _SHEETS, _TAGS = 1_000, 20, 1_400_000
_MEGABYTES = 75
_LAST_START, _LAST_RESORT = 0.5, 2
"""Seconds of CPU after which no further sheet is opened, and after which the process is ended."""

_VISIBLE_CELLS = (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible)

_SAVE_LESS = "Save just the roster."
SAVE_AGAIN = "Save it as CSV or xlsx, without a password."
_UNREADABLE = f"That file is not a workbook that I can read. {SAVE_AGAIN}"
TOO_LARGE = f"A roster can have {ROWS:,} rows and {CELLS:,} cells at most."
TOO_HEAVY = (
    f"That workbook cannot be opened in a second and {_MEGABYTES} MB. "
    "Delete any cells that lie far from the table, or save it as CSV."
)


class _Refused(Exception):
    pass


def _main() -> None:
    """From the file on standard input to a list of its sheets, which may end in a refusal."""
    _cap()
    answer: list[list[list[str]] | str] = []
    try:
        answer.extend(_sheets(sys.stdin.buffer.read()))
    except _Refused as refusal:
        answer.append(str(refusal))
    except MemoryError:
        answer.append(TOO_HEAVY)
    except BaseException as error:  # a bad file has no one error, and a panic is no Exception
        answer.append(TOO_LARGE if "Cell limit" in str(error) else _UNREADABLE)
    sys.stdout.buffer.write(marshal.dumps(answer))


def _cap() -> None:
    with suppress(ImportError, ValueError):  # Windows has no caps, and macOS may refuse the last
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_CPU, (_LAST_RESORT, _LAST_RESORT))
        resource.setrlimit(resource.RLIMIT_DATA, (_MEGABYTES * 2**20,) * 2)


def _sheets(data: bytes) -> Iterator[list[list[str]]]:
    """The visible ones, beginning with the active one."""
    book, active = _open(data)
    listed = sorted(enumerate(book.sheets_metadata[:_SHEETS]), key=lambda each: each[0] != active)
    names = [about.name for _, about in listed if (about.typ, about.visible) == _VISIBLE_CELLS]
    text = lru_cache(maxsize=None, typed=True)(_text)  # equal cells are then sent only once
    cells = 0
    for name in names:
        if cells and process_time() > _LAST_START:
            raise _Refused(TOO_HEAVY)
        sheet = book.get_sheet_by_name(name)
        last_row, last_column = sheet.end or (0, 0)
        cells += (last_row + 1) * (last_column + 1)
        if last_row >= ROWS or cells > CELLS:
            raise _Refused(TOO_LARGE)
        yield [list(map(text, row)) for row in sheet.to_python(skip_empty_area=False)]


def _open(data: bytes) -> tuple[CalamineWorkbook, int]:
    """With the number of its active sheet. The library gets only what has been measured."""
    with ZipFile(BytesIO(data)) as archive, ZipFile(unpacked := BytesIO(), "w") as copy:
        members, tags = archive.infolist(), 0
        if sum(member.file_size for member in members) > UNPACKED:
            raise _Refused(f"That workbook unpacks to over {UNPACKED // 2**20} MB. {_SAVE_LESS}")
        if len(members) > _PARTS:
            raise _Refused(f"That workbook has over {_PARTS:,} parts. {_SAVE_LESS}")
        for member in members:
            if member.filename.endswith((".xml", ".rels")):
                xml = archive.open(member).read(member.file_size)
                if (tags := tags + xml.count(b"<")) > _TAGS:
                    raise _Refused(f"That workbook has over {_TAGS:,} XML tags. {_SAVE_LESS}")
                # The library would give an error such as #REF! as a blank, and hide the fault.
                copy.writestr(member.filename, xml.replace(b' t="e"', b' t="str"'))
        active = re.search(rb'activeTab="(\d+)"', copy.read("xl/workbook.xml"))
    unpacked.seek(0)
    return CalamineWorkbook.from_filelike(unpacked), int(active[1]) if active else 0


def _text(cell: object) -> str:
    if isinstance(cell, float) and cell.is_integer() and cell < 1e15:
        return str(int(cell))
    return str(cell)


if __name__ == "__main__":
    _main()
