"""The uploads that cost most to read: the largest legal rosters, and hostile files."""

import json
from collections.abc import Callable, Iterable, Iterator
from io import BytesIO
from itertools import product
from string import ascii_lowercase
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from engine import limits
from engine.core.scores import CAPABILITIES

MARKS = "\u0315\u0316"
"""Two combining marks in the wrong order."""
_WORDS = ["".join(letters) for letters in product(ascii_lowercase, repeat=3)]
_MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml"
_LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


class Upload(NamedTuple):
    make: Callable[[], bytes]
    outcome: str
    """How many characters and lines are read, or the start of the refusal."""


def workbook(*sheets: str, **parts: str) -> bytes:
    """From the XML of each sheet's content, and of other parts by their names."""

    def links(targets: Iterable[tuple[str, str]]) -> str:
        each = (
            f'<Relationship Id="r{n}" Type="{_LINKS}/{kind}" Target="{target}"/>'
            for n, (kind, target) in enumerate(targets)
        )
        return f"<Relationships>{''.join(each)}</Relationships>"

    numbers = range(len(sheets))
    names = "".join(f'<sheet name="S{n}" sheetId="{n + 1}" r:id="r{n}"/>' for n in numbers)
    members = {
        "[Content_Types].xml": _types({"workbook": "sheet.main", **{name: name for name in parts}}),
        "_rels/.rels": links([("officeDocument", "xl/workbook.xml")]),
        "xl/workbook.xml": f'<workbook xmlns:r="{_LINKS}"><sheets>{names}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": links(("worksheet", f"worksheets/{n}.xml") for n in numbers),
        **{
            f"xl/worksheets/{n}.xml": f"<worksheet {_MAIN}>{sheets[n]}</worksheet>" for n in numbers
        },
        **{f"xl/{name}.xml": xml for name, xml in parts.items()},
    }
    with ZipFile(packed := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, xml in members.items():
            archive.writestr(name, xml)
    return packed.getvalue()


def xlsx(rows: Iterable[list[str]], after: str = "", **parts: str) -> bytes:
    """As Excel lays it out, with each text once in a table of shared strings."""
    strings: dict[str, int] = {}

    def cells(number: int, row: list[str]) -> Iterator[str]:
        for index, text in enumerate(row):
            column = ("", *ascii_lowercase)[index // 26] + ascii_lowercase[index % 26]
            place, shared = f"{column.upper()}{number}", strings.setdefault(text, len(strings))
            yield f'<c r="{place}" t="s"><v>{shared}</v></c>' if text else ""

    data = "".join(f'<row r="{n}">{"".join(cells(n, row))}</row>' for n, row in enumerate(rows, 1))
    shared = _strings("".join(f"<si><t>{text}</t></si>" for text in strings))
    return workbook(f"<sheetData>{data}</sheetData>{after}", sharedStrings=shared, **parts)


def tsv(rows: Iterable[list[str]]) -> bytes:
    return "\n".join("\t".join(row).rstrip() for row in rows).encode()


def _types(kinds: dict[str, str]) -> str:
    each = (
        f'<Override PartName="/xl/{name}.xml" ContentType="{_TYPE}.{kind}+xml"/>'
        for name, kind in kinds.items()
    )
    return f"<Types>{''.join(each)}</Types>"


def _strings(xml: str) -> str:
    return f"<sst {_MAIN}>{xml}</sst>"


def _sheet(xml: str) -> str:
    return f"<sheetData>{xml}</sheetData>"


def _filled(start: str, line: Callable[[int], str]) -> bytes:
    """As many lines as an upload can have."""
    data = bytearray(start.encode())
    for number in range(limits.UPLOAD):
        if len(data) + len(more := line(number).encode()) > limits.UPLOAD:
            break
        data += more
    return bytes(data)


def _private(character: int) -> list[str]:
    """All the scores, Core Values and Themes that a sheet holds."""
    names = [word.title() + "q" for word in _WORDS[:20]]
    scores = [
        f"{name} {1 + (character + n) % 10}" for n, name in enumerate([*CAPABILITIES, *names])
    ]
    return [",".join(scores), ",".join(scores[-10:]), ",".join(names[:10])]


def by_skill(own: int = 0) -> Iterator[list[str]]:
    """The largest roster, with a row for each skill. So many of each one's are its own."""
    yield ["name", "skill", "rank", "category", "player", "scores", "values", "themes"]
    for n, skill in product(range(limits.ROSTER), range(limits.SKILLS)):
        name = f"{_WORDS[n] * (skill < own)}{_WORDS[skill]}x".title()
        row = [f"H{n}", name, "FEDCBAS"[(n + skill) % 7], "Social"]
        yield row if skill else [*row, f"Player {n // 100}", *_private(n)]


def by_character() -> Iterator[list[str]]:
    """The largest roster, with a column for each skill."""
    skills = [f"Skill {word} (Social)" for word in _WORDS[: limits.SKILLS]]
    yield ["name", "player", "level", "scores", "values", "themes", *skills]
    for n in range(limits.ROSTER):
        ranks = ["FEDCBAS"[(n + skill) % 7] for skill in range(limits.SKILLS)]
        yield [f"H{n}", f"Player {n // 100}", "9", *_private(n), *ranks]


def _document(characters: list[dict[str, object]]) -> bytes:
    document = {"format": "roundkeeper-characters", "version": 1, "characters": characters}
    return json.dumps(document, separators=(",", ":"), ensure_ascii=False).encode()


def _with_own_skills(n: int) -> dict[str, object]:
    skills = [{"name": _WORDS[n] + word, "rank": "C", "category": "Social"} for word in _WORDS[:20]]
    return {"name": f"H{n}", "player": f"Player {n // 100}", "skills": skills}


def _wide() -> bytes:
    header = ["name", *(f"{word} (Social)" for word in _WORDS[:249])]
    return tsv([header, *([f"H{n % 500}", *"C" * 249] for n in range(2_000))])


def _scores(characters: int, each: int, name: str = "Job{}") -> bytes:
    words = (name.format(a + b) for a in "abc" for b in _WORDS)
    lists = (",".join(f"{next(words)} 5" for _ in range(each)) for _ in range(characters))
    return tsv([["name", "scores"], *([f"H{n}", text] for n, text in enumerate(lists))])


def _cell(heading: str, text: str) -> bytes:
    return tsv([["name", "Speed", heading], ["Wren", "D", text]])


_WREN = [["name", "Speed"], ["Wren", "D"]]
_FULL, _ONE = "500 characters, 52,500 lines", "1 characters, 1 lines"
_ONE_FAULT = "Nothing was imported, because of 1 fault.\n"
_FAULTS = "Nothing was imported, because of 100 faults or more.\n"
_TAGS = "That workbook has over 1,400,000 XML tags."
_HEAVY = "That workbook cannot be opened in a second and 75 MB."
_ROWS = "A roster can have 40,000 rows and 1,000,000 cells at most."
_DIFFERENT = "A file can hold 10,000 different skills, scores, Core Values and Themes"
_ENTRIES = "A file can hold 100,000 skills, scores, Core Values and Themes"
_NO_HEADER = "I found no header row."
_X = '<c r="{}" t="inlineStr"><is><t>x</t></is></c>'

LEGAL = {
    "a row for each skill": Upload(lambda: tsv(by_skill()), _FULL),
    "a row for each skill, xlsx": Upload(lambda: xlsx(by_skill()), _FULL),
    "a row for each character": Upload(lambda: tsv(by_character()), _FULL),
    "a row for each character, xlsx": Upload(lambda: xlsx(by_character()), _FULL),
    "10,000 different lines": Upload(lambda: tsv(by_skill(own=18)), _FULL),
    "10,000 different lines, xlsx": Upload(lambda: xlsx(by_skill(own=18)), _FULL),
    "10,000 different lines, JSON": Upload(
        lambda: _document(list(map(_with_own_skills, range(limits.ROSTER)))),
        "500 characters, 10,000 lines",
    ),
}


def _lines(header: str, line: Callable[[int], str], outcome: str) -> Upload:
    return Upload(lambda: _filled(f"{header}\n", lambda n: f"{line(n)}\n"), outcome)


def _rows(row: str, cells: int, outcome: str, *, rows: int = 1, sheets: int = 1) -> Upload:
    return Upload(lambda: workbook(*[_sheet(f"<row>{row * cells}</row>" * rows)] * sheets), outcome)


def _styles() -> bytes:
    return xlsx(_WREN, styles=f"<styleSheet><cellXfs>{'<xf/>' * 1_900_000}</cellXfs></styleSheet>")


def _merged() -> bytes:
    merge = '<mergeCell ref="A3:XFD1048576"/>'
    return xlsx(_WREN, f"<mergeCells>{merge * 300_000}</mergeCells>")


def _unlike(number: int) -> str:
    return "".join(f",{chr(0x4E00 + number)}{chr(0x3B1 + n % 20)}{n // 20}" for n in range(200))


HOSTILE = {
    "16,000 dashes": Upload(
        lambda: _cell("skills", f"a{'-' * 16_000}a-a"),
        _ONE_FAULT + "Row 2, cell C2: It can have 8,000 characters at most; this has 16,004.",
    ),
    "120,000 dashes": Upload(
        lambda: _cell("skills", f"a{'-' * 120_000}a-a"), "Row 2 has over 64,000 characters"
    ),
    "dashes in every row": _lines(
        "name,skills", lambda n: f"Wren,a{'-' * 220}{n} a-a", _FAULTS + "Row 2, cell B2: I can't"
    ),
    "250 columns by 2,000 rows": Upload(_wide, "A roster can have 250,000 filled cells at most."),
    "39,000 scores": Upload(lambda: _scores(500, 78), _DIFFERENT),
    "scores that are nearly Capabilities": Upload(
        lambda: _scores(500, 20, "Hcetonai{}"), "500 characters, 10,000 lines"
    ),
    "one theme over and over": _lines("name,themes", lambda n: f'H{n},"{"a," * 3_900}"', _ENTRIES),
    "one character with 9,000 skills": Upload(
        lambda: tsv([["name", "skills"], *(["A", f"s{n} C (Soc)"] for n in range(9_000))]),
        _ONE_FAULT + "Row 2, cell A2: A sheet holds 60 skills; this would have 9,000.",
    ),
    "combining marks": _lines("name,Speed,notes", lambda n: f"Wren,D,{n}{MARKS * 30_000}", _ONE),
    "a name of combining marks": Upload(
        lambda: _document([{"name": "a" + MARKS * 250_000}]),
        _ONE_FAULT + "Character 1: A name can have 80 characters at most; this has 500,001.",
    ),
    "names that unfold": _lines(
        "name,Speed", lambda n: f"{n}{'ﷺ' * 70}", "A roster can have 1,200,000 characters of text"
    ),
    "no two cells alike": _lines(
        ",".join(["name", "Speed", *map(str, range(200))]), lambda n: f"Wren,D{_unlike(n)}", _ONE
    ),
    "blank lines": _lines("name,Speed", lambda _: "\n" * 999, _ROWS),
    "commas": Upload(lambda: b"," * limits.UPLOAD, "Row 1 has over 64,000 characters"),
    "nested JSON": _lines('{"a":', lambda _: "[" * 999, "That is not a file from /character"),
    "80,000 characters in JSON": Upload(
        lambda: _document([{"name": "A"}] * 80_000), "A file can hold 500 characters."
    ),
    "2.4 million empty cells": _rows("<c/>", 2_400_000, _TAGS),
    "1.3 million empty cells": _rows("<c/>", 1_300_000, _NO_HEADER),
    "340,000 numbers": _rows("<c><v>1</v></c>", 200, _NO_HEADER, rows=1_700),
    "1.9 million styles": Upload(_styles, _TAGS),
    "20 sheets with a row 160,000": Upload(
        lambda: workbook(*[_sheet('<row r="160000"/>')] * 20), _NO_HEADER
    ),
    "20 sheets with text in row 160,000": _rows(_X.format("A160000"), 1, _ROWS, sheets=20),
    "opposite corners": _rows(_X.format("A1") + _X.format("XFD1048576"), 1, _ROWS),
    "nearer corners": _rows(_X.format("A1") + _X.format("CV999999"), 1, _HEAVY),
    "a million shared strings": Upload(
        lambda: workbook(_sheet(""), sharedStrings=_strings("<si/>" * 1_300_000)), _HEAVY
    ),
    "one long string in every cell": Upload(lambda: xlsx([["x" * 30_000] * 50] * 1_000), _HEAVY),
    "merged cells": Upload(_merged, _ONE),
    "4,000 parts": _rows("", 0, "That workbook has over 1,000 parts.", sheets=4_000),
}
UPLOADS = LEGAL | HOSTILE
