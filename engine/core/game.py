"""What every game is made of.

A *move* is a generator function that takes a state and a turn. It refuses, or yields the
*facts* that come of it, and each fact is applied to the state before the move goes on. The
facts of one move are an *entry* in the game's journal, and the state is their fold.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, ClassVar, Generic, Literal, Self, TypeVar

import msgspec

from engine.core.accounts import Account as Account
from engine.core.accounts import Balances as Balances
from engine.core.awaited import ANYONE, Awaited
from engine.core.dice import Dice, Die
from engine.core.people import Person as Person
from engine.core.prose import Folio, Origin, Passage, Post, Shown
from engine.core.sheet import Character
from engine.refusal import Refusal

CLOCK = 0
"""Stands where a player's number would, for what happens by itself."""


NEVER = datetime.min.replace(tzinfo=UTC)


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
    folio: Folio = field(default_factory=Folio)

    @property
    def bookkeeping(self) -> int | None:
        """The channel for all that is no part of the story, if it has one."""
        return None

    def credit(self, account: Account, amount: int) -> None:
        if total := self.ledger.get(account, 0) + amount:
            self.ledger[account] = total
        else:
            self.ledger.pop(account, None)

    def weight(self, entries: int) -> int:
        """Roughly, the bytes that it takes after so many entries."""
        return 6_000 + 1_500 * entries + self.folio.weight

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

    def cast(self) -> list[int]:
        """Every character that has been in it, or has posted in it."""
        return sorted({*self.contestants(), *(who for _, who in self.folio.used if who)})

    def absentees(self) -> Iterable[int]:
        """The contestants that the others have gone on without."""
        return ()

    def unrevealed(self) -> set[Post]:
        """Sealed prose whose reveal will not come."""
        if not self.folio.sealed:
            return set()
        gone = set(self.entrants()) - set(self.active())
        return {
            p for p in self.folio.sealed.values() if p.text and (self.over or p.character in gone)
        }

    def involves(self, person: Person) -> bool:
        """Whether this is one of their own games."""
        return any(map(person.plays, self.contestants()))


S = TypeVar("S", bound=State)
S_contra = TypeVar("S_contra", bound=State, contravariant=True)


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
    undoes_from: Any = None
    """Of an undo: the state before it."""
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
    """Whether it is part of the story: it goes to the open thread where the move was made, and
    never to a bookkeeping channel."""
    echoed: ClassVar[bool] = False
    """Whether the story channel hears of it too, where its card goes to a bookkeeping channel."""
    routine: ClassVar[bool] = False
    """Housekeeping, which an undo does not count as a move."""
    lasting: ClassVar[bool] = False
    """Housekeeping that an undo leaves standing."""
    cites: ClassVar[bool] = False
    """Whether the prose that follows it in the entry has been posted already, by its writer."""
    corrects: ClassVar[bool] = False
    """Whether it outdates the cards of the facts that it `concerns`."""
    sealed: ClassVar[bool] = False
    """A choice made in secret. It is undone together with the fact that `reveals` it."""
    reveals: ClassVar[bool] = False

    def apply(self, state: S_contra, /) -> None:
        raise NotImplementedError

    def actor(self) -> int | None:
        """The character that it is played as, if it has no passage to say so."""
        return None

    def passages(self) -> tuple[Passage, ...]:
        """Its places for prose. Their order is stored."""
        return ()

    def purpose(self, game: int, /) -> str:
        """By which a panel finds its prose again, once an undo has made a manuscript of it."""
        return ""

    def releases(self, state: S_contra, /) -> Iterable[Hashable]:
        """The keys of the held prose that is posted with it."""
        return ()

    def concerns(self, earlier: "Fact[Any]", /) -> bool:
        return False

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
        """Prose always is, and so is a GM's move for someone else."""
        loud = any(fact.announced for fact in self.facts)
        return loud or self.speaks or self.stood_in_for is not None

    @property
    def passages(self) -> list[Passage]:
        return [passage for fact in self.facts for passage in fact.passages()]

    @property
    def speaks(self) -> bool:
        """Whether it has prose that all may read at once."""
        return any(p.text and p.shown is not Shown.LATER for p in self.passages)

    @property
    def lasting(self) -> bool:
        return all(fact.lasting for fact in self.facts)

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
        for _ in enact(state, self.facts, self.number, self.at, self.player):
            pass

    def all(self, kind: type[F]) -> list[F]:
        return [fact for fact in self.facts if isinstance(fact, kind)]

    def first(self, kind: type[F]) -> F | None:
        return next(iter(self.all(kind)), None)


def enact(
    state: S, facts: Iterable[Fact[S]], number: int, at: datetime, player: int
) -> Iterator[Fact[S]]:
    """Apply the facts of one entry, each before the next is asked for."""
    slot, cited, folio = 0, False, state.folio
    folio.ousted.clear()
    for fact in facts:
        state.now, cited = at, cited or fact.cites
        folio.used[player, fact.actor()] = number
        for passage in fact.passages():
            folio.used[player, passage.character] = number
            if passage.key is not None and not cited:
                folio.take(passage, Origin(number, slot), player)
            slot += 1
        fact.apply(state)
        for key in fact.releases(state) if folio.sealed else ():
            folio.sealed.pop(key, None)
        yield fact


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
    narrated: bool = False
    """Whether what is posted in its channel while it runs is part of it."""
    close_books: Callable[[S, Turn], Facts[S]] = _nothing
    """How it goes on once its bookkeeping channel is deleted."""
    postpone: Callable[[S, Turn], Facts[S]] = _nothing
    """The clock's move in place of `wake`, if it is to begin while its channel is claimed."""
    provisional: bool = False
    """Whether what it credits can be spent only once it is over."""
    resheet: Callable[[Entry, Mapping[int, Character]], Iterable[Character]] = lambda *_: ()
    """The sheets that an entry changes. They are committed with it."""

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
