"""Random commands and taps with awkward text, through every game.

The `table` fails on any error that the bot logs, and SimCord rejects what is over Discord's limits.
"""

import os

import discord
import pytest

from tests.support.club import query
from tests.support.monkey import OPENINGS, Monkey
from tests.support.table import text_of

STEPS = int(os.environ.get("MONKEY_STEPS", "90"))


@pytest.mark.parametrize("seed", range(int(os.environ.get("MONKEY_SEEDS", "1"))))
@pytest.mark.parametrize("game", OPENINGS)
async def test_nothing_breaks(table, game, seed):
    table.dice.seed(seed)
    monkey = Monkey(table, game, seed)
    await monkey.set_up()
    for step in range(STEPS):
        if step % 45 == 0:
            await monkey.open_game()
        if monkey.chance.random() < 0.02:
            await table.wait(days=1.5)
        act = monkey.chance.choice([monkey.tap, monkey.command, monkey.sensible])
        assert "went wrong" not in await act(monkey.chance.choice(monkey.members))
    assert not any("cannot be shown" in text_of(post) for post in table.posts())
    assert not any(post.mention_everyone for post in table.posts())
    for request in table.env.http_requests:
        body = request.json if isinstance(request.json, dict) else {}
        for embed in map(discord.Embed.from_dict, (body.get("data") or body).get("embeds") or ()):
            assert max(len(embed) - 6000, len(embed.description or "") - 4096) <= 0
    [(moves,)] = query(table.path, "SELECT count(*) FROM entries")
    assert moves > STEPS // 6, "too little was allowed for the test to mean much"
