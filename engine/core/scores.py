"""The private part of a sheet: Capabilities, Professions and Core Values."""

from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from engine.text.caches import remembered
from engine.text.words import Words, digest, fold

CAPABILITIES = {
    "Biotech": "Bio",
    "Cognitech": "Cog",
    "Metatech": "Meta",
    "Nanotech": "Nano",
    "Stringtech": "String",
}
"""Each with its short name. Any other score is a Profession."""


def unbracketed(name: str) -> str:
    """Brackets are awkward on a phone, so `Locality Tao` is `Locality (Tao)`."""
    return " ".join(name.replace("(", " ").replace(")", " ").split())


@remembered(megabytes=1)
def key_of(name: str) -> int:
    """What rules and the ledger know a score by, since a name that was typed can be erased."""
    return digest(fold(unbracketed(name)))


CAPABILITY_KEYS = frozenset(map(key_of, CAPABILITIES))
METATECH = key_of("Metatech")


LATEST = 2**63
"""In place of a game's number: one that begins after every rise."""


class Raise(NamedTuple):
    """A rise in a rating that no GM has approved."""

    games: int
    """How many games the server had begun by then."""
    before: int


class Score(Struct, frozen=True, gc=False):
    name: Words
    rating: int
    raises: tuple[Raise, ...] = ()
    counted: tuple[tuple[int, int], ...] = ()
    """Games that began after a rise, though they were opened before it, each with the rating."""

    @property
    def key(self) -> int:
        return key_of(self.name)

    @property
    def is_capability(self) -> bool:
        return self.key in CAPABILITY_KEYS

    def rating_in(self, game: int) -> int:
        """Without what was added after that game began."""
        before = min([self.rating, *(r.before for r in self.raises if r.games >= game)])
        return min(self.rating, max(before, dict(self.counted).get(game, 0)))

    def counted_in(self, game: int) -> "Score":
        if self.rating_in(game) == self.rating:
            return self
        return replace(self, counted=(*self.counted, (game, self.rating)))

    def changed_to(self, rating: int, games: int) -> "Score":
        """With a new rating, of which a rise does not count for the first `games` games."""
        if rating <= self.rating or not games:
            return replace(self, rating=rating)
        lower = (r for r in self.raises if r.before < self.rating)
        return replace(self, rating=rating, raises=(*lower, Raise(games, self.rating)))

    def __repr__(self) -> str:
        """The ids of Approve buttons digest this, so it keeps its form."""
        return f"Score(name={self.name!r}, rating={self.rating}, raises={self.raises})"

    def __str__(self) -> str:
        return f"{self.name} {self.rating}"


_SPELLINGS = {fold(form): name for name, short in CAPABILITIES.items() for form in (name, short)}


def proper_name(typed: str) -> str:
    """A Capability's full name, or a Profession with its place set off in one way."""
    if capability := _SPELLINGS.get(fold(typed).replace("-", "").replace(" ", "").rstrip(".")):
        return capability
    profession, _, place = typed.replace("[", "(").partition("(")
    place = place.strip(" )]")
    return f"{profession.strip()} ({place})".strip() if place else profession.strip()
