"""From what people type to an event's corrections."""

from engine import limits
from engine.characters import service as characters
from engine.core.game import Game
from engine.core.skills import Category
from engine.problems import service
from engine.problems.facts import Voided
from engine.problems.rules import corrections
from engine.problems.state import Attempt, Event, Problem
from engine.refusal import Refusal
from engine.runtime.session import Session
from engine.text import words
from engine.text.words import Words


def void(
    session: Session,
    game: Game[Event],
    target: Attempt | Problem,
    reason: Words | None,
    *,
    confirmed: bool,
) -> Voided | None:
    """Strike it, or give back its effect if that takes attempts away and has yet to be seen."""
    if (
        not confirmed
        and (voided := effect_of_voiding(session, game.state, target, reason)).attempts
    ):
        return voided
    session.play(game, corrections.void, target, reason)
    return None


def effect_of_voiding(
    session: Session, event: Event, target: Attempt | Problem, reason: Words | None
) -> Voided:
    person = session.person(event)
    corrections.check_void(person, target)
    return corrections.voiding(event, person, target, reason)


def target_of(event: Event, voided: Voided) -> Attempt | Problem:
    if voided.attempt:
        return service.attempt_to_void(event, voided.attempt)
    return service.problem_numbered(event, voided.problem)


async def edit_problem(
    session: Session,
    problem: str,
    *,
    description: str | None = None,
    category: Category | None = None,
    difficulty: int | None = None,
    story: str | None = None,
    reason: str | None = None,
) -> None:
    game = await service.current(session)
    session.play(
        game,
        corrections.edit_problem,
        await service.search_problem(session, game.state, problem),
        description=None if description is None else service.read_description(description),
        category=category,
        difficulty=difficulty,
        story=words.prose(story),
        reason=words.reason(reason),
    )


async def refresh_sheet(session: Session, character: str, reason: str | None = None) -> None:
    game, number = await service.current(session), characters.find(session, character).number
    session.play(game, corrections.refresh_sheet, number, words.reason(reason))


def record_consequence(
    session: Session, game: Game[Event], text: str, character: str | None = None
) -> None:
    # Of a character's several Crises, one without a consequence comes last, and so counts.
    crises = {c.afflicts: c for c in sorted(game.state.crises(), key=lambda c: not c.consequence)}
    own = session.server.characters_of(session.player.number, retired=True)
    victim = characters.choose(session, character, among=own, fits=lambda c: c.number in crises)
    if victim.number not in crises:
        raise Refusal(f"{victim.name} has no open Crisis in this event.")
    written = words.line(text, "A consequence", limits.DESCRIPTION)
    session.play(game, corrections.record_consequence, crises[victim.number], written)
