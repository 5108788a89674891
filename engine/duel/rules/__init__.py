"""The rules of duels. Each module matches a section of docs/duels.md."""

from engine.duel.facts import DuelFact
from engine.duel.rules import challenge, rounds, stored
from engine.duel.state import Duel
from engine.fights.facts import FightFact
from engine.fights.rules import Style
from engine.game import Rules
from engine.waiting import restart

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
