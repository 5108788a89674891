"""The options that name a fight, its fighters and its sides."""

from collections.abc import Iterable
from typing import Generic

from cogs.pipeline.character_option import suggest_characters
from cogs.pipeline.commands import Options, Suggestion, suggest, suggests
from cogs.pipeline.game_option import find_game, games
from engine.characters.service import CHARACTERS
from engine.core.game import Game
from engine.fights import rules, service
from engine.fights.finding import Search
from engine.fights.state import G
from engine.runtime.session import Session


class Finder(Generic[G]):
    """Each method gives the fight in the `game` option, or else what `Search` finds."""

    def __init__(self, style: rules.Style[G], starter: str) -> None:
        self._search = Search(style.rules, starter)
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
        return await self._named(session, game) or await self._search.own(session, character)

    async def own_or_last(
        self, session: Session, game: str | None, character: str | None = None
    ) -> Game[G]:
        named = await self._named(session, game)
        return named or await self._search.own_or_last(session, character)

    async def own_or_here(
        self, session: Session, game: str | None, *, lobby: bool = False
    ) -> Game[G]:
        named = await self._named(session, game)
        return named or await self._search.own_or_here(session, lobby=lobby)

    async def lobby(self, session: Session, game: str | None) -> Game[G]:
        return await self._named(session, game) or await self._search.lobby(session)

    async def challenge(self, session: Session, game: str | None) -> Game[G]:
        return await self._named(session, game) or await self._search.challenge(session)

    async def declinable(self, session: Session, game: str | None) -> Game[G]:
        return await self._named(session, game) or await self._search.declinable(session)

    async def _named(self, session: Session, game: str | None) -> Game[G] | None:
        return None if game is None else await find_game(session, game, self.kind)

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
