"""Finding the fight that a caller means, when they have named none."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic

from engine.characters import service as characters
from engine.characters.service import CHARACTERS
from engine.core.awaited import Awaited, Lobby
from engine.core.game import Game, Rules
from engine.core.server import Header
from engine.fights.service import title
from engine.fights.state import G
from engine.refusal import Refusal
from engine.runtime.lookup import ELSEWHERE, recent_games
from engine.runtime.session import Session
from engine.slices import sliced
from engine.text.words import listed, quote

_NAMED = 10
"""Of the fights that a command could mean."""


@dataclass(frozen=True)
class Search(Generic[G]):
    """Among the fights of one kind, of which a character is in one at most."""

    rules: Rules[G]
    starter: str
    """The command that starts one."""

    async def own(self, session: Session, character: str | None = None) -> Game[G]:
        """The fight that the caller, or the character named, is standing in."""
        meant = session.movable() if character is None else await self._standing(session, character)
        entered = await session.load_all(self.rules, session.server.games_with(meant))

        def fits(fight: G) -> bool:
            if character is None:
                return any(map(session.person(fight).plays, fight.active()))
            return any(number in meant for number in fight.active())

        if not (found := [game async for game in sliced(entered) if fits(game.state)]):
            await self._require_unskipped(session)
        who = "You are" if character is None else f"{quote(character)} is"
        nothing = f"{who} not in a {self.rules.kind} right now. Start one with {self.starter}."
        return _nearest(session, found, nothing)

    async def _standing(self, session: Session, typed: str) -> set[int]:
        """Those that a name fits best, of the characters that are standing in a fight."""
        server = session.server
        among = {number: server.characters[number] for number in server.games.entrants()}
        while named := {c.number for c in CHARACTERS.matches(typed, among.values())}:
            games = await session.load_all(self.rules, server.games_with(named))
            if standing := named & {number for game in games for number in game.state.active()}:
                return standing
            among = {number: sheet for number, sheet in among.items() if number not in named}
        return set()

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
        running = await self._here(session)
        here = [h for h in running if not lobby or h.in_lobby] or running
        entered = session.server.games.entered_by(filter(session.person().owns, session.movable()))
        games = await session.load_all(self.rules, (h for h in here if h.number in entered))
        if own := [g for g in games if any(map(session.person(g.state).owns, g.state.active()))]:
            return only(session, own)
        if here:
            return await self._only(session, here)
        try:
            return await self.own(session)
        except Refusal:
            if not session.is_gm:
                raise
        raise Refusal(f"No {self.rules.kind} is running in this channel. {ELSEWHERE}")

    async def lobby(self, session: Session) -> Game[G]:
        """One in this channel that the caller can join, or else a challenge to them."""
        me = session.player.number
        joinable = [
            header
            for header in await self._here(session)
            if (awaits := header.awaits) and awaits.lobby
            if awaits.lobby is Lobby.OPEN or me in awaits.players
        ]
        return await (self._only(session, joinable) if joinable else self.challenge(session))

    async def challenge(self, session: Session) -> Game[G]:
        nothing = f"No {self.rules.kind} is waiting for you to join. Start one with {self.starter}."
        challenges = await session.load_all(self.rules, await self._challenges(session))
        return _nearest(session, challenges, nothing)

    async def declinable(self, session: Session) -> Game[G]:
        """One that has not begun, and that the caller is in or is challenged to."""

        def fits(fight: G) -> bool:
            person = session.person(fight)
            concerned = fight.invited == person.player or any(map(person.plays, fight.fighters))
            return concerned and not fight.round

        concerned = await self._challenges(session) + session.server.games_with(session.movable())
        lobbies = {h.number: h for h in concerned if h.in_lobby}
        games = await session.load_all(self.rules, map(lobbies.__getitem__, sorted(lobbies)))
        found = [game async for game in sliced(games) if fits(game.state)]
        return _nearest(session, found, "You have no challenge to decline or withdraw.")

    async def _challenges(self, session: Session) -> list[Header]:
        return await session.awaiting(Awaited(players=(session.player.number,)), self.rules)

    async def _here(self, session: Session) -> list[Header]:
        await session.survey(self.rules)
        return session.running_here(self.rules.kind)

    async def _only(self, session: Session, headers: list[Header]) -> Game[G]:
        named = await session.load_all(self.rules, headers[:_NAMED])
        return only(session, named, len(headers) - len(named))


async def locate(
    session: Session, rules: Rules[G], fits: Callable[[G], bool], otherwise: str
) -> Game[G]:
    """The one running fight that a command can mean. It reads them all, as `Search` does not."""
    found = [game for game in await session.running(rules) if fits(game.state)]
    return _nearest(session, found, otherwise)


def _nearest(session: Session, found: list[Game[G]], otherwise: str) -> Game[G]:
    """Those in this channel come first."""
    if not found:
        raise Refusal(otherwise)
    here = [game for game in found if session.is_here(session.server.games[game.number])]
    return only(session, here or found)


def only(session: Session, found: list[Game[G]], unread: int = 0) -> Game[G]:
    if len(found) > 1:
        titles = [f"#{g.number} {title(session.server, g.state)}" for g in found[:_NAMED]]
        if others := len(found) + unread - len(titles):
            titles.append(f"{others:,} more")
        names = listed(titles, "or", most=len(titles))
        raise Refusal(f"That could be {names}. Say which in the game option.")
    return found[0]
