"""Create a character, and Change the sheet: a form, then a panel with what was read, then Save."""

from dataclasses import replace
from pathlib import PurePath

from discord import ButtonStyle
from msgspec import structs

from cogs.characters import cards, preview, sheet_forms
from cogs.pipeline.actions import button, form, screen
from cogs.pipeline.detours import way_on
from cogs.pipeline.errors import with_copy
from cogs.pipeline.filled import Filled
from cogs.pipeline.panels import Panel
from cogs.ui.card import (
    Button,
    Card,
    Choice,
    Control,
    Menu,
    Reply,
    Tone,
    in_place,
    lines,
    privately,
)
from cogs.ui.characters import CHANGE, CREATE, home_button
from cogs.ui.forms import Form
from cogs.ui.markup import bold
from cogs.ui.render import CHOICES
from engine import limits
from engine.characters.pasting import LEAVE_OUT, Paste, PastedSheet, editable
from engine.characters.reader.model import Kind, Question
from engine.characters.reader.sheet import LONGEST
from engine.refusal import Refusal
from engine.runtime.session import Session
from engine.text import words
from engine.text.words import Words

_MENUS = 3
"""Two of a message's five rows are for the buttons."""


# The ways in


@button(CREATE, opens_form=True)
async def create(session: Session, detour: int) -> Form:
    return sheet_forms.new(session.server.rules, "Create a character", submit.id(0, detour, False))


@button("character-npc", opens_form=True)
async def create_npc(session: Session) -> Form:
    session.person().require_gm("make an NPC")
    return sheet_forms.new(session.server.rules, "Create an NPC", submit.id(0, 0, True))


@button(CHANGE, opens_form=True)
async def change(session: Session, character: int, detour: int) -> Form:
    old = editable(session, character)
    came_with = sheet_forms.mark(old.name), sheet_forms.mark(old.description)
    return sheet_forms.changes(
        session.server.rules, old, submit.id(character, detour, False, *came_with)
    )


@form("character-sheet", secret=True)
async def submit(
    session: Session, filled: Filled, character: int, detour: int, npc: int, *came_with: int
) -> Reply:
    try:
        uploaded, trouble = sheet_forms.uploaded(filled), sheet_forms.warning(filled)
    except Refusal as why:  # the rest of the form is not lost over it
        uploaded, trouble = "", f"I left the file out. {why}"
    draft = PastedSheet(key=session.draft_key, character=character, detour=detour, npc=bool(npc))
    draft = sheet_forms.as_filled(session, draft, filled, uploaded, came_with)
    panel = SheetPanel(session, await Paste.of(session, draft), draft)
    panel.trouble = trouble
    return privately(panel.show())


async def offer_sheet(session: Session, filename: str, text: str) -> Reply:
    """The panel for a sheet that came as a file."""
    text = words.tidy(words.limited(text, "A sheet", LONGEST))
    paste = await Paste.of(session, PastedSheet(key=session.draft_key, text=Words(text)))
    name = words.one_line(paste.reading.name or PurePath(filename).stem.replace("_", " "))
    draft = structs.replace(paste.draft, name=Words(name[: limits.NAME]))
    return privately(SheetPanel(session, paste, draft).show())


# The panel


