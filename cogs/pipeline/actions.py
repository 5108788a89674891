"""Buttons, menus and forms that outlive a restart.

A control's id is its action's name and some numbers, as in `attempt:3:12`. That is all that its
handler is given, so nothing is kept in memory, and no text can leak through an id.
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from typing import Any, Concatenate, Generic, ParamSpec

import discord

from cogs.pipeline.serve import Handler, Prepared, Response, serve
from cogs.ui.card import Audience, Card, Reply
from cogs.ui.render import SUFFIX
from engine.refusal import Refusal
from engine.runtime.session import Session

P = ParamSpec("P")

Run = Callable[[discord.Interaction, list[int]], Handler | Prepared]


@dataclass(frozen=True)
class Action(Generic[P]):
    name: str
    run: Run
    secret: bool = False
    defer: bool = True

    def __post_init__(self) -> None:
        assert self.name not in _ACTIONS, f"two actions are called {self.name}"
        _ACTIONS[self.name] = self

    def id(self, *numbers: P.args, **_: P.kwargs) -> str:
        return ":".join([self.name, *(f"{number:d}" for number in numbers)])


class View(Action[P]):
    """A card that can be drawn again from its id, which gives it pages."""

    def __init__(self, name: str, draw: Callable[Concatenate[Session, P], Awaitable[Card]]) -> None:
        super().__init__(name, lambda i, ns: lambda session: self._turn_page(session, i, ns))
        self._draw = draw

    async def __call__(self, session: Session, /, *args: P.args, **kwargs: P.kwargs) -> Card:
        card = await self._draw(session, *args, **kwargs)
        return replace(card, source=self.id(*args, **kwargs))

    async def _turn_page(
        self, session: Session, interaction: discord.Interaction, numbers: list[int]
    ) -> Reply:
        draw: Callable[..., Awaitable[Card]] = self
        card = replace(await draw(session, *numbers), pings=())
        page = _data(interaction)["custom_id"].partition(SUFFIX)[2]
        # Pages are turned in private, so that readers do not take them from each other.
        turning = page and interaction.message and interaction.message.flags.ephemeral
        return Reply(card, Audience.IN_PLACE if turning else Audience.CALLER, int(page or 0))


_ACTIONS: dict[str, Action[...]] = {}


def view(name: str) -> Callable[[Callable[Concatenate[Session, P], Awaitable[Card]]], View[P]]:
    return lambda draw: View(name, draw)


def button(
    name: str, *, opens_form: bool = False
) -> Callable[[Callable[Concatenate[Session, P], Awaitable[Response]]], Action[P]]:
    """A form must be the first response, so a button that opens one never defers."""

    def register(handler: Callable[..., Awaitable[Response]]) -> Action[P]:
        return Action(name, lambda _, ns: lambda s: handler(s, *ns), defer=not opens_form)

    return register


def menu(
    name: str, *, opens_form: bool = False
) -> Callable[[Callable[Concatenate[Session, list[str], P], Awaitable[Response]]], Action[P]]:
    """The handler is given the values picked."""

    def register(handler: Callable[..., Awaitable[Response]]) -> Action[P]:
        return Action(
            name, lambda i, ns: lambda s: handler(s, _data(i)["values"], *ns), defer=not opens_form
        )

    return register


def form(
    name: str, *, secret: bool = False
) -> Callable[[Callable[Concatenate[Session, dict[str, str], P], Awaitable[Response]]], Action[P]]:
    """The handler is given what was typed, by each box's key."""

    def register(handler: Callable[..., Awaitable[Response]]) -> Action[P]:
        return Action(name, lambda i, ns: lambda s: handler(s, _typed(i), *ns), secret)

    return register


def errand(
    name: str,
) -> Callable[[Callable[[discord.Interaction], Awaitable[Handler | Reply]]], Action[[]]]:
    """A button with work to do before it takes the server's lock."""
    return lambda make: Action(name, lambda i, _: Prepared(lambda: make(i)))


async def dispatch(interaction: discord.Interaction) -> None:
    """Serve a tap, a pick or a submitted form."""
    name, *numbers = _data(interaction)["custom_id"].partition(SUFFIX)[0].split(":")
    action = _ACTIONS.get(name, _UNKNOWN)
    await serve(
        interaction,
        action.run(interaction, [int(number) for number in numbers]),
        secret=action.secret,
        defer=action.defer,
    )


async def _refuse(*_: object) -> None:
    raise Refusal("That control no longer does anything. See /help for the commands.")


_UNKNOWN: Action[...] = Action("", lambda *_: _refuse)


def _data(interaction: discord.Interaction) -> Any:
    return interaction.data


def _typed(interaction: discord.Interaction) -> dict[str, str]:
    boxes = (label["component"] for label in _data(interaction)["components"])
    return {box["custom_id"]: box.get("value") or "" for box in boxes}
