"""What one session wants written, all or nothing."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime
from enum import IntEnum
from functools import cache
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import Executable, Table, bindparam

from engine.core.game import Account, Entry
from engine.core.server import Announcement, Message, Record, Trace
from engine.store import codec, tables

Row = dict[str, Any]

_NO_TRACE = dict.fromkeys(Trace.__dataclass_fields__)
_KEYS = {
    table: {column.name: f"key_{column.name}" for column in table.primary_key}
    for table in tables.metadata.sorted_tables
}
"""The parameters that find a row, which may not bear the names of columns."""


class Verb(IntEnum):
    """In the order of execution: deleting first lets a row be replaced."""

    DELETE = 1
    INSERT = 2
    UPDATE = 3


class Changes:
    def __init__(self, server: int) -> None:
        self.server = server
        self.interaction: int | None = None
        self.rows: list[tuple[Verb, Table, Row]] = []

    def __bool__(self) -> bool:
        return bool(self.rows)

    def mentions(self, text: str) -> bool:
        """Whether a text is in any row, as it is or within JSON."""
        forms = {text, codec.encode(text)[1:-1]}
        cells = (
            cell
            for _, _, row in self.rows
            for cell in row.values()
            if isinstance(cell, str | Struct)
        )
        texts = (cell if isinstance(cell, str) else codec.encode(cell) for cell in cells)
        return any(form in written for written in texts for form in forms)

    def record(self, record: Record, *, new: bool) -> None:
        self._add(
            Verb.INSERT if new else Verb.UPDATE, tables.OF_RECORD[type(record)], asdict(record)
        )

    def entry(self, game: int, entry: Entry, postings: dict[Account, int]) -> None:
        self.interaction = self.interaction or entry.interaction
        row = asdict(entry) | {"game": game, "facts": codec.encode(entry.facts)}
        self._add(Verb.INSERT, tables.entries, row)
        for account, amount in postings.items():
            row = account._asdict() | {"game": game, "entry": entry.number, "amount": amount}
            self._add(Verb.INSERT, tables.ledger, row)

    def reword(self, game: int, entry: Entry) -> None:
        """The only change that an entry ever sees: its words are edited, or erased."""
        row = {"game": game, "number": entry.number, "facts": codec.encode(entry.facts)}
        self._add(Verb.UPDATE, tables.entries, row)

    def owe(self, announcement: Announcement, trace: Trace | None = None) -> None:
        way = vars(trace) if trace else _NO_TRACE
        self._add(Verb.INSERT, tables.announcements, announcement._asdict() | way)

    def settle(self, announcement: Announcement) -> None:
        self._add(Verb.DELETE, tables.announcements, announcement._asdict())

    def drop_token(self, announcement: Announcement) -> None:
        self._add(Verb.UPDATE, tables.announcements, announcement._asdict() | {"token": None})

    def revise(self, game: int, entry: int) -> None:
        """Note that an entry's messages are out of date."""
        self.revised(game, entry)
        self._add(Verb.INSERT, tables.revisions, {"game": game, "entry": entry})

    def revised(self, game: int, entry: int) -> None:
        self._add(Verb.DELETE, tables.revisions, {"game": game, "entry": entry})

    def tie(self, message: Message) -> None:
        self._add(Verb.INSERT, tables.messages, asdict(message))

    def untie(self, message: Message) -> None:
        key = {"game": message.game, "entry": message.entry, "message": message.message}
        self._add(Verb.DELETE, tables.messages, key)

    def draft(self, player: int, key: int, body: object | None, now: datetime) -> None:
        """Rows are written verb by verb, so an earlier body in this commit has to go now."""
        same = (Verb.INSERT, tables.drafts, player, key)
        self.rows = [r for r in self.rows if (*r[:2], r[2].get("player"), r[2].get("key")) != same]
        self._add(Verb.DELETE, tables.drafts, {"player": player, "key": key})
        if body is not None:
            row = {"player": player, "key": key, "saved_at": now, "body": codec.encode(body)}
            self._add(Verb.INSERT, tables.drafts, row)

    def _add(self, verb: Verb, table: Table, row: Row) -> None:
        row["server"] = self.server
        if verb is not Verb.INSERT:
            for column, parameter in _KEYS[table].items():
                row[parameter] = row.pop(column)
        self.rows.append((verb, table, row))


_PARENTS_FIRST = {table: place for place, table in enumerate(tables.metadata.sorted_tables)}


def statements(batch: Sequence[Changes]) -> Iterator[tuple[Executable, list[Row]]]:
    """One statement for each table and verb, however many sessions share the commit."""
    grouped: defaultdict[tuple[Verb, Table], list[Row]] = defaultdict(list)
    for changes in batch:
        for verb, table, row in changes.rows:
            grouped[verb, table].append(row)
    for verb, table in sorted(grouped, key=lambda key: (key[0], _PARENTS_FIRST[key[1]])):
        yield _statement(verb, table), grouped[verb, table]


@cache
def _statement(verb: Verb, table: Table) -> Executable:
    if verb is Verb.INSERT:
        return table.insert()
    by_key = [table.c[column] == bindparam(name) for column, name in _KEYS[table].items()]
    return (table.update() if verb is Verb.UPDATE else table.delete()).where(*by_key)
