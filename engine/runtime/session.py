"""One caller's turn at a server: read, make moves, commit."""

from collections.abc import Callable, Iterable, Mapping, MutableMapping
from datetime import datetime
from itertools import chain
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy.exc import IntegrityError

from engine.core import routing
from engine.core.caller import Caller
from engine.core.common_facts import Cited
from engine.core.dice import Dice, Roll
from engine.core.game import (
    Account,
    Entry,
    Facts,
    Game,
    Kinds,
    Rules,
    S,
    State,
    Turn,
    enact,
)
from engine.core.manuscript import Manuscript
from engine.core.prose import Link, Origin, Post
from engine.core.scene import Scene
from engine.core.server import Announcement, GameKey, Header, Message, Player, Record, Server, Trace
from engine.refusal import Overspent, Refusal
from engine.runtime.savepoint import Savepoint
from engine.runtime.visit import Visit
from engine.store.changes import Changes
from engine.store.codec import fact_kinds
from engine.store.database import Database
from engine.text import words

P = ParamSpec("P")
T = TypeVar("T")


class Redelivered(Exception):
    """The command has counted already."""


class Session(Visit):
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
        super().__init__(caller, server, now, database, cache, kinds)
        self.played: list[Scene[Any]] = []
        self.owed: list[Announcement] = []
        self.traces: dict[Announcement, Trace] = {}
        """Of those that the caller's reply can post."""
        self.outdated: list[tuple[int, int]] = []
        """The entries whose messages have to be revised, each after its game."""
        self.given_back: list[Post] = []
        self.submitted: list[int] = []
        """The characters that have begun to wait for a GM."""
        self.citing: Link | None = None
        """The message in which the prose of the next move stands already."""
        self.dirty = False
        """Whether memory may be ahead of the database."""
        self._roll = roll
        self._changes = Changes(server.id)
        self._savepoint = Savepoint(server)
        self._commit_failed = False
        self._committed: list[Changes] = []
        self._reworded: set[int] = set()
        self._venue: int | None = None
        self._drawn_down: set[Account] = set()

    def meet(self, user: int, name: str) -> Player:
        """The player that another member is, stored from now on."""
        self._enrol()
        return self._remember(user, name)

    def save(self, record: Record) -> None:
        self._enrol()
        self._put(record)

    def save_draft(self, key: int, draft: object | None) -> None:
        """Keep a draft, or with None discard it."""
        self._enrol()
        self._changes.draft(self.player.number, key, draft, self.now)

    def give_back(self, posts: Iterable[Post], purposes: Mapping[int, str] | None = None) -> None:
        """Prose that has lost its place becomes a draft of its writer's. `purposes` is by entry."""
        for post in sorted(posts):
            is_new = (post.player, post.text) not in ((p.player, p.text) for p in self.given_back)
            if post.text and is_new and self.server.players[post.player].user is not None:
                why = (purposes or {}).get(post.origin.entry, "")
                draft = Manuscript(character=post.character or None, text=post.text, purpose=why)
                self._changes.draft(post.player, draft.key, draft, self.now)
                self.given_back.append(post)

    def reword(self, game: int, entry: Entry) -> None:
        """Store an entry with other words. Its game is read anew after the commit."""
        self._changes.reword(game, entry)
        self._reworded.add(game)
        self.revise(game, entry.number)

    def revise(self, game: int, entry: int) -> None:
        """Have the messages of an entry brought up to date."""
        if (game, entry) not in self.outdated:
            self.outdated.append((game, entry))
            self._changes.revise(game, entry)

    def new_game(self, rules: Rules[S], channel: int | None = None) -> Game[S]:
        """A blank game, by default in this channel. It exists once a move is played on it."""
        self._venue = channel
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
            **self._standing(state),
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
        before, rewritten = dict(game.state.ledger), dict(game.state.folio.rewritten)
        unrevealed, entries = game.state.unrevealed(), game.entries
        turn = self.turn(game.state, before, self._roll or self._sealed_dice(game))
        facts = move(game.state, turn, *args, **kwargs)
        if self.citing and not self.played:
            facts = chain([Cited(self.citing.url(self.server.id))], facts)
        self.enter(game, turn, facts, before)
        if game.entries > entries:
            self.revise_rewritten(game, rewritten)
            self.give_back([*game.state.folio.ousted, *game.state.unrevealed() - unrevealed])

    def revise_rewritten(self, game: Game[Any], before: dict[Origin, Post]) -> None:
        for origin, _ in sorted(before.items() ^ game.state.folio.rewritten.items()):
            self.revise(game.number, origin.entry)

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
        for fact in enact(game.state, facts, game.entries + 1, self.now, turn.player):
            self.dirty = True
            assert type(fact) in readable, f"{game.rules.kind} does not name {type(fact).__name__}"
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
        await self._require_cover()
        changes, self._changes = self._changes, Changes(self.server.id)
        try:
            await self._database.writer.write(changes)
        except BaseException as error:
            self._commit_failed = True
            clashed = changes.interaction if isinstance(error, IntegrityError) else None
            if clashed and await self._database.reader.has_seen(clashed):
                raise Redelivered from None
            raise
        self._committed.append(changes)
        self.dirty, self._savepoint = False, Savepoint(self.server)
        for number, game in {scene.game.number: scene.game for scene in self.played}.items():
            self._cache[self.server.id, number] = game
        for number in self._reworded:
            self._cache.pop((self.server.id, number), None)
            self.loaded.pop(number, None)
        return True

    async def _require_cover(self) -> None:
        """What has been spent stays earned. Telling that may mean reading other games."""
        accounts, self._drawn_down = self._drawn_down, set()
        for account in sorted(a for a in accounts if self.server.balances.get(a.spent)):
            if short := (await self.purse(account)).overspent:
                raise Overspent(
                    f"That would take back {self.server.rules.points(short)} that "
                    f"{self.server.characters[account.character].name} has spent already. "
                    "Undo a purchase first.",
                    account.character,
                )

    def has_stored(self, text: str) -> bool:
        return any(changes.mentions(text) for changes in self._committed)

    def roll_back(self) -> bool:
        """Put the server back as it is stored, if that is known. The games are not put back."""
        if self._commit_failed:
            return False
        self._savepoint.restore()
        self._changes = Changes(self.server.id)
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
            venue = self._venue or self.caller.channel
            assert venue is not None, "a game starts in a channel"
            header = Header(game.number, game.rules.kind, venue, self.now)
        self.save(header.after(entry, game, self.server.latest_play))
        self._changes.entry(game.number, entry, postings)
        for account, amount in postings.items():
            self._savepoint.credit(account, amount)
            if amount < 0:
                self._drawn_down.add(account)
        if header.over and not game.state.over:
            self._drawn_down.update(game.state.ledger)
        for character in game.rules.resheet(entry, self.server.characters):
            self.save(character)
        self.loaded[game.number] = game
        story = routing.story_channel(self.caller, header, game.state, entry)
        if story:
            self._take_prose(game.number, entry, story)
        for channel in routing.channels_owed(story, game.state, entry):
            self._owe(Announcement(self.server.id, game.number, entry.number, channel))
        for outdated in [*entry.strikes, *[entry.number] * any(f.corrects for f in entry.facts)]:
            self.revise(game.number, outdated)

    def _take_prose(self, game: int, entry: Entry, channel: int) -> None:
        """It is in the journal now, and so no longer a draft."""
        texts = [passage.text for passage in entry.passages if passage.text]
        from_afar = channel not in self.channels and any(fact.local for fact in entry.facts)
        if texts or (from_afar and not self.is_gm):
            self.caller.require_voice_in(channel, game if entry.number > 1 else None)
        for text in texts:
            self._changes.draft(entry.player, words.digest(text), None, self.now)
        if texts and (link := self.citing) and entry.first(Cited):
            self._changes.tie(Message.borrowing(link, game, entry))

    def _owe(self, owed: Announcement) -> None:
        caller = self.caller
        if caller.interaction and caller.token and owed.channel == caller.channel:
            self.traces[owed] = Trace(caller.interaction, len(self.traces), caller.token)
        self.owed.append(owed)
        self._changes.owe(owed, self.traces.get(owed))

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

    def _put(self, record: Record) -> None:
        self.dirty = True
        self._changes.record(record, new=self._savepoint.put(record))


def _difference(before: dict[Account, int], after: dict[Account, int]) -> dict[Account, int]:
    changed = {account for account, _ in before.items() ^ after.items()}
    return {account: after.get(account, 0) - before.get(account, 0) for account in sorted(changed)}
