"""Buttons, menus and forms that outlive a restart.

A control's id is its action's name and some numbers, as in `attempt:3:12`. That is all that its
handler is given, so nothing is kept in memory, and no text can leak through an id.
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Concatenate, Generic, ParamSpec

import discord

from cogs.pipeline.detours import Detour, detouring
from cogs.pipeline.filled import Filled
from cogs.pipeline.host import host_of
from cogs.pipeline.retries import TRY_AGAIN, Retry, Tap
from cogs.pipeline.serve import Handler, Later, Prepared, Response, serve
from cogs.pipeline.which_character import answered, asking, read_answer
from cogs.ui.card import Audience, Card, Reply
from cogs.ui.characters import HOME
from cogs.ui.forms import Form, refilled
from cogs.ui.render import LABEL, SUFFIX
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
    asked: "Action[P] | None" = None
    """The menu in which it asks which character it is for."""

    def __post_init__(self) -> None:
        assert self.name not in _ACTIONS, f"two actions are called {self.name}"
        _ACTIONS[self.name] = self

    def id(self, *numbers: P.args, **_: P.kwargs) -> str:
        return ":".join([self.name, *(f"{number:d}" for number in numbers)])


Drawing = Callable[[int], Awaitable[Card]]
"""A card that takes long to draw, and needs no lock for it. It is told which page is asked for."""


class Screen(Action[P]):
    """A card that can be drawn again from its id, which gives it pages."""

    def __init__(
        self, name: str, draw: Callable[Concatenate[Session, P], Awaitable[Card | Drawing]]
    ) -> None:
        super().__init__(name, lambda i, ns: lambda session: self._turn_page(session, i, ns))
        self._draw = draw

    async def __call__(self, session: Session, /, *args: P.args, **kwargs: P.kwargs) -> Card:
        return await (await self._drawing(session, *args, **kwargs))(0)

    async def later(
        self, session: Session, audience: Audience, /, *args: P.args, **kwargs: P.kwargs
    ) -> Later:
        """Its first page, for a command."""
        return _shown(await self._drawing(session, *args, **kwargs), audience, 0)

    async def _drawing(self, session: Session, /, *args: P.args, **kwargs: P.kwargs) -> Drawing:
        drawn = await self._draw(session, *args, **kwargs)

        async def sourced(page: int) -> Card:
            card = drawn if isinstance(drawn, Card) else await drawn(page)
            return replace(card, source=self.id(*args, **kwargs))

        return sourced

    async def _turn_page(
        self, session: Session, interaction: discord.Interaction, numbers: list[int]
    ) -> Later:
        drawing: Callable[..., Awaitable[Drawing]] = self._drawing
        page = _data(interaction)["custom_id"].partition(SUFFIX)[2]
        # Pages are turned in private, so that readers do not take them from each other.
        turning = page and interaction.message and interaction.message.flags.ephemeral
        audience = Audience.IN_PLACE if turning else Audience.CALLER
        return _shown(await drawing(session, *numbers), audience, int(page or 0))


def _shown(drawing: Drawing, audience: Audience, page: int) -> Later:
    async def make() -> Reply:
        return Reply((await drawing(page)).silent(), audience, page)

    return Later(make)


class _Question(Action[P]):
    """It is found through the action that asks it, and so takes no name from any other."""

    def __post_init__(self) -> None:
        pass


_ACTIONS: dict[str, Action[...]] = {}
_TAPS: dict[str, Callable[[list[str], list[int]], Handler]] = {}
"""Of each button and menu: its handler, given what is picked and the numbers in its id."""
_ASKED = "-as"


def screen(
    name: str,
) -> Callable[[Callable[Concatenate[Session, P], Awaitable[Card | Drawing]]], Screen[P]]:
    return lambda draw: Screen(name, draw)


def button(
    name: str, *, opens_form: bool = False, once_asked: str = ""
) -> Callable[[Callable[Concatenate[Session, P], Awaitable[Response]]], Action[P]]:
    """A form must be the first response, so a button that opens one never defers.

    `once_asked` is said in place of “Done”, if the caller had to be asked which character.
    """

    def register(handler: Callable[..., Awaitable[Response]]) -> Action[P]:
        return _tapped(name, lambda s, _, *ns: handler(s, *ns), not opens_form, once_asked)

    return register


def menu(
    name: str, *, opens_form: bool = False, once_asked: str = ""
) -> Callable[[Callable[Concatenate[Session, list[str], P], Awaitable[Response]]], Action[P]]:
    """Like a button, but the handler is given the values picked."""
    return lambda handler: _tapped(name, handler, not opens_form, once_asked)


def _tapped(
    name: str, handler: Callable[..., Awaitable[Response]], defer: bool, once_asked: str
) -> Action[Any]:
    def tap(picked: list[str], numbers: list[int]) -> Handler:
        return asking(lambda s: handler(s, picked, *numbers), asked.id(*numbers), picked)

    def answer(values: list[str], numbers: list[int]) -> Handler:
        character, picked = read_answer(values[0])
        return answered(lambda s: handler(s, picked, *numbers), character, once_asked)

    def run(interaction: discord.Interaction, numbers: list[int]) -> Handler:
        data = _data(interaction)
        picked = data.get("values") or data["custom_id"].split(SUFFIX)[1:]
        back = partial(_way_back, interaction, action.id(*numbers), picked)
        return detouring(_performing(interaction, Tap(name, numbers, picked)), back)

    def run_again(interaction: discord.Interaction, numbers: list[int]) -> Handler:
        values = _data(interaction)["values"]
        back = partial(_way_back, interaction, action.id(*numbers), read_answer(values[0])[1])
        return detouring(_performing(interaction, Tap(asked.name, numbers, values)), back)

    _TAPS.update({name: tap, name + _ASKED: answer})
    asked: Action[Any] = _Question(name + _ASKED, run_again, defer=defer)
    action: Action[Any] = Action(name, run, defer=defer, asked=asked)
    return action


def _performing(interaction: discord.Interaction, tap: Tap) -> Handler:
    async def perform(session: Session) -> Response:
        response = await _TAPS[tap.action](tap.picked, tap.numbers)(session)
        if isinstance(response, Form):
            host_of(interaction).door.openers[interaction.id] = tap
        return response

    return perform


async def _try_again(session: Session, interaction: discord.Interaction, key: int) -> Response:
    if (retry := await session.draft(key, Retry)) is None:
        raise Refusal("I no longer have what you filled in. Begin again from /play.")
    response = await _performing(interaction, retry.tap)(session)
    return refilled(response, retry.typed, retry.chosen) if isinstance(response, Form) else response


Action(TRY_AGAIN, lambda i, ns: lambda session: _try_again(session, i, *ns), defer=False)


def _way_back(interaction: discord.Interaction, id_: str, picked: list[str]) -> Detour:
    """A button does for a menu too, with what was picked at the end of its id."""
    rows = interaction.message.components if interaction.message else []
    controls = (control for row in rows for control in getattr(row, "children", ()))
    label = next((getattr(c, "label", None) for c in controls if c.custom_id == id_), None)
    whole = SUFFIX.join([id_, *picked])
    return Detour(label or "Go on", whole if len(whole) <= LABEL else HOME)


def form(
    name: str, *, secret: bool = False
) -> Callable[[Callable[Concatenate[Session, Filled, P], Awaitable[Response]]], Action[P]]:
    """The handler is given what was filled in, with any uploads fetched."""

    def register(handler: Callable[..., Awaitable[Response]]) -> Action[P]:
        async def prepare(filled: Filled, numbers: list[int]) -> Handler:
            await filled.fetch_uploads()
            return lambda session: handler(session, filled, *numbers)

        return Action(name, lambda i, ns: Prepared(lambda: prepare(Filled(i), ns)), secret)

    return register


def errand(
    name: str,
) -> Callable[[Callable[[discord.Interaction], Awaitable[Handler | Reply]]], Action[[]]]:
    """A button with work to do before it takes the server's lock."""
    return lambda make: Action(name, lambda i, _: Prepared(lambda: make(i)))


async def dispatch(interaction: discord.Interaction) -> None:
    """Serve a tap, a pick or a submitted form."""
    name, *numbers = _data(interaction)["custom_id"].partition(SUFFIX)[0].split(":")
    asker = _ACTIONS.get(name.removesuffix(_ASKED), _UNKNOWN)
    action = _ACTIONS.get(name) or asker.asked or _UNKNOWN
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
