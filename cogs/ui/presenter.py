"""How a kind of game is shown. The shared machinery finds each game's presenter here."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any, ClassVar, Generic, NamedTuple

from cogs.ui.card import Button, Card, Link, lines
from cogs.ui.chronicle import Aside, Frame, Line
from cogs.ui.markup import clip, escape
from engine.core.game import Entry, Fact, Game, Person, Rules, S, Turn
from engine.core.prose import NARRATORS_NAME, Post
from engine.core.scene import Scene
from engine.core.server import Server
from engine.core.waiting import PATIENCE, Waiting
from engine.text.times import spelled
from engine.text.words import grouped, listed

BOARD = "board"
"""The name of the screen that draws a board's further pages."""


class Duty(NamedTuple):
    text: str
    """Plain."""
    by: datetime | None


class Presenter(ABC, Generic[S]):
    rules: Rules[S]
    pins_board: ClassVar[bool] = False

    @abstractmethod
    def title(self, server: Server, state: S) -> str:
        """What to call the game in a list, as plain text that anyone may read."""

    @abstractmethod
    def result(self, scene: Scene[S]) -> Card:
        """The message for an announced entry. It may be drawn again long after."""

    @abstractmethod
    def tell(self, scene: Scene[S], fact: Fact[S]) -> str | None:
        """One fact as a line of history, in plain text. It has passed `Fact.seen_by`."""

    def board(self, server: Server, game: Game[S]) -> Card | None:
        """The game as it stands, for the one message that is kept up to date."""
        return None

    def echo(self, scene: Scene[S]) -> Card | None:
        """The one line that the story channel gets of an entry that goes to the bookkeeping."""
        return None

    def tellers(self, entry: Entry) -> Sequence[int]:
        """The characters as which a move that came without a story may be given one."""
        return ()

    def amend(self, scene: Scene[S], now: S) -> str | None:
        """Bring a replayed scene into line with later corrections, or name the one that ends it."""
        return None

    def narrator(self, scene: Scene[S], player: int) -> str:
        """The name over prose that is in no character's voice."""
        return NARRATORS_NAME

    def status(self, server: Server, state: S) -> str | None:
        """A line of markdown on where the game stands, for after an undo."""
        if not (isinstance(state, Waiting) and (awaited := state.awaited())):
            return None
        return f"Waiting for {listed(escape(server.characters[c].name) for c in awaited)}."

    def scores(self, server: Server, state: S) -> Sequence[Sequence[object]]:
        """A table that anyone may read, with its headings first. Some games keep no score."""
        return []

    def frame(self, server: Server, state: S) -> Frame:
        """What its chronicle has besides the moves."""
        return Frame()

    def recount(self, scene: Scene[S], fact: Fact[S], posts: list[Post], now: S) -> Iterator[Line]:
        """A fact in the chronicle, with the posts that go with it. `now` is how it all came out."""
        yield from posts
        yield from as_aside(self.tell(scene, fact), fact)

    def duties(self, server: Server, state: S, person: Person) -> Iterable[Duty]:
        """What a running game is waiting for from one person, if `Rules.awaits` names them."""
        if isinstance(state, Waiting) and (due := list(filter(person.plays, state.awaited()))):
            names = listed(map(person.name, due))
            text = f"It is your move for {names}." if due[1:] else f"It is {names}'s move."
            yield Duty(text, state.patience_with(due))

    def skip_wins(self, state: S, absent: Collection[int]) -> bool:
        """Whether going on without them ends the game."""
        return False

    def lapses(self, server: Server, state: S, turn: Turn) -> Iterable[Duty]:
        """In a running game of their own: what they may do about others who have gone silent."""
        if not (isinstance(state, Waiting) and (silent := state.silent(turn.now))):
            return
        if any(map(turn.plays, state.kept_waiting())) and not any(map(turn.plays, state.awaited())):
            quiet = turn.now - max(state.wait_for(character).since for character in silent)
            length = spelled(quiet - quiet % timedelta(hours=24 if quiet.days else 1))
            who = f"{listed(map(turn.name, silent))} {'have' if silent[1:] else 'has'}"
            yield Duty(f"{who} been silent for {length}; you may go on without them.", None)

    def skip(self, server: Server, game: Game[S]) -> Button | None:
        """The button that goes on without those who are `silent`. Its id holds their `stamp`."""
        return None

    def name(self, server: Server, game: Game[S]) -> str:
        return f"{self.rules.kind.title()} #{game.number}: {self.title(server, game.state)}"


