"""Whole events, played by simulated casts on the real rules with seeded dice."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import Concatenate, NamedTuple, ParamSpec

from msgspec.structs import replace

from engine.core.dice import Dice
from engine.core.game import NEVER, Facts, Turn
from engine.core.house_rules import ORIGINAL, HouseRules
from engine.core.sheet import Character, Sheet
from engine.core.skills import Rank, Skill
from engine.problems import odds
from engine.problems.lineage import nearest
from engine.problems.rules import attempts, follow_up, heroes, outcome, problems, rounds
from engine.problems.state import Attempt, Event, Hero, Problem
from engine.problems.usual import usual
from engine.text.words import Words

P = ParamSpec("P")

SHEETS = {"weak": "DEEF", "middling": "CDDEE", "strong": "ABBCCD"}
"""The ranks of a character's skills. Their categories are drawn by lot."""


class Style(NamedTuple):
    name: str
    difficulties: range
    """Of new problems, above their creator's best bonus unless they are `absolute`."""
    absolute: bool = False
    follows_up: bool = True
    heroism_below: float = 0
    """The chance to solve, under which a player turns to Heroism."""
    fails_on_purpose: bool = False


EASY = Style(
    "Easy problems (5 to 10), no follow-ups", range(5, 11), absolute=True, follows_up=False
)
ORDINARY = Style("Ordinary: best bonus + 5 to 8, follow-ups", range(5, 9))
HEROIC = Style("Best bonus + 8 to 10, Heroism below even odds", range(8, 11), heroism_below=0.5)
HARDEST = Style("Always the hardest problems, follow-ups", range(10, 11))
FAILING = Style(
    "The hardest problems, missed on purpose",
    range(10, 11),
    follows_up=False,
    fails_on_purpose=True,
)
STYLES = (EASY, ORDINARY, HEROIC, HARDEST, FAILING)


class Setting(NamedTuple):
    style: Style
    characters: int
    sheets: str
    rounds: int
    turnout: int
    """The chance, in percent, that a character is played in a round."""
    rules: HouseRules = ORIGINAL


class Result(NamedTuple):
    rank: Rank
    score: int
    par: int
    solved: Fraction
    """The share of the problems, Crises aside."""
    forecast: int | None
    """As the board gave it halfway."""


class _Choice(NamedTuple):
    problem: Problem
    skill: Skill
    heroism: bool
    followed: list[Attempt]
    solve: float
    crisis: float


def play(setting: Setting, seed: int) -> Result:
    lot = Random(f"{setting.style.name} {setting[1:5]} {seed}")
    cast = {n: _character(lot, n, setting) for n in range(1, setting.characters + 1)}
    return _Table(setting, lot, cast, Event()).play()


def _character(lot: Random, number: int, setting: Setting) -> Character:
    """Under house rules, it has the ranks that are nearest to the original's."""
    rules = setting.rules
    ranks = (nearest(rules, ORIGINAL.ranks[Rank(rank)]) for rank in SHEETS[setting.sheets])
    skills = (
        Skill(Words(f"Skill {letter}"), rank, lot.choice(list(rules.categories)))
        for letter, rank in zip("abcdef", ranks, strict=False)
    )
    return Character(number, number, f"Hero {number}", Sheet(tuple(skills)))


@dataclass
class _Table:
    setting: Setting
    lot: Random
    cast: dict[int, Character]
    event: Event

    def play(self) -> Result:
        event, forecast = self.event, None
        self.move(
            rounds.start,
            replace(usual(self.setting.rules), rounds=self.setting.rounds, round_length=None),
        )
        for character in self.cast:
            self.move(heroes.join, character)
        while not event.over:
            for hero in self.lot.sample(event.present(), len(self.cast)):
                if self.lot.randrange(100) < self.setting.turnout:
                    self.take_turn(hero)
            self.move(rounds.close)
            if event.round == self.setting.rounds // 2 + 1:
                forecast = outcome.pace(event)

        ordinary = event.ordinary()
        solved = Fraction(sum(bool(p.solution) for p in ordinary), len(ordinary) or 1)
        assert event.rank is not None
        return Result(event.rank, event.score, outcome.par(event), solved, forecast)

    def take_turn(self, hero: Hero) -> None:
        """A player creates a problem whenever they may, and then makes their best attempt."""
        event, style = self.event, self.setting.style
        if not problems.why_no_problem(event, hero):
            category = self.lot.choice(list(event.rules.categories))
            stretch = event.rules.difficulty_above_best / ORIGINAL.difficulty_above_best
            difficulty = round(self.lot.choice(style.difficulties) * stretch)
            difficulty += hero.best_bonus * (not style.absolute)
            self.move(problems.create, hero.character, Words("A wall"), category, difficulty)
        if not attempts.why_no_action(event, hero) and (choice := self.choose(hero)):
            self.move(
                attempts.attempt,
                hero.character,
                choice.problem,
                choice.skill.name,
                heroism=choice.heroism,
                follows=[attempt.number for attempt in choice.followed],
            )

    def choose(self, hero: Hero) -> _Choice | None:
        style, plain = self.setting.style, list(self.choices(hero, heroism=False))
        if style.fails_on_purpose:  # as high as can be, short of solving it
            return min(plain, key=lambda c: (c.solve, -hero.rules.bonus(c.skill)), default=None)
        best = max(plain, key=lambda c: c.solve, default=None)
        if style.heroism_below > (best.solve if best else 0):
            heroic = self.choices(hero, heroism=True)
            return max(heroic, key=lambda c: (c.solve, -c.crisis), default=None)
        return best

    def choices(self, hero: Hero, heroism: bool) -> Iterator[_Choice]:
        for problem in self.event.open.values():
            for skill in attempts.usable_skills(hero, problem, heroism)[:1]:
                near = follow_up.near_misses(self.event, problem, hero.character)
                followed = near if self.setting.style.follows_up else []
                solve, crisis = odds.chances(hero, skill, problem, heroism, followed)
                yield _Choice(problem, skill, heroism, followed, float(solve), float(crisis))

    def move(
        self,
        move: Callable[Concatenate[Event, Turn, P], Facts[Event]],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """A GM makes every move, which spares a player for each character."""
        turn = Turn(
            player=-1,
            gm=True,
            characters=self.cast,
            house=self.setting.rules,
            now=NEVER,
            sent=NEVER,
            dice=Dice(lambda sides: self.lot.randint(1, sides)),
            balance=lambda _: 0,
        )
        for fact in move(self.event, turn, *args, **kwargs):
            fact.apply(self.event)
