"""A duel's card and its history."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from discord import ButtonStyle

from cogs.duel import buttons, forms, wording
from cogs.fights import cards
from cogs.fights.cards import FightPresenter, Paragraphs
from cogs.pipeline.offers import Offer, Shelf
from cogs.ui.card import Button, Card, Control, Menu, lines
from cogs.ui.characters import name_of
from cogs.ui.chronicle import Aside, Line, round_heading
from cogs.ui.presenter import told, users_of
from engine.core.game import Account, Fact, Game, Person
from engine.core.prose import Post
from engine.core.scene import Scene
from engine.core.server import Server
from engine.duel import facts
from engine.duel.rules import DUEL, answers, levels, stored
from engine.duel.state import CHALLENGERS, DEFENDERS, STORED, Answer, Duel, Duellist
from engine.text.words import count


class DuelPresenter(FightPresenter[Duel]):
    rules = DUEL
    controls = buttons.CONTROLS

    def terms(self, fight: Duel) -> str:
        return wording.terms(fight.terms)

    def story(self, server: Server, fight: Duel, number: int) -> Paragraphs:
        return wording.story(server, fight, number)

    def standing(self, server: Server, fight: Duel) -> Paragraphs:
        return wording.standing(server, fight)

    def health(self, server: Server, fight: Duel) -> Iterable[str]:
        fighters = fight.fighters.values()
        return (f"{name_of(server, f.character)} {f.hp_left}/{f.hp} HP" for f in fighters)

    def tally(self, fight: Duel, character: int) -> dict[str, object]:
        fighter = fight.fighters[character]
        stored_wins = sum(
            wins for (attacker, _), wins in fight.stores.items() if attacker == character
        )
        return {
            "hit points": fighter.hp,
            "damage": fighter.damage,
            "rounds won": fighter.rounds_won,
            "stored wins": stored_wins,
        }

    def rolled(self, scene: Scene[Duel]) -> bool:
        return scene.entry.first(facts.Rolled) is not None

    def result(self, scene: Scene[Duel]) -> Card:
        card, duel = super().result(scene), scene.state
        if scene.entry.first(facts.DrawOffered) and not duel.over:
            undecided = (number for number in duel.active() if number not in duel.draw_offers)
            return replace(card, pings=users_of(scene.server, undecided))
        return card

    def lobby(self, server: Server, game: Game[Duel]) -> tuple[Paragraphs, Sequence[Control]]:
        duel = game.state
        ways_in = []
        if duel.invited or not duel.open:
            ways_in.append(Button("Accept", buttons.accept.id(game.number), ButtonStyle.success))
        if duel.open:
            ways_in += [
                Button(f"Join side {side}", buttons.join.id(game.number, side), ButtonStyle.primary)
                for side in (CHALLENGERS, DEFENDERS)
            ]
        entered = {f.character: _entrant(server, duel, f) for f in duel.fighters.values()}
        plain = len(entered) == 1 and list(entered.values()) == [name_of(server, *entered)]
        roster = [] if plain else cards.by_side(server, duel, entered)
        return [*roster, lines(*_carry_overs(server, duel))], ways_in

    def moves(self, server: Server, game: Game[Duel]) -> Sequence[Control]:
        duel, at = game.state, (game.number, game.state.round)
        playing, pending = not duel.over, duel.pending()
        taken = [hit for hit in duel.latest_hits() if hit.answer is Answer.TAKEN]
        offers = {
            Button("Roll", buttons.roll.id(*at), ButtonStyle.primary): playing,
            Button("Roll with an intent", buttons.roll_with_intent.id(*at)): playing,
            Button("Take the hit", buttons.take.id(*at, False)): pending,
            Button("Take it on a pet", buttons.take.id(*at, True)): any(
                duel.fighters[hit.defender].pets for hit in pending
            ),
            Button("Describe the hit", buttons.take.id(*at, False)): taken and not pending,
            Button("No effect", buttons.no_effect.id(*at)): pending,
            Button("Read clue", buttons.clues.id(game.number)): any(
                hit.clue for played in duel.rounds for hit in played.hits
            ),
            Button("Agree to a draw", buttons.draw.id(*at)): playing and duel.draw_offers,
            Button("Yield", self.controls.give_up.id(*at), ButtonStyle.danger): playing,
        }
        return [control for control, offered in offers.items() if offered]

    def way_in(self, game: Game[Duel], person: Person) -> Button:
        if game.state.open and game.state.invited != person.player:
            return Button("Join", buttons.join.id(game.number, buttons.ANY), ButtonStyle.success)
        return Button("Accept", buttons.accept.id(game.number), ButtonStyle.success)

    def other_way_in(self, game: Game[Duel]) -> Button:
        extras = "pets" if game.state.terms.levels == "off" else "pets or a level"
        return Button(f"Enter with {extras}", forms.enter.id(game.number, buttons.ANY, forms.ASK))

    def next_moves(self, game: Game[Duel], person: Person) -> Iterable[Offer]:
        duel, at = game.state, (game.number, game.state.round)
        if any(person.plays(f.character) for f in duel.standing() if duel.owes_roll(f)):
            yield Offer(Button("Roll", buttons.roll.id(*at), ButtonStyle.primary), Shelf.DUE)
            with_words = Button("Roll with an intent", buttons.roll_with_intent.id(*at))
            yield Offer(with_words, Shelf.LIKELY)
        if hit := [duel.fighters[h.defender] for h in duel.pending() if person.plays(h.defender)]:
            yield Offer(Button("Take the hit", buttons.take.id(*at, False)), Shelf.DUE)
            yield Offer(Button("No effect", buttons.no_effect.id(*at)), Shelf.DUE)
            if any(fighter.pets for fighter in hit):
                yield Offer(Button("Take it on a pet", buttons.take.id(*at, True)), Shelf.LIKELY)
        if clues := answers.clues_for(duel, person):
            # Reading leaves no trace, so a clue counts as new until the next roll.
            shelf = Shelf.LIKELY if clues[-1] in duel.latest_hits() else Shelf.MORE
            read = Button("Read clue", buttons.clues.id(game.number))
            yield Offer(read, shelf, "What might harm your opponent")

    def options(self, server: Server, game: Game[Duel], person: Person) -> Iterable[Control]:
        duel, at = game.state, (game.number, game.state.round)
        if person.gm:
            absent = cards.choices(server, (c for c in duel.awaited() if not person.plays(c)))
            yield Menu("Roll for an absent player…", buttons.roll_for.id(*at), absent)
        if own := list(filter(person.plays, duel.active())):
            if not duel.draw_offers.issuperset(own):
                label = "Agree to a draw" if duel.draw_offers else "Offer a draw"
                yield Button(label, buttons.draw.id(*at))
            yield Button("Yield", self.controls.give_up.id(*at), ButtonStyle.danger)

    def tell(self, scene: Scene[Duel], fact: Fact[Duel]) -> str | None:
        return _tell(scene, fact) or cards.tell(scene, fact)

    def recount(
        self, scene: Scene[Duel], fact: Fact[Duel], posts: list[Post], now: Duel
    ) -> Iterator[Line]:
        match fact:
            case facts.Declared():
                yield round_heading(scene.state.round - self.rolled(scene))
                yield from posts
            case facts.Rolled():
                yield from self.recount_round(scene, posts, now)
            case facts.NoEffect(attacker, _, clue) if clue:
                yield Aside(f"The clue for {name_of(scene.server, attacker)}:", words=clue)
            case _:
                yield from super().recount(scene, fact, posts, now)


def _entrant(server: Server, duel: Duel, fighter: Duellist) -> str:
    level = f", level {fighter.level}" if duel.terms.levels != "off" else ""
    pets = f", with {count(fighter.pets, 'pet')}" if fighter.pets else ""
    return name_of(server, fighter.character) + level + pets


def _carry_overs(server: Server, duel: Duel) -> list[str]:
    """Until the challenge is accepted, any of the opponent's characters may be the one."""
    sides = duel.sides()
    challengers = [fighter.character for fighter in sides.get(CHALLENGERS, ())]
    defenders = [fighter.character for fighter in sides.get(DEFENDERS, ())]
    if duel.invited:
        defenders += [
            c.number for c in server.characters_of(duel.invited) if c.number not in duel.fighters
        ]
    found = []
    for pair in ((one, other) for one in challengers for other in defenders):
        for attacker, defender in (pair, pair[::-1]):
            if wins := server.balances.get(Account(STORED, attacker, defender)):
                carried = stored.carried(wins, _hp_against(server, duel, defender, attacker))
                kept = f" ({wins - carried} more stay for later)" if wins > carried else ""
                found.append(
                    f"{name_of(server, attacker)} carries over {count(carried, 'stored win')} "
                    f"against {name_of(server, defender)}{kept}."
                )
    return found


