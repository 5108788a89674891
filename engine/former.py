"""Former import paths and names, kept working for programs written against earlier releases.

Nothing in the project uses them. The table names things by text, so that it imports none of them.
"""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pkgutil import resolve_name
from types import ModuleType
from typing import Any


def _into(package: str, origin: str, modules: str) -> dict[str, str]:
    return {f"{origin}.{module}": f"{package}.{module}" for module in modules.split()}


FORMER: dict[str, Any] = {
    **_into("engine.text", "engine", "words catalog times"),
    **_into("engine.core", "engine", "game dice seals waiting server scene caller"),
    **_into("engine.core", "engine.characters", "sheet skills scores"),
    **_into("engine.runtime", "engine", "session referee claims undo"),
    **_into("engine.records", "engine", "history archive verify"),
    **_into("cogs.pipeline", "cogs.ui", "serve answer door actions commands errors host"),
    **_into("cogs.pipeline", "cogs.ui", "more game_option files"),
    **_into("bot.hosting", "bot", "run doctor health logs pacing chores verifying"),
    **_into("bot.background", "bot", "courier boards clock workers eraser departures"),
    "engine.problems.facts.mending": "engine.problems.facts.corrections",
    "engine.diceless.veils": "engine.diceless.conflict_sight",
    "cogs.problems.mending_commands": "cogs.problems.correction_commands",
    "cogs.problems.outlook": "cogs.problems.odds_cards",
    "cogs.duel.outlook": "cogs.duel.odds_cards",
    "cogs.skirmish.outlook": "cogs.skirmish.odds_cards",
    "engine.undo:UndoAsked": "engine.core.common_facts:UndoAsked",
    "engine.undo:Undone": "engine.core.common_facts:Undone",
    "engine.privacy.service:Kinds": "engine.core.game:Kinds",
    "engine.game:Recusal": "engine.characters.access:Recusal",
    "engine.game:Person.is_gm_of": "engine.characters.access:is_gm_of",
    "engine.game:Person.has_charge_of": "engine.characters.access:has_charge_of",
    "engine.game:Person.require_impartial": "engine.characters.access:require_impartial",
    "engine.characters.sheet:Character.open_to": "engine.characters.access:open_to",
    "engine.diceless.sight:knows": "engine.characters.access:has_charge_of",
    "engine.diceless.sight:require_known": "engine.characters.access:require_reader",
    "engine.characters.scores:RESERVE": "engine.diceless.accounts:RESERVE",
    "engine.characters.scores:RESERVE_PER_POINT": "engine.diceless.accounts:RESERVE_PER_POINT",
    "engine.characters.editing:with_reserves": "engine.diceless.rules.reserve:with_reserves",
    "cogs.ui.presenter:load_game": "engine.runtime.lookup:load_game",
    "cogs.ui.presenter:repost": "cogs.pipeline.more:repost",
    "cogs.ui.game_option:recent_games": "engine.runtime.lookup:recent_games",
    "cogs.ui.markup:grouped": "engine.text.words:grouped",
    "bot.run:WHERE_TOKENS_ARE": "bot.settings:WHERE_TOKENS_ARE",
    "engine.problems.plans:Plan": "engine.problems.plans:AttemptPlan",
    "engine.fights.service:Member": "engine.core.caller:Member",
    "engine.fights.service:locate": "engine.fights.finding:locate",
    "engine.fights.service:only": "engine.fights.finding:only",
    "cogs.diceless.options:scored": "engine.diceless.service.sheets:scored",
    "cogs.duel.buttons:join_as": "cogs.duel.buttons:join.asked",
    "cogs.skirmish.buttons:join_as": "cogs.skirmish.buttons:join.asked",
    "cogs.ui.card:Box": "cogs.ui.forms:Box",
    "cogs.ui.card:Form": "cogs.ui.forms:Form",
    "cogs.ui.render:modal": "cogs.ui.forms:modal",
    "cogs.ui.actions:View": "cogs.pipeline.actions:Screen",
    "cogs.ui.actions:view": "cogs.pipeline.actions:screen",
    "cogs.ui.commands:Cog": "cogs.pipeline.features:Feature",
    "cogs.general:COGS": "cogs.general:FEATURES",
    "cogs.problems:COG": "cogs.problems:FEATURE",
    "cogs.duel:COG": "cogs.duel:FEATURE",
    "cogs.skirmish:COG": "cogs.skirmish:FEATURE",
    "cogs.diceless:COG": "cogs.diceless:FEATURE",
    "cogs.characters:COG": "cogs.characters:FEATURE",
    "cogs.ui.characters:suggest_characters": "cogs.pipeline.character_option:suggest_characters",
    "cogs.ui.characters:playable": "cogs.pipeline.character_option:playable",
    "cogs.ui.characters:any_character": "cogs.pipeline.character_option:any_character",
    "cogs.ui.characters:playable_character": "cogs.pipeline.character_option:playable_character",
    "cogs.diceless.task.picker:Plan": "cogs.diceless.task.picker:TryPlan",
    "engine.problems.state:SIDES": "engine.problems.state:FACES",
    "engine.duel.state:SIDES": "engine.duel.state:FACES",
    "engine.skirmish.state:SIDES": "engine.skirmish.state:FACES",
    "bot.workers:Workers.rouse": "bot.background.workers:Workers.start_now",
    "cogs.ui.door:Door.lull": "cogs.pipeline.door:Door.wait_until_idle",
}
"""From `module` or `module:name` as it was, to where that is now."""


def keep_working(package: str) -> None:
    """For each top-level package to call as it is imported."""
    if _FINDER not in sys.meta_path:
        sys.meta_path.insert(0, _FINDER)
    _serve_names(sys.modules[package])


def _present(target: Any) -> Any:
    return resolve_name(target) if isinstance(target, str) else target


def _names_in(module: str) -> dict[str, Any]:
    """The former names of a present module and of its classes, and a package's former modules."""
    names = {}
    for path, target in FORMER.items():
        owner, _, name = path.partition(":")
        if name and FORMER.get(owner, owner) == module:
            names[name] = target
        elif not name and owner.rpartition(".")[0] == module:
            names[owner.rpartition(".")[2]] = f"{owner}:"
    return names


def _serve_names(module: ModuleType) -> None:
    names = _names_in(module.__name__)

    def former_name(name: str) -> Any:
        if name not in names:
            raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")
        return _present(names[name])

    vars(module)["__getattr__"] = former_name
    for name, target in names.items():
        owner, _, member = name.partition(".")
        if member:
            setattr(getattr(module, owner), member, _Member(target))


class _Member:
    """A former method, which is looked up only when it is used."""

    def __init__(self, target: Any) -> None:
        self._target = target

    def __get__(self, instance: object, owner: type) -> Any:
        return _present(self._target).__get__(instance, owner)


class _Present(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        _serve_names(module)


class _Moved(Loader):
    def exec_module(self, module: ModuleType) -> None:
        # The very same module, so that its classes and its state exist once.
        sys.modules[module.__name__] = import_module(FORMER[module.__name__])


class _Finder(MetaPathFinder):
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name in FORMER:
            return ModuleSpec(name, _Moved())
        if not (name.startswith(("bot.", "cogs.", "engine.")) and _names_in(name)):
            return None
        if (spec := PathFinder.find_spec(name, path)) and spec.origin:
            spec.loader = _Present(name, spec.origin)
        return spec


_FINDER = _Finder()
