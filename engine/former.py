"""Former import paths and names, kept working for programs written against earlier releases.

Nothing in the project uses them. Things are named by text here, so none is imported until such a
program asks for it.
"""

import inspect
import sys
from collections.abc import Callable, Sequence
from functools import wraps
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from io import BytesIO
from pkgutil import resolve_name as _now
from types import ModuleType, SimpleNamespace
from typing import Any, NamedTuple, TypeVar


class _Made(NamedTuple):
    """A value that is made when it is asked for."""

    make: Callable[[], Any]


# Stand-ins for what is no longer called as it was


def _kinds() -> Any:
    return dict(_now("engine.games:KINDS"))


def _rules_of(server: Any, game: int) -> Any:
    if game not in server.games:
        raise _now("engine.refusal:Refusal")(f"There is no game #{game} in this server.")
    return _kinds()[server.games[game].kind]


def _presents(presenter: Any) -> Any:
    _now("engine.games:KINDS")[presenter.rules.kind] = presenter.rules
    _now("cogs.ui.presenter:PRESENTERS")[presenter.rules.kind] = presenter()
    return presenter


def _needs_a_gm(character: Any, server: Any) -> Any:
    return _now("engine.characters.approval:needs_review")(character, server, _kinds())


def _require_charge(session: Any, character: Any) -> None:
    _now("engine.characters.access:require_editor")(session.person(), character.number)


def _require_reviewer(session: Any, character: Any, deed: str) -> None:
    _now("engine.characters.access:require_reviewer")(session.person(), character.number, deed)


def _full_name(typed: str) -> Any:
    return _now("engine.characters.reader.lexicon:lexicon_of")(_now(_ORIGINAL)).full_name(typed)


def _category_choices() -> Any:
    choice, themes = _now("discord.app_commands:Choice"), _now("cogs.problems.advice:THEMES")
    return [choice(name=f"{name} ({theme})", value=name.value) for name, theme in themes.items()]


def _page(guide: str) -> Any:
    return _Made(lambda: _now(guide)(_now(_ORIGINAL)))


def _guides() -> Any:
    return _now("cogs.general.guide:_pages")(_now("cogs.general.guide:GAMES"), _now(_ORIGINAL))


def _save_draft(self: Any) -> None:
    self.session.save_draft(self.key, self.saved)


def _preview(session: Any, game: Any, voided: Any, key: int) -> Any:
    cards = _now("cogs.problems.corrections")
    return cards.VoidPanel(session, game, cards.Preview(game.number, voided), key).show()


async def _open_with(session: Any, plan: Any) -> Any:
    return await _now("cogs.problems.picker:AttemptPanel").open(session, plan)


async def _where(self: Any, session: Any, game: str | None, fits: Any, otherwise: str) -> Any:
    named, locate = await self._named(session, game), _now("engine.fights.finding:locate")
    return named or await locate(session, self.style.rules, fits, otherwise)


async def _ask_which_character(self: Any, session: Any, game: Any, menu_id: str) -> Any:
    try:
        await _now("engine.fights.service:require_decided")(session, game)
    except _now("engine.characters.service:WhichCharacter") as which:
        return _now("cogs.pipeline.which_character:question")(session, which, menu_id, [])
    return None


def _picked_character(picked: list[str]) -> str | None:
    return None if picked[0] in ("yourself", "0") else picked[0]


def _arguments(files: str) -> Any:
    """Those of discord.py's own methods, for one page of a card."""

    def arguments(card: Any, page: int = 0, *, private: bool = False) -> dict[str, Any]:
        discord, file = _now("discord"), card.file
        sent = _now("cogs.ui.render:payload")(card, page, private=private)
        rows = SimpleNamespace(components=[*map(discord.ActionRow, sent["components"])])
        (view := discord.ui.View.from_message(rows, timeout=None)).stop()
        users = [*map(discord.Object, sent["allowed_mentions"]["users"])]
        upload = file and [discord.File(BytesIO(file.content), file.name, description=file.alt)]
        return {
            "content": sent["content"],
            "embed": discord.Embed.from_dict(sent["embeds"][0]),
            "view": view,
            "allowed_mentions": discord.AllowedMentions(everyone=False, roles=False, users=users),
        } | ({files: upload or []} if file or files == "attachments" else {})

    return arguments


# Constructors as they were. Each wraps the present one.


