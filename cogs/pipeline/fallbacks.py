"""What is shown when Discord refuses a card: as much of it as Discord will take."""

import logging
import re
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import replace
from typing import TypeVar

import discord

from cogs.pipeline.wire import refuses_content
from cogs.ui.card import Card, File, Menu, Section, Tone, lines

log = logging.getLogger(__name__)

T = TypeVar("T")

COUNTED = (
    "The move counted, but Discord refused some of its words. `/export` has them all, "
    "and their writer can mend them with **Edit post**, under Apps."
)
WITHHELD = "Discord refused some of the words on this card, so they are left out."
_REMEDY = (
    "If they are in a problem or a name, `/problem edit` or `/character edit` mends the cards. "
    "`/export` shows the whole game."
)

_PLAYERS_WORDS = re.compile(r"^> |\\://|\bwww\.")
"""A quote, or a link that someone typed: `escape` has marked those."""
_TO_COPY = re.compile(r"\n```\n(.*)\n```$", re.DOTALL)


async def accepted(send: Callable[[Card], Awaitable[T]], card: Card, note: str = WITHHELD) -> T:
    """Send the card, or else less and less of it. The last refusal is raised."""
    lesser = _lesser(card, note)
    while True:
        try:
            return await send(card)
        except discord.HTTPException as error:
            if not (refuses_content(error) and (less := next(lesser, None))):
                raise
            # Not its text, which may quote what was typed.
            log.warning("Discord refused a card: status %s, code %s", error.status, error.code)
            card = less


def _lesser(card: Card, note: str) -> Iterator[Card]:
    """The buttons stay as long as they can, since the game goes on by them."""
    if card.text and not card.file and (typed := _TO_COPY.search(card.text[-1] or "")):
        yield (card := _as_file(card, typed))
    sections = [
        Section(section.heading, [kept for line in section.lines if (kept := _ours(line))])
        for section in card.sections
    ]
    text = [*(_ours(paragraph) for paragraph in card.text if paragraph), note]
    yield replace(card, text=text, sections=sections, picture=None, prose=())
    buttons = [control for control in card.controls if not isinstance(control, Menu)]
    bare = Card(text=[note, _REMEDY], tone=Tone.WARNING)
    yield replace(bare, controls=buttons, pings=card.pings)
    if buttons:
        yield bare


def _as_file(card: Card, typed: re.Match[str]) -> Card:
    """Text that is handed back must still reach its writer."""
    text = [*card.text[:-1], typed.string[: typed.start()]]
    return replace(card, text=text, file=File("your-text.txt", typed[1].encode()))


def _ours(text: str) -> str:
    return lines(*(line for line in text.split("\n") if not _PLAYERS_WORDS.search(line)))
