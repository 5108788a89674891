"""One caller's turn at a server: read, make moves, commit."""

from collections import Counter
from collections.abc import Callable, Iterable, MutableMapping
from datetime import datetime
from typing import Any, Concatenate, ParamSpec, TypeVar

from msgspec.structs import replace
from sqlalchemy.exc import IntegrityError

from engine.core.caller import Caller
from engine.core.dice import Dice, Die, Roll
from engine.core.game import (
    CLOCK,
    Account,
    Entry,
    Facts,
    Game,
    Kinds,
    Person,
    Rules,
    S,
    State,
    Turn,
)
from engine.core.scene import Scene
from engine.core.server import Announcement, GameKey, Header, Player, Record, Server, Trace
from engine.core.sheet import Character
from engine.refusal import Refusal
from engine.store.changes import Changes
from engine.store.codec import fact_kinds
from engine.store.database import Database
from engine.store.journals import Journal
from engine.text import words

P = ParamSpec("P")
T = TypeVar("T")


class Redelivered(Exception):
    """The command has counted already."""


class Session:
    """Changes show in memory at once. The referee's lock hides them until they are committed."""

    def __init__(
        self,
        caller: Caller,
        server: Server,
        now: datetime,
        roll: Roll | None,
        database: Database,
        cache: MutableMapping[GameKey, Game[Any]],
        *,
        kinds: Kinds,
    ) -> None:
        self.caller = caller
        self.server = server
        self.now = now
        self.kinds = kinds
        self.played: list[Scene[Any]] = []
        self.owed: list[Announcement] = []
        self.traces: dict[Announcement, Trace] = {}
        """Of those that the caller's reply can post."""
        self.loaded: dict[int, Game[Any]] = {}
        self.dirty = False
        """Whether memory may be ahead of the database."""
        self._roll = roll
        self._database = database
        self._cache = cache
        self._changes = Changes(server.id)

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
        player, characters = self.player.number, self.server.characters
        gm = self.is_gm or (state is not None and player in state.gms)
        impartial = gm and not (state and self._plays_one_of(state.contestants()))
        return Person(
            player=player,
            gm=impartial,
            characters=characters,
            playing_gm=gm and not impartial,
            playing_in=self._playing_in() if gm else (),
            approval=self.server.setup.approval,
        )

    def _playing_in(self) -> list[Header]:
        own = (c for c in self.server.characters_of(self.player.number, retired=True) if not c.npc)
        return self.server.games_with(character.number for character in own)

    def _plays_one_of(self, characters: Iterable[int]) -> bool:
        me, sheets = self.player.number, map(self.server.characters.__getitem__, characters)
        return any(sheet.player == me and not sheet.npc for sheet in sheets)

    def own_characters(self) -> list[Character]:
        return [c for c in self.server.characters_of(self.player.number) if not c.npc]

    def meet(self, user: int, name: str) -> Player:
        """The player that another member is, stored from now on."""
        self._enrol()
        return self._remember(user, name)

    # Reading

    async def load(self, rules: Rules[S], number: int) -> Game[S]:
        header = self.server.games.get(number)
        if header is None or header.kind != rules.kind:
            raise Refusal(f"There is no {rules.kind} #{number} in this server.")
        game = self.loaded.get(number) or self._cache.get((self.server.id, number))
        if game is None or game.entries != header.entries:
            game = await self.journal_of(rules, number).replay()
            self._cache[self.server.id, number] = game
        self.loaded[number] = game
        return game

    async def running(self, rules: Rules[S], *, here: bool = False) -> list[Game[S]]:
        """The unfinished games of a kind: in the server, or in this channel and its parent."""
        return [
            await self.load(rules, header.number)
            for header in list(self.server.running.values())
            if header.kind == rules.kind and (not here or self.is_here(header))
        ]

    def is_here(self, header: Header) -> bool:
        return header.channel in (self.caller.channel, self.caller.parent)

    async def journal(self, rules: Rules[Any], number: int) -> list[Entry]:
        return await self.journal_of(rules, number).entries()

    def journal_of(self, rules: Rules[S], number: int) -> Journal[S]:
        """It can be read after the session has ended."""
        length = self.server.games[number].entries if number in self.server.games else 0
        return Journal(self._database.reader, self.server.id, number, rules, length)

    async def recall(self, rules: Rules[S], number: int, entry: int) -> Scene[S]:
        live = self._cache.get((self.server.id, number))
        start = live if live and live.entries == entry else None
        return await self.journal_of(rules, number).scene(self.server, entry, start)

    async def shares(self, account: Account) -> list[tuple[int, int]]:
        """What each game has added to an account, the latest game first."""
        return await self._database.reader.shares(self.server.id, account)

    async def dice_rolled(self) -> Counter[Die]:
        """In all the server's games."""
        return await self._database.reader.dice(self.server.id)

    @property
    def draft_key(self) -> int:
        """A key for a new draft: no two interactions have the same id."""
        assert self.caller.interaction is not None
        return self.caller.interaction

    async def draft(self, key: int, kind: type[T]) -> T | None:
        """Something that the caller has half written."""
        return await self._database.reader.draft(self.server.id, self.player.number, key, kind)

    # Changing

    def save(self, record: Record) -> None:
        self._enrol()
        self._put(record)

    def save_draft(self, key: int, draft: object | None) -> None:
        """Keep a draft, or with None discard it."""
        self._enrol()
        self._changes.draft(self.player.number, key, draft, self.now)

    def new_game(self, rules: Rules[S]) -> Game[S]:
        """A blank game in this channel. It exists once a move is played on it."""
        return Game(rules, len(self.server.games) + 1, rules.state())

    def turn(
        self,
        state: State,
        ledger_before: dict[Account, int] | None = None,
        roll: Roll | None = None,
    ) -> Turn:
        before = dict(state.ledger) if ledger_before is None else ledger_before

        def balance(account: Account) -> int:
            since = state.ledger.get(account, 0) - before.get(account, 0)
            return self.server.balances.get(account, 0) + since

        return Turn(
            **vars(self.person(state)),
            now=self.now,
            sent=self.caller.sent or self.now,
            dice=Dice(roll),
            balance=balance,
        )

    def play(
        self,
        game: Game[S],
        move: Callable[Concatenate[S, Turn, P], Facts[S]],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """Make a move. Its facts, if it has any, become the game's next entry."""
        before = dict(game.state.ledger)
        turn = self.turn(game.state, before, self._roll or self._sealed_dice(game))
        self.enter(game, turn, move(game.state, turn, *args, **kwargs), before)

    def enter(
        self,
        game: Game[S],
        turn: Turn,
        facts: Facts[S],
        ledger_before: dict[Account, int],
        *,
        strikes: tuple[int, ...] = (),
        about: Scene[S] | None = None,
    ) -> None:
        """What `play` does, for an undo, which has replaced the state first."""
        applied, readable = [], fact_kinds(game.rules)
        for fact in facts:
            assert type(fact) in readable, f"{game.rules.kind} does not name {type(fact).__name__}"
            self.dirty = True
            game.state.now = self.now
            fact.apply(game.state)
            applied.append(fact)
        if not applied:
            return
        postings = _difference(ledger_before, game.state.ledger)
        lowered = (account for account, amount in postings.items() if amount < 0)
        if short := [name for a in lowered if (name := game.rules.overdrawn(turn, a))]:
            raise Refusal(
                f"That would overdraw {words.listed(short)}. Undo the later spending first."
            )
        game.entries += 1
        entry = Entry(
            game.entries,
            self.now,
            turn.player,
            tuple(applied),
            tuple(turn.dice.rolled),
            strikes,
            stood_in_for=next(iter(turn.stood_in_for), None),
            interaction=self._interaction,
            replaced_dice=bool(self._roll and turn.dice.rolled),
        )
        self._record(game, entry, postings)
        self.played.append(Scene(self.server, game, entry, about))

    async def commit(self) -> bool:
        """Make the changes durable, and tell whether there were any."""
        if not self._changes:
            return False
        changes, self._changes = self._changes, Changes(self.server.id)
        try:
            await self._database.writer.write(changes)
        except IntegrityError:
            if changes.interaction and await self._database.reader.has_seen(changes.interaction):
                raise Redelivered from None
            raise
        self.dirty = False
        for scene in self.played:
            self._cache[self.server.id, scene.game.number] = scene.game
        return True

    @property
    def _interaction(self) -> int | None:
        """A command that makes several entries is known by its first."""
        return None if self.played else self.caller.interaction

    def _sealed_dice(self, game: Game[Any]) -> Roll | None:
        """None for a game's first move, whose card has yet to publish the seal."""
        header = self.server.games.get(game.number)
        return (
            header.seal.dice(game.entries + 1, self._interaction)
            if header and header.seal
            else None
        )

    def _record(self, game: Game[S], entry: Entry, postings: dict[Account, int]) -> None:
        header = self.server.games.get(game.number)
        if header is None:
            assert self.caller.channel is not None, "a game starts in a channel"
            header = Header(game.number, game.rules.kind, self.caller.channel, self.now)
        self.save(header.after(entry, game, self.server.latest_play))
        self._changes.entry(game.number, entry, postings)
        for account, amount in postings.items():
            self.server.balances[account] = self.server.balances.get(account, 0) + amount
        if entry.announced and (channel := self._posted_in(header, game.state, entry)):
            self._owe(Announcement(self.server.id, game.number, entry.number, channel))
        self.loaded[game.number] = game

    def _owe(self, owed: Announcement) -> None:
        caller = self.caller
        if caller.interaction and caller.token and owed.channel == caller.channel:
            self.traces[owed] = Trace(caller.interaction, len(self.traces), caller.token)
        self.owed.append(owed)
        self._changes.owe(owed, self.traces.get(owed))

    def _posted_in(self, header: Header, state: State, entry: Entry) -> int | None:
        if state.homeless:
            return self.caller.channel
        local = any(fact.local for fact in entry.facts) and not self.caller.private_thread
        return (local and self.is_here(header) and self.caller.channel) or header.channel

    def _enrol(self) -> None:
        """Store the server and the caller, which other rows refer to."""
        if not self.server.stored:
            self._put(self.server.setup)
        if self.caller.user is not None:
            self._remember(self.caller.user, self.caller.name)

    def _remember(self, user: int, name: str) -> Player:
        player = self._player(user, name)
        if self.server.users.get(user) != player:
            self._put(player)
        return player

    def _player(self, user: int, name: str) -> Player:
        known = self.server.users.get(user)
        if known and known.name == name:
            return known
        name = words.one_line(name) or "Someone"
        return (
            replace(known, name=name) if known else Player(len(self.server.players) + 1, user, name)
        )

    def _put(self, record: Record) -> None:
        self.dirty = True
        self._changes.record(record, new=self.server.put(record))


def _difference(before: dict[Account, int], after: dict[Account, int]) -> dict[Account, int]:
    changed = {account for account, _ in before.items() ^ after.items()}
    return {account: after.get(account, 0) - before.get(account, 0) for account in sorted(changed)}
