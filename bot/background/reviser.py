"""Brings messages that have been posted into line with edits, undos and corrections."""

import asyncio
import logging
from dataclasses import dataclass, field, replace
from weakref import WeakValueDictionary

from bot.background.amender import Amender
from bot.background.poster import Poster
from bot.background.webhooks import Webhooks
from bot.background.workers import Workers, backoff, put_off
from cogs.pipeline.wire import UNREACHABLE
from cogs.ui.revision import changes
from engine.core.caller import Caller
from engine.core.server import Announcement, GameKey, Message
from engine.runtime.lookup import load_game, rules_of
from engine.runtime.referee import Referee
from engine.store.changes import Changes

log = logging.getLogger(__name__)

_Key = tuple[GameKey, int]


@dataclass
class _Job:
    stale: bool = True
    waits: bool = False
    """For the courier, which has yet to post some of what it would revise."""
    news: bool = False
    """Whether the courier has posted something of its game since this try began."""
    held_up_in: set[int] = field(default_factory=set)


class Reviser:
    """Each entry has a worker of its own, so one that fails holds up no other."""

    def __init__(self, referee: Referee, poster: Poster, webhooks: Webhooks) -> None:
        self._referee = referee
        self._messages, self._writer = referee.database.reader.messages, referee.database.writer
        self._amender = Amender(self._writer, poster, webhooks)
        self._jobs: dict[_Key, _Job] = {}
        self._turns: WeakValueDictionary[GameKey, asyncio.Lock] = WeakValueDictionary()
        self.workers = Workers(self._work)

    def revise(self, game: GameKey, entry: int) -> None:
        """Call it before the session that has noted the revision gives up its lock."""
        self._jobs.setdefault((game, entry), _Job()).stale = True
        self.workers.start_now((game, entry))

    def posted(self, game: GameKey) -> None:
        for key, job in self._jobs.items():
            if key[0] == game:
                job.news = True
                if job.waits:
                    self.revise(*key)

    def retry(self, server: int, channel: int | None = None) -> None:
        for key, job in self._jobs.items():
            if key[0][0] == server and job.stale and channel in (None, *job.held_up_in):
                self.workers.start_now(key)

    async def _work(self, key: _Key) -> None:
        (game, entry), job, waits = key, self._jobs[key], backoff()
        while job.stale:
            try:
                async with self._turns.setdefault(game, asyncio.Lock()):  # they may share messages
                    await self._try(game, entry, job)
                if not (job.stale or job.waits) and await self._close(game, entry, job):
                    return
            except Exception as error:
                job.stale = True
                put_off(log, f"Revising entry {entry} of game {game}", error, UNREACHABLE)
                await self.workers.rest(key, next(waits))

    async def _try(self, game: GameKey, entry: int, job: _Job) -> None:
        """It does all that it can before it raises."""
        job.stale = job.waits = job.news = False
        job.held_up_in.clear()
        await self._writer.catch_up()
        waits, failure = False, None
        for number in await self._touched(game, entry):
            owed = await self._messages.owed_to(*game, number)
            messages = await self._messages.of_entry(*game, number)
            waits = waits or bool(owed)
            for channel in sorted({message.channel for message in messages} - owed):
                there = [message for message in messages if message.channel == channel]
                try:
                    await self._redraw(Announcement(*game, number, channel), there)
                except UNREACHABLE as error:
                    job.held_up_in.add(channel)
                    failure = error
        job.waits = waits
        job.stale |= waits and job.news
        if failure:
            raise failure

    async def _close(self, game: GameKey, entry: int, job: _Job) -> bool:
        """Under the lock, or it could strike the note of an edit that is being committed."""
        async with self._referee.session(Caller(server=game[0])):
            if not job.stale:
                done = Changes(game[0])
                done.revised(game[1], entry)
                self._writer.write_soon(done)
                del self._jobs[game, entry]
        return not job.stale

    async def _touched(self, game: GameKey, number: int) -> list[int]:
        """The entry if it can have changed, those that posted its prose, and those it corrects."""
        async with self._referee.session(Caller(server=game[0])) as session:
            if game[1] not in session.server.games:  # the server is erased
                return []
            journal = session.journal_of(rules_of(session, game[1]), game[1])
        revised = await journal.entry(number)
        corrections = [fact for fact in revised.facts if fact.corrects]
        touched = await self._messages.posted_with(*game, number)
        has_prose = any(passage.text is not None for passage in revised.passages)
        # A correction's own card is up to date until it is undone, and a redraw drops its pings.
        if not corrections or has_prose or number in await journal.struck(number):
            touched.add(number)
        if corrections:
            async for entry in replace(journal, length=number - 1).stream():
                if any(each.concerns(fact) for each in corrections for fact in entry.facts):
                    touched.add(entry.number)
        return sorted(touched)

    async def _redraw(self, where: Announcement, messages: list[Message]) -> None:
        async with self._referee.session(Caller(server=where.server)) as session:
            live = await load_game(session, where.game)
            journal, version = session.journal_of(live.rules, where.game), live.entries
            scene = await journal.scene(session.server, where.entry, live)
            wanted = list(changes(scene, live.state, await journal.struck(0), messages))
        await self._amender.make(where, wanted, version)
