"""A duel on the bench."""

from engine.duel.rules import DUEL, STYLE, answers, challenge, rounds
from engine.duel.rules.challenge import Entrant
from engine.duel.state import Terms
from engine.fights import rules as fights
from engine.text.words import Words


class Position:
    def __init__(self, bench, challengers, defenders, pets=0, **terms):
        self.bench = bench
        first, *allies = challengers
        opponent, *others = defenders
        self.game = bench.session("gm").new_game(DUEL)
        invited = bench.server.characters[opponent].player
        open_ = bool(allies or others)
        self.play(first, challenge.challenge, Entrant(first), invited, Terms(**terms), open_)
        self.play(opponent, challenge.join, STYLE, Entrant(opponent, pets=pets))
        for side, fighters in ((1, allies), (2, others)):
            for fighter in fighters:
                self.play(fighter, challenge.join, STYLE, Entrant(fighter), side)
        if open_:
            self.play(first, fights.begin, STYLE)

    @property
    def duel(self):
        return self.game.state

    def play(self, character, move, *args, **kwargs):
        return self.bench.play(self.bench.owner(character), self.game, move, *args, **kwargs)

    def act(self, character, *dice, **options):
        self.play(character, rounds.act, [character], dice=dice, **options)

    def roll(self, *dice, aims=None):
        """Everyone is in. `aims` holds the options of those who need any."""
        *early, last = self.duel.active()
        for character in early:
            self.act(character, **(aims or {}).get(character, {}))
        self.act(last, *dice, **(aims or {}).get(last, {}))

    def take(self, character, **options):
        self.play(character, answers.take, [character], **options)

    def no_effect(self, character, **options):
        self.play(character, answers.no_effect, [character], Words("Try silver"), **options)

    def give_up(self, character):
        self.play(character, fights.give_up, STYLE, [character])

    def each(self, number):
        return [getattr(fighter, number) for fighter in self.duel.fighters.values()]

    def hits(self):
        return [(hit.attacker, hit.defender) for hit in self.duel.latest_hits()]
