"""Giving commands in a giant server, and making sure that each has a result."""

import asyncio
import re
import sqlite3
import time
from contextlib import closing
from typing import Any, NamedTuple

from discord import app_commands

from benchmarks.giants import GM, SERVER
from benchmarks.payloads import Command, Message
from benchmarks.scenarios import Stage
from benchmarks.standin import Exchange
from cogs.general import FEATURES
from cogs.ui.card import Tone

_BLOCKED = re.compile(r"blocked from (\S+) to (\S+), computing for (\S+)\n")
_PATIENCE = 300
_TURNS = ("Read on", "Next", "Last")

COMMANDS = {
    command.qualified_name: [
        option.display_name for option in command.parameters if option.autocomplete
    ]
    for feature in FEATURES
    for top in feature.commands
    for command in (top.walk_commands() if isinstance(top, app_commands.Group) else [top])
    if isinstance(command, app_commands.Command)
}
"""Every command of the tree, with its options that make suggestions."""


class NoResult(RuntimeError):
    """A refusal is cheap, so no figure may rest on one."""


class Block(NamedTuple):
    seconds: float
    cpu: float
    """The loop's own. The rest is waiting: for other threads, or on a busy machine for a core."""
    during: str


class Visitor:
    def __init__(self, stage: Stage, server: int = SERVER) -> None:
        self._stage = stage
        self._server = server
        self._steps: list[tuple[float, str]] = []
        self._untried = dict(COMMANDS)
        self._unsuggested = {(name, option) for name in COMMANDS for option in COMMANDS[name]}

    async def ask(self, who: int, name: str, /, **options: Any) -> Exchange:
        """One command, and nothing else."""
        return await self._result(self._command(who, name, options))

    async def suggest(self, who: int, name: str, option: str, typed: str = "") -> Exchange:
        exchange = await self._send(self._command(who, name, {option: typed}, option))
        if not exchange.choices:
            raise NoResult(f"No suggestions for {exchange.command}")
        return exchange

    async def do(self, who: int, name: str, /, **options: Any) -> Exchange:
        """A command as it is lived: its suggestions first, and then the pages of its answer."""
        for option in self._untried.get(name, ()):
            await self._type(who, name, options, option)
        exchange = await self.ask(who, name, **options)
        self._untried.pop(name, None)
        page = exchange.messages[-1]
        for turn in _TURNS:
            if any(label.startswith(turn) for label in page.controls):
                page = (await self.tap(who, page, turn, f"a page of /{name}")).messages[-1]
        return exchange

    async def look(self, player: int, name: str, /, **options: Any) -> None:
        """As a player, and as a GM."""
        await self.do(player, name, **options)
        await self.do(GM, name, **options)

    async def tap(self, who: int, message: Message, label: str, what: str) -> Exchange:
        control = next(id_ for text, id_ in message.controls.items() if text.startswith(label))
        return await self._result(self._command(who, control, {})._replace(on=message), what)

    def latest_game(self) -> str:
        with closing(sqlite3.connect(self._stage.file)) as connection:
            query = "SELECT max(number) FROM games WHERE server = ?"
            return str(connection.execute(query, [self._server]).fetchone()[0])

    def left_out(self) -> list[str]:
        """Commands that have had no result, and options that have had no suggestions."""
        return [*self._untried, *sorted(map(" ".join, self._unsuggested))]

    async def rest(self, seconds: float) -> None:
        self._steps.append((time.time(), "the work that follows the replies"))
        await asyncio.sleep(seconds)

    def blocks(self) -> list[Block]:
        """What the bot's ticker has logged, the longest first."""
        blocks = []
        for times in _BLOCKED.findall(self._stage.bot.log):
            start, end, cpu = map(float, times)
            begun = [what for moment, what in self._steps if moment < (start + end) / 2]
            blocks.append(Block(end - start, cpu, begun[-1] if begun else "the start"))
        return sorted(blocks, reverse=True)

    async def _type(self, who: int, name: str, options: dict[str, Any], option: str) -> None:
        for typist in {who, GM}:
            for typed in ("", "e"):
                command = self._command(typist, name, options | {option: typed}, option)
                if (await self._send(command)).choices:
                    self._unsuggested.discard((name, option))

    def _command(
        self, who: int, name: str, options: dict[str, Any], focused: str | None = None
    ) -> Command:
        return Command(self._server, who, name, options, gm=who == GM, focused=focused)

    async def _result(self, command: Command, what: str | None = None) -> Exchange:
        exchange = await self._send(command, what)
        if not exchange.messages or any(map(_refuses, exchange.messages)):
            said = [message.text for message in exchange.messages]
            raise NoResult(f"No result for {command}: {said}")
        return exchange

    async def _send(self, command: Command, what: str | None = None) -> Exchange:
        if command.focused:
            what = f"suggestions for {command.focused} in /{command.name}"
        what = f"{what or '/' + command.name}{', as a GM' * command.gm}"
        self._steps.append((time.time(), what))
        exchange = await self._stage.standin.send(command)
        await asyncio.wait_for(exchange.done.wait(), _PATIENCE)
        return exchange


def seconds(exchange: Exchange) -> float:
    """Until its answer, however it was deferred."""
    assert exchange.answered
    return exchange.answered - exchange.sent


def _refuses(message: Message) -> bool:
    """Refusals and failures are the private warnings that have no title."""
    return message.private and any(
        embed.get("color") in (Tone.WARNING, Tone.BAD) and not embed.get("title")
        for embed in message.body.get("embeds", ())
    )
