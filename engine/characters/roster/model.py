"""A roster that has been read, before it meets a server."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from engine import limits
from engine.characters.editing import (
    Edits,
    Lines,
    read_avatar,
    read_description,
    read_level,
    read_pool,
)
from engine.characters.reading import LIKE_THIS
from engine.characters.roster.entries import Entries, beyond
from engine.characters.roster.entries import TooMany as TooMany
from engine.core.scores import CAPABILITY_KEYS, Score
from engine.core.sheet import require_at_most
from engine.core.skills import Skill
from engine.refusal import NotImported, Refusal, within
from engine.text import words
from engine.text.words import Words, count, fold, listed

FAULTS = 100
"""At so many, reading stops."""
_FAULTS_SHOWN = 15


class NoRoster(NotImported):
    """The file is no table of characters. If it is text, it may be one character's sheet."""

    text = ""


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
    description: str | None = None
    balance: int | None = None
    """Of Renown."""
    doubtful: dict[str, int] = field(default_factory=dict)
    """Its ratings in the roster's doubtful columns."""

    def __post_init__(self) -> None:
        self._scores: dict[int, Score] = {}
        self._values: dict[int, Score] = {}
        self._themes: dict[str, Words] = {}

    def add_skills(self, text: str) -> None:
        for skill in self.entries.read("skills", text):
            self.add_skill(skill)

    def add_skill(self, skill: Skill) -> None:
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
        """For a level, a pool, an avatar, a description, a balance or being an NPC."""
        if kind == "avatar":
            read_avatar(str(value))
        elif kind == "description":
            read_description(str(value))
        elif kind == "balance":
            within(int(value), 0, limits.POINTS, self.entries.rules.currency)
        elif kind != "npc":
            (read_level if kind == "level" else read_pool)(int(value))
        if getattr(self, kind) not in (None, value):
            raise Refusal(f"{self.name} has another {kind} in an earlier row.")
        setattr(self, kind, value)

    @property
    def lines(self) -> Lines:
        return Lines(
            self.skills.values(),
            self._scores.values(),
            self._values.values(),
            self._themes.values(),
        )

    def require_one_sheet(self) -> None:
        require_at_most(limits.SKILLS, "skills", self.skills)
        require_at_most(limits.PROFESSIONS, "Professions", self._scores.keys() - CAPABILITY_KEYS)
        require_at_most(limits.CORE_VALUES, "Core Values", self._values)
        require_at_most(limits.THEMES, "Themes", self._themes)

    def edits(self) -> Edits:
        def joined(kind: str) -> str | None:
            return "\n".join(dict.fromkeys(self.lists.get(kind, ()))) or None

        return Edits(
            name=self.name,
            skills="\n".join(skill.written for skill in self.skills.values()) or None,
            scores=joined("scores"),
            values=joined("values"),
            themes=joined("themes"),
            level=self.level,
            pool=self.pool,
            avatar=self.avatar,
            npc=self.npc,
            description=self.description,
            read=self.lines,
        )


@dataclass
class Roster:
    form: str
    listings: dict[tuple[str, str], Listing] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    """What was passed over."""
    faults: list[str] = field(default_factory=list)
    entries: Entries = field(default_factory=Entries, compare=False, repr=False)
    doubtful: list[str] = field(default_factory=list)
    """The headings over ratings that could be Professions, Core Values or neither."""
    renown_faults: list[str] = field(default_factory=list)
    """They count only for a GM, since nobody else's Renown is read."""

    def listing(self, place: str, name: str, player: str) -> Listing:
        name = words.line(name, "A name")
        words.limited(player, "A player", limits.NAME)
        key = (fold(player), fold(name))
        if key not in self.listings:
            if len(self.listings) >= limits.ROSTER:
                raise beyond(f"{limits.ROSTER} characters")
            self.listings[key] = Listing(place, name, player, entries=self.entries)
        return self.listings[key]

    def note(self, about: str, names: Collection[str]) -> None:
        if names:
            self.notes.append(f"{about} {listed(names, most=len(names))}.")

    @contextmanager
    def at(self, place: str) -> Iterator[None]:
        """Note a refusal as a fault in that place, and go on."""
        try:
            yield
        except Refusal as refusal:
            self.fault(place, refusal)

    def fault(self, place: str, refusal: Refusal, *, of_renown: bool = False) -> None:
        if isinstance(refusal, TooMany):
            raise refusal
        faults = self.renown_faults if of_renown else self.faults
        if len(faults) < FAULTS:
            faults.append(f"{place}: {str(refusal).partition(LIKE_THIS)[0].strip()}")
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
            raise NotImported(self._report(count(len(self.faults), "fault")))

    def _report(self, cause: str) -> str:
        more = len(self.faults) - _FAULTS_SHOWN
        shown = [words.shorten(fault, 220) for fault in self.faults[:_FAULTS_SHOWN]]
        heading = f"Nothing was imported, because of {cause}."
        return "\n".join([heading, *shown, *[f"And {more:,} more."] * (more > 0)])
