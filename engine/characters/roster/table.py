"""A roster from a table: a row for each skill, or a row for each character."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from itertools import chain, islice
from string import ascii_uppercase

from engine import limits
from engine.characters.reading import read_category, read_rank
from engine.characters.roster.grids import Rows
from engine.characters.roster.model import Listing, Roster
from engine.characters.roster.steps import Steps, at_once
from engine.core.skills import KNOWN, Rank, full_name
from engine.refusal import Refusal
from engine.text.caches import remembered
from engine.text.words import fold, limited, listed, one_line, quote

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
_LONGEST_NOTHING = max(map(len, _NOTHING))
_RANKS = set(Rank)
_YES, _NO = {"yes", "y", "true", "1", "x", "✓"}, {"no", "n", "false", "0"}
_TOTALS = {"total", "totals", "grand total", "sum", "average"}
_TITLE_ROWS = 50
_OF_THE_SHEET = {"level", "pool", "avatar", "npc", "skills", "scores", "values", "themes"}
_ONE_LETTER = re.compile(r"\s*+([^\s(])\s*+(?:\(|$)")
_SHORT = 3 * limits.NAME
"""No heading, name, rank or number is longer, so no more of a cell is looked at to tell."""

NO_HEADER = (
    "I found no header row. It needs a column “name”, and then either “skill” and “rank”, "
    "or a column for each skill."
)


def _meaning(heading: str) -> str | None:
    words = fold(heading[:_SHORT]).replace("_", " ").replace("-", " ").split()
    return _MEANINGS.get(" ".join(words).strip(" #*:?"))


def _is_rank(cell: str) -> bool:
    letter = _ONE_LETTER.match(cell, 0, _SHORT)
    return letter is not None and fold(letter[1]).upper() in _RANKS


def _says_something(cell: str) -> bool:
    return len(cell) > _LONGEST_NOTHING or fold(cell) not in _NOTHING


def read_table(grids: Iterable[Rows]) -> Roster:
    return at_once(reading_table(grids))


def reading_table(grids: Iterable[Rows]) -> Steps[Roster]:
    for grid in grids:
        rows = enumerate(grid, 1)
        for number, row in islice(rows, _TITLE_ROWS):
            filled = [index for index, cell in enumerate(row) if cell]
            if len(filled) > 1 and "name" in map(_meaning, set(row)):
                return (yield from _Table(row).reading(rows))
            if filled and filled[-1] in range(2, 5) and _is_a_skill_in_plain_order(row):
                return (yield from _Table(list(_PLAIN_ORDER)).reading(chain([(number, row)], rows)))
            yield
    raise Refusal(NO_HEADER)


def _is_a_skill_in_plain_order(row: list[str]) -> bool:
    """Then there is no header."""
    return bool(row[0]) and _is_rank(row[2]) and not _is_rank(row[1])


class _Table:
    def __init__(self, header: list[str]) -> None:
        self.header = [one_line(heading[: 2 * _SHORT]) for heading in header]
        self.width = 1 + max(index for index, heading in enumerate(header) if heading)
        self.rows: list[tuple[int, list[str]]] = []
        self.columns: dict[str, int] = {}
        self.others: list[int] = []
        for index, heading in enumerate(self.header):
            if (kind := _meaning(heading)) is None:
                self.others.append(index)
            elif self.columns.setdefault(kind, index) != index:
                first, second = _letter(self.columns[kind]), _letter(index)
                raise Refusal(f"Two columns mean “{kind}”: {first} and {second}.")
        self.by_skill = "skill" in self.columns or {"skills", "rank"} <= self.columns.keys()
        if self.by_skill and "rank" not in self.columns:
            raise Refusal("Beside the column “skill” there has to be a column “rank”.")
        if self.by_skill and "skill" not in self.columns:
            self.columns["skill"] = self.columns.pop("skills")
        self.roster = Roster(
            f"a table with a row for each {'skill' if self.by_skill else 'character'}"
        )
        self._of_the_sheet = {i: kind for kind, i in self.columns.items() if kind in _OF_THE_SHEET}
        self._about = [self.columns.get(kind, -1) for kind in _ABOUT_A_SKILL]
        # Most of a table repeats itself, and is read once.
        self._is_rank = cache(_is_rank)
        self._says_something = cache(_says_something)
        self._folded = cache(lambda cell: fold(cell[:_SHORT]))
        self._readers = {kind: cache(read) for kind, read in _ABOUT_A_SKILL.items()}
        self._listings: dict[tuple[str, str], Listing] = {}
        self._endings: dict[tuple[str | None, ...], str] = {}
        self._entered: dict[str, set[tuple[int, str]]] = {}

    def reading(self, rows: Iterable[tuple[int, list[str]]]) -> Steps[Roster]:
        header, name = list(map(self._folded, self.header)), self.columns["name"]
        for number, row in rows:
            if any(row):
                row = row if len(row) >= len(header) else row + [""] * (len(header) - len(row))
                if self._folded(row[name]) != header[name] or [*map(self._folded, row)] != header:
                    self.rows.append((number, row))
            yield
        unread = []
        for index in self.others:
            if self.header[index] and not self.by_skill and self._holds_a_skill(index):
                self._of_the_sheet[index] = "rank"
            elif self.header[index]:
                unread.append(quote(self.header[index]))
            yield
        if unread:
            self.roster.notes.append(f"Columns that I passed over: {listed(unread)}.")
        yield from self._reading_rows()
        self._check_players()
        return self.roster

    def _holds_a_skill(self, index: int) -> bool:
        if full_name(self.header[index].partition("(")[0].strip()) in KNOWN:
            return True
        return any(map(self._is_rank, {row[index] for _, row in self.rows}))

    def _reading_rows(self) -> Steps[None]:
        name, player, skipped = "", "", []
        names, players = self.columns["name"], self.columns.get("player", -1)
        wanted = sorted({*self.columns.values(), *self._of_the_sheet} - {names})
        folded, says_something = self._folded, self._says_something
        for number, row in self.rows:
            yield
            written = row[names]
            total = folded(written).rstrip(":") in _TOTALS and not any(map(self._is_rank, row))
            if total or written.startswith("# "):
                skipped.append(str(number))
                continue
            # Merged cells: a blank name goes on from above, and so does that character's player.
            if written != name and (written or not self.by_skill):
                name, player = written, player * (folded(written) == folded(name))
            cells = {i: cell for i in wanted if (cell := row[i]) and says_something(cell)}
            player = cells.get(players, player)
            if not cells:
                skipped.append(str(number))
                continue
            if listing := self._listings.get((name, player)) or self._listing(number, name, player):
                if not self._of_the_sheet.keys().isdisjoint(cells):
                    yield from self._reading_sheet(number, cells, listing)
                if self.by_skill:
                    self._read_skill(number, cells, listing)
            if len(row) > self.width:
                self._check_width(number, row)
        if skipped:
            self.roster.notes.append(f"Rows with nothing to read: {listed(skipped)}.")

    def _listing(self, number: int, name: str, player: str) -> Listing | None:
        with self.roster.at(place := self._cell(number, "name")):
            if len(name) > _SHORT:
                limited(name, "A name", limits.NAME)
            listing = self._listings[name, player] = self.roster.listing(place, name, player)
            listing.player_place = listing.player_place or self._cell(number, "player")
            return listing
        return None

    def _check_width(self, number: int, row: list[str]) -> None:
        if beyond := next(filter(self._says_something, filter(None, row[self.width :])), None):
            self.roster.fault(
                _place(number, row.index(beyond, self.width)),
                Refusal(
                    f"{quote(beyond)} is under no heading. "
                    "Add one, or put quotation marks around a cell with commas."
                ),
            )

    def _check_players(self) -> None:
        """Where others have a player, a blank could mean the one above or the importer."""
        listings = self.roster.listings.values()
        if any(listing.player for listing in listings):
            blank = (listing for listing in listings if not (listing.player or listing.npc))
            self.roster.faults += [f"{each.player_place}: Who plays {each.name}?" for each in blank]

    def _reading_sheet(self, number: int, cells: dict[int, str], listing: Listing) -> Steps[None]:
        """A cell that is repeated on each of a character's rows is entered once."""
        entered = self._entered.setdefault(listing.place, set())
        for index, text in cells.items():
            if index in self._of_the_sheet and (index, text) not in entered:
                try:
                    self._enter(listing, index, text)
                    entered.add((index, text))
                except Refusal as refusal:
                    self.roster.fault(_place(number, index), refusal)
                yield

    def _enter(self, listing: Listing, index: int, text: str) -> None:
        kind = self._of_the_sheet[index]
        if kind == "rank":
            listing.add_skills(f"{self.header[index]} {_rank_and_notes(text)}")
        elif kind == "skills":
            listing.add_skills(text)
        elif kind in ("level", "pool"):
            listing.set(kind, _whole_number(text))
        elif kind in ("avatar", "npc"):
            listing.set(kind, _yes(text) if kind == "npc" else text)
        else:
            listing.add_list(kind, text)

    def _read_skill(self, number: int, cells: dict[int, str], listing: Listing) -> None:
        skill, about = cells.get(self.columns["skill"], ""), tuple(map(cells.get, self._about))
        if (skill or about[0]) and (ending := self._endings.get(about) or self._end(number, about)):
            try:
                listing.add_skills(skill.replace("\n", " ") + ending)
            except Refusal as refusal:
                self.roster.fault(self._cell(number, "skill"), refusal)

    def _end(self, number: int, about: tuple[str | None, ...]) -> str | None:
        """What follows a skill's name, as in ` B (Obstacle doubled)`. None if it has a fault."""
        said = []
        for (kind, read), text in zip(self._readers.items(), about, strict=True):
            try:
                said.append(read(limited(text or "", "It", _SHORT)))
            except Refusal as refusal:
                self.roster.fault(self._cell(number, kind), refusal)
        if len(said) < len(about):
            return None
        notes = " ".join(filter(None, said[1:]))
        return self._endings.setdefault(about, f" {said[0]}" + f" ({notes})" * bool(notes))

    def _cell(self, number: int, kind: str) -> str:
        return _place(number, self.columns.get(kind, 0))


