"""The posts that a story's channel got by hand or through other bots. None is ever stored."""

from collections.abc import AsyncIterator
from dataclasses import replace
from datetime import datetime, timedelta
from typing import NamedTuple

import discord
from discord.utils import snowflake_time, time_snowflake

from cogs.chronicle.mentions import with_names
from cogs.chronicle.model import Told, Voice
from cogs.chronicle.repeats import Known
from cogs.chronicle.source import Source
from cogs.pipeline import wire
from cogs.pipeline.access import may_read_back
from cogs.pipeline.host import host_of
from cogs.pipeline.serve import Progress
from cogs.ui.render import Json
from engine.slices import line, sliced
from engine.text.words import one_line, tidy

MOST = 20_000
"""Messages. Reading them takes a few minutes, and an answer is due within fifteen."""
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
    posts: list[Told] | None = None
    """None if the channel has not been read."""
    trouble: str | None = None


async def other_posts(
    interaction: discord.Interaction, channel: int, source: Source, progress: Progress
) -> Others:
    began_at = source.frame.began_at
    if not (host_of(interaction).reads_messages and began_at) or source.game.state.homeless:
        return Others()
    reader_may, bot_may = may_read_back(interaction, channel)
    if not reader_may:
        return _without(channel, "they are only for someone who may read its history, asking there")
    if not bot_may:
        return _without(channel, "I need View Channel and Read Message History there")
    gathering, read = _Gathering(source, await Known.of(source)), 0
    try:
        async for page in _pages(interaction, channel, began_at, source.ended_at):
            await gathering.take(interaction, page)
            if (read := read + len(page)) >= MOST:
                return Others(
                    gathering.posts, f"I read the first {MOST:,} messages of <#{channel}>."
                )
            if len(page) == wire.PAGE:
                await progress(f"Reading <#{channel}>: {read:,} messages so far…")
    except wire.UNREACHABLE:
        return _without(channel, "Discord did not give them to me. Try again in a while")
    if gathering.withheld > len(gathering.posts):
        return _without(channel, "my host has yet to switch on Message Content Intent")
    return Others(gathering.posts)


def _without(channel: int, why: str) -> Others:
    return Others(trouble=f"The other posts of <#{channel}> are not in it: {why}.")


async def _pages(
    interaction: discord.Interaction, channel: int, since: datetime, until: datetime | None
) -> AsyncIterator[list[Json]]:
    after, last = (
        time_snowflake(since),
        time_snowflake(until, high=True) if until else interaction.id,
    )
    while True:
        async with line("reading channels"):  # so all chronicles take little of the bot's ration
            page = await wire.Channel(interaction.client, channel).after(after)
        if within := [message for message in page if int(message["id"]) <= last]:
            yield within
        if len(within) < wire.PAGE:
            return
        after = int(page[-1]["id"])


class _Gathering:
    def __init__(self, source: Source, known: Known) -> None:
        self.posts: list[Told] = []
        self.withheld = 0
        """Messages that came with nothing in them, as all do without the intent."""
        self._known = known
        self._server = source.server
        self._follows = False

    async def take(self, interaction: discord.Interaction, page: list[Json]) -> None:
        ties = host_of(interaction).referee.database.reader.messages
        tied = await ties.posted_between(self._server.id, int(page[0]["id"]), int(page[-1]["id"]))
        assert interaction.client.user
        ourselves = {str(interaction.application_id), str(interaction.client.user.id)}
        async for message in sliced(page):
            senders = (message["author"]["id"], message.get("application_id"))
            is_ours = int(message["id"]) in tied or not ourselves.isdisjoint(senders)
            post = None if is_ours or message["type"] not in _WRITTEN else self._told(message)
            if post:
                self._add(post)
            self._follows = bool(post)

    def _told(self, message: Json) -> Told | None:
        text, at = tidy(message["content"]), snowflake_time(int(message["id"]))
        self.withheld += not (message["content"] or any(map(message.get, _BESIDES_TEXT)))
        if not text or self._known.holds(message["id"], text, at):
            return None
        names = {user["id"]: self._name(user) for user in message.get("mentions", ())}
        author, picture = message["author"], None
        if message.get("webhook_id") and author.get("avatar"):  # a character's, and no person's
            picture = f"{discord.Asset.BASE}/avatars/{author['id']}/{author['avatar']}.png?size=128"
        return Told(Voice(self._name(author), picture), "", at, with_names(text, names))

    def _name(self, user: Json) -> str:
        player = self._server.users.get(int(user["id"]))
        return player.name if player else one_line(user.get("global_name") or user["username"])

    def _add(self, post: Told) -> None:
        above = self.posts[-1] if self._follows else None
        if above and above.voice == post.voice and post.at - above.at < _ONE_POST:
            self.posts[-1] = replace(post, at=above.at, text=f"{above.text}\n\n{post.text}")
        else:
            self.posts.append(post)
