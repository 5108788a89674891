"""From what people type to an event's corrections."""

from msgspec.structs import replace

from engine.characters import service as characters
from engine.core.common_facts import Cited
from engine.core.game import Game
from engine.core.sheet import Character
from engine.core.skills import Category
from engine.posts.rules import note_edit
from engine.problems import service
from engine.problems.facts import Attempted, ProblemPosed, Voided
from engine.problems.rules import EVENT, corrections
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
    category: str | None = None,
    difficulty: int | None = None,
    story: str | None = None,
    reason: str | None = None,
) -> None:
    game = await service.current(session)
    target = await service.search_problem(session, game.state, problem)
    meant = None if category is None else service.read_category(session, game.state, category)
    await change_problem(session, game, target, description, meant, difficulty, story, reason)


async def change_problem(
    session: Session,
    game: Game[Event],
    target: Problem,
    description: str | None,
    category: Category | None,
    difficulty: int | None,
    story: str | None,
    reason: str | None,
) -> None:
    """Its creator's own words are mended in place. All else is a correction, for all to see."""
    text = None if description is None else service.read_description(description)
    tale, why = words.prose(story), words.reason(reason)
    only_words = (text or tale) and (category, difficulty, why) == (None, None, None)
    if only_words and await _mend(session, game, target, text, tale):
        return
    session.play(
        game,
        corrections.edit_problem,
        target,
        description=text,
        category=category,
        difficulty=difficulty,
        story=tale,
        reason=why,
    )


async def _mend(
    session: Session, game: Game[Event], problem: Problem, text: Words | None, story: Words | None
) -> bool:
    """Tell whether that was the caller's to do: no correction may have replaced those words."""
    found, attempts = None, list[int]()
    async for entry in session.journal_of(EVENT, game.number).stream():
        if (posed := entry.first(ProblemPosed)) and posed.number == problem.number:
            found, attempts = (entry, posed), []  # an undo may have freed its number before
        elif (made := entry.first(Attempted)) and made.attempt.problem == problem.number:
            attempts.append(entry.number)
    if found is None or problem.afflicts is not None or found[0].player != session.player.number:
        return False
    entry, posed = found
    has_place = posed.story and not entry.first(Cited)
    if (text and posed.description != problem.description) or (
        story and not (has_place and posed.story == problem.story)
    ):
        return False
    if text:  # others go by it, so the rules say until when it may change
        next(
            corrections.edit_problem(
                game.state, session.turn(game.state), problem, description=text
            )
        )
    session.caller.require_voice_in(session.server.games[game.number].channel, game.number)
    mended = replace(posed, description=text or posed.description, story=story or posed.story)
    facts = tuple(mended if fact is posed else fact for fact in entry.facts)
    session.reword(game.number, replace(entry, facts=facts))
    for number in attempts if text else ():
        session.revise(game.number, number)
    session.play(game, note_edit, entry.number, False)
    return True


async def refresh_sheet(session: Session, character: str, reason: str | None = None) -> None:
    game, number = await service.current(session), characters.find(session, character).number
    session.play(game, corrections.refresh_sheet, number, words.reason(reason))


def record_consequence(
    session: Session, game: Game[Event], text: str, character: str | None = None
) -> None:
    caught = {crisis.afflicts for crisis in game.state.crises()}
    own = session.server.characters_of(session.player.number, retired=True)
    victim = characters.choose(session, character, among=own, fits=lambda c: c.number in caught)
    record_for(session, game, victim, text)


def record_for(session: Session, game: Game[Event], victim: Character, text: str) -> None:
    # Of a character's several Crises, one without a consequence comes last, and so counts.
    crises = {c.afflicts: c for c in sorted(game.state.crises(), key=lambda c: not c.consequence)}
    if victim.number not in crises:
        raise Refusal(f"{victim.name} has no open Crisis in this event.")
    if (written := words.prose(text, "A consequence")) is None:
        raise Refusal("A consequence cannot be blank.")
    session.play(game, corrections.record_consequence, crises[victim.number], written)
