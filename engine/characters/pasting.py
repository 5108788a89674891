"""A pasted sheet on its way to being saved, and what its writer has decided about it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from msgspec import Struct

from engine.characters import access, service
from engine.characters.editing import Edits, Lines, edited, read_description
from engine.characters.reader.model import Entry, Kind, Question, Reading, entries_of
from engine.characters.reader.sheet import read_sheet
from engine.core.house_rules import HouseRules
from engine.core.sheet import Character, Sheet, as_proposed
from engine.refusal import Refusal
from engine.runtime.session import Session
from engine.text import words
from engine.text.words import Words, fold

LEAVE_OUT = "Leave it out"
"""The answer that every question takes."""


class PastedSheet(Struct, frozen=True, kw_only=True, tag=True, tag_field="draft"):
    character: int = 0
    """Whose sheet it changes. With 0, it makes a new one."""
    key: int
    name: Words | None = None
    """With None, a character keeps the one that it has. So it does its description."""
    description: Words | None = None
    text: Words = Words()
    npc: bool = False
    detour: int = 0
    answers: dict[int, str] = {}
    """By the key of each question."""
    dropped: tuple[int, ...] = ()
    """The keys of the entries to go without."""


@dataclass
class Paste:
    """A draft with the reading of its text, and the character as it is so far."""

    draft: PastedSheet
    reading: Reading
    old: Character | None
    rules: HouseRules

    @classmethod
    async def of(cls, session: Session, draft: PastedSheet) -> "Paste":
        old = editable(session, draft.character) if draft.character else None
        before, rules = old.sheet if old else Sheet(), session.server.rules
        return cls(draft, await read_sheet(draft.text, before, rules), old, rules)

    @property
    def name(self) -> str:
        if self.old and self.draft.name is None:
            return self.old.name
        return self.draft.name or ""

    @property
    def open_questions(self) -> list[Question]:
        return [q for q in self.reading.questions if q.key not in self.draft.answers]

    @property
    def left_out(self) -> list[Question]:
        return [q for q in self.reading.questions if self.draft.answers.get(q.key) == LEAVE_OUT]

    @cached_property
    def entries(self) -> list[Entry]:
        """What the text says. An answer never takes the place of what it says outright."""
        answers = self.draft.answers
        chosen = (q.answers.get(answers.get(q.key, ""), ()) for q in self.reading.questions)
        found: dict[int, Entry] = {}
        for entry in (*self.reading.entries, *(entry for each in chosen for entry in each)):
            found.setdefault(entry.key, entry)
        return [*found.values()]

    @property
    def removable(self) -> list[Entry]:
        old = entries_of(self.old.sheet) if self.old else []
        return [*{entry.key: entry for entry in (*old, *self.entries)}.values()]

    @property
    def added(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.key not in self.draft.dropped]

    @property
    def edits(self) -> Edits:
        added = self.added
        lists: list[Any] = [[entry.line for entry in added if entry.kind is kind] for kind in Kind]
        return Edits(
            name=self.name,
            description=self.draft.description,
            level=self.reading.level,
            pool=self.reading.pool,
            npc=self.draft.npc or None,
            read=Lines(*lists),
            dropped=frozenset(self.draft.dropped),
        )

    def namesake(self, session: Session) -> Character | None:
        player = self.old.player if self.old else session.player.number
        others = (
            c for c in session.server.characters_of(player) if c.number != self.draft.character
        )
        return next((other for other in others if fold(other.name) == fold(self.name)), None)

    def obstacle(self, session: Session) -> str | None:
        """Why it cannot be saved as it is."""
        try:
            words.line(self.name, "A name")
            if other := self.namesake(session):
                raise Refusal(f"The name {other.name} is taken by another of your characters.")
            if self.draft.description is not None:
                read_description(self.draft.description)
            edited(self.old.sheet if self.old else Sheet(), self.edits, 0, self.rules)
        except Refusal as refusal:
            return str(refusal)
        return None

    def save(self, session: Session) -> Character:
        if self.old:
            return service.revise(session, service.numbered(session, self.old.number), self.edits)
        return service.create(session, self.name, self.edits)


def editable(session: Session, number: int) -> Character:
    """With the edits that wait for a GM, which further ones build on."""
    character = service.numbered(session, number)
    access.require_editor(session.person(), number)
    return as_proposed(character)
