"""/play: the private home, from which everything is a tap away."""

from collections.abc import AsyncIterator, Iterator
from dataclasses import replace

from discord import ButtonStyle, app_commands

from cogs.general import guide, history, undo
from cogs.general.agenda import agenda, sheets_to_review
from cogs.general.me import listing, waiting
from cogs.pipeline.actions import button
from cogs.pipeline.commands import served
from cogs.pipeline.offers import Offer, Shelf, offered
from cogs.ui.card import Button, Card, Reply, Tone, in_place, lines, privately
from cogs.ui.characters import HOME, QUEUE, change_the_sheet
from cogs.ui.chronicle import chronicle_button
from cogs.ui.markup import bold, clip, length
from engine.characters import service as characters
from engine.runtime import lookup
from engine.runtime.session import Session

_ROOM = 800
"""Of markdown, links and timestamps included: about three games, and half a phone's screen."""
_FIRST = 7
"""Buttons on the home. Any others go to the head of More."""
_PAGES = {
    Shelf.GAMES: "Other games",
    Shelf.GM: "GM tools",
    Shelf.CORRECTIONS: "Corrections",
    Shelf.MORE: "More",
}
_EXPLAINED = 7
"""A page with more buttons has no room on a phone to explain them."""
_MOST = 24
"""Buttons on a page, beside Back."""


@app_commands.command()
@served
async def play(session: Session) -> Reply:
    """Start here: what is waiting for you, and all that you can do now."""
    return privately(await _home(session))


@button(HOME)
async def open_home(session: Session) -> Reply:
    return privately(await _home(session))


@button("play-back")
async def back(session: Session) -> Reply:
    return in_place(await _home(session))


@button("play-page")
async def page(session: Session, shelf: int) -> Reply:
    offers = (await _shelves(session))[1][Shelf(shelf)][:_MOST]
    explained = (o for o in offers if o.about and len(offers) <= _EXPLAINED)
    text = lines(*(f"{bold(o.button.label)}: {o.about[0].lower()}{o.about[1:]}" for o in explained))
    buttons = [replace(offer.button, style=ButtonStyle.secondary) for offer in offers]
    return in_place(
        Card(
            _PAGES[Shelf(shelf)],
            [text if offers else "There is nothing here just now."],
            tone=Tone.OPEN,
            controls=[*buttons, Button("Back", back.id())],
        )
    )


async def _home(session: Session) -> Card:
    items, (first, pages) = await agenda(session), await _shelves(session)
    shown = list(_fitting(items))
    rest = [Button(f"All {len(items)} that wait", waiting.id())] * (shown != items)
    likeliest = (ButtonStyle.secondary if n else ButtonStyle.primary for n in range(_FIRST))
    return replace(
        listing(session, shown),
        text=[_first_steps(session), *(offer.context for offer in first)],
        controls=[
            *(replace(o.button, style=style) for o, style in zip(first, likeliest, strict=False)),
            *rest,
            *(Button(label, page.id(shelf)) for shelf, label in _PAGES.items() if pages[shelf]),
        ],
    )


def _fitting(items: list[str]) -> Iterator[str]:
    """The first is always shown, if need be in part."""
    room = _ROOM
    for item in items:
        if length(item) <= room:
            yield item
        elif room == _ROOM:
            yield clip(item, _ROOM).rpartition("\n")[0] + "\n…"
        if (room := room - length(item)) < 0:
            return


def _first_steps(session: Session) -> str | None:
    if session.is_gm or characters.made(session):
        return None
    return "New here? Begin with **Create a character**: a name, and your sheet if you have one."


async def _shelves(session: Session) -> tuple[list[Offer], dict[Shelf, list[Offer]]]:
    """The home's offers, and those of each page."""
    offers = await offered(session)
    now = [offer for offer in offers if offer.shelf not in _PAGES]
    pages = {shelf: [offer for offer in offers if offer.shelf is shelf] for shelf in _PAGES}
    pages[Shelf.MORE][:0] = now[_FIRST:]
    return now[:_FIRST], pages


async def offers(session: Session) -> AsyncIterator[Offer]:
    """What belongs to no one game."""
    if await sheets_to_review(session):
        yield Offer(Button("Sheets to approve", QUEUE), Shelf.DUE)
    if rejected := next((c for c in session.own_characters() if c.rejected), None):
        yield Offer(change_the_sheet(rejected.number), Shelf.DUE)
    if await undo.within_reach(session):
        about = "Take back a game's latest move" + ", if all agree" * (not session.is_gm)
        shelf = Shelf.CORRECTIONS if session.is_gm else Shelf.MORE
        yield Offer(Button("Undo a move", undo.choose.id()), shelf, about)
    if lookup.recent(session):
        yield Offer(Button("History", history.open_history.id()), Shelf.MORE, "Every move and die")
        yield Offer(chronicle_button(), Shelf.MORE, "The whole story, to keep or to print")
    yield Offer(Button("Help", guide.open_help.id()), Shelf.MORE, "How each game is played")
