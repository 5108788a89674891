"""/history, /export and /verify of a game that is too long for a page, or for a file."""

import asyncio
import json
import random
import re
import shutil
from io import BytesIO
from zipfile import ZipFile

import pytest

from benchmarks import giants
from bot.hosting.verifying import verify_file
from cogs.general import history
from cogs.general.export import archive_of
from cogs.pipeline import files
from cogs.ui.pages import paginate
from engine.core import folds
from engine.core.game import Entry
from engine.games import KINDS
from engine.privacy import dossier, service
from engine.problems.rules import EVENT
from engine.records import archive, parcels
from engine.records.parcels import Parcel, unpack
from engine.refusal import Refusal
from engine.store import journals
from tests.hosting.conftest import wait_for
from tests.support.bench import caller
from tests.support.club import Club, query
from tests.support.meters import calls
from tests.support.table import controls_of, labels_of

SAGA = giants.Saga(characters=10, problems=20, rounds=20, undos=15, over=True)


@pytest.fixture(scope="module")
def saga(tmp_path_factory):
    file = tmp_path_factory.mktemp("saga") / "saga.db"
    wait_for(giants.build_saga(file, SAGA))
    return file


@pytest.fixture
async def t(table, saga, tmp_path):
    """With that event as game 1."""
    table.path = shutil.copy(saga, tmp_path / "long.db")
    for name in ("servers", "players", "characters", "games", "entries", "ledger"):
        query(table.path, f"UPDATE {name} SET server = ?", table.guild.id)
    query(table.path, "UPDATE games SET channel = ?", table.channel.id)
    await table.restart()
    [(table.length,)] = query(table.path, "SELECT entries FROM games")
    return table


def moves_on(said):
    return [int(number) for number in re.findall(r"(?m)^(\d+) <t:", said.text)]


def open_buttons(said):
    return [c["label"] for c in controls_of(said.message) if not c.get("disabled")]


async def turned(member, said, label):
    """That page, and all that the button leads to."""
    pages = [moves_on(said)]
    while label in open_buttons(said):
        pages.append(moves_on(said := await member.tap(said, label)))
    return pages, said


async def test_the_pages_hold_each_move_once_from_either_end(table):
    t = table
    await t.ana("character create", name="Wren")
    for amount in range(1, 22):
        await t.gm("renown adjust", character="Wren", amount=amount, reason="why " * 40)
    every = list(range(22, 1, -1))  # the first entry has no line
    first = await t.ana("history", game="1")
    assert (labels_of(first.message), open_buttons(first)) == (
        ["Back", "Next", "Last"],
        ["Next", "Last"],
    )
    pages, last = await turned(t.ana, first, "Next")
    assert ([move for page in pages for move in page], len(pages)) == (every, 3)
    assert open_buttons(last) == ["First", "Back"]
    first = await t.ana.tap(last, "First")
    assert moves_on(first) == pages[0]
    back, _ = await turned(t.ana, await t.ana.tap(first, "Last"), "Back")
    assert back[-1] == pages[0]
    assert {move for page in back for move in page} == set(every)


async def test_pages_are_found_by_number_as_their_former_buttons_ask(saga, tmp_path):
    club = Club(f"sqlite:///{shutil.copy(saga, tmp_path)}")
    async with club.referee.session(caller("gm", giants.SERVER)) as session:
        transcript = history.transcript_of(session, await session.load(EVENT, 1))
        draw = await history.moves._drawing(session, 1)
    card = await draw(0)
    card.sections[0].lines[:] = [history._line(step) async for step in transcript.steps()][::-1]
    pages = paginate(card)
    for page in (0, 1, 17, len(pages) - 1, len(pages) + 5):
        assert paginate(await draw(page)) == [pages[min(page, len(pages) - 1)]]
    await club.database.close()


async def test_hidden_entries_make_no_page(table):
    t = table
    await t.ana("character create", name="Wren")
    await t.ana("skirmish start", opponent=t.ben)
    await t.ben("skirmish join")
    before = await t.ben("history")
    for aim in [4, 7] * 13:
        await t.ana("skirmish attack", aim=aim)
    after = await t.ben("history")
    assert (after.text, labels_of(after.message)) == (before.text, ["What next?"])
    assert "Next" in open_buttons(await t.ana("history"))


async def test_a_page_costs_the_same_however_long_the_game_is(t, monkeypatch):
    monkeypatch.setattr(folds, "SPAN", 20)
    first = await t.gm("history", game="1")
    for label in ("Next", "Last", "Back"):
        with calls(history.author, Entry.apply) as count:
            first = await t.gm.tap(first, label)
        assert 0 < count["author"] <= 24
        assert count["Entry.apply"] <= 24 + 2 * 20 < t.length / 4


