"""An event on the bench, in which a test reads like a game."""

from engine.core.skills import Category
from engine.problems.rules import EVENT, attempts, heroes, problems, rounds
from engine.problems.state import Terms
from engine.text.words import Words


class Position:
    def __init__(self, bench, **terms):
        self.bench = bench
        self.game = bench.session("gm").new_game(EVENT)
        bench.play("gm", self.game, rounds.start, Terms(title=Words("Test"), **terms))

    @property
    def event(self):
        return self.game.state

    def hero(self, who, skills):
        return self.bench.character(who, f"Hero {len(self.bench.server.characters) + 1}", skills)

    def join(self, hero):
        self.play(hero, heroes.join)
        return self.event.heroes[hero]

    def problem(self, difficulty, category=Category.OBSTACLE, *, by=None):
        if by is None:
            self.bench.play("gm", self.game, problems.add, Words("A wall"), category, difficulty)
        else:
            self.play(by, problems.create, Words("A wall"), category, difficulty)
        return self.event.problems[self.event.last_problem]

    def attempt(self, hero, problem, *dice, skill="Speed", follows=(), **options):
        numbers = [attempt.number for attempt in follows]
        self.play(hero, attempts.attempt, problem, skill, dice=dice, follows=numbers, **options)
        return self.event.attempts[self.event.last_attempt]

    def close(self, times=1):
        for _ in range(times):
            self.bench.play("gm", self.game, rounds.close)

    def gm(self, move, *args, **kwargs):
        return self.bench.play("gm", self.game, move, *args, **kwargs)

    def play(self, hero, move, *args, **kwargs):
        return self.bench.play(self.bench.owner(hero), self.game, move, hero, *args, **kwargs)

    def renown(self, *characters):
        return [self.event.renown(character) for character in characters]
