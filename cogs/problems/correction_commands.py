"""The commands that correct an event."""

from discord import app_commands

from cogs.pipeline.commands import described, served, with_reason
from cogs.pipeline.game_option import games
from cogs.problems import corrections, suggestions
from cogs.problems.event_commands import event_group, which_event
from cogs.problems.play_commands import CATEGORIES, problem_group, renown_group
from cogs.ui.card import Reply
from cogs.ui.characters import any_character
from engine import limits
from engine.characters import service as characters
from engine.core.skills import Category
from engine.problems import service
from engine.problems.rules import EVENT
from engine.problems.rules import corrections as rules
from engine.refusal import Refusal
from engine.runtime.session import Session
from engine.text import words

_confirm = described(confirm="Do it at once, without showing the effect first")
_problem = described(problem="Its number or description")


@event_group.command()
@with_reason
@_confirm
@app_commands.describe(attempt="Its number, at the foot of its card")
@which_event
@app_commands.autocomplete(attempt=suggestions.past_attempt, game=games(EVENT.kind))
@served
async def void(
    session: Session,
    attempt: str,
    reason: str | None = None,
    confirm: bool = False,
    game: str | None = None,
) -> Reply | None:
    """Strike any earlier attempt, with all that it earned and caused (GM)."""
    found = await suggestions.event_named(session, game)
    target = service.find_attempt(found.state, attempt)
    return corrections.void(session, found, target, words.reason(reason), confirm)


@event_group.command()
@with_reason
@app_commands.describe(character="Whose sheet")
@app_commands.autocomplete(character=suggestions.hero)
@served
async def refresh(session: Session, character: str, reason: str | None = None) -> None:
    """Let a character play on with its sheet as it is now (GM)."""
    game, number = await service.current(session), characters.find(session, character).number
    session.play(game, rules.refresh_sheet, number, words.reason(reason))


@event_group.command()
@app_commands.describe(text="What becomes of them", character="Whose Crisis")
@which_event
@app_commands.autocomplete(character=suggestions.afflicted, game=games(EVENT.kind))
@served
async def consequence(
    session: Session, text: str, character: str | None = None, game: str | None = None
) -> None:
    """Record what a Crisis that was still open at the end has cost."""
    found = await suggestions.event_named(session, game, finished=True)
    # Of a character's several Crises, one without a consequence comes last, and so counts.
    crises = {c.afflicts: c for c in sorted(found.state.crises(), key=lambda c: not c.consequence)}
    own = session.server.characters_of(session.player.number, retired=True)
    victim = characters.choose(session, character, among=own, fits=lambda c: c.number in crises)
    if victim.number not in crises:
        raise Refusal(f"{victim.name} has no open Crisis in this event.")
    written = words.line(text, "A consequence", limits.DESCRIPTION)
    session.play(found, rules.record_consequence, crises[victim.number], written)


@problem_group.command()
@_problem
@with_reason
@app_commands.choices(category=CATEGORIES)
@app_commands.autocomplete(problem=suggestions.changeable_problem)
@served
async def edit(
    session: Session,
    problem: str,
    description: str | None = None,
    category: str | None = None,
    difficulty: int | None = None,
    story: str | None = None,
    reason: str | None = None,
) -> None:
    """Change a problem: as a GM, or as its creator until its first attempt.

    Args:
        description: A new description; you can also describe your own Crisis
        category: A new category
        difficulty: A new difficulty; attempts already made stand
        story: New prose
    """
    game = await service.current(session)
    session.play(
        game,
        rules.edit_problem,
        service.find_problem(session, game.state, problem),
        description=None if description is None else service.read_description(description),
        category=None if category is None else Category(category),
        difficulty=difficulty,
        story=words.prose(story),
        reason=words.reason(reason),
    )


@problem_group.command()
@_problem
@with_reason
@_confirm
@app_commands.autocomplete(problem=suggestions.changeable_problem)
@served
async def remove(
    session: Session, problem: str, reason: str | None = None, confirm: bool = False
) -> Reply | None:
    """Remove a problem: as a GM, or as its creator until its first attempt."""
    game = await service.current(session)
    target = service.find_problem(session, game.state, problem)
    return corrections.void(session, game, target, words.reason(reason), confirm)


@renown_group.command()
@with_reason
@app_commands.describe(character="Whose Renown", amount="RP to add, or with a minus to take away")
@app_commands.autocomplete(character=any_character)
@served
async def adjust(session: Session, character: str, amount: int, reason: str) -> None:
    """Give or take Renown, such as points from before the bot (GM)."""
    await service.adjust_renown(session, character, amount, reason)
