"""A small server with all four games, and their exports."""

import shutil
from pathlib import Path
from typing import Any

from bot.app import Roundkeeper, create_bot
from bot.demo import diceless, event, fights
from bot.demo.stage import Stage, open_stage
from bot.settings import Settings

DATABASE = "server.db"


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
        shutil.copyfile(await database.backups.take("release"), folder / DATABASE)
        await database.close()
