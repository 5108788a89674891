"""The rules of skirmishes. Each module matches a section of docs/skirmishes.md."""

from engine.core.game import Rules
from engine.fights import facts as fight_facts
from engine.fights import rules as fights
from engine.skirmish import facts
from engine.skirmish.rules import rounds
from engine.skirmish.state import Skirmish

SKIRMISH = Rules[Skirmish](
    "skirmish",
    Skirmish,
    facts.FACTS,
    rolls_dice=True,
    shared_facts=fight_facts.FACTS,
    wake=fights.wake,
    resume=fights.after_undo,
    narrated=True,
    withdraw=lambda fight, turn, character: fights.withdraw(fight, turn, character, STYLE),
    uninvite=fights.uninvite,
    abandon=fights.abandon,
    awaits=Skirmish.awaits,
    claims="characters",
)
STYLE: fights.Style[Skirmish] = fights.Style(SKIRMISH, rounds.open_round, rounds.advance)
