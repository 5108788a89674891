"""The posts that a story's channel got by hand or through other bots. None is ever stored."""

from collections import deque
from collections.abc import AsyncIterator, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from typing import NamedTuple

import discord
from discord.utils import snowflake_time, time_snowflake

from cogs.chronicle.compiling import ONLY_ITS_OWN
from cogs.chronicle.mentions import with_names
from cogs.chronicle.model import Told, Voice
from cogs.chronicle.repeats import Known
from cogs.chronicle.source import Source
from cogs.pipeline import wire
from cogs.pipeline.access import may_read_back
from cogs.pipeline.host import host_of
from cogs.pipeline.serve import Progress
from cogs.ui.render import Json
from engine import limits
from engine.slices import line, sliced
from engine.text.words import one_line, tidy

MOST = 20_000
"""Messages. Reading them takes a few minutes, and an answer is due within fifteen."""
_ALSO = "This chronicle also holds the other posts of the story's channel."
_WRITTEN = (discord.MessageType.default.value, discord.MessageType.reply.value)
_BESIDES_TEXT = (
    "embeds",
    "attachments",
    "components",
    "sticker_items",
    "poll",
    "message_snapshots",
)
_ONE_POST = timedelta(minutes=2)
"""Messages in one voice that follow each other so closely are one long post."""


class Others(NamedTuple):
    posts: Sequence[Told] = ()
    scope: str = ONLY_ITS_OWN
    """For the book."""
    trouble: str | None = None
    """For the one who asked for it."""


async def other_posts(
    interaction: discord.Interaction, channel: int, source: Source, progress: Progress
) -> Others:
    began_at = source.frame.began_at
    if not (host_of(interaction).reads_messages and began_at) or source.game.state.homeless:
        return Others()
    reader_may, bot_may = may_read_back(interaction, channel)
    if not reader_may:
        return _without(
            channel, "they are only for someone who may read its history. If you may, ask there"
        )
    if not bot_may:
        return _without(channel, "I need View Channel and Read Message History there")
    gathering, read = _Gathering(source, await Known.of(source)), 0
    try:
        async for page in _pages(interaction, channel, began_at, source.ended_at):
            await gathering.take(interaction, page)
            if (read := read + len(page)) >= MOST:
                cut = f"Of the story's channel, only the last {MOST:,} messages were read."
                return Others(gathering.posts, f"{_ALSO} {cut}", cut)
            if len(page) == wire.PAGE:
                await progress(f"Reading <#{channel}>: {read:,} messages so far…")
    except wire.UNREACHABLE:
        return _without(channel, "Discord did not give them to me. Try again in a while")
    if gathering.withheld > len(gathering.posts):
        return _without(channel, "my host has yet to switch on Message Content Intent")
    return Others(gathering.posts, _ALSO)


def _without(channel: int, why: str) -> Others:
    return Others(trouble=f"The other posts of <#{channel}> are not in it: {why}.")


async def _pages(
    interaction: discord.Interaction, channel: int, since: datetime, until: datetime | None
) -> AsyncIterator[list[Json]]:
    """Backwards in time."""
    first = time_snowflake(since)
    before = time_snowflake(until, high=True) if until else interaction.id
    while True:
        async with line("reading channels"):  # so all chronicles take little of the bot's ration
            page = await wire.Channel(interaction.client, channel).before(before)
        if within := [message for message in page if int(message["id"]) >= first]:
            yield within
        if len(within) < wire.PAGE:
            return
        before = int(page[-1]["id"])


class _Gathering:
    """Takes messages, the newest first."""

    def __init__(self, source: Source, known: Known) -> None:
        self.posts = deque[Told]()
        self.withheld = 0
        """Messages that came with nothing in them, as all do without the intent."""
        self._known = known
        self._server = source.server
        self._adjoins = False

    async def take(self, interaction: discord.Interaction, page: list[Json]) -> None:
        ties = host_of(interaction).referee.database.reader.messages
        tied = await ties.posted_between(self._server.id, int(page[-1]["id"]), int(page[0]["id"]))
        assert interaction.client.user
        ourselves = {str(interaction.application_id), str(interaction.client.user.id)}
        async for message in sliced(page):
            senders = (message["author"]["id"], message.get("application_id"))
            is_ours = int(message["id"]) in tied or not ourselves.isdisjoint(senders)
            post = None if is_ours or message["type"] not in _WRITTEN else self._told(message)
            if post:
                self._add(post)
            self._adjoins = bool(post)

    def _told(self, message: Json) -> Told | None:
        text, at = tidy(message["content"]), snowflake_time(int(message["id"]))
        self.withheld += not (message["content"] or any(map(message.get, _BESIDES_TEXT)))
        author, picture = message["author"], None
        if not text or self._known.holds(message["id"], self._name(author), text, at):
            return None
        names = {user["id"]: self._name(user) for user in message.get("mentions", ())}
        if message.get("webhook_id") and author.get("avatar"):  # a character's, and no person's
            picture = f"{discord.Asset.BASE}/avatars/{author['id']}/{author['avatar']}.png?size=128"
        return Told(Voice(self._name(author), picture), "", at, with_names(text, names))

    def _name(self, user: Json) -> str:
        player = self._server.users.get(int(user["id"]))
        return player.name if player else one_line(user.get("global_name") or user["username"])

    def _add(self, post: Told) -> None:
        below = self.posts[0] if self._adjoins else None
        if below and _goes_on(post, below):
            self.posts[0] = replace(post, text=f"{post.text}\n\n{below.text}")
        else:
            self.posts.appendleft(post)


def _goes_on(above: Told, below: Told) -> bool:
    fits = len(above.text) + len(below.text) < limits.STORY
    return fits and above.voice == below.voice and below.at - above.at < _ONE_POST
