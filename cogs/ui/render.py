"""Cards as Discord payloads, within Discord's limits, which discord.py does not check."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, repeat
from typing import Any

import discord

from cogs.ui.card import Button, Card, Choice, Control, File, Link, Menu, Prose
from cogs.ui.markup import clip, escape, length
from cogs.ui.pages import LIMIT, paginate
from engine.text.addresses import lasting
from engine.text.cutting import pieces
from engine.text.words import readable

Json = dict[str, Any]

CHOICES = 25
LABEL = 100
_PINGS = 80  # so many mentions fit into a message's 2,000 characters
_MESSAGE = 5_950  # of the 6,000 that its embeds hold, the rest is for the page number
_WORTH_SHARING = 500
_ROWS = _ROW_WIDTH = 5
_ROW, _BUTTON, _MENU = 1, 2, 3  # the types of components

SUFFIX = "/"
"""Parts a control's id from a page number, or a form's id from its serial number."""


def plain(text: str, limit: int) -> str:
    """Text for a place in which Discord renders no markdown, and so no emoji of a server's own."""
    return clip(readable(text), limit)


async def painted(card: Card) -> Card:
    if (painting := card.painting) is None:
        return card
    content = await asyncio.to_thread(painting.paint)
    file = File(painting.name, content, plain(painting.alt, 1024))
    return replace(card, file=file, painting=None)


def payload(card: Card, page: int = 0, *, private: bool = False) -> Json:
    """One page of a card, to send or to edit a message to. Its file goes beside it."""
    pages = _pages(card)
    page = min(page, len(pages) - 1)
    position = f"Page {page + 1} of {len(pages)}" if len(pages) > 1 else ""
    pings = [str(user) for user in dict.fromkeys(card.pings)][:_PINGS]
    roles, file = [str(role) for role in card.role_pings], card.file
    mentions = [*(f"<@&{role}>" for role in roles), *(f"<@{user}>" for user in pings)]
    return {
        "content": " ".join(mentions) or None,
        "embeds": _embeds(card, *pages[page], position),
        "components": _rows([*card.controls, *_page_buttons(card, page, len(pages), private)]),
        "attachments": [_given(id=0, filename=file.name, description=file.alt)] if file else [],
        # Passed every time, because an edit would fall back on Discord's default.
        "allowed_mentions": {"parse": [], "users": pings} | _given(roles=roles or None),
    }


def room_beside(card: Card, prose: Prose) -> int:
    """For prose on a card's first page."""
    ours = _embed(card, paginate(card)[0], "")
    texts = (ours.get("title"), ours.get("description"), card.author, card.footer)
    taken = sum(length(text or "") for text in (*texts, prose.author, prose.footer))
    return min(LIMIT, _MESSAGE - taken)


def _pages(card: Card) -> list[tuple[Prose | None, str | None]]:
    """The first has the beginning of both the prose and the bot's lines."""
    ours: list[str | None] = [*paginate(card)]
    if not card.prose:
        return [(None, page) for page in ours]
    room = room_beside(card, card.prose[0])
    shares = room >= min(length(card.prose[0].text), _WORTH_SHARING)
    rooms = chain([room] * shares, repeat(LIMIT))
    theirs = [replace(p, text=piece) for p in card.prose for piece in pieces(p.text, rooms)]
    first = theirs.pop(0) if shares else None
    top = ours[0] if ours[0] or card.title or card.author or card.footer else None
    return [(first, top), *((p, None) for p in theirs), *((None, page) for page in ours[1:])]


def _embeds(card: Card, prose: Prose | None, page: str | None, position: str) -> list[Json]:
    ours = [] if page is None else [_embed(card, page, position)]
    return [prose_embed(prose, "" if ours else position), *ours] if prose else ours


def prose_embed(prose: Prose, position: str = "") -> Json:
    """Unlike the bot's own it has no colour and no title, and so cannot be taken for a result."""
    frame = Card(author=prose.author, picture=prose.picture, footer=prose.footer)
    embed = _embed(frame, prose.text, position)
    del embed["color"]
    return embed


def _given(**fields: object) -> Json:
    return {name: value for name, value in fields.items() if value not in (None, "")}


def _embed(card: Card, description: str, position: str) -> Json:
    title = card.title and clip(escape(card.title), 256)
    embed = _given(title=title, description=description, color=int(card.tone))
    if card.file and card.file.alt:
        embed["image"] = {"url": f"attachment://{card.file.name}"}
    if card.author:
        picture = card.picture and lasting(card.picture)
        embed["author"] = _given(name=plain(card.author, 256), icon_url=picture)
    if footer := " · ".join(filter(None, (plain(card.footer, 1000), position))):
        embed["footer"] = {"text": footer}
    return embed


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


def _rows(controls: Sequence[Control]) -> list[Json]:
    menus = [[_menu(menu)] for menu in controls if isinstance(menu, Menu) and menu.choices]
    buttons = [_button(control) for control in controls if not isinstance(control, Menu)]
    rows = menus + [buttons[at : at + _ROW_WIDTH] for at in range(0, len(buttons), _ROW_WIDTH)]
    assert len(rows) <= _ROWS, "more controls than a message holds"
    return [{"type": _ROW, "components": row} for row in rows]


def _button(button: Button | Link) -> Json:
    shape = {"type": _BUTTON, "label": plain(button.label, 80)}
    if isinstance(button, Link):
        return shape | {"style": discord.ButtonStyle.link.value, "url": button.url}
    return shape | {
        "style": button.style.value,
        "custom_id": button.id,
        "disabled": button.disabled,
    }


def _menu(menu: Menu) -> Json:
    options = [_option(choice) for choice in menu.choices[:CHOICES]]
    return {
        "type": _MENU,
        "custom_id": menu.id,
        "placeholder": plain(menu.placeholder, LABEL),
        "options": options,
        "min_values": menu.least,
        "max_values": min(menu.most, len(options)),
    }


def _option(choice: Choice) -> Json:
    option = {"label": plain(choice.label, LABEL), "value": choice.value, "default": choice.picked}
    return option | {"description": plain(choice.detail, LABEL)} if choice.detail else option


def select_options(choices: Sequence[Choice]) -> list[discord.SelectOption]:
    """For a form."""
    return [discord.SelectOption(**_option(choice)) for choice in choices[:CHOICES]]
