"""A game as a JSON document, holding what one reader may see. docs/formats.md describes it."""

from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from datetime import datetime
from typing import Any, TypeVar

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import asdict, replace

from engine.core.dice import Die
from engine.core.game import Entry, Fact, Game, Person, Rules
from engine.core.house_rules import HouseRules
from engine.core.server import Header, Server
from engine.records import history
from engine.records.transcript import Transcript
from engine.refusal import Refusal
from engine.slices import sliced
from engine.store import codec

T = TypeVar("T")

FORMAT = "roundkeeper-game"
VERSION = 1


class Named(Struct, frozen=True):
    number: int
    name: str


class ArchivedCharacter(Named, frozen=True):
    player: int


class Portrait(Struct, frozen=True, omit_defaults=True):
    """What a chronicle shows of a character, besides the name."""

    character: int
    npc: bool = False
    avatar: str | None = None
    description: str | None = None


class ArchivedSeal(Struct, frozen=True):
    since: int
    hash: str
    secret: str | None
    """None while it is in use."""


class ArchivedEntry(Struct, frozen=True):
    number: int
    at: datetime
    player: int | None
    """None where the reader may know nothing of the move."""
    stood_in_for: int | None
    interaction: str | None
    """As text, because many JSON readers round numbers this large."""
    strikes: tuple[int, ...]
    dice: tuple[Die, ...]
    replaced_dice: bool
    facts: Raw


class Archive(Struct, frozen=True):
    format: str
    version: int
    number: int
    kind: str
    title: str
    over: bool
    players: list[Named]
    characters: list[ArchivedCharacter]
    seals: list[ArchivedSeal]
    entries: list[ArchivedEntry]
    cast: tuple[Portrait, ...] = ()
    timezone: str = "UTC"
    house_rules: HouseRules | None = None
    """The server's, as they are now."""


def archive(
    server: Server, game: Game[Any], title: str, journal: Sequence[Entry], reader: Person
) -> Archive:
    steps = history.walk(server, game, journal, reader)
    entries = (archived(game.rules, step.scene.entry, step.facts) for step in steps)
    return replace(
        outline(server.games[game.number], title),
        players=list(_players(server)),
        characters=list(_characters(server)),
        entries=list(filter(None, entries)),
        **_setting(server, game.state.cast()),
    )


def archive_text(transcript: Transcript, title: str) -> AsyncIterator[str]:
    """What `write` makes of `archive`, without either ever being whole in memory."""
    lists = {
        "players": sliced(_players(transcript.server)),
        "characters": sliced(_characters(transcript.server)),
        "entries": entries_of(transcript),
    }
    setting = _setting(transcript.server, transcript.cast)
    return document_text(asdict(outline(transcript.header, title)) | lists | setting)


def _setting(server: Server, cast: Iterable[int]) -> dict[str, Any]:
    sheets = map(server.characters.__getitem__, cast)
    return {
        "cast": tuple(Portrait(c.number, c.npc, c.avatar, c.description) for c in sheets),
        "timezone": server.setup.timezone,
        "house_rules": server.setup.rules,
    }


def outline(header: Header, title: str) -> Archive:
    """With its long lists empty."""
    seals = [
        ArchivedSeal(seal.since, seal.hash, None if seal is header.seal else seal.secret)
        for seal in header.seals
    ]
    return Archive(
        FORMAT, VERSION, header.number, header.kind, title, header.over, [], [], seals, []
    )


def _players(server: Server) -> Iterator[Named]:
    return (Named(player.number, player.name) for player in server.players.values())


def _characters(server: Server) -> Iterator[ArchivedCharacter]:
    return (ArchivedCharacter(c.number, c.name, c.player) for c in server.characters.values())


async def entries_of(transcript: Transcript) -> AsyncIterator[ArchivedEntry]:
    async for entry, facts in transcript.entries():
        if kept := archived(transcript.journal.rules, entry, facts):
            yield kept


def archived(rules: Rules[Any], entry: Entry, facts: Sequence[Fact[Any]]) -> ArchivedEntry | None:
    """`facts` are those that the reader may know."""
    # Checking the dice needs every entry. Elsewhere, even the time of a hidden one may tell.
    if not (facts or rules.rolls_dice):
        return None
    return ArchivedEntry(
        entry.number,
        entry.at,
        entry.player if facts else None,
        entry.stood_in_for if facts else None,
        None if entry.interaction is None else str(entry.interaction),
        entry.strikes,
        entry.dice,
        entry.replaced_dice,
        Raw(codec.encode(facts)),
    )


def write(document: object) -> bytes:
    return msgspec.json.format(codec.encode(document)).encode() + b"\n"


async def document_text(document: dict[str, object]) -> AsyncIterator[str]:
    """What `write` gives, piece by piece. An async iterator stands for a list."""
    async for piece in _pieces(document, "\n"):
        yield piece
    yield "\n"


async def _pieces(value: Any, margin: str) -> AsyncIterator[str]:
    if isinstance(value, dict):
        members = sliced((f"{codec.encode(name)}: ", part) for name, part in value.items())
        opening, closing = "{}"
    else:
        members = (("", item) async for item in value)
        opening, closing = "[]"
    before, inner = opening, margin + "  "
    async for label, member in members:
        if isinstance(member, dict | AsyncIterator):
            yield before + inner + label
            async for piece in _pieces(member, inner):
                yield piece
        else:
            yield before + inner + label + _indented(member, inner)
        before = ","
    yield (opening if before == opening else margin) + closing


def _indented(value: object, margin: str) -> str:
    return msgspec.json.format(codec.encode(value)).replace("\n", margin)


class _Label(Struct):
    format: str = ""
    version: int = 0


def read(text: str) -> Archive:
    return read_as(text, Archive, FORMAT, VERSION, "a game from /export in its format json")


def read_as(text: str, kind: type[T], format_: str, version: int, what: str) -> T:
    """A document of ours, checked first for its format and its version."""
    try:
        label = msgspec.json.decode(text, type=_Label)
        if label.format != format_:
            raise Refusal(f"That is not {what}.")
        if label.version > version:
            raise Refusal("That file is from a newer Roundkeeper. Upgrade to read it.")
        return msgspec.json.decode(text, type=kind)
    except (msgspec.DecodeError, RecursionError) as error:
        raise Refusal(f"That is not {what}: {error}.") from None
