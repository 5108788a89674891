"""The cards and history of Renown that changes outside any event."""

from cogs.pipeline.actions import button
from cogs.ui.card import Button, Card, Section, Tone
from cogs.ui.characters import name_of
from cogs.ui.common_cards import signature
from cogs.ui.presenter import Presenter, told
from engine.core.game import Fact
from engine.core.house_rules import HouseRules
from engine.core.scene import Scene
from engine.core.server import Server
from engine.problems import opening
from engine.problems.book import BOOK, Adjusted, BalancesOpened, Book
from engine.runtime.session import Session
from engine.text.words import count, listed

_TOLD = 10
"""Of an entry's balances, so many are in its line of history. Exports have them all."""


class BookPresenter(Presenter[Book]):
    rules = BOOK

    def title(self, server: Server, state: Book) -> str:
        return "Adjustments"

    def result(self, scene: Scene[Book]) -> Card:
        if opened := scene.entry.first(BalancesOpened):
            return _opened(scene, opened)
        [fact] = scene.entry.all(Adjusted)
        character, rules = scene.server.characters[fact.character], scene.server.rules
        return Card(
            f"{rules.points(fact.amount, '+')}, to {rules.points(fact.total)}",
            [_renown_change(rules, fact), signature(scene, fact.reason, fact.own_favour)],
            tone=Tone.WARNING,
            author=character.name,
            picture=character.avatar,
        )

    def tell(self, scene: Scene[Book], fact: Fact[Book]) -> str | None:
        characters, rules = scene.server.characters, scene.server.rules
        if isinstance(fact, BalancesOpened):
            each = [f"{characters[c].name} {rules.points(amount)}" for c, amount in fact.amounts]
            rest = listed(each[_TOLD:], most=len(each))
            return told(f"Opening balances: {listed(each, most=_TOLD)}.", rest)
        if not isinstance(fact, Adjusted):
            return None
        name, change = characters[fact.character].name, _renown_change(rules, fact)
        return told(f"{name}: {rules.points(fact.amount, '+')}. {change}.", fact.reason)


def _renown_change(rules: HouseRules, fact: Adjusted) -> str:
    return f"{rules.currency}: {fact.total - fact.amount} → {fact.total}"


def _opened(scene: Scene[Book], fact: BalancesOpened) -> Card:
    rules = scene.server.rules
    each = [f"{name_of(scene.server, c)}: {rules.points(amount)}" for c, amount in fact.amounts]
    return Card(
        f"Opening {rules.currency} for {count(len(each), 'character')}",
        [signature(scene, None, fact.own_favour)],
        [Section("", each)],
        tone=Tone.WARNING,
        controls=[Button("Undo (GM)", take_back.id(scene.game.number, scene.entry.number))],
    )


@button("opening-undo")
async def take_back(session: Session, book: int, entry: int) -> None:
    await opening.take_back(session, book, entry)
