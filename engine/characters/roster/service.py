"""Reading a roster, and importing it: all or nothing."""

import asyncio
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from typing import Literal, NamedTuple

from engine import limits
from engine.characters import service
from engine.characters.roster import proxies
from engine.characters.roster.document import reading_document
from engine.characters.roster.grids import Rows, is_workbook, sheets_of, splits_of, text_of
from engine.characters.roster.model import Listing, NoRoster, Roster
from engine.characters.roster.steps import Steps, at_once, in_slices
from engine.characters.roster.table import reading_table
from engine.core.house_rules import ORIGINAL, HouseRules
from engine.core.server import Player
from engine.core.sheet import Character
from engine.refusal import Refusal
from engine.runtime.session import Session
from engine.text.words import fold, quote

_JSON = re.compile(r'\s*+(?:\{\s*+["}]|\[\s*+[{"\]])')
"""A sheet from a forum can begin with a bracket too: `[b]`, `{{Infobox`."""
_OF_AN_EXPORT = re.compile(r'"(?:members|tuppers|characters)"\s*+:')


class Imported(NamedTuple):
    character: Character
    change: Literal["new", "changed", "unchanged"]


def check_size(size: int) -> None:
    if size > limits.UPLOAD:
        raise Refusal(f"A file can be 1 MB at most; this has {size / limits.UPLOAD:.1f} MB.")


def read_roster(data: bytes, rules: HouseRules = ORIGINAL) -> Roster:
    check_size(len(data))
    return at_once(_reading(data, sheets_of(data) if is_workbook(data) else None, rules))


async def read_in_slices(data: bytes, rules: HouseRules = ORIGINAL) -> Roster:
    """`read_roster` for the event loop."""
    check_size(len(data))
    sheets = await asyncio.to_thread(sheets_of, data) if is_workbook(data) else None
    return await in_slices(_reading(data, sheets, rules))


def upload_check(filename: str) -> Callable[[int], None]:
    """What refuses a file of that name by its size, before it is fetched."""
    return proxies.check_size if filename.lower().endswith(".json") else check_size


async def read_upload(data: bytes, rules: HouseRules = ORIGINAL) -> Roster | proxies.Cast:
    """A roster, or the export of Tupperbox or PluralKit."""
    return await in_slices(proxies.reading(data)) or await read_in_slices(data, rules)


def _reading(data: bytes, sheets: Iterable[Rows] | None, rules: HouseRules) -> Steps[Roster]:
    if sheets is not None:
        return (yield from _reading_whole(reading_table(sheets, rules)))
    if _JSON.match(text := text_of(data)):
        return (yield from _reading_whole(reading_document(text, rules)))
    try:
        return (yield from _reading_whole(reading_table(splits_of(text), rules)))
    except NoRoster as refusal:
        if _OF_AN_EXPORT.search(text):  # as a sheet, its private parts would be shown and stored
            raise Refusal(
                "That export has been changed, and is no JSON. Export it again."
            ) from None
        refusal.text = text
        raise


def _reading_whole(reading: Steps[Roster]) -> Steps[Roster]:
    roster = yield from reading
    roster.drop_overfull()
    if not (roster.listings or roster.faults):
        raise NoRoster("\n".join(["That file holds no characters.", *roster.notes]))
    return roster


def import_roster(
    session: Session, roster: Roster, members: Mapping[str, tuple[int, str]]
) -> list[Imported]:
    """`members` gives the user and the name for each player in the file that Discord knows."""
    return at_once(importing(session, roster, members))


def importing(
    session: Session, roster: Roster, members: Mapping[str, tuple[int, str]]
) -> Steps[list[Imported]]:
    known = defaultdict[str, list[Player]](list)
    for each in session.server.users.values():
        for name in {fold(each.name), str(each.user)}:
            known[name].append(each)
    imported, players = [], dict[str, Player]()
    for listing in roster.listings.values():
        if listing.player not in players:
            with roster.at(listing.player_place):
                players[listing.player] = _player(session, listing.player, members, known)
        if player := players.get(listing.player):
            with roster.at(listing.place):
                imported.append(_import(session, listing, player))
        yield
    roster.require_faultless()
    return imported


def _player(
    session: Session,
    typed: str,
    members: Mapping[str, tuple[int, str]],
    known: Mapping[str, list[Player]],
) -> Player:
    me = session.player
    if fold(typed).strip("<@!>") in ("", fold(me.name), str(me.user)):
        return me
    if member := members.get(typed):
        if member[0] == me.user:
            return me
        session.person().require_gm("import other players' characters")
        return session.meet(*member)
    session.person().require_gm("import other players' characters")
    if len(named := known.get(fold(typed).strip("<@!>"), [])) == 1:
        return named[0]
    raise Refusal(
        f"I can't tell which member {quote(typed)} is. Give their username, or their id as text."
    )


def namesake(session: Session, player: Player, name: str) -> Character | None:
    """The character that an import of that name is merged into."""
    own, wanted = session.server.characters_of(player.number, retired=True), fold(name)
    namesakes = (character for character in own if fold(character.name) == wanted)
    return min(namesakes, key=lambda character: character.retired, default=None)


def _import(session: Session, listing: Listing, player: Player) -> Imported:
    if (before := namesake(session, player, listing.name)) is None:
        return Imported(service.create(session, listing.name, listing.edits(), player), "new")
    after = service.revise(session, before, listing.edits())
    return Imported(after, "unchanged" if after == before else "changed")
