"""What a player is told when a command does not go through."""

import logging
import secrets
from collections.abc import Iterator
from typing import Any

import discord

from cogs.ui.card import Card, Control, File, Link, Tone
from cogs.ui.characters import ask_a_gm
from cogs.ui.markup import clip, escape, length, verbatim
from cogs.ui.presenter import board_url
from engine.core.server import Server
from engine.refusal import AwaitsApproval, Refusal
from engine.store.faults import Outage
from engine.text import words

log = logging.getLogger(__name__)

_WORTH_KEEPING = 60
"""Text this long is a pain to type again on a phone."""


def refusal_card(refusal: Refusal, server: Server | None, typed: str | None) -> Card:
    links: list[Control] = []
    if isinstance(refusal, AwaitsApproval):
        links.append(ask_a_gm(refusal.character))
    if server and refusal.game is not None and refusal.game in server.games:
        links.append(Link("Go to the current card", board_url(server, refusal.game)))
    return _card(escape(str(refusal)), typed, Tone.WARNING, links)


def failure_card(error: Exception, *, counted: bool, typed: str | None) -> Card:
    """Log an error under an id, and say truthfully what became of the move."""
    error_id = secrets.token_hex(4)
    if isinstance(error, Outage):
        log.error("Error %s: the database is unavailable: %s", error_id, error)
        trouble = "I cannot use my database just now."
    else:
        log.error("Error %s", error_id, exc_info=error)
        trouble = "Something went wrong on my side."
    outcome = (
        "**Your move counted**, so do not repeat it. Showing it failed; I will try again."
        if counted
        else "**Your move did not count**, and nothing has changed. Please try again."
    )
    advice = f"If this goes on, give the bot's host the error id `{error_id}`."
    text = f"{trouble} {outcome}\n{advice}"
    return _card(text, None if counted else typed, Tone.BAD, [])


def longest_text(interaction: discord.Interaction) -> str | None:
    """What the caller would least like to lose, from a command's options or a form."""
    typed = max(_values(interaction.data), key=len, default="")
    return words.tidy(typed) if len(typed) >= _WORTH_KEEPING else None


def _values(node: Any) -> Iterator[str]:
    if isinstance(node, list):
        for child in node:
            yield from _values(child)
    elif isinstance(node, dict):
        if isinstance(value := node.get("value"), str):
            yield value
        for key in ("options", "components", "component"):
            yield from _values(node.get(key))


def _card(text: str, typed: str | None, tone: Tone, links: list[Control]) -> Card:
    text = clip(text, 3800)
    copy = typed and "Your text, to copy:\n" + verbatim(typed)
    if typed and length(text) + length(copy or "") > 3800:
        return Card(
            text=[text], tone=tone, controls=links, file=File("your-text.txt", typed.encode())
        )
    return Card(text=[text, copy], tone=tone, controls=links)
