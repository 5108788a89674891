"""A server's records without one person. Numbers stay, so every game replays as it did."""

from collections.abc import Collection
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from engine.characters.sheet import Character, Sheet
from engine.characters.skills import Skill
from engine.game import Entry
from engine.server import Player
from engine.words import Words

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
    """Without the words that were typed by the player, for them, or about their characters."""
    authored = player in (entry.player, entry.stood_in_for)

    def erase(value: Any, theirs: bool) -> Any:
        if isinstance(value, Words):
            return ERASED if authored or theirs else value
        if isinstance(value, Skill) and not theirs:  # a GM copied it from someone else's sheet
            return value
        if isinstance(value, Struct):
            fields = asdict(value)
            theirs = theirs or fields.get("character") in characters
            return replace(value, **{name: erase(part, theirs) for name, part in fields.items()})
        if isinstance(value, dict):
            return {key: erase(part, theirs) for key, part in value.items()}
        if isinstance(value, tuple | list):
            parts = [erase(part, theirs) for part in value]
            return type(value)(*parts) if hasattr(value, "_fields") else type(value)(parts)
        return value

    return replace(entry, facts=erase(entry.facts, False))
