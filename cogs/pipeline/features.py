"""What one package adds to the bot, as one value."""

from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic

from discord import app_commands

from cogs.pipeline.commands import Command
from cogs.pipeline.offers import Offers
from cogs.ui.card import Card, Control
from cogs.ui.presenter import Duty, Presenter
from engine.core.game import Game, Rules, S
from engine.core.house_rules import HouseRules
from engine.core.manuscript import Manuscript
from engine.runtime.session import Session


@dataclass(frozen=True)
class OddsAsked:
    """The options of /odds. Each game reads those that concern it."""

    problem: str | None
    character: str | None
    follow_up: bool
    pool: int | None


async def _no_card(*_: object) -> None:
    return None


@dataclass(frozen=True)
class Odds(Generic[S]):
    """How a kind of game answers /odds."""

    rules: Rules[S]
    in_game: Callable[[Session, Game[S], OddsAsked], Awaitable[Card]]
    implied: Callable[[Session, OddsAsked], Awaitable[Card | None]] = _no_card
    """Where no game is named, the answer if the other options can mean only this kind."""
    suggestions: Mapping[str, Any] = field(default_factory=dict)
    """For its own options, by name."""


Uses = Callable[[Session, Manuscript], Awaitable[Sequence[Control]]]
"""The controls that put a text to use in a move, where one fits. The text has its character."""

Duties = Callable[[Session], AsyncIterator[tuple[Game[Any], Duty]]]
"""What waits for the caller in games that do not await them, such as one that has ended."""


@dataclass(frozen=True)
class Feature:
    commands: Sequence[Command | app_commands.Group]
    guides: Sequence[Card | Callable[[HouseRules], Card]] = ()
    """Its pages in /help, each found by its title."""
    pitch: str = ""
    """Its paragraph on the first page of /help."""
    presenters: Sequence[Presenter[Any]] = ()
    """One for each of its kinds of game."""
    odds: Odds[Any] | None = None
    menus: Sequence[app_commands.ContextMenu] = ()
    """Its commands on messages."""
    uses: Sequence[Uses] = ()
    offers: Sequence[Offers] = ()
    """What it puts on /play."""
    duties: Sequence[Duties] = ()
    game: str | None = None
    """Its name in the host's setting `games`. Without one, it is always there."""

    def guides_under(self, rules: HouseRules) -> list[Card]:
        return [guide if isinstance(guide, Card) else guide(rules) for guide in self.guides]
