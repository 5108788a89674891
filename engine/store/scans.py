"""Reading many rows, a page at a time, so that other reads get their turn in between.

A page comes as a single row. SQLite's thread has to win the interpreter's lock anew for each row
that it fetches, which takes milliseconds while the loop is busy.
"""

from collections.abc import AsyncIterator
from functools import cache
from types import GenericAlias
from typing import Any

from sqlalchemy import ColumnElement, Executable, Select, Table, Text, cast, func, select, tuple_
from sqlalchemy import literal_column as sql

from engine.store import codec
from engine.store.pools import Pool

SCAN = 2_000
"""Rows that one query looks at."""


def packed(*columns: ColumnElement[Any]) -> Select[*tuple[Any, ...]]:
    """Each column as one text, with the rows in no order. Its cells have to read as JSON."""
    cells = (func.coalesce(cast(column, Text), sql("'null'")) for column in columns)
    return select(*(func.aggregate_strings(cell, ",") for cell in cells))


def quoted(column: ColumnElement[str]) -> ColumnElement[str]:
    """For text of our own, in which there is nothing to escape."""
    return sql("'\"'", Text) + column + sql("'\"'")


async def unpacked(pool: Pool, query: Executable, *kinds: Any, **parameters: object) -> list[Any]:
    """The rows of a `packed` query, given the type of each column."""
    [texts] = await pool.rows(query, **parameters)
    lists = "],[".join(text or "" for text in texts)
    return list(zip(*codec.decode(f"[[{lists}]]", _columns_of(kinds)), strict=True))


@cache
def _columns_of(kinds: tuple[Any, ...]) -> Any:
    return GenericAlias(tuple, tuple(GenericAlias(list, kind) for kind in kinds))


async def pages(
    pool: Pool, table: Table, server: int, size: int | None = None
) -> AsyncIterator[list[ColumnElement[bool]]]:
    """The conditions for each stretch of a server's rows, in the order of the table's key."""
    columns = list(table.primary_key)[1:]
    key, mine = tuple_(*columns), table.c.server == server
    rest = [mine]
    ends = select(*columns).order_by(*columns).offset((size or SCAN) - 1).limit(1)
    while end := await pool.rows(ends.where(*rest)):
        yield [*rest, key <= tuple(end[0])]
        rest = [mine, key > tuple(end[0])]
    yield rest
