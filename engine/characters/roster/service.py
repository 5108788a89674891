"""Reading a roster, and importing it: all or nothing."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from engine import limits
from engine.characters import service
from engine.characters.roster.document import read_document
from engine.characters.roster.grids import grids, text_of
from engine.characters.roster.model import Listing, Roster
from engine.characters.roster.table import read_table
from engine.core.server import Player
from engine.core.sheet import Character
from engine.refusal import Refusal
from engine.runtime.session import Session
from engine.text.words import fold, quote


class Imported(NamedTuple):
    character: Character
    change: Literal["new", "changed", "unchanged"]


def check_size(size: int) -> None:
    if size > limits.UPLOAD:
        raise Refusal(f"A file can be 1 MB at most; this has {size / limits.UPLOAD:.1f} MB.")


def read_roster(data: bytes) -> Roster:
    """It needs no server, so it can run in a thread."""
    check_size(len(data))
    text = text_of(data)
    is_json = text.lstrip().startswith(("{", "["))
    roster = read_document(text) if is_json else read_table(grids(data, text))
    if not (roster.listings or roster.faults):
        raise Refusal("That file holds no characters.")
    return roster


def import_roster(
    session: Session, roster: Roster, members: Mapping[str, tuple[int, str]]
) -> list[Imported]:
    """`members` gives the user and the name for each player in the file that Discord knows."""
    imported = []
    for listing in roster.listings.values():
        player = None
        with roster.at(listing.player_place):
            player = _player(session, listing.player, members)
        if player:
            with roster.at(listing.place):
                imported.append(_import(session, listing, player))
    roster.require_faultless()
    return imported


def _player(session: Session, typed: str, members: Mapping[str, tuple[int, str]]) -> Player:
    me = session.player
    if fold(typed).strip("<@!>") in ("", fold(me.name), str(me.user)):
        return me
    if member := members.get(typed):
        if member[0] == me.user:
            return me
        session.person().require_gm("import other players' characters")
        return session.meet(*member)
    session.person().require_gm("import other players' characters")
    wanted, players = fold(typed).strip("<@!>"), session.server.users.values()
    if len(known := [p for p in players if wanted in (fold(p.name), str(p.user))]) == 1:
        return known[0]
    raise Refusal(
        f"I can't tell which member {quote(typed)} is. Give their username, or their id as text."
    )


def _import(session: Session, listing: Listing, player: Player) -> Imported:
    own = session.server.characters_of(player.number, retired=True)
    namesakes = [character for character in own if fold(character.name) == fold(listing.name)]
    if not namesakes:
        return Imported(service.create(session, listing.name, listing.edits(), player), "new")
    before = min(namesakes, key=lambda character: character.retired)
    after = service.revise(session, before, listing.edits())
    return Imported(after, "unchanged" if after == before else "changed")
