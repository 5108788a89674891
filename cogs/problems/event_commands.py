"""The commands with which an event is run."""

from typing import Literal, TypeVar

import discord
from discord import app_commands

from cogs.pipeline.commands import Place, described, served, with_reason
from cogs.pipeline.game_option import find_game, games
from cogs.problems import calendar, round_cards, suggestions, views
from cogs.problems.cautions import warned
from cogs.ui.card import Reply, privately
from engine.core.game import Game
from engine.core.skills import Rank
from engine.problems import monthly, service, terms
from engine.problems.rules import EVENT, clock, outcome
from engine.problems.rules import rounds as course
from engine.problems.state import Event
from engine.refusal import Refusal
from engine.runtime.lookup import ELSEWHERE
from engine.runtime.session import Session
from engine.text import words

T = TypeVar("T")

event_group = app_commands.Group(name="event", description="A cooperative problem event")
round_group = app_commands.Group(name="round", description="The rounds of this channel's event")

which_event = described(game="An earlier event, in place of this channel's")
_elsewhere = described(game="The number of an event in any channel, in place of this channel's")


def _or_the_next(callback: T) -> T:
    about = described(game="Which event, where one runs and the next is announced")
    return about(app_commands.autocomplete(game=games(EVENT.kind, running=True))(callback))


_terms = described(
    title="The event's name",
    premise="What is going on, and what the characters want",
    rounds="How many rounds; 8 by default",
    round_length="Like 4d (the default) or 36 hours; manual leaves closing to you",
    ends="When it ends, like 31 Jan 20:00; or none. With rounds too, whichever comes first",
    heroism="Whether Heroism is allowed; it is by default",
    scenario="False for a purely social event, which has no rank",
    thresholds="The scores for ranks E to S, like 50 100 150 200 250 300; auto by default",
    solve_bonus="Outcome Points for solving a problem; by default as in /rules show",
    characters_per_player="How many characters one player may bring; 0 (the default) is any number",
    problems_per_character="How many each character may create, one a round; see /rules show",
    bookkeeping="A channel for the board, summaries and corrections; the story's own means none",
    starts="When it begins by itself, like 1 Feb 18:00. Until then, players sign up",
    ping="A role to mention at the start and the end",
)


@event_group.command()
@_terms
@described(like="An earlier event, whose terms hold for all that you leave out")
@app_commands.autocomplete(like=calendar.earlier_event)
@served
async def start(
    session: Session,
    title: str,
    premise: str | None = None,
    rounds: int | None = None,
    round_length: str | None = None,
    ends: str | None = None,
    heroism: bool | None = None,
    scenario: bool | None = None,
    thresholds: str | None = None,
    solve_bonus: int | None = None,
    characters_per_player: int | None = None,
    problems_per_character: int | None = None,
    bookkeeping: Place | None = None,
    starts: str | None = None,
    like: str | None = None,
    ping: discord.Role | None = None,
) -> Reply | None:
    """Start an event here, now or later. It then runs itself (GM)."""
    typed = terms.Typed(
        title,
        premise,
        rounds,
        round_length,
        ends,
        heroism,
        scenario,
        thresholds,
        solve_bonus,
        characters_per_player,
        problems_per_character,
        bookkeeping.id if bookkeeping else None,
        starts,
        ping.id if ping else None,
    )
    session.person().require_gm("start an event")
    model = (await calendar.known(session, like)).state if like else None
    await service.start(session, wanted := terms.new(session, typed, model))
    drops_role = bool(model and model.terms.ping and not wanted.ping)
    note = "You may not mention that event's role, so this one mentions none." * drops_role
    return await warned(session, wanted.ping, wanted.starts, session.caller.here, note)


async def _the_next(session: Session) -> Game[Event]:
    return (await monthly.current_and_next(session))[-1]


@event_group.command()
@_terms
@with_reason
@_or_the_next
@served
async def edit(
    session: Session,
    title: str | None = None,
    premise: str | None = None,
    rounds: int | None = None,
    round_length: str | None = None,
    ends: str | None = None,
    heroism: bool | None = None,
    scenario: bool | None = None,
    thresholds: str | None = None,
    solve_bonus: int | None = None,
    characters_per_player: int | None = None,
    reason: str | None = None,
    problems_per_character: int | None = None,
    bookkeeping: Place | None = None,
    starts: str | None = None,
    ping: discord.Role | None = None,
    game: str | None = None,
) -> Reply | None:
    """Change the event's terms. What has been scored stays (GM)."""
    typed = terms.Typed(
        title,
        premise,
        rounds,
        round_length,
        ends,
        heroism,
        scenario,
        thresholds,
        solve_bonus,
        characters_per_player,
        problems_per_character,
        bookkeeping.id if bookkeeping else None,
        starts,
        ping.id if ping else None,
    )
    found = await suggestions.event_meant(session, game, _the_next if starts else monthly.only)
    service.edit(session, found, terms.changed(session, found.state, typed), words.reason(reason))
    moved = found.state.terms.starts if starts else None
    return await warned(session, typed.ping, moved, session.server.games[found.number].channel)


