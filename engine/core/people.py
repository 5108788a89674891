"""Someone at one game, as its rules see them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from engine.core.house_rules import ORIGINAL, HouseRules
from engine.core.sheet import Character
from engine.refusal import Refusal

if TYPE_CHECKING:
    from engine.core.header import Header


@dataclass(frozen=True, kw_only=True)
class Person:
    player: int
    gm: bool
    """False for a GM whose own character is a contestant."""
    characters: Mapping[int, Character]
    playing_gm: bool = False
    playing_in: Sequence["Header"] = ()
    """Of a GM: the server's running games in which they have a character of their own."""

    approval: bool = False
    """Whether the server has its GMs approve sheets."""
    house: HouseRules = ORIGINAL
    """The server's rules as they are now, in which its sheets are written."""

    @cached_property
    def recused_in(self) -> dict[int, "Header"]:
        """By character, a game that hides its sheet from them."""
        return {c: game for game in self.playing_in if game.hides_sheets for c in game.entrants}

    def plays(self, character: int) -> bool:
        """Whether the character is theirs. NPCs belong to all the GMs."""
        sheet = self.characters[character]
        return self.gm if sheet.npc else sheet.player == self.player

    def owns(self, character: int | None) -> bool:
        """Whether they play the character for themself, rather than as an NPC."""
        return (
            character is not None and self.plays(character) and not self.characters[character].npc
        )

    def name(self, character: int) -> str:
        return self.characters[character].name

    def require_gm(self, deed: str) -> None:
        if not self.gm:
            why = " With your own character in this game, you count as a player." * self.playing_gm
            raise Refusal(f"Only a GM can {deed}.{why}")
