"""A fight's one live card, from its lobby to its ending."""

from abc import abstractmethod
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace

from discord import ButtonStyle

from cogs.fights.controls import Controls
from cogs.pipeline.actions import screen
from cogs.pipeline.offers import Offer
from cogs.ui.card import NOTHING, Button, Card, Choice, Control, Tone, lines
from cogs.ui.characters import name_of
from cogs.ui.chronicle import Aside, Frame, Line, Verdict, outcome_heading, round_heading
from cogs.ui.markup import bold, length, quoted, when
from cogs.ui.presenter import (
    PRESENTERS,
    Duty,
    Presenter,
    in_brief,
    patience_note,
    seal_note,
    users_besides_the_mover,
    users_of,
)
from cogs.ui.results import add_story
from engine.core.game import Fact, Game, Person, Turn
from engine.core.prose import Post
from engine.core.scene import Scene
from engine.core.server import Server
from engine.fights import facts, service
from engine.fights.state import AnyFight, Ending, Exit, G
from engine.refusal import Refusal
from engine.runtime.lookup import load_game
from engine.runtime.session import Session
from engine.text.words import count, listed

Paragraphs = Sequence[str | None]

OPTIONS = "fight-options"
"""The name of the button that shows the caller what else they can do in a fight."""

_FIRST_PAGE = 3600
_BRIEF = 600
_BIG = 6
_EXITS = {Exit.YIELDED: "gives up", Exit.ABSENT: "is left behind, absent", Exit.DOWN: "is down"}


