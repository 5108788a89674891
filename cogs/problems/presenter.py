"""Which card and which line of history each of an event's facts gets."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar

from cogs.problems import (
    board,
    chronicle,
    corrections,
    epilogue,
    history,
    move_cards,
    round_cards,
    supply,
    wording,
)
from cogs.ui.card import Card
from cogs.ui.chronicle import Frame, Line
from cogs.ui.presenter import Duty, Presenter
from engine.core.game import Entry, Fact, Game, Person
from engine.core.prose import Post
from engine.core.scene import Scene
from engine.core.server import Server
from engine.problems import facts
from engine.problems.rules import EVENT
from engine.problems.state import Event


class EventPresenter(Presenter[Event]):
    rules = EVENT
    pins_board: ClassVar[bool] = True

    def title(self, server: Server, state: Event) -> str:
        return state.terms.title

    def result(self, scene: Scene[Event]) -> Card:
        if scene.entry.first(facts.Begun):
            return round_cards.started(scene)
        # Backwards, because joining by a first problem or attempt is told on that move's card.
        cards = (_card(scene, fact) for fact in reversed(scene.entry.facts))
        return next(filter(None, cards))

    def tell(self, scene: Scene[Event], fact: Fact[Event]) -> str | None:
        return history.tell(scene, fact)

    def frame(self, server: Server, state: Event) -> Frame:
        return chronicle.frame(server, state)

    def recount(
        self, scene: Scene[Event], fact: Fact[Event], posts: list[Post], now: Event
    ) -> Iterator[Line]:
        return chronicle.recount(scene, fact, posts, now)

    def echo(self, scene: Scene[Event]) -> Card | None:
        return round_cards.echo(scene)

    def tellers(self, entry: Entry) -> Sequence[int]:
        moves = (f for f in entry.facts if f.local and not isinstance(f, facts.EpilogueWritten))
        return [passage.character for fact in moves for passage in fact.passages()]

    def narrator(self, scene: Scene[Event], player: int) -> str:
        is_epilogue = scene.entry.first(facts.EpilogueWritten)
        return "Epilogue" if is_epilogue else super().narrator(scene, player)

    def amend(self, scene: Scene[Event], now: Event) -> str | None:
        if scene.entry.first(facts.Ended) and now.over:  # the report shows how it all came out
            scene.game.state = now
        made, posed = scene.entry.first(facts.Attempted), scene.entry.first(facts.ProblemPosed)
        if made and made.attempt.number in now.voided:
            return "Void"
        if not (number := made.attempt.problem if made else posed and posed.number):
            return None
        if (problem := now.problems.get(number)) is None:
            return "Removed"
        then = scene.state.problems[number]
        then.description = problem.description
        if posed:  # an attempt stands as it was judged
            then.category, then.difficulty = problem.category, problem.difficulty
        return None

    def board(self, server: Server, game: Game[Event]) -> Card:
        return board.draw(server, game)

    def status(self, server: Server, state: Event) -> str | None:
        return None if state.over else wording.round_open(state)

    def scores(self, server: Server, state: Event) -> Sequence[Sequence[object]]:
        made = defaultdict(list)
        for attempt in state.attempts.values():
            made[attempt.character].append(attempt)
        unit = state.rules.currency_short
        return [
            ["character", "player", unit, "OP", "attempts", "solved", "created", "crises"],
            *(
                [
                    server.characters[number].name,
                    server.player_of(number).name,
                    state.renown(number),
                    sum(attempt.points for attempt in made[number]),
                    len(made[number]),
                    sum(attempt.solved for attempt in made[number]),
                    len(hero.created),
                    len(hero.crises),
                ]
                for number, hero in state.heroes.items()
            ),
        ]

    def duties(self, server: Server, state: Event, person: Person) -> Iterable[Duty]:
        return board.duties(state, person, server.setup.timezone)


def _card(scene: Scene[Event], fact: Fact[Event]) -> Card | None:
    match fact:
        case facts.Attempted():
            return move_cards.attempted(scene, fact)
        case facts.Awarded():  # told with its attempt
            return None
        case facts.ProblemPosed():
            return move_cards.posed(scene, fact)
        case facts.Joined() | facts.Returned():
            return move_cards.joined(scene, fact)
        case facts.Left():
            return move_cards.left(scene, fact)
        case facts.ConsequenceRecorded():
            return move_cards.consequence(scene, fact)
        case facts.Started():
            return round_cards.started(scene)
        case facts.OutcomeWritten():
            return round_cards.outcome_written(scene, fact)
        case facts.Reminded():
            return round_cards.reminder(scene, fact)
        case facts.RanDry():
            return supply.ran_dry(scene)
        case facts.RoundClosed():
            return round_cards.summary(scene, fact)
        case facts.Ended():
            return round_cards.ended(scene)
        case facts.Delayed():
            return round_cards.delayed(scene)
        case facts.EpilogueWritten():
            return epilogue.card(scene, fact)
    return corrections.card(scene, fact)
