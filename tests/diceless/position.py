"""Diceless games on the bench."""

from engine.characters import service as characters
from engine.core.game import State
from engine.diceless import accounts, reading
from engine.diceless.rules import CONFLICT, TASK, lobby, posts, tasks
from engine.diceless.rules.posts import Plan
from engine.diceless.service import conflicts
from engine.diceless.sight import Named
from engine.diceless.state.conflict import Boost, Move, Total
from engine.text.words import Words

OFFENSE, DEFENSE, ESCAPE = Total
score = Named.called


def reserve(bench, character, name):
    return accounts.reserve(bench.session("gm").turn(State()), character, score(name).key)


def twists(bench, character):
    return accounts.twists(bench.session("gm").turn(State()), character)


def edit(bench, who, character, **edits):
    return characters.edit(bench.session(who), f"#{character}", characters.Edits(**edits))


def approve(bench, character):
    return characters.approve(bench.session("gm"), bench.server.characters[character])


def new_task(bench, difficulty, time=None, hidden=False):
    game, seconds = bench.session("gm").new_game(TASK), time and reading.read_time(time)
    bench.play("gm", game, tasks.set_task, game.number, Words("Do"), difficulty, seconds, hidden)
    return game


def drain(bench, character, name, leave=0):
    """Spend a score's Reserve on a task."""
    spent = reserve(bench, character, name) - leave
    bench.play(
        bench.owner(character), new_task(bench, 1), tasks.attempt, character, score(name), spent
    )


def fighter(bench, who, offense, defense, more="", **edits):
    """Soldier + Stringtech come to `offense`, and Spy + Metatech to `defense`."""
    scores = (
        f"Soldier {offense - offense // 2}, Stringtech {offense // 2}, "
        f"Spy {defense - defense // 2}, Metatech {defense // 2}, {more}"
    )
    return bench.character(who, f"{who} {len(bench.server.characters)}", scores=scores, **edits)


PAIRS = {
    OFFENSE: (score("Soldier"), score("Stringtech")),
    DEFENSE: (score("Spy"), score("Metatech")),
}
IN_PLAY = ("Soldier", "Stringtech", "Spy", "Metatech")


def boost(total, amount, name=None):
    return (Boost(total, score(name) if name else PAIRS[total][0], amount),)


class Fight:
    """A conflict between sides, each a character or a list of them, at its first exchange."""

    def __init__(self, bench, *sides):
        self.bench = bench
        self.game = bench.session("gm").new_game(CONFLICT)
        members = [
            (character, number)
            for number, side in enumerate(sides, 1)
            for character in (side if isinstance(side, list) else [side])
        ]
        self.do(members[0][0], lobby.start, self.game.number, members[0][0])
        for character, side in members[1:]:
            self.do(character, lobby.join, character, side)
        self.do(members[0][0], lobby.begin)

    @property
    def state(self):
        return self.game.state

    def do(self, who, move, *args):
        """`who` is a member's name, or a character for its player."""
        session = self.bench.session(who if isinstance(who, str) else self.bench.owner(who))
        conflicts.play(session, self.game, move, *args)
        self.last = session.played[0].entry
        return self

    def post(self, character, move=Move.STAY, **plan):
        if self.state.exchange == 1:
            plan = {"pairs": PAIRS, "goal": f"Goal {character}"} | plan
        if plan.get("goal"):
            plan["goal"] = Words(plan["goal"])
        return self.do(character, posts.post, character, Plan(move, **plan))

    def stay(self, times=1):
        """Everyone who is awaited stays in, for this exchange and `times - 1` more."""
        for _ in range(times):
            for character in list(self.state.asked):
                self.post(character)
        return self

    def totals(self, character):
        party = self.state.parties[character]
        return tuple(party.with_extras(party.stance.true).values())

    def left(self, character):
        return [reserve(self.bench, character, name) for name in IN_PLAY]

    def reader(self, who):
        return self.bench.session(who).person(self.state)


def duel(bench, first=(14, 10), second=(12, 9), **edits):
    a, b = fighter(bench, "ana", *first, **edits), fighter(bench, "ben", *second)
    return Fight(bench, a, b), a, b


def outcome(fight):
    return fight.state.ending, fight.state.winners


def drain_all(bench, character, leave=0):
    for name in IN_PLAY:
        drain(bench, character, name, leave if name == "Spy" else 0)
