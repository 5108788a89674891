"""The options that providers put into their URLs."""

import pytest
from sqlalchemy import text

from benchmarks.process import launch
from engine.store import libpq
from engine.store.engines import database_url, transaction
from engine.store.faults import StoreError


def arguments(options):
    return libpq.for_driver(database_url(f"postgresql://db/games?{options}"))[1]


def test_the_timeout_and_the_certificates_reach_the_driver():
    assert arguments("connect_timeout=12") == {"timeout": 12}
    assert arguments("connect_timeout=0") == {"timeout": None}
    assert arguments("sslmode=verify-full&sslrootcert=system")["ssl"] is True
    assert arguments("sslrootcert=/a b.pem") == {"dsn": "postgresql://?sslrootcert=%2Fa+b.pem"}


@pytest.mark.postgres
async def test_a_bot_plays_and_says_once_what_it_ignores(standin, postgres, tables):
    options = "connect_timeout=10&channel_binding=require&gssencmode=disable&sslmode=prefer"
    async with launch(standin, database_url=f"{postgres}?{options}") as bot:
        assert (await standin.ask(tables[0].attempt()))[0].public
    [warning] = (line for line in bot.log.splitlines() if "WARNING" in line)
    assert "channel_binding=require is ignored" in warning


@pytest.mark.postgres
async def test_the_servers_options_are_set(postgres):
    url = database_url(f"{postgres}?options=-c%20work_mem%3D7MB&channel_binding=prefer")
    async with transaction(url) as connection:
        assert await connection.scalar(text("SHOW work_mem")) == "7MB"


@pytest.mark.postgres
@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("sslmode=require", "rejected SSL"),
        ("sslrootcert=system", "rejected SSL"),
        ("sslmode=verify-full&sslrootcert=missing.pem", "No such file"),
        ("sslmode=loose", "must be one of"),
    ],
)
async def test_tls_that_is_asked_for_is_never_done_without(postgres, options, cause):
    with pytest.raises(StoreError, match=cause):
        async with transaction(database_url(f"{postgres}?{options}")):
            pass
