"""Erases the people who have asked to be forgotten."""

import logging
from collections.abc import Callable, Iterable

from bot.background.workers import Workers, put_off
from bot.shards import Shards
from engine.core.server import Announcement
from engine.privacy import service
from engine.runtime.referee import Referee

log = logging.getLogger(__name__)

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
        self._unscrubbed: set[tuple[int, int]] = set()
        """Erased from the tables, but not yet from the files, which someone is reading."""
        self.workers: Workers[None] = Workers(lambda _: self._watch())

    async def forget(self, user: int) -> bool:
        """Tell whether it is done already. An error means that nothing was noted.

        Once noted, it is tried until it is done.
        """
        theirs = await self._store.players_of(user)
        await self._store.request(user)
        if not (done := await self._erase_all(theirs)):
            self.catch_up()
        return done

    def catch_up(self) -> None:
        """Carry out what was noted before a restart, or by another process."""
        self.workers.start(None)

    async def _watch(self) -> None:
        alone = len(self._share.ids) == self._share.count
        while True:
            try:
                if not (requested := await self._store.requested()) and alone:
                    return
                if await self._erase_all(requested) and alone:
                    continue  # more may have been put off meanwhile
            except Exception as error:
                put_off(log, "Looking for erasures", error)
            await self.workers.rest(None, _POLL)

    async def _erase_all(self, players: Iterable[tuple[int, int]]) -> bool:
        """Trouble in one server holds up no other."""
        done = True
        for server, player in players:
            try:
                if self._share.own(server):
                    await self._erase(server, player)
            except Exception as error:
                put_off(log, f"An erasure in server {server}", error)
                done = False
        return done

    async def _erase(self, server: int, player: int) -> None:
        """It does no harm to do this twice."""
        if (server, player) not in self._unscrubbed:
            await service.erase_player(self._referee, self._referee.kinds, server, player)
            for owed in await service.withdraw(self._referee, self._referee.kinds, server, player):
                self._deliver(owed)
            self._unscrubbed.add((server, player))
        await self._store.scrub()
        await self._store.done(server, player)
        self._unscrubbed.discard((server, player))
