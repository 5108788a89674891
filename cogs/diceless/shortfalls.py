"""Telling a player, in private and beforehand, that a score counts for less than they may think."""

from collections.abc import Iterable

from cogs.ui.card import lines
from cogs.ui.markup import escape
from engine.core.game import Person
from engine.diceless.reading import UNTRAINED
from engine.diceless.rules import scores
from engine.diceless.sight import Named


def shortfalls(person: Person, character: int, used: Iterable[Named | None], game: int) -> str:
    """A line for each that waits for a GM, or is not on the sheet."""
    sheet = person.characters[character].sheet
    written = {score.key for score in (*sheet.scores, *sheet.values)} | {UNTRAINED.key}

    def shortfall(score: Named) -> str | None:
        if rise := scores.waiting(person, character, score, game):
            return f"{score.name} counts as {rise[0]} here, not {rise[1]}, until a GM approves."
        if score.key not in written:
            return f"{person.name(character)} has no {score.name}, so it counts as 0."
        return None

    return escape(lines(*map(shortfall, dict.fromkeys(filter(None, used)))))
