"""Writes the sample chronicle in docs/ from the demo's event: `python -m tools.sample`."""

import asyncio
from datetime import timedelta
from pathlib import Path

from bot.demo import event
from bot.demo.stage import CAST, open_stage
from tools.docs import DOCS

SAMPLES = {"html": DOCS / "sample/drowned-bell.html", "markdown": DOCS / "sample/drowned-bell.md"}
_DESCRIPTIONS = {
    "Wren": "A courier who has never been late, and never says why.",
    "Tobin": "The harbour's smith. Gentle with everything but doors.",
    "Isolde": "She came in with the fog one winter, and *mostly* stayed.",
}


async def samples() -> dict[Path, bytes]:
    """With no pictures, since the demo's addresses lead nowhere."""
    async with open_stage() as stage:
        for player, (name, _, _) in CAST.items():
            await stage.do(
                player,
                "character edit",
                character=name,
                description=_DESCRIPTIONS[name],
                avatar="none",
            )
        stage.pace = timedelta(hours=7, minutes=23)
        await event.opening(stage)
        await stage.do("Cleo", "attempt", problem="3", story="Isolde tries a bribe.", dice=(2,))
        await stage.do("GM", "undo", reason="Posted for the wrong problem")
        await event.ending(stage)
        await event.epilogue(stage)
        files = {}
        for format_, file in SAMPLES.items():
            said = await stage.members["Dev"].slash(stage.channel, "export", format=format_)
            assert said.response
            files[file] = await said.response.attachments[0].read()
        return files


if __name__ == "__main__":
    for file, content in asyncio.run(samples()).items():
        file.write_bytes(content)
