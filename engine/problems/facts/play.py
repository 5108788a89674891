"""What characters do in an event, and what comes of it."""

from collections.abc import Iterable
from copy import copy
from sys import getsizeof
from typing import ClassVar

from engine.core.dice import Die
from engine.core.game import Account, Fact
from engine.core.prose import NARRATOR, Passage, Shown
from engine.core.skills import Category, Skill
from engine.problems.par import thresholds
from engine.problems.state import RENOWN, Attempt, Award, Before, Event, Hero, Problem
from engine.text.words import Words


class EventFact(Fact[Event], frozen=True):
    pass


def remember(event: Event, problem: Problem | None = None, skills: tuple[Skill, ...] = ()) -> None:
    """For a correction to call before it changes anything."""
    needed = thresholds(event) if event.terms.scenario else {}
    event.before = Before(
        event.terms, event.schedule, needed, event.rank, event.lead, copy(problem), skills
    )


class Joined(EventFact, frozen=True):
    character: int
    skills: tuple[Skill, ...]

    def apply(self, event: Event) -> None:
        event.heroes[self.character] = Hero(
            character=self.character, skills=self.skills, joined=event.round, rules=event.rules
        )

    def actor(self) -> int:
        return self.character


class Left(EventFact, frozen=True):
    character: int

    def apply(self, event: Event) -> None:
        hero = event.heroes[self.character]
        hero.left = event.round + (hero.acted == event.round)


class Returned(EventFact, frozen=True):
    character: int

    def apply(self, event: Event) -> None:
        hero = event.heroes[self.character]
        hero.away += max(event.round - (hero.left or event.round), 0)
        hero.left = None

    def actor(self) -> int:
        return self.character


class ProblemPosed(EventFact, frozen=True):
    local: ClassVar[bool] = True

    number: int
    description: Words
    category: Category
    difficulty: int
    story: Words | None
    creator: int | None = None
    player: int | None = None

    def apply(self, event: Event) -> None:
        problem = Problem(
            number=self.number,
            description=self.description,
            category=self.category,
            difficulty=self.difficulty,
            round=event.round,
            player=self.player,
            creator=self.creator,
            story=self.story,
        )
        _open(event, problem)
        event.prose += getsizeof(self.story) + getsizeof(self.description)
        if self.creator is not None:
            event.heroes[self.creator].created.append(problem)
        else:
            event.added.append(problem)
            event.told_dry = False

    def passages(self) -> tuple[Passage, ...]:
        voice = self.creator or NARRATOR
        return (Passage("story", self.story, voice, Shown.NOW, ("problem", self.number)),)


def attempt_purpose(game: int, problem: int) -> str:
    """Of the manuscript that holds an attempt's story."""
    return f"attempt {game} {problem}"


class Attempted(EventFact, frozen=True):
    local: ClassVar[bool] = True

    attempt: Attempt

    def apply(self, event: Event) -> None:
        attempt = self.attempt
        problem = event.problems[attempt.problem]
        event.attempts[attempt.number] = attempt
        event.last_attempt = attempt.number
        event.heroes[attempt.character].acted = attempt.round
        event.score += attempt.points
        event.prose += getsizeof(attempt.story)
        problem.attempts.append(attempt)
        if attempt.solved:
            problem.solution = attempt
            del event.open[problem.number]

    def passages(self) -> tuple[Passage, ...]:
        return (Passage("attempt.story", self.attempt.story, self.attempt.character),)

    def purpose(self, game: int) -> str:
        return attempt_purpose(game, self.attempt.problem)

    def dice_shown(self) -> Iterable[Die]:
        roll = self.attempt.roll
        counted = () if roll.die == max(roll.dice, default=0) else (roll.die,)
        return (Die(roll.faces, face) for face in (*roll.dice, *counted))


class CrisisStruck(EventFact, frozen=True):
    number: int
    attempt: int
    category: Category
    difficulty: int

    def apply(self, event: Event) -> None:
        cause = event.attempts[self.attempt]
        crisis = Problem(
            number=self.number,
            description=None,
            category=self.category,
            difficulty=self.difficulty,
            round=event.round,
            player=cause.player,
            afflicts=cause.character,
            caused_by=cause.number,
        )
        _open(event, crisis)
        event.heroes[cause.character].crises.append(crisis)


class Awarded(EventFact, frozen=True):
    announced: ClassVar[bool] = False

    award: Award

    def apply(self, event: Event) -> None:
        event.awards.append(self.award)
        event.credit(Account(RENOWN, self.award.character), self.award.amount)


class RanDry(EventFact, frozen=True):
    """The GMs are told that there is nothing to attempt."""

    routine: ClassVar[bool] = True

    def apply(self, event: Event) -> None:
        event.told_dry, event.told_dry_in = True, event.round


def _open(event: Event, problem: Problem) -> None:
    event.problems[problem.number] = event.open[problem.number] = problem
    event.last_problem, event.stranded = problem.number, False
