"""Makes a revision's changes in Discord, in whichever way is still open."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

import discord

from bot.background.poster import Poster
from bot.background.webhooks import Voiceless, Webhooks
from cogs.pipeline import wire
from cogs.ui.card import Card, Tone
from cogs.ui.parts import Part
from cogs.ui.revision import Change
from engine.core.prose import Link, Origin
from engine.core.server import Announcement, Board, Message
from engine.store.changes import Changes
from engine.store.writer import Writer

_WITHHELD = "*(Discord refused the edited words. Their writer can edit them again.)*"


class Amender:
    def __init__(self, writer: Writer, poster: Poster, webhooks: Webhooks) -> None:
        self._writer, self._poster, self._webhooks = writer, poster, webhooks

    async def make(self, where: Announcement, changes: Sequence[Change], version: int) -> None:
        """`version` tells this revision's new messages from those of an earlier one."""
        anew: list[tuple[Change, str | None]] = []
        stuck: dict[Origin | None, str] = {}
        try:
            for change in changes:
                old, part = change
                # Once a piece has to move to the foot of the channel, those after it follow.
                why = stuck.get(old.origin) if old and not old.result else None
                if old is None or why:
                    anew.append((change, why))
                elif not change.is_made:
                    try:
                        await self._note(where, old, await self._in_place(where, old, part))
                    except Voiceless as trouble:
                        stuck[old.origin] = str(trouble)
                        anew.append((change, str(trouble)))
            if anew:
                async with self._poster.floors.turn(where.channel, alone=True):
                    await self._at_the_foot(where, anew, version)
        except discord.NotFound as error:
            if error.code != wire.UNKNOWN_CHANNEL:
                raise

    async def _in_place(
        self, where: Announcement, old: Message, part: Part | None
    ) -> Message | None:
        # A message that a moderator has deleted keeps its share, so that it is not posted again.
        await self._unless_deleted(old, partial(self._show, old, part))
        way = {"webhook": old.webhook, "trouble": old.trouble}
        return part.tied(where, old.message, **way) if part else None

    async def _show(self, old: Message, part: Part | None) -> None:
        if part is None:
            await (self._webhooks.delete(old) if old.webhook else self._poster.delete(_board(old)))
        elif not old.webhook:
            await self._poster.show(_board(old), part.card)
        else:
            try:
                await self._webhooks.edit(old, part.card.prose[0])
            except discord.HTTPException as error:
                if not wire.refuses_content(error):
                    raise
                await self._webhooks.edit(old, replace(part.card.prose[0], text=_WITHHELD))

    async def _unless_deleted(self, old: Message, change: Callable[[], Awaitable[None]]) -> None:
        """It reopens an archived thread, which refuses edits."""
        try:
            await change()
        except discord.HTTPException as error:
            if error.code == wire.ARCHIVED:
                await self._poster.calls.wait()
                await self._poster.client.http.edit_channel(old.channel, archived=False)
                await change()
            elif error.code != wire.UNKNOWN_MESSAGE:
                raise

    async def _at_the_foot(
        self, where: Announcement, anew: Sequence[tuple[Change, str | None]], version: int
    ) -> None:
        """Prose that has outgrown its messages, or whose webhook can change them no more."""
        left: list[tuple[Message, str]] = []
        for place, ((old, part), why) in enumerate(anew, -len(anew)):  # the same on a second try
            new = None
            if part:
                how = "edited, and posted anew" if old else "continued from above, after an edit"
                prose = replace(part.card.prose[0], footer=f"{part.card.prose[0].footer} · {how}")
                what = (*where, part.digest, old.message if old else (version, place))
                message = await self._poster.send(where.channel, Card(prose=[prose]), what)
                new = replace(part, voiced=False).tied(where, message, trouble=why)
            if old and why and not await self._remove(old):
                left.append((old, why))
            if left and place == -1:  # before the last note, so that a crash cannot lose it
                await self._own_up(where, left, replaced=any(new for (_, new), _ in anew))
            await self._note(where, old, new)

    async def _remove(self, old: Message) -> bool:
        """Without its webhook, that takes Manage Messages."""
        with suppress(discord.Forbidden):
            await self._unless_deleted(old, partial(self._poster.delete, _board(old)))
            return True
        return False

    async def _own_up(
        self, where: Announcement, left: Sequence[tuple[Message, str]], *, replaced: bool
    ) -> None:
        text = [
            f"[This message]({Link(old.channel, old.message).url(where.server)}) has been "
            f"{'replaced' if replaced else 'deleted'}, but I cannot remove it: {why}."
            for old, why in left
        ]
        notice = Card(text=[*text, "A moderator can."], tone=Tone.WARNING)
        await self._poster.send(where.channel, notice, ("stuck", left[-1][0].message))

    async def _note(self, where: Announcement, old: Message | None, new: Message | None) -> None:
        rows = Changes(where.server)
        if old:
            rows.untie(old)
        if new:
            rows.tie(new)
        self._writer.write_soon(rows)  # unlike `write`, it outlasts an outage
        await self._writer.catch_up()


def _board(message: Message) -> Board:
    return Board(message.channel, message.message, message.entry)
