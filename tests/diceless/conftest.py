import pytest

from tests.diceless.play import cast


@pytest.fixture
async def stage(table):
    await cast(table)
    return table
