"""What a chronicle is made from: no more than its reader's JSON export holds.

So no secret can reach it but through `Fact.seen_by`, and a file gives the same book as the bot.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from heapq import merge
from operator import attrgetter
from typing import Any, Self

from discord.utils import snowflake_time
from msgspec.structs import replace

from cogs.ui.chronicle import Frame
from cogs.ui.presenter import PRESENTERS, Presenter
from engine.core.common_facts import Cited, Narrated
from engine.core.game import Entry, Game, Rules, struck_in
from engine.core.prose import Origin, Post
from engine.core.server import Server
from engine.records.transcript import Transcript
from engine.slices import gathered, sliced


@dataclass(frozen=True)
class Source:
    server: Server
    game: Game[Any]
    """As these entries leave it."""
    entries: Sequence[Entry]
    struck: set[int]
    last_move: Entry | None
    """The one that ended the game."""
    added: dict[int, Post]
    """By move, the story that it was given afterwards."""
    frame: Frame

    @classmethod
    async def of(cls, server: Server, rules: Rules[Any], number: int, seen: list[Entry]) -> Self:
        seen = await _as_posted(seen)
        state, struck, last_move, added = rules.state(), struck_in(seen), None, {}
        async for entry in sliced(entry for entry in seen if entry.number not in struck):
            entry.apply(state)
            if state.over and not last_move:
                last_move = entry
            if (story := entry.first(Narrated)) and story.about:
                origin = Origin(entry.number, 0)
                added[story.about] = Post(origin, entry.player, story.character, story.text)
        frame = PRESENTERS[rules.kind].frame(server, state)
        return cls(server, Game(rules, number, state), seen, struck, last_move, added, frame)

    @classmethod
    async def read(cls, transcript: Transcript) -> Self:
        known = transcript.entries()
        seen = [replace(entry, facts=tuple(facts)) async for entry, facts in known if facts]
        journal = transcript.journal
        return await cls.of(transcript.server, journal.rules, journal.game, seen)

    @property
    def presenter(self) -> Presenter[Any]:
        return PRESENTERS[self.game.rules.kind]

    @property
    def ended_at(self) -> datetime | None:
        return self.last_move.at if self.last_move else None


async def _as_posted(entries: list[Entry]) -> list[Entry]:
    """A message that was added to the story afterwards goes back to where it was posted."""
    others, added, by_time = list[Entry](), list[Entry](), attrgetter("at")
    async for entry in sliced(entries):
        cited = entry.first(Cited) if entry.lasting else None
        if cited and (message := cited.message).isdecimal():
            added.append(replace(entry, at=max(snowflake_time(int(message)), entries[0].at)))
        else:
            others.append(entry)
    return await gathered(merge(others, sorted(added, key=by_time), key=by_time))
