"""Two conflicts and a task draw on the same Reserve at once, in random play."""

import asyncio
import random
from contextlib import suppress

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from cogs.ui.results import draw_result
from engine.core.game import Account
from engine.diceless.accounts import RESERVE
from engine.diceless.rules import CONFLICT, TASK, answers, lobby, posts, rulings, tasks
from engine.diceless.rules.posts import Plan
from engine.diceless.service import conflicts
from engine.diceless.state.conflict import Move, Phase
from engine.refusal import Refusal
from engine.runtime import undo
from engine.store import codec
from engine.text.words import Words
from tests.diceless.position import (
    DEFENSE,
    IN_PLAY,
    OFFENSE,
    PAIRS,
    Fight,
    boost,
    fighter,
    new_task,
    reserve,
    score,
)
from tests.support.bench import Bench
from tests.support.club import open_club

PLAYERS = {1: "ana", 2: "ben", 3: "cleo"}
SCORES = "Soldier 2, Stringtech 2, Spy 2, Metatech 1"
FULL = dict(zip(IN_PLAY, (4, 4, 4, 2), strict=True))


def conflict_move(rng, conflict):
    """Who makes what move. It is often, but not always, a legal one."""
    if conflict.phase is Phase.DRILL or not conflict.asked:
        return "gm", rulings.resume
    character = rng.choice(conflict.asked)
    who, first = PLAYERS[character], conflict.exchange == 1
    if rng.random() < 0.1:
        return rng.choice(
            [("gm", answers.skip), (who, rulings.end), ("gm", rulings.modify, character, 2)]
        )
    if conflict.phase is not Phase.POSTS:
        move = rng.choice([answers.chase, answers.chase, answers.allow, answers.refuse_fold])
        return who, move, character, *[rng.randrange(4)] * (move is answers.chase)
    plan = Plan(
        Move.STAY if first else rng.choice([*Move, Move.STAY, Move.STAY, Move.ESCAPE]),
        goal=Words(rng.random()) if first or rng.random() < 0.3 else None,
        pairs=PAIRS if first else {},
        boosts=boost(rng.choice([OFFENSE, DEFENSE]), rng.randint(1, 4)) * rng.randrange(2),
        lowered={OFFENSE: rng.randrange(3)},
    )
    return who, posts.post, character, plan


def task_move(rng):
    character = rng.choice(list(PLAYERS))
    attempt = (tasks.attempt, character, score(rng.choice(IN_PLAY)), rng.randrange(4))
    others = ((move, character) for move in (tasks.upgrade, tasks.hurry, tasks.twist))
    return PLAYERS[character], *rng.choice([attempt, attempt, attempt, *others])


@settings(max_examples=150)
@given(st.integers())
def test_reserve_is_never_negative_or_created_and_every_conflict_ends(seed):
    rng, bench = random.Random(seed), Bench()
    a, b, c = (fighter(bench, who, 4, 3) for who in PLAYERS.values())
    fights, task = [Fight(bench, a, b), Fight(bench, [a, c], b)], new_task(bench, 5)

    def holdings():
        """What each has, with the antes that may come back."""
        held = {(c, name): reserve(bench, c, name) for c in PLAYERS for name in IN_PLAY}
        assert min(held.values()) >= 0
        for party in (p for fight in fights if not fight.state.over for p in fight.state.present):
            for name in IN_PLAY:
                held[party.character, name] += party.antes.count((score(name).key, 1))
        return held

    before = holdings()
    assert before == {(c, name): full for c in PLAYERS for name, full in FULL.items()}
    for _ in range(rng.randrange(40)):
        with suppress(Refusal):
            if fight := rng.choice([*fights, *fights, None]):
                fight.do(*conflict_move(rng, fight.state))
            else:
                who, *move = task_move(rng)
                bench.play(who, task, *move)
        after = holdings()
        assert all(after[account] <= held for account, held in before.items())
        before = after
    for fight in fights:
        finish_without_a_gm(bench, fight)
    assert all(held <= before[account] for account, held in holdings().items())


