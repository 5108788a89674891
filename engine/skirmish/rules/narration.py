"""Who words what."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.core.game import Facts, Turn
from engine.fights import rules as fights
from engine.refusal import Refusal
from engine.skirmish.facts import Described
from engine.skirmish.state import Effect, Round, Skirmish
from engine.text.words import Words, listed


class Say(NamedTuple):
    """The right to word what happened to a defender."""

    narrator: int
    defender: int
    effect: Effect | None = None


def says(played: Round) -> list[Say]:
    def each() -> Iterator[Say]:
        for toll in played.tolls:
            for blow in toll.blows:
                if blow.left:
                    called = played.orders[blow.attacker].called and blow.left is blow.severity
                    yield Say(blow.attacker if called else toll.character, toll.character)
            for effect in toll.gained:
                if effect not in toll.removed:
                    yield Say(effect.attacker, toll.character, effect)

    return list(dict.fromkeys(each()))


def narrators(fight: Skirmish) -> list[int]:
    """Of the latest round."""
    return (
        list(dict.fromkeys(say.narrator for say in says(fight.rounds[-1]))) if fight.rounds else []
    )


def narrator_among(fight: Skirmish, turn: Turn, characters: Sequence[int]) -> int:
    """The first who has something to word and has not yet; else the first who has, to reword it."""
    entitled = narrators(fight)
    if own := [character for character in characters if character in entitled]:
        return min(own, key=lambda character: character in fight.rounds[-1].descriptions)
    whose = (
        f"The last round is for {listed(map(turn.name, entitled))} to word."
        if entitled
        else "Nothing landed in the last round."
    )
    raise Refusal(f"{whose} Your own words can go with your next declaration.")


def describe(
    fight: Skirmish, turn: Turn, characters: Sequence[int], text: Words
) -> Facts[Skirmish]:
    narrator = narrator_among(fight, turn, characters)
    turn.act_as(narrator)
    yield from fights.shelve(fight)
    yield Described(narrator, text)
