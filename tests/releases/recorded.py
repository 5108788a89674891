"""Reading what a release recorded, and putting its server back into play."""

import json
import sqlite3
from contextlib import closing
from datetime import datetime, timedelta

import discord
from simcord.results import ResponseMessage

from tests.support.table import Said
from tools.release import everything


def read(release, name):
    return json.loads((release / name).read_bytes())


def holds(new, old):
    """Whether `new` has all that `old` has. It may have more fields."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def restore(release, path):
    """Make a database file of the server that holds everything."""
    with closing(sqlite3.connect(path)) as database:
        database.executescript((release / everything.DATABASE).read_text("utf-8"))
    return path


async def upgrade(table, release, path):
    """Restart the bot on that server, a minute after it was recorded. Gives members by name."""
    members = {m.actor.name: m for m in (table.gm, table.ana, table.ben, table.cleo)}
    with closing(sqlite3.connect(restore(release, path))) as database, database:
        columns = "sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table'"
        names = database.execute(f"SELECT t.name FROM {columns} AND c.name = 'server'").fetchall()
        for (name,) in names:
            database.execute(f"UPDATE {name} SET server = ?", [table.guild.id])
        # Without their boards, which SimCord never saw.
        database.execute("UPDATE games SET channel = ?, board = NULL", [table.channel.id])
        for name, member in members.items():
            database.execute("UPDATE players SET user = ? WHERE name = ?", [member.id, name])

    # SimCord has its own calendar. Later than the recording, no interaction's id is used twice.
    recorded_at = datetime.fromisoformat(read(release, everything.DRAFTS)["at"])
    await table.wait(seconds=(recorded_at + timedelta(minutes=1) - table.env.now()).total_seconds())
    table.path = path
    await table.restart()
    return members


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
        # As if the form had stood open during the upgrade. SimCord has no public way to that.
        result._interaction.modal = _form(step["form"], controls[step["form"]])
        result = await actor.submit_modal(result, step["typed"])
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
