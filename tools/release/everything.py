"""A server that holds one of everything: each fact, each kind of account, and each draft.

The database is kept as SQL, which can be read and compared. Beside it go the moves that its open
drafts came to, and one person's export.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

from bot.app import Roundkeeper
from bot.demo.stage import Stage, open_stage
from tools.release import drafts, layout, tour

DATABASE = "everything.sql"
DRAFTS = "everything-drafts.json"
PERSON = "everything-person.json"


async def record(folder: Path) -> None:
    async with open_stage() as stage:
        await tour.play(stage)
        left_open = await drafts.leave_open(stage)
        await _change_sheets(stage)
        bot = stage.env.bot
        assert isinstance(bot, Roundkeeper)
        with closing(sqlite3.connect(str(bot.referee.database.file))) as database:
            flows = {draft.flow for draft in left_open}
            if lacking := [*missing(database), *sorted(layout.drafts().keys() - flows)]:
                raise SystemExit("\n".join(["The recorded play has to be given:", *lacking]))
            (folder / DATABASE).write_text("\n".join(database.iterdump()) + "\n", "utf-8")

            export = (await stage.members["Cleo"].slash(stage.channel, "privacy export")).response
            assert export is not None
            person = json.loads(await export.attachments[0].read())
            (folder / PERSON).write_text(_compact(person))
            finished = [await _finish(draft, database) for draft in left_open]
            at = stage.env.now().isoformat()
            (folder / DRAFTS).write_text(_compact({"at": at, "drafts": finished}))


def missing(database: sqlite3.Connection) -> list[str]:
    """What it holds none of. A fact that several kinds of game share counts in any of them."""
    facts = layout.facts()
    journal = database.execute("SELECT kind, facts FROM entries JOIN games ON games.number = game")
    held = {facts[kind][fact["fact"]] for kind, entry in journal for fact in json.loads(entry)}
    credited = {kind for (kind,) in database.execute("SELECT kind FROM ledger")}
    lacking = [
        *(
            f"fact {kind} {tag}"
            for kind in facts
            for tag, f in facts[kind].items()
            if f not in held
        ),
        *(f"ledger {kind}" for kind in sorted(layout.ledger_kinds() - credited)),
    ]
    for what, rows in {
        **{f"game {kind}": f"games WHERE kind = '{kind}'" for kind in facts},
        "a waiting proposal": "characters WHERE proposal IS NOT NULL",
        "an unapproved rise": """characters WHERE sheet LIKE '%"raises":[[%'""",
    }.items():
        if not database.execute(f"SELECT 1 FROM {rows}").fetchone():
            lacking.append(what)
    return lacking


async def _change_sheets(stage: Stage) -> None:
    await stage.do("Cleo", "character edit", character="Isolde", scores="Scholar 8")
    await stage.do("GM", "setup", approval=True, timezone="Europe/Lisbon")
    await stage.do("Cleo", "character edit", character="Isolde", name="Isolde the Grey", level=4)


async def _finish(draft: drafts.OpenDraft, database: sqlite3.Connection) -> dict[str, Any]:
    [(latest,)] = database.execute("SELECT max(rowid) FROM entries")
    steps = await draft.take(*draft.rest)
    made = database.execute(
        "SELECT game, number, dice, facts FROM entries WHERE rowid > ? ORDER BY rowid", [latest]
    ).fetchall()
    assert made, f"the open {draft.flow} came to no move"
    return {
        "flow": draft.flow,
        "player": draft.player.name,
        "controls": draft.controls,
        "steps": steps,
        "entries": [
            {"game": game, "number": number, "dice": json.loads(dice), "facts": json.loads(facts)}
            for game, number, dice, facts in made
        ],
    }


def _compact(value: Any) -> str:
    return _lines(value, depth=0) + "\n"


def _lines(value: Any, depth: int) -> str:
    """As JSON, broken only where a line would get long."""
    if len(flat := json.dumps(value)) <= 200 or not isinstance(value, dict | list):
        return flat
    if isinstance(value, dict):
        items = [f"{json.dumps(key)}: {_lines(item, depth + 1)}" for key, item in value.items()]
    else:
        items = [_lines(item, depth + 1) for item in value]
    inner = ",\n".join(" " * (depth + 1) + item for item in items)
    return f"{flat[0]}\n{inner}\n{' ' * depth}{flat[-1]}"
