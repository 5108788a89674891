"""Finding the fight that a command means, and suggesting its fighters."""

from collections.abc import Callable, Iterable
from typing import Generic

from cogs.pipeline.commands import Options, Suggestion, suggest, suggests
from cogs.pipeline.game_option import find_game, games
from cogs.ui.characters import suggest_characters
from engine.characters import service as characters
from engine.characters.service import CHARACTERS
from engine.core.game import Game
from engine.fights import rules, service
from engine.fights.state import G
from engine.refusal import Refusal
from engine.runtime.lookup import recent_games
from engine.runtime.session import Session
from engine.text import words


class Finder(Generic[G]):
    """Most commands name no fight, since a character is in one at most."""

    def __init__(self, style: rules.Style[G], starter: str) -> None:
        self._how = f"Start one with {starter}."
        self.style = style
        self.kind = style.rules.kind
        self.games = games(self.kind, running=True)
        self.entrants = suggests(self._entrants)
        self.fighters = suggests(self._fighters)
        self.targets = suggests(self._targets)
        self.sides = suggests(self._sides)

    async def own(
        self, session: Session, game: str | None, character: str | None = None
    ) -> Game[G]:
        """The fight that the caller, or the character named, is standing in."""

        def fits(fight: G) -> bool:
            if character is None:
                return any(map(session.person(fight).plays, fight.active()))
            return bool(
                CHARACTERS.matches(
                    character, [session.server.characters[n] for n in fight.active()]
                )
            )

        who = "You are" if character is None else f"{words.quote(character)} is"
        return await self.where(
            session, game, fits, f"{who} not in a {self.kind} right now. {self._how}"
        )

    async def own_or_last(
        self, session: Session, game: str | None, character: str | None = None
    ) -> Game[G]:
        """The same; or for those who have fallen or won, their last fight in the channel."""
        try:
            return await self.own(session, game, character)
        except Refusal as refusal:
            wanted = character and characters.find(session, character).number
            for last in await recent_games(session, self.kind) if game is None else ():
                person, fighters = session.person(last.state), last.state.fighters
                if wanted in fighters if wanted else any(map(person.plays, fighters)):
                    return last
            raise refusal from None

    async def own_or_here(
        self, session: Session, game: str | None, *, lobby: bool = False
    ) -> Game[G]:
        """For what a GM may do to any fight: the caller's own, or one in this channel."""
        running = await session.running(self.style.rules, here=True)
        here = [g for g in running if not (lobby and g.state.round)] or running
        here = [g for g in here if any(map(session.person(g.state).owns, g.state.active()))] or here
        if game is not None or not here:
            return await self.own(session, game)
        return service.only(session, here)

    async def lobby(self, session: Session, game: str | None) -> Game[G]:
        """One in this channel that the caller can join, or else a challenge to them."""
        here = [g for g in await session.running(self.style.rules, here=True) if not g.state.round]
        joinable = [g for g in here if g.state.open or g.state.invited == session.player.number]
        if game is None and joinable:
            return service.only(session, joinable)
        return await self.challenge(session, game)

    async def challenge(self, session: Session, game: str | None) -> Game[G]:
        me = session.player.number
        nothing = f"No {self.kind} is waiting for you to join. {self._how}"
        return await self.where(session, game, lambda fight: fight.invited == me, nothing)

    async def where(
        self, session: Session, game: str | None, fits: Callable[[G], bool], otherwise: str
    ) -> Game[G]:
        if game is not None:
            return await find_game(session, game, self.kind)
        return await service.locate(session, self.style.rules, fits, otherwise)

    async def _entrants(self, session: Session, typed: str, _: Options) -> Iterable[Suggestion]:
        blank = session.new_game(self.style.rules).state
        return suggest_characters(
            session, typed, await service.free_characters(session, self.style.rules, blank)
        )

    async def _fighters(
        self, session: Session, typed: str, options: Options
    ) -> Iterable[Suggestion]:
        fight = (await self.own_or_here(session, options.game)).state
        person = session.person(fight)
        movable = [person.characters[n] for n in fight.active() if person.gm or person.plays(n)]
        return suggest_characters(session, typed, movable)

    async def _targets(
        self, session: Session, typed: str, options: Options
    ) -> Iterable[Suggestion]:
        fight = (await self.own(session, options.game, options.character)).state
        fighter = fight.fighters[service.own_fighters(session, fight, options.character)[0]]
        opponents = [
            session.server.characters[other.character] for other in fight.opponents(fighter)
        ]
        return suggest(CHARACTERS, typed, opponents)

    async def _sides(self, session: Session, typed: str, options: Options) -> Iterable[Suggestion]:
        fight = (await self.lobby(session, options.game)).state
        return suggest(service.side_catalog(session.server, fight), typed, fight.sides())
