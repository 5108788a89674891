"""A server that holds one of everything: each fact, each kind of account, and each draft.

The database is kept as SQL, which can be read and compared. Beside it goes what its open
drafts came to, and one person's export.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

import msgspec

from bot.app import Roundkeeper
from bot.demo.stage import Stage, open_stage
from engine.store import codec
from tools.release import drafts, layout, paperwork, sequel, tour
from tools.release.files import compact, dump

DATABASE = "everything.sql"
DRAFTS = "everything-drafts.json"
PERSON = "everything-person.json"
PAUSE = 60
"""Seconds from the dump until the drafts go on."""


_RECORDS = ("characters", "servers")
"""The tables that a draft can change without a move."""
_SPECIMENS = {
    "a waiting proposal": "characters WHERE proposal IS NOT NULL",
    "an unapproved rise": """characters WHERE sheet LIKE '%"raises":[[%'""",
    "a rejected sheet": "characters WHERE rejected",
    "a description": "characters WHERE description IS NOT NULL",
    "former skills": "characters WHERE former_skills LIKE '%name%'",
    "house rules": "servers WHERE rules IS NOT NULL",
    "a forgotten player": "players WHERE user IS NULL",
    "a post on a card": "messages WHERE slot IS NOT NULL AND webhook IS NULL AND NOT borrowed",
    "a post by a webhook": "messages WHERE webhook IS NOT NULL",
    "a member's own post": "messages WHERE borrowed",
}
"""Stored forms that no fact or draft brings with it."""


async def record(folder: Path) -> None:
    async with open_stage() as stage:
        await tour.play(stage)
        await sequel.play(stage)
        left_open = [*await drafts.leave_open(stage), *await paperwork.leave_open(stage)]
        await _change_sheets(stage)
        bot = stage.env.bot
        assert isinstance(bot, Roundkeeper)
        with closing(sqlite3.connect(str(bot.referee.database.file))) as database:
            flows = _flows(database)
            unseen = (f"draft {flow}" for flow in layout.drafts() if flow not in flows)
            if lacking := [*missing(database), *unseen]:
                raise SystemExit("\n".join(["The recorded play has to be given:", *lacking]))
            (folder / DATABASE).write_text(dump(database), "utf-8")

            export = (await stage.members["Cleo"].slash(stage.channel, "privacy export")).response
            assert export is not None
            person = json.loads(await export.attachments[0].read())
            (folder / PERSON).write_text(compact(person))
            at = stage.env.now().isoformat()
            await stage.env.advance_time(PAUSE)
            finished = [await _finish(draft, database) for draft in left_open]
            recorded = {"at": at, "stored": flows, "drafts": finished, "left": _flows(database)}
            (folder / DRAFTS).write_text(compact(recorded))


def _flows(database: sqlite3.Connection) -> list[str]:
    """Of each stored draft, in order. The table does not say, so it is the one that fits."""

    def fits(body: str, kind: Any) -> bool:
        try:
            return codec.encode(codec.decode(body, kind)) == body
        except msgspec.ValidationError:
            return False

    flows = []
    for (body,) in database.execute("SELECT body FROM drafts ORDER BY rowid").fetchall():
        if not (fitting := [flow for flow, kind in layout.drafts().items() if fits(body, kind)]):
            raise SystemExit(f"tools/release/layout.py has to name the draft {body}")
        flows.append(fitting[0])
    return flows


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
    games = {f"game {kind}": f"games WHERE kind = '{kind}'" for kind in facts}
    for what, rows in (games | _SPECIMENS).items():
        if not database.execute(f"SELECT 1 FROM {rows}").fetchone():
            lacking.append(what)
    return lacking


async def _change_sheets(stage: Stage) -> None:
    await stage.do("Cleo", "character edit", character="Isolde", scores="Scholar 8")
    await stage.do("GM", "setup", approval=True, timezone="Europe/Lisbon")
    await stage.do("Cleo", "character edit", character="Isolde", name="Isolde the Grey", level=4)
    await stage.do("Cleo", "character create", name="Moth", skills="Speed S")
    await stage.do("GM", "character approve", character="Moth", reject=True, reason="Too fast")


async def _finish(draft: drafts.OpenDraft, database: sqlite3.Connection) -> dict[str, Any]:
    [(latest,)] = database.execute("SELECT max(rowid) FROM entries")
    before = records(database)
    steps = await draft.take(*draft.rest)
    made = database.execute(
        "SELECT game, number, dice, facts FROM entries WHERE rowid > ? ORDER BY rowid", [latest]
    ).fetchall()
    changed = {key: row for key, row in records(database).items() if row != before.get(key)}
    assert made or changed, f"the open {draft.flow} came to nothing"
    return {
        "flow": draft.flow,
        "player": draft.player.name,
        "controls": draft.controls,
        "steps": steps,
        "entries": [
            {"game": game, "number": number, "dice": json.loads(dice), "facts": json.loads(facts)}
            for game, number, dice, facts in made
        ],
        "records": changed,
    }


def records(database: sqlite3.Connection) -> dict[str, dict[str, Any]]:
    """Each sheet and the server's settings, with their JSON read."""
    found, as_json = {}, layout.json_columns()
    for table in _RECORDS:
        rows = database.execute(f"SELECT * FROM {table}")
        columns = [name for name, *_ in rows.description]
        for values in rows:
            row = {
                column: json.loads(value or "null") if f"{table}.{column}" in as_json else value
                for column, value in zip(columns, values, strict=True)
            }
            found[f"{table} {row.get('number', 0)}"] = row
    return found
