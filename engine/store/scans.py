"""Reading many rows, a page at a time, so that other reads get their turn in between.

A page comes as one JSON text. SQLite's thread has to win the interpreter's lock anew for each row
that it fetches, which takes milliseconds while the loop is busy.
"""

from collections.abc import AsyncIterator
from functools import reduce
from typing import Any

from sqlalchemy import ColumnElement, Select, Table, Text, cast, func, select, tuple_
from sqlalchemy import literal_column as sql

from engine.store import codec
from engine.store.pools import Pool

SCAN = 2_000
"""Rows that one query looks at."""


def packed(*columns: ColumnElement[Any]) -> Select[str]:
    """The rows as JSON arrays, in no order. Each column's text has to be JSON."""
    cells: list[Any] = [
        func.coalesce(cast(column, Text), sql("'null'"), type_=Text) for column in columns
    ]
    row = reduce(lambda left, right: left + sql("','") + right, cells)
    return select(func.aggregate_strings(sql("'['", Text) + row + sql("']'"), ","))


def quoted(column: ColumnElement[str]) -> ColumnElement[str]:
    """For text of our own, in which there is nothing to escape."""
    return sql("'\"'", Text) + column + sql("'\"'")


async def unpacked(pool: Pool, query: Select[str], row: Any, **parameters: object) -> list[Any]:
    [(text,)] = await pool.rows(query, **parameters)
    rows: list[Any] = codec.decode(f"[{text or ''}]", list[row])
    return rows


async def pages(
    pool: Pool, table: Table, server: int, size: int = SCAN
) -> AsyncIterator[list[ColumnElement[bool]]]:
    """The conditions for each stretch of a server's rows, in the order of the table's key."""
    columns = list(table.primary_key)[1:]
    key, mine = tuple_(*columns), table.c.server == server
    rest = [mine]
    ends = select(*columns).order_by(*columns).offset(size - 1).limit(1)
    while end := await pool.rows(ends.where(*rest)):
        yield [*rest, key <= tuple(end[0])]
        rest = [mine, key > tuple(end[0])]
    yield rest
