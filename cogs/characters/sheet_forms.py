"""The forms in which a sheet is pasted and changed, and what they were filled with."""

from pathlib import PurePath

from msgspec.structs import replace

from cogs.characters.preview import heading_of
from cogs.pipeline.filled import Filled
from cogs.ui.card import Choice
from cogs.ui.forms import Box, Form, Select, Upload
from cogs.ui.render import CHOICES
from engine import limits
from engine.characters.pasting import Paste, PastedSheet, editable
from engine.characters.reader.sheet import LONGEST
from engine.characters.reading import examples
from engine.core.house_rules import HouseRules
from engine.core.sheet import Character
from engine.refusal import Refusal
from engine.runtime.session import Session
from engine.text import words
from engine.text.words import Words

_TWO_BOXES, _THREE_BOXES = 8_000, 12_000
_TO_EDIT = 1_000
"""What is left free in the boxes of a sheet that comes filled."""
_FULL = range(3_990, 4_001)
"""Discord cuts a longer paste down to one box, and says nothing."""
_REMOVED = "none"
"""As a description, it removes the one that is there."""
_GAP = "\n\n"
_UPLOAD = Upload("file", "Or a sheet in a .txt file")


def new(rules: HouseRules, title: str, id_: str) -> Form:
    hint = f"Paste it as it is, or type: {_like(rules)}. You can add it later"
    sheet = Box("sheet", "Sheet", _TWO_BOXES, hint=hint)
    return Form(title, id_, [*_boxes("", sheet, None), _UPLOAD])


def changes(rules: HouseRules, old: Character, id_: str) -> Form:
    hint = f"Like: {_like(rules)}. To remove lines, leave it empty and submit"
    sheet = Box("sheet", "What to add or change", _TWO_BOXES, hint=hint)
    return Form("Change the sheet", id_, [*_boxes(old.name, sheet, old.description), _UPLOAD])


def _like(rules: HouseRules) -> str:
    """Without categories, which are asked for."""
    return ", ".join(skill.partition(" (")[0] for skill in examples(rules)[:2])


def again(paste: Paste, id_: str) -> Form:
    text = paste.draft.text
    description = paste.draft.description or (paste.old and paste.old.description) or None
    description = None if paste.draft.description == _REMOVED else description
    if len(text) > _THREE_BOXES:  # only a file is so long, and its writer still has that
        sheet = Box("more", "What to add: the file is too long to edit", _TWO_BOXES)
    else:
        room = _THREE_BOXES if len(text) + _TO_EDIT > _TWO_BOXES else _TWO_BOXES
        sheet = Box("sheet", "Sheet", room, text or None)
    return Form("Edit the sheet", id_, _boxes(paste.name, sheet, description))


def removals(paste: Paste, id_: str) -> Form:
    """A full sheet has 105 lines, and a form's five lists hold 125."""
    choices = [
        Choice(str(entry.line), str(entry.key), heading_of(entry), entry.key in paste.draft.dropped)
        for entry in paste.removable[: 5 * CHOICES]
    ]
    if not choices:
        raise Refusal("There is nothing on this sheet to remove.")
    lists = [
        Select(f"lines{at or ''}", "More lines" if at else "Lines", choices[at:], most=CHOICES)
        for at in range(0, len(choices), CHOICES)
    ]
    return Form("Remove lines", id_, lists)


def _boxes(name: str, sheet: Box, description: str | None) -> list[Box]:
    hint = "Who they are, for everyone to read"
    return [
        Box("name", "Name", limits.NAME, name or None, required=True),
        sheet,
        Box("description", "Description", limits.CHARACTER_DESCRIPTION, description, hint=hint),
    ]


def warning(filled: Filled) -> str | None:
    if len(filled.get("sheet", "")) not in _FULL:
        return None
    return "The box was full, so the end may be missing. Edit has a second box for the rest."


def uploaded(filled: Filled) -> str:
    if _UPLOAD.key not in filled.answers:
        return ""
    [file] = filled.files(_UPLOAD.key)
    if PurePath(file.name).suffix.lower() not in (".txt", ".md", ""):
        raise Refusal("It is not a .txt file. Copy its text, and paste it with Edit.")
    room = LONGEST - len(typed + _GAP) if (typed := filled.get("sheet")) else LONGEST
    return words.limited(words.decode(file.content), "It", room)


def mark(text: str | None) -> int:
    """Of what a box came with. It is short, since a form's id has little room."""
    return 1 + words.digest(text or "") % 10**6


def as_filled(
    session: Session,
    draft: PastedSheet,
    filled: Filled,
    upload: str = "",
    came_with: tuple[int, ...] = (),
) -> PastedSheet:
    """What the form came with and still says is left alone, in case it has changed meanwhile."""
    old = editable(session, draft.character) if draft.character else None
    name, description = words.one_line(filled["name"]), words.tidy(filled.get("description", ""))
    is_renamed = not (old and name == old.name) and mark(name) not in came_with[:1]
    is_redescribed = description != ((old and old.description) or "")
    is_redescribed &= mark(description) not in came_with[1:]
    text = _GAP.join(filter(None, (filled.get("sheet", draft.text), filled.get("more"), upload)))
    return replace(
        draft,
        name=Words(name) if is_renamed else None,
        description=Words(description or _REMOVED) if is_redescribed else None,
        text=Words(words.tidy(text)),
    )