@event_group.command()
@app_commands.describe(character="Who joins")
@app_commands.autocomplete(character=suggestions.newcomer)
@_or_the_next
@served
async def join(session: Session, character: str | None = None, game: str | None = None) -> None:
    """Join this channel's event. A first problem or attempt does that too."""
    found = await suggestions.event_meant(session, game, lambda s: monthly.to_join(s, character))
    service.join(session, found, character)


@event_group.command()
@app_commands.describe(character="Who leaves")
@app_commands.autocomplete(character=suggestions.hero)
@_or_the_next
@served
async def leave(session: Session, character: str | None = None, game: str | None = None) -> None:
    """Leave the event, so that nobody waits for you. What you earned stays."""
    await service.leave(session, character, await suggestions.event_meant(session, game))


@event_group.command(name="status")
@which_event
@app_commands.autocomplete(game=games(EVENT.kind))
@served
async def event_status(session: Session, game: str | None = None) -> Reply:
    """Show the event: its premise, score, ranks and open problems."""
    return await views.shown(
        session, views.event_status, await suggestions.event_named(session, game, coming=True)
    )


@event_group.command()
@app_commands.describe(pings="Whether a reminder pings you when you have yet to act")
@served
async def reminders(session: Session, pings: Literal["on", "off"]) -> Reply:
    """Mute or unmute the reminder before each deadline, in this server."""
    return round_cards.set_muted(session, pings == "off")


@event_group.command(name="outcome")
@_or_the_next
@served
async def write_outcome(
    session: Session,
    rank: Literal["S", "A", "B", "C", "D", "E", "F"],
    text: str | None = None,
    game: str | None = None,
) -> None:
    """Say what happens if the event ends at a rank (GM).

    Args:
        rank: Which rank
        text: What happens; leave it out to remove the text
    """
    found = await suggestions.event_meant(session, game, monthly.only)
    session.play(found, outcome.write_outcome, Rank(rank), words.prose(text, "An outcome"))


@event_group.command()
@with_reason
@served
async def pause(session: Session, reason: str | None = None) -> None:
    """Stop the clock and all moves until /event resume (GM)."""
    session.play(await service.current(session), clock.pause, words.reason(reason))


@event_group.command()
@with_reason
@served
async def resume(session: Session, reason: str | None = None) -> None:
    """Go on after a pause, with the time that was left (GM)."""
    session.play(await service.current(session), clock.resume, words.reason(reason))


@event_group.command()
@_elsewhere
@app_commands.autocomplete(game=games(EVENT.kind, running=True))
@served
async def end(session: Session, game: str | None = None) -> Reply | None:
    """End the event now, and post the final report (GM)."""
    found = await (_to_stop(session, game) if game else service.current(session, ELSEWHERE))
    session.play(found, course.end)
    if session.owed[-1].channel == session.caller.channel or game is None:
        return None
    return privately(await views.event_status(session, found.number))  # that channel may be gone


@event_group.command()
@with_reason
@_elsewhere
@app_commands.autocomplete(game=games(EVENT.kind, running=True))
@served
async def cancel(session: Session, reason: str | None = None, game: str | None = None) -> None:
    """Call the event off: no rank, and its Renown is taken back (GM)."""
    found = await (_to_stop(session, game) if game else monthly.only(session, ELSEWHERE))
    session.play(found, course.cancel, words.reason(reason))


async def _to_stop(session: Session, typed: str) -> Game[Event]:
    service.require_unsettled(game := await find_game(session, typed, EVENT.kind))
    return game


@event_group.command()
@with_reason
@_or_the_next
@served
async def gm(
    session: Session,
    member: discord.Member,
    role: Literal["co-GM", "lead", "none"] = "co-GM",
    reason: str | None = None,
    game: str | None = None,
) -> None:
    """Add or remove a co-GM of this event, or hand it over (GM).

    Args:
        member: Whom
        role: A co-GM has a GM's rights in this event; lead hands it over; none removes them
    """
    found = await suggestions.event_meant(session, game, monthly.only)
    if member.bot:
        raise Refusal("A bot cannot be a GM.")
    player = session.meet(member.id, member.display_name).number
    session.play(found, course.change_gm, player, role, words.reason(reason))


@round_group.command()
@served
async def close(session: Session) -> None:
    """Close the round now, and start a full new one. The last ends the event (GM)."""
    session.play(await service.current(session), course.close)


@round_group.command()
@with_reason
@served
async def extend(session: Session, by: str = "1d", reason: str | None = None) -> None:
    """Move this round's deadline back. In the last round, the end moves with it (GM).

    Args:
        by: A length like 12h or 2 days, or a date like 31 Jan 20:00; one day by default
    """
    game = await service.current(session)
    later = terms.read_extension(session, game.state, by)
    session.play(game, clock.extend, later, words.reason(reason))


@round_group.command(name="status")
@served
async def round_status(session: Session) -> Reply:
    """Show the deadline, who has acted this round, and what is open."""
    return await views.shown(
        session, views.round_status, await service.latest(session, coming=True)
    )