def _hp_against(server: Server, duel: Duel, character: int, opponent: int) -> int:
    def expected(number: int) -> Duellist:
        level = server.characters[number].sheet.level
        return duel.fighters.get(number) or Duellist(
            character=number, side=DEFENDERS, hp=duel.terms.hp, level=level
        )

    fighter, other = expected(character), expected(opponent)
    return duel.terms.hp + (levels.hp_bonus(duel, fighter, other) if other.level else 0)


def _tell(scene: Scene[Duel], fact: Fact[Duel]) -> str | None:
    def name(character: int) -> str:
        return scene.server.characters[character].name

    match fact:
        case facts.TermsSet(terms):
            return wording.terms(terms).replace("*", "")
        case facts.Entered(character, side):
            return f"{name(character)} enters on side {side}."
        case facts.CarriedIn(attacker, defender, wins):
            return (
                f"{name(attacker)} carries in {count(wins, 'stored win')} against {name(defender)}."
            )
        case facts.Declared(intent):
            target = name(intent.target) if intent.target else "every opponent"
            return told(f"{name(intent.character)} goes for {target}.", intent.text)
        case facts.Rolled():
            blows = ", ".join(f"{name(a)} hits {name(d)}" for a, d in fact.hits) or "nobody hits"
            return f"Round {scene.state.round - 1}: {blows}."
        case facts.Landed():
            return f"{name(fact.defender)} takes {fact.damage} damage."
        case facts.PetLost():
            return f"{name(fact.defender)} loses a pet."
        case facts.NoEffect():
            return told(
                f"No effect on {name(fact.defender)}: {name(fact.attacker)} stores a win.",
                fact.clue,
            )
        case facts.Described(_, character, text):
            return told(f"{name(character)} words the hit.", text)
        case facts.DrawOffered(character):
            return f"{name(character)} offers a draw."
    return None
