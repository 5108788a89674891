"""Keeps each game's board up to date.

One call is under way for a game at a time, and it draws the latest state, so a rush of moves
comes to a few edits.
"""

import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace

import discord
from msgspec import structs

from bot.background.workers import Workers, backoff, put_off
from cogs.pipeline.answer import UNREACHABLE
from cogs.pipeline.door import Door
from cogs.ui import render
from cogs.ui.card import NOTHING, Card
from cogs.ui.presenter import PRESENTERS, draw_board
from engine.core.caller import Caller
from engine.core.server import Board, GameKey, Header
from engine.runtime.lookup import load_game
from engine.runtime.referee import Referee

log = logging.getLogger(__name__)

_UNKNOWN_CHANNEL = 10003
_UNKNOWN_MESSAGE = 10008
_ARCHIVED = 50083
_PATIENCE = 5
"""Seconds that a board gives way to commands, which unlike it have a deadline."""


@dataclass
class _Chores:
    stale: bool = False
    shown: list[tuple[Board, Card | None]] = field(default_factory=list)


class Boards:
    def __init__(self, client: discord.Client, referee: Referee, door: Door) -> None:
        self._client = client
        self._referee = referee
        self._door = door
        self._chores: dict[GameKey, _Chores] = {}
        self.on_lost: Callable[[int, int], None] = lambda *_: None
        """Told of a server's channel that turns out to be deleted."""
        self.workers = Workers(self._tend)

    def refresh(self, game: GameKey) -> None:
        self._chores.setdefault(game, _Chores()).stale = True
        self.workers.start(game)

    def shown(self, game: GameKey, board: Board, replaces: Card | None = None) -> None:
        self._chores.setdefault(game, _Chores()).shown.append((board, replaces))
        self.workers.start_now(game)

    def retry(self, server: int) -> None:
        for game in self._chores:
            if game[0] == server:
                self.workers.start_now(game)

    async def _tend(self, game: GameKey) -> None:
        chores, waits = self._chores[game], backoff()
        while chores.stale or chores.shown:
            try:
                if chores.shown:
                    chores.stale |= await self._adopt(game, *chores.shown[0])
                    del chores.shown[0]
                else:
                    await self._door.wait_until_idle(_PATIENCE)
                    chores.stale = False
                    await self._redraw(game)
            except Exception as error:
                chores.stale = True
                put_off(log, f"Updating the board of game {game}", error, UNREACHABLE)
                await self.workers.rest(game, next(waits))
        del self._chores[game]

    async def _adopt(self, game: GameKey, board: Board, replaces: Card | None) -> bool:
        """Make a message the board, and tell whether the game has moved on since it was drawn."""
        async with self._referee.session(Caller(server=game[0])) as session:
            header = session.server.games[game[1]]
            old = header.board
            if old and old.message == board.message:
                old = None
            elif old and old.entry > board.entry:  # it was posted late, after its successor
                old, replaces = board, None
            else:
                session.save(structs.replace(header, board=board))
        if old:
            with suppress(*UNREACHABLE):  # its buttons would only be refused
                if replaces is NOTHING:
                    await self._message(old).delete()
                elif replaces:
                    await self._message(old).edit(**render.edit(replaces))
                else:
                    nobody = discord.AllowedMentions.none()
                    await self._message(old).edit(content=None, view=None, allowed_mentions=nobody)
        return header.entries > board.entry

    async def _redraw(self, game: GameKey) -> None:
        async with self._referee.session(Caller(server=game[0])) as session:
            if (header := session.server.games.get(game[1])) is None:  # the server is erased
                return
            card = draw_board(session.server, await load_game(session, header.number))
        try:
            if card:
                await self._show(game, header, card)
        except discord.NotFound as error:
            if error.code != _UNKNOWN_CHANNEL:
                raise
            self.on_lost(game[0], header.channel)

    async def _show(self, game: GameKey, header: Header, card: Card) -> None:
        if header.board:
            try:
                await self._message(header.board).edit(**render.edit(card))
            except discord.HTTPException as error:
                if error.code not in (_UNKNOWN_MESSAGE, _ARCHIVED):
                    raise
            else:
                if header.over and PRESENTERS[header.kind].pins_board:
                    await self._take_down(game, header.board)
                return
        if not header.over:
            await self._post(game, header, card)

    async def _take_down(self, game: GameKey, board: Board) -> None:
        """A channel has room for only so many pins. A game that is reopened gets a new board."""
        with suppress(*UNREACHABLE):
            await self._message(board).unpin()
        async with self._referee.session(Caller(server=game[0])) as session:
            session.save(structs.replace(session.server.games[game[1]], board=None))

    async def _post(self, game: GameKey, header: Header, card: Card) -> None:
        channel = self._client.get_partial_messageable(header.channel)
        message = await channel.send(**render.message(replace(card, pings=())))
        self.shown(game, Board(header.channel, message.id, header.entries))
        if PRESENTERS[header.kind].pins_board:
            with suppress(*UNREACHABLE):  # a board works unpinned too
                await message.pin()

    def _message(self, board: Board) -> discord.PartialMessage:
        channel = self._client.get_partial_messageable(board.channel)
        return channel.get_partial_message(board.message)