class SheetPanel(Panel[PastedSheet, Paste]):
    kind = PastedSheet
    gone = "That sheet has been saved or discarded."
    changed = "The sheet has changed since this was shown. Look it over, and save again."
    trouble: str | None = None
    """What went wrong with the last step."""

    @classmethod
    async def subject_of(cls, session: Session, draft: PastedSheet) -> Paste:
        return await Paste.of(session, draft)

    @property
    def paste(self) -> Paste:
        if self.subject.draft is not self.draft:
            self.subject = replace(self.subject, draft=self.draft)
        return self.subject

    async def reread(self, draft: PastedSheet) -> None:
        self.draft, self.subject = draft, await Paste.of(self.session, draft)

    def draw(self) -> Card:
        paste = self.paste
        obstacle, asked = paste.obstacle(self.session), paste.open_questions
        unsettled = bool(asked or paste.reading.faults)
        private = any(entry.kind is not Kind.SKILLS for entry in paste.added)
        return Card(
            "Changes to save" if paste.old else "Is this right?",
            [*(bold(why) for why in (self.trouble, obstacle) if why), *preview.brief(paste)],
            tone=Tone.WARNING if obstacle or unsettled or self.trouble else Tone.OPEN,
            author=paste.name,
            footer="Not saved yet" + " · Only you and the GMs will see the scores" * private,
            controls=[
                *map(self._menu, asked[:_MENUS]),
                *self._buttons(blocked=bool(obstacle), unsettled=unsettled),
            ],
        )

    def _menu(self, question: Question) -> Menu:
        name = words.shorten(question.about, 40)
        answers = [*question.answers][: CHOICES - 1]
        choices = [Choice(label, label, name) for label in (*answers, LEAVE_OUT)]
        return Menu(f"{name} is…", self.id(answer, question.key), choices)

    def _buttons(self, *, blocked: bool, unsettled: bool) -> list[Control]:
        paste, buttons = self.paste, list[Control]()
        if not blocked:
            label = "Save the rest" if unsettled else "Save"
            style = ButtonStyle.secondary if unsettled else ButtonStyle.success
            buttons.append(Button(label, self.id(save, self.version), style))
        urgent = blocked or paste.reading.faults
        style = ButtonStyle.primary if urgent else ButtonStyle.secondary
        buttons.append(Button("Edit", self.id(edit), style))
        if not paste.old and (other := paste.namesake(self.session)):
            label = f"Add it to {words.shorten(other.name, 30)}"
            buttons.append(Button(label, self.id(merge, other.number)))
        if self.draft.text:
            buttons.append(Button("See all", everything.id(self.key)))
        if paste.removable:
            buttons.append(Button("Remove lines", self.id(ask_what_to_remove)))
        if self.draft.answers:
            buttons.append(Button("Choose again", self.id(choose_again)))
        return [*buttons, Button("Discard", discard.id(self.key))]


@SheetPanel.menu("sheet-answer")
async def answer(panel: SheetPanel, picked: list[str], question: int) -> None:
    panel.change(answers=panel.draft.answers | {question: picked[0]})


@SheetPanel.button("sheet-again")
async def choose_again(panel: SheetPanel) -> None:
    panel.change(answers={})


@SheetPanel.button("sheet-merge")
async def merge(panel: SheetPanel, character: int) -> None:
    await panel.reread(structs.replace(panel.draft, character=character, name=None, npc=False))


@SheetPanel.opens_form("sheet-edit")
async def edit(panel: SheetPanel) -> Form:
    return sheet_forms.again(panel.paste, panel.id(edited))


@SheetPanel.form("sheet-edited", secret=True)
async def edited(panel: SheetPanel, filled: Filled) -> None:
    await panel.reread(sheet_forms.as_filled(panel.session, panel.draft, filled))


@SheetPanel.opens_form("sheet-remove")
async def ask_what_to_remove(panel: SheetPanel) -> Form:
    return sheet_forms.removals(panel.paste, panel.id(remove))


@SheetPanel.form("sheet-removed", secret=True)
async def remove(panel: SheetPanel, filled: Filled) -> None:
    panel.change(dropped=tuple(int(key) for part in filled.answers for key in filled.picked(part)))


@SheetPanel.confirm("sheet-save", versioned=True)
async def save(panel: SheetPanel, version: int) -> Card | None:
    session, paste = panel.session, panel.paste
    if paste.obstacle(session):
        return None
    try:
        character = paste.save(session)
    except Refusal as refusal:
        panel.trouble = str(refusal)
        return None
    card = await cards.whole_sheet(session, character.number)
    title = "Edits sent for approval" if character.proposal else "Saved"
    reskilled = paste.old and paste.old.sheet.skills != character.sheet.skills
    note = cards.KEEPS_SKILLS if reskilled and not character.proposal else None
    onward = await way_on(session, panel.draft.detour)
    controls = {each.id: each for each in (*onward, *card.controls) if isinstance(each, Button)}
    controls.pop(resume.id(panel.key), None)  # the draft is stored until this is committed
    return replace(
        card, title=title, text=[note, *card.text], tone=Tone.GOOD, controls=[*controls.values()]
    )


@screen("sheet-all")
async def everything(session: Session, key: int) -> Card:
    panel, _ = await SheetPanel.load(session, [key])
    return replace(
        preview.in_full(panel.paste), controls=[Button("Back to saving", resume.id(key))]
    )


@button("sheet-resume")
async def resume(session: Session, key: int) -> Reply:
    panel, _ = await SheetPanel.load(session, [key])
    return privately(panel.show())


@button("sheet-discard")
async def discard(session: Session, key: int) -> Reply:
    draft = await session.draft(key, PastedSheet)
    session.save_draft(key, None)
    card = Card(text=["Discarded." if draft else SheetPanel.gone], controls=[home_button()])
    typed = lines(draft.text, draft.description) if draft else None
    return in_place(with_copy(card, typed))
