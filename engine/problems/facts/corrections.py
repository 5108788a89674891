"""Corrections to an event."""

from typing import Any, ClassVar

from engine.core.game import Account, Fact
from engine.core.prose import NARRATOR, Passage, Shown
from engine.core.skills import Category, Rank, Skill
from engine.problems.facts.course import Ended
from engine.problems.facts.play import Attempted, EventFact, ProblemPosed, remember
from engine.problems.state import RENOWN, Event
from engine.text.words import Words


class Voided(EventFact, frozen=True, kw_only=True):
    corrects: ClassVar[bool] = True

    attempt: int | None
    """The one that was named; None where a problem was removed."""
    problem: int
    attempts: tuple[int, ...]
    problems: tuple[int, ...]
    reopened: tuple[int, ...]
    refunded: tuple[int, ...]
    """The characters that get their action back."""
    points: int
    renown: tuple[tuple[int, int], ...]
    """What each character loses."""
    own_favour: bool
    reason: Words | None

    def apply(self, event: Event) -> None:
        remember(event, event.problems[self.problem])
        for number in self.attempts:
            attempt = event.voided[number] = event.attempts.pop(number)
            event.problems[attempt.problem].attempts.remove(attempt)
        for number in self.reopened:
            event.problems[number].solution = None
        for number in self.problems:
            problem = event.problems.pop(number)
            if problem.creator is not None:
                event.heroes[problem.creator].created.remove(problem)
            elif problem.afflicts is not None:
                event.heroes[problem.afflicts].crises.remove(problem)
            else:
                event.added.remove(problem)
        event.open = {n: problem for n, problem in event.problems.items() if not problem.solution}
        for character in self.refunded:
            event.heroes[character].acted = None
        event.score -= self.points
        event.awards = [a for a in event.awards if not set(a.attempts).intersection(self.attempts)]
        for character, amount in self.renown:
            event.credit(Account(RENOWN, character), -amount)

    def concerns(self, earlier: Fact[Any]) -> bool:
        if isinstance(earlier, Attempted):
            return earlier.attempt.number in self.attempts
        if isinstance(earlier, Ended):
            return True
        return isinstance(earlier, ProblemPosed) and earlier.number in self.problems


class Reranked(EventFact, frozen=True):
    rank: Rank | None

    def apply(self, event: Event) -> None:
        event.rank_by_score(self.rank)


class ProblemEdited(EventFact, frozen=True):
    """Whatever is None stays as it was."""

    corrects: ClassVar[bool] = True

    number: int
    description: Words | None
    category: Category | None
    difficulty: int | None
    story: Words | None
    own_favour: bool
    reason: Words | None

    def apply(self, event: Event) -> None:
        remember(event, problem := event.problems[self.number])
        problem.description = self.description or problem.description
        problem.category = self.category or problem.category
        problem.difficulty = self.difficulty or problem.difficulty
        problem.story = self.story or problem.story

    def passages(self) -> tuple[Passage, ...]:
        return (Passage("story", self.story, NARRATOR, Shown.ONCE, ("problem", self.number)),)

    def concerns(self, earlier: Fact[Any]) -> bool:
        if isinstance(earlier, Attempted):
            return bool(self.description) and earlier.attempt.problem == self.number
        return isinstance(earlier, ProblemPosed) and earlier.number == self.number


class SheetRefreshed(EventFact, frozen=True):
    character: int
    skills: tuple[Skill, ...]
    own_favour: bool
    reason: Words | None

    def apply(self, event: Event) -> None:
        remember(event, skills=event.heroes[self.character].skills)
        event.heroes[self.character].take_skills(self.skills)


class ConsequenceRecorded(EventFact, frozen=True):
    local: ClassVar[bool] = True

    problem: int
    text: Words
    character: int = NARRATOR

    def apply(self, event: Event) -> None:
        event.problems[self.problem].consequence = self.text

    def passages(self) -> tuple[Passage, ...]:
        return (Passage("text", self.text, self.character),)
