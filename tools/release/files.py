"""Recordings as text that can be read and compared."""

import json
import sqlite3
from typing import Any


def dump(database: sqlite3.Connection) -> str:
    return "\n".join(database.iterdump()) + "\n"


def compact(value: Any) -> str:
    return _lines(value, depth=0) + "\n"


def _lines(value: Any, depth: int) -> str:
    """As JSON, broken only where a line would get long."""
    if len(flat := json.dumps(value)) <= 200 or not isinstance(value, dict | list):
        return flat
    if isinstance(value, dict):
        items = [f"{json.dumps(key)}: {_lines(item, depth + 1)}" for key, item in value.items()]
    else:
        items = [_lines(item, depth + 1) for item in value]
    inner = ",\n".join(" " * (depth + 1) + item for item in items)
    return f"{flat[0]}\n{inner}\n{' ' * depth}{flat[-1]}"
