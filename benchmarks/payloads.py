"""The JSON that Discord sends, with just the fields that discord.py reads."""

import time
from itertools import count
from typing import Any, NamedTuple

import discord

Json = dict[str, Any]

APPLICATION = 1 << 40
_DAWN = "2026-01-01T00:00:00+00:00"
_serial = count()


class Command(NamedTuple):
    server: int
    user: int
    name: str
    """With its group, as in `round close`."""
    options: Json
    gm: bool = False
    focused: str | None = None
    """The option being typed, if this asks for suggestions."""


def snowflake() -> int:
    """A new id, which holds the time as Discord's do."""
    return (int(time.time() * 1000) - discord.utils.DISCORD_EPOCH) << 22 | next(_serial) % (1 << 22)


def server_id(number: int) -> int:
    """Servers with consecutive numbers fall to consecutive shards."""
    return (1_000_000 + number) << 22


def channel_of(server: int) -> int:
    return server + 1


def user(number: int) -> Json:
    return {"id": str(number), "username": f"user{number}", "discriminator": "0", "avatar": None}


def application() -> Json:
    return {
        "id": str(APPLICATION),
        "name": "Stand-in",
        "description": "",
        "icon": None,
        "bot_public": False,
        "bot_require_code_grant": False,
        "owner": user(1),
        "verify_key": "",
    }


def ready(servers: list[int], shard: list[int], gateway: str) -> Json:
    return {
        "user": user(APPLICATION),
        "guilds": [{"id": str(server), "unavailable": True} for server in servers],
        "session_id": "session",
        "resume_gateway_url": gateway,
        "shard": shard,
        "application": {"id": str(APPLICATION), "flags": 0},
    }


def guild(server: int) -> Json:
    """A small community: ten channels and five roles."""
    channels = [
        {"id": str(channel_of(server) + n), "type": 0, "name": f"channel-{n}", "position": n}
        for n in range(10)
    ]
    roles = [{"id": str(server + 100 * n), "name": f"role-{n}"} for n in range(5)]
    return {"id": str(server), "name": "Server", "channels": channels, "roles": roles}


def interaction(number: int, command: Command) -> Json:
    name, *subcommand = command.name.split()
    options = [
        {"name": key, "type": 3, "value": value, "focused": key == command.focused}
        for key, value in command.options.items()
    ]
    if subcommand:
        options = [{"name": subcommand[0], "type": 1, "options": options}]
    return {
        "id": str(number),
        "token": token_of(number),
        "application_id": str(APPLICATION),
        "type": 4 if command.focused else 2,
        "version": 1,
        "attachment_size_limit": 10 << 20,
        "guild_id": str(command.server),
        "channel": {"id": str(channel_of(command.server)), "type": 0},
        "member": {
            "user": user(command.user),
            "roles": [],
            "flags": 0,
            "joined_at": _DAWN,
            "permissions": str(discord.Permissions(manage_guild=command.gm).value),
        },
        "data": {"id": "1", "name": name, "type": 1, "options": options},
    }


def token_of(interaction: int) -> str:
    return f"token-{interaction}"


def message(channel: int, sent: Json) -> Json:
    return {
        "id": str(snowflake()),
        "channel_id": str(channel),
        "type": 0,
        "author": user(APPLICATION),
        "timestamp": _DAWN,
        "content": sent.get("content") or "",
        "embeds": sent.get("embeds", []),
        "components": sent.get("components", []),
        "flags": sent.get("flags", 0),
    }