async def test_undos_add_no_replay(t):
    await t.gm("history", game="1")
    with calls(Entry.apply) as count:
        assert (await (await t.gm("export", game="1")).download()).count(", undone\n") == SAGA.undos
    assert count["Entry.apply"] == 2 * t.length - SAGA.undos  # for its end, and then for each step
    with calls(Entry.apply) as count:
        await t.gm("export", game="1", format="json")
        assert "Verified: 215 dice" in await t.gm("verify", game="1")
    assert not count


@pytest.mark.parametrize(("limit", "parts"), [(200_000, 1), (40_000, 3)])
async def test_an_export_is_zipped_or_comes_in_parts(t, monkeypatch, tmp_path, limit, parts):
    whole = await (await t.gm("export", game="1", format="json")).download()
    monkeypatch.setattr(files, "_REQUEST", limit)
    monkeypatch.setattr(parcels, "_HELD_BACK", 25_000)
    said = await t.gm("export", game="1", format="json")
    assert said.private
    assert len(said.messages) >= parts
    assert ("cat event-1.part*.json > event-1.json" in said) == (parts > 1)
    folder = tmp_path / "downloads"
    folder.mkdir()
    for [file] in (message.attachments for message in said.messages):
        assert file.size <= limit
        (saved := folder / file.filename).write_bytes(await file.read())
        shutil.unpack_archive(saved, folder)
    assert "".join(file.read_text() for file in sorted(folder.glob("*.json"))) == whole
    assert str(verify_file(saved)[0]).startswith("Verified: 215 dice")


async def test_long_exports_take_turns_and_hold_no_lock(saga, tmp_path, monkeypatch):
    monkeypatch.setattr(journals, "SPAN", 100)
    club, gm = Club(f"sqlite:///{shutil.copy(saga, tmp_path)}"), caller("gm", giants.SERVER)
    async with club.referee.session(gm) as session:
        game = await session.load(EVENT, 1)
        transcript, expected = history.transcript_of(session, game), await archive_of(session, game)
    order = []

    async def export(name):
        async with transcript.room():
            order.append(name)
            text = archive.archive_text(transcript, expected.title)
            reply = await files.download_text("e.json", text, 2**20)
            order.append(name)
        return json.loads(reply.card.file.content)

    async with club.referee.session(gm):
        exports = await asyncio.gather(export("a"), export("b"))
    await club.database.close()
    assert order == ["a", "a", "b", "b"]
    assert exports == [json.loads(archive.write(expected))] * 2


async def test_a_persons_export_reads_only_their_moves_of_a_long_event(saga, tmp_path, monkeypatch):
    club = Club(f"sqlite:///{shutil.copy(saga, tmp_path)}")
    whole = await service.export(club.database, KINDS, giants.user(3))
    monkeypatch.setattr(dossier, "PAGE", 100)
    with calls(journals.Journal.tail, journals.Journal.entries) as read:
        assert await service.export(club.database, KINDS, giants.user(3)) == whole
    await club.database.close()
    assert not read
    assert len(json.loads(whole)["servers"][0]["games"][0]["entries"]) >= SAGA.rounds


def packed(content, limit):
    parcel = Parcel("noise.json", limit)
    for start in range(0, len(content), parcel.batch):
        parcel.add(content[start : start + parcel.batch])
    return parcel.files()


def test_no_part_is_over_the_limit_even_if_nothing_can_be_compressed(tmp_path):
    content = random.Random(1).randbytes(1_200_000)
    assert packed(content, len(content)) == [("noise.json", content)]
    parts = packed(content, 500_000)
    assert [name for name, _ in parts] == [f"noise.part0{n}-of-04.zip" for n in (1, 2, 3, 4)]
    assert [ZipFile(BytesIO(part)).namelist() for _, part in parts[:2]] == [
        ["noise.part01.json"],
        ["noise.part02.json"],
    ]
    for name, part in parts:
        assert len(part) <= 500_000
        (tmp_path / name).write_bytes(part)
    assert unpack(tmp_path / parts[2][0]) == content

    (tmp_path / parts[1][0]).unlink()
    assert f"cannot read {tmp_path / parts[1][0]}" in str(verify_file(tmp_path / parts[0][0])[0])
    (tmp_path / "cut.zip").write_bytes(parts[0][1][:-100])
    with pytest.raises(Refusal, match=r"cut\.zip cannot be unzipped"):
        unpack(tmp_path / "cut.zip")
