"""Changing a server so that the changes can be taken back, since a huge one is slow to read."""

from engine.core.game import Account
from engine.core.server import Record, Server


class Savepoint:
    def __init__(self, server: Server) -> None:
        self._server = server
        self._latest_play = server.latest_play
        self._records: list[tuple[Record, Record | None]] = []
        """Each with the one that it has replaced."""
        self._balances: dict[Account, int | None] = {}

    def put(self, record: Record) -> bool:
        """Take in a record, and tell whether it is new."""
        replaced = self._server.swap(record)
        self._records.append((record, replaced))
        return replaced is None

    def credit(self, account: Account, amount: int) -> None:
        balances = self._server.balances
        self._balances.setdefault(account, balances.get(account))
        balances[account] = balances.get(account, 0) + amount

    def restore(self) -> None:
        server = self._server
        while self._records:
            record, replaced = self._records.pop()
            if replaced is None:
                server.remove(record)
            else:
                server.put(replaced)
        while self._balances:
            account, balance = self._balances.popitem()
            if balance is None:
                del server.balances[account]
            else:
                server.balances[account] = balance
        server.latest_play = self._latest_play
