"""Characters as Roundkeeper's own JSON."""

from collections.abc import Iterable

from msgspec import Struct

from engine import limits
from engine.characters.roster.entries import Entries, beyond
from engine.characters.roster.model import Listing, Roster
from engine.characters.roster.steps import Steps, at_once
from engine.core.house_rules import ORIGINAL, HouseRules
from engine.core.sheet import Character
from engine.core.skills import Skill
from engine.records import archive
from engine.text import words

FORMAT = "roundkeeper-characters"
VERSION = 1


class _Skill(Struct, omit_defaults=True, forbid_unknown_fields=True):
    name: str
    rank: str
    category: str = ""
    doubled: bool = False
    renown: bool = False


class _Score(Struct, forbid_unknown_fields=True):
    name: str
    rating: int


class _Character(Struct, omit_defaults=True, forbid_unknown_fields=True):
    name: str
    player: str | None = None
    avatar: str | None = None
    npc: bool = False
    level: int | None = None
    pool: int | None = None
    skills: tuple[_Skill, ...] = ()
    scores: tuple[_Score, ...] = ()
    values: tuple[_Score, ...] = ()
    themes: tuple[str, ...] = ()
    description: str | None = None
    renown: int = 0


class _Document(Struct):
    format: str
    version: int
    characters: list[_Character]


def entry(
    character: Character, *, private: bool, user: int | None = None, renown: int = 0
) -> _Character:
    sheet = character.sheet
    return _Character(
        character.name,
        None if user is None else str(user),
        character.avatar,
        character.npc,
        sheet.level,
        sheet.pool,
        tuple(_Skill(s.name, s.rank, s.category, s.doubled, s.renown) for s in sheet.skills),
        tuple(_Score(score.name, score.rating) for score in sheet.scores if private),
        tuple(_Score(value.name, value.rating) for value in sheet.values if private),
        sheet.themes if private else (),
        character.description,
        renown,
    )


def write(entries: Iterable[_Character]) -> bytes:
    return at_once(writing(entries))


def writing(entries: Iterable[_Character]) -> Steps[bytes]:
    """Each character is laid out by itself, and indented to its place in the list."""
    empty, pieces = archive.write(_Document(FORMAT, VERSION, [])), list[bytes]()
    for each in entries:
        pieces += b",\n    ", archive.write(each).rstrip().replace(b"\n", b"\n    ")
        yield
    before, _, after = empty.partition(b"[]")
    return b"".join([before, b"[\n    ", *pieces[1:], b"\n  ]", after]) if pieces else empty


def read_document(text: str, rules: HouseRules = ORIGINAL) -> Roster:
    return at_once(reading_document(text, rules))


def reading_document(text: str, rules: HouseRules) -> Steps[Roster]:
    what = "a file from /character export, Tupperbox or PluralKit"
    document = archive.read_as(text, _Document, FORMAT, VERSION, what)
    if len(document.characters) > limits.ROSTER:
        raise beyond(f"{limits.ROSTER} characters")
    roster = Roster("Roundkeeper's JSON", entries=Entries(rules))
    for number, character in enumerate(document.characters, 1):
        with roster.at(place := f"Character {number}"):
            listing = roster.listing(place, character.name, character.player or "")
            listing.player_place = place
            yield from _filling(listing, character)
        yield
    return roster


def _add_skill(listing: Listing, skill: _Skill) -> None:
    """A name of the player's own stays as it is, whatever a reader of lists would make of it."""
    name, lexicon = words.line(skill.name, "A skill's name"), listing.entries.lexicon
    if skill.category and lexicon.full_name(name) not in lexicon.known:
        rank = lexicon.read_rank(words.line(skill.rank, "A rank"))
        category = lexicon.read_category(words.line(skill.category, "A category"))
        listing.add_skill(Skill(name, rank, category, skill.doubled, skill.renown))
    else:
        notes = [skill.category, "doubled" * skill.doubled, "renown" * skill.renown]
        listing.add_skills(f"{name} {skill.rank} ({' '.join(filter(None, notes))})")


def _filling(listing: Listing, character: _Character) -> Steps[None]:
    for skill in character.skills:
        _add_skill(listing, skill)
        yield
    for kind, scores in (("scores", character.scores), ("values", character.values)):
        for score in scores:
            listing.add_list(kind, f"{score.name} {score.rating}")
            yield
    for theme in character.themes:
        listing.add_list("themes", theme)
        yield
    for kind in ("avatar", "npc", "level", "pool"):
        if (value := getattr(character, kind)) is not None and value is not False:
            listing.set(kind, value)
    if character.description:
        listing.set("description", character.description)
    if character.renown:
        listing.set("balance", character.renown)
