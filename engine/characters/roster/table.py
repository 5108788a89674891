"""A roster from a table: a row for each skill, or a row for each character."""

import re
from collections.abc import Iterable
from contextlib import suppress

from openpyxl.utils import get_column_letter

from engine.characters.reading import read_category, read_rank
from engine.characters.roster.grids import Grid
from engine.characters.roster.model import Listing, Roster
from engine.core.skills import KNOWN, Rank, full_name
from engine.refusal import Refusal
from engine.text.words import fold, listed, one_line, quote

_HEADINGS = {
    "name": ("character", "character name", "char", "names"),
    "player": ("owner", "user", "member", "player name", "discord", "discord id", "player id"),
    "skill": ("skill name", "ability"),
    "rank": ("grade", "skill rank"),
    "category": ("cat", "skill category"),
    "flags": ("flag",),
    "level": ("lvl",),
    "avatar": ("picture", "image"),
    "values": ("core values",),
    **dict.fromkeys(("skills", "doubled", "renown", "pool", "npc", "scores", "themes"), ()),
}
_MEANINGS = {form: kind for kind, forms in _HEADINGS.items() for form in (kind, *forms)}
_PLAIN_ORDER = ("name", "skill", "rank", "category", "flags")
_NOTHING = {"", "-", "--", "n/a", "#n/a", "na", "null", "none", "nan"}
_YES, _NO = {"yes", "y", "true", "1", "x", "✓"}, {"no", "n", "false", "0"}
_TOTALS = {"total", "totals", "grand total", "sum", "average"}
_TITLE_ROWS = 50

NO_HEADER = (
    "I found no header row. It needs a column “name”, and then either “skill” and “rank”, "
    "or a column for each skill."
)


def _meaning(heading: str) -> str | None:
    return _MEANINGS.get(re.sub(r"[\s_-]+", " ", fold(heading)).strip(" #*:?"))


def _is_rank(cell: str) -> bool:
    return fold(cell.partition("(")[0]).upper() in Rank.__members__


def read_table(grids: Iterable[Grid]) -> Roster:
    for grid in grids:
        for index, row in enumerate(grid[:_TITLE_ROWS]):
            if "name" in map(_meaning, row) and sum(map(bool, row)) > 1:
                return _Table(row, grid, index + 1).read()
            if 3 <= len(row) <= 5 and _is_rank(row[2]) and row[0] and not _is_rank(row[1]):
                return _Table(list(_PLAIN_ORDER), grid, index).read()  # there is no header
    raise Refusal(NO_HEADER)


