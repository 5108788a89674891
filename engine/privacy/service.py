"""Exporting and erasing a person's data, and erasing a server's."""

from msgspec import Raw

from engine.characters.roster import document
from engine.core.caller import Caller
from engine.core.game import Game, Kinds, Person
from engine.core.server import Announcement, Server
from engine.privacy import erasure
from engine.records import archive
from engine.runtime.referee import Referee
from engine.store.changes import Changes
from engine.store.database import Database

FORMAT = "roundkeeper-person"
VERSION = 1


async def export(database: Database, kinds: Kinds, user: int) -> bytes:
    """From every server. It reads what is committed, since another process may own some."""
    servers = []
    for server_id, number in await database.erasures.players_of(user):
        server = await database.reader.server(server_id)
        player, characters = server.players[number], server.characters_of(number, retired=True)
        servers.append(
            {
                "server": str(server_id),
                "player": number,
                "name": player.name,
                "muted": player.muted,
                "characters": [
                    {
                        "number": character.number,
                        "retired": character.retired,
                        # An NPC's secrets are all the GMs', and nobody's personal data.
                        "sheet": document.entry(character, private=not character.npc),
                        "awaiting_approval": character.proposal,
                    }
                    for character in characters
                ],
                "games": await _moves(database, kinds, server, number),
                "drafts": [Raw(body) for body in await database.reader.drafts(server_id, number)],
            }
        )
    return archive.write(
        {"format": FORMAT, "version": VERSION, "user": str(user), "servers": servers}
    )


async def _moves(database: Database, kinds: Kinds, server: Server, player: int) -> list[object]:
    reader = Person(player=player, gm=False, characters=server.characters)
    games: list[object] = []
    for header in server.games.values():
        rules = kinds[header.kind]
        journal = (await database.reader.journal(server.id, header.number, rules))[: header.entries]
        if own := {e.number for e in journal if player in (e.player, e.stood_in_for)}:
            game = Game(rules, header.number, rules.replay(journal), len(journal))
            entries = archive.archive(server, game, "", journal, reader).entries
            games.append(
                {
                    "number": header.number,
                    "kind": header.kind,
                    "entries": [e for e in entries if e.number in own],
                }
            )
    return games


async def erase_player(referee: Referee, kinds: Kinds, server_id: int, player: int) -> None:
    database = referee.database
    async with referee.overhaul(server_id):
        server, changes = await database.reader.server(server_id), Changes(server_id)
        characters = server.characters_of(player, retired=True)
        changes.record(erasure.erased_player(server.players[player]), new=False)
        for character in characters:
            changes.record(erasure.erased_character(character), new=False)
        numbers = {character.number for character in characters}
        for header in server.games.values():
            for entry in await database.reader.journal(
                server_id, header.number, kinds[header.kind]
            ):
                if (erased := erasure.erased_entry(entry, player, numbers)) != entry:
                    changes.reword(header.number, erased)
        await database.erasures.drop_drafts(server_id, player, numbers)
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
