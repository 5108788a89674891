"""An event as it stands."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from math import ceil

from msgspec import Struct

from engine.core.game import NEVER, Account, State
from engine.core.skills import Category, Rank, Skill
from engine.refusal import Refusal
from engine.text.words import Words

RENOWN = "renown"
FACES = 10


class Terms(Struct, frozen=True, kw_only=True):
    title: Words = Words()
    premise: Words | None = None
    rounds: int = 8
    round_length: timedelta | None = timedelta(days=4)
    """None leaves closing to the GM."""
    ends: datetime | None = None
    heroism: bool = True
    scenario: bool = True
    """Whether there are stakes, and so a rank."""
    thresholds: tuple[int, ...] | None = None
    """The scores for E to S. Without them they follow par."""
    solve_bonus: int = 10
    characters_per_player: int | None = None


class Roll(Struct, frozen=True):
    """The arithmetic of an attempt. A bonus of 0 was not used."""

    dice: tuple[int, ...]
    die: int
    """The one that counts."""
    skill: int
    heroism: int
    follow_up: int

    @property
    def total(self) -> int:
        return self.die + self.skill + self.heroism + self.follow_up


class Attempt(Struct, frozen=True, kw_only=True):
    number: int
    round: int
    problem: int
    character: int
    player: int
    skill: Skill
    roll: Roll
    difficulty: int
    """As it was then."""
    follows: tuple[int, ...]
    helped: bool
    """Whether it followed up another player."""
    solved: bool
    points: int
    """What it added to the Outcome Score."""
    story: Words | None

    @property
    def missed_by(self) -> int:
        return self.difficulty - self.roll.total


class Award(Struct, frozen=True):
    character: int
    amount: int
    reason: str
    attempts: tuple[int, ...]
    """The attempts that earned it. Voiding any of them takes it back."""
    round: int


@dataclass(slots=True, kw_only=True)
class Problem:
    number: int
    description: Words | None
    """A Crisis has none at first."""
    category: Category
    difficulty: int
    round: int
    player: int | None = None
    """Whose problem it counts as. A GM's problem is nobody's."""
    creator: int | None = None
    story: Words | None = None
    afflicts: int | None = None
    """The character whose Crisis this is."""
    caused_by: int | None = None
    consequence: Words | None = None
    attempts: list[Attempt] = field(default_factory=list)
    solution: Attempt | None = None


@dataclass(slots=True, kw_only=True)
class Hero:
    """A character in the event, with the skills that it had on joining."""

    character: int
    skills: tuple[Skill, ...]
    joined: int
    acted: int | None = None
    """The round of its latest attempt."""
    left: int | None = None
    """The first round that it has no part in."""
    away: int = 0
    """The rounds between its leavings and its returns."""
    created: list[Problem] = field(default_factory=list)
    crises: list[Problem] = field(default_factory=list)
    best_bonus: int = field(init=False)
    """Kept at hand, because every card adds up everyone's for par."""

    def __post_init__(self) -> None:
        self.take_skills(self.skills)

    def take_skills(self, skills: tuple[Skill, ...]) -> None:
        self.skills = skills
        self.best_bonus = max((skill.bonus for skill in skills), default=0)


@dataclass(kw_only=True)
class Event(State):
    terms: Terms = field(default_factory=Terms)
    outcomes: dict[Rank, Words] = field(default_factory=dict)
    round: int = 0
    lead: int = 0
    """The GM in charge."""
    deadline: datetime | None = None
    remind_at: datetime | None = None
    paused_at: datetime | None = None
    opened_at: datetime = NEVER
    opened_by: int | None = None
    """Who closed the round before this one."""
    heroes: dict[int, Hero] = field(default_factory=dict)
    problems: dict[int, Problem] = field(default_factory=dict)
    open: dict[int, Problem] = field(default_factory=dict)
    attempts: dict[int, Attempt] = field(default_factory=dict)
    voided: dict[int, Attempt] = field(default_factory=dict)
    awards: list[Award] = field(default_factory=list)
    last_problem: int = 0
    last_attempt: int = 0
    score: int = 0
    rank: Rank | None = None
    """Set when a scenario ends."""
    cancelled: bool = False

    @property
    def closes_at(self) -> datetime | None:
        return min(filter(None, (self.deadline, self.terms.ends)), default=None)

    @property
    def last_round(self) -> int:
        """As planned now: the end date may come before the number of rounds is reached."""
        ends, length = self.terms.ends, self.terms.round_length
        if not (ends and length and self.deadline):
            return self.terms.rounds
        return min(self.terms.rounds, self.round + max(ceil((ends - self.deadline) / length), 0))

    @property
    def in_last_round(self) -> bool:
        return self.round == self.last_round

    def wake_at(self) -> datetime | None:
        return None if self.paused_at else self.remind_at or self.closes_at

    def require_unpaused(self) -> None:
        if self.paused_at:
            raise Refusal("The event is paused. A GM can go on with /event resume.")

    def present(self) -> list[Hero]:
        return [hero for hero in self.heroes.values() if hero.left is None]

    def is_present(self, character: int) -> bool:
        return character in self.heroes and self.heroes[character].left is None

    def renown(self, character: int) -> int:
        return self.ledger.get(Account(RENOWN, character), 0)

    def crises(self) -> list[Problem]:
        """The ones that are open."""
        return [problem for problem in self.open.values() if problem.afflicts is not None]
