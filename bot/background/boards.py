"""Keeps each game's board up to date.

One call is under way for a game at a time, and it draws the latest state, so a rush of moves
comes to a few edits.
"""

import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import timedelta

import discord
from msgspec import structs

from bot.background.poster import Poster
from bot.background.workers import Workers, backoff, put_off
from bot.shards import Shards
from cogs.pipeline import wire
from cogs.pipeline.door import Door
from cogs.pipeline.wire import UNREACHABLE
from cogs.ui import render
from cogs.ui.card import MOVED, NOTHING, Card, Link
from cogs.ui.presenter import PRESENTERS, board_url, draw_board
from engine.core.caller import Caller
from engine.core.server import Board, GameKey, Header
from engine.runtime.lookup import load_game
from engine.runtime.referee import Referee

log = logging.getLogger(__name__)

_PATIENCE = 5
"""Seconds that a board gives way to commands, which unlike it have a deadline."""
_LAST_MOVES = timedelta(minutes=1)
_NO_MORE_EDITS = (wire.UNKNOWN_MESSAGE, wire.ARCHIVED, wire.TOO_MANY_EDITS)


@dataclass
class _Chores:
    stale: bool = False
    pin: bool = False
    shown: list[tuple[Board, Card | None]] = field(default_factory=list)
    held_up_in: int | None = None
    """The channel of the try that is under way, or that has failed."""


