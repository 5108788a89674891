"""The half of a session that only reads: who is calling, and the games that they ask about."""

from collections import Counter
from collections.abc import Iterable, MutableMapping
from datetime import datetime
from itertools import chain
from typing import Any, TypeVar

from msgspec.structs import replace

from engine.core.accounts import Credit, Purse
from engine.core.awaited import Awaited
from engine.core.caller import Access, Caller
from engine.core.dice import Die
from engine.core.game import CLOCK, Account, Entry, Game, Kinds, Person, Rules, S, State
from engine.core.headers import RUNNING
from engine.core.scene import Scene
from engine.core.server import GameKey, Header, Player, Server
from engine.core.sheet import Character
from engine.refusal import Refusal
from engine.slices import sliced
from engine.store.database import Database
from engine.store.footprints import Extent, Footprints
from engine.store.journals import Journal, dice_rolled
from engine.store.messages import Messages
from engine.text import words

T = TypeVar("T")

_SHORT = 100
"""Entries that are replayed in a millisecond or two."""


class Visit:
    def __init__(
        self,
        caller: Caller,
        server: Server,
        now: datetime,
        database: Database,
        cache: MutableMapping[GameKey, Game[Any]],
        kinds: Kinds,
    ) -> None:
        self.caller = caller
        self.server = server
        self.now = now
        self.kinds = kinds
        self.loaded: dict[int, Game[Any]] = {}
        self._database = database
        self._cache = cache

    # Who is calling

    @property
    def player(self) -> Player:
        """The caller. A newcomer is stored only when they first change something."""
        if self.caller.user is None:
            return Player(CLOCK, None, "")
        return self._player(self.caller.user, self.caller.name)

    @property
    def is_gm(self) -> bool:
        return self.caller.manages_server or self.server.setup.gm_role in self.caller.roles

    def person(self, state: State | None = None) -> Person:
        """The caller's standing in the server, or at one game."""
        return Person(**self._standing(state))

    def _standing(self, state: State | None) -> dict[str, Any]:
        server, player = self.server, self.player.number
        gm = self.is_gm or (state is not None and player in state.gms)
        impartial = gm and not (state and self._plays_one_of(state.contestants()))
        return {
            "player": player,
            "gm": impartial,
            "characters": server.characters,
            "playing_gm": gm and not impartial,
            "playing_in": server.games_of(player) if gm else (),
            "approval": server.setup.approval,
            "house": server.rules,
        }

    def _plays_one_of(self, characters: Iterable[int]) -> bool:
        me, sheets = self.player.number, map(self.server.characters.__getitem__, characters)
        return any(sheet.player == me and not sheet.npc for sheet in sheets)

    def own_characters(self) -> list[Character]:
        return [c for c in self.server.characters_of(self.player.number) if not c.npc]

    def last_used(self, character: Character) -> int:
        """The entry in which the caller last played it, in a game that this visit has read."""
        key = self.player.number, character.number
        return max((game.state.folio.used.get(key, 0) for game in self.loaded.values()), default=0)

    def last_used_first(self, characters: Iterable[Character]) -> list[Character]:
        return sorted(characters, key=self.last_used, reverse=True)

    def movable(self) -> tuple[int, ...]:
        """The characters that the caller may play in some game: their own, and a GM's NPCs."""
        own = self.server.characters_of(self.player.number, retired=True)
        return (*(c.number for c in own if not c.npc), *(self.server.npcs if self.is_gm else ()))

    def as_awaited(self) -> Awaited:
        """Each way in which a game can wait for the caller."""
        return Awaited(self.movable(), (self.player.number,), self.is_gm, anyone=True)

    def _player(self, user: int, name: str) -> Player:
        known = self.server.users.get(user)
        if known and known.name == name:
            return known
        name = words.one_line(name) or "Someone"
        return (
            replace(known, name=name) if known else Player(len(self.server.players) + 1, user, name)
        )

    # Reading

    async def load(self, rules: Rules[S], number: int) -> Game[S]:
        header = self.server.games.get(number)
        if header is None or header.kind != rules.kind:
            raise Refusal(f"There is no {rules.kind} #{number} in this server.")
        if (game := self._at_hand(header)) is None:
            game = await self.journal_of(rules, number).replay()
            self._cache[self.server.id, number] = game
        self.loaded[number] = game
        return game

    async def load_many(
        self, headers: Iterable[Header], kinds: Kinds | None = None
    ) -> list[Game[Any]]:
        """Short games share their queries."""
        wanted, kinds, short = list(headers), kinds or self.kinds, {}
        async for header in sliced(wanted):
            if header.entries <= _SHORT and not self._at_hand(header):
                short[header.number] = Extent(header.kind, header.entries)
        footprints = Footprints(self._database.reader, kinds, self.server.id, self.player.number)
        async for number, journal in footprints.journals(short):
            rules = kinds[short[number].kind]
            game = Game(rules, number, rules.replay(journal), len(journal))
            self.loaded[number] = self._cache[self.server.id, number] = game
        return [await self.load(kinds[h.kind], h.number) async for h in sliced(wanted)]

    async def load_all(self, rules: Rules[S], headers: Iterable[Header]) -> list[Game[S]]:
        """Those among them that are of one kind."""
        fitting = (header for header in headers if header.kind == rules.kind)
        return await self.load_many(fitting, {rules.kind: rules})

    def _at_hand(self, header: Header) -> Game[Any] | None:
        game = self.loaded.get(header.number) or self._cache.get((self.server.id, header.number))
        return game if game and game.entries == header.entries else None

    async def running(self, rules: Rules[S], *, here: bool = False) -> list[Game[S]]:
        """The unfinished games of a kind: in the server, or in this channel and its parent."""
        if here:
            return await self.load_all(rules, self.running_here(rules.kind))
        return await self.load_all(rules, self.server.running_of(rules.kind))

    def running_here(self, kind: str) -> list[Header]:
        """The oldest first."""
        shelves = self.server.games.shelves(self.channels, [kind], RUNNING)
        return [self.server.running[number] for number in sorted(chain(*shelves))]

    async def awaiting(self, whom: Awaited, *kinds: Rules[Any]) -> list[Header]:
        """The running games of these kinds that may wait for any of them, the oldest first."""
        for rules in kinds:
            await self.survey(rules)
        names, running = {rules.kind for rules in kinds}, self.server.running
        found = (running[number] for number in sorted(self.server.games.awaiting(whom)))
        return [header for header in found if header.kind in names]

    async def survey(self, rules: Rules[Any]) -> None:
        """Work out whom a kind's running games await, where an earlier release has stored them."""
        games = self.server.games
        if rules.awaits is None or rules.kind in games.surveyed:
            return
        running = self.server.running_of(rules.kind)
        unknown = await self.load_all(rules, (h for h in running if h.awaits is None))
        async for game in sliced(unknown):
            self.server.put(replace(games[game.number], awaits=rules.awaits(game.state)))
        games.surveyed.add(rules.kind)

    @property
    def channels(self) -> tuple[int | None, int | None]:
        """Those whose games count as played here."""
        return self.caller.channel, self.caller.parent

    def is_here(self, header: Header) -> bool:
        return header.channel in self.channels or self._is_kept_here(header)

    def may_see(self, header: Header) -> bool:
        return self.is_here(header) or self.caller.sees(header.channel)

    def kept_here(self) -> list[Header]:
        """The games that keep their books in this channel, the oldest first."""
        books = self.server.books
        numbers = sorted(chain(*(books.get(channel or 0, ()) for channel in self.channels)))
        return list(filter(self._is_kept_here, map(self.server.games.__getitem__, numbers)))

    def _is_kept_here(self, header: Header) -> bool:
        """A story that the caller may not read is not theirs to reach through its books."""
        kept = header.bookkeeping is not None and header.bookkeeping in self.channels
        return kept and self.caller.access(header.channel) is not Access.NONE

    async def journal(self, rules: Rules[Any], number: int) -> list[Entry]:
        return await self.journal_of(rules, number).entries()

    def journal_of(self, rules: Rules[S], number: int) -> Journal[S]:
        """It can be read after the session has ended."""
        length = self.server.games[number].entries if number in self.server.games else 0
        return Journal(self._database.reader, self.server.id, number, rules, length)

    async def recall(self, rules: Rules[S], number: int, entry: int) -> Scene[S]:
        live = self._cache.get((self.server.id, number))
        start = live if live and live.entries >= entry else None
        return await self.journal_of(rules, number).scene(self.server, entry, start)

    @property
    def messages(self) -> Messages:
        return self._database.reader.messages

    async def shares(self, account: Account) -> list[tuple[int, int]]:
        """What each game has added to an account, the latest game first."""
        return await self._database.reader.shares(self.server.id, account)

    async def purse(self, account: Account) -> Purse:
        balances, kinds = self.server.balances, (r for r in self.kinds.values() if r.provisional)
        running = await self.load_many(await self.awaiting(Awaited((account.character,)), *kinds))
        held = sum(game.state.ledger.get(account, 0) for game in running)
        return Purse(balances.get(account, 0), held, balances.get(account.spent, 0))

    async def credits(self, kind: str, since: datetime) -> list[Credit]:
        """To accounts of a kind, by each game that has changed one since then."""
        return await self._database.reader.credits(self.server.id, kind, since)

    async def dice_rolled(self) -> Counter[Die]:
        """In all the server's games."""
        return await dice_rolled(self._database.reader, self.server.id)

    @property
    def draft_key(self) -> int:
        """A key for a new draft: no two interactions have the same id."""
        assert self.caller.interaction is not None
        return self.caller.interaction

    async def draft(self, key: int, kind: type[T]) -> T | None:
        """Something that the caller has half written."""
        return await self._database.reader.draft(self.server.id, self.player.number, key, kind)

    async def drafts(self, kind: type[T], most: int) -> list[T]:
        """The caller's latest."""
        reader = self._database.reader
        return await reader.drafts_of_kind(self.server.id, self.player.number, kind, most)
