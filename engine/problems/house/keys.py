"""The keys of a rules file: what each means, and what it takes."""

from typing import NamedTuple

from engine import limits

BONUS = range(101)
AMOUNT = range(10_001)
PRICE = range(limits.POINTS + 1)


class Key(NamedTuple):
    label: str
    about: str
    takes: range | None = None
    """Of a number."""


SCALARS = {
    "name": Key("Name", "What your community calls its game"),
    "die": Key("Sides of the die", "The sides of the die that attempts roll", range(4, 101)),
    "currency": Key("Currency", "What characters earn"),
    "currency_short": Key("Short for it", "What cards put after an amount"),
    "problems_per_character": Key(
        "Problems a character",
        "The problems that a character may create in an event",
        range(limits.ROUNDS + 1),
    ),
    "difficulty_above_best": Key(
        "Difficulty above the best bonus",
        "How far a new problem's difficulty may be above its creator's best bonus",
        range(1, 101),
    ),
    "solve_bonus": Key(
        "Solve bonus", "The Outcome Points that solving adds", range(limits.DIFFICULTY + 1)
    ),
}
GROUPS = {
    "heroism": {
        "bonus": Key("Heroism's bonus", "What Heroism adds to a roll", range(1, 101)),
        "margin": Key(
            "Heroism's margin", "A Crisis follows unless the total beats the difficulty by", BONUS
        ),
    },
    "follow_up": {
        "within": Key("Near miss", "The widest miss that can be followed up", range(1, 101)),
        "bonus": Key("Follow-up bonus", "What following up a miss adds", BONUS),
        "from_higher": Key(
            "Follow-up from a higher rank", "What it adds if the miss had a higher rank", BONUS
        ),
    },
    "rewards": {
        "miss": Key("Reward for a miss", "What a miss earns", AMOUNT),
        "solve": Key("Reward for solving", "What solving alone earns", AMOUNT),
        "team": Key("Reward for teamwork", "What solving together earns each", AMOUNT),
    },
}
LISTS = {
    "ranks": f"The lowest first, each with its bonus. From 2 to {limits.RANKS} of them.",
    "doubled": "What doubling adds at a rank. It adds 1 at any that is not named here.",
    "categories": (
        f"From 1 to {limits.CATEGORIES}, each with the skills that need no category written."
    ),
    "prices": "What it costs to reach a rank from the one below. The lowest buys a new skill.",
    "renamed": "For the sheets that exist: a former rank or category, and what it becomes.",
}
"""The tables whose keys are the server's own names."""
