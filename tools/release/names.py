"""The names that people type and that their scripts read: commands, settings and facts."""

from typing import Any

import typer.main
from discord import app_commands

from bot.cli import app
from bot.settings import Settings
from tools.release import layout


def interface() -> set[str]:
    """Every name that a later release has to keep."""
    names = {f"setting {name}" for name in Settings.model_fields}
    for name, command in typer.main.get_group(app).commands.items():
        names |= {
            f"roundkeeper {name} {flag}".strip() for p in command.params for flag in ("", *p.opts)
        }
    for slash_command in layout.slash_commands():
        names |= _command(slash_command)
    for kind, facts in layout.facts().items():
        for tag, fact in facts.items():
            fields = ("", *fact.__struct_encode_fields__)
            names |= {f"fact {kind} {tag} {field}".strip() for field in fields}
    return names


def _command(command: app_commands.Command[Any, ..., Any]) -> set[str]:
    names = {name := f"/{command.qualified_name}"}
    for option in command.parameters:
        names.add(called := f"{name} {option.display_name}: {option.type.name}")
        names |= {f"{called} = {choice.value}" for choice in option.choices}
        names |= set() if option.required else {f"{called} is optional"}
    return names
