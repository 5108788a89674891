"""What was typed into a command or a form, so that no refusal and no failure loses it."""

import logging
from collections.abc import Iterator
from typing import Any

import discord

from cogs.pipeline.filled import Filled
from cogs.pipeline.host import caller_of, host_of
from cogs.ui.card import Button, Reply, lines
from cogs.ui.markup import escape
from engine.core.manuscript import Manuscript
from engine.posts import drafts
from engine.runtime.session import Session
from engine.text.words import Words, one_line, tidy

log = logging.getLogger(__name__)

DRAFT = "draft"
"""The name of the screen that shows a draft, with the ways to use it."""

_EASY_TO_COPY = 1_500
_PROSE = frozenset({"story", "text", "intent", "description", "clue", "premise", "intro"})
_FREE = _PROSE | {"reason", "goal", "title", "effect"}


def typed_in(interaction: discord.Interaction) -> dict[str, str]:
    """By the name of its option or box."""
    is_form = interaction.type is discord.InteractionType.modal_submit
    given = Filled(interaction).items() if is_form else _options(interaction.data)
    return {name: text for name, value in given if (text := tidy(value))}


def _options(node: Any) -> Iterator[tuple[str, str]]:
    for option in node.get("options", ()):
        if option["type"] == discord.AppCommandOptionType.string.value:
            yield option["name"], option["value"]
        yield from _options(option)


def unused(interaction: discord.Interaction, session: Session, reply: object) -> dict[str, str]:
    """The free text of a command that went through, but has neither stored it nor shown it."""
    if interaction.type is not discord.InteractionType.application_command:
        return {}
    shown = lines(*reply.card.text) if isinstance(reply, Reply) else ""

    def is_kept(text: str) -> bool:
        forms = (text, one_line(text))
        return any(session.has_stored(form) or escape(form) in shown for form in forms)

    free = ((name, text) for name, text in typed_in(interaction).items() if name in _FREE)
    return {name: text for name, text in free if text.lower() != "none" and not is_kept(text)}


async def rescue(interaction: discord.Interaction) -> Button | None:
    """Keep a form's prose as a draft, or a command's if it is long, and give the way there."""
    prose = (text for name, text in typed_in(interaction).items() if name in _PROSE)
    text = max(prose, key=len, default="")
    is_form = interaction.type is discord.InteractionType.modal_submit
    if len(text) <= (0 if is_form else _EASY_TO_COPY):
        return None
    draft = Manuscript(text=Words(text))
    try:
        async with host_of(interaction).referee.session(caller_of(interaction)) as session:
            if not await session.draft(draft.key, Manuscript):
                drafts.keep(session, draft)
    except Exception as error:  # it is handed back all the same
        log.warning("Could not keep a draft: %s", type(error).__name__)
        return None
    return open_draft(draft.key)


def open_draft(key: int) -> Button:
    return Button("Open it as a draft", f"{DRAFT}:{key}", discord.ButtonStyle.primary)
