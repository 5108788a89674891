"""Invariants of random events under random house rules, on a real database."""

import asyncio
from collections import Counter
from contextlib import suppress
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from engine.core.game import Account
from engine.core.house_rules import FollowUp, Heroism, HouseRules, Rewards
from engine.core.skills import Category, Rank
from engine.problems import plans, service, terms
from engine.problems.house.reading import read_rules
from engine.problems.house.writing import write_rules
from engine.problems.rules import EVENT, rounds
from engine.problems.state import RENOWN
from engine.refusal import Refusal
from tests.support.ashfall import adopt
from tests.support.club import open_club

PLAYERS = ["ana", "ana", "ben", "cleo", "dev"]
RANKS = ["Novice", "Grand Master", "Master", "S+", "A", "3", "Élève", "d8", "新手"]
CATEGORIES = ["Wild Magic", "Wits & Wiles", "Social", "Lore", "Gear"]


@st.composite
def house_rules(draw):
    def number(low, high):
        return draw(st.integers(low, high))

    ranks = draw(st.lists(st.sampled_from(RANKS).map(Rank.named), min_size=2, unique=True))
    categories = draw(st.lists(st.sampled_from(CATEGORIES), min_size=1, max_size=2, unique=True))
    return HouseRules(
        die=draw(st.sampled_from([4, 6, 12, 20, 100])),
        problems_per_character=number(1, 4),
        difficulty_above_best=number(1, 20),
        solve_bonus=number(0, 20),
        ranks=dict(zip(ranks, sorted(number(0, 9) for _ in ranks), strict=True)),
        doubled={ranks[-1]: number(0, 4)},
        categories={Category.named(name): () for name in categories},
        heroism=Heroism(number(1, 9), number(0, 6)),
        follow_up=FollowUp(number(1, 40), number(0, 3), number(0, 5)),
        rewards=Rewards(number(0, 20), number(0, 30), number(0, 30)),
    )


async def start(session):
    await service.start(session, terms.new(session, terms.Typed("Random", rounds=20)))


async def close(session):
    session.play(await service.current(session), rounds.close)


async def play(club, rules, lot):
    await club.do("gm", adopt, rules)
    ranks, categories = list(rules.ranks), list(rules.categories)
    for number, who in enumerate(PLAYERS):
        skills = (
            f"{name} {lot.choice(ranks)} ({category}{lot.choice(['', ', doubled'])})"
            for name, category in zip(("Knack", "Trick", "Art"), categories * 3, strict=False)
        )
        await club.character(who, f"Hero {number}", ", ".join(skills))
    await club.do("gm", start)
    for round_ in range(4):
        if round_ == 2:
            await club.do("gm", adopt, replace(rules, die=7, rewards=Rewards(1, 2, 3)))
        for number, who in enumerate(PLAYERS, 1):
            with suppress(Refusal):
                hard = rules.difficulty_above_best + lot.randrange(4)
                await club.do(
                    who, service.new_problem, "P", lot.choice(categories), hard, f"#{number}"
                )
            for problem in list((await club.state(EVENT)).open)[:2]:
                skill, heroism = lot.choice(["Knack", "Trick"]), lot.random() < 0.25
                with suppress(Refusal):
                    await club.do(
                        who, plans.attempt, str(problem), skill, heroism, "all", f"#{number}"
                    )
        await club.do("gm", close)


def check_roll(rules, event, attempt):
    skill, roll, height = attempt.skill, attempt.roll, list(rules.ranks).index
    peers = [s for s in event.heroes[attempt.character].skills if s.category == skill.category]
    assert len(roll.dice) == sum(height(s.rank) >= height(skill.rank) for s in peers)
    assert (roll.faces, roll.die) == (rules.die, max(roll.dice))
    assert roll.skill == rules.ranks[skill.rank] + skill.doubled * rules.doubled.get(skill.rank, 1)
    assert roll.heroism in (0, rules.heroism.bonus)
    followed = [event.attempts[number] for number in attempt.follows]
    assert all(1 <= other.missed_by <= rules.follow_up.within for other in followed)
    higher = sum(height(other.skill.rank) > height(skill.rank) for other in followed)
    given = rules.follow_up
    assert roll.follow_up == higher * given.from_higher + (len(followed) - higher) * given.bonus
    is_rash = roll.die == 1 or roll.total < attempt.difficulty + rules.heroism.margin
    crises = [p for p in event.problems.values() if p.caused_by == attempt.number]
    assert len(crises) == bool(roll.heroism and is_rash)


def renown_by_the_table(rules, event):
    earned, (miss, solve, team) = (
        Counter(),
        (rules.rewards.miss, rules.rewards.solve, rules.rewards.team),
    )
    for problem in event.problems.values():
        solution = problem.solution
        earned[problem.creator] += problem.difficulty if solution and problem.creator else 0
        for made in problem.attempts:
            own = made.player == problem.player
            joined_in = any(event.attempts[n].player != made.player for n in made.follows)
            built_on = (
                solution and made.number in solution.follows and solution.player != made.player
            )
            if made.solved:
                pay = team * (joined_in or not own) if made.follows else solve * (not own)
            else:
                pay = max(miss * (not own), team * bool(solution and (joined_in or built_on)))
            earned[made.character] += pay
    return {Account(RENOWN, character): total for character, total in earned.items() if total}


def test_random_events_under_random_rules():
    reached = Counter()

    @settings(max_examples=20)
    @given(house_rules(), st.integers(0, 1000))
    def holds(rules, seed):
        async def check():
            async with open_club() as club:
                club.dice.seed(seed)
                await play(club, rules, Random(seed))
                event = await club.state(EVENT)
                assert event == await club.replayed(EVENT)
                assert await club.balances() == renown_by_the_table(rules, event)
                return event

        assert read_rules(write_rules(rules).encode()) == rules
        event = asyncio.run(check())
        for attempt in event.attempts.values():
            check_roll(rules, event, attempt)
            reached.update(
                attempts=1, followed=bool(attempt.follows), heroic=bool(attempt.roll.heroism)
            )
        assert event.score == sum(
            min(a.roll.total, problem.difficulty) + rules.solve_bonus * a.solved
            for problem in event.ordinary()
            for a in problem.attempts
        )
        for hero in event.heroes.values():
            assert len(hero.created) <= rules.problems_per_character
            hardest = hero.best_bonus + rules.difficulty_above_best
            assert all(problem.difficulty <= hardest for problem in hero.created)

    holds()
    assert reached["attempts"] > 150
    assert min(reached["followed"], reached["heroic"]) > 15
