"""What the bot shows, as plain values. `render` fits them to Discord."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from enum import Enum, IntEnum, auto

from discord import ButtonStyle

from engine.core.server import GameKey


class Tone(IntEnum):
    """The colour of a card's edge. It means the same in every game."""

    PLAIN = 0x99AAB5
    OPEN = 0x5865F2
    GOOD = 0x3BA55D
    WARNING = 0xF0B232
    BAD = 0xED4245
    FINAL = 0xB57EDC


@dataclass(frozen=True)
class Button:
    label: str
    id: str
    style: ButtonStyle = ButtonStyle.secondary
    disabled: bool = False


@dataclass(frozen=True)
class Link:
    label: str
    url: str


@dataclass(frozen=True)
class Choice:
    label: str
    value: str
    detail: str = ""
    picked: bool = False


@dataclass(frozen=True)
class Menu:
    """Put the best choices first: Discord shows 25."""

    placeholder: str
    id: str
    choices: Sequence[Choice]
    least: int = 1
    most: int = 1


Control = Button | Link | Menu


@dataclass(frozen=True)
class Section:
    """A list that may run over pages. An empty one is left out."""

    heading: str
    lines: Sequence[str]


@dataclass(frozen=True)
class File:
    name: str
    content: bytes
    alt: str | None = None
    """Makes it a picture on the card."""


@dataclass(frozen=True)
class Painting:
    """A picture that is painted only when it is posted, outside the lock and in a thread."""

    name: str
    alt: str
    paint: Callable[[], bytes]


@dataclass(frozen=True)
class Prose:
    """A writer's own markdown. It has a field to itself, so it can touch no line of the bot's."""

    text: str
    author: str = ""
    picture: str | None = None
    footer: str = ""


@dataclass(frozen=True)
class Card:
    """`text` and the sections are markdown: escape what users typed. All else is plain text."""

    title: str = ""
    text: Sequence[str | None] = ()
    """Paragraphs. Empty ones are left out."""
    sections: Sequence[Section] = ()
    _: KW_ONLY
    tone: Tone = Tone.PLAIN
    author: str = ""
    picture: str | None = None
    footer: str = ""
    controls: Sequence[Control] = ()
    file: File | None = None
    painting: Painting | None = None
    pings: Sequence[int] = ()
    """The users whose move it is."""
    source: str | None = None
    """The id of the screen that draws this card again, for its further pages."""
    board: bool = False
    """Whether this result becomes its game's board."""
    replaces: "Card | None" = None
    """What the previous board is left showing. By default it only loses its buttons."""
    prose: Sequence[Prose] = ()
    """It stands above the rest."""
    brief: Sequence[str | None] = ()
    """Up to five lines that stand for all the rest, where the prose is to have the channel."""
    role_pings: Sequence[int] = ()

    def silent(self) -> "Card":
        """For showing it again: nobody is mentioned twice."""
        return replace(self, pings=(), role_pings=())


NOTHING = Card()
"""As a card's `replaces`: the previous board is deleted, since it told nothing worth keeping."""
MOVED = Card(text=["This card has moved down."])
"""The same, for a board that is still current: its ping and the forms opened from it live on."""


class Audience(Enum):
    CHANNEL = auto()
    CALLER = auto()
    IN_PLACE = auto()


@dataclass(frozen=True)
class Reply:
    card: Card
    audience: Audience
    page: int = 0
    more: Sequence[Card] = ()
    """Further private messages, such as the other parts of a download."""


@dataclass(frozen=True)
class Repost:
    """A game's board, which takes the old one's place at the foot of the channel."""

    card: Card
    game: GameKey
    entry: int


def publicly(card: Card) -> Reply:
    return Reply(card, Audience.CHANNEL)


def privately(card: Card | str) -> Reply:
    return Reply(_as_card(card), Audience.CALLER)


def in_place(card: Card | str) -> Reply:
    """Replace the message whose control was used."""
    return Reply(_as_card(card), Audience.IN_PLACE)


def _as_card(card: Card | str) -> Card:
    return Card(text=[card]) if isinstance(card, str) else card


def lines(*parts: str | None) -> str:
    """One paragraph, from those of its lines that are there."""
    return "\n".join(part for part in parts if part)
