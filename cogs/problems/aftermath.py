"""What is owed once an event has ended: the consequences of the Crises that stayed open."""

from datetime import timedelta
from itertools import islice

from discord import ButtonStyle

from cogs.pipeline.actions import button
from cogs.pipeline.filled import Filled
from cogs.problems import advice
from cogs.ui.card import Button
from cogs.ui.forms import Box, Form
from cogs.writing.forms import PREVIEW_FIRST, prose_form
from engine import limits
from engine.characters import service as characters
from engine.core.game import Game, Person
from engine.core.headers import Stage
from engine.problems import correcting
from engine.problems.rules import EVENT
from engine.problems.state import Event, Problem
from engine.refusal import Refusal
from engine.runtime.session import Session

_LATELY, _EVENTS = timedelta(days=60), 3
"""How far back a consequence is asked for, since each event has to be read for it."""


async def lately_ended(session: Session, *, to_judge: bool = False) -> list[Game[Event]]:
    """Without a character that could owe anything there are none, but one for a GM `to_judge`."""
    most = _EVENTS if session.movable() else int(to_judge and session.is_gm)
    games = session.server.games
    shelves = games.shelves_elsewhere((), [EVENT.kind], (Stage.OVER,), _EVENTS)
    latest = map(games.__getitem__, islice(games.latest_first(shelves), most))
    recent = [header for header in latest if session.now - header.played_at < _LATELY]
    return await session.load_all(EVENT, filter(session.may_see, recent))


def owed(event: Event, person: Person) -> dict[int, Problem]:
    """By character."""
    unpaid = (crisis for crisis in event.crises() if not (crisis.consequence or event.cancelled))
    return {c.afflicts: c for c in unpaid if c.afflicts and person.plays(c.afflicts)}


def consequence_button(game: int) -> Button:
    return Button("Record a consequence", write.id(game), ButtonStyle.primary)


@button("consequence", opens_form=True)
async def write(session: Session, number: int) -> Form:
    event = (await session.load(EVENT, number)).state
    if not (crises := owed(event, session.person(event))):
        raise Refusal("No character of yours owes a consequence in that event.")
    victims = [session.server.characters[character] for character in crises]
    victim = characters.choose(session, None, among=victims)
    if victim.number not in crises:
        raise Refusal(f"The consequence for {victim.name} has been recorded meanwhile.")
    least = f"At the least, {advice.consequence(crises[victim.number].category)}"
    box = Box("text", "What did it cost?", limits.STORY, required=True, hint=least)
    return Form(f"{victim.name}'s Crisis", record.id(number, victim.number), [box, PREVIEW_FIRST])


@prose_form("consequence-written", "text")
async def record(session: Session, filled: Filled, number: int, character: int) -> None:
    victim = characters.numbered(session, character)
    correcting.record_for(session, await session.load(EVENT, number), victim, filled["text"])
