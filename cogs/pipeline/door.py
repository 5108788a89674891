"""Which interactions are served, and when."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass, field

import discord
from cachetools import FIFOCache

from cogs.pipeline.retries import Tap
from cogs.pipeline.skew import Skew
from engine.refusal import Refusal

WAITING_PER_MEMBER = 10


@dataclass
class _Line:
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    length: int = 0


class _Count:
    def __init__(self) -> None:
        self.now = 0
        self.none = asyncio.Event()
        self.none.set()

    @contextmanager
    def one_more(self) -> Iterator[None]:
        self.now += 1
        self.none.clear()
        try:
            yield
        finally:
            self.now -= 1
            if not self.now:
                self.none.set()


class Door:
    def __init__(self) -> None:
        self.skew = Skew()
        self.openers: FIFOCache[int, Tap] = FIFOCache(2_000)
        """Of the forms that may be open, by their serial numbers."""
        self._seen: FIFOCache[int, None] = FIFOCache(10_000)
        self._lines: dict[tuple[int | None, int], _Line] = {}
        self._inside, self._in_a_hurry = _Count(), _Count()
        self._closed = False

    def first_delivery(self, interaction: int) -> bool:
        """False if Discord has sent this interaction before."""
        if interaction in self._seen:
            return False
        self._seen[interaction] = None
        self.skew.note(interaction)
        return True

    @contextmanager
    def visit(self) -> Iterator[Callable[[], None]]:
        """Count a command as in flight, from its arrival to its last reply.

        It gives the call after which only a shutdown waits for the command.
        """
        with self._inside.one_more(), ExitStack() as hurry:
            hurry.enter_context(self._in_a_hurry.one_more())
            yield hurry.close

    @asynccontextmanager
    async def turn(self, interaction: discord.Interaction) -> AsyncIterator[None]:
        """Let a member's commands through one at a time.

        However many they send, the others in their server wait behind one at most.
        """
        if self._closed:
            raise Refusal("I am restarting, so that did not count. Try again in a minute.")
        member = (interaction.guild_id, interaction.user.id)
        line = self._lines.setdefault(member, _Line())
        if line.length >= WAITING_PER_MEMBER:
            raise Refusal(
                f"{line.length} of your commands are still waiting, so this one did not count. "
                "Try again once they are answered."
            )
        line.length += 1
        try:
            async with line.turn:
                yield
        finally:
            line.length -= 1
            if not line.length:
                del self._lines[member]

    async def wait_until_idle(self, patience: float) -> None:
        """Wait, for so many seconds at most, until no command is in flight."""
        if not self._in_a_hurry.now:
            return
        with suppress(TimeoutError):
            async with asyncio.timeout(patience):
                while self._in_a_hurry.now:
                    await self._in_a_hurry.none.wait()

    async def close(self) -> None:
        """Refuse new commands, and wait for those in flight."""
        self._closed = True
        await self._inside.none.wait()
