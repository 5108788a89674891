"""What every game is made of.

A *move* is a generator function that takes a state and a turn. It refuses, or yields the
*facts* that come of it, and each fact is applied to the state before the move goes on. The
facts of one move are an *entry* in the game's journal, and the state is their fold.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from enum import StrEnum, auto
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Literal, NamedTuple, Self, TypeVar

import msgspec

from engine.core.dice import Dice, Die
from engine.core.sheet import Character
from engine.refusal import Refusal

if TYPE_CHECKING:
    from engine.core.header import Header

CLOCK = 0
"""Stands where a player's number would, for what happens by itself."""


NEVER = datetime.min.replace(tzinfo=UTC)


class Account(NamedTuple):
    """Something of a character's that outlives a game, such as Renown."""

    kind: str
    character: int
    about: int = 0


Balances = Mapping[Account, int]


class Lobby(StrEnum):
    OPEN = auto()
    CLOSED = auto()
    """To all but the invited."""


class Awaited(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    """Whom a running game may want something from. It may name too many, but never too few."""

    characters: tuple[int, ...] = ()
    players: tuple[int, ...] = ()
    gms: bool = False
    anyone: bool = False
    lobby: Lobby | None = None
    """Of a game that has yet to begin."""


NOBODY, ANYONE = Awaited(), Awaited(anyone=True)


@dataclass(kw_only=True)
class State:
    now: datetime = NEVER
    """When the latest entry was made."""
    over: bool = False
    homeless: bool = False
    """Whether its channel has been deleted."""
    gms: set[int] = field(default_factory=set)
    """Players who are GMs of this game alone."""
    ledger: dict[Account, int] = field(default_factory=dict)
    """The game's net effect on each account. The store records how each entry changes it."""

    def credit(self, account: Account, amount: int) -> None:
        if total := self.ledger.get(account, 0) + amount:
            self.ledger[account] = total
        else:
            self.ledger.pop(account, None)

    def weight(self, entries: int) -> int:
        """Roughly, the bytes that it takes after so many entries."""
        return 6_000 + 1_500 * entries

    def wake_at(self) -> datetime | None:
        """When the clock next has something to do here."""
        return None

    def contestants(self) -> Iterable[int]:
        """The characters whose players are only players here, even if they are GMs."""
        return ()

    def entrants(self) -> Iterable[int]:
        """The contestants that have entered the game, even if they have left it since."""
        return self.contestants()

    def active(self) -> Iterable[int]:
        """The entrants that are still in the game."""
        return self.entrants()

    def absentees(self) -> Iterable[int]:
        """The contestants that the others have gone on without."""
        return ()

    def involves(self, person: "Person") -> bool:
        """Whether this is one of their own games."""
        return any(map(person.plays, self.contestants()))


S = TypeVar("S", bound=State)
S_contra = TypeVar("S_contra", bound=State, contravariant=True)


@dataclass(frozen=True, kw_only=True)
class Person:
    """Someone at one game, as its rules see them."""

    player: int
    gm: bool
    """False for a GM whose own character is a contestant."""
    characters: Mapping[int, Character]
    playing_gm: bool = False
    playing_in: Sequence["Header"] = ()
    """Of a GM: the server's running games in which they have a character of their own."""

    approval: bool = False
    """Whether the server has its GMs approve sheets."""

    @cached_property
    def recused_in(self) -> dict[int, "Header"]:
        """By character, a game that hides its sheet from them."""
        return {c: game for game in self.playing_in if game.hides_sheets for c in game.entrants}

    def plays(self, character: int) -> bool:
        """Whether the character is theirs. NPCs belong to all the GMs."""
        sheet = self.characters[character]
        return self.gm if sheet.npc else sheet.player == self.player

    def owns(self, character: int | None) -> bool:
        """Whether they play the character for themself, rather than as an NPC."""
        return (
            character is not None and self.plays(character) and not self.characters[character].npc
        )

    def name(self, character: int) -> str:
        return self.characters[character].name

    def require_gm(self, deed: str) -> None:
        if not self.gm:
            why = " With your own character in this game, you count as a player." * self.playing_gm
            raise Refusal(f"Only a GM can {deed}.{why}")


@dataclass(frozen=True, kw_only=True)
class Turn(Person):
    """All that a move may know besides its game."""

    now: datetime
    sent: datetime
    """When the command was given, which may be before the move that came just ahead of it."""
    dice: Dice
    balance: Callable[[Account], int]
    """An account over all games, this move's facts so far included."""
    undoes: "Entry | None" = None
    stood_in_for: list[int] = field(default_factory=list)

    def act_as(self, character: int) -> None:
        """Let a character's own player move it, or a GM for an absent one."""
        if self.plays(character):
            return
        if not self.gm:
            raise Refusal(f"{self.name(character)} is not your character.")
        self.stood_in_for.append(self.characters[character].player)

    def consent_as(self, character: int) -> None:
        if not self.plays(character):
            raise Refusal(f"Only the player of {self.name(character)} can agree to that.")


class Fact(msgspec.Struct, Generic[S_contra], frozen=True, tag=True, tag_field="fact"):
    """An outcome, never a request: applying it decides nothing and cannot fail.

    Class and field names are the stored format. People appear as player numbers, and `Words`
    only in an entry made by or for whoever typed them, so that a person can be forgotten.
    """

    announced: ClassVar[bool] = True
    """Whether the channel is owed a message. If not, the game's board shows the change."""
    local: ClassVar[bool] = False
    """Whether it goes to the open thread where the move was made, if that is not the game's."""
    routine: ClassVar[bool] = False
    """Housekeeping, which an undo does not count as a move."""
    sealed: ClassVar[bool] = False
    """A choice made in secret. It is undone together with the fact that `reveals` it."""
    reveals: ClassVar[bool] = False

    def apply(self, state: S_contra, /) -> None:
        raise NotImplementedError

    def dice_shown(self) -> Iterable[Die]:
        """The newly rolled dice that this fact rests on, for checking them."""
        return ()

    def seen_by(self, reader: Person, state: S_contra, /) -> Self | None:
        """As much of this fact as the reader may know, with the game as it stands now."""
        return self


class CommonFact(Fact[Any], frozen=True):
    """A fact that can stand in the journal of any game."""


class EntryReference(CommonFact, frozen=True):
    """A fact about an earlier entry, which is told along with it."""

    entry: int

    def apply(self, state: State) -> None:
        pass


F = TypeVar("F", bound=Fact[Any])
Facts = Iterator[Fact[S]]


class Entry(msgspec.Struct, frozen=True, gc=False):
    number: int
    at: datetime
    player: int
    facts: tuple[Fact[Any], ...]
    dice: tuple[Die, ...] = ()
    strikes: tuple[int, ...] = ()
    """The earlier entries that this one undoes."""
    stood_in_for: int | None = None
    interaction: int | None = None
    replaced_dice: bool = False
    """Whether the dice came from the host's own function, and so cannot be checked."""

    @property
    def announced(self) -> bool:
        """A GM's move for someone else always is."""
        return any(fact.announced for fact in self.facts) or self.stood_in_for is not None

    @property
    def routine(self) -> bool:
        return all(fact.routine for fact in self.facts) or bool(self.strikes)

    @property
    def sealed(self) -> bool:
        return any(fact.sealed for fact in self.facts)

    @property
    def reveals(self) -> bool:
        return any(fact.reveals for fact in self.facts)

    def apply(self, state: State) -> None:
        state.now = self.at
        for fact in self.facts:
            fact.apply(state)

    def all(self, kind: type[F]) -> list[F]:
        return [fact for fact in self.facts if isinstance(fact, kind)]

    def first(self, kind: type[F]) -> F | None:
        return next(iter(self.all(kind)), None)


def _nothing(*_: object) -> Facts[Any]:
    yield from ()


@dataclass(frozen=True)
class Rules(Generic[S]):
    """One kind of game, as far as the machinery needs to know it."""

    kind: str
    state: Callable[[], S]
    facts: tuple[type[Fact[S]], ...]
    """Each class of the game's own facts. The store writes and reads no other."""
    shared_facts: tuple[type[Fact[S]], ...] = ()
    """Those that it shares with similar games."""
    rolls_dice: bool = False
    hides_sheets: bool = False
    """Whether sheets decide it in secret, so that a GM who plays must not see the others'."""
    wake: Callable[[S, Turn], Facts[S]] = _nothing
    """The clock's move, made at `State.wake_at`."""
    resume: Callable[[S, Turn], Facts[S]] = _nothing
    """What follows an undo, such as a fresh deadline. It may refuse the undo."""
    withdraw: Callable[[S, Turn, int], Facts[S]] = _nothing
    """What becomes of a character whose player is forgotten. By default it is simply absent."""
    claims: Literal["channel", "characters"] | None = None
    """What two running games of this kind cannot share."""
    overdrawn: Callable[[Turn, Account], str | None] = lambda *_: None
    """Names an account for the players if less than nothing is left of it."""
    favours: Callable[[Entry, Person], bool] = lambda *_: False
    """Whether a GM who undoes this entry stands to gain, other than in the ledger."""
    reads_scores: bool = False
    """Whether it goes by the scores that sheets had when it began."""
    annotate: Callable[[Character, Character, Balances], Character] = lambda _, new, __: new
    """Adds what the game keeps on a sheet to one that is saved, given the stored one first."""
    trusts_rises: bool = False
    """Whether later scores count all the same, where the server asks for no approval."""
    uninvite: Callable[[S, Turn, int], Facts[S]] = _nothing
    """What becomes of a game that waits for a forgotten player, rather than for a character."""
    abandon: Callable[[S, Turn], Facts[S]] = _nothing
    """How it stops waiting once its channel is deleted."""
    retract: Callable[[S, Turn], Facts[S]] | None = None
    """What an undo of its first move does, since that entry cannot be struck."""
    aside: bool = False
    """Whether it is only bookkeeping, which nobody but a GM means by “this game”."""
    awaits: Callable[[S], Awaited] | None = lambda _: ANYONE
    """Whose /me has to read a running game. None for a kind that never waits for anyone."""

    def replay(self, journal: Sequence[Entry]) -> S:
        state = self.state()
        for entry in standing(journal):
            entry.apply(state)
        return state


Kinds = Mapping[str, Rules[Any]]
"""The kinds of game that are played, by name."""


def struck_in(journal: Sequence[Entry]) -> set[int]:
    return {number for entry in journal for number in entry.strikes}


def standing(journal: Sequence[Entry]) -> list[Entry]:
    """The entries that no undo has struck."""
    struck = struck_in(journal)
    return [entry for entry in journal if entry.number not in struck]


@dataclass
class Game(Generic[S]):
    rules: Rules[S]
    number: int
    state: S
    entries: int = 0
    checkpoints: dict[int, S] = field(default_factory=dict, compare=False, repr=False)
    """Of a long game: its state just after a few of its entries, never to be changed."""
