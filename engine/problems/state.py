"""An event as it stands."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from itertools import takewhile
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from engine.core.awaited import Awaited, Lobby
from engine.core.game import NEVER, Account, Person, State
from engine.core.house_rules import ORIGINAL, HouseRules
from engine.core.skills import Category, Rank, Skill
from engine.problems.schedule import SLIVER, Schedule, schedule_of
from engine.refusal import Refusal
from engine.text.words import Words

RENOWN = "renown"

FIRST_EDITION, EDITION = 1, 2
"""Of the rulings on par and on short rounds. An event keeps the one that it began with."""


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
    solve_bonus: int = ORIGINAL.solve_bonus
    characters_per_player: int | None = None
    problems_per_character: int = ORIGINAL.problems_per_character
    until_end: bool = False
    """Whether there are as many rounds as reach the end date, whatever `rounds` says."""
    ends_fixed: bool = False
    """Whether the end date was set during the present pause, which therefore does not move it."""
    bookkeeping: int | None = None
    """The channel for the board, summaries, reminders and corrections."""
    starts: datetime | None = None
    """For as long as it has only been announced."""
    ping: int | None = None
    """The role that is mentioned at its start and its end."""


class Roll(Struct, frozen=True, gc=False):
    """The arithmetic of an attempt. A bonus of 0 was not used."""

    dice: tuple[int, ...]
    die: int
    """The one that counts."""
    skill: int
    heroism: int
    follow_up: int
    faces: int = ORIGINAL.die

    @property
    def total(self) -> int:
        return self.die + self.skill + self.heroism + self.follow_up


class Attempt(Struct, frozen=True, kw_only=True, gc=False):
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


class Award(Struct, frozen=True, gc=False):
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

    def holds_in(self, round_: int) -> bool:
        """Of a Crisis: its victim acts again only in the round after it is solved."""
        return not self.solution or self.solution.round == round_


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
    rules: HouseRules = ORIGINAL
    """Its event's."""
    best_bonus: int = field(init=False)
    """Kept at hand, because every card adds up everyone's for par."""

    def __post_init__(self) -> None:
        self.take_skills(self.skills)

    def take_skills(self, skills: tuple[Skill, ...]) -> None:
        self.skills = skills
        self.best_bonus = max(map(self.rules.bonus, skills), default=0)

    def is_held(self, round_: int) -> bool:
        return any(crisis.holds_in(round_) for crisis in self.crises)

    def has_action(self, round_: int) -> bool:
        return self.acted != round_ and not self.is_held(round_)

    def has_created_in(self, round_: int) -> bool:
        return bool(self.created) and self.created[-1].round == round_


class Before(NamedTuple):
    """What the latest correction found, so that its card can say what it changed."""

    terms: Terms
    schedule: Schedule
    thresholds: dict[Rank, int]
    rank: Rank | None
    lead: int
    problem: Problem | None = None
    skills: tuple[Skill, ...] = ()


