"""The commands that correct an event."""

from discord import app_commands

from cogs.pipeline.character_option import any_character
from cogs.pipeline.commands import described, served, with_reason
from cogs.pipeline.game_option import games
from cogs.problems import corrections, suggestions
from cogs.problems.event_commands import which_event
from cogs.ui.card import Reply, privately
from engine.problems import correcting, service, standings
from engine.problems.rules import EVENT
from engine.runtime.session import Session
from engine.text import words

_confirm = described(confirm="Do it at once, without showing the effect first")
_problem = described(problem="Its number or description")


@app_commands.command()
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


@app_commands.command()
@with_reason
@app_commands.describe(character="Whose sheet")
@app_commands.autocomplete(character=suggestions.hero)
@served
async def refresh(session: Session, character: str, reason: str | None = None) -> None:
    """Let a character play on with its sheet as it is now (GM)."""
    await correcting.refresh_sheet(session, character, reason)


@app_commands.command()
@app_commands.describe(text="What becomes of them", character="Whose Crisis")
@which_event
@app_commands.autocomplete(character=suggestions.afflicted, game=games(EVENT.kind))
@served
async def consequence(
    session: Session, text: str, character: str | None = None, game: str | None = None
) -> None:
    """Record what a Crisis that was still open at the end has cost."""
    found = await suggestions.event_named(session, game, finished=True)
    correcting.record_consequence(session, found, text, character)


@app_commands.command()
@_problem
@with_reason
@app_commands.autocomplete(problem=suggestions.changeable_problem, category=suggestions.category)
@served
async def edit(
    session: Session,
    problem: str,
    description: str | None = None,
    category: str | None = None,
    difficulty: int | None = None,
    story: str | None = None,
    reason: str | None = None,
) -> Reply | None:
    """Change a problem: as a GM, or as its creator until its first attempt.

    Args:
        description: A new description; you can also describe your own Crisis
        category: A new category
        difficulty: A new difficulty; attempts already made stand
        story: New prose
    """
    await correcting.edit_problem(
        session,
        problem,
        description=description,
        category=category,
        difficulty=difficulty,
        story=story,
        reason=reason,
    )
    return None if session.owed else privately("Mended in place.")


@app_commands.command()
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
    target = await service.search_problem(session, game.state, problem)
    return corrections.void(session, game, target, words.reason(reason), confirm)


@app_commands.command()
@with_reason
@app_commands.describe(
    character="Whose Renown", amount="Points to add, or with a minus to take away"
)
@app_commands.autocomplete(character=any_character)
@served
async def adjust(session: Session, character: str, amount: int, reason: str) -> None:
    """Give or take Renown, such as points from before the bot (GM)."""
    await standings.adjust_renown(session, character, amount, reason)