def _with_all_kinds(init: Any) -> Any:
    kinds = _now("engine.games:KINDS")

    @wraps(init)
    def wrapper(*args: Any, **kwargs: Any) -> None:
        init(*args, **{"kinds": kinds} | kwargs)

    *others, last = inspect.signature(init).parameters.values()
    return _taking(wrapper, [*others, last.replace(default=kinds)])


def _with_recused(init: Any) -> Any:
    def wrapper(self: Any, *, recused: Any = None, **fields: Any) -> None:
        header = _now("engine.core.server:Header")
        if recused:
            fields["playing_in"] = [
                header(game, kind, 0, None, entrants=(character,), hides_sheets=True)
                for character, (kind, game) in recused.items()
            ]
        init(self, **fields)

    recused = inspect.signature(wrapper).parameters["recused"]
    return _taking(wrapper, [*inspect.signature(init).parameters.values(), recused])


def _with_base_classes(init: Any) -> Any:
    def facts_of(base: type) -> tuple[type, ...]:
        """Among the modules beside its own, without those that only serve as bases."""
        package = base.__module__.rpartition(".")[0] or base.__module__
        modules = (module for name, module in [*sys.modules.items()] if name.startswith(package))
        members = (member for module in modules for member in vars(module).values())
        family = {m for m in members if isinstance(m, type) and issubclass(m, base)}
        return tuple(family - {parent for member in family for parent in member.__bases__})

    @wraps(init)
    def wrapper(self: Any, *args: Any, **kwargs: Any) -> None:
        init(self, *args, **kwargs)
        for field in ("facts", "shared_facts"):
            given = getattr(self, field) or ()
            vars(self)[field] = facts_of(given) if isinstance(given, type) else given

    return wrapper


def _moved(origin: str, home: str, names: str) -> dict[str, str]:
    return {origin + name: home + name for name in names.split()}


_ORIGINAL = "engine.core.house_rules:ORIGINAL"

