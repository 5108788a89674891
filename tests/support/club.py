"""The services on a real database file, without Discord: for races and long random games."""

import asyncio
import inspect
import sqlite3
from contextlib import asynccontextmanager, closing
from datetime import timedelta
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from engine.characters import service as characters
from engine.games import KINDS
from engine.runtime.referee import Referee
from engine.store.database import Database
from tests.support.bench import START, caller
from tests.support.dice import ScriptedDice


def query(path, sql, *parameters):
    """Run SQL from outside the bot."""
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(sql, parameters).fetchall()


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return list(connection.iterdump())


class Club:
    def __init__(self, url):
        self.url = url
        self.dice = ScriptedDice()
        self.now = START
        self.database = Database(url)
        self.path = self.database.file
        self.restart()

    def restart(self):
        """Forget all that is in memory."""
        self.referee = Referee(self.database, lambda: self.now, self.dice, kinds=KINDS)

    def wait(self, **span):
        self.now += timedelta(**span)

    async def do(self, who, action, *args, where=None, **kwargs):
        """Call a service in a session of its own. `where` holds fields of the Caller."""
        async with self.referee.session(caller(who, **where or {})) as session:
            result = action(session, *args, **kwargs)
            return await result if inspect.isawaitable(result) else result

    async def character(self, who, name, skills=None, where=None, **edits):
        edits = characters.Edits(skills=skills, **edits)
        return (await self.do(who, characters.create, name, edits, where=where)).number

    async def state(self, rules, number=1, server=1):
        async with self.referee.session(caller(None, server)) as session:
            return (await session.load(rules, number)).state

    async def replayed(self, rules, number=1, server=1):
        return rules.replay(await self.database.reader.journal(server, number, rules))

    async def balances(self, server=1):
        """As the ledger's rows add up."""
        stored = (await self.database.reader.server(server)).balances
        return {account: total for account, total in stored.items() if total}


@cache
def _empty_database():
    async def migrate(path):
        database = Database(f"sqlite:///{path}")
        await database.migrate()
        await database.close()

    with TemporaryDirectory() as folder:
        asyncio.run(migrate(Path(folder) / "empty.db"))
        return (Path(folder) / "empty.db").read_bytes()


@asynccontextmanager
async def open_club(url=None):
    """On a file of its own, or on the empty database that is given."""
    with TemporaryDirectory() as folder:
        path = Path(folder) / "club.db"
        path.write_bytes(await asyncio.to_thread(_empty_database))
        club = Club(url or f"sqlite:///{path}")
        try:
            if url:
                await club.database.migrate()
            yield club
        finally:
            await club.database.close()
