"""What can happen in a conflict."""

from collections.abc import Hashable, Iterable
from typing import ClassVar, Self

from msgspec.structs import replace

from engine.characters.access import has_charge_of
from engine.core.game import Fact, Person
from engine.core.prose import Passage, Shown
from engine.diceless.accounts import Payment, debit, refund
from engine.diceless.conflict_sight import post_seen_by
from engine.diceless.state.conflict import Conflict, Ending, Exit, Move, Party, Phase, Post, Total
from engine.text.words import Words


class ConflictFact(Fact[Conflict], frozen=True):
    pass


class QuietFact(ConflictFact, frozen=True):
    """One that the live card shows by itself."""

    announced: ClassVar[bool] = False


# The lobby


class Opened(ConflictFact, frozen=True):
    number: int
    title: Words | None
    invited: int | None
    parent: int | None = None

    def apply(self, conflict: Conflict) -> None:
        conflict.number, conflict.title, conflict.parent = self.number, self.title, self.parent
        conflict.invited, conflict.asked = self.invited, [self.invited] if self.invited else []
        conflict.start_waiting()


class Joined(QuietFact, frozen=True):
    character: int
    side: int
    by: int | None = None
    """The player who entered the character."""

    def apply(self, conflict: Conflict) -> None:
        conflict.parties[self.character] = Party(self.character, self.side, self.by)
        conflict.hold_parent(self.character, 1)
        conflict.answered(self.character)


class Withdrew(QuietFact, frozen=True):
    character: int

    def apply(self, conflict: Conflict) -> None:
        conflict.parties.pop(self.character, None)
        conflict.answered(self.character)


# The course of an exchange


class ExchangeBegan(QuietFact, frozen=True):
    exchange: int

    def apply(self, conflict: Conflict) -> None:
        conflict.exchange, conflict.phase, conflict.asked = self.exchange, Phase.SETTLING, []
        for party in conflict.present:
            party.move = None


class Asked(QuietFact, frozen=True):
    phase: Phase
    characters: tuple[int, ...]
    subject: int | None = None

    def apply(self, conflict: Conflict) -> None:
        conflict.phase, conflict.subject = self.phase, self.subject
        conflict.asked = list(self.characters)
        conflict.question += 1
        conflict.start_waiting()


class Prompted(ConflictFact, frozen=True):
    """A new live card. In an entry of its own, so that the posts before it keep their message."""

    routine: ClassVar[bool] = True

    child: int | None = None

    def apply(self, conflict: Conflict) -> None:
        conflict.child = self.child


class Posted(QuietFact, frozen=True):
    sealed: ClassVar[bool] = True

    post: Post

    def apply(self, conflict: Conflict) -> None:
        post, party = self.post, conflict.parties[self.post.character]
        conflict.sealed.append(post)
        conflict.answered(post.character)
        debit(conflict, post.character, ((b.score.key, b.amount) for b in post.boosts))
        if post.ante:
            party.antes, party.anted_in = (*party.antes, (post.ante.key, 1)), post.exchange
            debit(conflict, post.character, [(post.ante.key, 1)])

    def passages(self) -> tuple[Passage, ...]:
        post = self.post
        key = (post.batch, post.character)
        return (Passage("post.text", post.text, post.character, Shown.LATER, key),)

    def seen_by(self, reader: Person, conflict: Conflict) -> Self | None:
        post = post_seen_by(reader, conflict, self.post)
        return replace(self, post=post) if post else None


class Revealed(ConflictFact, frozen=True):
    reveals: ClassVar[bool] = True

    batch: int

    def apply(self, conflict: Conflict) -> None:
        for post in conflict.sealed:
            party = conflict.parties[post.character]
            party.posts.append(post)
            party.move = post.move
            if post.goal:  # a ruling was about the old goal
                conflict.compatible = {p for p in conflict.compatible if post.character not in p}
        conflict.sealed, conflict.batch, conflict.phase = [], self.batch + 1, Phase.SETTLING
        conflict.settling = set()

    def releases(self, conflict: Conflict) -> Iterable[Hashable]:
        return [(self.batch, character) for character in conflict.parties]


class Chased(ConflictFact, frozen=True):
    """A pursuer denies an escape, or the runner answers."""

    character: int
    runner: int
    spent: int
    payment: Payment

    def apply(self, conflict: Conflict) -> None:
        conflict.chase[self.character] = self.spent
        conflict.answered(self.character)
        debit(conflict, self.character, self.payment)

    def seen_by(self, reader: Person, conflict: Conflict) -> Self:
        return self if has_charge_of(reader, self.character) else replace(self, payment=())


