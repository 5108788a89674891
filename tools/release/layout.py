"""Where the code keeps what a release promises. When code moves, this follows it.

The keys that these functions return are recorded, so they stay as they are.
"""

import inspect
from collections.abc import Iterator, Mapping
from inspect import Parameter
from typing import Any

from discord import app_commands
from msgspec import Struct

from cogs.characters.casting import Casting, Uploaded
from cogs.diceless.task import picker as task_picker
from cogs.general import FEATURES
from cogs.pipeline import actions
from cogs.pipeline.detours import Detour
from cogs.pipeline.panels import Panel
from cogs.pipeline.retries import TRY_AGAIN, Retry
from cogs.problems.corrections import Preview
from cogs.problems.house.amending import Amendment
from cogs.skirmish import panel
from engine.characters.pasting import PastedSheet
from engine.characters.roster import document
from engine.characters.roster.leftovers import Leftovers
from engine.core.accounts import Account
from engine.core.manuscript import Manuscript
from engine.diceless.accounts import DRILLED, RESERVE, TWISTS
from engine.diceless.service import drafts as conflict_drafts
from engine.duel.state import DRAWN, LOST, STORED, WON
from engine.games import KINDS
from engine.problems import plans
from engine.problems.starting import EventPlan
from engine.problems.state import RENOWN
from engine.records.archive import Archive
from engine.store import tables
from engine.store.codec import fact_kinds

PACKAGES = ("bot", "cogs", "engine")


def slash_commands() -> list[app_commands.Command[Any, ..., Any]]:
    tops: list[Any] = [top for feature in FEATURES for top in feature.commands]
    return [leaf for top in tops for leaf in getattr(top, "commands", [top])]


def facts() -> dict[str, dict[str, type[Struct]]]:
    """For each kind of game, the facts that its journal can hold, by their tags."""
    return {
        kind: {str(fact.__struct_config__.tag): fact for fact in fact_kinds(rules)}
        for kind, rules in KINDS.items()
    }


def drafts() -> dict[str, Any]:
    """What each flow stores as a draft's body."""
    return {
        "attempt": plans.AttemptPlan,
        "void": Preview,
        "declaration": panel.Draft,
        "try": task_picker.TryPlan,
        "post": conflict_drafts.Saved,
        "text": Manuscript,
        "event": EventPlan,
        "sheet": PastedSheet,
        "cast": Casting,
        "upload": Uploaded,
        "leftovers": Leftovers,
        "detour": Detour,
        "retry": Retry,
        "rules": Amendment,
    }


def ledger_kinds() -> set[str]:
    return {
        RENOWN,
        Account(RENOWN, 0).spent.kind,
        STORED,
        WON,
        LOST,
        DRAWN,
        RESERVE,
        TWISTS,
        DRILLED,
    }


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


def controls() -> Iterator[tuple[str, str, list[Parameter]]]:
    """Each control's name and kind, and the parameters that the numbers in its id fill."""
    for name, action in actions._ACTIONS.items():
        if isinstance(action, actions.Screen):
            yield name, "view", _parameters(action._draw)[1:]
        elif name:
            kind, numbers = _described(action)
            yield name, kind, numbers
            if action.asked:
                yield action.asked.name, "menu", numbers


def _described(action: actions.Action[Any]) -> tuple[str, list[Parameter]]:
    """An action keeps neither its kind nor its handler, but its closures tell of both."""
    if action.name == TRY_AGAIN:
        return "button", _parameters(actions._try_again)[2:]
    held = _closure(actions._TAPS.get(action.name, action.run))
    if "make" in held:
        return "errand", _parameters(held["make"])[1:]
    if "prepare" in held:
        return "form", _numbers(_closure(held["prepare"])["handler"], given=2)
    if (inner := held["handler"]).__qualname__.startswith("button."):
        return "button", _numbers(_closure(inner)["handler"], given=1)
    return "menu", _numbers(inner, given=2)


def _numbers(handler: Any, given: int) -> list[Parameter]:
    """A panel adds the numbers that lead to its draft."""
    if handler.__module__ != Panel.__module__:
        return _parameters(handler)[given:]
    held = _closure(handler)
    own = _parameters(held.get("change") or held.get("make") or held["move"])[given:]
    if "load" in vars(held["cls"]):
        return [*own, Parameter("address", Parameter.VAR_POSITIONAL)]
    return [Parameter("key", Parameter.POSITIONAL_OR_KEYWORD), *own]


def _closure(function: Any) -> Mapping[str, Any]:
    return inspect.getclosurevars(function).nonlocals


def _parameters(handler: Any) -> list[Parameter]:
    return list(inspect.signature(handler).parameters.values())
