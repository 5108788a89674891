"""The recorded server that holds one of everything opens whole, and its drafts go on."""

import json
import sqlite3
from collections import Counter
from contextlib import closing

import pytest

from cogs.ui import render
from cogs.ui.presenter import draw_board
from cogs.ui.results import draw_result
from engine.core.caller import Caller
from engine.runtime.lookup import rules_of
from engine.store import codec
from tests.chronicle.reading import book, from_a_file
from tests.releases.recorded import holds, members_of, read, restore, take, upgrade
from tests.support.club import Club, query
from tools.release import everything, layout


@pytest.fixture
def original(release, tmp_path):
    """A copy that no migration touches."""
    return restore(release, tmp_path / "original.db")


@pytest.fixture
async def session(release, tmp_path):
    club = Club(f"sqlite:///{restore(release, tmp_path / 'opened.db')}")
    await club.database.migrate()
    [(server, gm)] = query(club.path, "SELECT server, user FROM players WHERE name = 'Morgan'")
    caller = Caller(server=server, user=gm, name="Morgan", manages_server=True)
    async with club.referee.session(caller) as session:
        yield session
    await club.database.close()


def stored(value):
    return json.loads(codec.encode(value))


async def journal_of(session, game):
    return await session.journal(rules_of(session, game), game)


async def test_every_entry_and_sheet_decodes_to_what_was_recorded(original, session):
    for number, header in session.server.games.items():
        rows = query(original, "SELECT facts, dice FROM entries WHERE game = ?", number)
        for entry, row in zip(await journal_of(session, number), rows, strict=True):
            decoded = stored([entry.facts, entry.dice])
            assert holds(decoded, list(map(json.loads, row))), (header.kind, decoded, row)
    for number, *row in query(original, "SELECT number, sheet, proposal FROM characters"):
        character = session.server.characters[number]
        recorded = [json.loads(text or "null") for text in row]
        assert holds(stored([character.sheet, character.proposal]), recorded), character


async def test_every_game_replays_and_draws_and_the_ledger_adds_up(original, session):
    totals = Counter()
    for number, over in query(original, "SELECT number, over FROM games"):
        game = await session.load(rules_of(session, number), number)
        assert game.state.over == over
        totals.update(game.state.ledger)
        if board := draw_board(session.server, game):
            render.payload(board)
        for entry in await journal_of(session, number):
            # After each entry, since an account such as a drill-down's comes back to nothing.
            scene = await session.recall(game.rules, number, entry.number)
            assert scene.state.ledger == ledger_after(original, number, entry.number)
            if entry.announced:
                render.payload(draw_result(scene))
    assert without_zeros(totals.items()) == without_zeros(session.server.balances.items())


def ledger_after(path, game, entry):
    account = "kind, character, about"
    rows = f"SELECT {account}, sum(amount) FROM ledger WHERE game = ? AND entry <= ?"
    sums = query(path, f"{rows} GROUP BY {account}", game, entry)
    return without_zeros((row[:-1], row[-1]) for row in sums)


def without_zeros(amounts):
    return {account: amount for account, amount in amounts if amount}


def test_every_open_draft_decodes_to_what_was_recorded(release, original):
    recorded = read(release, everything.DRAFTS)
    # In 0.1.0, each open draft was one row.
    flows = recorded.get("stored") or [draft["flow"] for draft in recorded["drafts"]]
    bodies = query(original, "SELECT body FROM drafts ORDER BY rowid")
    for flow, (body,) in zip(flows, bodies, strict=True):
        decoded = stored(codec.decode(body, layout.drafts()[flow]))
        assert holds(decoded, json.loads(body)), (decoded, body)


async def test_the_bot_exports_it_and_takes_its_drafts_on_to_their_moves(release, table, tmp_path):
    ids = await upgrade(table, release, tmp_path / "upgraded.db")
    members, recorded = members_of(table), read(release, everything.DRAFTS, ids)

    for (number,) in query(table.path, "SELECT number FROM games"):
        chronicle = await book(table.gm, "html", game=str(number))
        assert f" #{number}</p>" in chronicle
        assert await from_a_file(table.gm, tmp_path, game=str(number)) == chronicle
    person = read(release, everything.PERSON, ids)
    assert holds(json.loads(await (await table.cleo("privacy export")).download()), person)

    for draft in recorded["drafts"]:
        entries = draft["entries"]
        table.dice.load(*(face for entry in entries for _, face in entry["dice"]))
        member = members[draft["player"]]
        answers = [await take(step, member, draft["controls"]) for step in draft["steps"]]
        for entry in entries:
            facts = "SELECT facts FROM entries WHERE game = ? AND number = ?"
            rows = query(table.path, facts, entry["game"], entry["number"])
            made = [json.loads(text) for (text,) in rows]
            assert holds(made, [entry["facts"]]), (draft["flow"], answers, made)
        with closing(sqlite3.connect(table.path)) as database:
            records = everything.records(database)
        assert holds(records, draft.get("records", {})), (draft["flow"], answers)
    left = query(table.path, "SELECT body FROM drafts")
    assert len(left) == len(recorded.get("left", ())), left