class FightPresenter(Presenter[G]):
    """Every announcement is the fight's new card, and the old one shrinks to its round's story."""

    controls: Controls[G]

    @abstractmethod
    def terms(self, fight: G) -> str: ...

    @abstractmethod
    def lobby(self, server: Server, game: Game[G]) -> tuple[Paragraphs, Sequence[Control]]:
        """Who is in, and the ways to join."""

    @abstractmethod
    def story(self, server: Server, fight: G, number: int) -> Paragraphs:
        """What happened in a round that has been rolled."""

    @abstractmethod
    def standing(self, server: Server, fight: G) -> Paragraphs:
        """How everyone is now, and what is awaited of them."""

    @abstractmethod
    def moves(self, server: Server, game: Game[G]) -> Sequence[Control]: ...

    @abstractmethod
    def tally(self, fight: G, character: int) -> dict[str, object]:
        """A fighter's own columns in the table of scores."""

    @abstractmethod
    def rolled(self, scene: Scene[G]) -> bool:
        """Whether the entry holds a round's dice."""

    def rolls(self, server: Server, fight: G, number: int) -> Paragraphs:
        """As much of the `story` as the card in brief needs."""
        return self.story(server, fight, number)

    def health(self, server: Server, fight: G) -> Iterable[str]:
        """A few words on each fighter, for the card in brief."""
        return ()

    def way_in(self, game: Game[G], person: Person) -> Button | None:
        """The one tap into its lobby, for /play."""
        return None

    def next_moves(self, game: Game[G], person: Person) -> Iterable[Offer]:
        """For /play, of someone who is in it."""
        return ()

    def options(self, server: Server, game: Game[G], person: Person) -> Iterable[Control]:
        """What this kind adds to a person's options while it is under way."""
        return ()

    def other_way_in(self, game: Game[G]) -> Button | None:
        """It opens a form with all that a fighter can bring."""
        return None

    def title(self, server: Server, state: G) -> str:
        return service.title(server, state)

    def scores(self, server: Server, state: G) -> Sequence[Sequence[object]]:
        rows = [
            {
                "character": server.characters[number].name,
                "player": server.player_of(number).name,
                "side": fighter.side,
            }
            | self.tally(state, number)
            | {"out": fighter.out or "", "won": fighter.side == state.winner}
            for number, fighter in state.fighters.items()
        ]
        return [list(rows[0]), *(list(row.values()) for row in rows)]

    def frame(self, server: Server, state: G) -> Frame:
        verdict = [Verdict(text) for text in [_ending(server, state)] if text]
        health = [Aside(lines(*self.health(server, state)), Tone.FINAL)] * bool(state.round)
        return Frame(
            opening=[Aside(self.terms(state))],
            cast={c: state.side_names.get(f.side, "") for c, f in state.fighters.items()},
            outcome=[outcome_heading(over=state.over), *verdict, *health],
        )

    def recount(self, scene: Scene[G], fact: Fact[G], posts: list[Post], now: G) -> Iterator[Line]:
        if isinstance(fact, facts.Exited):
            return super().recount(scene, fact, posts, now)
        return iter(posts)

    def recount_round(self, scene: Scene[G], posts: list[Post], now: G) -> Iterator[Line]:
        """The one that the entry rolls, with all that has come of its hits since."""
        number = scene.state.round - 1
        yield round_heading(number)
        yield from posts
        yield Aside("\n\n".join(filter(None, self.story(scene.server, now, number))))

    def duties(self, server: Server, state: G, person: Person) -> Iterable[Duty]:
        if state.invited == person.player:
            terms = self.terms(state).replace("*", "")  # since /play can accept them
            yield Duty(f"You are challenged: accept or decline. {terms}", state.patience_ends)
        yield from super().duties(server, state, person)

    def skip_wins(self, state: G, absent: Collection[int]) -> bool:
        return len({f.side for f in state.standing() if f.character not in absent}) == 1

    def lapses(self, server: Server, state: G, turn: Turn) -> Iterable[Duty]:
        wins = self.skip_wins(state, state.silent(turn.now))
        for text, by in super().lapses(server, state, turn):
            yield Duty(text + " That wins you the fight." * wins, by)

    def skip(self, server: Server, game: Game[G]) -> Button | None:
        silent = game.state.silent()
        return self.controls.skipping(server, game, silent) if silent else None

    def own_skip(self, server: Server, game: Game[G], turn: Turn) -> Button | None:
        """The same by the time of day, and only for a fighter who may use it."""
        allowed = any(self.lapses(server, game.state, turn))
        return (
            self.controls.skipping(server, game, game.state.silent(turn.now)) if allowed else None
        )

    def board(self, server: Server, game: Game[G]) -> Card:
        fight = game.state
        card = self._fight(server, game) if fight.round else self._lobby(server, game)
        # The lobby publishes the dice's seal, and the end of a fight their secret.
        return replace(
            card,
            author=self.title(server, fight),
            footer=lines(
                f"{self.rules.kind.title()} #{game.number}",
                seal_note(server, game) if fight.over == bool(fight.round) else None,
            ),
        )

    def result(self, scene: Scene[G]) -> Card:
        card = self.board(scene.server, scene.game)
        exits = (fact for fact in scene.entry.facts if isinstance(fact, facts.Exited))
        skipped = users_of(scene.server, (e.character for e in exits if e.how is Exit.ABSENT))
        pings = [*card.pings, *skipped, *_told_of_the_end(scene)]
        return replace(card, board=True, replaces=self._old(scene), pings=pings)

    def past_round(self, server: Server, game: Game[G], number: int) -> Card:
        story = self.story(server, game.state, number)
        source = past_round.id(game.number, number)
        brief = _in_brief(number, self.rolls(server, game.state, number))
        return Card(f"Round {number}", story, source=source, brief=brief)

    def _old(self, scene: Scene[G]) -> Card:
        """What is left of the card before this one."""
        fight = scene.state
        if not fight.round or scene.entry.first(facts.Began):
            seal = seal_note(scene.server, scene.game) if fight.round else ""
            return Card(
                text=[self.terms(fight)], author=self.title(scene.server, fight), footer=seal
            )
        shelved = scene.entry.first(facts.Shelved)
        if not (shelved or (self.rolled(scene) and fight.round - 2 > fight.shelved)):
            return NOTHING
        number = shelved.round if shelved else fight.round - 2
        return in_brief(scene.server, self.past_round(scene.server, scene.game, number))

    def _lobby(self, server: Server, game: Game[G]) -> Card:
        fight = game.state
        if fight.over:
            return Card("No fight", [ending(server, fight)])
        roster, ways_in = self.lobby(server, game)
        invited = server.players[fight.invited] if fight.invited else None
        whom = bold(invited.name) if invited else None if fight.open else "anyone"
        challenger = name_of(server, fight.challenger.character)
        ask = "Anyone may join. Once all are in, one of them taps Begin." if fight.open else None
        controls = [*ways_in]
        if fight.open:
            begin = self.controls.begin.id(game.number)
            controls.append(Button("Begin", begin, ButtonStyle.success, disabled=not fight.ready))
        way_out = "Decline" if invited else "Leave" if fight.open else "Withdraw"
        controls += [Button(way_out, self.controls.back_out.id(game.number)), options(game.number)]
        return Card(
            "A challenge" if whom else "Gathering for a fight",
            [
                lines(f"{challenger} challenges {whom}." if whom else None, ask),
                self.terms(fight),
                *roster,
                "A fight this big runs faster as several small ones."
                if len(fight.fighters) > _BIG
                else None,
                lines(patience_note(fight), f"It expires {when(fight.patience_ends)}."),
            ],
            tone=Tone.OPEN,
            controls=controls,
            pings=[invited.user] if invited and invited.user else [],
        )

    def _fight(self, server: Server, game: Game[G]) -> Card:
        fight, last = game.state, game.state.round - 1
        story = self.story(server, fight, last) if last > fight.shelved else []
        heading = f"Round {last}" if story else "The fight goes on" if last else "The fight begins"
        waits = f"Round {fight.round} waits for {names(server, fight.awaited())}."
        standing = [*self.standing(server, fight), ending(server, fight)]
        # However much is written, the first page has to show where things stand.
        too_long = sum(length(text or "") for text in (*story, *standing)) > _FIRST_PAGE
        return Card(
            "The fight is over" if fight.over else heading,
            [*standing, *story] if too_long else [*story, *standing],
            tone=Tone.FINAL if fight.over else Tone.OPEN,
            controls=[
                *self.moves(server, game),
                *filter(None, [self.skip(server, game)]),
                *[add_story(game.number)] * bool(last),
                *[options(game.number)] * (not fight.over),
            ],
            brief=[
                *(_in_brief(last, self.rolls(server, fight, last)) if story else ()),
                " · ".join(self.health(server, fight)),
                ending(server, fight) or waits,
            ],
            pings=users_of(server, fight.awaited()),
        )