FORMER: dict[str, Any] = {
    **_moved("engine.", "engine.text.", "words catalog times"),
    **_moved("engine.", "engine.core.", "game dice seals waiting server scene caller"),
    **_moved("engine.characters.", "engine.core.", "sheet skills scores"),
    **_moved("engine.", "engine.runtime.", "session referee claims undo"),
    **_moved("engine.", "engine.records.", "history archive verify"),
    **_moved("cogs.ui.", "cogs.pipeline.", "serve answer door actions commands errors host"),
    **_moved("cogs.ui.", "cogs.pipeline.", "more game_option files"),
    **_moved("bot.", "bot.hosting.", "run doctor health logs pacing chores verifying"),
    **_moved("bot.", "bot.background.", "courier boards clock workers eraser departures"),
    "engine.diceless.veils": "engine.diceless.conflict_sight",
    "engine.problems.facts.mending": "engine.problems.facts.corrections",
    "cogs.problems.mending_commands": "cogs.problems.correction_commands",
    **{f"cogs.{g}.outlook": f"cogs.{g}.odds_cards" for g in ("problems", "duel", "skirmish")},
    # The kernel
    "engine.game:Rules.__init__": _with_base_classes,
    "engine.game:Person.__init__": _with_recused,
    "engine.game:Turn.__init__": _with_recused,
    "engine.referee:Referee.__init__": _with_all_kinds,
    "engine.session:Session.__init__": _with_all_kinds,
    **_moved("engine.undo:", "engine.core.common_facts:", "UndoAsked Undone"),
    **_moved("engine.privacy.service:", "engine.privacy.dossier:", "FORMAT VERSION"),
    "engine.privacy.service:Kinds": "engine.core.game:Kinds",
    # Sheets
    "engine.game:Recusal": "engine.characters.access:Recusal",
    "engine.game:Person.recused": property(lambda p: _now("engine.characters.access:recusals")(p)),
    **_moved(
        "engine.game:Person.",
        "engine.characters.access:",
        "is_gm_of has_charge_of require_impartial",
    ),
    "engine.characters.sheet:Character.open_to": "engine.characters.access:open_to",
    **_moved("engine.characters.approval:", "engine.core.sheet:", "as_proposed as_approved"),
    "engine.characters.approval:needs_a_gm": _needs_a_gm,
    "engine.characters.service:require_charge": _require_charge,
    "engine.characters.service:require_reviewer": _require_reviewer,
    "engine.diceless.sight:knows": "engine.characters.access:has_charge_of",
    "engine.diceless.sight:require_known": "engine.characters.access:require_reader",
    **_moved("engine.characters.scores:", "engine.diceless.accounts:", "RESERVE RESERVE_PER_POINT"),
    "engine.characters.editing:with_reserves": "engine.diceless.rules.reserve:with_reserves",
    # The original game's numbers
    "engine.characters.skills:Rank.bonus": property(lambda rank: _now(_ORIGINAL).ranks[rank]),
    "engine.characters.skills:Skill.bonus": property(lambda skill: _now(_ORIGINAL).bonus(skill)),
    "engine.characters.skills:KNOWN": f"{_ORIGINAL}.known",
    "engine.characters.skills:full_name": _full_name,
    **{
        f"engine.problems.{name}": f"{_ORIGINAL}.{key}"
        for name, key in {
            "state:SIDES": "die",
            "rules.attempts:HEROISM": "heroism.bonus",
            "rules.attempts:SAFE_MARGIN": "heroism.margin",
            "rules.follow_up:NEAR": "follow_up.within",
            "rules.problems:ALLOWANCE": "problems_per_character",
            "rules.renown:MISSED": "rewards.miss",
            "rules.renown:SOLVED": "rewards.solve",
            "rules.renown:COOPERATED": "rewards.team",
        }.items()
    },
    # The games
    **_moved(
        "engine.problems.service:",
        "engine.problems.standings:",
        "renown_table renown_sources adjust_renown",
    ),
    **{f"engine.{game}.state:SIDES": f"engine.{game}.state:FACES" for game in ("duel", "skirmish")},
    "engine.problems.plans:Plan": "engine.problems.plans:AttemptPlan",
    "engine.fights.service:Member": "engine.core.caller:Member",
    **_moved("engine.fights.service:", "engine.fights.finding:", "locate only"),
    "engine.diceless.service.drafts:Draft.save": _save_draft,
    **{
        f"cogs.{package}:COG": f"cogs.{package}:FEATURE"
        for package in ("problems", "duel", "skirmish", "diceless", "characters")
    },
    "cogs.general:COGS": "cogs.general:FEATURES",
    "cogs.general.guide:GUIDES": _Made(_guides),
    "cogs.general:more": "cogs.pipeline.more",
    "cogs.characters:GUIDE": _page("cogs.characters:guide"),
    "cogs.problems:GUIDE": _page("cogs.problems.guide:playing"),
    "cogs.problems:DIFFICULTIES": _page("cogs.problems.guide:difficulties"),
    "cogs.problems.play_commands:CATEGORIES": _Made(_category_choices),
    **_moved("cogs.problems.suggestions:", "cogs.problems.advice:", "BANDS SAMPLES"),
    "cogs.problems.wording:CONSEQUENCES": "cogs.problems.advice:CONSEQUENCES",
    **_moved(
        "cogs.problems.play_commands:",
        "cogs.problems.renown.commands:",
        "renown_group show_renown top",
    ),
    "cogs.problems.views:renown": "cogs.problems.renown.standings:renown",
    "cogs.problems.views:renown_top": "cogs.problems.renown.standings:top",
    "cogs.problems.round_cards:join": "cogs.problems.moves:join",
    "cogs.problems.corrections:preview": _preview,
    "cogs.problems.presenter:BookPresenter": "cogs.problems.book:BookPresenter",
    "cogs.problems.picker:open_with": _open_with,
    "cogs.fights.controls:Controls.ask_which_character": _ask_which_character,
    "cogs.fights.controls:picked_character": _picked_character,
    "cogs.fights.finder:Finder.where": _where,
    "cogs.duel.buttons:join_as": "cogs.duel.buttons:join.asked",
    "cogs.skirmish.buttons:join_as": "cogs.skirmish.buttons:join.asked",
    "cogs.diceless:conflict_presenter": "cogs.diceless.conflict.presenter",
    "cogs.diceless:task_presenter": "cogs.diceless.task.presenter",
    **_moved("cogs.diceless.options:", "engine.diceless.service.sheets:", "scored known"),
    "cogs.diceless.task.picker:Plan": "cogs.diceless.task.picker:TryPlan",
    # What the games' cogs share
    "cogs.ui.actions:View": "cogs.pipeline.actions:Screen",
    "cogs.ui.actions:view": "cogs.pipeline.actions:screen",
    **_moved("cogs.ui.card:", "cogs.ui.forms:", "Box Form"),
    **_moved(
        "cogs.ui.characters:",
        "cogs.pipeline.character_option:",
        "suggest_characters playable any_character playable_character",
    ),
    "cogs.ui.commands:Cog": "cogs.pipeline.features:Feature",
    "cogs.ui.door:Door.lull": "cogs.pipeline.door:Door.wait_until_idle",
    "cogs.ui.game_option:recent_games": "engine.runtime.lookup:recent_games",
    "cogs.ui.markup:grouped": "engine.text.words:grouped",
    "cogs.ui.presenter:AnyPresenter": TypeVar("AnyPresenter"),
    "cogs.ui.presenter:kinds": _kinds,
    "cogs.ui.presenter:load_game": "engine.runtime.lookup:load_game",
    "cogs.ui.presenter:presents": _presents,
    "cogs.ui.presenter:repost": "cogs.pipeline.more:repost",
    "cogs.ui.presenter:rules_of": _rules_of,
    "cogs.ui.render:edit": _arguments("attachments"),
    "cogs.ui.render:message": _arguments("files"),
    "cogs.ui.render:modal": "cogs.ui.forms:modal",
    # The process
    "bot.run:WHERE_TOKENS_ARE": "bot.settings:WHERE_TOKENS_ARE",
    "bot.workers:Workers.rouse": "bot.background.workers:Workers.start_now",
}
"""From `module` or `module:name` as it was, to where that is now, or to what stands in for it.

A constructor is wrapped only once its module is imported by the former path.
"""


