"""Reading a server's records: a usual one in a single query, and a huge one page by page."""

from functools import reduce
from sys import intern
from typing import Any, get_type_hints

from sqlalchemy import (
    Boolean,
    ColumnElement,
    Connection,
    Row,
    Subquery,
    Text,
    bindparam,
    case,
    cast,
    func,
    select,
)
from sqlalchemy import literal_column as sql
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement

from engine.core.game import Account
from engine.core.server import Header, Player, Server, Setup
from engine.core.sheet import Character
from engine.store import codec
from engine.store.pools import Pool
from engine.store.tables import OF_RECORD, Instant, instant, ledger

PAGE: dict[type, int] = {Player: 500, Character: 100, Header: 200}
"""The records that one query reads, and the loop takes in within a few milliseconds."""


class _String(FunctionElement[str]):
    """Any text as JSON."""

    inherit_cache = True


@compiles(_String)
def _compile_string(element: _String, compiler: SQLCompiler, **options: Any) -> str:
    name = "json_quote" if compiler.dialect.name == "sqlite" else "to_json"
    return f"{name}({compiler.process(element.clauses, **options)})"


def _as_json(column: ColumnElement[Any]) -> ColumnElement[str]:
    if isinstance(column.type, Boolean):
        return case((column, sql("'true'", Text)), else_=sql("'false'"))
    value = _String(column) if isinstance(column.type, Text) else column
    return func.coalesce(cast(value, Text), sql("'null'"), type_=Text)


def _packed(rows: Subquery) -> ColumnElement[str]:
    """As JSON arrays in one text, for the reason that `scans` gives."""
    cells = reduce(lambda left, right: left + sql("','") + right, map(_as_json, rows.c))
    return select(
        func.aggregate_strings(sql("'['", Text) + cells + sql("']'"), ",")
    ).scalar_subquery()


def _page(kind: Any) -> Subquery:
    table = OF_RECORD[kind]
    columns = (table.c[name] for name in kind.__struct_fields__)
    rows = select(*columns).where(table.c.server == bindparam("server"))
    if kind in PAGE:
        rows = rows.where(table.c.number > bindparam(kind.__name__))
        rows = rows.order_by(table.c.number).limit(PAGE[kind])
    return rows.subquery()


def _balances(games: Subquery) -> Subquery:
    """What a page of games has added to each account."""
    account = [ledger.c[name] for name in Account._fields]
    last = select(func.max(games.c.number)).scalar_subquery()
    return (
        select(*account, func.sum(ledger.c.amount))
        .where(ledger.c.server == bindparam("server"))
        .where(ledger.c.game > bindparam(Header.__name__), ledger.c.game <= last)
        .group_by(*account)
        .subquery()
    )


class _Decoder:
    """Makes records of the JSON of their rows."""

    def __init__(self, kind: Any) -> None:
        table, hints = OF_RECORD[kind], get_type_hints(kind)
        self._kind = kind
        self._instants = [
            place for place, name in enumerate(hints) if isinstance(table.c[name].type, Instant)
        ]
        cells = [int | None if n in self._instants else of for n, of in enumerate(hints.values())]
        self._rows = list[tuple[*cells]]  # type: ignore[valid-type]

    def records(self, text: str | None) -> list[Any]:
        rows = [list(row) for row in sorted(codec.decode(f"[{text or ''}]", self._rows))]
        for row in rows:
            for place in self._instants:
                row[place] = instant(row[place])
        return [self._kind(*row) for row in rows]


_DECODERS = {kind: _Decoder(kind) for kind in (Setup, Player, Character, Header)}
_QUERY = select(*map(_packed, [*map(_page, _DECODERS), _balances(_page(Header))]))
_SUMS = list[tuple[str, int, int, int]]


class _Reading:
    def __init__(self, server: int) -> None:
        self.server = Server(server)
        self.next: dict[str, int] = {"server": server} | {kind.__name__: 0 for kind in PAGE}
        """The parameters of the next query. Each kind has the last number that was read."""
        self.done = False

    def take(self, page: Row[*tuple[Any, ...]]) -> None:
        *texts, sums = page
        self.done = True
        for (kind, decoder), text in zip(_DECODERS.items(), texts, strict=True):
            records = decoder.records(text)
            for record in records:
                self.server.put(record)
            if records and kind in PAGE:
                self.next[kind.__name__] = records[-1].number
                self.done &= len(records) < PAGE[kind]
        balances = self.server.balances
        for name, character, about, total in codec.decode(f"[{sums or ''}]", _SUMS):
            account = Account(intern(name), character, about)
            balances[account] = balances.get(account, 0) + total


def read_server(connection: Connection, server_id: int) -> Server:
    reading = _Reading(server_id)
    while not reading.done:
        reading.take(connection.execute(_QUERY, reading.next).one())
    return reading.server


async def load_server(pool: Pool, server_id: int) -> Server:
    """Other reads, and other commands, have their turn between two pages."""
    reading = _Reading(server_id)
    while not reading.done:
        reading.take(*await pool.rows(_QUERY, **reading.next))
    return reading.server
