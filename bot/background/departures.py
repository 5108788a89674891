"""Erases the servers that have removed the bot, once their grace has run out."""

import logging
from datetime import datetime, timedelta

import discord
from discord.utils import utcnow

from bot.background.workers import Workers, backoff, put_off
from bot.shards import Shards
from engine import limits
from engine.core.caller import Caller
from engine.privacy import service
from engine.runtime.referee import Referee

log = logging.getLogger(__name__)

_IN_FLIGHT = timedelta(minutes=1)
"""A command so near to the bot's removal does not show that the server plays on."""
_SILENCE = timedelta(days=365)
"""After which a server that plays without the bot is erased."""


def _silent_from(command: datetime) -> datetime:
    return command + _SILENCE - limits.GRACE


class Departures:
    def __init__(self, client: discord.Client, referee: Referee, share: Shards) -> None:
        self._client = client
        self._referee = referee
        self._store = referee.database.erasures
        self._share = share
        self._since: dict[int, datetime] = {}
        self.workers = Workers(self._watch)
        self.stocktaking: Workers[None] = Workers(lambda _: self._take_stock())

    def take_stock(self) -> None:
        """At each login, since servers come and go while the bot is away."""
        self.stocktaking.start_now(None)

    def removed_from(self, server: int, since: datetime | None = None) -> None:
        self._since[server] = since or utcnow()
        self.workers.start_now(server)

    def plays_without_bot(self, server: int, at: datetime) -> None:
        """Nothing tells when such a server leaves, so only a long silence counts as that."""
        since = self._since.get(server)
        on_its_way = since and abs(at - since) < _IN_FLIGHT
        if not (on_its_way or (since and since > _silent_from(at) - timedelta(days=1))):
            self.removed_from(server, _silent_from(at))

    def added_to(self, server: int) -> None:
        self._since.pop(server, None)
        self.workers.start_now(server)

    def found_in(self, server: int) -> None:
        """News that comes for every server at each login, and is seldom a return."""
        if server in self._since:
            self.added_to(server)

    async def _take_stock(self) -> None:
        for wait in backoff():
            try:
                departed, stored = await self._store.departures(), await self._store.servers()
                break
            except Exception as error:
                put_off(log, "Taking stock of the servers", error)
                await self.stocktaking.rest(None, wait)
        present = {guild.id for guild in self._client.guilds}  # unavailable ones too
        for server in filter(self._share.own, {*stored, *departed, *self._since}):
            if server not in present:
                self.removed_from(server, self._since.get(server) or departed.get(server))
            elif server in departed or server in self._since:
                self.added_to(server)

    async def _watch(self, server: int) -> None:
        waits = backoff()
        while True:
            if self._client.get_guild(server):  # whatever news of it was missed
                self._since.pop(server, None)
            since = self._since.get(server)
            try:
                await self._store.set_departure(server, since)
                if since != self._since.get(server):  # it came or went meanwhile
                    continue
                if since is None:
                    return
                if (seconds := (since + limits.GRACE - utcnow()).total_seconds()) > 0:
                    await self.workers.rest(server, seconds)
                    continue
                if (played := await self._last_played(server)) > since + _IN_FLIGHT:
                    self._since[server] = _silent_from(played)  # under a release that noted nothing
                    continue
                await service.erase_server(self._referee, server)
                await self._store.scrub()
                self._since.pop(server, None)
                log.info("Erased server %s, which has left", server)
            except Exception as error:
                put_off(log, f"The departure or return of server {server}", error)
                await self.workers.rest(server, next(waits))

    async def _last_played(self, server: int) -> datetime:
        async with self._referee.session(Caller(server=server)) as session:
            return session.server.latest_play