class Allowed(QuietFact, frozen=True):
    """An opponent does not stand in the way of an escape or a fold."""

    character: int

    def apply(self, conflict: Conflict) -> None:
        conflict.answered(self.character)


class Denied(ConflictFact, frozen=True):
    runner: int
    by: tuple[int, ...]

    def apply(self, conflict: Conflict) -> None:
        conflict.parties[self.runner].move = None
        conflict.phase, conflict.chase = Phase.SETTLING, {}


class FoldRefused(ConflictFact, frozen=True):
    folder: int
    by: int

    def apply(self, conflict: Conflict) -> None:
        conflict.parties[self.folder].move = Move.STAY
        conflict.phase, conflict.asked = Phase.SETTLING, []


class Left(ConflictFact, frozen=True):
    character: int
    how: Exit

    def apply(self, conflict: Conflict) -> None:
        conflict.parties[self.character].left = self.how
        conflict.settling = set()  # it was agreed on other terms
        conflict.answered(self.character)
        conflict.phase, conflict.chase = Phase.SETTLING, {}


class Skipped(ConflictFact, frozen=True):
    characters: tuple[int, ...]

    def apply(self, conflict: Conflict) -> None:
        conflict.asked = []


class Departed(ConflictFact, frozen=True):
    """A party's player has been forgotten. It folds once the present question is settled."""

    character: int

    def apply(self, conflict: Conflict) -> None:
        conflict.departed.add(self.character)
        conflict.answered(self.character)
        if conflict.phase is Phase.POSTS and not (conflict.asked or conflict.sealed):
            conflict.phase = Phase.SETTLING


class Resumed(ConflictFact, frozen=True):
    """After drilling down."""

    def apply(self, conflict: Conflict) -> None:
        conflict.phase = Phase.SETTLING
        for party in conflict.making(Move.DRILL):
            party.move = Move.STAY


# Helpers and GMs


class Helped(ConflictFact, frozen=True):
    helper: int
    character: int
    total: Total

    def apply(self, conflict: Conflict) -> None:
        conflict.parties[self.character].helpers[self.helper] = self.total


class Modified(ConflictFact, frozen=True):
    character: int
    totals: tuple[Total, ...]
    modifier: int
    reason: Words | None
    replaced: tuple[int, ...] = ()
    """The earlier modifier of each of those totals."""

    def apply(self, conflict: Conflict) -> None:
        conflict.parties[self.character].modifiers |= dict.fromkeys(self.totals, self.modifier)


class GoalsRuled(ConflictFact, frozen=True):
    characters: tuple[int, int]
    clash: bool
    reason: Words | None

    def apply(self, conflict: Conflict) -> None:
        rule = conflict.compatible.discard if self.clash else conflict.compatible.add
        rule(frozenset(self.characters))


# The end


class OfferedToSettle(ConflictFact, frozen=True):
    characters: tuple[int, ...]

    def apply(self, conflict: Conflict) -> None:
        conflict.settling.update(self.characters)


class Judged(ConflictFact, frozen=True):
    """One party's standing after the final efforts."""

    character: int
    offense: int
    defense: int
    against: int
    """The highest Defense among the opponents."""
    has_reserve: bool
    clashes: bool
    """With the goal of another who would win."""

    def apply(self, conflict: Conflict) -> None:
        pass

    @property
    def gets_through(self) -> bool:
        return self.offense > self.against


class AntesReturned(QuietFact, frozen=True):
    character: int

    def apply(self, conflict: Conflict) -> None:
        refund(conflict, self.character, conflict.parties[self.character].antes)


class ReserveLost(QuietFact, frozen=True):
    character: int
    payment: Payment

    def apply(self, conflict: Conflict) -> None:
        debit(conflict, self.character, self.payment)

    def seen_by(self, reader: Person, conflict: Conflict) -> Self:
        return self if has_charge_of(reader, self.character) else replace(self, payment=())


class Ended(ConflictFact, frozen=True):
    ending: Ending
    winners: tuple[int, ...] = ()
    conceded: bool = False
    """By a fold, which gives up only the winners' original goals."""
    reason: Words | None = None

    def apply(self, conflict: Conflict) -> None:
        conflict.over, conflict.asked = True, []
        conflict.ending, conflict.winners = self.ending, self.winners
        for character in conflict.parties:
            conflict.hold_parent(character, -1)


FACTS = (
    Joined,
    Withdrew,
    ExchangeBegan,
    Asked,
    Posted,
    Allowed,
    AntesReturned,
    ReserveLost,
    Opened,
    Prompted,
    Revealed,
    Chased,
    Denied,
    FoldRefused,
    Left,
    Skipped,
    Departed,
    Resumed,
    Helped,
    Modified,
    GoalsRuled,
    OfferedToSettle,
    Judged,
    Ended,
)
