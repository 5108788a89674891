"""The rules of diceless play. Each module matches a section of docs/diceless.md."""

from engine.core.game import Rules
from engine.diceless.accounts import overdrawn
from engine.diceless.facts.conflict import ConflictFact
from engine.diceless.facts.secret import SecretFact
from engine.diceless.facts.task import TaskFact
from engine.diceless.facts.upkeep import UpkeepFact
from engine.diceless.rules import lobby, twists
from engine.diceless.state.conflict import Conflict
from engine.diceless.state.secret import Secret
from engine.diceless.state.task import Task
from engine.diceless.state.upkeep import Upkeep

TASK = Rules("task", Task, TaskFact, overdrawn=overdrawn)
SECRET = Rules("secret", Secret, SecretFact)
CONFLICT = Rules(
    "conflict",
    Conflict,
    ConflictFact,
    hides_sheets=True,
    wake=lobby.wake,
    resume=lobby.after_undo,
    overdrawn=overdrawn,
)
RESERVE = Rules("reserve", Upkeep, UpkeepFact, overdrawn=overdrawn)
TWIST = Rules(
    "twist", Upkeep, UpkeepFact, wake=twists.trim_now, resume=twists.resume, overdrawn=overdrawn
)
