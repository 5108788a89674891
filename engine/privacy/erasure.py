"""A server's records without one person. Numbers stay, so every game replays as it did."""

from collections.abc import Collection
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from engine.core.game import Entry
from engine.core.server import Player
from engine.core.sheet import Character, Sheet
from engine.text.words import Words

ERASED = Words("(erased)")


def erased_player(player: Player) -> Player:
    return Player(player.number, None, "A former player")


def erased_character(character: Character) -> Character:
    """What its Reserves began with stays, because the ledger counts from there."""
    name, sheet = f"Unnamed {character.number}", Sheet(reserves=character.sheet.reserves)
    return Character(
        character.number, character.player, name, sheet, npc=character.npc, retired=True
    )


def erased_entry(entry: Entry, player: int, characters: Collection[int]) -> Entry:
    """Without what was typed by the player or for them, or copied from their characters' sheets."""

    def erase(value: Any, theirs: bool, owner: int | None) -> Any:
        if isinstance(value, Words):
            return ERASED if theirs else value
        if isinstance(value, Struct):
            fields = asdict(value)
            owner = fields.get("character", owner)
            if owner is not None and getattr(value, "from_sheet", False):
                theirs = owner in characters
            return replace(value, **{n: erase(part, theirs, owner) for n, part in fields.items()})
        if isinstance(value, dict):
            return {key: erase(part, theirs, owner) for key, part in value.items()}
        if isinstance(value, tuple | list):
            parts = [erase(part, theirs, owner) for part in value]
            return type(value)(*parts) if hasattr(value, "_fields") else type(value)(parts)
        return value

    return replace(
        entry, facts=erase(entry.facts, player in (entry.player, entry.stood_in_for), None)
    )
