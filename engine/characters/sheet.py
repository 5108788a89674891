"""A character and what is written on its sheet."""

from msgspec import Struct

from engine.characters.skills import Skill
from engine.refusal import Refusal


class Sheet(Struct, frozen=True):
    skills: tuple[Skill, ...] = ()
    level: int | None = None
    pool: int | None = None


class Character(Struct, frozen=True):
    number: int
    player: int
    name: str
    sheet: Sheet = Sheet()
    avatar: str | None = None
    npc: bool = False
    retired: bool = False

    def require_in_play(self) -> None:
        """Check that the character may enter a new game."""
        if self.retired:
            raise Refusal(f"{self.name} is retired. Bring them back with /character use.")
