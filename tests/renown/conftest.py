import pytest


@pytest.fixture
async def rich(ashfall):
    """Wren has 50 GP."""
    await ashfall.gm("renown adjust", character="Wren", amount=50, reason="From before")
    return ashfall
