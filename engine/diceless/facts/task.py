"""What can happen at a task."""

from typing import ClassVar, Self

from msgspec import Struct
from msgspec.structs import replace

from engine.characters.access import has_charge_of
from engine.core.game import Account, Fact, Person
from engine.diceless.accounts import TWISTS, debit
from engine.diceless.sight import Named, Veil, may_see
from engine.diceless.state.task import Result, Task, Try
from engine.text.words import Words


class TaskFact(Fact[Task], frozen=True):
    pass


def difficulty_seen_by(reader: Person, task: Task) -> int | None:
    return task.difficulty if _may_know(reader, task.hidden) else None


def _may_know(reader: Person, hidden: bool) -> bool:
    return may_see(reader, Veil(lifted=not hidden))


class TaskSet(TaskFact, frozen=True):
    number: int
    description: Words
    difficulty: int | None
    hidden: bool
    seconds: int | None

    def apply(self, task: Task) -> None:
        task.number, task.description, task.seconds = self.number, self.description, self.seconds
        task.difficulty, task.hidden = self.difficulty or 0, self.hidden

    def seen_by(self, reader: Person, task: Task) -> Self:
        return self if _may_know(reader, self.hidden) else replace(self, difficulty=None)


class Terms(Struct, frozen=True):
    difficulty: int | None
    hidden: bool
    seconds: int | None


class TaskEdited(TaskFact, frozen=True):
    description: Words | None
    """Only if it is new."""
    old: Terms
    new: Terms
    reason: Words | None

    def apply(self, task: Task) -> None:
        task.description, task.seconds = self.description or task.description, self.new.seconds
        task.difficulty, task.hidden = self.new.difficulty or 0, self.new.hidden

    def seen_by(self, reader: Person, task: Task) -> Self:
        def seen(terms: Terms) -> Terms:
            return terms if _may_know(reader, terms.hidden) else replace(terms, difficulty=None)

        return replace(self, old=seen(self.old), new=seen(self.new))


class HelpOffered(TaskFact, frozen=True):
    announced: ClassVar[bool] = False

    helper: int
    to: int | None

    def apply(self, task: Task) -> None:
        task.offers[self.helper] = self.to


class Tried(TaskFact, frozen=True):
    character: int
    score: Named
    boost: int
    retry: bool
    helpers: tuple[int, ...]
    value: Named | None
    total: int | None
    result: Result

    def apply(self, task: Task) -> None:
        debit(task, self.character, [(self.score.key, self.boost + self.retry)])
        task.tries[self.character] = Try(self.score, self.result)

    def seen_by(self, reader: Person, task: Task) -> Self:
        return self if has_charge_of(reader, self.character) else replace(self, total=None)


class Upgraded(TaskFact, frozen=True):
    character: int
    result: Result

    def apply(self, task: Task) -> None:
        made = task.tries[self.character]
        made.result, made.upgraded = self.result, True
        debit(task, self.character, [(made.score.key, 1)])


class Hurried(TaskFact, frozen=True):
    character: int

    def apply(self, task: Task) -> None:
        made = task.tries[self.character]
        made.hurried = True
        debit(task, self.character, [(made.score.key, 1)])


class FailureWiped(TaskFact, frozen=True):
    character: int
    theme: Words | None

    def apply(self, task: Task) -> None:
        task.tries[self.character].result = Result.SETBACKS
        task.credit(Account(TWISTS, self.character), -1)


class TaskClosed(TaskFact, frozen=True):
    def apply(self, task: Task) -> None:
        task.over = True


FACTS = (TaskSet, TaskEdited, HelpOffered, Tried, Upgraded, Hurried, FailureWiped, TaskClosed)
