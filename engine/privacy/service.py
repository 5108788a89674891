"""Exporting and erasing a person's data, and erasing a server's."""

from collections.abc import AsyncIterator, Collection
from functools import partial
from typing import Any

from engine.core.awaited import Awaited
from engine.core.caller import Caller
from engine.core.game import Entry, Kinds, Rules
from engine.core.server import Announcement
from engine.privacy import erasure
from engine.privacy.dossier import dossier
from engine.runtime.absence import without
from engine.runtime.referee import Referee
from engine.runtime.session import Session
from engine.slices import line, sliced
from engine.store.changes import Changes
from engine.store.database import Database
from engine.store.footprints import Footprints

REWORDED = 200
"""Entries that one commit rewrites."""
_IDLE = vars(Rules)["withdraw"]
"""What a kind of game does about a forgotten player by default: nothing."""


async def export(database: Database, kinds: Kinds, user: int) -> bytes:
    async with dossier(database, kinds, user) as text:
        return b"".join([piece.encode() async for piece in text])


async def erase_player(referee: Referee, kinds: Kinds, server_id: int, player: int) -> None:
    """The server plays on, but for a moment at the start and one at the end."""
    database = referee.database
    footprints = Footprints(database.reader, kinds, server_id, player)
    async with line("erasure", database, server_id):  # or one would write back another's words
        async with referee.session(Caller(server=server_id)) as session:
            characters = _erase_records(session, player)
        erase = partial(_erase_words, database, footprints, characters)
        before = await footprints.games()
        await erase(footprints.entries(characters, before))
        async with referee.overhaul(server_id):
            # Moves that were made meanwhile may have copied their words from a game in memory.
            games = await footprints.games()
            async for number, game in sliced(games.items()):
                if game.entries > (read := before[number].entries if number in before else 0):
                    await erase(footprints.entries_after(characters, games, number, read))
            await database.erasures.drop_drafts(server_id, player, characters)
            await database.erasures.drop_borrowed(server_id, player)


def _erase_records(session: Session, player: int) -> set[int]:
    """From here on they make no move, and no move reads their sheets."""
    characters = session.server.characters_of(player, retired=True)
    session.save(erasure.erased_player(session.server.players[player]))
    for character in characters:
        session.save(erasure.erased_character(character))
    return {character.number for character in characters}


async def _erase_words(
    database: Database,
    footprints: Footprints,
    characters: Collection[int],
    entries: AsyncIterator[tuple[int, Entry]],
) -> None:
    changes = Changes(footprints.server)
    async for game, entry in entries:
        if (erased := erasure.erased_entry(entry, footprints.player, characters)) != entry:
            changes.reword(game, erased)
        if len(changes.rows) == REWORDED:
            await database.writer.write(changes)
            changes = Changes(footprints.server)
    if changes:
        await database.writer.write(changes)


async def withdraw(
    referee: Referee, kinds: Kinds, server_id: int, player: int
) -> list[Announcement]:
    """Take an erased player's characters out of the games that would go on counting them."""
    caller, theirs = Caller(server=server_id), []
    async with referee.session(caller) as session:
        characters = [c.number for c in session.server.characters_of(player, retired=True)]
        candidates = await _may_count(session, kinds, player, characters)
    async for rules, number in sliced(candidates):
        async with referee.session(caller) as session:  # for one game, so that others play between
            state = (await session.load(rules, number)).state
            if next(without(state, session.turn(state), rules, player, characters), None):
                theirs.append((rules, number))
    async with referee.session(caller) as session:
        async for rules, number in sliced(theirs):
            game = await session.load(rules, number)
            for character in characters:
                if not game.state.over:
                    session.play(game, rules.withdraw, character)
            if not game.state.over:
                session.play(game, rules.uninvite, player)
    return session.owed


async def _may_count(
    session: Session, kinds: Kinds, player: int, characters: list[int]
) -> list[tuple[Rules[Any], int]]:
    """The running games that name the player or their characters, or that list no entrants."""
    games = session.server.games
    acting = [r for r in kinds.values() if {r.withdraw, r.uninvite} != {_IDLE}]
    awaiting = await session.awaiting(Awaited(tuple(characters), (player,)), *acting)
    named = games.entered_by(characters) | {header.number for header in awaiting}
    return [
        (rules, number)
        for rules in acting
        for number in games.running_of(rules.kind)
        if number in named or not games[number].entrants
    ]


async def erase_server(referee: Referee, server_id: int) -> None:
    async with referee.overhaul(server_id):
        await referee.database.erasures.drop_server(server_id)
