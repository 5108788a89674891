"""Renown that a GM gives or takes outside any event. Each channel has a journal for it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import ClassVar

from engine import limits
from engine.core.game import Account, Fact, Facts, Rules, State, Turn
from engine.problems.state import RENOWN
from engine.refusal import Refusal, within
from engine.text.words import Words


@dataclass(kw_only=True)
class Book(State):
    opened: set[int] = field(default_factory=set)
    """The characters that it has given an opening balance."""
    adjusted: set[int] = field(default_factory=set)
    """The ledger forgets a character whose adjustments cancel out."""

    def weight(self, entries: int) -> int:
        return super().weight(entries) + 300 * len(self.opened)


class BookFact(Fact[Book], frozen=True):
    pass


class BookOpened(BookFact, frozen=True):
    announced: ClassVar[bool] = False

    def apply(self, book: Book) -> None:
        pass


class Adjusted(BookFact, frozen=True):
    character: int
    amount: int
    total: int
    own_favour: bool
    reason: Words

    def apply(self, book: Book) -> None:
        book.credit(Account(RENOWN, self.character), self.amount)
        book.adjusted.add(self.character)


class BalancesOpened(BookFact, frozen=True):
    """Renown that was earned before the bot kept count."""

    amounts: tuple[tuple[int, int], ...]
    """Pairs of a character and its balance."""
    own_favour: bool

    def apply(self, book: Book) -> None:
        for character, amount in self.amounts:
            book.credit(Account(RENOWN, character), amount)
            book.opened.add(character)


def open_book(book: Book, turn: Turn) -> Facts[Book]:
    yield BookOpened()


def adjust(book: Book, turn: Turn, character: int, amount: int, reason: Words) -> Facts[Book]:
    turn.require_gm(f"adjust {turn.house.currency}")
    if within(amount, -limits.POINTS, limits.POINTS, "The amount") == 0:
        raise Refusal("Give an amount to add, like 10, or to take away, like -10.")
    before = turn.balance(Account(RENOWN, character))
    if amount < 0 and before + amount < 0:
        raise Refusal(f"{turn.name(character)} has only {turn.house.points(before)} to take away.")
    yield Adjusted(character, amount, before + amount, amount > 0 and turn.owns(character), reason)


def open_balances(book: Book, turn: Turn, amounts: Mapping[int, int]) -> Facts[Book]:
    turn.require_gm("set opening balances")
    for amount in amounts.values():
        within(amount, 1, limits.POINTS, "An opening balance")
    yield BalancesOpened(tuple(amounts.items()), any(map(turn.owns, amounts)))


def overdrawn(turn: Turn, account: Account) -> str | None:
    what = f"the {turn.house.currency} of {turn.name(account.character)}"
    return what if turn.balance(account) < 0 else None


FACTS = (BookOpened, Adjusted, BalancesOpened)
BOOK = Rules("renown", Book, FACTS, overdrawn=overdrawn, aside=True, awaits=None)