def _place(number: int, index: int) -> str:
    return f"Row {number}, cell {_letter(index)}{number}"


def _letter(index: int) -> str:
    return (_letter(index // 26 - 1) if index >= 26 else "") + ascii_uppercase[index % 26]


@remembered(megabytes=1)
def _rank_and_notes(cell: str) -> str:
    rank, bracket, notes = limited(cell, "It", _SHORT).partition("(")
    return f"{read_rank(rank)} {bracket}{notes}".rstrip()


def _flags(text: str) -> str:
    for flag in re.findall(r"[^\s,;/&|+]+", fold(text)):
        if not flag.startswith(("double", "renown", "and")):
            raise Refusal(f"{quote(flag)} is not a flag: choose doubled or renown.")
    return one_line(re.sub(r"[|+]", " ", text))


def _whole_number(text: str) -> int:
    with suppress(ValueError):
        if (number := float(fold(limited(text, "It", _SHORT)).replace(",", "."))).is_integer():
            return int(number)
    raise Refusal(f"{quote(text)} is not a whole number.")


def _yes(text: str) -> bool:
    if fold(limited(text, "It", _SHORT)) not in _YES | _NO:
        raise Refusal(f"{quote(text)} is neither yes nor no.")
    return fold(text) in _YES


_ABOUT_A_SKILL: dict[str, Callable[[str], str]] = {
    "rank": read_rank,
    "category": lambda text: text and read_category(text),
    "doubled": lambda text: "doubled" * _yes(text or "no"),
    "renown": lambda text: "renown" * _yes(text or "no"),
    "flags": _flags,
}
