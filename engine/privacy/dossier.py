"""All that is stored about a person, as JSON. docs/formats.md describes it."""

from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager

from msgspec import Raw, Struct

from engine.characters.roster import document
from engine.core.game import Entry, Fact, Game, Kinds, Person, Rules, S
from engine.core.server import Message, Server
from engine.records import archive, history
from engine.slices import drained, sliced
from engine.store.database import Database
from engine.store.footprints import Extent, Footprints
from engine.store.journals import PAGE, Tail, room_for

FORMAT = "roundkeeper-person"
VERSION = 1

_Seen = AsyncIterator[tuple[Entry, Sequence[Fact[S]]]]
"""Entries, each with what the reader may know of it."""


class _Post(Struct):
    game: int
    entry: int | None
    channel: str
    message: str


@asynccontextmanager
async def dossier(database: Database, kinds: Kinds, user: int) -> AsyncIterator[AsyncIterator[str]]:
    """From every server. It reads what is committed, since another process may own some."""
    found = []
    for server, player in await database.erasures.players_of(user):
        footprints = Footprints(database.reader, kinds, server, player)
        found.append((footprints, await footprints.played()))
    held = (game for each in found for game in _read_whole(*each).values())
    servers = (await _server(footprints, games) async for footprints, games in sliced(found))
    async with room_for(database.reader, sum(game.entries for game in held)):
        yield archive.document_text(
            {"format": FORMAT, "version": VERSION, "user": str(user), "servers": servers}
        )


async def _server(footprints: Footprints, games: Mapping[int, Extent]) -> dict[str, object]:
    server, player = Server(footprints.server), await footprints.record()
    async for character in sliced(await footprints.characters()):
        server.put(character)
    characters = (
        {
            "number": character.number,
            "retired": character.retired,
            # An NPC's secrets are all the GMs', and nobody's personal data.
            "sheet": document.entry(character, private=not character.npc),
            "awaiting_approval": character.proposal,
        }
        for character in server.characters_of(player.number, retired=True)
    )
    reader = Person(player=player.number, gm=False, characters=server.characters)
    return {
        "server": str(server.id),
        "player": player.number,
        "name": player.name,
        "muted": player.muted,
        "characters": sliced(characters),
        "games": _games(footprints, server, reader, games),
        "drafts": [Raw(body) for body in await footprints.reader.drafts(server.id, player.number)],
        "posts": sliced(
            map(_post, await footprints.reader.messages.written_by(server.id, player.number))
        ),
    }


def _post(tie: Message) -> object:
    return _Post(tie.game, tie.source, str(tie.channel), str(tie.message))


async def _games(
    footprints: Footprints, server: Server, reader: Person, games: Mapping[int, Extent]
) -> AsyncIterator[dict[str, object]]:
    journals = footprints.journals(whole := _read_whole(footprints, games))
    async for number, game in sliced(games.items()):
        rules = footprints.kinds[game.kind]
        if number in whole:
            _, journal = await anext(journals)
            seen = _seen(server, reader, Game(rules, number, rules.state()), journal)
        else:
            seen = ((entry, entry.facts) async for entry in footprints.moves(number, game))
        yield {"number": number, "kind": game.kind, "entries": _own(footprints.player, rules, seen)}


async def _own(
    player: int, rules: Rules[S], seen: _Seen[S]
) -> AsyncIterator[archive.ArchivedEntry]:
    async for entry, facts in seen:
        theirs = player in (entry.player, entry.stood_in_for)
        if theirs and (archived := archive.archived(rules, entry, facts)):
            yield archived


def _read_whole(footprints: Footprints, games: Mapping[int, Extent]) -> dict[int, Extent]:
    """Those whose secrets take a replay to judge, and those that share a query with others."""
    secret = {kind for kind, rules in footprints.kinds.items() if history.has_secrets(rules)}
    return {n: game for n, game in games.items() if game.kind in secret or game.entries <= PAGE}


async def _seen(server: Server, reader: Person, blank: Game[S], journal: list[Entry]) -> _Seen[S]:
    if not history.has_secrets(blank.rules):
        async for entry in sliced(drained(journal)):
            yield entry, entry.facts
        return
    game = await Tail(blank, journal).replay()
    async for step in sliced(history.walk(server, game, journal, reader)):
        yield step.scene.entry, step.facts
