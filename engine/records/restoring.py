"""An exported game, read back."""

from pathlib import Path
from typing import Any

import msgspec

from engine.core.game import CLOCK, Entry, Kinds, Rules
from engine.core.server import Player, Server, Setup
from engine.core.sheet import Character
from engine.records import archive
from engine.records.archive import Archive, Portrait
from engine.records.parcels import unpack
from engine.refusal import Refusal
from engine.store import codec
from engine.text.words import decode


def open_export(file: Path, kinds: Kinds) -> tuple[Archive, Rules[Any]]:
    try:
        game = archive.read(decode(unpack(file)))
    except OSError as error:
        raise Refusal(f"cannot read {error.filename or file}: {error.strerror}.") from None
    if game.kind not in kinds:
        raise Refusal(f"I know no game of the kind “{game.kind}”.")
    return game, kinds[game.kind]


def server_of(game: Archive, timezone: str) -> Server:
    """As much of it as the file tells: no sheet, and nobody's id."""
    server = Server(0, setup=Setup(timezone=timezone, rules=game.house_rules))
    portraits = {portrait.character: portrait for portrait in game.cast}
    for player in game.players:
        server.put(Player(player.number, None, player.name))
    for named in game.characters:
        shown = portraits.get(named.number, Portrait(named.number))
        server.put(
            Character(
                named.number,
                named.player,
                named.name,
                avatar=shown.avatar,
                npc=shown.npc,
                description=shown.description,
            )
        )
    return server


def entries_in(game: Archive, rules: Rules[Any]) -> list[Entry]:
    """Those of which its reader may know anything."""
    entries = []
    for kept in game.entries:
        try:
            facts = codec.fact_decoder(rules).decode(kept.facts)
        except msgspec.DecodeError as error:
            raise Refusal(f"move {kept.number} cannot be read: {error}.") from None
        if facts:
            by = kept.player or CLOCK
            entries.append(
                Entry(kept.number, kept.at, by, facts, kept.dice, kept.strikes, kept.stood_in_for)
            )
    return entries
