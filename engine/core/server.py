"""All that one Discord server has, apart from its journals.

Players, characters and games are numbered from 1 within their server.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from engine.core.game import CLOCK, NEVER, Account, Entry, Game
from engine.core.seals import Seal
from engine.core.sheet import Character

GameKey = tuple[int, int]
"""A server's id and a game's number."""


class Setup(Struct, frozen=True):
    gm_role: int | None = None
    timezone: str = "UTC"
    approval: bool = False
    """Whether a GM must approve sheets before they are played."""


class Player(Struct, frozen=True):
    """The one place that ties a player's number to a person."""

    number: int
    user: int | None
    name: str
    character: int | None = None
    """The one chosen with /character use."""
    muted: bool = False


class Board(NamedTuple):
    """The message that shows a game as it stands, and the entry at which it was posted."""

    channel: int
    message: int
    entry: int


class Header(Struct, frozen=True):
    """What is known of a game without reading its journal."""

    number: int
    kind: str
    channel: int
    played_at: datetime
    entries: int = 0
    over: bool = False
    wake_at: datetime | None = None
    board: Board | None = None
    seals: tuple[Seal, ...] = ()
    """One from the game's start, and one from each reopening."""
    entrants: tuple[int, ...] = ()
    """Its characters, for as long as it runs."""
    hides_sheets: bool = False

    @property
    def seal(self) -> Seal | None:
        """The one in use, whose secret nobody may see."""
        return self.seals[-1] if self.seals and not self.over else None

    def after(self, entry: Entry, game: Game[Any], latest_play: datetime) -> "Header":
        over, seals = game.state.over, self.seals
        if game.rules.rolls_dice and not over and self.seal is None:
            seals += (Seal.fresh(entry.number),)
        # Reading a secret must not make it the game that /undo and /history mean.
        unnoticed = entry.player == CLOCK or (entry.routine and not entry.announced)
        # Never equal to another game's, so that "the one last played" is always one.
        now = max(entry.at, latest_play + timedelta(milliseconds=1))
        return replace(
            self,
            entries=entry.number,
            played_at=self.played_at if unnoticed else now,
            over=over,
            wake_at=None if over else game.state.wake_at(),
            seals=seals,
            entrants=() if over else tuple(game.state.entrants()),
            hides_sheets=game.rules.hides_sheets,
        )


class Announcement(NamedTuple):
    """An entry whose result a channel is owed."""

    server: int
    game: int
    entry: int
    channel: int


@dataclass(frozen=True)
class Trace:
    """The way to a reply that may have posted a result, though nobody could note that it had."""

    interaction: int
    place: int
    """How many of the interaction's results come before this one."""
    token: str | None = field(repr=False)
    """A secret: until it expires, it lets anyone post as the bot."""


Record = Setup | Player | Character | Header


@dataclass
class Server:
    id: int
    stored: bool = False
    setup: Setup = field(default_factory=Setup)
    players: dict[int, Player] = field(default_factory=dict)
    users: dict[int, Player] = field(default_factory=dict)
    characters: dict[int, Character] = field(default_factory=dict)
    games: dict[int, Header] = field(default_factory=dict)
    running: dict[int, Header] = field(default_factory=dict)
    balances: dict[Account, int] = field(default_factory=dict)
    latest_play: datetime = NEVER
    _owned: dict[int, set[int]] = field(default_factory=dict)
    _entered: dict[int, set[int]] = field(default_factory=dict)

    def put(self, record: Record) -> bool:
        """Take in a record, and tell whether it is new."""
        match record:
            case Setup():
                new, self.stored, self.setup = not self.stored, True, record
            case Player():
                new = record.number not in self.players
                self.players[record.number] = record
                if record.user is not None:
                    self.users[record.user] = record
            case Character():
                new = record.number not in self.characters
                if not new:
                    self._owned[self.characters[record.number].player].remove(record.number)
                self._owned.setdefault(record.player, set()).add(record.number)
                self.characters[record.number] = record
            case Header():
                new = record.number not in self.games
                for character in () if new else self.games[record.number].entrants:
                    self._entered[character].discard(record.number)
                for character in record.entrants:
                    self._entered.setdefault(character, set()).add(record.number)
                self.games[record.number] = self.running[record.number] = record
                self.latest_play = max(self.latest_play, record.played_at)
                if record.over:
                    del self.running[record.number]
        return new

    def player_of(self, character: int) -> Player:
        return self.players[self.characters[character].player]

    def characters_of(self, player: int, *, retired: bool = False) -> list[Character]:
        own = (self.characters[number] for number in sorted(self._owned.get(player, ())))
        return [character for character in own if retired or not character.retired]

    def games_with(self, characters: Iterable[int]) -> list[Header]:
        """The running games that any of them has entered, the oldest first."""
        numbers = {game for character in characters for game in self._entered.get(character, ())}
        return [self.games[number] for number in sorted(numbers)]
