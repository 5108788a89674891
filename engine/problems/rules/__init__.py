"""The rules of problem events. Each module matches a section of docs/problem-events.md."""

from engine.game import Rules
from engine.problems.facts import EventFact
from engine.problems.state import Event

EVENT = Rules("event", Event, EventFact, claims="channel")
