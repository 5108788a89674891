"""Records a release in tests/releases/, for later ones to be held to: `python -m tools.release`.

It keeps a database with all four games, their exports, and the names that people's scripts use.
"""

import asyncio
import json
import shutil
from importlib.metadata import version
from pathlib import Path
from typing import Any

import msgspec
import typer.main
from discord import app_commands

from bot.app import Roundkeeper, create_bot
from bot.cli import app
from bot.demo import diceless, event, fights
from bot.demo.stage import Stage, open_stage
from bot.settings import Settings
from cogs.general import COGS
from cogs.ui.presenter import kinds
from engine.store.codec import fact_kinds

RELEASES = Path(__file__).parents[1] / "tests" / "releases"


def interface() -> set[str]:
    """Every name that a later release has to keep."""
    names = {f"setting {name}" for name in Settings.model_fields}
    for name, command in typer.main.get_group(app).commands.items():
        names |= {
            f"roundkeeper {name} {flag}".strip() for p in command.params for flag in ("", *p.opts)
        }
    for top in (top for cog in COGS for top in cog.commands):
        for leaf in getattr(top, "commands", [top]):
            names |= _command(leaf)
    for kind, rules in kinds().items():
        for fact in fact_kinds(rules):
            fields = ("", *(field.name for field in msgspec.structs.fields(fact)))
            names |= {f"fact {kind} {fact.__name__} {field}".strip() for field in fields}
    return names


def _command(command: app_commands.Command[Any, ..., Any]) -> set[str]:
    names = {name := f"/{command.qualified_name}"}
    for option in command.parameters:
        names.add(called := f"{name} {option.display_name}: {option.type.name}")
        names |= {f"{called} = {choice.value}" for choice in option.choices}
        names |= set() if option.required else {f"{called} is optional"}
    return names


async def _play(stage: Stage) -> None:
    do, members = stage.do, stage.members
    await event.opening(stage)
    await event.ending(stage)
    await do("GM", "event void", attempt="1", reason="A slip", confirm=True)
    await do("GM", "renown adjust", character="Wren", amount=5, reason="From before the bot")
    await diceless.opening(stage)
    await do("Ana", "task try", task="Wake", score="Nanotech", reserve=1)
    await do("Cleo", "secret read", secret="envoy")
    pairs: dict[str, Any] = {"offense": "Soldier + Stringtech", "defense": "Sailor + Biotech"}
    await do(
        "Ben", "conflict post", story="Tobin sits on the bell.", goal="Ring it", send=True, **pairs
    )
    await do("Cleo", "twist spend", theme="Wonder", story="The bell hums by itself.")

    # From here on with the bot's own dice, so that the rest can be verified.
    old = stage.env.bot
    assert isinstance(old, Roundkeeper)
    await stage.env.restart_bot(create_bot(Settings(database_url=str(old.referee.database.url))))
    await fights.duel(stage)
    await do("Ana", "duel accept")
    for _ in range(2):
        for player in ("Ana", "Ben"):
            await do(player, "duel act", intent="A feint.")
        for player in ("Ana", "Ben"):  # only the one who was hit can
            await do(player, "duel noeffect", clue="Not with that.")
    await do("GM", "undo", reason="Too hasty")
    await do("Ben", "duel yield")
    await fights.skirmish(stage)
    await do("Ana", "skirmish attack", aim=4, effect="disarmed")
    await do("Ana", "skirmish attack", aim=7, story="Still sealed.")
    await do("GM", "event start", title="The Second Tide", round_length="3d")
    await do("Ana", "newproblem", description="Fog", category="Hazard", difficulty=9)
    await members["Ana"].slash(stage.channel, "attempt", problem="1", story="Half written.")


async def record(folder: Path) -> None:
    async with open_stage() as stage:
        await _play(stage)
        bot, gm = stage.env.bot, stage.members["GM"]
        assert isinstance(bot, Roundkeeper)
        database = bot.referee.database
        server = await database.reader.server(gm.guild.id)
        exports = {
            f"{header.kind}-{number}.json": ("export", {"game": str(number), "format": "json"})
            for number, header in server.games.items()
        }
        for name, (command, options) in (
            exports | {"characters.json": ("character export", {"everyone": True})}
        ).items():
            response = (await gm.slash(stage.channel, command, **options)).response
            assert response is not None
            (folder / name).write_bytes(await response.attachments[0].read())
        shutil.copyfile(await database.backups.take("release"), folder / "server.db")
        await database.close()
    (folder / "interface.json").write_text(json.dumps(sorted(interface()), indent=0) + "\n")


if __name__ == "__main__":
    (release := RELEASES / version("roundkeeper")).mkdir()  # a release is recorded once
    asyncio.run(record(release))
