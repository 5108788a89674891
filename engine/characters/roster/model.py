"""A roster that has been read, before it meets a server."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from engine import limits
from engine.characters.editing import Edits, edited, read_avatar
from engine.characters.reading import FORM, read_skills
from engine.core.sheet import Sheet
from engine.core.skills import Skill
from engine.refusal import Refusal
from engine.text import words
from engine.text.words import count, fold

_FAULTS_SHOWN = 15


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

    def add_skills(self, text: str) -> None:
        for skill in read_skills(text):
            if self.skills.setdefault(fold(skill.name), skill) != skill:
                raise Refusal(f"{self.name} has {skill.name} twice, and the two differ.")

    def add_list(self, kind: str, text: str) -> None:
        edited(Sheet(), Edits(**{kind: text}), games=0)  # type: ignore[arg-type]
        self.lists.setdefault(kind, []).append(text)

    def set(self, kind: str, value: int | str | bool) -> None:
        """For a level, a pool, an avatar or being an NPC."""
        if kind == "avatar":
            read_avatar(str(value))
        edited(Sheet(), Edits(**{kind: value}), games=0)  # type: ignore[arg-type]
        if getattr(self, kind) not in (None, value):
            raise Refusal(f"{self.name} has another {kind} in an earlier row.")
        setattr(self, kind, value)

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
        )


@dataclass
class Roster:
    form: str
    listings: dict[tuple[str, str], Listing] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    """What was passed over."""
    faults: list[str] = field(default_factory=list)

    def listing(self, place: str, name: str, player: str) -> Listing:
        name = words.line(name, "A name")
        key = (fold(player), fold(name))
        if key not in self.listings and len(self.listings) >= limits.ROSTER:
            raise TooMany(
                f"A file can hold {limits.ROSTER} characters. Split it, and import each part."
            )
        return self.listings.setdefault(key, Listing(place, name, player))

    @contextmanager
    def at(self, place: str) -> Iterator[None]:
        """Note a refusal as a fault in that place, and go on."""
        try:
            yield
        except TooMany:
            raise
        except Refusal as refusal:
            self.faults.append(f"{place}: {str(refusal).removesuffix(FORM).strip()}")

    def require_faultless(self) -> None:
        if self.faults:
            more = len(self.faults) - _FAULTS_SHOWN
            shown = [words.shorten(fault, 220) for fault in self.faults[:_FAULTS_SHOWN]]
            heading = f"Nothing was imported, because of {count(len(self.faults), 'fault')}."
            raise Refusal("\n".join([heading, *shown, *[f"And {more:,} more."] * (more > 0)]))


class TooMany(Refusal):
    pass
