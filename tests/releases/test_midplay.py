"""Games that an earlier release left half played end as they did there, by its own buttons.

What is in midplay/0.1.0 was played on that release's code, commit deca034.
"""

import json

import discord
from simcord.results import ResponseMessage

from bot.app import create_bot
from bot.hosting.doctor import examine
from bot.settings import Settings
from engine.store import transfer
from engine.store.engines import database_url, file_url
from tests.releases.recorded import (
    counterparts,
    database_of,
    holds,
    members_of,
    read,
    translated,
    wait_until,
)
from tests.support.club import query
from tests.support.databases import count, sql
from tests.support.table import Said, text_of
from tools.release import MIDPLAY, midplay
from tools.release.cards import controls, public, use


def post_again(table, messages):
    """The release's messages, with their buttons. Gives the ids that they and their webhook get."""
    backend, ids = table.env.backend, {}
    for message in messages:
        channel, old = message["channel"], message["webhook"]
        if old and old not in ids:
            ids[old] = backend.create_webhook(channel, "Roundkeeper", backend.bot_user.id).id
        hook = ids.get(old)
        ids[message["id"]] = backend.create_message(
            channel,
            hook or backend.bot_user.id,
            message["content"],
            embeds=message["embeds"],
            components=message["rows"],
            webhook_id=hook,
            broadcast=False,
        ).id
    return ids


def settings_for(url, scratch):
    return Settings(token="test", database_url=url, backup_folder=scratch)


async def upgrade(table, folder, url, scratch):
    """Start today's bot on the release's own tables. Gives what was recorded, in today's ids."""
    script = (folder / midplay.DATABASE).read_text("utf-8")
    ids = counterparts(table, script)
    ids |= post_again(table, read(folder, midplay.PLAY, ids)["messages"])
    file = database_of(translated(script, ids), scratch / "recorded.db")
    # As if it had been stopped before it could post the event's first card.
    first = "SELECT server, number, 1, channel FROM games WHERE number = 1"
    query(file, f"INSERT INTO announcements (server, game, entry, channel) {first}")
    if query(file, "SELECT 1 FROM sqlite_master WHERE name = 'messages'"):
        query(file, "DELETE FROM messages WHERE game = 1 AND entry = 1")
    await transfer.copy(file_url(file), database_url(url))

    play = read(folder, midplay.PLAY, ids)
    await wait_until(table, play["at"])
    old = table.bot
    await table.env.restart_bot(create_bot(settings_for(url, scratch), roll=table.dice))
    await old.referee.database.close()
    return play


def card_with(table, control):
    """The latest that has it. A card that today's bot draws otherwise is posted as it was."""
    cards = [card for card in public(table.guild) if control["custom_id"] in controls(card)]
    if cards:
        return cards[-1]
    env, row = table.env, {"type": discord.ComponentType.action_row.value, "components": [control]}
    posted = env.backend.create_message(
        table.channel.id, env.backend.bot_user.id, components=[row], broadcast=False
    )
    return ResponseMessage(env, posted)


async def make(table, move):
    if "days" in move:
        return await table.wait(days=move["days"])
    member = members_of(table)[move["player"]]
    if "command" in move:
        return Said(await member.actor.slash(table.channel, move["command"], **move["options"]))
    if "edit" in move:
        [post] = (each for each in public(table.guild) if each.id == move["edit"])
        said = await member.fill(await member.on(post, "Edit post"), text=move["text"])
        [edited] = (each for each in public(table.guild) if each.id == post.id)
        assert move["text"] in text_of(edited), said
        return said
    first = (move["control"]["custom_id"], move["given"])
    used = await use(member.actor, card_with(table, move["control"]), first)
    for step in move["then"]:
        assert used.result.response, (step, Said(used.result))
        used = await use(member.actor, used.result.response, step)
    return Said(used.result)


def facts_of(url, game):
    entries = sql(url, f"SELECT facts FROM entries WHERE game = {game} ORDER BY number")
    return [fact for entry in entries for fact in json.loads(entry)]


def texts_in(value):
    if isinstance(value, dict | list):
        return set().union(*map(texts_in, value.values() if isinstance(value, dict) else value))
    return {value} if isinstance(value, str) and value.endswith(".") else set()


def on_show(table, texts):
    shown = "\n".join(map(text_of, public(table.guild)))
    return {text for text in texts if text in shown}


async def test_each_game_is_played_to_the_same_end(release, empty_url, table, tmp_path):
    url = empty_url
    play = await upgrade(table, MIDPLAY / release.name, url, tmp_path)
    assert len(table.saying("The bell that warns Saltmarsh")) == 2, "what was owed is posted"
    running = set(sql(url, "SELECT kind FROM games WHERE NOT over"))
    assert {"event", "duel", "skirmish", "conflict"} <= running

    games = {game for move in play["moves"] for game, _ in move["facts"]}
    before = {game: facts_of(url, game) for game in games}
    prose = on_show(table, texts_in(before))
    assert "A shove." in prose
    for move in play["moves"]:
        table.dice.load(*move["dice"])
        said = await make(table, move)
        assert not table.dice.faces, (move, said)
    for game in games:
        # In their order, though today's rules may put further facts between them.
        made = iter(facts_of(url, game)[len(before[game]) :])
        for fact in (f for move in play["moves"] for g, f in move["facts"] if g == game):
            assert any(holds(each, fact) for each in made), (game, fact)

    assert sql(url, "SELECT kind FROM games WHERE NOT over") == []
    account = "kind || ' ' || character || ' ' || about"
    sums = sql(url, f"SELECT {account} || ' ' || sum(amount) FROM ledger GROUP BY {account}")
    assert sorted(sums) == sorted(" ".join(map(str, row)) for row in play["ledger"])
    for ending in ("Final report", "0/3 HP", "Wren: Taken Out", "Over: Wren wins"):
        assert any(ending in text_of(card) for card in public(table.guild)), ending
    assert prose - on_show(table, prose) == set(), "this has gone from the channel"
    await table.wait(seconds=60)
    assert count(url, "announcements") == 0
    assert [text async for ok, text in examine(settings_for(url, tmp_path)) if not ok] == []
