"""Which character a diceless move is for."""

from engine.characters import service as characters
from engine.characters.access import require_reader
from engine.core.sheet import Character
from engine.runtime.session import Session


def scored(session: Session, typed: str | None) -> Character:
    """The character named, or the caller's that is made for diceless play."""
    return characters.choose(session, typed, fits=lambda c: bool(c.sheet.scores))


def known(session: Session, typed: str | None) -> Character:
    """The same, if the caller may read its sheet."""
    character = scored(session, typed)
    require_reader(session.person(), character.number)
    return character