def keep_working(package: str) -> None:
    """For each top-level package to call as it is imported."""
    if _FINDER not in sys.meta_path:
        sys.meta_path.insert(0, _FINDER)
    _serve_names(sys.modules[package])


def _names_in(module: str) -> dict[str, Any]:
    """The former names of a present module and of its classes, and a package's former modules."""
    names = {}
    for path, target in FORMER.items():
        owner, _, name = path.partition(":")
        package, _, child = owner.rpartition(".")
        if not name and package == module:
            names[child] = f"{owner}:"
        elif name and FORMER.get(owner, owner) == module and not name.endswith(".__init__"):
            names[name] = target
    return names


def _serve_names(module: ModuleType) -> None:
    names = _names_in(module.__name__)

    own = [
        name for name in names if name.isidentifier() and f"{module.__name__}.{name}" not in FORMER
    ]

    def former_name(name: str) -> Any:
        if name == "__all__":  # for `import *`
            return [public for public in dir(module) if not public.startswith("_")]
        if name not in names:
            raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")
        if isinstance(target := names[name], _Made):
            return target.make()
        return _now(target) if isinstance(target, str) else target

    vars(module).update(__getattr__=former_name, __dir__=lambda: [*vars(module), *own])
    for name, target in names.items():
        owner, _, member = name.partition(".")
        if member:
            method = _Method(target) if isinstance(target, str) else target
            setattr(getattr(module, owner), member, method)


class _Method:
    """A former method, which is now another, or a function that takes the object first."""

    def __init__(self, target: str) -> None:
        self._target = target

    def __get__(self, instance: object, owner: type) -> Any:
        function = _now(self._target)
        first, *others = inspect.signature(function).parameters.values()
        if first.name == "self":
            return function.__get__(instance, owner)

        def method(self: object, *args: Any, **kwargs: Any) -> Any:
            return function(self, *args, **kwargs)

        return _taking(method, [first.replace(name="self"), *others]).__get__(instance, owner)


def _taking(function: Callable[..., Any], parameters: list[inspect.Parameter]) -> Any:
    vars(function)["__signature__"] = inspect.Signature(parameters)
    return function


class _Present(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        _serve_names(module)


class _Moved(Loader):
    def exec_module(self, module: ModuleType) -> None:
        # The very same module, so that its classes and its state exist once.
        sys.modules[module.__name__] = present = import_module(FORMER[module.__name__])
        for path, wrap in FORMER.items():
            owner, _, name = path.partition(":")
            if owner == module.__name__ and name.endswith(".__init__"):
                kind = getattr(present, name.partition(".")[0])
                kind.__init__ = wrap(kind.__init__)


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