def told(line: str, prose: str | None) -> str:
    """A line of history, with the words that a player wrote for it on the lines below."""
    return f"{line}\n{prose}" if prose else line


def as_aside(history: str | None, fact: Fact[Any], *, backstage: bool = False) -> list[Aside]:
    """A line of history, if there is one, without any prose that is a post of its own."""
    line, _, words = (history or "").partition("\n")
    aside = Aside(escape(line), words="" if fact.passages() else words, backstage=backstage)
    return [aside] * bool(line)


def favour(fact: Fact[Any]) -> str:
    """What a line of history ends with, where a GM has decided for a character of their own."""
    return " This is in the GM's own favour." * getattr(fact, "own_favour", False)


PRESENTERS: dict[str, Presenter[Any]] = {}
"""By kind. The list of games fills it."""


def draw_board(server: Server, game: Game[Any]) -> Card | None:
    card = whole_board(server, game)
    return card and in_brief(server, card)


def whole_board(server: Server, game: Game[Any]) -> Card | None:
    card = PRESENTERS[game.rules.kind].board(server, game)
    return card and with_unrevealed(server, game, replace(card, source=f"{BOARD}:{game.number}"))


def with_unrevealed(server: Server, game: Game[Any], card: Card) -> Card:
    """A game's last card says where the sealed prose is that it has not got to."""
    state = game.state
    whose = {post.character for post in state.unrevealed()}.intersection(state.contestants())
    if not (state.over and whose):
        return card
    names = listed(escape(server.characters[number].name) for number in sorted(whose))
    note = f"What was sealed for {names} is back in `/drafts`."
    brief = [*card.brief[:-1], f"{card.brief[-1]} {note}"] if card.brief else ()
    return replace(card, text=[*card.text, note], brief=brief)


def in_brief(server: Server, card: Card) -> Card:
    """Where characters post, a card is a few lines, and the rest is a tap away."""
    if server.setup.posting != "character" or not (card.brief and card.source):
        return card
    return replace(
        card,
        title="",
        author="",
        footer="",
        text=[clip(lines(*card.brief), 1_500)],
        sections=(),
        controls=[*card.controls, Button("Details", card.source)],
    )


def board_url(server: Server, game: int) -> str:
    """A link to a game's current card, or failing that to its channel."""
    header = server.games[game]
    if header.board:
        return f"{channel_url(server, header.board.channel)}/{header.board.message}"
    return channel_url(server, header.board_channel)


def channel_url(server: Server, channel: int) -> str:
    return f"https://discord.com/channels/{server.id}/{channel}"


def seal_note(server: Server, game: Game[Any]) -> str:
    """For a footer: the hash of the secret behind a game's dice, and at its end the secret."""
    seals = [seal for seal in server.games[game.number].seals if seal.since <= game.entries]
    if not seals:
        return ""
    name, digits = ("secret", seals[-1].secret) if game.state.over else ("seal", seals[-1].hash)
    return f"Dice {name}: {grouped(digits)}"


def patience_note(state: Waiting) -> str | None:
    """In plain text, and only if it is not the usual."""
    usual = state.patience == PATIENCE
    return None if usual else f"Patience: {spelled(state.patience)} for each move."


def noted(server: Server, game: int, text: str = "Done. It is on the card.") -> Card:
    """The private word on a move that shows only on its game's board."""
    return Card(text=[text], controls=[Link("Go to the card", board_url(server, game))])


def users_of(server: Server, characters: Iterable[int]) -> list[int]:
    """Whom to ping for these characters."""
    return [user for number in characters if (user := server.player_of(number).user)]


def users_besides_the_mover(scene: Scene[Any], characters: Iterable[int]) -> list[int]:
    server, mover = scene.server, scene.entry.player
    return users_of(server, (c for c in characters if server.player_of(c).number != mover))


def calling_the_gms(server: Server, card: Card) -> Card:
    """It pings the GM role, and whoever set the server up, since a role may not be mentionable."""
    setup = server.setup
    steward = server.players[setup.steward].user if setup.steward else None
    pings = [*card.pings, *filter(None, [steward])]
    return replace(card, pings=pings, role_pings=[*filter(None, [setup.gm_role])])
