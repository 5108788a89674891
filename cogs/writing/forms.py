"""Prose in the games' own forms and panels: keeping it as a draft, and showing it."""

from collections.abc import Awaitable, Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from cogs.pipeline.actions import Action, form, screen
from cogs.pipeline.filled import Filled
from cogs.pipeline.serve import Response
from cogs.ui.card import Button, Card, Prose, privately
from cogs.ui.forms import Checkbox
from cogs.ui.parts import as_character
from cogs.writing.desk import SENDERS, open_desk
from engine.core.manuscript import Manuscript
from engine.posts import drafts
from engine.runtime.session import Session
from engine.text.cutting import excerpt
from engine.text.words import Words, digest, tidy

P = ParamSpec("P")
Handler = Callable[Concatenate[Session, Filled, P], Awaitable[Response]]

PREVIEW_FIRST = Checkbox(
    "preview", "Preview it first", hint="Keep it as a draft, to read over or go on with"
)

_GLANCE = 400
"""Characters of prose in a panel, so that its choices stay on a phone's screen."""


def prose_form(name: str, box: str) -> Callable[[Handler[P]], Action[P]]:
    """A form that makes its move at once, or with `PREVIEW_FIRST` waits as a draft."""

    def register(handler: Handler[P]) -> Action[P]:
        SENDERS[name] = handler

        @wraps(handler)
        async def submit(session: Session, filled: Filled, *numbers: int) -> Response:
            if not (filled.checked(PREVIEW_FIRST.key) and (text := tidy(filled[box]))):
                return await SENDERS[name](session, filled, *numbers)
            answers = {key: value for key, value in filled.answers.items() if key != box}
            id_ = ":".join(map(str, (name, *numbers)))
            draft = Manuscript(text=Words(text), form=id_, answers=answers, box=box)
            return privately(await open_desk(session, draft))

        return form(name)(submit)

    return register


def glance(text: str | None) -> list[Prose]:
    """How prose begins."""
    return [Prose(excerpt(text, _GLANCE))] if text else []


def preview_button(text: str | None) -> list[Button]:
    """Where a `glance` is not all of it. The panel has to name it as its `manuscript`."""
    is_cut = text and excerpt(text, _GLANCE) != text
    return [Button("Preview", preview.id(digest(text)))] if text and is_cut else []


@screen("preview")
async def preview(session: Session, key: int) -> Card:
    draft = await drafts.find(session, key)
    return Card(prose=[as_character(session.server, draft.character, draft.text)])
