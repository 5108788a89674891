"""Running the writer's few statements without compiling them, or looking them up, each time."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from sqlalchemy import Connection, Dialect
from sqlalchemy.sql.compiler import SQLCompiler

Binder = tuple[str, Callable[[Any], Any] | None]


def execute(connection: Connection, statement: Any, rows: Sequence[dict[str, Any]]) -> None:
    """The rows have the same keys."""
    sql, binders = _prepared(statement, tuple(rows[0]), connection.dialect)
    values = [tuple(bind(row[key]) if bind else row[key] for key, bind in binders) for row in rows]
    connection.exec_driver_sql(sql, values)


@lru_cache(maxsize=256)
def _prepared(statement: Any, keys: tuple[str, ...], dialect: Dialect) -> tuple[str, list[Binder]]:
    """Both drivers take their parameters by position."""
    compiled: SQLCompiler = statement.compile(dialect=dialect, column_keys=list(keys))
    types = ((key, compiled.binds[key].type) for key in compiled.positiontup or ())
    binders = [(key, kind.dialect_impl(dialect).bind_processor(dialect)) for key, kind in types]
    return compiled.string, binders
