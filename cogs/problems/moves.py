"""The buttons with which an event is played: Join, Write, Attempt and New problem."""

from discord import ButtonStyle

from cogs.pipeline.actions import button
from cogs.pipeline.filled import Filled
from cogs.problems import supply
from cogs.problems.picker import AttemptPanel
from cogs.ui.card import Button, Card, Reply, Tone, privately
from cogs.ui.characters import home_button
from cogs.ui.forms import Box, Form
from cogs.ui.results import write_button
from cogs.writing.forms import prose_form
from engine import limits
from engine.characters import service as characters
from engine.core.game import Game
from engine.problems import plans, service
from engine.problems.rules import heroes, problems
from engine.problems.state import Event
from engine.refusal import Refusal
from engine.runtime.session import Session
from engine.text import words


def row(game: Game[Event]) -> list[Button]:
    """For a card that all see."""
    if game.state.over:
        return []
    if game.state.is_coming:
        return [join_button(game.number), write_button(game.number)]
    return [write_button(game.number), attempt_button(game.number), problem_button(game.number)]


def join_button(game: int) -> Button:
    return Button("Join", join.id(game), ButtonStyle.primary)


@button("join-event")
async def join(session: Session, game: int) -> None:
    service.join(session, await service.unfinished(session, game), None)


def attempt_button(game: int) -> Button:
    return Button("Attempt", attempt.id(game), ButtonStyle.primary)


def problem_button(game: int) -> Button:
    return Button("New problem", describe.id(game))


async def _open_to_the_caller(session: Session, game: int) -> Event:
    """A board may stand where its story cannot be reached. Say so before anything is written."""
    event, story = (
        (await service.unfinished(session, game)).state,
        session.server.games[game].channel,
    )
    if story not in session.channels and not session.is_gm:
        session.caller.require_voice_in(story, game)
    return event


@button("attempt-any")
async def attempt(session: Session, game: int) -> Reply:
    event = await _open_to_the_caller(session, game)
    if plan := await plans.likeliest(session, game):
        return await AttemptPanel.open(session, plan)
    text = "No open problem fits your skills." if event.open else "No problem is open."
    if service.ready(session, event, problems.why_no_problem):
        card = Card(text=[f"{text} Invent one."], controls=[problem_button(game)], tone=Tone.OPEN)
    else:
        ways = [write_button(game), home_button()]
        card = Card(text=[f"{text} Until someone adds one, you can write."], controls=ways)
    return privately(card)


@button("problem-new", opens_form=True)
async def describe(session: Session, game: int) -> Form:
    event = await _open_to_the_caller(session, game)
    person = session.person(event)
    is_ready = service.ready(session, event, problems.why_no_problem)
    if person.gm and not is_ready:
        return supply.gms_form(game, event)
    # A character that is not in the event yet is offered too, but never taken unasked.
    among = session.own_characters() if is_ready else None
    fits = service.able(session, event, problems.why_no_problem)
    creator = characters.choose(
        session, None, among=among or service.candidates(session, event), fits=fits
    )
    hero = heroes.hero_of(event, person, creator.number)
    if reason := problems.why_no_problem(event, hero):
        raise Refusal(f"{creator.name} {reason}.")
    story = Box("story", "Your prose (optional)", limits.STORY)
    questions = [*supply.questions(event.rules, problems.hardest_for(hero)), story]
    return Form(f"New problem for {creator.name}", create.id(game, creator.number), questions)


@prose_form("problem-create", "story")
async def create(session: Session, filled: Filled, game: int, character: int) -> None:
    found, story = await service.unfinished(session, game), words.prose(filled["story"])
    session.play(found, problems.create, character, *supply.answers(filled), story)
