"""`roundkeeper run` says what to do when it cannot start. Discord is a port on loopback."""

import asyncio
import logging
import signal
import socket
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import discord
import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.hosting.run import stop_signal
from bot.settings import Settings, load_settings
from tests.support.table import open_table

EXAMPLE = Path(__file__).parents[2] / "config.example.toml"
TOKEN = "not.a.real-token"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """An empty folder, no settings, and a Discord that is a closed port."""
    monkeypatch.chdir(tmp_path)
    for name in Settings.model_fields:
        monkeypatch.delenv(f"ROUNDKEEPER_{name.upper()}", raising=False)
    monkeypatch.setattr(logging.getLogger(), "handlers", logging.getLogger().handlers[:])
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        monkeypatch.setattr(
            discord.http.Route, "BASE", f"http://127.0.0.1:{closed.getsockname()[1]}/api/v10"
        )
        yield


def complaint(*args, **settings):
    variables = {f"ROUNDKEEPER_{name.upper()}": value for name, value in settings.items()}
    result = CliRunner().invoke(app, ["run", *args], env=variables, catch_exceptions=False)
    assert result.exit_code == 1
    assert len(result.output.splitlines()) <= 2, result.output
    assert TOKEN not in result.output
    return result.output


def test_no_token():
    assert "ROUNDKEEPER_TOKEN" in complaint()


def test_no_network():
    assert "Cannot reach Discord" in complaint(token=TOKEN)


def test_a_wrong_token(monkeypatch):
    class Unauthorized(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_error(401)

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Unauthorized) as server:
        threading.Thread(target=server.handle_request, daemon=True).start()
        monkeypatch.setattr(discord.http.Route, "BASE", f"http://127.0.0.1:{server.server_port}")
        assert "refused the token" in complaint(token=TOKEN)


def test_an_unwritable_database():
    assert "Cannot write" in complaint(token=TOKEN, database_url="sqlite:///no/such/folder.db")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f'tokn = "{TOKEN}"', "unknown setting, tokn"),
        (f"token = {TOKEN}", "not valid TOML"),
        (f'token = "{TOKEN} x"', "token is wrong"),
        ('log_level = "loud"', "log_level is wrong"),
        ('database_url = "roundkeeper.db"', "must be a URL"),
        ('database_url = "mysql://x/y"', "sqlite:/// or postgresql://"),
        ('database_url = "sqlite://"', "must name a file"),
        (f'database_url = "postgresql://bot:{TOKEN}/games"', "must be a URL"),
        (f'database_url = "postgresql://bot:p@{TOKEN}@db/games"', "%40"),
        ('database_url = "postgresql://db/games?gssencmode=require"', "gssencmode cannot be"),
        ('database_url = "postgresql://db/games?sslmod=require"', "sslmod cannot be honoured"),
        ('database_url = "postgresql://db/games?connect_timeout=soon"', "number of seconds"),
        ('database_url = "postgresql://db/games?sslrootcert=system&sslcert=a"', "name a file"),
        ("shard_ids = [0]", "needs shard_count"),
        ("shard_count = 2\nshard_ids = [1, 2]", "from 0 to 1"),
        ("health_port = 99999", "health_port is wrong"),
    ],
)
def test_a_bad_setting(text, cause):
    Path("config.toml").write_text(text)
    assert cause in complaint()


def test_a_health_port_that_is_taken():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "health_port" in complaint(token=TOKEN, health_port=str(taken.getsockname()[1]))


@pytest.mark.parametrize("typed", ["1,3", "[3, 1]", "1 3"])
def test_shards_from_variables(typed, monkeypatch):
    monkeypatch.setenv("ROUNDKEEPER_SHARD_COUNT", "4")
    monkeypatch.setenv("ROUNDKEEPER_SHARD_IDS", typed)
    shards = load_settings().shards
    assert [shards.own(number << 22) for number in range(4, 8)] == [False, True, False, True]


def test_a_misspelt_variable():
    assert "Is it ROUNDKEEPER_DAILY_BACKUPS?" in complaint(daily_backup="7")
    assert "no token" in complaint(service_host="bot")


def test_a_folder_in_the_home():
    assert Settings(backup_folder="~/b").backup_folder == Path.home() / "b"


def test_a_missing_file():
    assert "Cannot read other.toml" in complaint("--config", "other.toml")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_variables_override_the_file(encoding, monkeypatch):
    Path("config.toml").write_text('Token = "file"\r\nlog_level = "debug"\r\n', encoding)
    monkeypatch.setenv("ROUNDKEEPER_TOKEN", f" {TOKEN}\n")
    settings = load_settings()
    assert (settings.token.get_secret_value(), settings.log_level) == (TOKEN, "DEBUG")
    assert TOKEN not in repr(settings)


def test_the_example_shows_every_setting_with_its_default():
    assert load_settings(EXAMPLE).model_dump() == Settings().model_dump()
    assert all(f"{name} = " in EXAMPLE.read_text() for name in Settings.model_fields)


async def test_the_invite_asks_for_just_what_is_needed(tmp_path, caplog):
    caplog.set_level(logging.INFO, "bot")
    async with open_table(tmp_path / "bot.db") as table:
        assert table.bot.intents == discord.Intents(guilds=True)
    link = next(message for message in caplog.messages if "Invite" in message).split()[-1]
    granted = discord.Permissions(int(parse_qs(urlsplit(link).query)["permissions"][0]))
    assert {name for name, on in granted if on} == {
        "read_messages",
        "send_messages",
        "send_messages_in_threads",
        "embed_links",
        "attach_files",
        "pin_messages",
        "read_message_history",
        "manage_webhooks",
    }


async def test_ctrl_c_asks_for_a_stop_on_a_loop_without_signal_handlers(monkeypatch):
    """Windows has such a loop."""
    loop, before = asyncio.get_running_loop(), signal.getsignal(signal.SIGINT)
    monkeypatch.setattr(
        type(loop), "add_signal_handler", asyncio.AbstractEventLoop.add_signal_handler
    )

    async def run():
        stop = stop_signal()
        signal.raise_signal(signal.SIGINT)
        return await asyncio.wait_for(stop.wait(), 60)

    assert await asyncio.create_task(run())
    await asyncio.sleep(0)
    assert signal.getsignal(signal.SIGINT) == before