@dataclass(kw_only=True)
class Event(State):
    edition: int = EDITION
    rules: HouseRules = ORIGINAL
    terms: Terms = field(default_factory=Terms)
    outcomes: dict[Rank, Words] = field(default_factory=dict)
    round: int = 0
    lead: int = 0
    """The GM in charge."""
    deadline: datetime | None = None
    """Of this round, before the end date is considered. For the real one, see `schedule`."""
    remind_at: datetime | None = None
    paused_at: datetime | None = None
    began_at: datetime = NEVER
    postponed: bool = False
    """Whether it was due to begin, and waits for another event to leave its channel."""
    opened_at: datetime = NEVER
    opened_by: int | None = None
    """Who closed the round before this one."""
    heroes: dict[int, Hero] = field(default_factory=dict)
    problems: dict[int, Problem] = field(default_factory=dict)
    open: dict[int, Problem] = field(default_factory=dict)
    added: list[Problem] = field(default_factory=list)
    """The GMs' problems."""
    allowances: dict[int, int] = field(default_factory=dict)
    """The problems a character, by the round from which each number held."""
    stranded: bool = False
    """Whether the last round closed on someone who had no problem to attempt or to create."""
    told_dry: bool = False
    """Whether the GMs know that there is nothing to attempt, and have yet to answer."""
    told_dry_in: int = 0
    attempts: dict[int, Attempt] = field(default_factory=dict)
    voided: dict[int, Attempt] = field(default_factory=dict)
    awards: list[Award] = field(default_factory=list)
    last_problem: int = 0
    last_attempt: int = 0
    score: int = 0
    rank: Rank | None = None
    """Set when a scenario ends."""
    scored_rank: Rank | None = None
    """What the score gave, where `rank` is a GM's ruling."""
    epilogue: Words | None = None
    cancelled: bool = False
    awaits_verdict: bool = False
    """Whether it stopped with its channel, and no GM has ended or cancelled it since."""
    before: Before | None = None
    prose: int = field(default=0, compare=False)
    """The bytes of its stories, which may be most of its weight."""

    def weight(self, entries: int) -> int:
        return 4_000 + 600 * entries + self.prose + 100 * len(self.rules.known)

    @property
    def bookkeeping(self) -> int | None:
        return self.terms.bookkeeping

    # The clock

    @property
    def is_coming(self) -> bool:
        """Its first round is planned already, but all that can be done is to sign up."""
        return self.terms.starts is not None

    @property
    def schedule(self) -> Schedule:
        return self.schedule_with(self.deadline)

    def schedule_with(self, deadline: datetime | None) -> Schedule:
        """During a pause, what it will move is given as it stood when the clock stopped."""
        terms = self.terms
        if self.paused_at and terms.ends and terms.ends_fixed:
            terms = replace(terms, ends=terms.ends - (self.now - self.paused_at))
        sliver = SLIVER if self.edition > FIRST_EDITION or terms.until_end else 0
        found = schedule_of(terms, self.round, self.opened_at, deadline, sliver)
        return found._replace(ends_at=self.terms.ends) if found.ends_at == terms.ends else found

    @property
    def closes_at(self) -> datetime | None:
        return self.schedule.closes_at

    @property
    def last_round(self) -> int:
        return self.schedule.last_round

    @property
    def in_last_round(self) -> bool:
        return self.round == self.last_round

    def wake_at(self) -> datetime | None:
        if self.is_coming:
            return self.terms.starts
        if self.paused_at:
            return self.terms.ends if self.terms.ends_fixed else None
        return self.now if self.owes_dry_notice else self.remind_at or self.closes_at

    def require_begun(self) -> None:
        if self.is_coming:
            raise Refusal("The event has not begun yet. A GM can begin it now, or call it off.")

    def require_unpaused(self) -> None:
        if self.paused_at:
            raise Refusal("The event is paused. A GM can go on with /event resume.")

    # The supply of problems

    def allowance_left(self, hero: Hero) -> int:
        return max(self.terms.problems_per_character - len(hero.created), 0)

    def problems_left(self, *heroes: Hero) -> int:
        """What they can still create, at one a round."""
        return sum(self.problems_left_to_each(heroes))

    def problems_left_to_each(self, heroes: Iterable[Hero]) -> list[int]:
        rounds = self.last_round - self.round + 1
        return [
            min(self.allowance_left(hero), rounds - hero.has_created_in(self.round))
            for hero in heroes
        ]

    @property
    def is_dry(self) -> bool:
        """Whether actions go unused for want of problems."""
        if self.open or self.over or self.is_coming:
            return False
        present = self.present()
        actions = present if not self.in_last_round else self.yet_to_act()
        return bool(actions) and (self.stranded or not self.problems_left(*present))

    @property
    def owes_dry_notice(self) -> bool:
        return not self.told_dry and self.round > self.told_dry_in and self.is_dry

    def rank_by_score(self, rank: Rank | None) -> None:
        """A GM's ruling stands, whatever becomes of the score."""
        if self.scored_rank:
            self.scored_rank = rank
        else:
            self.rank = rank

    # The cast

    def yet_to_act(self) -> list[Hero]:
        return [hero for hero in self.present() if hero.has_action(self.round)]

    def awaits(self) -> Awaited:
        """It has news for all who are in it, even for those who cannot act."""
        gms = tuple(sorted({self.lead, *self.gms}))
        return Awaited(tuple(self.heroes), gms, lobby=Lobby.OPEN if self.is_coming else None)

    @property
    def all_have_acted(self) -> bool:
        return bool(self.attempts_in(self.round)) and not self.yet_to_act()

    def involves(self, person: Person) -> bool:
        return person.player == self.lead or any(map(person.owns, self.heroes))

    def present(self) -> list[Hero]:
        return [hero for hero in self.heroes.values() if hero.left is None]

    def is_present(self, character: int) -> bool:
        return character in self.heroes and self.heroes[character].left is None

    def attempts_in(self, round_: int) -> list[Attempt]:
        since = takewhile(lambda attempt: attempt.round >= round_, reversed(self.attempts.values()))
        return [attempt for attempt in since if attempt.round == round_][::-1]

    def renown(self, character: int) -> int:
        return self.ledger.get(Account(RENOWN, character), 0)

    def ordinary(self) -> list[Problem]:
        """The problems that score."""
        return [problem for problem in self.problems.values() if problem.afflicts is None]

    def crises(self) -> list[Problem]:
        """The ones that are open."""
        return [problem for problem in self.open.values() if problem.afflicts is not None]
