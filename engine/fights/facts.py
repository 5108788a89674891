"""What can happen in any fight."""

from typing import ClassVar

from engine.core.game import Fact
from engine.fights.state import AnyFight, Ending, Exit
from engine.text.words import Words


class FightFact(Fact[AnyFight], frozen=True):
    pass


class LobbyOpened(FightFact, frozen=True):
    invited: int | None
    open: bool

    def apply(self, fight: AnyFight) -> None:
        fight.invited, fight.open = self.invited, self.open
        fight.start_waiting()


class Accepted(FightFact, frozen=True):
    announced: ClassVar[bool] = False

    def apply(self, fight: AnyFight) -> None:
        fight.invited = None
        fight.start_waiting()


class SideNamed(FightFact, frozen=True):
    announced: ClassVar[bool] = False

    side: int
    name: Words

    def apply(self, fight: AnyFight) -> None:
        fight.side_names[self.side] = self.name


class LeftLobby(FightFact, frozen=True):
    announced: ClassVar[bool] = False

    character: int

    def apply(self, fight: AnyFight) -> None:
        side = fight.fighters.pop(self.character).side
        if side not in fight.sides():
            fight.side_names.pop(side, None)


class Began(FightFact, frozen=True):
    def apply(self, fight: AnyFight) -> None:
        fight.round = 1
        fight.start_waiting()


class Shelved(FightFact, frozen=True):
    """A round's card stays where it is, and the fight goes on beneath what follows it."""

    announced: ClassVar[bool] = False
    routine: ClassVar[bool] = True

    round: int

    def apply(self, fight: AnyFight) -> None:
        fight.shelved = self.round


class Exited(FightFact, frozen=True):
    character: int
    how: Exit

    def apply(self, fight: AnyFight) -> None:
        with fight.still_waiting():
            fight.put_out(self.character, self.how)


class FightEnded(FightFact, frozen=True):
    ending: Ending
    winner: int | None = None
    by: int | None = None
    reason: Words | None = None

    def apply(self, fight: AnyFight) -> None:
        fight.over, fight.ending, fight.winner = True, self.ending, self.winner
        fight.called_off_by, fight.reason = self.by, self.reason
        fight.close()


FACTS = (LobbyOpened, Accepted, SideNamed, LeftLobby, Began, Exited, FightEnded, Shelved)
