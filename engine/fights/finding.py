"""Finding the fight that a caller means, when they have named none."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic

from engine.characters import service as characters
from engine.characters.service import CHARACTERS
from engine.core.game import Game, Rules
from engine.fights.service import title
from engine.fights.state import G
from engine.refusal import Refusal
from engine.runtime.lookup import ELSEWHERE, recent_games
from engine.runtime.session import Session
from engine.text.words import listed, quote


@dataclass(frozen=True)
class Search(Generic[G]):
    """Among the fights of one kind, of which a character is in one at most."""

    rules: Rules[G]
    starter: str
    """The command that starts one."""

    async def own(self, session: Session, character: str | None = None) -> Game[G]:
        """The fight that the caller, or the character named, is standing in."""
        running = await session.running(self.rules)
        standing = {n for game in running for n in game.state.active()}
        sheets = [session.server.characters[number] for number in standing]
        meant = {c.number for c in CHARACTERS.matches(character, sheets)} if character else set()

        def fits(fight: G) -> bool:
            if character is None:
                return any(map(session.person(fight).plays, fight.active()))
            return not meant.isdisjoint(fight.active())

        if not any(fits(game.state) for game in running):
            await self._require_unskipped(session)
        who = "You are" if character is None else f"{quote(character)} is"
        nothing = f"{who} not in a {self.rules.kind} right now. Start one with {self.starter}."
        return await locate(session, self.rules, fits, nothing)

    async def _require_unskipped(self, session: Session) -> None:
        """Someone who comes back late learns what became of their last fight here."""
        for game in await recent_games(session, self.rules.kind):
            owns = session.person(game.state).owns
            if any(map(owns, game.state.absentees())):
                raise Refusal(
                    f"You were skipped in {self.rules.kind} #{game.number}, after it had waited "
                    f"for you. See /history, or start a new one with {self.starter}."
                )
            if any(map(owns, game.state.fighters)):
                return

    async def own_or_last(self, session: Session, character: str | None = None) -> Game[G]:
        """The same; or for those who have fallen or won, their last fight in the channel."""
        try:
            return await self.own(session, character)
        except Refusal:
            wanted = character and characters.find(session, character).number
            for last in await recent_games(session, self.rules.kind):
                person, fighters = session.person(last.state), last.state.fighters
                if wanted in fighters if wanted else any(map(person.plays, fighters)):
                    return last
            raise

    async def own_or_here(self, session: Session, *, lobby: bool = False) -> Game[G]:
        """For what a GM may do to any fight: the caller's own, or one in this channel."""
        running = await session.running(self.rules, here=True)
        here = [g for g in running if not (lobby and g.state.round)] or running
        here = [g for g in here if any(map(session.person(g.state).owns, g.state.active()))] or here
        if here:
            return only(session, here)
        try:
            return await self.own(session)
        except Refusal:
            if not session.is_gm:
                raise
        raise Refusal(f"No {self.rules.kind} is running in this channel. {ELSEWHERE}")

    async def lobby(self, session: Session) -> Game[G]:
        """One in this channel that the caller can join, or else a challenge to them."""
        here = [g for g in await session.running(self.rules, here=True) if not g.state.round]
        joinable = [g for g in here if g.state.open or g.state.invited == session.player.number]
        return only(session, joinable) if joinable else await self.challenge(session)

    async def challenge(self, session: Session) -> Game[G]:
        me = session.player.number
        nothing = f"No {self.rules.kind} is waiting for you to join. Start one with {self.starter}."
        return await locate(session, self.rules, lambda fight: fight.invited == me, nothing)

    async def declinable(self, session: Session) -> Game[G]:
        """One that has not begun, and that the caller is in or is challenged to."""

        def fits(fight: G) -> bool:
            person = session.person(fight)
            concerned = fight.invited == person.player or any(map(person.plays, fight.fighters))
            return concerned and not fight.round

        nothing = "You have no challenge to decline or withdraw."
        return await locate(session, self.rules, fits, nothing)


async def locate(
    session: Session, rules: Rules[G], fits: Callable[[G], bool], otherwise: str
) -> Game[G]:
    """The one running fight that a command can mean, looking in this channel first."""
    found = [game for game in await session.running(rules) if fits(game.state)]
    found = [game for game in found if session.is_here(session.server.games[game.number])] or found
    if not found:
        raise Refusal(otherwise)
    return only(session, found)


def only(session: Session, found: list[Game[G]]) -> Game[G]:
    if len(found) > 1:
        names = listed((f"#{g.number} {title(session.server, g.state)}" for g in found), "or")
        raise Refusal(f"That could be {names}. Say which in the game option.")
    return found[0]
