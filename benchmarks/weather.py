"""What the stand-in's network and filters do to the bot. By default, nothing."""

import asyncio
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from time import monotonic

from aiohttp import web

from benchmarks.channels import Refused, words_in
from benchmarks.payloads import Json


@dataclass
class Limit:
    """So many requests in each window, for each key."""

    requests: int
    seconds: float
    _windows: dict[object, tuple[float, int]] = field(default_factory=dict)

    def take(self, key: object) -> tuple[int, float]:
        """How many are left, less than none if this one is too many; and the seconds to a reset."""
        now = monotonic()
        ends, used = self._windows.get(key, (0, 0))
        if ends <= now:
            ends, used = now + self.seconds, 0
        self._windows[key] = ends, used + 1
        return self.requests - used - 1, ends - now


class Limited(Exception):
    def __init__(self, seconds: float, *, everywhere: bool) -> None:
        self.answer = {"message": "Rate limited", "retry_after": seconds, "global": everywhere}


@dataclass
class Weather:
    latency: float = 0
    """Seconds that a request takes to arrive."""
    uploads: asyncio.Lock = field(default_factory=asyncio.Lock)
    """While a test holds it, no request with a file arrives."""
    skew: float = 0
    """Seconds by which the host's clock is ahead of Discord's."""
    overall: Limit | None = None
    """For all calls but those of interactions. Discord's is 50 a second."""
    per_channel: Limit | None = None
    per_webhook: Limit | None = None
    """Discord's is about 5 in 2 seconds."""
    unannounced: Limit | None = None
    """For a webhook too, but no header warns of it. Discord's is about 30 a minute."""
    stalls: Callable[[Json], bool] | None = None
    """The requests, by their message, that do not arrive for as long as this holds."""
    stalled: int = 0
    """How many are held up so."""
    banned: dict[str, int] = field(default_factory=dict)
    """Words for which a message is refused, each with its code."""
    lost: Counter[str] = field(default_factory=Counter)
    """How many requests are carried out and never answered, by the last part of their path."""

    unanswered: Callable[[Json], bool] | None = None
    """Loses the answer to the next request with such a message."""

    async def delay(self, request: web.Request, message: Json) -> None:
        self.stalled += 1
        try:
            while self.stalls and self.stalls(message):  # noqa: ASYNC110
                await asyncio.sleep(0.005)
        finally:
            self.stalled -= 1
        if self.latency:
            await asyncio.sleep(self.latency)
        if request.content_type == "multipart/form-data":
            async with self.uploads:
                pass

    def limit(self, request: web.Request) -> dict[str, str]:
        """Count a request, and give the headers of its answer."""
        if hook := request.match_info.get("hook"):
            _count(self.unannounced, request.method, hook)
            return _count(self.per_webhook, request.method, hook)
        if (channel := request.match_info.get("channel")) is None:
            return {}
        if self.overall and (taken := self.overall.take(None))[0] < 0:
            raise Limited(taken[1], everywhere=True)
        return _count(self.per_channel, request.method, channel)

    def screen(self, body: Json) -> None:
        for word, code in self.banned.items():
            if word in words_in(body):
                raise Refused(400, code, "Message blocked")

    def loses_answer(self, request: web.Request, message: Json) -> bool:
        if self.unanswered and self.unanswered(message):
            self.unanswered = None
            return True
        if not self.lost or request.method != "POST":
            return False
        end = request.path.rpartition("/")[2].partition("-")[0]
        self.lost[end] -= 1
        return self.lost[end] >= 0


def _count(limit: Limit | None, method: str, key: str) -> dict[str, str]:
    if limit is None:
        return {}
    left, reset = limit.take((method, key))
    if left < 0:
        raise Limited(reset, everywhere=False)
    return {
        "X-RateLimit-Bucket": method,
        "X-RateLimit-Limit": str(limit.requests),
        "X-RateLimit-Remaining": str(left),
        "X-RateLimit-Reset-After": f"{reset + 0.001:.3f}",
    }
