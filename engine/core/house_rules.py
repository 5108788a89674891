"""The numbers and names of the problem event, as one value. A server has one, and each event."""

from collections.abc import Mapping
from functools import cached_property

from msgspec import Struct, field
from msgspec.structs import replace

from engine import limits
from engine.core.skills import Category, Rank, Skill
from engine.text.words import fold

_RANKS = dict(zip(Rank, (0, 1, 2, 4, 6, 9, 12), strict=True))
_DOUBLED = {Rank.A: 2, Rank.S: 3}
_CATEGORIES = {
    Category.COMBATANTS: ("Martial Arts", "Marksmanship", "Strength"),
    Category.HAZARD: ("Durability", "Stamina", "Agility"),
    Category.OBSTACLE: ("Speed", "Acrobatics", "Flight", "Leap"),
    Category.SOCIAL: (),
}


class Heroism(Struct, frozen=True):
    bonus: int = 8
    margin: int = 3
    """By so much the total has to beat the difficulty, or a Crisis follows."""


class FollowUp(Struct, frozen=True):
    within: int = 5
    bonus: int = 1
    from_higher: int = 2


class Rewards(Struct, frozen=True):
    miss: int = 10
    solve: int = 20
    team: int = 15


class HouseRules(Struct, frozen=True, kw_only=True, dict=True):
    """What a rules file says. The defaults are the original game's."""

    name: str = ""
    die: int = 10
    currency: str = "Renown"
    currency_short: str = "RP"
    problems_per_character: int = 2
    difficulty_above_best: int = 10
    solve_bonus: int = 10
    ranks: dict[Rank, int] = field(default_factory=_RANKS.copy)
    """The lowest first, each with its bonus."""
    doubled: dict[Rank, int] = field(default_factory=_DOUBLED.copy)
    categories: dict[Category, tuple[str, ...]] = field(default_factory=_CATEGORIES.copy)
    """Each with the skills that need no category written."""
    heroism: Heroism = Heroism()
    follow_up: FollowUp = FollowUp()
    rewards: Rewards = Rewards()
    prices: dict[Rank, int] = {}
    """To reach a rank from the one below."""
    renamed: dict[str, str] = {}
    """Of a file: what the ranks and categories on the sheets are to become."""
    revision: int = 0
    """How often the server has changed its rules."""
    history: dict[int, dict[str, str]] = {}
    """By revision, the names that it changed."""

    def bonus(self, skill: Skill) -> int:
        return self.ranks[skill.rank] + (self.doubling(skill.rank) if skill.doubled else 0)

    def doubling(self, rank: Rank) -> int:
        return self.doubled.get(rank, 1)

    @cached_property
    def heights(self) -> Mapping[Rank, int]:
        """Ranks are compared by these, since two may have the same bonus."""
        return {rank: height for height, rank in enumerate(self.ranks)}

    @property
    def lowest(self) -> Rank:
        return next(iter(self.ranks))

    def above(self, rank: Rank) -> Rank | None:
        return [*self.ranks, None][self.heights[rank] + 1]

    @cached_property
    def known(self) -> Mapping[str, Category]:
        return {name: category for category, names in self.categories.items() for name in names}

    def category_of(self, skill: str) -> Category | None:
        """Of a known skill, in any spelling."""
        return self._known_folded.get(fold(skill))

    @cached_property
    def _known_folded(self) -> Mapping[str, Category]:
        return {fold(name): category for name, category in self.known.items()}

    def allows(self, skill: Skill) -> bool:
        return skill.rank in self.ranks and skill.category in self.categories

    @property
    def hardest(self) -> int:
        """The highest difficulty that a GM can set."""
        best = max(bonus + self.doubling(rank) for rank, bonus in self.ranks.items())
        reach = max(self.die + self.heroism.bonus, self.difficulty_above_best)
        return max(best + reach, limits.DIFFICULTY)

    def points(self, amount: int, sign: str = "") -> str:
        """As in `25 RP`, and with the sign `+` as in `+25 RP`."""
        return f"{amount:{sign}} {self.currency_short}"

    @property
    def for_an_event(self) -> "HouseRules":
        """Without what concerns only the time between events."""
        return replace(self, prices={}, renamed={}, history={}) if self.revision else self


ORIGINAL = HouseRules()
