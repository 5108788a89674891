"""A roster that has been read, before it meets a server."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from engine import limits
from engine.characters.editing import Edits, Lines, read_avatar, read_level, read_pool
from engine.characters.reading import FORM, parts, read_skill
from engine.characters.score_reading import read_score, read_theme, read_value
from engine.core.scores import CAPABILITY_KEYS, Score
from engine.core.sheet import require_at_most
from engine.core.skills import Skill
from engine.refusal import Refusal
from engine.text import words
from engine.text.marks import unfolded_length
from engine.text.words import Words, count, fold

FAULTS = 100
"""At so many, reading stops."""
_FAULTS_SHOWN = 15
ENTRIES = 100_000
"""Skills, scores, Core Values and Themes. 500 full sheets have 52,500."""
DIFFERENT, _DIFFERENT_TEXT = 10_000, 300_000
_WHAT, _SPLIT = "skills, scores, Core Values and Themes", "Split it, and import each part."
TOO_MANY = f"A file can hold {limits.ROSTER} characters. {_SPLIT}"
_READERS: dict[str, Callable[[str], Any]] = {
    "skills": read_skill,
    "scores": read_score,
    "values": read_value,
    "themes": read_theme,
}


class Entries:
    """Reads the lists of one file: each different entry once, and only so many."""

    def __init__(self) -> None:
        self._read: dict[str, dict[str, Any]] = {kind: {} for kind in _READERS}
        self._count, self._different, self._characters = 0, 0, 0

    def read(self, kind: str, text: str) -> list[Any]:
        known = self._read[kind]
        if text in known:
            entries = [known[text]]
        else:
            listed = parts(words.limited(text, "It", limits.TYPED))
            entries = [known.get(part) or self._read_new(kind, part) for part in listed]
        self._count += len(entries) or 1
        if self._count > ENTRIES:
            raise TooMany(f"A file can hold {ENTRIES:,} {_WHAT}. {_SPLIT}")
        return entries

    def _read_new(self, kind: str, part: str) -> Any:
        self._different += 1
        self._characters += unfolded_length(part)
        if self._different > DIFFERENT or self._characters > _DIFFERENT_TEXT:
            raise TooMany(
                f"A file can hold {DIFFERENT:,} different {_WHAT}, "
                f"of {_DIFFERENT_TEXT:,} characters in all. {_SPLIT}"
            )
        return self._read[kind].setdefault(part, _READERS[kind](part))


@dataclass
class Listing:
    """One character, gathered from its rows."""

    place: str
    name: str
    player: str
    player_place: str = ""
    skills: dict[str, Skill] = field(default_factory=dict)
    lists: dict[str, list[str]] = field(default_factory=dict)
    """Scores, values and themes."""
    level: int | None = None
    pool: int | None = None
    avatar: str | None = None
    npc: bool | None = None
    entries: Entries = field(default_factory=Entries, compare=False, repr=False)

    def __post_init__(self) -> None:
        self._scores: dict[int, Score] = {}
        self._values: dict[int, Score] = {}
        self._themes: dict[str, Words] = {}

    def add_skills(self, text: str) -> None:
        for skill in self.entries.read("skills", text):
            if self.skills.setdefault(fold(skill.name), skill) != skill:
                raise Refusal(f"{self.name} has {skill.name} twice, and the two differ.")

    def add_list(self, kind: str, text: str) -> None:
        rated = self._scores if kind == "scores" else self._values
        for entry in self.entries.read(kind, text):
            if kind == "themes":
                self._themes[fold(entry)] = entry
            elif rated.setdefault(entry.key, entry).rating != entry.rating:
                raise Refusal(f"{self.name} has {entry.name} twice, and the two differ.")
        self.lists.setdefault(kind, []).append(text)

    def set(self, kind: str, value: int | str | bool) -> None:
        """For a level, a pool, an avatar or being an NPC."""
        if kind == "avatar":
            read_avatar(str(value))
        elif kind != "npc":
            (read_level if kind == "level" else read_pool)(int(value))
        if getattr(self, kind) not in (None, value):
            raise Refusal(f"{self.name} has another {kind} in an earlier row.")
        setattr(self, kind, value)

    def require_one_sheet(self) -> None:
        require_at_most(limits.SKILLS, "skills", self.skills)
        require_at_most(limits.PROFESSIONS, "Professions", self._scores.keys() - CAPABILITY_KEYS)
        require_at_most(limits.CORE_VALUES, "Core Values", self._values)
        require_at_most(limits.THEMES, "Themes", self._themes)

    def edits(self) -> Edits:
        def listed(kind: str) -> str | None:
            return "\n".join(dict.fromkeys(self.lists.get(kind, ()))) or None

        return Edits(
            name=self.name,
            skills="\n".join(skill.written for skill in self.skills.values()) or None,
            scores=listed("scores"),
            values=listed("values"),
            themes=listed("themes"),
            level=self.level,
            pool=self.pool,
            avatar=self.avatar,
            npc=self.npc,
            read=Lines(
                self.skills.values(),
                self._scores.values(),
                self._values.values(),
                self._themes.values(),
            ),
        )


@dataclass
class Roster:
    form: str
    listings: dict[tuple[str, str], Listing] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    """What was passed over."""
    faults: list[str] = field(default_factory=list)
    entries: Entries = field(default_factory=Entries, compare=False, repr=False)

    def listing(self, place: str, name: str, player: str) -> Listing:
        name = words.line(name, "A name")
        words.limited(player, "A player", limits.NAME)
        key = (fold(player), fold(name))
        if key not in self.listings:
            if len(self.listings) >= limits.ROSTER:
                raise TooMany(TOO_MANY)
            self.listings[key] = Listing(place, name, player, entries=self.entries)
        return self.listings[key]

    @contextmanager
    def at(self, place: str) -> Iterator[None]:
        """Note a refusal as a fault in that place, and go on."""
        try:
            yield
        except Refusal as refusal:
            self.fault(place, refusal)

    def fault(self, place: str, refusal: Refusal) -> None:
        if isinstance(refusal, TooMany):
            raise refusal
        self.faults.append(f"{place}: {str(refusal).removesuffix(FORM).strip()}")
        if len(self.faults) >= FAULTS:
            raise TooMany(self._report(f"{FAULTS} faults or more")) from None

    def drop_overfull(self) -> None:
        """Note as a fault each character that no sheet could hold, and spend no more on it."""
        listings, self.listings = self.listings, {}
        for key, listing in listings.items():
            with self.at(listing.place):
                listing.require_one_sheet()
                self.listings[key] = listing

    def require_faultless(self) -> None:
        if self.faults:
            raise Refusal(self._report(count(len(self.faults), "fault")))

    def _report(self, cause: str) -> str:
        more = len(self.faults) - _FAULTS_SHOWN
        shown = [words.shorten(fault, 220) for fault in self.faults[:_FAULTS_SHOWN]]
        heading = f"Nothing was imported, because of {cause}."
        return "\n".join([heading, *shown, *[f"And {more:,} more."] * (more > 0)])


class TooMany(Refusal):
    """It ends the reading."""
