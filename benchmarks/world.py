"""Databases full of events in progress, and the commands that their players send next."""

import random
import sqlite3
from collections.abc import Iterable
from contextlib import closing
from datetime import timedelta
from pathlib import Path
from typing import NamedTuple

from discord.utils import utcnow
from msgspec.structs import replace

from benchmarks.payloads import OLD_BOARD, Command, channel_of, server_id
from benchmarks.stories import long_story, mark
from engine import limits
from engine.characters import service as characters
from engine.core.caller import Caller
from engine.core.server import Board
from engine.core.skills import Category
from engine.games import KINDS
from engine.problems import plans, service
from engine.problems.rules import problems, rounds
from engine.problems.state import Terms
from engine.runtime.referee import Referee
from engine.store import tables
from engine.store.database import Database
from engine.text.words import Words

_GM = 1
_ROUNDS_PLAYED = 9
_SKILLS = "Speed C, Stamina D, Martial Arts D, Haggling C (Social), Leap E"
_STORY = "She takes the long way over the rooftops, and hopes that the tiles will hold."


class Size(NamedTuple):
    """An event with twice as many problems as characters, and nine times as many attempts.

    The first half of the problems are solved. The rest are just out of reach, so that any
    attempt on one is legal, however the dice have fallen.
    """

    characters: int

    def open_problem(self, dice: random.Random) -> int:
        return self.characters + dice.randint(1, self.characters)


USUAL, TENFOLD = Size(20), Size(200)


class Table:
    """The players of one server's event."""

    def __init__(self, number: int, size: Size = USUAL) -> None:
        self.server = server_id(number)
        self.yet_to_act = size.characters
        self._size = size
        self._dice = random.Random(number)

    def attempt(self, *, long: bool = False) -> Command:
        """By the next player. Its story ends in a mark that no other has."""
        self.yet_to_act -= 1
        problem = str(self._size.open_problem(self._dice))
        story = long_story(self._dice) if long else f"{_STORY} {mark()}"
        options = {"problem": problem, "skill": "Speed", "story": story}
        return Command(self.server, _user(self.yet_to_act), "attempt", options)

    def post(self) -> Command:
        """Long prose with no move."""
        return Command(self.server, _user(0), "post", {"text": long_story(self._dice)})

    def typing(self, text: str = "") -> Command:
        """The next player looks for a problem."""
        user = _user(self.yet_to_act - 1)
        return Command(self.server, user, "attempt", {"problem": text}, focused="problem")

    def close_round(self) -> Command:
        self.yet_to_act = self._size.characters
        return Command(self.server, _GM, "round close", {}, gm=True)

    def next_move(self) -> Command:
        return self.attempt() if self.yet_to_act else self.close_round()

    def next_turn(self) -> Command:
        """A move as above, an attempt with a long story, or a post."""
        draw = self._dice.random()
        if draw < 0.2:
            return self.post()
        return self.attempt(long=True) if draw < 0.6 and self.yet_to_act else self.next_move()


async def build(file: Path, servers: int, size: Size = USUAL, ago: timedelta = timedelta()) -> None:
    """Play one event through the real services, and give each server a copy."""
    database = Database(f"sqlite:///{file}")
    await database.migrate()
    dice = random.Random(0)
    referee = Referee(
        database, lambda: utcnow() - ago, lambda sides: dice.randint(1, sides), kinds=KINDS
    )
    await _play(referee, size, dice)
    await database.close()
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("DELETE FROM announcements")
        for number in range(1, servers):
            _clone(connection, server_id(number))


def post_as_characters(file: Path, chosen: Iterable[Table]) -> None:
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.executemany(
            "UPDATE servers SET posting = 'character' WHERE server = ?",
            [(table.server,) for table in chosen],
        )


async def _play(referee: Referee, size: Size, dice: random.Random) -> None:
    server, players = server_id(0), range(size.characters)
    channel = channel_of(server)

    def caller(user: int) -> Caller:
        name, gm = f"user{user}", user == _GM
        return Caller(server=server, channel=channel, user=user, name=name, manages_server=gm)

    async with referee.session(caller(_GM)) as session:
        await service.start(session, Terms(title=Words("The long siege"), rounds=limits.ROUNDS))
        game = await service.current(session)
        for number in range(2 * size.characters):
            text = Words(
                f"Crossing the {dice.choice(('river', 'wall', 'market'))} at gate {number}"
            )
            difficulty = 5 if number < size.characters else 15
            session.play(game, problems.add, text, Category.OBSTACLE, difficulty)
    for player in players:
        async with referee.session(caller(_user(player))) as session:
            characters.create(session, f"Hero {player}", characters.Edits(skills=_SKILLS))
    for round_ in range(_ROUNDS_PLAYED):
        for player in players:
            problem = size.open_problem(dice) if round_ else player + 1
            async with referee.session(caller(_user(player))) as session:
                await plans.attempt(session, str(problem), "Speed", story=_STORY)
        async with referee.session(caller(_GM)) as session:
            session.play(await service.current(session), rounds.close)
    async with referee.session(caller(_GM)) as session:
        header = session.server.games[game.number]
        session.save(replace(header, board=Board(channel, OLD_BOARD, header.entries)))


def _clone(connection: sqlite3.Connection, server: int) -> None:
    channel = channel_of(server)
    own = {"server": server, "channel": channel, "board": f"json_set(board, '$[0]', {channel})"}
    # Minutes apart, or a start would bring every board up to date, and so load every server.
    own["played_at"] = f"played_at - {(server - server_id(0) >> 22) * 120_000}"
    for table in tables.metadata.sorted_tables:
        if "server" in table.c:
            names = ", ".join(f'"{column.name}"' for column in table.c)
            values = ", ".join(str(own.get(column.name, f'"{column.name}"')) for column in table.c)
            connection.execute(
                f"INSERT INTO {table.name} ({names}) "
                f"SELECT {values} FROM {table.name} WHERE server = {server_id(0)}"
            )


def _user(player: int) -> int:
    return 100 + player