class Boards:
    def __init__(self, client: discord.Client, referee: Referee, door: Door) -> None:
        self._referee = referee
        self._door = door
        self._chores: dict[GameKey, _Chores] = {}
        self._unpinned: set[GameKey] = set()
        """Those whose pin was refused. It is tried again when their server's permissions change."""
        self.poster = Poster(client)
        self.pause = 0.0
        """Seconds that a pinned board waits for more moves. Each has shown on its own card."""
        self.on_lost: Callable[[int, int], None] = lambda *_: None
        """Told of a server's channel that turns out to be deleted."""
        self.workers = Workers(self._tend)

    def refresh(self, game: GameKey) -> None:
        self._chores.setdefault(game, _Chores()).stale = True
        self.workers.start(game)

    def shown(self, game: GameKey, board: Board, replaces: Card | None = None) -> None:
        self._chores.setdefault(game, _Chores()).shown.append((board, replaces))
        self.workers.start_now(game)

    def retry(self, server: int, channel: int | None = None) -> None:
        for game in [game for game in self._unpinned if game[0] == server]:
            self._unpinned.remove(game)
            self.refresh(game)
            self._chores[game].pin = True
        for game, chores in self._chores.items():
            if game[0] == server and chores.held_up_in and channel in (None, chores.held_up_in):
                self.workers.start_now(game)

    async def catch_up(self, share: Shards) -> None:
        """At a start: the pinned boards that are amiss, or that may have missed their last edit."""
        pinned = [kind for kind, presenter in PRESENTERS.items() if presenter.pins_board]
        own = [row for row in await self._referee.database.boards(pinned) if share.own(row[0][0])]
        latest = max((played_at for _, played_at, _ in own), default=None)
        for game, played_at, amiss in own:
            if amiss or (latest and played_at > latest - _LAST_MOVES):
                self.refresh(game)

    async def _tend(self, game: GameKey) -> None:
        chores, waits = self._chores[game], backoff()
        while chores.stale or chores.shown:
            try:
                if chores.shown:
                    if await self._adopt(game, *chores.shown[0]):
                        chores.stale = True
                    del chores.shown[0]
                    continue
                if self.pause and not chores.held_up_in and await self._is_pinned(game):
                    await self.workers.rest(game, self.pause)
                await self._door.wait_until_idle(_PATIENCE)
                chores.stale = False
                await self._redraw(game, chores)
            except Exception as error:
                chores.stale = True
                put_off(log, f"Updating the board of game {game}", error, UNREACHABLE)
                await self.workers.rest(game, next(waits))
                continue
            chores.held_up_in = None
            self.poster.done(game, game[0])
        del self._chores[game]

    async def _is_pinned(self, game: GameKey) -> bool:
        async with self._referee.session(Caller(server=game[0])) as session:
            header = session.server.games.get(game[1])
        return bool(header and header.board and PRESENTERS[header.kind].pins_board)

    async def _adopt(self, game: GameKey, board: Board, replaces: Card | None) -> bool:
        """Make a message the board, and tell whether the game has moved on since it was drawn."""
        async with self._referee.session(Caller(server=game[0])) as session:
            if (header := session.server.games.get(game[1])) is None:  # the server is erased
                return False
            old = header.board
            if old and old.message == board.message:
                old = None
            elif old and old.entry > board.entry:  # it was posted late, after its successor
                old, replaces = board, None
            else:
                session.save(structs.replace(header, board=board))
            current = board_url(session.server, game[1])
        if old:
            with suppress(*UNREACHABLE):  # its buttons would only be refused
                await self._retire(old, replaces, current)
            if PRESENTERS[header.kind].pins_board:
                await self.poster.pin(old, pinned=False)
        return header.entries > board.entry

    async def _retire(self, old: Board, replaces: Card | None, current: str) -> None:
        if replaces is NOTHING:
            await self.poster.delete(old)
        elif replaces is MOVED:
            stub = render.payload(replace(MOVED, controls=[Link("Go to the card", current)]))
            del stub["content"]  # which holds nothing but the pings, so that they still count
            await self.poster.edit(old, stub | {"allowed_mentions": {"parse": ["users"]}})
        elif replaces:
            await self.poster.show(old, replaces)
        else:
            bare: render.Json = {
                "content": None,
                "components": [],
                "allowed_mentions": {"parse": []},
            }
            await self.poster.edit(old, bare)

    async def _redraw(self, game: GameKey, chores: _Chores) -> None:
        async with self._referee.session(Caller(server=game[0])) as session:
            if (header := session.server.games.get(game[1])) is None:
                return
            card = draw_board(session.server, await load_game(session, header.number))
        chores.held_up_in, pinned = header.board_channel, PRESENTERS[header.kind].pins_board
        try:
            if card:
                async with self.poster.errand(game, game[0], header.board_channel):
                    await self._show(game, header, card, pinned=pinned)
        except discord.HTTPException as error:
            if error.code == wire.UNKNOWN_CHANNEL:
                self.on_lost(game[0], header.board_channel)
                await self._forget(game, header.board)
            elif not wire.refuses_content(error):  # in which case the next move may mend it
                raise

    async def _show(self, game: GameKey, header: Header, card: Card, *, pinned: bool) -> None:
        board = header.board
        has_to_move = board and pinned and board.channel != header.board_channel
        if board and (header.over or not has_to_move):
            try:
                await self.poster.show(board, card)
            except discord.HTTPException as error:
                # A pin in an archived thread has to wait until someone reopens it.
                last_chance = header.over and pinned and error.code == wire.ARCHIVED
                if error.code not in _NO_MORE_EDITS or last_chance:
                    raise
            else:
                if not header.over:
                    if self._chores[game].pin:
                        await self._pin(game, board)
                    return
        if not header.over:
            await self._post(game, header, card, pinned=pinned)
        elif board and pinned:  # a channel has room for only so many pins
            await self.poster.pin(board, pinned=False)
            await self._forget(game, board)

    async def _forget(self, game: GameKey, board: Board | None) -> None:
        """A game that is reopened gets a new board."""
        async with self._referee.session(Caller(server=game[0])) as session:
            if board and (header := session.server.games.get(game[1])) and header.board == board:
                session.save(structs.replace(header, board=None))

    async def _post(self, game: GameKey, header: Header, card: Card, *, pinned: bool) -> None:
        what = ("board", *game, header.board_channel, header.board, len(header.seals))
        async with self.poster.floors.turn(header.board_channel):
            message = await self.poster.send(header.board_channel, replace(card, pings=()), what)
        board = Board(header.board_channel, message, header.entries)
        if pinned:
            await self._pin(game, board)
        has_moved = header.board and header.board.channel != board.channel
        self.shown(game, board, None if pinned and not has_moved else MOVED)

    async def _pin(self, game: GameKey, board: Board) -> None:
        self._chores[game].pin = False
        if not await self.poster.pin(board):
            self._unpinned.add(game)
