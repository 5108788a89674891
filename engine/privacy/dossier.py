"""All that is stored about a person, as JSON. docs/formats.md describes it."""

from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager

from msgspec import Raw

from engine.characters.roster import document
from engine.core.game import Entry, Fact, Game, Kinds, Person, Rules, S
from engine.core.server import Server
from engine.records import archive, history
from engine.slices import sliced
from engine.store.database import Database
from engine.store.journals import Tail, room_for
from engine.store.traces import Extent, Traces

FORMAT = "roundkeeper-person"
VERSION = 1


@asynccontextmanager
async def dossier(database: Database, kinds: Kinds, user: int) -> AsyncIterator[AsyncIterator[str]]:
    """From every server. It reads what is committed, since another process may own some."""
    found = []
    for server, player in await database.erasures.players_of(user):
        traces = Traces(database.reader, kinds, server, player)
        found.append((traces, await traces.played()))
    entries = sum(game.entries for _, games in found for game in games.values())
    servers = (await _server(traces, games) async for traces, games in sliced(found))
    async with room_for(database.reader, entries):
        yield archive.document_text(
            {"format": FORMAT, "version": VERSION, "user": str(user), "servers": servers}
        )


async def _server(traces: Traces, games: Mapping[int, Extent]) -> dict[str, object]:
    server, player = Server(traces.server), await traces.record()
    async for character in sliced(await traces.characters(everyones=True)):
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
        "games": (
            {
                "number": number,
                "kind": (kind := games[number].kind),
                "entries": _moves(server, reader, traces.kinds[kind], number, journal),
            }
            async for number, journal in traces.journals(games)
        ),
        "drafts": [Raw(body) for body in await traces.reader.drafts(server.id, player.number)],
    }


async def _moves(
    server: Server, reader: Person, rules: Rules[S], number: int, journal: list[Entry]
) -> AsyncIterator[archive.ArchivedEntry]:
    async for entry, facts in _seen(server, reader, Game(rules, number, rules.state()), journal):
        theirs = reader.player in (entry.player, entry.stood_in_for)
        if theirs and (archived := archive.archived(rules, entry, facts)):
            yield archived


async def _seen(
    server: Server, reader: Person, blank: Game[S], journal: list[Entry]
) -> AsyncIterator[tuple[Entry, Sequence[Fact[S]]]]:
    if not history.has_secrets(blank.rules):
        async for entry in sliced(journal):
            yield entry, entry.facts
        return
    game = await Tail(blank, journal).replay()
    async for step in sliced(history.walk(server, game, journal, reader)):
        yield step.scene.entry, step.facts
