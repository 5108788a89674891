"""Who may read all of a sheet, and change it: its player and the GMs. NPCs are the GMs' alone.

A GM who plays in a game that hides its sheets is recused from every character in it. That holds
in all games, since one sheet serves them all.
"""

from typing import NamedTuple

from engine.core.game import Person
from engine.core.sheet import Character
from engine.refusal import Refusal


class Recusal(NamedTuple):
    """A running game that hides its characters' sheets, and in which a GM plays."""

    kind: str
    game: int

    def __str__(self) -> str:
        return f"While you play in {self.kind} #{self.game}"


def recusals(person: Person) -> dict[int, Recusal]:
    """By character."""
    return {c: Recusal(game.kind, game.number) for c, game in person.recused_in.items()}


def is_gm_of(person: Person, character: int) -> bool:
    return person.gm and character not in person.recused_in


def open_to(character: Character, player: int, *, gm: bool) -> bool:
    return gm or (player == character.player and not character.npc)


def has_charge_of(reader: Person, character: int) -> bool:
    """Whether they may read a sheet's private part, and change the sheet."""
    return open_to(reader.characters[character], reader.player, gm=is_gm_of(reader, character))


def require_impartial(person: Person, character: int, what: str) -> None:
    if game := person.recused_in.get(character):
        recusal = Recusal(game.kind, game.number)
        raise Refusal(
            f"{recusal}, {what} of {person.name(character)} is out of your hands. "
            "Ask another GM, or wait until it has ended."
        )


def require_reader(reader: Person, character: int) -> None:
    """Ask this before looking anything up on a sheet's private part."""
    if not has_charge_of(reader, character):
        require_impartial(reader, character, "the sheet")
        raise Refusal(f"The scores of {reader.name(character)} are for their player and the GMs.")


def require_editor(person: Person, character: int) -> None:
    if not has_charge_of(person, character):
        require_impartial(person, character, "the sheet")
        raise Refusal(
            f"{person.name(character)} is not your character. Only its player or a GM can."
        )


def require_reviewer(person: Person, character: int, deed: str) -> None:
    person.require_gm(deed)
    require_impartial(person, character, "the review")
