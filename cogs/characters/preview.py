"""What was read of a pasted sheet: in brief for its panel, and in full."""

from collections.abc import Iterator, Sequence

from cogs.ui.card import Card, Section, lines
from cogs.ui.markup import clip, escape
from engine.characters.pasting import Paste
from engine.characters.reader.model import Entry, Kind, entries_of
from engine.core.scores import Score
from engine.core.skills import Skill
from engine.text.words import count, quote, shorten

_FAULTS = 4
_PASSED_OVER = 3
_PRIVATE = ["Capabilities", "Professions", "Core Values", "Themes"]
_LIST, _READ, _UNREAD = 350, 1_700, 1_000
"""The room in a panel, which has one page, for a list, for all of them, and for the faults."""


def heading_of(entry: Entry) -> str:
    if isinstance(entry.line, Skill):
        return entry.line.category
    if entry.kind is Kind.SCORES and isinstance(entry.line, Score):
        return "Capabilities" if entry.line.is_capability else "Professions"
    return "Core Values" if entry.kind is Kind.VALUES else "Themes"


def brief(paste: Paste) -> list[str | None]:
    read = [f"**{heading}:** {clip(', '.join(of), _LIST)}" for heading, of in _read(paste)]
    faults, asked = paste.reading.faults, paste.open_questions
    told = [f"{escape(quote(fault.part))}: {escape(fault.why)}" for fault in faults[:_FAULTS]]
    more = len(faults) > _FAULTS and f"And {len(faults) - _FAULTS:,} more."
    passed = _passed_over(paste)
    some = " · ".join(escape(shorten(text, 24)) for text in passed[:_PASSED_OVER])
    rest = f" · {len(passed) - _PASSED_OVER:,} more" * (len(passed) > _PASSED_OVER)
    about = clip(", ".join(escape(question.about) for question in asked), _LIST)
    return [
        clip(lines(*read), _READ) or (None if asked else _nothing(paste)),
        f"**Where does {'each' if asked[1:] else 'this'} belong?** {about}" if asked else None,
        clip(lines("**I can't read**", *told, more or None), _UNREAD) if faults else None,
        f"**Passed over:** {some}{rest}" if passed else None,
    ]


def in_full(paste: Paste) -> Card:
    faults = paste.reading.faults
    return Card(
        "All that I made of it",
        sections=[
            Section("I can't read", [escape(f"{quote(f.part)}: {f.why}") for f in faults]),
            Section("Passed over", [escape(shorten(text, 120)) for text in _passed_over(paste)]),
            Section("Still to place", [escape(q.about) for q in paste.open_questions]),
            *(Section(heading, of) for heading, of in _read(paste)),
        ],
        author=paste.name,
    )


def _nothing(paste: Paste) -> str:
    if paste.old:
        return "Nothing changes so far."
    return "I found no skills or scores." if paste.draft.text else "No skills yet. They can wait."


def _passed_over(paste: Paste) -> list[str]:
    return [*(question.about for question in paste.left_out), *paste.reading.passed_over]


def _read(paste: Paste) -> Iterator[tuple[str, Sequence[str]]]:
    """Headings, each with its items as markdown."""
    old, draft, reading = paste.old, paste.draft, paste.reading
    before = {entry.key: entry for entry in entries_of(old.sheet)} if old else {}
    if old and paste.name != old.name:
        yield "Renamed from", [escape(old.name)]
    for heading in dict.fromkeys([*paste.rules.categories, *_PRIVATE]):
        under = (entry for entry in paste.added if heading_of(entry) == heading)
        if items := [_item(entry, before.get(entry.key)) for entry in under]:
            yield heading, items
    for heading, number in (("Level", reading.level), ("Skirmish pool", reading.pool)):
        if number:
            yield heading, [str(number)]
    if removed := [escape(str(e.line)) for e in paste.removable if e.key in draft.dropped]:
        yield "Removed", removed
    if draft.description is not None:
        gone = draft.description.casefold() == "none"
        yield "Description", ["removed" if gone else count(len(draft.description.split()), "word")]


def _item(entry: Entry, old: Entry | None) -> str:
    line = entry.line
    notes = ["doubled" * line.doubled, "renown" * line.renown] if isinstance(line, Skill) else []
    if old and isinstance(old.line, Skill) and old.line != line:
        moved = heading_of(old) != heading_of(entry)
        notes.append(f"was {old.line.rank}{f' in {old.line.category}' * moved}")
    elif old and isinstance(old.line, Score) and str(old.line) != str(line):
        notes.append(f"was {old.line.rating}")
    noted = ", ".join(filter(None, notes))
    return escape(str(line)) + (f" ({noted})" if noted else "")
