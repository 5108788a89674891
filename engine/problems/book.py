"""Renown that a GM gives or takes outside any event. Each channel has a journal for it."""

from typing import ClassVar

from engine import limits
from engine.core.game import Account, Fact, Facts, Rules, State, Turn
from engine.problems.state import RENOWN
from engine.refusal import Refusal, within
from engine.text.words import Words


class BookFact(Fact[State], frozen=True):
    pass


class BookOpened(BookFact, frozen=True):
    announced: ClassVar[bool] = False

    def apply(self, book: State) -> None:
        pass


class Adjusted(BookFact, frozen=True):
    character: int
    amount: int
    total: int
    own_favour: bool
    reason: Words

    def apply(self, book: State) -> None:
        book.credit(Account(RENOWN, self.character), self.amount)


def open_book(book: State, turn: Turn) -> Facts[State]:
    yield BookOpened()


def adjust(book: State, turn: Turn, character: int, amount: int, reason: Words) -> Facts[State]:
    turn.require_gm("adjust Renown")
    if within(amount, -limits.POINTS, limits.POINTS, "The amount") == 0:
        raise Refusal("Give an amount to add, like 10, or to take away, like -10.")
    before = turn.balance(Account(RENOWN, character))
    if amount < 0 and before + amount < 0:
        raise Refusal(f"{turn.name(character)} has only {before} RP to take away.")
    yield Adjusted(character, amount, before + amount, amount > 0 and turn.owns(character), reason)


def overdrawn(turn: Turn, account: Account) -> str | None:
    return f"the Renown of {turn.name(account.character)}" if turn.balance(account) < 0 else None


BOOK = Rules("renown", State, (BookOpened, Adjusted), overdrawn=overdrawn, aside=True, awaits=None)
