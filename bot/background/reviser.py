"""Brings messages that have been posted into line with edits, undos and corrections."""

import logging
from contextlib import suppress
from dataclasses import replace
from itertools import groupby
from operator import attrgetter

import discord

from bot.background.poster import Poster
from bot.background.webhooks import Voiceless, Webhooks
from bot.background.workers import Workers, backoff, put_off
from cogs.pipeline import wire
from cogs.pipeline.wire import UNREACHABLE
from cogs.ui.card import Card, Tone
from cogs.ui.parts import Part
from cogs.ui.revision import Change, changes
from engine.core.caller import Caller
from engine.core.prose import Link
from engine.core.server import Announcement, Board, GameKey, Message
from engine.runtime.lookup import load_game, rules_of
from engine.runtime.referee import Referee
from engine.store.changes import Changes

log = logging.getLogger(__name__)

_WITHHELD = "*(Discord refused the edited words. Their writer can edit them again.)*"
_GONE = (wire.UNKNOWN_MESSAGE, wire.UNKNOWN_CHANNEL)


class Reviser:
    def __init__(self, referee: Referee, poster: Poster, webhooks: Webhooks) -> None:
        self._referee, self._poster, self._webhooks = referee, poster, webhooks
        self._messages, self._writer = referee.database.reader.messages, referee.database.writer
        self._due: dict[GameKey, set[int]] = {}
        self._waiting: dict[GameKey, set[int]] = {}
        """For the courier, which has yet to post what they would revise."""
        self.workers = Workers(self._work)

    def revise(self, game: GameKey, entry: int) -> None:
        self._due.setdefault(game, set()).add(entry)
        self.workers.start_now(game)

    def posted(self, game: GameKey) -> None:
        for entry in self._waiting.pop(game, ()):
            self.revise(game, entry)

    def retry(self, server: int) -> None:
        for game in [game for game in self._due if game[0] == server]:
            self.workers.start_now(game)

    async def _work(self, game: GameKey) -> None:
        """An entry that fails is tried again later, and holds up no other."""
        due, waits = self._due[game], backoff()
        while due:
            failed = {entry for entry in sorted(due) if not await self._try(game, entry)}
            due |= failed
            if failed and due == failed:
                await self.workers.rest(game, next(waits))
        del self._due[game]

    async def _try(self, game: GameKey, entry: int) -> bool:
        self._due[game].discard(entry)
        self._waiting.setdefault(game, set()).add(entry)  # first, or `posted` could slip by
        try:
            await self._writer.catch_up()
            entries = await self._touched(game, entry)
            if any([await self._messages.is_owed(*game, number) for number in entries]):
                return True
            for number in entries:
                await self._redraw(game, number)
        except Exception as error:
            put_off(log, f"Revising entry {entry} of game {game}", error, UNREACHABLE)
            return False
        if waiting := self._waiting.pop(game, set()) - {entry}:
            self._waiting[game] = waiting
        if entry not in self._due[game]:
            done = Changes(game[0])
            done.revised(game[1], entry)
            self._writer.write_soon(done)
        return True

    async def _touched(self, game: GameKey, number: int) -> list[int]:
        """The entry, those that posted its prose, and those that it corrects."""
        async with self._referee.session(Caller(server=game[0])) as session:
            if game[1] not in session.server.games:  # the server is erased
                return []
            journal = session.journal_of(rules_of(session, game[1]), game[1])
        touched = {number} | await self._messages.posted_with(*game, number)
        if corrections := [fact for fact in (await journal.entry(number)).facts if fact.corrects]:
            async for entry in replace(journal, length=number - 1).stream():
                if any(each.concerns(fact) for each in corrections for fact in entry.facts):
                    touched.add(entry.number)
        return sorted(touched)

    async def _redraw(self, game: GameKey, number: int) -> None:
        by_channel = attrgetter("channel")
        messages = sorted(await self._messages.of_entry(*game, number), key=by_channel)
        for channel, group in groupby(messages, by_channel):
            async with self._referee.session(Caller(server=game[0])) as session:
                live = await load_game(session, game[1])
                journal = session.journal_of(live.rules, game[1])
                scene = await journal.scene(session.server, number, live)
                wanted = list(changes(scene, live.state, await journal.struck(0), list(group)))
            for change in wanted:
                await self._make(Announcement(*game, number, channel), change)

    async def _make(self, where: Announcement, change: Change) -> None:
        old, part = change
        new = None
        try:
            new = await self._reopening(where, change)
        except Voiceless as trouble:
            assert old
            new = await self._replace(where, old, part, str(trouble))
        except discord.HTTPException as error:
            if error.code not in _GONE:
                raise
            if part and old and part.post and error.code == wire.UNKNOWN_MESSAGE:
                new = part.tied(where, old.message, webhook=old.webhook)  # a moderator's doing
        rows = Changes(where.server)
        if old:
            rows.untie(old)
        if new:
            rows.tie(new)
        await self._writer.write(rows)

    async def _reopening(self, where: Announcement, change: Change) -> Message | None:
        """An archived thread refuses edits."""
        try:
            return await self._show(where, *change)
        except discord.HTTPException as error:
            if error.code != wire.ARCHIVED:
                raise
        await self._poster.calls.wait()
        await self._poster.client.http.edit_channel(where.channel, archived=False)
        return await self._show(where, *change)

    async def _show(
        self, where: Announcement, old: Message | None, part: Part | None
    ) -> Message | None:
        if old is None:
            assert part
            return await self._continue(where, part, "continued from above, after an edit")
        board = Board(old.channel, old.message, old.entry)
        if part is None:
            await (self._webhooks.delete(old) if old.webhook else self._poster.delete(board))
            return None
        if not old.webhook:
            await self._poster.show(board, part.card)
        else:
            try:
                await self._webhooks.edit(old, part.card.prose[0])
            except discord.HTTPException as error:
                if not wire.refuses_content(error):
                    raise
                await self._webhooks.edit(old, replace(part.card.prose[0], text=_WITHHELD))
        return part.tied(where, old.message, webhook=old.webhook, trouble=old.trouble)

    async def _continue(self, where: Announcement, part: Part, why: str) -> Message:
        prose = part.card.prose[0]
        card = Card(prose=[replace(prose, footer=f"{prose.footer} · {why}")])
        message = await self._poster.send(where.channel, card, (*where, part.digest))
        return replace(part, voiced=False).tied(where, message)

    async def _replace(
        self, where: Announcement, old: Message, part: Part | None, why: str
    ) -> Message | None:
        """Only its own webhook can change a message. Deleting it takes Manage Messages."""
        new = await self._continue(where, part, "edited, and posted anew") if part else None
        with suppress(discord.NotFound):
            try:
                await self._poster.delete(Board(old.channel, old.message, old.entry))
            except discord.Forbidden:
                url = Link(old.channel, old.message).url(where.server)
                deed = "replaced" if part else "deleted"
                text = f"[This message]({url}) has been {deed}, but I cannot remove it: {why}."
                notice = Card(text=[f"{text} A moderator can."], tone=Tone.WARNING)
                await self._poster.send(old.channel, notice, ("stuck", old.message))
        return new
