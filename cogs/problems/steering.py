"""A GM's buttons for a running event: closing, extending, pausing, changing and ending it."""

from dataclasses import replace

from discord import ButtonStyle

from cogs.pipeline.actions import button, form
from cogs.pipeline.filled import Filled
from cogs.problems.cautions import warned
from cogs.ui.card import Button, Reply, in_place, lines
from cogs.ui.characters import name_of
from cogs.ui.forms import REASON, Box, Form
from cogs.ui.sure import are_you_sure
from engine import limits
from engine.core.game import Game
from engine.problems import service, starting, terms
from engine.problems.rules import clock, rounds
from engine.problems.state import Event
from engine.refusal import Refusal
from engine.runtime.session import Session
from engine.text import words
from engine.text.words import listed, one_line


def clock_questions(round_length: str | None, duration: str | None) -> list[Box]:
    length, end = "Like 4 days or 36 hours; or manual", "Like 8 rounds, 4 weeks or 31 Jan 20:00"
    return [
        Box(
            "round_length", "Length of a round, or “manual”", limits.NAME, round_length, hint=length
        ),
        Box("duration", "Number of rounds, or an end date", limits.NAME, duration, hint=end),
    ]


def start_question(label: str, starts: str | None) -> Box:
    return Box("starts", label, limits.NAME, starts, hint="Like 1 Feb 18:00, Friday or in 3 days")


async def run_by_caller(session: Session, number: int, deed: str) -> Game[Event]:
    game = await service.unfinished(session, number)
    session.person(game.state).require_gm(deed)
    return game


async def _in_round(session: Session, number: int, round_: int, deed: str) -> Game[Event]:
    game = await run_by_caller(session, number, deed)
    if game.state.round != round_:
        raise Refusal(f"That was for round {round_}, and it is round {game.state.round} by now.")
    game.state.require_unpaused()
    return game


def close_button(game: Game[Event]) -> Button:
    return Button("Close round", close.id(game.number, game.state.round))


@button("round-close")
async def close(session: Session, number: int, round_: int, sure: int = 0) -> Reply | None:
    """It asks first, if that costs someone their action or ends the event."""
    game = await _in_round(session, number, round_, "close a round")
    event, server = game.state, session.server
    idle = [name_of(server, h.character) for h in event.present() if clock.can_act(event, h)]
    if not sure and (idle or event.in_last_round):
        loss = lines(
            f"**Yet to act:** {listed(idle, most=8)}." if idle else None,
            "It is the last, so this ends the event." * event.in_last_round,
        )
        again = close.id(number, round_, True)
        return are_you_sure(f"Close round {round_}?", loss, "Close round", again)
    session.play(game, rounds.close)
    return in_place(f"Round {round_} is closed.") if sure else None


@button("round-extend", opens_form=True)
async def extend(session: Session, number: int, round_: int) -> Form:
    await _in_round(session, number, round_, "extend a round")
    by = Box("by", "By how long, or until when?", limits.NAME, "1 day", required=True)
    return Form(f"Extend round {round_}", extended.id(number, round_), [by, REASON])


@form("round-extended")
async def extended(session: Session, filled: Filled, number: int, round_: int) -> None:
    game = await _in_round(session, number, round_, "extend a round")
    later = terms.read_extension(session, game.state, filled["by"])
    session.play(game, clock.extend, later, words.reason(filled["reason"]))


@button("event-pause")
async def pause(session: Session, number: int) -> None:
    session.play(await service.unfinished(session, number), clock.pause, None)


def resume_button(game: int) -> Button:
    return Button("Resume the event", resume.id(game), ButtonStyle.primary)


@button("event-resume")
async def resume(session: Session, number: int) -> None:
    session.play(await service.unfinished(session, number), clock.resume, None)


@button("event-change", opens_form=True)
async def change(session: Session, number: int) -> Form:
    event = (await run_by_caller(session, number, "edit an event")).state
    start = [start_question("New start", None)] * event.is_coming
    questions = [
        Box("title", "New title", limits.NAME),
        *start,
        *clock_questions(None, None),
        REASON,
    ]
    return Form("Fill in only what changes", changed.id(number), questions)


@form("event-changed")
async def changed(session: Session, filled: Filled, number: int) -> Reply | None:
    game = await run_by_caller(session, number, "edit an event")
    title, length, duration = (one_line(filled[k]) for k in ("title", "round_length", "duration"))
    typed = replace(
        starting.read_duration(duration),
        title=title or None,
        round_length=length or None,
        starts=one_line(filled.get("starts", "")) or None,
    )
    if (wanted := terms.changed(session, game.state, typed)) == game.state.terms:
        raise Refusal("That is how the event is already, so nothing has changed.")
    session.play(game, rounds.edit, wanted, words.reason(filled["reason"]))
    moved = wanted.starts if typed.starts else None
    return await warned(session, None, moved, session.server.games[number].channel)


@button("event-end")
async def end(session: Session, number: int, sure: int = 0) -> Reply:
    game = await run_by_caller(session, number, "end an event")
    if not sure:
        loss = "The final report is posted now, with the rank that the score has reached."
        return are_you_sure("End the event?", loss, "End it", end.id(number, True))
    session.play(game, rounds.end)
    return in_place("The event is over.")
