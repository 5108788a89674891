"""Journals are read in pages and from checkpoints, and that changes nothing but the cost."""

import asyncio
import os
import random
from contextlib import suppress
from copy import deepcopy

import pytest

from cogs.general.history import transcript_of
from engine.core import folds
from engine.core.game import Entry, struck_in
from engine.core.scene import recalled
from engine.diceless.rules import CONFLICT, TASK
from engine.duel.rules import DUEL
from engine.games import KINDS
from engine.problems.rules import EVENT
from engine.records import archive, history
from engine.refusal import Refusal
from engine.runtime import undo
from engine.runtime.lookup import load_game
from engine.skirmish.rules import SKIRMISH
from engine.store import journals
from tests.core import test_undo as games
from tests.diceless import test_properties as diceless
from tests.releases.recorded import restore
from tests.support.bench import caller
from tests.support.club import Club, query
from tests.support.meters import calls, statements
from tools.release import RELEASES

PLAY = {
    EVENT: (games.start_event, games.event_moves),
    DUEL: (games.start_duel, games.duel_moves),
    SKIRMISH: (games.start_skirmish, games.skirmish_moves),
}


@pytest.fixture
def short_pages(monkeypatch):
    monkeypatch.setattr(folds, "SPAN", 4)
    monkeypatch.setattr(journals, "PAGE", 9)
    monkeypatch.setattr(journals, "SCAN", 7)


async def set_up(club, rules):
    """Gives the game's number."""
    if rules not in PLAY:
        await diceless.set_up(club)
        return 1 if rules is TASK else 2
    for who in games.PLAYERS:
        await club.character(who, who, "Speed D")
    await PLAY[rules][0](club)
    return 1


async def move(club, rules, number, chance):
    if rules in PLAY:
        who, moves = chance.choice((*games.PLAYERS, *games.PLAYERS, "gm")), PLAY[rules][1]
        await games.on_game(
            club, who, rules, lambda *at: chance.choice(moves(*at, chance.choice))()
        )
    else:
        state = await club.state(rules, number)
        pick = (
            diceless.task_move(chance) if rules is TASK else diceless.conflict_move(chance, state)
        )
        await club.do(pick[0], diceless.play, rules, number, *pick[1:])


async def play_with_undos(club, rules, seed):
    chance = random.Random(seed)
    club.dice.seed(seed)
    number = await set_up(club, rules)
    for _ in range(30):
        with suppress(Refusal):
            await move(club, rules, number, chance)
            while chance.random() < 0.3 or (await club.state(rules, number)).over:
                await club.do("gm", diceless.take_back, rules, number)
                assert await club.state(rules, number) == await club.replayed(rules, number)
    return number


@pytest.mark.parametrize("seed", range(int(os.environ.get("JOURNAL_SEEDS", "1"))))
@pytest.mark.parametrize("rules", [*PLAY, TASK, CONFLICT], ids=lambda rules: rules.kind)
@pytest.mark.usefixtures("short_pages")
async def test_every_way_to_an_entry_gives_what_a_replay_up_to_it_does(club, rules, seed):
    number = await play_with_undos(club, rules, seed)
    async with club.referee.session(caller("ana")) as session:
        game, server = await session.load(rules, number), session.server
        journal, reader = session.journal_of(rules, number), session.person(game.state)
        transcript = transcript_of(session, game)
    entries = await club.database.reader.journal(1, number, rules)
    struck, scenes = (
        struck_in(entries),
        [recalled(server, rules, number, entries, e.number) for e in entries],
    )
    assert struck
    assert game.checkpoints
    assert await journal.entries() == entries

    def check(step):
        scene = scenes[step.scene.entry.number - 1]
        undone = scene.entry.number in struck
        known = history.seen(scene.entry, reader, scene.state if undone else game.state)
        assert (step.scene.game, step.facts, step.struck) == (scene.game, known, undone)
        return scene.entry

    assert list(map(check, history.walk(server, game, entries, reader))) == entries
    for at, scene in enumerate(scenes, 1):
        last = min(at + 2, len(entries))
        assert [check(step) async for step in transcript.steps(at, last)] == entries[at - 1 : last]
        start = (game, None, deepcopy(scenes[max(at - 3, 0)].game))[(at + seed) % 3]
        assert await journal.scene(server, at, start) == scene
    assert game.state == scenes[-1].state


async def test_every_kind_of_state_is_copied_whole_and_exported_in_pieces(tmp_path):
    def changeable(value):
        """The ids of the parts that a move could change."""
        if isinstance(value, dict | list | set | tuple):
            parts = value.values() if isinstance(value, dict) else value
        elif hasattr(value, "__dataclass_fields__"):
            parts = [getattr(value, name) for name in value.__dataclass_fields__]
        else:
            config = getattr(value, "__struct_config__", None)
            return {id(value)} if config and not config.frozen else set()
        return set().union(*map(changeable, parts), [] if isinstance(value, tuple) else [id(value)])

    club = Club(f"sqlite:///{restore(RELEASES / '0.1.0', tmp_path / 'everything.db')}")
    await club.database.migrate()
    [(server,)] = query(club.path, "SELECT server FROM servers")
    kinds = set()
    async with club.referee.session(caller("ana", server)) as session:
        for number in session.server.games:
            game = await load_game(session, number)
            entries, reader = await session.journal(game.rules, number), session.person(game.state)
            for step in history.walk(session.server, game, entries, reader):
                twin = folds.copied(step.scene.state)
                assert twin == step.scene.state
                assert not changeable(twin) & changeable(step.scene.state)
            whole = archive.write(archive.archive(session.server, game, "T", entries, reader))
            pieces = archive.archive_text(transcript_of(session, game), "T")
            assert "".join([piece async for piece in pieces]).encode() == whole
            kinds.add(game.rules.kind)
    await club.database.close()
    assert kinds == set(KINDS) - {"story", "purchase"}  # which 0.1.0 did not have


async def test_a_usual_game_is_loaded_or_recalled_with_one_query(club):
    await set_up(club, EVENT)
    club.restart()
    async with club.referee.session(caller("gm")) as session:
        for read in (lambda: session.load(EVENT, 1), lambda: session.recall(EVENT, 1, 1)):
            with statements(club.database.reader.pool) as seen:
                await read()
            assert len(seen) == 1
        with calls(Entry.apply) as applied:
            await session.recall(EVENT, 1, 2)
        assert not applied


async def test_an_undo_reads_the_journal_once(club):
    await set_up(club, EVENT)
    with statements(club.database.reader.pool) as seen:
        await games.on_game(club, "gm", EVENT, undo.undo)
    assert len(seen) == 1


async def test_a_transcript_is_not_changed_by_later_moves(club):
    await set_up(club, SKIRMISH)
    club.dice.seed(1)

    async def attack(who):
        await games.on_game(club, who, SKIRMISH, lambda *at: games.skirmish_moves(*at, max)[1]())

    async def read(transcript):
        return [(step.scene.entry, step.facts) async for step in transcript.steps()]

    await attack("ana")
    async with club.referee.session(caller("dev")) as session:
        transcript = transcript_of(session, await session.load(SKIRMISH, 1))
    before = await read(transcript)
    await asyncio.gather(attack("ben"), attack("cleo"))  # which reveals Ana's order
    assert before[-1][1] == []
    assert await read(transcript) == before
