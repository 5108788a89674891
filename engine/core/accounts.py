"""What outlives a game."""

from collections.abc import Mapping
from typing import NamedTuple


class Account(NamedTuple):
    """Something of a character's, such as Renown."""

    kind: str
    character: int
    about: int = 0

    @property
    def spent(self) -> "Account":
        """Spending has an account of its own, so that it never lowers what was earned."""
        return self._replace(kind=f"{self.kind} spent")


Balances = Mapping[Account, int]


class Purse(NamedTuple):
    earned: int
    held: int
    """As much of that as comes from games that still run."""
    spent: int

    @property
    def left(self) -> int:
        return max(self.earned - self.held - self.spent, 0)

    @property
    def overspent(self) -> int:
        return min(max(self.spent + self.held - self.earned, 0), self.spent)


class Credit(NamedTuple):
    """What one game has added to a character's account, before some moment and from then on."""

    game: int
    character: int
    before: int
    since: int
