"""The rules of duels. Each module matches a section of docs/duels.md."""

from engine.core.game import Rules
from engine.core.waiting import restart
from engine.duel.facts import DuelFact
from engine.duel.rules import challenge, rounds, stored
from engine.duel.state import Duel
from engine.fights.facts import FightFact
from engine.fights.rules import Style

DUEL = Rules(
    "duel",
    Duel,
    DuelFact,
    rolls_dice=True,
    shared_facts=FightFact,
    wake=rounds.wake,
    resume=restart,
    claims="characters",
    overdrawn=stored.overdrawn,
)
STYLE = Style(DUEL, challenge.square_up, rounds.advance)
