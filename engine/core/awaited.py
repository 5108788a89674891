"""Whom a game waits for, in a form that its header can hold."""

from enum import StrEnum, auto

import msgspec


class Lobby(StrEnum):
    OPEN = auto()
    CLOSED = auto()
    """To all but the invited."""


class Awaited(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    """Whom a running game may want something from. It may name too many, but never too few."""

    characters: tuple[int, ...] = ()
    players: tuple[int, ...] = ()
    gms: bool = False
    anyone: bool = False
    lobby: Lobby | None = None
    """Of a game that has yet to begin."""


NOBODY, ANYONE = Awaited(), Awaited(anyone=True)
