"""The rules of duels. Each module matches a section of docs/duels.md."""

from engine.core.game import Rules
from engine.duel import facts
from engine.duel.rules import challenge, rounds, stored
from engine.duel.state import Duel
from engine.fights import facts as fight_facts
from engine.fights import rules as fights
from engine.fights.rules import Style

DUEL: Rules[Duel] = Rules(
    "duel",
    Duel,
    facts.FACTS,
    rolls_dice=True,
    shared_facts=fight_facts.FACTS,
    wake=rounds.wake,
    resume=fights.after_undo,
    narrated=True,
    withdraw=lambda fight, turn, character: fights.withdraw(fight, turn, character, STYLE),
    uninvite=fights.uninvite,
    abandon=fights.abandon,
    awaits=Duel.awaits,
    claims="characters",
    overdrawn=stored.overdrawn,
)
STYLE: Style[Duel] = Style(DUEL, challenge.square_up, rounds.advance)
