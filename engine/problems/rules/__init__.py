"""The rules of problem events. Each module matches a section of docs/problem-events.md."""

from engine.core.game import Rules
from engine.problems.book import overdrawn
from engine.problems.facts import FACTS
from engine.problems.rules import corrections, heroes, rounds, signup
from engine.problems.state import Event

EVENT = Rules(
    "event",
    Event,
    FACTS,
    rolls_dice=True,
    wake=rounds.wake,
    resume=rounds.after_undo,
    withdraw=heroes.withdraw,
    abandon=rounds.abandon,
    awaits=Event.awaits,
    narrated=True,
    close_books=rounds.close_books,
    postpone=signup.postpone,
    provisional=True,
    claims="channel",
    overdrawn=overdrawn,
    favours=corrections.undo_favours,
)
