"""Slash commands and their suggestions, written as functions of a session."""

import logging
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from functools import wraps
from itertools import islice
from typing import Any, Concatenate, ParamSpec, TypeVar

import discord
from discord import app_commands

from cogs.pipeline.host import caller_of, host_of
from cogs.pipeline.serve import Response, serve
from cogs.ui import render
from engine.refusal import Refusal
from engine.runtime.session import Session
from engine.store.faults import Outage
from engine.text.catalog import DETAIL, Catalog

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

Handler = Callable[Concatenate[Session, P], Awaitable[Response]]
Callback = Callable[Concatenate[discord.Interaction, P], Coroutine[Any, Any, None]]
Command = app_commands.Command[Any, ..., Any]
Place = discord.TextChannel | discord.Thread
"""For an option that names where something is to be posted."""
Suggestion = tuple[str, str | int]
"""A label, and the value that picking it submits."""
Options = app_commands.Namespace
"""The options filled in so far. A missing one is None."""


def served(handler: Handler[P]) -> Callback[P]:
    """Make a command's callback of a handler. discord.py reads the options from its signature."""
    return _callback(handler, secret=False)


def served_in_secret(handler: Handler[P]) -> Callback[P]:
    """The same, for a command with an option that others must not read."""
    return _callback(handler, secret=True)


def _callback(handler: Handler[P], *, secret: bool) -> Callback[P]:
    @wraps(handler)
    async def callback(
        interaction: discord.Interaction, /, *args: P.args, **kwargs: P.kwargs
    ) -> None:
        await serve(interaction, lambda session: handler(session, *args, **kwargs), secret=secret)

    return callback


async def on_error(interaction: discord.Interaction, error: app_commands.AppCommandError) -> None:
    """Answer a command that discord.py could not hand to its handler."""

    async def explain(_: Session) -> None:
        match error:
            case app_commands.TransformerError(value=discord.User(display_name=name)):
                raise Refusal(f"{name} is not in this server. Pick someone who is.")
            case app_commands.TransformerError():
                raise Refusal("I cannot use what one of the options names. Pick it from the list.")
            case app_commands.CommandNotFound() | app_commands.CommandSignatureMismatch():
                raise Refusal("That command has changed. Restart Discord, and try again.")
        raise error

    if isinstance(error, app_commands.CommandInvokeError):  # it has been served, and that failed
        log.error("Could not answer a command", exc_info=error)
    elif interaction.type is not discord.InteractionType.autocomplete:
        await serve(interaction, explain)


def described(**texts: str) -> Callable[[T], T]:
    """Option descriptions for several commands. discord.py's own would pool those of them all."""
    return lambda callback: app_commands.describe(**texts)(callback)


with_reason = described(reason="Why, for everyone to read")


def suggests(
    source: Callable[[Session, str, Options], Awaitable[Iterable[Suggestion]]],
) -> Callable[[discord.Interaction, str], Coroutine[Any, Any, list[app_commands.Choice[Any]]]]:
    """Make an autocomplete callback. Where the command would be refused, it suggests nothing."""

    async def callback(
        interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[Any]]:
        host, caller = host_of(interaction), caller_of(interaction)
        try:
            async with host.door.turn(interaction), host.referee.session(caller) as session:
                found = await source(session, typed, interaction.namespace)
                return [
                    app_commands.Choice(name=render.plain(label, render.LABEL), value=value)
                    for label, value in islice(found, render.CHOICES)
                ]
        except (Refusal, Outage):
            return []

    return callback


def suggest(
    catalog: Catalog[T], typed: str, among: Iterable[T], detail: Callable[[T], str] | None = None
) -> Iterable[Suggestion]:
    """A long name is cut short before its details are."""
    for item in catalog.search(typed, among):
        details = render.plain(DETAIL + text, 60) if detail and (text := detail(item)) else ""
        label = render.plain(catalog.label(item), render.LABEL - len(details)) + details
        yield label, catalog.key(item)


def extended(group: app_commands.Group, *commands: Command) -> app_commands.Group:
    """A group, with those of its commands that are written in other modules."""
    for command in commands:
        group.add_command(command)
    return group
