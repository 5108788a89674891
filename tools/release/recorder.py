"""Writes the files that a release's folder lacks. What is recorded is never written again."""

import asyncio
import json
import shutil
from collections.abc import Callable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.release import api, controls, everything, layout, midplay, sample, schema
from tools.release.names import interface

_DESCRIPTIONS: dict[str, Callable[[], str]] = {
    "interface.json": lambda: json.dumps(sorted(interface()), indent=0),
    "schema.json": lambda: _one_to_a_line(schema.present()),
    "controls.json": lambda: _one_to_a_line(controls.present()),
    "api.json": lambda: json.dumps(api.describe(*layout.PACKAGES), indent=0),
}


def record(folder: Path) -> list[Path]:
    folder.mkdir(exist_ok=True)
    with TemporaryDirectory() as temporary:  # so that a failure leaves no half of a recording
        fresh = Path(temporary)
        for name, describe in _DESCRIPTIONS.items():
            if not (folder / name).exists():
                (fresh / name).write_text(describe() + "\n")
        # A server's other files fit only the database that was played with them.
        for server in (sample, everything):
            if not (folder / server.DATABASE).exists():
                asyncio.run(server.record(fresh))
        files = sorted(fresh.iterdir())
        if stale := [file.name for file in files if (folder / file.name).exists()]:
            raise SystemExit(f"The database that goes with {', '.join(stale)} is missing.")
        return [shutil.copyfile(file, folder / file.name) for file in files]


def record_midplay(folder: Path) -> list[Path]:
    if folder.exists():
        return []
    with TemporaryDirectory() as temporary:
        asyncio.run(midplay.record(Path(temporary)))
        folder.mkdir(parents=True)
        files = sorted(Path(temporary).iterdir())
        return [shutil.copyfile(file, folder / file.name) for file in files]


def _one_to_a_line(items: Mapping[str, object]) -> str:
    lines = (f"{json.dumps(key)}: {json.dumps(items[key])}" for key in sorted(items))
    return "{\n" + ",\n".join(lines) + "\n}"
