"""The commands with which an event is played."""

from discord import app_commands

from cogs.pipeline.commands import served
from cogs.problems import picker, suggestions, views
from cogs.ui.card import Reply
from engine.problems import plans, service
from engine.problems.rules import problems
from engine.runtime.session import Session
from engine.text import words

problem_group = app_commands.Group(
    name="problem", description="The problems of this channel's event"
)


@app_commands.command()
@app_commands.autocomplete(
    category=suggestions.category, difficulty=suggestions.difficulty, character=suggestions.creator
)
@served
async def newproblem(
    session: Session,
    description: str,
    category: str,
    difficulty: int,
    character: str | None = None,
    story: str | None = None,
) -> None:
    """Invent an obstacle for the event. It costs no action.

    Args:
        description: What stands in the way, in a line
        category: Which kind of skill can solve it
        difficulty: The total that solves it: usually up to your best skill bonus + 10
        character: Who comes upon it
        story: Your prose, with your own formatting
    """
    await service.new_problem(session, description, category, difficulty, character, story)


@app_commands.command()
@app_commands.autocomplete(
    problem=suggestions.open_problem,
    skill=suggestions.usable_skill,
    follow_up=suggestions.near_miss,
    character=suggestions.actor,
)
@served
async def attempt(
    session: Session,
    problem: str,
    skill: str | None = None,
    heroism: bool | None = None,
    follow_up: str | None = None,
    character: str | None = None,
    story: str | None = None,
) -> Reply | None:
    """Spend this round's action on a problem.

    Args:
        problem: Its number or description
        skill: In the problem's category. Leave it out to choose; if only one fits, it rolls at once
        heroism: A large bonus and any skill, at the risk of a Crisis
        follow_up: Near misses to build on: all, or attempt numbers like 2, 5
        character: Who tries
        story: Your prose, with your own formatting
    """
    plan = await plans.attempt(session, problem, skill, heroism, follow_up, character, story)
    return await picker.AttemptPanel.open(session, plan) if plan else None


@problem_group.command(name="list")
@served
async def list_(session: Session) -> Reply:
    """List the event's problems, the open ones first."""
    return await views.shown(session, views.problem_list, await service.latest(session))


@problem_group.command(name="show")
@app_commands.autocomplete(problem=suggestions.any_problem)
@served
async def show_problem(session: Session, problem: str) -> Reply:
    """Show a problem with its story and its attempts.

    Args:
        problem: Its number or description
    """
    game = await service.latest(session)
    number = (await service.search_problem(session, game.state, problem)).number
    return await views.shown(session, views.problem_card, game, number)


@problem_group.command()
@app_commands.autocomplete(category=suggestions.category)
@served
async def add(
    session: Session, description: str, category: str, difficulty: int, story: str | None = None
) -> None:
    """Add a problem that belongs to no player (GM).

    Args:
        description: What stands in the way, in a line
        category: Which kind of skill can solve it
        difficulty: With a d10: 1-7 everyday, 8-12 for trained people, 13-17 elite, 18+ superhuman
        story: Your prose, with your own formatting
    """
    game, text = await service.current(session), service.read_description(description)
    meant = service.read_category(session, game.state, category)
    session.play(game, problems.add, text, meant, difficulty, words.prose(story))
