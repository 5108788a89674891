"""What can happen in a duel, besides what can in any fight."""

from collections.abc import Iterable
from typing import ClassVar, Self

from msgspec.structs import replace

from engine.core.dice import Die
from engine.core.game import Account, Fact, Person
from engine.core.prose import Passage, Shown
from engine.duel.state import (
    FACES,
    STORED,
    Answer,
    Contest,
    Duel,
    Duellist,
    Hit,
    Intent,
    Round,
    Terms,
)
from engine.fights.state import Exit
from engine.text.words import Words

_THIS_ROUND = "round"
"""Of the keys of prose that is replaced in place if it is written again before the next roll."""


class DuelFact(Fact[Duel], frozen=True):
    announced: ClassVar[bool] = False


class TermsSet(DuelFact, frozen=True):
    terms: Terms

    def apply(self, duel: Duel) -> None:
        duel.terms = self.terms


class Entered(DuelFact, frozen=True):
    character: int
    side: int
    level: int | None
    pets: int

    def apply(self, duel: Duel) -> None:
        duel.fighters[self.character] = Duellist(
            character=self.character,
            side=self.side,
            hp=duel.terms.hp,
            level=self.level,
            pets=self.pets,
        )


class Toughened(DuelFact, frozen=True):
    character: int
    hp: int

    def apply(self, duel: Duel) -> None:
        duel.fighters[self.character].hp += self.hp


class CarriedIn(DuelFact, frozen=True):
    """The wins leave the ledger until the duel ends, so that no other duel can spend them."""

    attacker: int
    defender: int
    wins: int

    def apply(self, duel: Duel) -> None:
        duel.stores[self.attacker, self.defender] = self.wins
        duel.credit(Account(STORED, self.attacker, self.defender), -self.wins)


class Declared(DuelFact, frozen=True):
    intent: Intent

    def apply(self, duel: Duel) -> None:
        intent, before = self.intent, duel.intents.get(self.intent.character)
        text = before.text if before and intent.text is None else intent.text
        duel.intents[intent.character] = replace(intent, text=text)

    def passages(self) -> tuple[Passage, ...]:
        who = self.intent.character
        return (Passage("intent.text", self.intent.text, who, Shown.ONCE, (_THIS_ROUND, who)),)


class Rolled(DuelFact, frozen=True):
    announced: ClassVar[bool] = True

    contests: tuple[Contest, ...]
    hits: tuple[tuple[int, int], ...]
    """Attackers and their defenders."""
    shared: bool
    """Whether each fighter's first die served against all opponents."""

    def dice_shown(self) -> Iterable[Die]:
        first = [die for c in self.contests for die in zip(c.pair, c.throws[0], strict=True)]
        again = [
            face for contest in self.contests for throw in contest.throws[1:] for face in throw
        ]
        faces = [face for _, face in (dict.fromkeys(first) if self.shared else first)]
        return (Die(FACES, face) for face in faces + again)

    def apply(self, duel: Duel) -> None:
        hits = [Hit(round=duel.round, attacker=a, defender=d) for a, d in self.hits]
        intents = tuple(duel.intents[fighter.character] for fighter in duel.standing())
        duel.rounds.append(
            Round(number=duel.round, intents=intents, contests=self.contests, hits=hits)
        )
        for winner in {hit.attacker for hit in hits}:
            duel.fighters[winner].rounds_won += 1
        duel.round += 1
        duel.folio.close(_THIS_ROUND)
        duel.intents, duel.draw_offers = {}, set()
        duel.start_waiting()


class _AboutHit(DuelFact, frozen=True):
    attacker: int
    defender: int

    def hit(self, duel: Duel) -> Hit:
        pair = (self.attacker, self.defender)
        return next(hit for hit in duel.latest_hits() if (hit.attacker, hit.defender) == pair)


class Landed(_AboutHit, frozen=True):
    damage: int
    spent: int
    """The stored wins that went into the damage."""

    def apply(self, duel: Duel) -> None:
        hit, defender = self.hit(duel), duel.fighters[self.defender]
        hit.answer, hit.damage = Answer.TAKEN, self.damage
        duel.stores[self.attacker, self.defender] = (
            duel.store(self.attacker, self.defender) - self.spent
        )
        defender.damage += self.damage
        if not defender.hp_left:
            with duel.still_waiting():  # whoever had chosen this target has to choose again
                duel.put_out(self.defender, Exit.DOWN)


class PetLost(_AboutHit, frozen=True):
    def apply(self, duel: Duel) -> None:
        self.hit(duel).on_pet = True
        duel.fighters[self.defender].pets -= 1


class NoEffect(_AboutHit, frozen=True):
    clue: Words | None

    def apply(self, duel: Duel) -> None:
        hit = self.hit(duel)
        hit.answer, hit.clue = Answer.NO_EFFECT, self.clue
        duel.stores[self.attacker, self.defender] = duel.store(self.attacker, self.defender) + 1

    def seen_by(self, reader: Person, duel: Duel) -> Self:
        in_the_know = reader.plays(self.attacker) or reader.plays(self.defender)
        return self if in_the_know else replace(self, clue=None)


class Described(_AboutHit, frozen=True):
    text: Words

    def apply(self, duel: Duel) -> None:
        self.hit(duel).description = self.text

    def passages(self) -> tuple[Passage, ...]:
        key = (_THIS_ROUND, self.attacker, self.defender)
        return (Passage("text", self.text, self.defender, Shown.ONCE, key),)


class DrawOffered(DuelFact, frozen=True):
    announced: ClassVar[bool] = True

    character: int

    def apply(self, duel: Duel) -> None:
        duel.draw_offers.add(self.character)


FACTS = (
    TermsSet,
    Entered,
    Toughened,
    CarriedIn,
    Declared,
    Rolled,
    Landed,
    PetLost,
    NoEffect,
    Described,
    DrawOffered,
)