def options(game: int) -> Button:
    return Button("Options", f"{OPTIONS}:{game}")


def presenter_of(game: Game[G]) -> FightPresenter[G]:
    presenter = PRESENTERS[game.rules.kind]
    assert isinstance(presenter, FightPresenter)
    return presenter


def _told_of_the_end(scene: Scene[G]) -> list[int]:
    """Those who moved earlier wait for a ping, and no next round will bring one."""
    if not scene.entry.first(facts.FightEnded):
        return []
    stayed = (f.character for f in scene.state.fighters.values() if f.out in (None, Exit.DOWN))
    return users_besides_the_mover(scene, stayed)


def _in_brief(number: int, story: Paragraphs) -> list[str]:
    """Three lines at most."""
    told = [" · ".join(paragraph.split("\n")) for paragraph in story if paragraph]
    if len(told) > 3 or length("".join(told)) > _BRIEF:
        return [f"**Round {number}** is rolled. Details has the dice."]
    return [f"**Round {number}:** {told[0]}", *told[1:]]


@screen("fight-round")
async def past_round(session: Session, number: int, round_: int) -> Card:
    game = await load_game(session, number)
    if round_ >= game.state.round:
        raise Refusal(f"Round {round_} has been undone.", game=number)
    return presenter_of(game).past_round(session.server, game, round_)


def names(server: Server, characters: Sequence[int]) -> str:
    return listed((name_of(server, character) for character in characters), most=20)


def choices(server: Server, characters: Iterable[int]) -> list[Choice]:
    return [Choice(server.characters[number].name, str(number)) for number in characters]


def by_side(server: Server, fight: AnyFight, line: dict[int, str]) -> list[str]:
    """A line for each fighter, in a paragraph for each side, unless all stand alone."""
    sides = fight.sides()
    if len(sides) == len(fight.fighters) and not fight.side_names:
        return [lines(*line.values())]
    return [
        lines(
            bold(fight.side_names.get(side) or f"Side {side}"),
            *(line[f.character] for f in fighters),
        )
        for side, fighters in sorted(sides.items())
    ]


def ending(server: Server, fight: AnyFight) -> str | None:
    return bold(text) if (text := _ending(server, fight)) else None


def _ending(server: Server, fight: AnyFight) -> str | None:
    by = server.players[fight.called_off_by].name if fight.called_off_by else ""
    if fight.winner is not None:
        several = len(fight.sides()[fight.winner]) > 1
        return f"{service.side_name(server, fight, fight.winner)} {'win' if several else 'wins'}."
    endings: dict[Ending | None, str] = {
        Ending.NONE_STANDING: "Nobody is left standing: a draw.",
        Ending.AGREED_DRAW: "All agree on a draw.",
        Ending.OUT_OF_ROUNDS: f"After {count(fight.round - 1, 'round')}, it is a draw.",
        Ending.DECLINED: f"{by} declines.",
        Ending.WITHDRAWN: f"{by} withdraws the challenge.",
        Ending.ABANDONED: "Its channel is gone, so the fight ends with no result.",
        Ending.EXPIRED: "The challenge has expired.",
        Ending.CALLED_OFF: f"{by} ends the fight with no result"
        + (f": {fight.reason}" if fight.reason else "."),
    }
    return endings.get(fight.ending)


def tell(scene: Scene[G], fact: Fact[G]) -> str | None:
    """The history of the facts that all fights share."""
    server = scene.server
    match fact:
        case facts.LobbyOpened(invited):
            return (
                f"{server.players[invited].name} is challenged." if invited else "Anyone may join."
            )
        case facts.LeftLobby(character):
            return f"{server.characters[character].name} leaves."
        case facts.Began():
            return "The fight begins."
        case facts.Exited(character, how):
            return f"{server.characters[character].name} {_EXITS[how]}."
        case facts.FightEnded():
            return _ending(server, scene.state)
    return None


def written_by(server: Server, character: int, text: str) -> str:
    return lines(f"**{name_of(server, character)}**", quoted(text))
