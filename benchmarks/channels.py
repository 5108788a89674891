"""The stand-in's channels and threads: their messages, and what Discord refuses in them."""

from dataclasses import dataclass, field

import discord

from benchmarks.payloads import INVITED, MEMBERS, Json, Message


class Refused(Exception):
    """With the status and the code of Discord's answer."""

    def __init__(self, status: int, code: int, reason: str) -> None:
        super().__init__(reason)
        self.status, self.code = status, code


@dataclass
class Thread:
    private: bool = False
    joined: bool = True
    archived: bool = False
    locked: bool = False
    parent: int | None = None
    """By default, the server's first channel."""


@dataclass
class Channel:
    permissions: discord.Permissions = field(default_factory=lambda: INVITED)
    """The bot's."""
    members: discord.Permissions = field(default_factory=lambda: MEMBERS)
    """Everyone else's."""
    thread: Thread | None = None
    forum: bool = False
    messages: dict[int, Message] = field(default_factory=dict)
    """Those that everyone can see."""
    nonces: dict[str, Message] = field(default_factory=dict)
    """Discord forgets them after a few minutes; a test does so by clearing this."""

    def saying(self, text: str) -> list[Message]:
        return [message for message in self.messages.values() if text in message.text]

    def post(self, message: Message) -> Message:
        """Give back the message that has its nonce, which may be an earlier one."""
        self.require("send_messages_in_threads" if self.thread else "send_messages")
        if message.files:
            self.require("attach_files")
        self.require_unlocked()
        body = message.body
        if not self.permissions.embed_links:
            body["embeds"] = []
            if not (body.get("content") or body.get("components") or message.files):
                raise Refused(400, 50006, "Cannot send an empty message")
        if body.get("enforce_nonce"):
            if earlier := self.nonces.get(body["nonce"]):
                return earlier
            self.nonces[body["nonce"]] = message
        self.show(message)
        return message

    def show(self, message: Message) -> None:
        """A reply to an interaction needs no permission."""
        self.messages[message.id] = message
        if self.thread:
            self.thread.archived = False

    def to_change(self, message: int) -> Message:
        self.require("view_channel")
        if message not in self.messages:
            raise Refused(404, 10008, "Unknown Message")
        self.require_open()
        return self.messages[message]

    def reopen(self) -> None:
        self.require("send_messages_in_threads")
        self.require_unlocked()
        if self.thread:
            self.thread.archived = False

    def require_open(self) -> None:
        if self.thread and self.thread.archived:
            raise Refused(400, 50083, "Thread is archived")

    def require_unlocked(self) -> None:
        if self.thread and self.thread.locked:
            raise Refused(403, 160005, "Thread is locked")

    def pin(self, message: int, *, pinned: bool) -> None:
        self.require("pin_messages", "read_message_history")
        self.to_change(message).pinned = pinned

    def history(self, limit: int, after: int = 0, before: int = 2**64) -> list[Message]:
        """The latest first."""
        self.require("view_channel")
        within = [each for each in self.messages.values() if after < each.id < before]
        page = within[:limit] if after else within[-limit:]
        return page[::-1] if self.permissions.read_message_history else []

    def require(self, *names: str) -> None:
        if not self.permissions.view_channel or (self.thread and not self.thread.joined):
            raise Refused(403, 50001, "Missing Access")
        if not all(getattr(self.permissions, name) for name in names):
            raise Refused(403, 50013, "Missing Permissions")


def words_in(body: Json) -> str:
    """All that a filter reads."""
    return f"{body.get('content')} {body.get('embeds')}"
