"""All that one Discord server has, apart from its journals.

Players, characters and games are numbered from 1 within their server.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import cached_property
from typing import Literal, NamedTuple

from msgspec import Struct

from engine.core.game import NEVER, Account, Entry
from engine.core.header import Board as Board
from engine.core.header import Header as Header
from engine.core.headers import Headers
from engine.core.house_rules import ORIGINAL, HouseRules
from engine.core.prose import Link, Origin
from engine.core.sheet import Character

GameKey = tuple[int, int]
"""A server's id and a game's number."""
Posting = Literal["card", "character"]
"""How prose appears: on a card of the bot's, or under its character's own name and picture."""


class Setup(Struct, frozen=True):
    gm_role: int | None = None
    timezone: str = "UTC"
    approval: bool = False
    """Whether a GM must approve sheets before they are played."""
    posting: Posting = "card"
    bookkeeping: int | None = None
    """The channel that new events keep their books in."""
    patience: timedelta | None = None
    """How long new fights and conflicts wait for a player, if not the usual time."""
    steward: int | None = None
    """The player who last changed these settings."""
    story: int | None = None
    """The channel that is proposed for a new event."""
    rules: HouseRules | None = None
    """None stands for the original game's."""


class Player(Struct, frozen=True, gc=False):
    """The one place that ties a player's number to a person."""

    number: int
    user: int | None
    name: str
    character: int | None = None
    """The one chosen with /character use."""
    muted: bool = False


class Announcement(NamedTuple):
    """An entry whose result a channel is owed."""

    server: int
    game: int
    entry: int
    channel: int


class Message(Struct, frozen=True, kw_only=True):
    """What ties a message in Discord to the entry that it announces, and to its writer."""

    game: int
    entry: int
    message: int
    channel: int
    player: int
    source: int | None = None
    """The entry that holds its prose, if it has any: a sealed story is posted with a later one."""
    slot: int | None = None
    digest: int | None = None
    """Of the prose that it shows, so that an edit leaves unchanged parts alone."""
    result: bool = False
    """Whether the entry's card is on it."""
    webhook: int | None = None
    trouble: str | None = None
    """Why its prose is on a card, in a server that posts as characters."""
    borrowed: bool = False
    """Whether the player has posted it themself."""

    @classmethod
    def borrowing(cls, link: Link, game: int, entry: Entry) -> "Message":
        slot = next(slot for slot, passage in enumerate(entry.passages) if passage.text)
        return cls(
            game=game,
            entry=entry.number,
            message=link.message,
            channel=link.channel,
            player=entry.player,
            source=entry.number,
            slot=slot,
            borrowed=True,
        )

    @property
    def origin(self) -> Origin | None:
        return None if self.source is None else Origin(self.source, self.slot or 0)


@dataclass(frozen=True)
class Trace:
    """The way to a reply that may have posted a result, though nobody could note that it had."""

    interaction: int
    place: int
    """How many of the interaction's results come before this one, in its channel."""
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
    games: Headers = field(default_factory=Headers)
    running: dict[int, Header] = field(default_factory=dict)
    balances: dict[Account, int] = field(default_factory=dict)
    latest_play: datetime = NEVER
    _owned: dict[int, set[int]] = field(default_factory=dict, compare=False)

    def __post_init__(self) -> None:
        given, self.games = self.games, Headers()
        self.games.update(given)
        self.running = self.games.running
        self.titles: dict[int, str] = {}
        """Of the games that have been listed since they, or any name, last changed."""
        self.books: dict[int, set[int]] = {}
        """By bookkeeping channel, the games that it serves or has served to their end."""
        self._playing: dict[int, tuple[Header, ...]] = {}
        self._sheet_lines = 0

    @property
    def rules(self) -> HouseRules:
        return self.setup.rules or ORIGINAL

    def put(self, record: Record) -> bool:
        """Take in a record, and tell whether it is new."""
        return self.swap(record) is None

    def swap(self, record: Record) -> Record | None:
        """Take in a record, and give the one that it replaces."""
        match record:
            case Header():
                self.latest_play = max(self.latest_play, record.played_at)
                return self._set_header(record.number, record)
            case Character():
                return self._set_character(record.number, record)
            case Player():
                return self._set_player(record.number, record)
            case Setup():
                old, self.stored, self.setup = self.setup if self.stored else None, True, record
                return old

    def remove(self, record: Record) -> None:
        """Take back a record that was new."""
        match record:
            case Header():
                self._set_header(record.number, None)
            case Character():
                self._set_character(record.number, None)
            case Player():
                self._set_player(record.number, None)
            case Setup():
                self.stored, self.setup = False, Setup()

    def player_of(self, character: int) -> Player:
        return self.players[self.characters[character].player]

    def characters_of(self, player: int, *, retired: bool = False) -> list[Character]:
        own = (self.characters[number] for number in sorted(self._owned.get(player, ())))
        return [character for character in own if retired or not character.retired]

    @cached_property
    def npcs(self) -> tuple[int, ...]:
        return tuple(number for number, character in self.characters.items() if character.npc)

    @cached_property
    def unsettled(self) -> tuple[Character, ...]:
        """The characters with anything on them that no GM has approved."""
        return tuple(c for c in self.characters.values() if c.submitted or (c.approved and c.risen))

    def running_of(self, kind: str) -> Iterator[Header]:
        """The oldest first."""
        return map(self.running.__getitem__, self.games.running_of(kind))

    def games_with(self, characters: Iterable[int]) -> list[Header]:
        """The running games that any of them has entered, the oldest first."""
        return [self.running[number] for number in sorted(self.games.entered_by(characters))]

    def games_of(self, player: int) -> tuple[Header, ...]:
        """The same, for the characters that are a player's own."""
        if player not in self._playing:
            own = (c.number for c in self.characters_of(player, retired=True) if not c.npc)
            self._playing[player] = tuple(self.games_with(own))
        return self._playing[player]

    @property
    def weight(self) -> int:
        """Roughly, the bytes that it takes."""
        return (
            4_000
            + (300 * len(self.setup.rules.known) if self.setup.rules else 0)
            + self.games.weight
            + 600 * len(self.players)
            + 400 * len(self.characters)
            + 200 * self._sheet_lines
            + 200 * len(self.balances)
            + 300 * len(self.titles)
        )

    def _set_header(self, number: int, new: Header | None) -> Header | None:
        old = self.games.swap(number, new)
        self.titles.pop(number, None)
        if old and old.bookkeeping:
            self.books[old.bookkeeping].discard(number)
        if new and new.bookkeeping:
            self.books.setdefault(new.bookkeeping, set()).add(number)
        if (old and old.entrants) or (new and new.entrants):
            self._playing.clear()
        return old

    def _set_character(self, number: int, new: Character | None) -> Character | None:
        if old := self.characters.get(number):
            self._owned[old.player].remove(number)
            self._sheet_lines -= old.lines
        if new:
            self.characters[number] = new
            self._owned.setdefault(new.player, set()).add(number)
            self._sheet_lines += new.lines
        else:
            del self.characters[number]
        if old and new and old.name != new.name:
            self.titles.clear()
        self._playing.clear()
        vars(self).pop("npcs", None)
        vars(self).pop("unsettled", None)
        return old

    def _set_player(self, number: int, new: Player | None) -> Player | None:
        if (old := self.players.get(number)) and old.user is not None:
            del self.users[old.user]
        if new:
            self.players[number] = new
            if new.user is not None:
                self.users[new.user] = new
        else:
            del self.players[number]
        if old and new and old.name != new.name:
            self.titles.clear()
        return old
