"""The buttons that every fight has."""

from typing import Generic

from cogs.pipeline.actions import button
from engine.core.game import Game
from engine.fights import rules, service
from engine.fights.state import G
from engine.refusal import Refusal
from engine.runtime.session import Session

LOBBY = 0
ENTERED = "You are in."


class Controls(Generic[G]):
    """A button's id holds its round, so that one on an earlier card does nothing."""

    def __init__(self, style: rules.Style[G]) -> None:
        self.style = style
        kind = style.rules.kind
        self.begin = button(f"{kind}-begin")(self._begin)
        self.back_out = button(f"{kind}-back-out")(self._back_out)
        self.give_up = button(f"{kind}-give-up")(self._give_up)

    async def at(
        self, session: Session, number: int, round_: int, *, even_if_over: bool = False
    ) -> Game[G]:
        """The fight that a button belongs to, if it is still where the button was offered."""
        game = await session.load(self.style.rules, number)
        if game.state.over and not even_if_over:
            raise Refusal("This fight is over.", game=number)
        if game.state.round != round_:
            raise Refusal(
                f"That card is old: the fight is in round {game.state.round} now.", game=number
            )
        return game

    async def _begin(self, session: Session, number: int) -> None:
        session.play(await self.at(session, number, LOBBY), rules.begin, self.style)

    async def _back_out(self, session: Session, number: int) -> None:
        session.play(await self.at(session, number, LOBBY), rules.back_out)

    async def _give_up(self, session: Session, number: int, round_: int) -> None:
        game = await self.at(session, number, round_)
        session.play(
            game,
            rules.give_up,
            self.style,
            service.leavers(session, game.state),
        )
