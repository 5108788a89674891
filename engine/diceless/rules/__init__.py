"""The rules of diceless play. Each module matches a section of docs/diceless-rules.md."""

from engine.core.game import Rules
from engine.diceless.accounts import overdrawn
from engine.diceless.facts import conflict, secret, task, upkeep
from engine.diceless.rules import lobby, reserve, rulings, secrets, tasks, twists
from engine.diceless.state.conflict import Conflict
from engine.diceless.state.secret import Secret
from engine.diceless.state.task import Task
from engine.diceless.state.upkeep import Upkeep

TASK = Rules(
    "task",
    Task,
    task.FACTS,
    reads_scores=True,
    trusts_rises=True,
    retract=tasks.close,
    awaits=None,
    abandon=tasks.abandon,
    overdrawn=overdrawn,
)
SECRET = Rules(
    "secret",
    Secret,
    secret.FACTS,
    reads_scores=True,
    resume=secrets.after_undo,
    retract=secrets.withdraw,
    awaits=None,
)
CONFLICT = Rules(
    "conflict",
    Conflict,
    conflict.FACTS,
    reads_scores=True,
    hides_sheets=True,
    narrated=True,
    awaits=Conflict.awaits,
    wake=lobby.wake,
    resume=lobby.after_undo,
    withdraw=rulings.withdraw,
    abandon=rulings.abandon,
    overdrawn=overdrawn,
)
RESERVE = Rules(
    "reserve",
    Upkeep,
    upkeep.FACTS,
    annotate=reserve.follow_scores,
    overdrawn=overdrawn,
    aside=True,
    awaits=None,
)
TWIST = Rules(
    "twist",
    Upkeep,
    upkeep.FACTS,
    awaits=Upkeep.awaits,
    wake=twists.trim_now,
    resume=twists.resume,
    withdraw=twists.withdraw,
    abandon=twists.abandon,
    overdrawn=overdrawn,
)
