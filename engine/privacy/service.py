"""Exporting and erasing a person's data, and erasing a server's."""

from collections.abc import AsyncIterator, Collection
from functools import partial

from engine.core.caller import Caller
from engine.core.game import Entry, Kinds
from engine.core.server import Announcement
from engine.privacy import erasure
from engine.privacy.dossier import dossier
from engine.runtime.referee import Referee
from engine.slices import line, sliced
from engine.store.changes import Changes
from engine.store.database import Database
from engine.store.traces import Traces

REWORDED = 200
"""Entries that one commit rewrites."""


async def export(database: Database, kinds: Kinds, user: int) -> bytes:
    async with dossier(database, kinds, user) as text:
        return b"".join([piece.encode() async for piece in text])


async def erase_player(referee: Referee, kinds: Kinds, server_id: int, player: int) -> None:
    """The server plays on, but for a moment at the start and one at the end."""
    database = referee.database
    traces = Traces(database.reader, kinds, server_id, player)
    async with line("erasure", database, server_id):  # or one would write back another's words
        async with referee.overhaul(server_id):
            characters = await _erase_records(database, traces)
        erase = partial(_erase_words, database, traces, characters)
        before = await traces.games()
        await erase(traces.entries(characters, before))
        async with referee.overhaul(server_id):
            # Moves that were made meanwhile may have copied their words from a game in memory.
            games = await traces.games()
            async for number, game in sliced(games.items()):
                if game.entries > (read := before[number].entries if number in before else 0):
                    await erase(traces.entries_after(characters, games, number, read))
            await database.erasures.drop_drafts(server_id, player, characters)


async def _erase_records(database: Database, traces: Traces) -> set[int]:
    """From here on they make no move, and no move reads their sheets."""
    changes, characters = Changes(traces.server), await traces.characters()
    changes.record(erasure.erased_player(await traces.record()), new=False)
    for character in characters:
        changes.record(erasure.erased_character(character), new=False)
    await database.writer.write(changes)
    return {character.number for character in characters}


async def _erase_words(
    database: Database,
    traces: Traces,
    characters: Collection[int],
    entries: AsyncIterator[tuple[int, Entry]],
) -> None:
    changes = Changes(traces.server)
    async for game, entry in entries:
        if (erased := erasure.erased_entry(entry, traces.player, characters)) != entry:
            changes.reword(game, erased)
        if len(changes.rows) == REWORDED:
            await database.writer.write(changes)
            changes = Changes(traces.server)
    if changes:
        await database.writer.write(changes)


async def withdraw(
    referee: Referee, kinds: Kinds, server_id: int, player: int
) -> list[Announcement]:
    """Take an erased player's characters out of the games that would go on counting them."""
    async with referee.session(Caller(server=server_id)) as session:
        characters = [c.number for c in session.server.characters_of(player, retired=True)]
        for rules in kinds.values():
            for game in await session.running(rules):
                for character in characters:
                    if not game.state.over:
                        session.play(game, rules.withdraw, character)
                if not game.state.over:
                    session.play(game, rules.uninvite, player)
    return session.owed


async def erase_server(referee: Referee, server_id: int) -> None:
    async with referee.overhaul(server_id):
        await referee.database.erasures.drop_server(server_id)
