"""Loads the events that were played last while the bot connects, since a rush may be waiting."""

import logging
from datetime import timedelta
from heapq import nlargest

from discord.utils import utcnow

from bot.background.workers import Workers, put_off
from bot.shards import Shards
from cogs.pipeline.door import Door
from engine.core.caller import Caller
from engine.problems.rules import EVENT
from engine.runtime.referee import Referee

log = logging.getLogger(__name__)

_EVENTS = 100
"""Half of what the cache has room for."""
_PATIENCE = 5
"""Seconds that each gives way to commands."""
RECENT = timedelta(days=1)


class Warming:
    def __init__(self, referee: Referee, share: Shards, door: Door) -> None:
        self._door = door
        self._referee = referee
        self._share = share
        self.workers: Workers[None] = Workers(lambda _: self._warm())

    async def _warm(self) -> None:
        try:
            played = await self._referee.database.played_since(EVENT.kind, utcnow() - RECENT)
            own = (game for game in played if self._share.own(game[0]))
            for server, number in nlargest(_EVENTS, own, key=played.__getitem__):
                await self._door.wait_until_idle(_PATIENCE)
                await self.workers.rest(None, 0)  # where a stop can end it
                async with self._referee.session(Caller(server=server)) as session:
                    if number in session.server.running:
                        await session.load(EVENT, number)
        except Exception as error:
            put_off(log, "Loading the latest events", error)
