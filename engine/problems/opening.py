"""Opening balances: the Renown that characters bring with them. Each can have one."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from engine.core.game import Account
from engine.problems.book import BOOK, open_balances, open_book
from engine.problems.state import RENOWN
from engine.refusal import Refusal
from engine.runtime import lookup, undo
from engine.runtime.session import Session


class Outcome(Enum):
    SET = auto()
    HAD_ONE = auto()
    EARNED_HERE = auto()
    """The amount may count that Renown again, as an export of this server does."""


class Opening(NamedTuple):
    amount: int
    outcome: Outcome
    balance: int
    """Afterwards."""


def balance_of(session: Session, character: int) -> int:
    """As files have it. Without what was spent, or another server would let that be spent again."""
    account, balances = Account(RENOWN, character), session.server.balances
    return balances.get(account, 0) - balances.get(account.spent, 0)


async def bring_in(
    session: Session, amounts: Mapping[int, int], *, on_top: bool = False
) -> dict[int, Opening]:
    """By character, all in one entry. Only `on_top` adds to Renown that was earned here."""
    session.person().require_gm("set opening balances")
    books = await session.running(BOOK) if amounts else []
    opened = set[int]().union(*(book.state.opened for book in books))
    adjusted = set[int]().union(*(book.state.adjusted for book in books))

    def outcome(character: int) -> Outcome:
        if character in opened:
            return Outcome.HAD_ONE
        earned = character in adjusted or session.server.balances.get(Account(RENOWN, character))
        return Outcome.EARNED_HERE if earned and not on_top else Outcome.SET

    outcomes = {character: outcome(character) for character in amounts}
    if due := {c: amount for c, amount in amounts.items() if outcomes[c] is Outcome.SET}:
        # Not a thread's parent's, where its card would tell of a thread that may be private.
        here = (
            b for b in books if session.server.games[b.number].channel == session.caller.channel
        )
        if (book := next(here, None)) is None:
            session.play(book := session.new_game(BOOK), open_book)
        session.play(book, open_balances, due)
    return {c: Opening(amounts[c], outcomes[c], balance_of(session, c)) for c in amounts}


async def take_back(session: Session, number: int, entry: int) -> None:
    """Those characters can then be given another."""
    session.person().require_gm("undo opening balances")
    await lookup.require_standing(session, number, entry)
    latest, _ = undo.latest_move(await session.journal(BOOK, number))
    if latest.number != entry:
        raise Refusal(
            f"{session.server.rules.currency} has been changed in this channel since. "
            f"Take that back first, with /undo game: {number}, "
            "or mend one balance with /renown adjust."
        )
    await undo.undo(session, await session.load(BOOK, number))
