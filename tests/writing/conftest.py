import pytest

from tests.problems.conftest import heist as heist


@pytest.fixture(params=["card", "character"])
async def way(request, heist):
    """The event, in each way of posting."""
    await heist.gm("setup", posting=request.param)
    heist.voiced = request.param == "character"
    return heist


@pytest.fixture
async def voiced(heist):
    await heist.gm("setup", posting="character")
    return heist
