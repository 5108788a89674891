"""Cards as Discord payloads, within Discord's limits, which discord.py does not check."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from io import BytesIO
from typing import Any

import discord
from discord import ui

from cogs.ui.card import Button, Card, Choice, Control, File, Link, Menu
from cogs.ui.markup import clip, escape
from cogs.ui.pages import paginate
from engine.text.words import readable

CHOICES = 25
LABEL = 100
_PINGS = 80  # so many mentions fit into a message's 2,000 characters
_ROWS = _ROW_WIDTH = 5

SUFFIX = "/"
"""Parts a control's id from a page number, or a form's id from its serial number."""


def plain(text: str, limit: int) -> str:
    """Text for a place in which Discord renders no markdown, and so no emoji of a server's own."""
    return clip(readable(text), limit)


async def painted(card: Card) -> Card:
    if (painting := card.painting) is None:
        return card
    content = await asyncio.to_thread(painting.paint)
    return replace(card, file=File(painting.name, content, plain(painting.alt, 1024)))


def message(card: Card, page: int = 0, *, private: bool = False) -> dict[str, Any]:
    """The arguments that send one page of a card."""
    files = {"files": _files(card)} if card.file else {}
    return _payload(card, page, private) | files


def edit(card: Card, page: int = 0, *, private: bool = False) -> dict[str, Any]:
    """The arguments that make a message show one page of a card."""
    return _payload(card, page, private) | {"attachments": _files(card)}


def _files(card: Card) -> list[discord.File]:
    file = card.file
    return [discord.File(BytesIO(file.content), file.name, description=file.alt)] if file else []


def _payload(card: Card, page: int, private: bool) -> dict[str, Any]:
    pages = paginate(card)
    page = min(page, len(pages) - 1)
    position = f"Page {page + 1} of {len(pages)}" if len(pages) > 1 else ""
    embed = discord.Embed(
        title=clip(escape(card.title), 256) or None,
        description=pages[page] or None,
        colour=int(card.tone),
    )
    if card.file and card.file.alt:
        embed.set_image(url=f"attachment://{card.file.name}")
    if card.author:
        embed.set_author(name=plain(card.author, 256), icon_url=card.picture)
    if footer := " · ".join(filter(None, (plain(card.footer, 1000), position))):
        embed.set_footer(text=footer)
    pings = list(dict.fromkeys(card.pings))[:_PINGS]
    return {
        "content": " ".join(f"<@{user}>" for user in pings) or None,
        "embed": embed,
        "view": _view([*card.controls, *_page_buttons(card, page, len(pages), private)]),
        # Passed every time, because an edit would fall back on Discord's default.
        "allowed_mentions": discord.AllowedMentions(
            everyone=False, roles=False, users=[discord.Object(user) for user in pings]
        ),
    }


def _page_buttons(card: Card, page: int, pages: int, private: bool) -> list[Button]:
    if pages == 1:
        return []
    assert card.source, "a card that can run over a page must come from a screen"

    def turn(label: str, to: int) -> Button:
        return Button(label, f"{card.source}{SUFFIX}{to}", disabled=not 0 <= to < pages)

    if not private:
        return [turn(f"Read on (page 2 of {pages})", 1)]
    last = [turn("Last", pages - 1)] if page + 2 < pages else []
    first = [turn("First", 0)] if page > 1 else []
    return [*first, turn("Back", page - 1), turn("Next", page + 1), *last]


def _view(controls: Sequence[Control]) -> ui.View:
    view = ui.View(timeout=None)
    menus = [control for control in controls if isinstance(control, Menu) and control.choices]
    buttons = [control for control in controls if not isinstance(control, Menu)]
    assert len(buttons) <= (_ROWS - len(menus)) * _ROW_WIDTH, "more controls than a message holds"
    for control in (*menus, *buttons):
        view.add_item(_item(control))
    view.stop()  # so that discord.py keeps nothing: `actions` finds each handler by its id
    return view


def _item(control: Control) -> ui.Item[ui.View]:
    match control:
        case Link(label, url):
            return ui.Button(label=plain(label, 80), url=url)
        case Button(label, custom_id, style, disabled):
            return ui.Button(
                label=plain(label, 80), custom_id=custom_id, style=style, disabled=disabled
            )
        case Menu(placeholder, custom_id, choices, least, most):
            options = select_options(choices)
            return ui.Select(
                custom_id=custom_id,
                placeholder=plain(placeholder, LABEL),
                options=options,
                min_values=least,
                max_values=min(most, len(options)),
            )


def select_options(choices: Sequence[Choice]) -> list[discord.SelectOption]:
    return [
        discord.SelectOption(
            label=plain(choice.label, LABEL),
            value=choice.value,
            description=plain(choice.detail, LABEL) or None,
            default=choice.picked,
        )
        for choice in choices[:CHOICES]
    ]
