"""Kill the bot again and again under load, then compare what players saw with what is stored.

python -m benchmarks.crash --kills 200
"""

import asyncio
import random
import re
import sqlite3
from collections import Counter
from collections.abc import AsyncIterator, Iterable
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from benchmarks import world
from benchmarks.process import launch
from benchmarks.report import Row
from benchmarks.scenarios import Worlds
from benchmarks.standin import Exchange, StandIn, open_standin, until
from bot.hosting.doctor import examine
from bot.settings import Settings

_AT_ONCE = 20
_KILLS = 200


@dataclass(frozen=True)
class Tally:
    """Attempts by the marks in their stories."""

    acknowledged: set[str]
    refused: set[str]
    stored: Counter[str]
    posted: Counter[str]
    doctor: list[str]

    def faults(self) -> dict[str, list[str]]:
        found = {
            "acknowledged but lost": self.acknowledged - set(self.stored),
            "refused but stored": self.refused & set(self.stored),
            "doubled": {mark for mark, times in self.stored.items() if times > 1},
            "posted twice": {mark for mark, times in self.posted.items() if times > 1},
            "stored but never posted": set(self.stored) - set(self.posted),
            "posted but not stored": set(self.posted) - set(self.stored),
            "found by the doctor": set(self.doctor),
        }
        return {fault: sorted(marks) for fault, marks in found.items() if marks}


async def crash(file: Path, kills: int, seed: int = 0) -> Tally:
    # Enough servers that none of their events runs out of rounds.
    tables = [world.Table(number) for number in range(_AT_ONCE + kills)]
    await world.build(file, len(tables))
    url, chance = f"sqlite:///{file}", random.Random(seed)
    sent: list[Exchange] = []
    redelivered: set[int] = set()
    async with open_standin([table.server for table in tables]) as standin:
        unanswered: list[Exchange] = []
        for kill in range(kills):
            start = len(sent)
            async with launch(standin, database_url=url):
                _sql(file, "DELETE FROM logins")  # or it would wait minutes between crashes
                for exchange in unanswered:  # as Discord may, after a reconnection
                    redelivered.add(exchange.id)
                    await standin.deliver(exchange)
                players = [
                    asyncio.create_task(_keep_playing(standin, table, sent))
                    for table in chance.sample(tables, _AT_ONCE)
                ]
                if kill % 4 != 3:  # the others may come while it is still catching up
                    await until(partial(_has_result, sent, start))
                await asyncio.sleep(chance.uniform(0.05, 0.6))
            for player in players:
                player.cancel()
            unanswered = [exchange for exchange in sent[start:] if not exchange.done.is_set()]
        async with launch(standin, database_url=url):
            # Lives of a second leave a backlog, which goes out at the ration of 40 a second.
            await until(lambda: not _sql(file, "SELECT 1 FROM announcements"), 60 + kills)
    answered = [exchange for exchange in sent if exchange.messages and exchange.done.is_set()]
    # A second delivery of a move that counted is rightly refused.
    refused = [e for e in answered if not e.public and e.id not in redelivered]
    public = [m for channel in standin.channels.values() for m in channel.messages.values()]
    findings = examine(Settings(token="stand-in", database_url=url))
    return Tally(
        acknowledged=set(_marks(str(e.command) for e in answered if e.public)),
        refused=set(_marks(str(e.command) for e in refused)),
        stored=_marks(facts for (facts,) in _sql(file, "SELECT facts FROM entries")),
        posted=_marks(message.text for message in public),
        doctor=[text async for ok, text in findings if not ok],
    )


async def _keep_playing(standin: StandIn, table: world.Table, sent: list[Exchange]) -> None:
    while True:
        sent.append(exchange := await standin.send(table.next_move()))
        await exchange.done.wait()


def _has_result(sent: list[Exchange], start: int) -> bool:
    return any(exchange.public for exchange in sent[start:])


def _marks(texts: Iterable[str]) -> Counter[str]:
    return Counter(mark for text in texts for mark in re.findall(r"move\d+x", text))


def _sql(file: Path, statement: str) -> list[tuple[str]]:
    with closing(sqlite3.connect(file)) as connection, connection:
        return connection.execute(statement).fetchall()


async def part(worlds: Worlds, _runs: int) -> AsyncIterator[Row]:
    tally = await crash(worlds.folder / "crash.db", _KILLS)
    faults = "; ".join(f"{len(marks)} {fault}" for fault, marks in tally.faults().items())
    yield Row(
        f"**{_KILLS} kills:** attempts lost, doubled, unposted or posted twice",
        f"{faults or 0} of {len(tally.stored):,}",
        target="0",
        met=not faults,
    )


def main(kills: Annotated[int, typer.Option(min=1, max=1000)] = _KILLS, seed: int = 0) -> None:
    with TemporaryDirectory() as folder:
        tally = asyncio.run(crash(Path(folder) / "crash.db", kills, seed))
    typer.echo(
        f"{kills} kills. Attempts acknowledged: {len(tally.acknowledged):,}. "
        f"Stored unacknowledged: {len(set(tally.stored) - tally.acknowledged):,}."
    )
    for fault, marks in tally.faults().items():
        typer.echo(f"{len(marks)} {fault}, such as {marks[0]}")
    if tally.faults():
        raise typer.Exit(1)
    typer.echo("Each was stored once and posted once, and every ledger agrees with its journal.")


if __name__ == "__main__":
    typer.run(main)
