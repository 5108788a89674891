"""Telling a player, in private, that a score counts for less than their sheet says."""

from collections.abc import Iterable

from cogs.ui.card import lines
from cogs.ui.markup import escape
from engine.core.game import Person
from engine.diceless.rules import scores
from engine.diceless.sight import Named


def waiting_note(person: Person, character: int, used: Iterable[Named | None], game: int) -> str:
    return lines(
        *(
            f"{escape(score.name)} counts as {rise[0]} here, not {rise[1]}, until a GM approves."
            for score in dict.fromkeys(filter(None, used))
            if (rise := scores.waiting(person, character, score, game))
        )
    )
