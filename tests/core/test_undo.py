"""In every game, a move and its undo restore the state and the ledger."""

import asyncio
import random
from dataclasses import fields

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.core.caller import Member
from engine.core.skills import Category
from engine.duel import service as duels
from engine.duel import state as duel_state
from engine.duel.rules import DUEL
from engine.fights import rules as fights
from engine.fights.service import own_fighters
from engine.problems import plans
from engine.problems import service as events
from engine.problems import state as event_state
from engine.problems.rules import EVENT, corrections, rounds
from engine.refusal import Refusal
from engine.runtime import undo
from engine.skirmish import rules as skirmish_rules
from engine.skirmish import service as skirmishes
from engine.skirmish import state as skirmish_state
from engine.skirmish.rules import SKIRMISH
from engine.skirmish.rules import rounds as skirmish_rounds
from tests.support.bench import USERS
from tests.support.club import open_club

PLAYERS = ("ana", "ben", "cleo")
CLOCKS = {"now", "waiting_since", "nudged", "deadline", "remind_at"}
"""An undo starts these afresh."""


async def start_event(club):
    await club.do("gm", events.start, event_state.Terms(rounds=4))
    await club.do("ana", events.new_problem, "First", Category.OBSTACLE, 11)


def event_moves(session, game, pick):
    event = game.state
    problem = pick([*event.open.values()] or [*event.problems.values()] or [None])
    if session.is_gm:
        attempt = pick([*event.attempts.values()] or [problem])
        return [
            lambda: session.play(game, rounds.close),
            lambda: session.play(game, corrections.void, attempt, None) if attempt else None,
        ]

    def trying():
        return plans.attempt(
            session, str(problem and problem.number), "Speed", pick([False, True]), "all"
        )

    return [
        trying,
        trying,
        trying,
        lambda: events.new_problem(session, "P", Category.OBSTACLE, 11),
        lambda: events.leave(session, None),
    ]


async def start_duel(club):
    await club.do(
        "ana", duels.start, Member(USERS["ben"], "ben"), duel_state.Terms(hp=3), open_=True
    )
    for who in ("ben", "cleo"):
        await on_game(club, who, DUEL, lambda session, game: duels.join(session, game, side="2"))
    await on_game(club, "ana", DUEL, lambda s, game: s.play(game, fights.begin, duels.STYLE))


def duel_moves(session, game, pick):
    def rolling():
        return duels.act(session, game, target=f"#{pick([1, 2, 3])}")

    return [rolling] * 4 + [
        lambda: duels.take(session, game),
        lambda: duels.no_effect(session, game, "A clue"),
    ]


async def start_skirmish(club):
    await club.do("ana", skirmishes.start, None, skirmish_state.Terms())
    for who in ("ben", "cleo"):
        await on_game(club, who, SKIRMISH, skirmishes.join)
    await on_game(
        club, "ana", SKIRMISH, lambda s, game: s.play(game, fights.begin, skirmish_rules.STYLE)
    )


def skirmish_moves(session, game, pick):
    order = skirmish_state.Order(target=pick([1, 2, 3]), aim=pick([4, 7, 13]))
    return [
        lambda: session.play(
            game, skirmish_rounds.attack, own_fighters(session, game.state), order
        ),
        lambda: session.play(game, skirmish_rounds.recover, own_fighters(session, game.state)),
    ]


async def on_game(club, who, rules, action):
    async def act(session):
        result = action(session, await session.load(rules, 1))
        if asyncio.iscoroutine(result):
            await result
        return session.played

    return await club.do(who, act)


def comparable(state, sealed=()):
    return {
        f.name: getattr(state, f.name)
        for f in fields(state)
        if f.name not in {*CLOCKS, "shelved", *sealed}
    }


@pytest.mark.parametrize(
    ("rules", "start", "moves"),
    [
        (EVENT, start_event, event_moves),
        (DUEL, start_duel, duel_moves),
        (SKIRMISH, start_skirmish, skirmish_moves),
    ],
    ids=["event", "duel", "skirmish"],
)
@settings(max_examples=6)
@given(seed=st.integers())
def test_a_move_and_its_undo_restore_state_and_ledger(rules, start, moves, seed):
    chance = random.Random(seed)

    async def move(club):
        who = chance.choice((*PLAYERS, *PLAYERS, "gm"))
        return await on_game(
            club, who, rules, lambda s, game: chance.choice(moves(s, game, chance.choice))()
        )

    async def play():
        async with open_club() as club:
            club.dice.seed(seed)
            for who in PLAYERS:
                await club.character(who, who, "Speed D")
            await start(club)
            undone = 0
            for _ in range(70):
                before, ledger = await club.replayed(rules), await club.balances()
                if before.over:
                    break
                try:
                    played = await move(club)
                except Refusal:
                    continue
                if played and (not undone or chance.random() < 0.4):
                    await on_game(club, "gm", rules, undo.undo)
                    undone += 1
                    after = await club.state(rules)
                    cleared = ["orders"] if played[0].entry.reveals else []
                    assert comparable(after, cleared) == comparable(before, cleared)
                    assert not (cleared and after.orders)
                    assert (after, await club.balances()) == (await club.replayed(rules), ledger)
            assert undone

    asyncio.run(play())
