"""The commands with which an event is run."""

from typing import Literal

from discord import app_commands

from cogs.problems import suggestions, views
from cogs.ui.card import Reply, publicly
from cogs.ui.commands import served
from engine import words
from engine.characters.skills import Rank
from engine.problems import service
from engine.problems.rules import outcome, rounds
from engine.problems.state import Terms
from engine.session import Session

event_group = app_commands.Group(name="event", description="A cooperative d10 problem event")
round_group = app_commands.Group(name="round", description="The rounds of this channel's event")


@event_group.command()
@served
async def start(
    session: Session,
    title: str,
    premise: str | None = None,
    rounds: int = 8,
    heroism: bool = True,
    scenario: bool = True,
    thresholds: str | None = None,
    solve_bonus: int = 10,
    characters_per_player: int | None = None,
) -> None:
    """Start an event in this channel or thread (GM).

    Args:
        title: The event's name
        premise: What is going on, and what the characters want
        rounds: How many rounds; 8 by default
        heroism: Whether Heroism is allowed; it is by default
        scenario: False for a purely social event, which has no rank
        thresholds: The scores for ranks E to S, like 50 100 150 200 250 300; automatic by default
        solve_bonus: Outcome Points for solving a problem; 10 by default
        characters_per_player: How many characters one player may bring; any number by default
    """
    terms = Terms(
        title=words.line(title, "The title"),
        premise=words.prose(premise, "The premise"),
        rounds=rounds,
        heroism=heroism,
        scenario=scenario,
        thresholds=service.read_thresholds(thresholds),
        solve_bonus=solve_bonus,
        characters_per_player=characters_per_player,
    )
    await service.start(session, terms)


@event_group.command()
@app_commands.autocomplete(character=suggestions.newcomer)
@served
async def join(session: Session, character: str | None = None) -> None:
    """Join this channel's event. A first problem or attempt does that too.

    Args:
        character: Who joins
    """
    service.join(session, await service.current(session), character)


@event_group.command(name="status")
@served
async def event_status(session: Session) -> Reply:
    """Show the event: its premise, score, ranks and open problems."""
    return publicly(await views.event_status(session, (await service.latest(session)).number))


@event_group.command(name="outcome")
@served
async def write_outcome(
    session: Session, rank: Literal["S", "A", "B", "C", "D", "E", "F"], text: str | None = None
) -> None:
    """Say what happens if the event ends at a rank (GM).

    Args:
        rank: Which rank
        text: What happens; leave it out to remove the text
    """
    game = await service.current(session)
    session.play(game, outcome.write_outcome, Rank(rank), words.prose(text, "An outcome"))


@event_group.command()
@served
async def end(session: Session) -> None:
    """End the event now, and post the final report (GM)."""
    session.play(await service.current(session), rounds.end)


@round_group.command()
@served
async def close(session: Session) -> None:
    """Close the round and post its summary. Closing the last one ends the event (GM)."""
    session.play(await service.current(session), rounds.close)


@round_group.command(name="status")
@served
async def round_status(session: Session) -> Reply:
    """Show who has acted this round, and what is open."""
    return publicly(await views.round_status(session, (await service.latest(session)).number))
