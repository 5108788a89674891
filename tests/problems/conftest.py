import pytest

from tests.problems.position import Position


@pytest.fixture
def at(bench):
    return Position(bench)


@pytest.fixture
async def heist(table):
    """An event with three characters, none of whom has joined, and one open problem."""
    await table.ana("character create", name="Wren", skills="Speed E, Strength C")
    await table.ben("character create", name="Tobin", skills="Speed D, Haggling C (Social)")
    await table.cleo("character create", name="Isolde", skills="Speed C, Leap E, Stamina D")
    await table.gm("event start", title="The Heist", thresholds="50 100 150 200 250 300")
    table.problem = await table.ana(
        "newproblem", description="Finding a way into the bank", category="Obstacle", difficulty=8
    )
    return table
