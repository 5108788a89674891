"""A skirmish's card and its history."""

from collections.abc import Iterable, Iterator, Sequence

from discord import ButtonStyle

from cogs.fights import cards
from cogs.fights.cards import FightPresenter, Paragraphs
from cogs.pipeline.offers import Offer, Shelf
from cogs.skirmish import buttons, forms, panel, wording
from cogs.ui.card import Button, Choice, Control, Menu
from cogs.ui.characters import name_of
from cogs.ui.chronicle import Line, round_heading
from cogs.ui.presenter import as_aside, told
from engine.core.game import Fact, Game, Person
from engine.core.prose import Post
from engine.core.scene import Scene
from engine.core.server import Server
from engine.fights.service import side_name
from engine.skirmish import facts
from engine.skirmish.rules import SKIRMISH, narration
from engine.skirmish.rules.statuses import status
from engine.skirmish.state import Skirmish


class SkirmishPresenter(FightPresenter[Skirmish]):
    rules = SKIRMISH
    controls = panel.CONTROLS

    def terms(self, fight: Skirmish) -> str:
        return wording.terms(fight.terms)

    def story(self, server: Server, fight: Skirmish, number: int) -> Paragraphs:
        return wording.story(server, fight, number)

    def rolls(self, server: Server, fight: Skirmish, number: int) -> Paragraphs:
        return wording.throws(server, fight, number)

    def standing(self, server: Server, fight: Skirmish) -> Paragraphs:
        return wording.standing(server, fight)

    def health(self, server: Server, fight: Skirmish) -> Iterable[str]:
        fighters = fight.fighters.values()
        return (f"{name_of(server, f.character)}: {status(f.points)}" for f in fighters)

    def tally(self, fight: Skirmish, character: int) -> dict[str, object]:
        fighter = fight.fighters[character]
        return {"pool": fighter.pool, "points": fighter.points, "status": status(fighter.points)}

    def rolled(self, scene: Scene[Skirmish]) -> bool:
        return scene.entry.reveals

    def lobby(self, server: Server, game: Game[Skirmish]) -> tuple[Paragraphs, Sequence[Control]]:
        fight = game.state
        entered = {
            number: f"{name_of(server, number)} · {wording.dice(fighter.pool)}"
            for number, fighter in fight.fighters.items()
        }
        sides = [Choice(side_name(server, fight, side), str(side)) for side in fight.sides()]
        ways_in: list[Control] = [
            Menu(
                "Join someone's side…",
                buttons.join_side.id(game.number),
                sides if fight.open else [],
            ),
            _join(game.number),
        ]
        return cards.by_side(server, fight, entered), ways_in

    def moves(self, server: Server, game: Game[Skirmish]) -> Sequence[Control]:
        fight, at = game.state, (game.number, game.state.round)
        offers = {
            Button("Declare", panel.declare.id(*at), ButtonStyle.primary): not fight.over,
            Button("Same again", panel.repeat.id(*at)): fight.rounds and not fight.over,
            Button("Describe", buttons.describe.id(*at)): narration.narrators(fight),
            Button("Concede", self.controls.give_up.id(*at), ButtonStyle.danger): not fight.over,
        }
        return [control for control, offered in offers.items() if offered]

    def way_in(self, game: Game[Skirmish], person: Person) -> Button:
        return _join(game.number)

    def other_way_in(self, game: Game[Skirmish]) -> Button:
        extras = "other dice or a team" if game.state.open else "other dice"
        return Button(f"Enter with {extras}", forms.enter.id(game.number))

    def next_moves(self, game: Game[Skirmish], person: Person) -> Iterable[Offer]:
        fight, at = game.state, (game.number, game.state.round)
        if any(map(person.plays, fight.awaited())):
            yield Offer(Button("Declare", panel.declare.id(*at), ButtonStyle.primary), Shelf.DUE)
        entitled = filter(person.plays, narration.narrators(fight))
        if any(character not in fight.rounds[-1].descriptions for character in entitled):
            yield Offer(Button("Describe", buttons.describe.id(*at)), Shelf.LIKELY)

    def options(self, server: Server, game: Game[Skirmish], person: Person) -> Iterable[Control]:
        fight, at = game.state, (game.number, game.state.round)
        if person.gm:
            absent = cards.choices(server, (c for c in fight.awaited() if not person.plays(c)))
            yield Menu("Declare for an absent player…", panel.declare_for.id(*at), absent)
        if any(map(person.plays, fight.active())):
            yield Button("Concede", self.controls.give_up.id(*at), ButtonStyle.danger)

    def tell(self, scene: Scene[Skirmish], fact: Fact[Skirmish]) -> str | None:
        def name(character: int) -> str:
            return scene.server.characters[character].name

        match fact:
            case facts.TermsSet(terms):
                return wording.terms(terms).replace("*", "")
            case facts.Entered(character, side, pool):
                return f"{name(character)} enters on side {side} with {wording.dice(pool)}."
            case facts.Declared(character, _, order):
                deed = wording.order(scene.server, scene.state.terms, order)
                return told(f"{name(character)} {deed}.", order.story)
            case facts.Revealed(throws, tolls):
                results = (
                    f"{name(throw.character)} reaches {throw.reached or 'nothing'} "
                    f"and is {status(toll.after)}"
                    for throw, toll in zip(throws, tolls, strict=True)
                )
                return f"Round {scene.state.round - 1}: {'; '.join(results)}."
            case facts.Described(character, text):
                return told(f"{name(character)} words it.", text)
        return cards.tell(scene, fact)

    def recount(
        self, scene: Scene[Skirmish], fact: Fact[Skirmish], posts: list[Post], now: Skirmish
    ) -> Iterator[Line]:
        match fact:
            case facts.Declared(character, number, order):
                is_sealed = now.orders.get(character) is order
                if posts or is_sealed:
                    yield round_heading(number)
                    yield from posts
                yield from as_aside(self.tell(scene, fact), fact) * is_sealed
            case facts.Revealed():
                yield from self.recount_round(scene, posts, now)
            case _:
                yield from super().recount(scene, fact, posts, now)


def _join(game: int) -> Button:
    return Button("Join", buttons.join.id(game, buttons.OWN_SIDE), ButtonStyle.success)
