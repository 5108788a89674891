"""Dice that anyone can check. docs/dice.md gives the derivation."""

import hashlib
import hmac
import secrets
from itertools import count

from msgspec import Struct

from engine.core.dice import Roll

_RANGE = 2**64


class Seal(Struct, frozen=True, gc=False):
    """The secret behind a game's dice, from one entry on."""

    since: int
    secret: str

    @classmethod
    def fresh(cls, since: int) -> "Seal":
        return cls(since, secrets.token_hex(32))

    @property
    def hash(self) -> str:
        return hashlib.sha256(bytes.fromhex(self.secret)).hexdigest()

    def face(self, entry: int, interaction: int | None, index: int, sides: int) -> int:
        for retry in count():
            message = f"{entry}:{interaction or 0}:{index}:{retry}".encode()
            drawn = int.from_bytes(hmac.digest(bytes.fromhex(self.secret), message, "sha256")[:8])
            if drawn < _RANGE - _RANGE % sides:  # the remainder would favour the low faces
                break
        return drawn % sides + 1

    def dice(self, entry: int, interaction: int | None) -> Roll:
        indices = count()
        return lambda sides: self.face(entry, interaction, next(indices), sides)

    def __repr__(self) -> str:
        return f"Seal(since={self.since})"
