"""Carries out erasures: of people at once, and of servers once their grace has run out."""

import asyncio
import logging
from collections.abc import Callable, Collection
from datetime import datetime

from discord.utils import utcnow

from bot.shards import Shards
from bot.workers import Workers, backoff
from cogs.ui.presenter import kinds
from engine import limits
from engine.privacy import service
from engine.referee import Referee
from engine.server import Announcement
from engine.store.faults import cause

log = logging.getLogger(__name__)

_PEOPLE = "people"
_POLL = 60
"""Seconds between looks at what other processes have been asked to erase."""


class Eraser:
    def __init__(
        self, referee: Referee, share: Shards, deliver: Callable[[Announcement], None]
    ) -> None:
        self._deliver = deliver
        self._referee = referee
        self._store = referee.database.erasures
        self._share = share
        self._departures: dict[int, datetime] = {}
        self._one_at_a_time = asyncio.Lock()
        self.people = Workers(self._watch_people)
        self.servers = Workers(self._watch_server)

    async def forget(self, user: int) -> None:
        """An error means that nothing was noted. Once noted, it is tried until it is done."""
        await self._store.request(user)
        try:
            await self._erase_people()
        except Exception as error:
            log.warning("An erasure is put off: %s", cause(error))
            self.people.start(_PEOPLE)

    async def take_stock(self, present: Collection[int]) -> None:
        """At each login, since servers come and go while the bot is away."""
        self.people.start(_PEOPLE)
        departures = await self._store.departures()
        for server in filter(self._share.own, {*await self._store.servers(), *departures}):
            if server not in present:
                await self.removed_from(server, departures.get(server))
            elif server in departures:
                await self.added_to(server)

    async def removed_from(self, server: int, since: datetime | None = None) -> None:
        self._departures[server] = since or utcnow()
        if since is None:
            await self._store.departed(server, self._departures[server])
        self.servers.rouse(server)

    async def added_to(self, server: int) -> None:
        if self._departures.pop(server, None):
            self.servers.rouse(server)
        await self._store.returned(server)

    async def _erase_people(self) -> None:
        async with self._one_at_a_time:
            for server, player in await self._store.requested():
                if self._share.own(server):
                    await service.erase_player(self._referee, kinds(), server, player)
                    for owed in await service.withdraw(self._referee, kinds(), server, player):
                        self._deliver(owed)
                    await self._store.scrub()
                    await self._store.done(server, player)

    async def _watch_people(self, key: str) -> None:
        while True:
            try:
                await self._erase_people()
            except Exception as error:
                log.warning("An erasure is put off: %s", cause(error))
            else:
                if len(self._share.ids) == self._share.count:  # there is no other process
                    return
            await self.people.rest(key, _POLL)

    async def _watch_server(self, server: int) -> None:
        waits = backoff()
        while since := self._departures.get(server):
            if (seconds := (since + limits.GRACE - utcnow()).total_seconds()) > 0:
                await self.servers.rest(server, seconds)
                continue
            try:
                await service.erase_server(self._referee, server)
                await self._store.scrub()
            except Exception as error:
                log.warning("Erasing server %s is put off: %s", server, cause(error))
                await self.servers.rest(server, next(waits))
            else:
                self._departures.pop(server, None)
                log.info("Erased server %s, which removed the bot on %s", server, since.date())
