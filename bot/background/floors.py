"""Whose turn it is to speak in each channel, so that nothing lands among the parts of a post."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext
from dataclasses import dataclass, field


@dataclass(eq=False)
class _Turn:
    alone: bool
    come: asyncio.Event = field(default_factory=asyncio.Event)


class Floors:
    """First come, first served. Single messages go side by side, and longer posts alone."""

    def __init__(self) -> None:
        self._lines: dict[int, list[_Turn]] = {}

    def is_taken(self, channel: int) -> bool:
        """Whether a single message would have to wait."""
        return any(turn.alone for turn in self._lines.get(channel, ()))

    @asynccontextmanager
    async def turn(
        self,
        channel: int,
        *,
        alone: bool = False,
        waiting: Callable[[], AbstractAsyncContextManager[None]] = nullcontext,
    ) -> AsyncIterator[None]:
        """`waiting` is put around the wait, if there is one."""
        turn = _Turn(alone or self.is_taken(channel))  # those that wait keep their order
        line = self._lines.setdefault(channel, [])
        line.append(turn)
        try:
            _call_up(line)
            if not turn.come.is_set():
                async with waiting():
                    await turn.come.wait()
            yield
        finally:
            line.remove(turn)
            _call_up(line)
            if not line:
                del self._lines[channel]


def _call_up(line: list[_Turn]) -> None:
    for turn in line:
        if turn is line[0] or not turn.alone:
            turn.come.set()
        if turn.alone:
            return
