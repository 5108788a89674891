"""Invariants of random events, played at the services on a real database."""

import asyncio
from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from engine.core.game import Account
from engine.core.skills import Category
from engine.problems import plans, service
from engine.problems.rules import EVENT, rounds
from engine.problems.state import RENOWN, Terms
from engine.refusal import Refusal
from engine.text.words import Words
from tests.support.club import dump, open_club

CAST = [
    ("ana", "Speed E, Strength C"),
    ("ana", "Speed D, Leap D"),
    ("ben", "Speed C, Strength E"),
    ("cleo", "Speed F, Strength B (doubled)"),
    ("dev", "Speed E, Strength D"),
]
hero = st.integers(1, len(CAST))
category = st.sampled_from([Category.OBSTACLE, Category.OBSTACLE, Category.COMBATANTS])
creating = st.tuples(st.just("create"), hero, category, st.integers(6, 14))
attempting = st.tuples(
    st.just("attempt"),
    hero,
    st.integers(0, 5),
    st.sampled_from(["Speed", "Speed", "Strength"]),
    st.sampled_from([False, False, True]),
    st.sampled_from(["all", "all", None, "1"]),
)
steps = st.lists(
    st.one_of(creating, attempting, attempting.map(tuple), st.just(("close",))),
    min_size=20,
    max_size=45,
)


async def close(session):
    session.play(await service.current(session), rounds.close)


async def begin(club, seed):
    club.dice.seed(seed)
    for number, (who, skills) in enumerate(CAST):
        await club.character(who, f"Hero {number}", skills)
    await club.do("gm", service.start, Terms(title=Words("Random"), rounds=20))
    await club.do("ana", service.new_problem, "First", Category.OBSTACLE, 12, "#1")


async def take(club, step):
    match step:
        case ("create", hero, category, difficulty):
            await club.do(
                CAST[hero - 1][0], service.new_problem, "P", category, difficulty, f"#{hero}"
            )
        case ("attempt", hero, index, skill, heroism, follow):
            unsolved = list((await club.state(EVENT)).open) or [1]
            problem = str(unsolved[index % len(unsolved)])
            await club.do(
                CAST[hero - 1][0], plans.attempt, problem, skill, heroism, follow, f"#{hero}"
            )
        case _:
            await club.do("gm", close)


def renown_by_the_table(event):
    """Worked out afresh from the finished attempts, as the rule page's table has it."""
    earned = Counter()
    for problem in event.problems.values():
        solution = problem.solution
        if solution and problem.creator:
            earned[problem.creator] += problem.difficulty
        for attempt in problem.attempts:
            own = attempt.player == problem.player
            joined_in = any(event.attempts[n].player != attempt.player for n in attempt.follows)
            if attempt.solved and attempt.follows:
                pay = 15 if joined_in or not own else 0
            elif attempt.solved:
                pay = 0 if own else 20
            elif solution and (
                joined_in
                or (attempt.number in solution.follows and solution.player != attempt.player)
            ):
                pay = 15
            else:
                pay = 0 if own else 10
            earned[attempt.character] += pay
    return {Account(RENOWN, character): total for character, total in earned.items() if total}


@settings(max_examples=25)
@given(steps, st.integers(0, 1000))
def test_random_events(steps, seed):
    async def play():
        async with open_club() as club:
            await begin(club, seed)
            for step in steps:
                before = dump(club.path), club.dice.rolls
                try:
                    await take(club, step)
                except Refusal:
                    assert (dump(club.path), club.dice.rolls) == before
                event = await club.state(EVENT)
                assert event == await club.replayed(EVENT)
            assert await club.balances() == renown_by_the_table(event)
            assert event.score == sum(
                min(a.roll.total, problem.difficulty) + 10 * a.solved
                for problem in event.problems.values()
                for a in problem.attempts
                if problem.afflicts is None
            )

    asyncio.run(play())
