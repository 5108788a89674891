"""A bot as a process of its own, connected to a stand-in."""

import asyncio
import os
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from benchmarks.standin import StandIn, until

TOKEN = "stand-in.token"
_CHECKOUT = Path(__file__).parents[1]


class Bot:
    def __init__(self, process: asyncio.subprocess.Process) -> None:
        self.process = process
        self.system = psutil.Process(process.pid)
        self.log = ""
        self._reading = asyncio.create_task(self._read_log())

    @property
    def cpu(self) -> float:
        """Seconds, over all its threads."""
        times = self.system.cpu_times()
        return times.user + times.system

    @property
    def megabytes(self) -> float:
        return self.system.memory_info().rss / 1e6

    async def idle(self) -> None:
        """Wait for the work that follows the replies, such as editing boards."""
        before = -1.0
        while self.cpu > before:
            before = self.cpu
            await asyncio.sleep(0.25)

    async def ended(self) -> int:
        await asyncio.wait([self._reading], timeout=60)
        return await asyncio.wait_for(self.process.wait(), 10)

    async def _read_log(self) -> None:
        assert self.process.stdout
        async for line in self.process.stdout:
            self.log += line.decode()


@asynccontextmanager
async def launch(
    standin: StandIn,
    program: str = "roundkeeper",
    *,
    commit_delay: float = 0,
    wait: bool = True,
    **settings: object,
) -> AsyncIterator[Bot]:
    """Start a bot, wait for its login, and kill it on the way out if it still runs.

    It sees only these settings: neither the checkout's config.toml nor the caller's variables.
    """
    variables = {k: v for k, v in os.environ.items() if not k.startswith("ROUNDKEEPER_")}
    variables |= {f"ROUNDKEEPER_{name.upper()}": str(value) for name, value in settings.items()}
    variables |= {"ROUNDKEEPER_TOKEN": TOKEN, "PYTHONPATH": str(_CHECKOUT)}
    arguments = ("-m", "benchmarks.launch", str(standin.port), program, str(commit_delay))
    connections = standin.connections
    with TemporaryDirectory() as home:
        process = await asyncio.create_subprocess_exec(
            sys.executable,
            *arguments,
            cwd=home,
            env=variables,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        bot = Bot(process)
        try:
            if wait:
                await until(lambda: standin.connections > connections or process.returncode)
                if process.returncode:
                    await bot.ended()
                    raise RuntimeError(f"The bot did not start:\n{bot.log}")
            yield bot
        finally:
            if process.returncode is None:
                process.kill()
            await bot.ended()
            await until(lambda: standin.connections <= connections)
