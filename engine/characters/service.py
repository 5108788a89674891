"""Creating, changing and choosing characters."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from urllib.parse import urlsplit

from msgspec.structs import replace

from engine import limits, words
from engine.catalog import Catalog
from engine.characters.reading import SKILLS, parts, read_skills
from engine.characters.sheet import Character, Sheet
from engine.refusal import Refusal, within
from engine.session import Session
from engine.words import fold, listed, quote

CHARACTERS = Catalog[Character]("character", lambda c: c.name, lambda c: c.number)


@dataclass(frozen=True, kw_only=True)
class Edits:
    """What a player typed. Whatever is None stays as it is."""

    name: str | None = None
    skills: str | None = None
    level: int | None = None
    pool: int | None = None
    avatar: str | None = None
    npc: bool | None = None
    remove: str | None = None


def find(session: Session, typed: str) -> Character:
    """Any character of the server. Among namesakes, the caller's own comes first."""
    everyone = session.server.characters.values()
    matches = CHARACTERS.matches(typed, everyone)
    in_play = [c for c in matches if not c.retired]
    own = [c for c in in_play if c.player == session.player.number]
    return CHARACTERS.find(typed, own or in_play or everyone, "See /character list.")


def choose(
    session: Session,
    typed: str | None,
    *,
    among: Sequence[Character] | None = None,
    fits: Callable[[Character], bool] = lambda _: True,
) -> Character:
    """The character named; else the caller's only one that fits; else their chosen one.

    If none fits, one is still chosen where possible, so that the rules can say what is wrong.
    """
    if typed is not None:
        return find(session, typed)
    own = session.own_characters() if among is None else among
    if not own:
        raise Refusal("You have no character yet. Make one with /character create.")
    fitting = [c for c in own if fits(c)]
    candidates = fitting or own
    for character in candidates:
        if len(candidates) == 1 or character.number == session.player.character:
            return character
    if not fitting:
        return own[0]
    raise Refusal(
        f"Is this {listed((c.name for c in fitting), 'or')}? "
        "Fill in the character option, or set a default with /character use."
    )


def create(session: Session, name: str, edits: Edits) -> Character:
    _require_room(session, session.player.number)
    number = len(session.server.characters) + 1
    return _save(session, Character(number, session.player.number, name), edits)


def edit(session: Session, typed: str, edits: Edits) -> Character:
    character = _managed(session, typed)
    if edits == Edits():
        raise Refusal("Nothing to change: fill in at least one more option, such as skills.")
    return _save(session, character, edits)


def use(session: Session, typed: str) -> Character:
    character = find(session, typed)
    if character.player != session.player.number:
        raise Refusal(f"{character.name} is not your character. See /character list.")
    if character.retired:
        _require_room(session, character.player)
        character = _save(session, replace(character, retired=False), Edits())
    session.save(replace(session.player, character=character.number))
    return character


def retire(session: Session, typed: str) -> Character:
    """Take a character out of lists and new games. Its record and its running games stay."""
    character = _managed(session, typed)
    if character.retired:
        raise Refusal(f"{character.name} is retired already.")
    character = replace(character, retired=True)
    session.save(character)
    return character


def _managed(session: Session, typed: str) -> Character:
    character = find(session, typed)
    if character.player != session.player.number and not session.is_gm:
        raise Refusal(f"{character.name} is not your character. Only its player or a GM can.")
    return character


def _require_room(session: Session, player: int) -> None:
    if len(session.server.characters_of(player)) >= limits.CHARACTERS_PER_PLAYER:
        raise Refusal(
            f"A player can have {limits.CHARACTERS_PER_PLAYER} characters in a server. "
            "Make room with /character retire."
        )


def _save(session: Session, character: Character, edits: Edits) -> Character:
    name = words.line(character.name if edits.name is None else edits.name, "A name")
    for other in session.server.characters_of(character.player):
        if other.number != character.number and fold(other.name) == fold(name):
            raise Refusal(
                f"There is a {other.name} among this player's characters already. "
                "Choose another name, or change that one with /character edit."
            )
    if edits.npc is not None and edits.npc != character.npc:
        session.person().require_gm("make or unmake an NPC")
    character = replace(
        character,
        name=str(name),
        sheet=_edited(character.sheet, edits),
        avatar=character.avatar if edits.avatar is None else _avatar(edits.avatar),
        npc=character.npc if edits.npc is None else edits.npc,
    )
    session.save(character)
    return character


def _edited(sheet: Sheet, edits: Edits) -> Sheet:
    skills = {fold(skill.name): skill for skill in sheet.skills}
    for part in parts(edits.remove or ""):
        gone = SKILLS.find(part, sheet.skills, "See the sheet with /character show.")
        skills.pop(fold(gone.name), None)
    skills |= {fold(s.name): s for s in read_skills(edits.skills or "", skills.values())}
    if len(skills) > limits.SKILLS:
        raise Refusal(f"A sheet holds {limits.SKILLS} skills; this would have {len(skills):,}.")
    sheet = replace(sheet, skills=tuple(skills.values()))
    if edits.level is not None:
        sheet = replace(sheet, level=within(edits.level, 1, limits.LEVEL, "The level"))
    if edits.pool is not None:
        sheet = replace(sheet, pool=within(edits.pool, 1, limits.POOL, "The pool"))
    return sheet


def _avatar(typed: str) -> str | None:
    if fold(typed) == "none":
        return None
    address = words.line(typed, "The avatar's address", limits.ADDRESS).strip("<>")
    # Discord rejects a whole card for a picture address that it finds malformed.
    try:
        url = urlsplit(address)
        labels = (url.hostname or "").split(".")
        named = len(labels) > 1 and all(part.replace("-", "").isalnum() for part in labels)
        if url.scheme == "https" and named and url.port != 0 and " " not in address:
            return url.geturl()
    except ValueError:
        pass
    raise Refusal(
        f"{quote(address)} is not a picture's address. Give one that begins with https://, "
        "or “none” to remove the picture."
    )
