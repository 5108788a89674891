import asyncio
import math
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from datetime import timedelta

import pytest

from benchmarks import world
from benchmarks.standin import open_standin
from engine.store import transfer
from engine.store.engines import database_url, file_url
from tests.hosting.writers import Writers
from tests.support.databases import count, empty_database, file_of
from tests.support.wired import wired

SIZE = world.Size(4)


def wait_for(coroutine):
    """From a fixture, whether or not the test has an event loop."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


@pytest.fixture(scope="session")
def played(tmp_path_factory):
    """A database file with an event under way in each of two servers."""
    file = tmp_path_factory.mktemp("world") / "played.db"
    wait_for(world.build(file, 2, SIZE))
    return file


@pytest.fixture(scope="session")
def overdue(tmp_path_factory):
    """The same, with both rounds past their deadline."""
    file = tmp_path_factory.mktemp("world") / "overdue.db"
    wait_for(world.build(file, 2, SIZE, ago=timedelta(days=5)))
    return file


def fill(url, file):
    wait_for(transfer.copy(file_url(file), database_url(url)))
    return url


@pytest.fixture
def url(empty_url, played):
    """Those events, in each kind of database."""
    return fill(empty_url, played)


@pytest.fixture
def sqlite(tmp_path, played):
    with empty_database("sqlite", tmp_path) as url:
        yield fill(url, played)


@pytest.fixture
def postgres(tmp_path, played):
    with empty_database("postgresql", tmp_path) as url:
        yield fill(url, played)


@pytest.fixture
def tables():
    return [world.Table(number, SIZE) for number in range(2)]


@pytest.fixture
async def standin(tables):
    """It waits for a first response however slow the machine is: speed is for the benchmark."""
    async with open_standin([table.server for table in tables], deadline=math.inf) as standin:
        yield standin


@pytest.fixture
def writers(standin, sqlite, tables):
    return Writers(standin, sqlite, tables[0].server)


@pytest.fixture
async def w(writers, standin, sqlite):
    """The same with the bot running, in a server that posts as characters."""
    async with wired(standin, sqlite) as writers.bot:
        await writers.post_as("character")
        try:
            yield writers
        finally:
            standin.weather.stalls = None


@contextmanager
def locked(url):
    """Another program holds SQLite's write lock."""
    with closing(sqlite3.connect(file_of(url), isolation_level=None)) as connection:
        connection.execute("BEGIN IMMEDIATE")
        yield


def moves(url):
    return count(url, "entries WHERE interaction IS NOT NULL")


def private_word(exchange):
    assert not exchange.public
    return exchange.messages[-1].text
