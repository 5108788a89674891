"""Kill the bot again and again under load, then compare what players saw with what is stored.

Half of the servers post as characters, and the others on cards.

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
from typing import Annotated, Any

import typer

from benchmarks import world
from benchmarks.payloads import Message, snowflake
from benchmarks.process import launch
from benchmarks.report import Row
from benchmarks.scenarios import Worlds
from benchmarks.standin import Exchange, StandIn, open_standin, until
from benchmarks.stories import misprints
from bot.hosting.doctor import examine
from bot.settings import Settings

_AT_ONCE = 20
_KILLS = 200


@dataclass(frozen=True)
class Tally:
    """Attempts and posts, by the marks in their stories."""

    acknowledged: set[str]
    stored: set[str]
    voiced: set[str]
    """Those that were stored in a server whose characters post."""
    repeats: int
    """Parts that a webhook posted again after a kill."""
    found: dict[str, set[str]]

    def faults(self) -> dict[str, list[str]]:
        return {fault: sorted(marks) for fault, marks in self.found.items() if marks}


async def crash(file: Path, kills: int, seed: int = 0) -> Tally:
    # Enough servers that none of their events runs out of rounds.
    tables = [world.Table(number) for number in range(_AT_ONCE + kills)]
    await world.build(file, len(tables))
    world.post_as_characters(file, tables[::2])
    url, chance = f"sqlite:///{file}", random.Random(seed)
    sent: list[Exchange] = []
    redelivered: set[int] = set()
    deaths: list[int] = []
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
            await asyncio.sleep(0.05)  # for requests that were on their way
            deaths.append(snowflake())
            unanswered = [exchange for exchange in sent[start:] if not exchange.done.is_set()]
        async with launch(standin, database_url=url):
            # Lives of a second leave a backlog, which goes out at the ration of 40 a second.
            await until(lambda: not _sql(file, "SELECT 1 FROM announcements"), 60 + kills)
    findings = examine(Settings(token="stand-in", database_url=url))
    public = [m for channel in standin.channels.values() for m in channel.messages.values()]
    tally = _compare(file, sent, redelivered, public, deaths)
    tally.found["found by the doctor"] = {text async for ok, text in findings if not ok}
    return tally


def _compare(
    file: Path, sent: list[Exchange], redelivered: set[int], public: list[Message], kills: list[int]
) -> Tally:
    told = {mark: exchange for exchange in sent for mark in _marks([exchange.command.prose])}
    entries = [facts for (facts,) in _sql(file, "SELECT facts FROM entries")]
    stored = _marks(entries)
    whole = {m for facts in entries for m in _marks([facts]) if told[m].command.prose in facts}
    acknowledged = {mark for mark, e in told.items() if e.public or e.referred}
    # A second delivery of a move that counted is rightly refused.
    answered = {mark for mark, e in told.items() if e.messages and e.done.is_set()}
    refused = {mark for mark in answered - acknowledged if told[mark].id not in redelivered}
    voices = {n for (n,) in _sql(file, "SELECT server FROM servers WHERE posting = 'character'")}
    voiced = {mark for mark in stored if told[mark].command.server in voices}
    by_webhook = _marks(message.text for message in public if message.webhook)
    found, repeats = misprints({mark: told[mark].command.prose for mark in stored}, public, kills)
    owed = Counter(told[m].command.where for m in stored if told[m].command.name == "attempt")
    cards = Counter(message.channel for message in public if "Dice result" in message.text)
    found |= {
        "acknowledged but lost": acknowledged - set(stored),
        "refused but stored": refused & set(stored),
        "doubled": {mark for mark, times in stored.items() if times > 1},
        "stored with words lost": set(stored) - whole,
        "not posted as its server posts": voiced ^ set(by_webhook),
        "channels that lack a result": set(map(str, owed - cards)),
        "channels with a result too many": set(map(str, cards - owed)),
    }
    return Tally(acknowledged, set(stored), voiced, repeats, found)


async def _keep_playing(standin: StandIn, table: world.Table, sent: list[Exchange]) -> None:
    while True:
        sent.append(exchange := await standin.send(table.next_turn()))
        await exchange.done.wait()


def _has_result(sent: list[Exchange], start: int) -> bool:
    return any(exchange.public for exchange in sent[start:])


def _marks(texts: Iterable[str]) -> Counter[str]:
    return Counter(mark for text in texts for mark in re.findall(r"move\d+x", text))


def _sql(file: Path, statement: str) -> list[tuple[Any]]:
    with closing(sqlite3.connect(file)) as connection, connection:
        return connection.execute(statement).fetchall()


async def part(worlds: Worlds, _runs: int) -> AsyncIterator[Row]:
    tally = await crash(worlds.folder / "crash.db", _KILLS)
    faults = "; ".join(f"{len(marks)} {fault}" for fault, marks in tally.faults().items())
    yield Row(
        f"**{_KILLS} kills:** moves and posts lost, doubled, unposted, cut or posted twice",
        f"{faults or 0} of {len(tally.stored):,}",
        target="0",
        met=not faults,
    )
    yield Row(
        "Parts repeated under a character's name",
        f"{tally.repeats:,} in {len(tally.voiced):,} posts",
        target="one for each kill and channel at most",
        met="posted twice" not in tally.faults(),
    )


def main(kills: Annotated[int, typer.Option(min=1, max=1000)] = _KILLS, seed: int = 0) -> None:
    with TemporaryDirectory() as folder:
        tally = asyncio.run(crash(Path(folder) / "crash.db", kills, seed))
    typer.echo(
        f"{kills} kills. Moves and posts acknowledged: {len(tally.acknowledged):,}. "
        f"Stored unacknowledged: {len(tally.stored - tally.acknowledged):,}. "
        f"As characters: {len(tally.voiced):,}, with {tally.repeats:,} parts repeated."
    )
    for fault, marks in tally.faults().items():
        typer.echo(f"{len(marks)} {fault}, such as {marks[0]}")
    if tally.faults():
        raise typer.Exit(1)
    typer.echo("Each was stored once and posted whole, and every ledger agrees with its journal.")


if __name__ == "__main__":
    typer.run(main)
