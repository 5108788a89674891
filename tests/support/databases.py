"""Empty databases of both kinds, and SQL on them from outside the bot."""

import os
import secrets
import subprocess
from contextlib import contextmanager

import pytest

from tests.support.club import query

KINDS = ["sqlite", pytest.param("postgresql", marks=pytest.mark.postgres)]


@contextmanager
def empty_database(kind, folder):
    name = f"test_{secrets.token_hex(4)}"
    if kind == "sqlite":
        yield f"sqlite:///{folder / name}.db"
        return
    server = os.environ.get("TEST_POSTGRES_URL") or pytest.fail("run it with .ci/with-postgres")
    sql(f"{server}/postgres", f"CREATE DATABASE {name}")
    try:
        yield f"{server}/{name}"
    finally:
        sql(f"{server}/postgres", f"DROP DATABASE {name} WITH (FORCE)")


def file_of(url):
    return url.removeprefix("sqlite:///") if url.startswith("sqlite") else None


def sql(url, statement):
    """The first column of each row, as text."""
    if file := file_of(url):
        return [str(row[0]) for row in query(file, statement)]
    command = ["psql", "--no-psqlrc", "--quiet", "--tuples-only", "--no-align", "-F", "\t"]
    output = subprocess.check_output([*command, "-c", statement, url], text=True)
    return [line.split("\t")[0] for line in output.splitlines()]


def count(url, table):
    return int(sql(url, f"SELECT count(*) FROM {table}")[0])
