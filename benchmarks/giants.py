"""Databases with the largest things that a server may have, built in seconds.

Both kinds have one server, `server_id(0)`, whose main channel is `channel_of` it. Its GM is the
user `GM`. Player 0, 1, 2... is the user `user(player)`, and has the character "Hero 0" and so on.
"""

import random
import sqlite3
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager, closing
from datetime import timedelta
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from typing import Any, NamedTuple

from discord.utils import utcnow

from benchmarks.payloads import channel_of, server_id
from engine import limits
from engine.characters import service as characters
from engine.core.caller import Caller, Member
from engine.core.common_facts import Undone
from engine.core.game import Entry, Facts, Game
from engine.core.skills import Category
from engine.diceless import reading
from engine.diceless.rules import CONFLICT, SECRET, TASK, rulings, secrets, tasks
from engine.diceless.service import conflicts, twists
from engine.duel import service as duels
from engine.duel import state as duel
from engine.duel.rules import DUEL
from engine.fights import rules as fights
from engine.games import KINDS
from engine.problems import service as events
from engine.problems.rules import attempts, problems, rounds
from engine.problems.state import Terms
from engine.runtime.referee import Referee
from engine.runtime.session import Session
from engine.skirmish import service as skirmishes
from engine.skirmish import state as skirmish
from engine.skirmish.rules import SKIRMISH
from engine.store import tables
from engine.store.changes import Changes
from engine.store.database import Database
from engine.text.words import Words

GM = 1
SERVER = server_id(0)
CHANNEL = channel_of(SERVER)
SHEET = characters.Edits(
    skills="Speed C, Stamina D, Martial Arts D, Haggling C (Social), Leap E",
    scores="Biotech 4, Cognitech 5, Metatech 3, Nanotech 6, Stringtech 4, Soldier 5, Spy 3",
    values="Freedom 4",
    themes="Wonder",
)


def user(player: int) -> int:
    return 100 + player


class Crowd(NamedTuple):
    """A server of many games. The finished ones come first."""

    games: int = 50_000
    running: int = 6_000
    players: int = 200


class Saga(NamedTuple):
    """An event. If it runs, nobody has acted in the rounds that are `left`."""

    characters: int = limits.EVENT_CHARACTERS
    problems: int = limits.PROBLEMS
    rounds: int = limits.ROUNDS
    undos: int = 0
    over: bool = False
    left: int = 1


HUGE, NEW = Crowd(), Crowd(games=20, running=8, players=2)
AT_THE_LIMITS = Saga()


async def build_crowd(file: Path, size: Crowd = HUGE) -> None:
    """Each pair of players has games of every kind, finished and running.

    Clones of those make up the numbers: of all that are finished, and of the running secrets and
    tasks. The main channel has nine in ten of the games, and a running event.
    """
    async with _stage(file, size.players) as stage:
        pairs = range(0, size.players - 1, 2)
        for player in pairs:
            await stage.finished_games(player)
        finished = len(stage.session.server.games)
        for player in pairs:
            stage.secret(player)
            stage.task(player)
        repeatable = len(stage.session.server.games)
        for player in pairs:
            await stage.fights(player, over=False)
            stage.twist(player)
        await stage.event(0, over=False)
        games = dict(stage.session.server.games)
    over = [number for number, header in games.items() if header.over]
    single = [number for number in games if number > repeatable and number not in over]
    order = [
        *_repeated(over, size.games - size.running),
        *_repeated(range(finished + 1, repeatable + 1), size.running - len(single)),
        *single,
    ]
    with closing(sqlite3.connect(file)) as connection, connection:
        _renumber(connection, order)


