import logging
import os

import pytest
from hypothesis import HealthCheck, settings

from tests.support.ashfall import import_rules
from tests.support.bench import Bench
from tests.support.club import open_club
from tests.support.databases import KINDS, empty_database
from tests.support.table import open_table

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_xdist_auto_num_workers():
    """Two for each core, since a test waits for half its time: on the disk, a thread or a child."""
    return min(2 * (os.cpu_count() or 1), 8)


@pytest.fixture(autouse=True)
def quiet_log(request, caplog):
    """The bot catches its own errors, so a test fails on any that it logs."""
    yield
    if not request.node.get_closest_marker("logs_trouble"):
        records = caplog.get_records("setup") + caplog.get_records("call")
        trouble = [r for r in records if r.levelno >= logging.WARNING and "voice" not in str(r.msg)]
        assert not trouble, "\n".join(map(logging.Formatter().format, trouble))


@pytest.fixture
def bench():
    return Bench()


@pytest.fixture(params=KINDS)
def empty_url(request, tmp_path):
    with empty_database(request.param, tmp_path) as url:
        yield url


@pytest.fixture
async def club():
    async with open_club() as club:
        yield club


@pytest.fixture
async def table(tmp_path):
    async with open_table(tmp_path / "table.db") as table:
        yield table


@pytest.fixture
async def ashfall(table):
    """A server with the example house rules, and three characters."""
    await import_rules(table.gm)
    await table.ana("character create", name="Wren", skills="Swords Adept, Archery Novice")
    await table.ben("character create", name="Tobin", skills="Archery Novice, Maps Adept (Lore)")
    await table.cleo("character create", name="Isolde", skills="Wards Master (doubled)")
    return table
