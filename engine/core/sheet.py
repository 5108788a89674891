"""A character and what is written on its sheet."""

from collections.abc import Iterable, Sized

from msgspec import Struct
from msgspec.structs import replace

from engine.core.scores import Score
from engine.core.skills import Skill
from engine.refusal import AwaitsApproval, Refusal, TurnedDown
from engine.text.words import Words


class Sheet(Struct, frozen=True, gc=False):
    skills: tuple[Skill, ...] = ()
    level: int | None = None
    pool: int | None = None
    scores: tuple[Score, ...] = ()
    values: tuple[Score, ...] = ()
    themes: tuple[Words, ...] = ()
    reserves: tuple[tuple[int, int], ...] = ()
    """The Reserve that each score began with, by its key. It outlives the score's removal."""

    @property
    def private(self) -> tuple[Score | Words, ...]:
        """What only the character's player and the GMs may read."""
        return (*self.scores, *self.values, *self.themes)

    @property
    def lines(self) -> int:
        return len(self.skills) + len(self.private) + len(self.reserves)

    def rating(self, key: int, game: int) -> int:
        """A score as it counts in a game. One that is missing is 0."""
        return next((score.rating_in(game) for score in self.scores if score.key == key), 0)


class Proposal(Struct, frozen=True, gc=False):
    """A character as it will be once a GM approves its player's edits."""

    name: str
    sheet: Sheet
    avatar: str | None
    description: str | None = None


class Character(Struct, frozen=True, gc=False):
    number: int
    player: int
    name: str
    sheet: Sheet = Sheet()
    avatar: str | None = None
    npc: bool = False
    retired: bool = False
    approved: bool = True
    """False for a new sheet in a server that has GMs approve them."""
    proposal: Proposal | None = None
    description: str | None = None
    rejected: bool = False
    """Of a new sheet that a GM has turned down, until it is changed."""
    former_skills: dict[int, tuple[Skill, ...]] | None = None
    """By the revision of a running event's rules: its skills before new rules changed them."""

    @property
    def in_play(self) -> bool:
        return self.approved and not self.retired

    @property
    def submitted(self) -> bool:
        """Whether it, or an edit of it, counts only once a GM has looked at it."""
        return bool(self.proposal) or not (self.approved or self.rejected)

    @property
    def risen(self) -> list[Score]:
        """The scores and Core Values with a rise that no GM has approved."""
        return [score for score in (*self.sheet.scores, *self.sheet.values) if score.raises]

    @property
    def lines(self) -> int:
        """How much is written on it."""
        versions: list[Character | Proposal] = [self, self.proposal] if self.proposal else [self]
        former = sum(map(len, self.former_skills.values())) if self.former_skills else 0
        return former + sum(
            each.sheet.lines + len(each.description or "") // 100 for each in versions
        )

    def require_in_play(self) -> None:
        """Check that the character may enter a new game."""
        if self.retired:
            raise Refusal(f"{self.name} is retired. Bring them back in /play, under My characters.")
        if self.rejected:
            message = f"A GM has rejected the sheet of {self.name}. Change it to ask again."
            raise TurnedDown(message, self.number)
        if not self.approved:
            message = f"{self.name} cannot play until a GM has approved the sheet."
            raise AwaitsApproval(message, self.number)


def as_proposed(character: Character) -> Character:
    if (proposal := character.proposal) is None:
        return character
    return replace(
        character,
        name=proposal.name,
        sheet=proposal.sheet,
        avatar=proposal.avatar,
        description=proposal.description,
        proposal=None,
    )


def as_approved(character: Character) -> Character:
    def settled(scores: Iterable[Score]) -> tuple[Score, ...]:
        return tuple(Score(score.name, score.rating) for score in scores)

    character = as_proposed(character)
    sheet = character.sheet
    sheet = replace(sheet, scores=settled(sheet.scores), values=settled(sheet.values))
    return replace(character, sheet=sheet, approved=True, rejected=False)


def require_at_most(limit: int, what: str, lines: Sized) -> None:
    if len(lines) > limit:
        raise Refusal(f"A sheet holds {limit} {what}; this would have {len(lines):,}.")