class _Table:
    def __init__(self, header: list[str], grid: Grid, start: int) -> None:
        self.header = [one_line(heading) for heading in header]
        self.rows = [
            (number, row)
            for number, row in enumerate(grid[start:], start + 1)
            if any(row) and list(map(fold, row)) != list(map(fold, header))
        ]
        self.columns: dict[str, int] = {}
        others = []
        for index, heading in enumerate(self.header):
            if (kind := _meaning(heading)) is None:
                others.append(index)
            elif self.columns.setdefault(kind, index) != index:
                first, second = self._letter(self.columns[kind]), self._letter(index)
                raise Refusal(f"Two columns mean “{kind}”: {first} and {second}.")
        self.by_skill = "skill" in self.columns or {"skills", "rank"} <= self.columns.keys()
        if self.by_skill and "rank" not in self.columns:
            raise Refusal("Beside the column “skill” there has to be a column “rank”.")
        if self.by_skill and "skill" not in self.columns:
            self.columns["skill"] = self.columns.pop("skills")
        self.roster = Roster(
            f"a table with a row for each {'skill' if self.by_skill else 'character'}"
        )
        self.skill_columns = [] if self.by_skill else list(filter(self._holds_a_skill, others))
        unread = [self.header[i] for i in others if self.header[i] and i not in self.skill_columns]
        if unread:
            self.roster.notes.append(f"Columns that I passed over: {listed(map(quote, unread))}.")

    def _holds_a_skill(self, index: int) -> bool:
        heading = self.header[index]
        if full_name(heading.partition("(")[0].strip()) in KNOWN:
            return True
        return bool(heading) and any(
            index < len(row) and _is_rank(row[index]) for _, row in self.rows
        )

    def read(self) -> Roster:
        name, player, skipped = "", "", []
        for number, row in self.rows:
            cells = {index: cell for index, cell in enumerate(row) if fold(cell) not in _NOTHING}
            written = row[self.columns["name"]] if self.columns["name"] < len(row) else ""
            total = fold(written).rstrip(":") in _TOTALS and not any(map(_is_rank, row))
            if total or written.startswith("# "):
                skipped.append(str(number))
                continue
            # Merged cells: a blank name goes on from above, and so does that character's player.
            if written or not self.by_skill:
                name, player = written, player * (fold(written) == fold(name))
            player = cells.get(self.columns.get("player", -1), player)
            if not cells.keys() & {*self.columns.values(), *self.skill_columns} - {
                self.columns["name"]
            }:
                skipped.append(str(number))
                continue
            with self.roster.at(self._cell(number, "name")):
                listing = self.roster.listing(self._cell(number, "name"), name, player)
                listing.player_place = listing.player_place or self._cell(number, "player")
                self._read_row(number, cells, listing)
            self._check_width(number, cells)
        if skipped:
            self.roster.notes.append(f"Rows with nothing to read: {listed(skipped)}.")
        self._check_players()
        return self.roster

    def _check_width(self, number: int, cells: dict[int, str]) -> None:
        width = max(index for index, heading in enumerate(self.header) if heading)
        if beyond := next((index for index in cells if index > width), None):
            self.roster.faults.append(
                f"Row {number}, cell {self._letter(beyond)}{number}: {quote(cells[beyond])} is "
                "under no heading. Add one, or put quotation marks around a cell with commas."
            )

    def _check_players(self) -> None:
        """Where others have a player, a blank could mean the one above or the importer."""
        listings = self.roster.listings.values()
        if any(listing.player for listing in listings):
            blank = (listing for listing in listings if not (listing.player or listing.npc))
            self.roster.faults += [f"{each.player_place}: Who plays {each.name}?" for each in blank]

    def _read_row(self, number: int, cells: dict[int, str], listing: Listing) -> None:
        named = {kind: cells[index] for kind, index in self.columns.items() if index in cells}
        for kind, text in named.items():
            with self.roster.at(self._cell(number, kind)):
                if kind in ("level", "pool"):
                    listing.set(kind, _whole_number(text))
                elif kind in ("avatar", "npc"):
                    listing.set(kind, _yes(text) if kind == "npc" else text)
                elif kind in ("scores", "values", "themes"):
                    listing.add_list(kind, text)
                elif kind == "skills":
                    listing.add_skills(text)
        if self.by_skill and named.keys() & {"skill", "rank"}:
            self._read_skill(number, named, listing)
        for index in self.skill_columns:
            if index in cells:
                with self.roster.at(f"Row {number}, cell {self._letter(index)}{number}"):
                    rank, bracket, notes = cells[index].partition("(")
                    listing.add_skills(f"{self.header[index]} {read_rank(rank)} {bracket}{notes}")

    def _read_skill(self, number: int, named: dict[str, str], listing: Listing) -> None:
        faults, notes = len(self.roster.faults), [named.get("flags", "")]
        with self.roster.at(self._cell(number, "rank")):
            rank = read_rank(named.get("rank", ""))
        with self.roster.at(self._cell(number, "category")):
            notes += [read_category(named["category"])] if "category" in named else []
        for flag in ("doubled", "renown"):
            with self.roster.at(self._cell(number, flag)):
                notes += [flag] * _yes(named.get(flag, "no"))
        with self.roster.at(self._cell(number, "flags")):
            for flag in re.findall(r"[^\s,;/&|+]+", fold(notes[0])):
                if not flag.startswith(("double", "renown", "and")):
                    raise Refusal(f"{quote(flag)} is not a flag: choose doubled or renown.")
        if len(self.roster.faults) == faults:
            with self.roster.at(self._cell(number, "skill")):
                written = re.sub(r"[|+]", " ", " ".join(notes)).strip()
                listing.add_skills(
                    one_line(f"{named.get('skill', '')} {rank}" + f" ({written})" * bool(written))
                )

    def _cell(self, number: int, kind: str) -> str:
        return f"Row {number}, cell {self._letter(self.columns.get(kind, 0))}{number}"

    @staticmethod
    def _letter(index: int) -> str:
        return get_column_letter(index + 1)


def _whole_number(text: str) -> int:
    with suppress(ValueError):
        if (number := float(fold(text).replace(",", "."))).is_integer():
            return int(number)
    raise Refusal(f"{quote(text)} is not a whole number.")


def _yes(text: str) -> bool:
    if fold(text) not in _YES | _NO:
        raise Refusal(f"{quote(text)} is neither yes nor no.")
    return fold(text) in _YES