def finish_without_a_gm(bench, fight):
    """Whoever is asked always has a legal move, and those moves lead to an end."""
    for _ in range(20):
        conflict = fight.state
        if conflict.over:
            return
        bench.wait(days=2)
        character = (conflict.asked or list(conflict.active()))[0]
        if conflict.phase is Phase.DRILL:
            fight.do(character, rulings.resume)
        elif conflict.phase is Phase.POSTS:
            turn = bench.session("gm").turn(conflict)
            drained = posts.is_drained(conflict, turn, conflict.parties[character])
            fight.post(character, Move.FOLD if drained else Move.STAY)
        else:
            fold = conflict.phase is Phase.FOLD
            fight.do(character, answers.refuse_fold if fold else answers.chase, character)
    raise AssertionError(f"no end in sight: {fight.state}")


async def play(session, rules, number, move, *args):
    game = await session.load(rules, number)
    if rules is TASK:
        session.play(game, move, *args)
    else:
        conflicts.play(session, game, move, *args)
    return session.played[0].entry


async def take_back(session, rules, number):
    await undo.undo(session, await session.load(rules, number))


async def check_journal(session, rules, number):
    """Every announced entry can be drawn again, and a replay needs none of what was typed."""
    journal = await session.journal(rules, number)
    for entry in journal:
        if entry.announced:
            assert any(draw_result(await session.recall(rules, number, entry.number)).text)

    def erased(value):
        return msgspec.json.encode(value, enc_hook=lambda words: "erased")

    decode = codec.fact_decoder(rules).decode
    forgotten = rules.replay([replace(e, facts=decode(erased(e.facts))) for e in journal])
    state = rules.replay(journal)
    assert (forgotten.ledger, forgotten.over) == (state.ledger, state.over)


async def set_up(club):
    def start(session, rules, move, *args):
        game = session.new_game(rules)
        session.play(game, move, game.number, *args)

    for who in PLAYERS.values():
        await club.character(who, who, scores=SCORES)
    await club.do("gm", start, TASK, tasks.set_task, Words("T"), 4)
    for number, opponent in ((2, 2), (3, 3)):
        await club.do("ana", start, CONFLICT, lobby.start, 1, opponent)
        await club.do(PLAYERS[opponent], play, CONFLICT, number, lobby.join, opponent)


@settings(max_examples=12)
@given(st.integers())
def test_a_move_and_its_undo_restore_state_and_ledger(seed):
    rng = random.Random(seed)

    async def run():
        async with open_club() as club:
            await set_up(club)
            for _ in range(25):
                rules, number = rng.choice([(TASK, 1), (CONFLICT, 2), (CONFLICT, 2), (CONFLICT, 3)])
                before, balances = await club.replayed(rules, number), await club.balances()
                who, *move = task_move(rng) if rules is TASK else conflict_move(rng, before)
                try:
                    entry = await club.do(who, play, rules, number, *move)
                except Refusal:
                    assert await club.balances() == balances
                    continue
                assert await club.state(rules, number) == await club.replayed(rules, number)
                if rng.random() < 0.6:
                    continue
                now = await club.state(rules, number)
                if rules is CONFLICT and now.child != before.child and now.child:
                    await club.do("gm", play, CONFLICT, now.child, rulings.end)
                await club.do("gm", take_back, rules, number)
                after = await club.state(rules, number)
                if entry.reveals and before.sealed:
                    assert (after.sealed, after.batch) == ([], before.batch)
                    assert {post.character for post in before.sealed} <= set(after.asked)
                else:
                    assert (after, await club.balances()) == (before, balances)
            for rules, number in ((TASK, 1), (CONFLICT, 2), (CONFLICT, 3)):
                await club.do("gm", check_journal, rules, number)

    asyncio.run(run())


async def test_three_games_racing_for_the_same_reserve(club):
    await set_up(club)
    plan = Plan(goal=Words("G"), pairs=PAIRS, boosts=boost(OFFENSE, 3))
    results = await asyncio.gather(
        club.do("ana", play, CONFLICT, 2, posts.post, 1, plan),
        club.do("ana", play, TASK, 1, tasks.attempt, 1, score("Soldier"), 3),
        club.do("ana", play, CONFLICT, 3, posts.post, 1, plan),
        return_exceptions=True,
    )
    assert sum(isinstance(result, Refusal) for result in results) == 2
    assert await club.balances() == {Account(RESERVE, 1, score("Soldier").key): -3}
