"""The part of the benchmark that posts long prose under characters' names, beside on cards."""

from collections.abc import AsyncIterator
from dataclasses import dataclass
from statistics import median
from time import perf_counter

from benchmarks import world
from benchmarks.payloads import Command, channel_of
from benchmarks.report import Row
from benchmarks.scenarios import Stage, Worlds
from benchmarks.standin import DEADLINE, until
from benchmarks.stories import LONGEST, SHORTEST, misprints
from benchmarks.weather import Limit

_EACH, _CROWD = 3, 10
_RESULT = "Dice result"


@dataclass(frozen=True)
class Flood:
    slowest: float
    """Seconds to a first response."""
    shown: float
    """Seconds until every word and every result is in its channel."""
    cpu: float
    """Seconds a post, with the work that follows it."""
    spoiled: int
    limited: int
    """Requests that ran into a rate limit."""


async def part(worlds: Worlds, runs: int, servers: int = 100) -> AsyncIterator[Row]:
    tables = [world.Table(number) for number in range(servers)]
    files = {way: worlds.folder / f"voices-{way}.db" for way in ("character", "card")}
    for file in files.values():
        await world.build(file, servers)
    world.post_as_characters(files["character"], tables)
    floods = {way: list[Flood]() for way in files}
    for _ in range(runs):
        for way, file in files.items():
            tables = [world.Table(number) for number in range(servers)]
            async with worlds.stage_on(file, tables) as stage:
                stories = [table.attempt(long=True) for _ in range(_EACH) for table in tables]
                floods[way].append(await _flood(stage, stories, voiced=way == "character"))
    table = world.Table(0)
    async with worlds.stage_on(files["character"], [table]) as stage:
        stage.standin.weather.per_webhook = Limit(5, 2)
        stage.standin.weather.per_channel = Limit(5, 5)
        crowd = await _flood(stage, [table.attempt(long=True) for _ in range(_CROWD)], voiced=True)

    ours, cards = floods.values()
    shown, base = (median(run.shown for run in each) for each in (ours, cards))
    yield Row(
        f"**{servers * _EACH} attempts of {SHORTEST} to {LONGEST} words, as characters,** "
        f"over {servers} servers: all shown after",
        f"{shown:.1f} s",
        f"on cards {base:.1f} s",
    )
    slowest, base = (max(run.slowest for run in each) for each in (ours, cards))
    compared = f"on cards {base:.2f} s"
    yield Row("Slowest first response", f"{slowest:.2f} s", compared, "3 s", slowest <= DEADLINE)
    cpu, base = (1000 * median(run.cpu for run in each) for each in (ours, cards))
    ratio = median(a.cpu / b.cpu for a, b in zip(ours, cards, strict=True))
    yield Row("CPU of each", f"{cpu:.1f} ms", f"on cards {base:.1f} ms: **{ratio:.2f}×**")
    yield Row(
        f"{_CROWD} in one channel, under rate limits: all shown after",
        f"{crowd.shown:.1f} s; {crowd.limited} requests refused",
    )
    spoiled = sum(run.spoiled for run in (*ours, *cards, crowd))
    yield Row(
        "Posts with words lost, repeated or out of order",
        f"{spoiled} of {2 * runs * servers * _EACH + _CROWD:,}",
        target="0",
        met=not spoiled,
    )


async def _flood(stage: Stage, attempts: list[Command], *, voiced: bool) -> Flood:
    """All at once. A result is the last of its post's messages."""
    channels = [stage.standin.channels[channel_of(table.server)] for table in stage.tables]
    cpu, start = stage.bot.cpu, perf_counter()
    exchanges = await stage.play(*attempts)
    await until(lambda: sum(len(each.saying(_RESULT)) for each in channels) >= len(attempts))
    shown = perf_counter() - start
    await stage.settle()
    messages = [message for channel in channels for message in channel.messages.values()]
    if voiced != any(message.webhook for message in messages):
        raise RuntimeError(f"The prose went the other way\n{stage.bot.log[-2000:]}")
    stories = (attempt.options["story"] for attempt in attempts)
    faults, _ = misprints({story.split()[-1]: story for story in stories}, messages)
    return Flood(
        slowest=max(exchange.wait for exchange in exchanges),
        shown=shown,
        cpu=(stage.bot.cpu - cpu) / len(attempts),
        spoiled=len(set().union(*faults.values())),
        limited=stage.standin.statuses[429],
    )
