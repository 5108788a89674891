"""The JSON that Discord sends, with just the fields that discord.py reads."""

import time
from dataclasses import dataclass, field
from itertools import count
from typing import Any, NamedTuple

import discord

Json = dict[str, Any]

APPLICATION = 1 << 40
_DAWN = "2026-01-01T00:00:00+00:00"
_serial = count()


INVITED = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    pin_messages=True,
    manage_webhooks=True,
)
"""What the bot may do, unless a test says otherwise. A test holds it equal to the invite's."""
MEMBERS = discord.Permissions(
    view_channel=True, read_message_history=True, send_messages=True, send_messages_in_threads=True
)
"""What everyone else may do, by the third role."""

OLD_BOARD = 1
"""The id that a board has in a database that was built beforehand."""
EPHEMERAL, LOADING = 1 << 6, 1 << 7


class User(NamedTuple):
    """As an option's value."""

    id: int
    member: bool = True


class Upload(NamedTuple):
    name: str
    content: bytes


class Command(NamedTuple):
    server: int
    user: int
    name: str
    """With its group, as in `round close`; or the id of a control or a form."""
    options: Json
    """Of a form, the text of each box."""
    gm: bool = False
    focused: str | None = None
    """The option being typed, if this asks for suggestions."""
    channel: int | None = None
    """By default, the server's first."""
    on: "Message | None" = None
    """The message whose control is used, or that opened the form."""
    picked: tuple[str, ...] = ()
    form: bool = False
    target: "Message | None" = None
    """Of a message command."""

    @property
    def where(self) -> int:
        return self.channel or (self.on.channel if self.on else channel_of(self.server))

    @property
    def prose(self) -> str:
        return str(self.options.get("text" if self.name == "post" else "story", ""))


@dataclass(eq=False)
class Message:
    id: int
    channel: int
    body: Json
    """As the bot sent it, and has edited it since."""
    interaction: int | None = None
    files: dict[str, bytes] = field(default_factory=dict)
    pinned: bool = False
    edits: int = 0
    webhook: int | None = None

    @property
    def private(self) -> bool:
        return bool(self.body.get("flags", 0) & EPHEMERAL)

    @property
    def text(self) -> str:
        """Without the pings, which are all the content that the bot's own have."""
        content = [self.body.get("content") or ""] if self.webhook else []
        embeds = (embed.get("description", "") for embed in self.body.get("embeds", ()))
        return "\n".join([*content, *embeds])

    @property
    def controls(self) -> dict[str, str]:
        """The id or the address of each, by its label or placeholder."""
        controls = (each for row in self.body.get("components", ()) for each in row["components"])
        return {
            each.get("label") or each["placeholder"]: each.get("custom_id") or each["url"]
            for each in controls
            if not each.get("disabled")
        }

    def edit(self, body: Json, files: dict[str, bytes]) -> None:
        self.body = self.body | body | {"flags": self.body.get("flags", 0) & ~LOADING}
        self.files = files if "attachments" in body else self.files
        self.edits += 1


def without(**lacking: bool) -> discord.Permissions:
    return INVITED & ~discord.Permissions(**lacking)


def snowflake(skew: float = 0) -> int:
    """A new id, which holds the time as Discord's do. The host's clock is `skew` seconds fast."""
    milliseconds = int((time.time() - skew) * 1000) - discord.utils.DISCORD_EPOCH
    return milliseconds << 22 | next(_serial) % (1 << 22)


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


def guild(server: int, permissions: discord.Permissions = INVITED) -> Json:
    """A small community: ten channels and five roles, of which the bot has the second."""
    channels = [channel(server, channel_of(server) + n) for n in range(10)]
    roles = [role(server, n, {1: permissions, 2: MEMBERS}.get(n)) for n in range(5)]
    members = [own_member(server)]
    return {
        "id": str(server),
        "name": "S",
        "channels": channels,
        "roles": roles,
        "members": members,
    }


def channel(
    server: int, number: int, *, forum: bool = False, members: discord.Permissions = MEMBERS
) -> Json:
    place, denied = number - channel_of(server), (MEMBERS & ~members).value
    overwrite = {"id": _role_id(server, 2), "type": 0, "allow": "0", "deny": str(denied)}
    return {
        "id": str(number),
        "guild_id": str(server),
        "type": 15 if forum else 0,
        "name": f"channel-{place}",
        "position": place,
        "permission_overwrites": [overwrite] if denied else [],
    }


def _role_id(server: int, number: int) -> str:
    return str(server + 100 * number)


