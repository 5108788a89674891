"""The log: one stream, on standard error, without secrets."""

import logging
import re
from urllib.parse import quote

import discord

from bot.settings import Settings
from engine.store.engines import database_url

# An interaction's token lets anyone post as the bot, and errors quote the address that holds it.
_INTERACTION_TOKEN = re.compile(r"(/(?:interactions|webhooks)/\d+/)[\w.-]+")


class Redacting(logging.Formatter):
    """The last line of defence, in case a library puts a secret into a message."""

    def __init__(self, settings: Settings) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        url = database_url(settings.database_url)
        passwords = [url.password or "", *url.normalized_query.get("password", ())]
        quoted = (quote(password, safe="") for password in passwords)
        self._secrets = [*filter(None, (settings.token.get_secret_value(), *passwords, *quoted))]

    def format(self, record: logging.LogRecord) -> str:
        text = _INTERACTION_TOKEN.sub(r"\1[secret]", super().format(record))
        for secret in self._secrets:
            text = text.replace(secret, "[secret]")
        return text


def start_logging(settings: Settings) -> None:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # there is no voice
    handler = logging.StreamHandler()
    handler.setFormatter(Redacting(settings))
    # The libraries' debug logs hold whole payloads and queries, and so the players' secrets.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    for package in ("bot", "cogs", "engine"):
        logging.getLogger(package).setLevel(settings.log_level)
