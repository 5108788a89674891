"""Random walks through every command, button and form, with all games going on at once.

For a longer search, set WANDER_STEPS, WANDER_SEEDS, and WANDER_FIRST for the first seed.
"""

import os

import pytest

from bot.hosting.doctor import examine
from bot.settings import Settings
from tests.support.club import query
from tests.support.table import text_of
from tests.support.wanderer import Wanderer

STEPS = int(os.environ.get("WANDER_STEPS", "100"))
SEEDS = int(os.environ.get("WANDER_SEEDS", "1"))
FIRST = int(os.environ.get("WANDER_FIRST", "0"))


@pytest.mark.parametrize("seed", range(FIRST, FIRST + SEEDS))
async def test_nothing_breaks_anywhere(table, seed):
    table.dice.seed(seed)
    wanderer = Wanderer(table, seed)
    await wanderer.set_up()
    await wanderer.wander(STEPS)
    await table.wait(seconds=30)

    for channel in wanderer.channels:
        for post in table.posts(channel):
            assert "cannot be shown" not in text_of(post)
            assert not (post.mention_everyone and post.author.bot)
    assert query(table.path, "SELECT * FROM announcements") == []
    assert query(table.path, "SELECT * FROM revisions") == []
    findings = examine(Settings(token="test", database_url=f"sqlite:///{table.path}"))
    assert [text async for ok, text in findings if not ok] == []
    assert wanderer.accepted.total() > wanderer.refused.total(), "most was refused"
    assert len(wanderer.accepted) > 30, "too little was reached for the test to mean much"