def role(server: int, number: int, permissions: discord.Permissions | None) -> Json:
    allowed = permissions.value if permissions else 0
    return {"id": _role_id(server, number), "name": f"role-{number}", "permissions": str(allowed)}


def own_member(server: int, role: int = 1) -> Json:
    return _member(APPLICATION) | {"guild_id": str(server), "roles": [_role_id(server, role)]}


def thread(
    server: int, channel: int, parent: int, *, private: bool, archived: bool, locked: bool
) -> Json:
    return {
        "id": str(channel),
        "guild_id": str(server),
        "parent_id": str(parent),
        "owner_id": "1",
        "name": "thread",
        "type": 12 if private else 11,
        "message_count": 0,
        "member_count": 0,
        "thread_metadata": {
            "archived": archived,
            "locked": locked,
            "auto_archive_duration": 60,
            "archive_timestamp": _DAWN,
        },
    }


def interaction(
    number: int, command: Command, files: str = "", granted: discord.Permissions = MEMBERS
) -> Json:
    """Uploads are served under the address `files`."""
    if command.form:
        kind, data = 5, _form(command)
    elif command.target:
        kind, data = 2, _message_command(command.name, command.target)
    elif command.on:
        kind, data = 3, _control(command)
    else:
        kind, data = 4 if command.focused else 2, _command(command, f"{files}/{number}")
    member = _member(command.user) | {"roles": [_role_id(command.server, 2)]}
    member["permissions"] = str(granted.value | discord.Permissions.manage_guild.flag * command.gm)
    return {
        "id": str(number),
        "token": token_of(number),
        "application_id": str(APPLICATION),
        "type": kind,
        "version": 1,
        "attachment_size_limit": 10 << 20,
        "guild_id": str(command.server),
        "channel": {"id": str(command.where), "type": 0, "name": "channel", "position": 0},
        "app_permissions": str(INVITED.value),
        "member": member,
        "data": data,
        **({"message": message(command.on)} if command.on else {}),
    }


def _member(number: int) -> Json:
    return {"user": user(number), "roles": [], "flags": 0, "joined_at": _DAWN}


def _message_command(name: str, target: Message) -> Json:
    resolved = {"messages": {str(target.id): message(target)}}
    return {"id": "1", "name": name, "type": 3, "target_id": str(target.id), "resolved": resolved}


def _control(command: Command) -> Json:
    kind = 3 if command.picked else 2
    return {"custom_id": command.name, "component_type": kind, "values": command.picked}


def _form(command: Command) -> Json:
    boxes = ({"type": 4, "custom_id": key, "value": text} for key, text in command.options.items())
    return {"custom_id": command.name, "components": [{"type": 18, "component": b} for b in boxes]}


_OPTION_TYPES = {str: 3, int: 4, bool: 5, User: 6, Upload: 11}


def _command(command: Command, files: str) -> Json:
    name, *subcommand = command.name.split()
    options: list[Json] = []
    resolved: Json = {}
    for key, value in command.options.items():
        kind = _OPTION_TYPES[type(value)]
        if isinstance(value, User):
            resolved.setdefault("users", {})[str(value.id)] = user(value.id)
            if value.member:
                resolved.setdefault("members", {})[str(value.id)] = _member(value.id)
            value = str(value.id)
        elif isinstance(value, Upload):
            file = {"id": "1", "filename": value.name, "size": len(value.content)}
            addresses = dict.fromkeys(("url", "proxy_url"), f"{files}/{key}")
            resolved["attachments"], value = {"1": file | addresses}, "1"
        options.append(
            {"name": key, "type": kind, "value": value, "focused": key == command.focused}
        )
    if subcommand:
        options = [{"name": subcommand[0], "type": 1, "options": options}]
    return {"id": "1", "name": name, "type": 1, "options": options, "resolved": resolved}


def token_of(interaction: int) -> str:
    return f"token-{interaction}"


def message(sent: Message) -> Json:
    origin = {"id": str(sent.interaction), "type": 2, "user": user(1)}
    return {
        "id": str(sent.id),
        "channel_id": str(sent.channel),
        "type": 0,
        "author": user(sent.webhook or APPLICATION),
        "timestamp": _DAWN,
        "content": sent.body.get("content") or "",
        "embeds": sent.body.get("embeds", []),
        "components": sent.body.get("components", []),
        "flags": sent.body.get("flags", 0),
        **({"interaction_metadata": origin} if sent.interaction else {}),
        **({"webhook_id": str(sent.webhook)} if sent.webhook else {}),
    }
