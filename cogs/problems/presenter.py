"""Which card and which line of history each of an event's facts gets."""

from cogs.problems import history, move_cards, round_cards
from cogs.ui.card import Card
from cogs.ui.presenter import Presenter, presents
from engine.game import Fact
from engine.problems import facts
from engine.problems.rules import EVENT
from engine.problems.state import Event
from engine.server import Server
from engine.session import Scene


@presents
class EventPresenter(Presenter[Event]):
    rules = EVENT

    def title(self, server: Server, state: Event) -> str:
        return state.terms.title

    def result(self, scene: Scene[Event]) -> Card:
        # Joining by a first problem or attempt is told on that move's card.
        for fact in reversed(scene.entry.facts):
            if card := _card(scene, fact):
                return card
        raise AssertionError(f"no card for {scene.entry.facts[0].__class__}")

    def tell(self, scene: Scene[Event], fact: Fact[Event]) -> str | None:
        return history.tell(scene, fact)


def _card(scene: Scene[Event], fact: Fact[Event]) -> Card | None:
    match fact:
        case facts.Attempted():
            return move_cards.attempted(scene, fact)
        case facts.ProblemPosed():
            return move_cards.posed(scene, fact)
        case facts.Joined():
            return move_cards.joined(scene, fact)
        case facts.Started():
            return round_cards.started(scene)
        case facts.OutcomeWritten():
            return round_cards.outcome_written(scene, fact)
        case facts.RoundClosed():
            return round_cards.summary(scene, fact)
        case facts.Ended():
            return round_cards.report(scene.server, scene.state)
    return None
