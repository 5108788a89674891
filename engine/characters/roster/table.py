"""A roster from a table: a row for each skill, or a row for each character."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from itertools import chain, islice

from engine import limits
from engine.characters.reader.lexicon import Lexicon, choice, lexicon_of
from engine.characters.reader.model import Faults
from engine.characters.reading import examples
from engine.characters.roster.cells import (
    SHORT,
    is_aside,
    is_number,
    is_rank,
    is_total,
    player,
    points,
    rating,
    says_something,
    unguarded,
    whole_number,
    yes,
)
from engine.characters.roster.entries import Entries
from engine.characters.roster.grids import Rows
from engine.characters.roster.headings import (
    Layout,
    is_a_label,
    is_of_a_sheet,
    lacks_a_category,
    letter,
    may_list_skills,
    meaning,
)
from engine.characters.roster.model import Listing, NoRoster, Roster
from engine.characters.roster.steps import Steps, at_once
from engine.core.house_rules import ORIGINAL, HouseRules
from engine.refusal import Refusal
from engine.text.words import fold, limited, listed, one_line, quote, shorten

_PLAIN_ORDER = ["name", "skill", "rank", "category", "flags"]
_TITLE_ROWS = 50

NO_HEADER = (
    "I found no header row. It needs a column “name”, and then either “skill” and “rank”, "
    "or a column for each skill."
)
_IN_PLAIN_ORDER = f"I found no header, and took the columns for {listed(_PLAIN_ORDER)}."
_SIDEWAYS = "That table has its headings down the side. Put them in a row, above the characters."

_Numbered = Iterator[tuple[int, list[str]]]


def read_table(grids: Iterable[Rows], rules: HouseRules = ORIGINAL) -> Roster:
    return at_once(reading_table(grids, rules))


def reading_table(grids: Iterable[Rows], rules: HouseRules) -> Steps[Roster]:
    faults = []
    for grid in grids:
        try:
            found = yield from _finding_the_header(enumerate(grid, 1), lexicon_of(rules))
        except Refusal as fault:  # it may come of the wrong separator
            faults.append(str(fault))
        else:
            if found:
                return (yield from _Table(found[0], rules).reading(found[1]))
    raise NoRoster([*faults, NO_HEADER][0])


def _finding_the_header(
    rows: _Numbered, lexicon: Lexicon
) -> Steps[tuple[list[str], _Numbered] | None]:
    """With the rows below it."""
    has_other_order = False
    for number, row in islice(rows, _TITLE_ROWS):
        filled = [index for index, cell in enumerate(row) if cell]
        if len(filled) > 1 and "name" in map(meaning, set(row)):
            return row, rows
        if filled and filled[-1] in range(2, 5) and not has_other_order:
            if _is_a_skill_in_plain_order(row, lexicon):
                return _PLAIN_ORDER, chain([(number, row)], rows)
            has_other_order = any(is_of_a_sheet(cell, lexicon) for cell in row[2:5])
        yield
    return None


def _is_a_skill_in_plain_order(row: list[str], lexicon: Lexicon) -> bool:
    """Then there is no header."""
    name, skill, rank, *_ = row
    if (
        not (name and skill and is_rank(rank, lexicon))
        or is_rank(skill, lexicon)
        or is_number(skill)
    ):
        return False
    return ":" not in name and not is_a_label(name, lexicon)  # or it is a line of one sheet


class _Table:
    def __init__(self, header: list[str], rules: HouseRules) -> None:
        self._header, self.layout = header, Layout(header, rules)
        self._rules, self._lexicon = rules, lexicon_of(rules)
        self.rows: list[tuple[int, list[str]]] = []
        notes = [_IN_PLAIN_ORDER] * (header is _PLAIN_ORDER)
        self.roster = Roster("a table", notes=notes, entries=Entries(rules))
        # Most of a table repeats itself, and is read once.
        self._says_something = cache(says_something)
        self._folded = cache(lambda cell: fold(cell[:SHORT]))
        self._is_total = cache(is_total)
        self._readers = {kind: cache(read) for kind, read in _about_a_skill(self._lexicon).items()}
        self._rank_and_notes = cache(partial(_rank_and_notes, lexicon=self._lexicon))
        self._listings: dict[tuple[str, str], Listing] = {}
        self._endings: dict[tuple[str | None, ...], str] = {}
        self._entered: dict[str, set[tuple[int, str]]] = {}
        self._cut: dict[str, None] = {}
        self._unsorted: set[int] = set()
        """The columns whose heading has been found to lack its category."""
        self._no_skills: dict[int, list[str]] = {}
        """By column, the cells that were passed over."""

    def reading(self, rows: _Numbered) -> Steps[Roster]:
        layout, roster = self.layout, self.roster
        yield from self._gathering(rows)
        yield from layout.judging([row for _, row in self.rows])
        self._require_upright()
        roster.form += f" with a row for each {'skill' if layout.by_skill else 'character'}"
        roster.doubtful = list(layout.doubtful.values())
        if unread := layout.passed_over:
            roster.notes.append(f"Columns that I passed over: {listed(unread, most=len(unread))}.")
        roster.notes += layout.notes
        yield from self._reading_rows()
        roster.note(
            f"Cut to {limits.CHARACTER_DESCRIPTION:,} characters, the description of", self._cut
        )
        for index, unread in self._no_skills.items():
            heading = quote(layout.header[index])
            like = f"A skill is written like this: {examples(self._rules)[-2]}."
            roster.notes.append(f"Under {heading} I passed over {listed(unread)}. {like}")
        self._check_players()
        return roster

    def _gathering(self, rows: _Numbered) -> Steps[None]:
        """Without blank rows, and without the header where it is repeated."""
        header = list(map(self._folded, self._header))
        name = list(map(meaning, self.layout.header)).index("name")
        for number, row in rows:
            if any(row):
                row = row if len(row) >= len(header) else row + [""] * (len(header) - len(row))
                if self._folded(row[name]) != header[name] or [*map(self._folded, row)] != header:
                    self.rows.append((number, row))
            yield

    def _require_upright(self) -> None:
        """One character's sheet can begin `Name, Wren`, which is no header."""
        layout = self.layout
        names = (row[layout.places["name"]] for _, row in self.rows[:_TITLE_ROWS])
        if layout.is_bare and any(is_a_label(name, self._lexicon) for name in names):
            raise NoRoster(_SIDEWAYS)

    def _reading_rows(self) -> Steps[None]:
        name, played_by, skipped, layout = "", "", [], self.layout
        names, players = layout.places["name"], layout.places.get("player", -1)
        about = [layout.places.get(kind, -1) for kind in self._readers]
        wanted = sorted({*layout.places.values(), *layout.of_the_sheet} - {names})
        folded, is_said = self._folded, self._says_something
        for number, row in self.rows:
            yield
            written = row[names]
            ranks = (is_rank(cell, self._lexicon) for cell in row)
            if is_aside(written) or (self._is_total(written) and not any(ranks)):
                skipped.append(str(number))
                continue
            # Merged cells: a blank name goes on from above, and so does that character's player.
            if written != name and (written or not layout.by_skill):
                name, played_by = written, played_by * (folded(written) == folded(name))
            cells = {i: cell for i in wanted if (cell := row[i]) and is_said(cell)}
            played_by = cells.get(players, played_by)
            if not cells:
                skipped.append(str(number))
                continue
            whose = name, played_by
            if listing := self._listings.get(whose) or self._listing(number, *whose):
                if not layout.of_the_sheet.keys().isdisjoint(cells):
                    yield from self._reading_sheet(number, cells, listing)
                if layout.by_skill:
                    skill = cells.get(layout.places["skill"], "")
                    self._read_skill(number, skill, tuple(map(cells.get, about)), listing)
            if len(row) > layout.width:
                self._check_width(number, row)
        if skipped:
            which = f"Rows {listed(skipped)} have" if skipped[1:] else f"Row {skipped[0]} has"
            self.roster.notes.append(f"{which} nothing to read.")

    def _listing(self, number: int, name: str, played_by: str) -> Listing | None:
        with self.roster.at(place := self._cell(number, "name")):
            if len(name) > SHORT:
                limited(name, "A name", limits.NAME)
            listing = self.roster.listing(place, unguarded(name), player(unguarded(played_by)))
            listing.player_place = listing.player_place or self._cell(number, "player")
            return self._listings.setdefault((name, played_by), listing)
        return None

    def _check_width(self, number: int, row: list[str]) -> None:
        width = self.layout.width
        if beyond := next(filter(self._says_something, filter(None, row[width:])), None):
            self.roster.fault(
                _place(number, row.index(beyond, width)),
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
        entered, columns = self._entered.setdefault(listing.place, set()), self.layout.of_the_sheet
        for index, text in cells.items():
            if index in columns and (index, text) not in entered:
                kind, name = columns[index]
                try:
                    if name and kind == "skills":
                        listing.add_skills(f"{name} {self._rank_and_notes(text)}")
                    elif name:
                        _rate(listing, kind, name, text)
                    elif kind != "skills or prose":
                        self._enter(listing, kind, text)
                    elif not _add_if_skills(listing, unguarded(text)):
                        self._no_skills.setdefault(index, []).append(f"{letter(index)}{number}")
                    entered.add((index, text))
                except Refusal as refusal:
                    self._fault(number, index, text, refusal)
                yield

    def _fault(self, number: int, index: int, cell: str, refusal: Refusal) -> None:
        """That of a heading is told once."""
        kind, name = self.layout.of_the_sheet[index]
        is_of_a_skill = kind == "skills" and name and isinstance(refusal, Faults)
        if not (is_of_a_skill and lacks_a_category(name, cell, self._lexicon)):
            self.roster.fault(_place(number, index), refusal, of_renown=kind == "balance")
        elif index not in self._unsorted:
            self._unsorted.add(index)
            self.roster.fault(f"Column {letter(index)}", _needs_a_category(name, self._lexicon))

    def _enter(self, listing: Listing, kind: str, cell: str) -> None:
        text = unguarded(cell)
        if kind == "skills":
            listing.add_skills(text)
        elif kind in ("level", "pool"):
            listing.set(kind, whole_number(text))
        elif kind == "balance":
            listing.set(kind, points(text, self._rules))
        elif kind in ("avatar", "npc"):
            listing.set(kind, yes(text) if kind == "npc" else text)
        elif kind == "description":
            listing.set(kind, shorten(text, limits.CHARACTER_DESCRIPTION))
            if listing.description != text:
                self._cut[listing.name] = None
        else:
            listing.add_list(kind, text)

    def _read_skill(
        self, number: int, skill: str, about: tuple[str | None, ...], listing: Listing
    ) -> None:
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
                said.append(read(limited(text or "", "It", SHORT)))
            except Refusal as refusal:
                self.roster.fault(self._cell(number, kind), refusal)
        if len(said) < len(about):
            return None
        notes = " ".join(filter(None, said[1:]))
        return self._endings.setdefault(about, f" {said[0]}" + f" ({notes})" * bool(notes))

    def _cell(self, number: int, kind: str) -> str:
        return _place(number, self.layout.places.get(kind, 0))


def _place(number: int, index: int) -> str:
    return f"Row {number}, cell {letter(index)}{number}"


def _needs_a_category(heading: str, lexicon: Lexicon) -> Refusal:
    hint = f" Or did you mean {guess}?" if (guess := lexicon.nearly(heading)) else ""
    return Refusal(
        f"Change the heading to “{heading} ({lexicon.categories[-2:][0]})”, or whichever its "
        f"category is: {choice(lexicon.categories)}.{hint}"
    )


def _add_if_skills(listing: Listing, cell: str) -> bool:
    entries = listing.entries
    try:
        skills = entries.read("skills", cell) if may_list_skills(cell, entries.lexicon) else []
    except Faults:
        return False
    for skill in skills:
        listing.add_skill(skill)
    return bool(skills)


def _rate(listing: Listing, kind: str, name: str, cell: str) -> None:
    """From the column of one score or Core Value."""
    if (number := rating(cell)) and kind == "doubtful":
        listing.doubtful[name] = number
    elif number:
        listing.add_list(kind, f"{name} {number}")


def _rank_and_notes(cell: str, lexicon: Lexicon) -> str:
    rank, bracket, notes = limited(cell, "It", SHORT).partition("(")
    return f"{lexicon.read_rank(rank)} {bracket}{notes}".rstrip()


def _flags(text: str) -> str:
    for flag in re.findall(r"[^\s,;/&|+]+", fold(text)):
        if not flag.startswith(("double", "renown", "and")):
            raise Refusal(f"{quote(flag)} is not a flag: choose doubled or renown.")
    return one_line(re.sub(r"[|+]", " ", text))


def _about_a_skill(lexicon: Lexicon) -> dict[str, Callable[[str], str]]:
    return {
        "rank": lexicon.read_rank,
        "category": lambda text: text and lexicon.read_category(text),
        "doubled": lambda text: "doubled" * yes(text or "no"),
        "renown": lambda text: "renown" * yes(text or "no"),
        "flags": _flags,
    }
