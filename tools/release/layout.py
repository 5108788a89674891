"""Where the code keeps what a release promises. When code moves, this follows it.

The keys that these functions return are recorded, so they stay as they are.
"""

import inspect
from collections.abc import Iterator
from typing import Any

from discord import app_commands
from msgspec import Struct

from cogs.diceless.task import picker as task_picker
from cogs.general import COGS
from cogs.problems.corrections import Preview
from cogs.skirmish import panel
from cogs.ui import actions
from cogs.ui.presenter import kinds
from engine.archive import Archive
from engine.characters.roster import document
from engine.characters.scores import RESERVE
from engine.diceless.accounts import DRILLED, TWISTS
from engine.diceless.service import drafts as conflict_drafts
from engine.duel.state import DRAWN, LOST, STORED, WON
from engine.problems import plans
from engine.problems.state import RENOWN
from engine.store import tables
from engine.store.codec import fact_kinds

PACKAGES = ("bot", "cogs", "engine")


def slash_commands() -> list[app_commands.Command[Any, ..., Any]]:
    tops: list[Any] = [top for cog in COGS for top in cog.commands]
    return [leaf for top in tops for leaf in getattr(top, "commands", [top])]


def facts() -> dict[str, dict[str, type[Struct]]]:
    """For each kind of game, the facts that its journal can hold, by their tags."""
    return {
        kind: {str(fact.__struct_config__.tag): fact for fact in fact_kinds(rules)}
        for kind, rules in kinds().items()
    }


def drafts() -> dict[str, Any]:
    """What each flow stores as a draft's body."""
    return {
        "attempt": plans.Plan,
        "void": Preview,
        "declaration": panel.Draft,
        "try": task_picker.Plan,
        "post": conflict_drafts._Stored,
    }


def ledger_kinds() -> set[str]:
    return {RENOWN, STORED, WON, LOST, DRAWN, RESERVE, TWISTS, DRILLED}


def json_columns() -> dict[str, Any]:
    return {
        f"{table.name}.{column.name}": column.type.kind
        for table in tables.metadata.tables.values()
        for column in table.columns
        if isinstance(column.type, tables.Json)
    }


def documents() -> dict[str, Any]:
    """A person's export has no type, so `everything` records one instead."""
    return {"game": Archive, "characters": document._Document}


def controls() -> Iterator[tuple[str, str, list[inspect.Parameter]]]:
    """Each control's name and kind, and the parameters that the numbers in its id fill."""
    for name, action in actions._ACTIONS.items():
        if isinstance(action, actions.View):
            yield name, "view", _parameters(action._draw)[1:]
        elif name:
            # An action keeps neither its kind nor its handler, but its closure tells of both.
            kind = action.run.__qualname__.partition(".")[0]
            closure = inspect.getclosurevars(action.run).nonlocals
            handler = closure["make" if kind == "errand" else "handler"]
            yield name, kind, _parameters(handler)[2 if kind in ("menu", "form") else 1 :]


def _parameters(handler: Any) -> list[inspect.Parameter]:
    return list(inspect.signature(handler).parameters.values())
