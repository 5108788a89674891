"""A skirmish on the bench."""

from engine.fights import rules as fights
from engine.skirmish.rules import SKIRMISH, STYLE, lobby, rounds
from engine.skirmish.rules.statuses import status
from engine.skirmish.state import Order, Terms

A, B, C = 1, 2, 3
WHO = {A: "ana", B: "ben", C: "cleo"}
MISS = (1, 1, 1)


class Position:
    """Fighters who each stand alone."""

    def __init__(self, bench, pools=(3, 3), dice=(), **terms):
        self.bench = bench
        self.game = bench.session("gm").new_game(SKIRMISH)
        for number, pool in enumerate(pools, 1):
            entrant = lobby.Entrant(
                bench.character(WHO[number], WHO[number].title()), number, pool=pool
            )
            if number == A:
                self.play(A, lobby.start, entrant, None, Terms(**terms))
            else:
                self.play(number, lobby.join, STYLE, entrant)
        self.play(A, fights.begin, STYLE, dice=dice)

    @property
    def fight(self):
        return self.game.state

    def play(self, character, move, *args, **kwargs):
        return self.bench.play(WHO[character], self.game, move, *args, **kwargs)

    def declare(self, character, order, dice=()):
        if order is None:
            self.play(character, rounds.recover, [character], dice=dice)
        else:
            order = Order(aim=order) if isinstance(order, int) else order
            self.play(character, rounds.attack, [character], order, dice=dice)

    def round(self, *moves):
        """For each standing fighter an aim, an order or None to recover, and then the dice."""
        characters = list(self.fight.active())
        dice = [die for _, pool in moves for die in pool]
        for character, (order, _) in zip(characters, moves, strict=True):
            self.declare(character, order, dice if character == characters[-1] else ())
        return [status(fighter.points) for fighter in self.fight.fighters.values()]

    def effects(self, character):
        return [self.fight.effect_name(effect) for effect in self.fight.fighters[character].effects]
