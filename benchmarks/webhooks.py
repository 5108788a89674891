"""The stand-in's webhooks: those of channels, which post under any name."""

import re
import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field

from benchmarks import payloads
from benchmarks.channels import Channel, Refused
from benchmarks.payloads import Json, Message

MOST = 15
_CONTENT, _NAME = 2_000, 80


@dataclass
class Webhook:
    channel: int
    """A test may move it, as an admin can."""
    name: str
    maker: int = payloads.APPLICATION
    id: int = field(default_factory=payloads.snowflake)
    token: str = field(default_factory=lambda: f"hook-{secrets.token_urlsafe()}")
    deleted: bool = False

    def payload(self) -> Json:
        by_bot = self.maker == payloads.APPLICATION
        return {
            "id": str(self.id),
            "type": 1,
            "channel_id": str(self.channel),
            "name": self.name,
            "token": self.token,
            "user": payloads.user(self.maker),
            "application_id": str(self.maker) if by_bot else None,
        }


class Webhooks:
    def __init__(self, channels: Mapping[int, Channel]) -> None:
        self.made: dict[int, Webhook] = {}
        """The deleted ones too."""
        self.refused_names = ["clyde", "discord", "^everyone$", "^here$"]
        """Patterns. Discord has more than it publishes, and a test may add one."""
        self._channels = channels

    def of(self, channel: int) -> list[Webhook]:
        return [hook for hook in self.made.values() if hook.channel == channel and not hook.deleted]

    def add(self, hook: Webhook) -> Webhook:
        self.made[hook.id] = hook
        return hook

    def listed(self, channel: int) -> list[Webhook]:
        if self._channels[channel].thread:
            raise Refused(400, 50024, "Cannot execute action on this channel type")
        self._channels[channel].require("manage_webhooks")
        return self.of(channel)

    def create(self, channel: int, name: str) -> Webhook:
        if len(self.listed(channel)) >= MOST:
            raise Refused(400, 30007, "Maximum number of webhooks reached")
        self._check({"username": name})
        return self.add(Webhook(channel, name))

    def reach(self, number: int, token: str, thread: int | None) -> int:
        """The channel that a call goes to. The bot's permissions there do not matter."""
        hook = self.made[number]
        if hook.deleted:
            raise Refused(404, 10015, "Unknown Webhook")
        if token != hook.token:
            raise Refused(401, 50027, "Invalid Webhook Token")
        if thread is None:
            if self._channels[hook.channel].forum:
                raise Refused(400, 220001, "Webhooks posted to forum channels need a thread")
            return hook.channel
        if not (within := self._channels[thread].thread) or within.parent != hook.channel:
            raise Refused(404, 10003, "Unknown Channel")
        return thread

    def execute(self, message: Message) -> None:
        """A nonce counts for nothing."""
        self._check(message.body)
        if not ((message.body.get("content") or "").strip() or message.body.get("embeds")):
            raise Refused(400, 50006, "Cannot send an empty message")
        self._channels[message.channel].require_unlocked()
        self._channels[message.channel].show(message)

    def change(self, webhook: int, channel: int, number: int, body: Json | None) -> Message:
        """Without a body it is deleted. Its name and picture stay as they are."""
        place = self._channels[channel]
        if number not in place.messages or place.messages[number].webhook != webhook:
            raise Refused(404, 10008, "Unknown Message")
        place.require_open()
        if body is None:
            return place.messages.pop(number)
        body = {key: body[key] for key in body.keys() - {"username", "avatar_url"}}
        self._check(body)
        place.messages[number].edit(body, {})
        return place.messages[number]

    def _check(self, body: Json) -> None:
        name = body.get("username", "A")
        is_refused = any(re.search(each, name, re.IGNORECASE) for each in self.refused_names)
        if is_refused or not 0 < len(name) <= _NAME or len(body.get("content") or "") > _CONTENT:
            raise Refused(400, 50035, "Invalid Form Body")
