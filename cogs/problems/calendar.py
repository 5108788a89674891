"""All of a server's events: /event list, and naming an earlier one to copy."""

from collections.abc import Iterable
from itertools import islice

from discord import app_commands
from discord.utils import format_dt

from cogs.pipeline.actions import menu, screen
from cogs.pipeline.commands import Options, Suggestion, served, suggest, suggests
from cogs.pipeline.game_option import catalog_of
from cogs.problems import views, wording
from cogs.ui.card import Button, Card, Choice, Menu, Reply, Section, Tone, privately
from cogs.ui.markup import bold
from cogs.ui.presenter import board_url
from engine.core.game import Game
from engine.problems import monthly
from engine.problems.rules import EVENT
from engine.problems.state import Event
from engine.refusal import Refusal
from engine.runtime.session import Session
from engine.text.catalog import number_in
from engine.text.words import fold

_A_PAGE = 12
_SEARCHED = 50
"""Each has to be read for its title, so older ones are found by number only."""


@app_commands.command(name="list")
@served
async def command(session: Session) -> Reply:
    """List this server's coming, running and past events, with their ranks."""
    return privately(await events(session, 0))


@screen("events")
async def events(session: Session, before: int) -> Card:
    """In private, since each member sees those of their own channels."""
    known = list(islice(monthly.known_events(session, before), _A_PAGE + 1))
    shown = await session.load_all(EVENT, known[:_A_PAGE])
    shelves: dict[str, list[str]] = {"Coming": [], "Running": [], "Past": []}
    for game in shown:
        event = game.state
        shelf = "Past" if event.over else "Coming" if event.is_coming else "Running"
        link = "" if event.over else f" · [go there]({board_url(session.server, game.number)})"
        date = format_dt(event.began_at, "f" if shelf == "Coming" else "D")
        shelves[shelf].append(
            f"`#{game.number}` {bold(event.terms.title)}\n{_standing(event)} · {date}{link}"
        )
    choices = [Choice(g.state.terms.title, str(g.number), _standing(g.state)) for g in shown]
    older = [Button("Older events", events.id(shown[-1].number))] if known[_A_PAGE:] else []
    return Card(
        "Events",
        [None if shown else "There has been none yet. A GM starts one from `/play`."],
        [Section(heading, rows) for heading, rows in shelves.items()],
        tone=Tone.OPEN,
        controls=[Menu("Read about one…", pick.id(), choices), *older],
    )


def _standing(event: Event) -> str:
    if event.cancelled:
        return "Cancelled"
    if event.is_coming:
        return f"{len(event.present())} signed up" + ", waiting for its channel" * event.postponed
    if not event.over:
        return wording.stage(event) + ", paused" * bool(event.paused_at)
    ruled = ", by the GM's ruling" * bool(event.scored_rank)
    return f"Rank {event.rank}{ruled}" if event.rank else "No rank"


@menu("events-pick")
async def pick(session: Session, picked: list[str]) -> Reply:
    return privately(await views.event_status(session, (await known(session, picked[0])).number))


async def known(session: Session, typed: str) -> Game[Event]:
    """By its number or its title, or as “last”."""
    if number := number_in(typed):
        header = next(monthly.known_events(session, before=number + 1), None)
        if not header or header.number != number:
            raise Refusal(f"There is no event #{number} that you can see. See /event list.")
        return await session.load(EVENT, number)
    among = _latest(session)
    catalog = await catalog_of(session, EVENT.kind, among)
    if among and fold(typed) in ("last", "latest", "previous") and not catalog.called(typed, among):
        return await session.load(EVENT, among[0])
    return await session.load(EVENT, catalog.find(typed, among, "See /event list."))


def _latest(session: Session) -> list[int]:
    return [header.number for header in islice(monthly.known_events(session), _SEARCHED)]


@suggests
async def earlier_event(session: Session, typed: str, _: Options) -> Iterable[Suggestion]:
    among = _latest(session)
    return suggest(await catalog_of(session, EVENT.kind, among), typed, among)
