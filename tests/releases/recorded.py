"""Reading what a release recorded, and putting its server back into play."""

import json
import re
import sqlite3
from contextlib import closing
from datetime import datetime

import discord
from simcord.results import ResponseMessage

from tests.support.club import query
from tests.support.table import Said
from tools.release import everything
from tools.release.cards import boxes


def read(release, name, ids=None):
    return json.loads(translated((release / name).read_text("utf-8"), ids or {}))


def holds(new, old):
    """Whether `new` has all that `old` has. It may have more fields."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def restore(release, path):
    """Make a database file of the server that holds everything."""
    return database_of((release / everything.DATABASE).read_text("utf-8"), path)


def database_of(script, path):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)
    return path


def members_of(table):
    return {m.actor.name: m for m in (table.gm, table.ana, table.ben, table.cleo, table.dev)}


def counterparts(table, script):
    """For the ids of a recorded server, its members and its channels: those at this table."""
    with closing(sqlite3.connect(":memory:")) as database:
        database.row_factory = sqlite3.Row
        database.executescript(script)
        [setup] = map(dict, database.execute("SELECT * FROM servers"))
        [(story,)] = database.execute("SELECT channel FROM games WHERE number = 1")
        users = dict(database.execute("SELECT name, user FROM players").fetchall())
    ids = {setup["server"]: table.guild.id, story: table.channel.id}
    if books := setup.get("bookkeeping"):
        ids[books] = table.guild.create_text_channel("books").id
    return ids | {users[name]: m.id for name, m in members_of(table).items() if name in users}


def translated(text, ids):
    """Ids stand in columns, in JSON and in links alike."""
    return re.sub(r"\d+", lambda found: str(ids.get(int(found[0]), found[0])), text)


async def wait_until(table, moment):
    """SimCord has its own calendar. From the recording on, no interaction's id is used twice."""
    await table.wait(seconds=(datetime.fromisoformat(moment) - table.env.now()).total_seconds())


async def upgrade(table, release, path):
    """Restart the bot on the server that holds everything. Gives the ids' `counterparts`."""
    script = (release / everything.DATABASE).read_text("utf-8")
    ids = counterparts(table, script)
    table.path = database_of(translated(script, ids), path)
    query(path, "UPDATE games SET board = NULL")  # which SimCord never saw
    await wait_until(table, read(release, everything.DRAFTS)["at"])
    await table.wait(seconds=everything.PAUSE)
    await table.restart()
    return ids


async def take(step, member, controls):
    """Use a control of a private card as the release drew it, whatever is drawn today."""
    actor, id_ = member.actor, step.get("menu") or step["button"]
    if "menu" in step:
        options = [discord.SelectOption(label=value) for value in controls[id_]]
        menu = discord.ui.Select(custom_id=id_, options=options, max_values=len(options))
        return Said(await actor.select(_card(member, menu), step["picked"], custom_id=id_))

    button = discord.ui.Button(custom_id=id_, label="Recorded")
    result = await actor.click(_card(member, button), custom_id=id_)
    if "form" in step:
        assert result.modal, f"{id_} no longer opens a form: {Said(result)}"
        keys = controls[step["form"]]
        kept = {key: text for key, text in boxes(result.modal).items() if text and key in keys}
        # As if the form had stood open during the upgrade. SimCord has no public way to that.
        result._interaction.modal = _form(step["form"], keys)
        result = await actor.submit_modal(result, kept | step["typed"])
    return Said(result)


def _card(member, control):
    env = member.table.env
    message = env.backend.create_message(
        member.table.channel.id,
        env.backend.bot_user.id,
        components=[{"type": 1, "components": [control.to_component_dict()]}],
        flags=discord.MessageFlags(ephemeral=True).value,
        interaction_metadata={"user": {"id": str(member.id)}},
        broadcast=False,
    )
    return ResponseMessage(env, message)


def _form(id_, keys):
    form = discord.ui.Modal(title="Recorded", custom_id=id_)
    for key in keys:
        box = discord.ui.TextInput(custom_id=key, required=False)
        form.add_item(discord.ui.Label(text=key, component=box))
    return form.to_dict()
