"""A game as a JSON document, holding what one reader may see. docs/formats.md describes it."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, TypeVar

import msgspec
from msgspec import Raw, Struct

from engine.core.dice import Die
from engine.core.game import Entry, Game, Person
from engine.core.server import Server
from engine.records import history
from engine.refusal import Refusal
from engine.store import codec

T = TypeVar("T")

FORMAT = "roundkeeper-game"
VERSION = 1


class Named(Struct, frozen=True):
    number: int
    name: str


class ArchivedCharacter(Named, frozen=True):
    player: int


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


def archive(
    server: Server, game: Game[Any], title: str, journal: Sequence[Entry], reader: Person
) -> Archive:
    header = server.games[game.number]
    steps = history.walk(server, game, journal, reader)
    return Archive(
        FORMAT,
        VERSION,
        game.number,
        game.rules.kind,
        title,
        header.over,
        [Named(player.number, player.name) for player in server.players.values()],
        [ArchivedCharacter(c.number, c.name, c.player) for c in server.characters.values()],
        [
            ArchivedSeal(seal.since, seal.hash, None if seal is header.seal else seal.secret)
            for seal in header.seals
        ],
        # Checking the dice needs every entry. Elsewhere, even the time of a hidden one may tell.
        [_entry(step) for step in steps if step.facts or game.rules.rolls_dice],
    )


def _entry(step: history.Step) -> ArchivedEntry:
    entry = step.scene.entry
    return ArchivedEntry(
        entry.number,
        entry.at,
        entry.player if step.facts else None,
        entry.stood_in_for if step.facts else None,
        None if entry.interaction is None else str(entry.interaction),
        entry.strikes,
        entry.dice,
        entry.replaced_dice,
        Raw(codec.encode(step.facts)),
    )


def write(document: object) -> bytes:
    return msgspec.json.format(codec.encode(document)).encode() + b"\n"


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
