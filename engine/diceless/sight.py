"""Who may see what. Every fact, card, suggestion and refusal that holds a secret asks `may_see`."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import ClassVar

from msgspec import Struct

from engine.characters.access import has_charge_of, open_to, require_reader
from engine.core.game import Person, Turn
from engine.core.scores import key_of
from engine.core.sheet import Character
from engine.text.words import Words


class Named(Struct, frozen=True):
    """A score or a Core Value without its rating. Rules go by the key; the name is for cards."""

    from_sheet: ClassVar[bool] = True

    key: int
    name: Words

    @classmethod
    def called(cls, name: str) -> "Named":
        return cls(key_of(name), Words(name))


class Requirement(Struct, frozen=True):
    score: Named
    rating: int

    def __str__(self) -> str:
        return f"{self.score.name} {self.rating}"


Gate = tuple[Requirement, ...]
"""Alternatives, of which a reader has to meet one."""


@dataclass(frozen=True, kw_only=True)
class Veil:
    """Whom something is meant for, besides the GMs."""

    character: int | None = None
    """Whose own business it is."""
    author: int | None = None
    """The player who wrote it."""
    gate: Gate = ()
    game: int = 0
    """The game as of whose beginning scores count against the gate."""
    eyes: Collection[int] | None = None
    """The characters that a reader may look with, if not all of their own."""
    lifted: bool = False


def may_see(reader: Person, veil: Veil) -> bool:
    if veil.lifted or reader.player == veil.author:
        return True
    if has_charge_of(reader, veil.character) if veil.character else reader.gm:
        return True
    return next(ways_in(reader, veil), None) is not None


def ways_in(reader: Person, veil: Veil) -> Iterator[tuple[Character, Requirement]]:
    """Each of the reader's characters that passes the gate, and by which score."""
    if not veil.gate:
        return
    for number in reader.characters if veil.eyes is None else veil.eyes:
        character = reader.characters[number]
        if character.in_play and open_to(character, reader.player, gm=False):
            for way in veil.gate:
                if character.sheet.rating(way.score.key, veil.game) >= way.rating:
                    yield character, way


def use_sheet(turn: Turn, character: int) -> None:
    """Act as a character in a move that draws on the private part of its sheet."""
    turn.act_as(character)
    require_reader(turn, character)
