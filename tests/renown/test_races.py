"""Nothing is spent twice or overdrawn: at the services, on each kind of database."""

import asyncio
from collections import Counter
from datetime import timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.problems import correcting, plans, standings, terms
from engine.problems import service as events
from engine.problems.rules import EVENT, problems, rounds
from engine.problems.spending import rules, service
from engine.refusal import Refusal
from engine.runtime import undo
from engine.text.words import Words
from tests.support.ashfall import ASHFALL, adopt
from tests.support.club import open_club


async def open_shop(club, funds):
    await club.do("gm", adopt, ASHFALL)
    await club.character("ana", "Wren", "Swords Novice")
    await club.do("gm", standings.adjust_renown, "Wren", funds, "From before")


async def spend(session, *wish):
    await service.spend(session, service.spender(session, None), *wish)


async def fifty(club, who, *action, **where):
    each = (club.do(who, *action, where=where) for _ in range(50))
    return Counter(map(type, await asyncio.gather(*each, return_exceptions=True)))


@pytest.mark.parametrize("funds", [20, 1_000])
async def test_fifty_purchases_at_once_buy_once(empty_url, funds):
    async with open_club(empty_url) as club:
        await open_shop(club, funds)
        sent = club.now - timedelta(milliseconds=5)
        assert await fifty(club, "ana", spend, "Swords", sent=sent) == {type(None): 1, Refusal: 49}
        club.restart()
        assert await club.do("ana", service.purse_of, 1) == (funds, 0, 20)
        skills = await club.do("ana", lambda session: session.server.characters[1].sheet.skills)
        assert list(map(str, skills)) == ["Swords Adept"]
        table = await club.do("ana", standings.earned_since, club.now)
        assert table == {1: funds}


async def test_fifty_requests_and_fifty_approvals_pay_once(club):
    await open_shop(club, 1_000)
    once = {type(None): 1, Refusal: 49}
    assert await fifty(club, "ana", spend, None, None, 10, "A hat") == once
    assert await fifty(club, "gm", service.approve, 2) == once
    assert await club.do("ana", service.purse_of, 1) == (1_000, 0, 10)


async def earn(session):
    if not await events.in_sight(session):
        await events.start(session, terms.new(session, terms.Typed("Month", rounds=60)))
    game = await events.current(session)
    session.play(game, problems.add, Words("A"), next(iter(ASHFALL.categories)), 1)
    await plans.attempt(session, str(game.state.last_problem), "Swords", character="Wren")
    session.play(game, rounds.end)


async def void(session):
    game = await events.latest(session)
    for attempt in list(game.state.attempts.values()):
        correcting.void(session, game, attempt, None, confirmed=True)


async def undo_an_event(session):
    await undo.undo(session, await events.latest(session))


async def cancel(session):
    session.play(await events.current(session), rounds.cancel, None)


async def refund(session):
    for game in await service.purchases(session, 1, most=1):
        session.play(game, rules.refund)


async def buy(session):
    await spend(session, f"Skill{len(session.server.games)}", "Lore")
    await spend(session, f"Skill{len(session.server.games)}", "Lore")


async def fine(session):
    await standings.adjust_renown(session, "Wren", -7, "A fine")


def test_no_order_of_moves_overdraws():
    refusals = Counter()

    @settings(max_examples=15)
    @given(st.permutations([earn, buy] * 4 + [void, undo_an_event, fine] * 2 + [cancel, refund]))
    def holds(steps):
        async def check():
            async with open_club() as club:
                club.dice.seed(1)
                await open_shop(club, 5)
                for step in (earn, *steps):
                    try:
                        await club.do("ana" if step is buy else "gm", step)
                    except Refusal as refusal:
                        refusals[type(refusal).__name__] += 1
                    purse = await club.do("ana", service.purse_of, 1)
                    running = await club.do("gm", lambda session: session.running(EVENT))
                    sheet = await club.do("ana", lambda s: s.server.characters[1].sheet)
                    assert purse.held == sum(game.state.renown(1) for game in running)
                    assert purse.spent == 10 * (len(sheet.skills) - 1)
                    assert purse.spent <= max(purse.earned - purse.held, 0)
                club.restart()
                assert await club.do("ana", service.purse_of, 1) == purse

        asyncio.run(check())

    holds()
    assert refusals["Overspent"] > 5