async def build_saga(file: Path, size: Saga = AT_THE_LIMITS) -> None:
    """It is game 1 of a new file. In a crowd's, it follows the main channel's event.

    The odd problems can be solved. The even ones are out of reach, and so stay open.
    """
    async with _stage(file, size.characters) as stage:
        lot, session = stage.lot, stage.by(None)
        terms = Terms(title=Words("The long siege"), rounds=size.rounds, round_length=None)
        if session.server.games:
            session.play(await events.current(session), rounds.end)
        await events.start(session, terms)
        game = await events.current(session)
        for number in range(1, size.problems + 1):
            text, difficulty = stage.prose(80), 10 if number % 2 else 20
            session.play(game, problems.add, text, Category.OBSTACLE, difficulty)
        played = size.rounds if size.over else size.rounds - size.left
        turns = [(r, player) for r in range(played) for player in range(size.characters)]
        undone = {turns[len(turns) * n // size.undos] for n in range(size.undos)}
        for round_, player in turns:
            problem = game.state.problems[lot.randint(1, size.problems)]
            if problem.solution:
                problem = game.state.problems[2 * lot.randint(1, size.problems // 2)]
            story = stage.prose(lot.randint(20, 1_500))
            move = partial(
                attempts.attempt, character=player + 1, problem=problem, skill="Speed", story=story
            )
            if (round_, player) in undone:
                await stage.undone(player, game, move)
            stage.by(player).play(game, move)
            if player == size.characters - 1:
                stage.by(None).play(game, rounds.close)
                await session.commit()
                session.played.clear()


def copy_server(source: Path, target: Path, numbers: Iterable[int]) -> None:
    """Give each of the servers that are numbered a copy of the source's one, in the target."""
    with closing(sqlite3.connect(target)) as connection:
        connection.execute("ATTACH ? AS source", [str(source)])
        with connection:
            for server in map(server_id, numbers):
                shift = server - SERVER
                own = {"server": str(server), "channel": f"channel + {shift}"}
                for table in tables.metadata.sorted_tables:
                    if "server" in table.c:
                        rows = f"source.{table.name} WHERE server = {SERVER}"
                        _insert(connection, table.name, own, rows)


class _Stage:
    """One long session in which everyone takes turns, which spares a commit for each move."""

    def __init__(self, session: Session, database: Database) -> None:
        self.session = session
        self._database = database
        self.lot = random.Random(0)
        syllables = [c + v for c in "bdfghklmnprstvw" for v in ("a", "e", "i", "o", "un", "ar")]
        words = [
            "".join(self.lot.choices(syllables, k=self.lot.randint(1, 3))) for _ in range(5_000)
        ]
        self._text = " ".join(self.lot.choices(words, k=400_000))

    def prose(self, length: int) -> Words:
        start = self.lot.randrange(len(self._text) - length)
        return Words(self._text[start : start + length].strip())

    def by(self, player: int | None, near: int = 0) -> Session:
        """The session, as a player's or the GM's, in the channel of the player `near`."""
        channel = CHANNEL + (near if near % 20 == 18 else 0)
        self.session.caller = _caller(GM if player is None else user(player), channel)
        self.session.now += timedelta(milliseconds=1)
        return self.session

    async def undone(self, player: int, game: Game[Any], move: Callable[..., Facts[Any]]) -> None:
        """Write a move and its undo. Together they change nothing, so no replay is needed."""
        gm, session, number = self.by(None).player.number, self.by(player), game.entries + 1
        seal = session.server.games[game.number].seals[-1]
        turn = session.turn(game.state, roll=seal.dice(number, None))
        facts, changes = tuple(move(game.state, turn)), Changes(SERVER)
        undo = Undone(number, agreed=False, own_favour=False, reason=None)
        for entry in (
            Entry(number, session.now, turn.player, facts, tuple(turn.dice.rolled)),
            Entry(number + 1, session.now, gm, (undo,), (), (number,)),
        ):
            changes.entry(game.number, entry, {})
        await session.commit()
        await self._database.writer.write(changes)
        game.entries += 2

    async def finished_games(self, player: int) -> None:
        secret, task = self.secret(player), self.task(player)
        self.by(None).play(secret, secrets.reveal)
        self.by(None).play(task, tasks.close)
        await self.fights(player, over=True)
        twist = self.twist(player)
        twists.answer(self.by(player + 1), twist, consents=True)
        await self.event(player, over=True)

    def secret(self, player: int) -> Game[Any]:
        session = self.by(player, player)
        game, gate = session.new_game(SECRET), reading.read_gate("Nanotech 5")
        session.play(game, secrets.post, game.number, self.prose(200), gate, self.prose(40))
        self.by(player + 1, player).play(game, secrets.read)
        return game

    def task(self, player: int) -> Game[Any]:
        session = self.by(None, player)
        game = session.new_game(TASK)
        session.play(game, tasks.set_task, game.number, self.prose(60), 4)
        score = reading.read_score("Soldier", session.server.characters[player + 1])
        self.by(player, player).play(game, tasks.attempt, player + 1, score)
        return game

    def twist(self, player: int) -> Game[Any]:
        """A grant, and then a Twist that awaits the consent of the other player."""
        twists.grant(self.by(None, player), f"Hero {player}")
        twists.spend(self.by(player, player), story=self.prose(200), target=f"Hero {player + 1}")
        return self.session.played[-1].game

    async def fights(self, player: int, *, over: bool) -> None:
        """A duel, a skirmish and a conflict, with the next player."""
        session, other = self.session, Member(user(player + 1), f"user{user(player + 1)}")
        await duels.start(self.by(player, player), other, duel.Terms())
        fought = await session.load(DUEL, len(session.server.games))
        await duels.join(self.by(player + 1, player), fought)
        duels.act(self.by(player + 1, player), fought, intent=self.prose(200))
        await skirmishes.start(self.by(player, player), other, skirmish.Terms())
        brawl = await session.load(SKIRMISH, len(session.server.games))
        await skirmishes.join(self.by(player + 1, player), brawl)
        await conflicts.start(self.by(player, player), None, f"Hero {player + 1}", self.prose(30))
        conflict = await session.load(CONFLICT, len(session.server.games))
        if over:
            self.by(None).play(fought, fights.call_off)
            session.play(brawl, fights.call_off)
            session.play(conflict, rulings.end)

    async def event(self, player: int, *, over: bool) -> None:
        session = self.by(None, player)
        await events.start(session, Terms(title=self.prose(30)))
        game = await events.current(session)
        for difficulty in (5, 20):
            session.play(game, problems.add, self.prose(80), Category.OBSTACLE, difficulty)
        problem, story = game.state.problems[1], self.prose(300)
        self.by(player + 1, player)
        session.play(game, attempts.attempt, player + 2, problem, "Speed", story=story)
        if over:
            self.by(None).play(game, rounds.end)


@asynccontextmanager
async def _stage(file: Path, players: int) -> AsyncIterator[_Stage]:
    database = Database(f"sqlite:///{file}")
    try:
        await database.migrate()
        referee = Referee(database, lambda: utcnow() - timedelta(minutes=5), kinds=KINDS)
        async with referee.session(_caller(GM, CHANNEL)) as session:
            stage = _Stage(session, database)
            for player in range(len(session.server.characters), players):
                characters.create(stage.by(player), f"Hero {player}", SHEET)
            yield stage
        await database.execute(tables.announcements.delete())
    finally:
        await database.close()


def _caller(who: int, channel: int) -> Caller:
    return Caller(
        server=SERVER, channel=channel, user=who, name=f"user{who}", manages_server=who == GM
    )


def _repeated(games: Iterable[int], times: int) -> list[int]:
    return list(islice(cycle(games), max(times, 0)))


def _renumber(connection: sqlite3.Connection, order: list[int]) -> None:
    """Make game 1, 2, 3... a copy of each game in the order, a second apart and up to now."""
    connection.execute("CREATE TEMP TABLE places (new INTEGER PRIMARY KEY, old)")
    connection.executemany("INSERT INTO places VALUES (?, ?)", enumerate(order, 1))
    (latest,) = connection.execute("SELECT max(played_at) FROM games").fetchone()
    # Some kinds of game have their own number in their first fact.
    facts = "iif(number = 1, json_replace(facts, '$[0].number', new), facts)"
    for table, key, own in (
        ("games", "number", {"played_at": f"{latest} - 1000 * ({len(order)} - new)"}),
        ("entries", "game", {"facts": facts}),
        ("ledger", "game", {}),
    ):
        connection.execute(f"CREATE TEMP TABLE old_{table} AS SELECT * FROM {table}")
        connection.execute(f"DELETE FROM {table}")
        rows = f"places JOIN old_{table} ON {key} = old ORDER BY new"
        _insert(connection, table, own | {key: "new"}, rows)


def _insert(connection: sqlite3.Connection, table: str, own: dict[str, str], rows: str) -> None:
    """Copy rows into a table, with their own values in some columns."""
    columns = [column.name for column in tables.metadata.tables[table].c]
    names = ", ".join(f'"{name}"' for name in columns)
    values = ", ".join(own.get(name, f'"{name}"') for name in columns)
    connection.execute(f"INSERT INTO main.{table} ({names}) SELECT {values} FROM {rows}")
