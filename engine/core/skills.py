"""Skills, their ranks and their categories."""

from enum import EnumType, StrEnum
from typing import Any, ClassVar, Self

from msgspec import Struct

from engine.text.words import Words


class _MembersOnly(EnumType):
    def __call__(cls, value: object) -> Any:  # type: ignore[override]
        if (member := cls._value2member_map_.get(value)) is None:
            raise ValueError(f"{value!r} is not a valid {cls.__name__}")
        return member


class _Open(StrEnum, metaclass=_MembersOnly):
    """Its members are the original game's, and house rules name others. So compare with `==`."""

    @classmethod
    def named(cls, name: str) -> Self:
        """Unlike calling the class, it takes any name."""
        if name in cls._value2member_map_:
            return cls(name)
        other = str.__new__(cls, name)
        other._name_ = other._value_ = str(name)
        return other

    @classmethod
    def _missing_(cls, value: object) -> Self:
        """For reading what is stored."""
        return cls.named(str(value))

    def __reduce_ex__(self, protocol: object) -> tuple[Any, ...]:
        return self.named, (self.value,)


class Rank(_Open):
    """Of a skill, or of an event's outcome, which is always one of these seven."""

    F = "F"
    E = "E"
    D = "D"
    C = "C"
    B = "B"
    A = "A"
    S = "S"


class Category(_Open):
    COMBATANTS = "Combatants"
    HAZARD = "Hazard"
    OBSTACLE = "Obstacle"
    SOCIAL = "Social"


class Skill(Struct, frozen=True, gc=False):
    from_sheet: ClassVar[bool] = True
    """Within a fact, its words are those of the character's player, whoever made the move."""

    name: Words
    rank: Rank
    category: Category
    doubled: bool = False
    renown: bool = False

    @property
    def written(self) -> str:
        """In full, as it can be read again onto its sheet."""
        # Without it, the A of Pack A Punch would end the name. A house rank may be any word.
        words, letters = self.name.upper().split(), Rank.__members__
        colon = ":" * any(w in letters or (words[1:] and self.rank not in letters) for w in words)
        flags = ", doubled" * self.doubled + ", renown" * self.renown
        return f"{self.name}{colon} {self.rank} ({self.category}{flags})"

    def __str__(self) -> str:
        return f"{self.name} {self.rank}"


SHORT = {
    "Martial Arts": "MA",
    "Marksmanship": "Marks",
    "Strength": "Str",
    "Durability": "Dura",
    "Stamina": "Sta",
    "Agility": "Agi",
    "Speed": "Spd",
    "Acrobatics": "Acro",
}
"""These hold in any rules that know the skill."""
