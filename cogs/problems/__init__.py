"""Problem events: /event, /round, /newproblem, /attempt, /problem, /renown and /rules."""

from cogs.pipeline.commands import extended
from cogs.pipeline.features import Feature, Odds
from cogs.problems import calendar, epilogue, guide, odds_cards, offers
from cogs.problems.book import BookPresenter
from cogs.problems.correction_commands import adjust, consequence, edit, refresh, remove, void
from cogs.problems.event_commands import event_group, round_group
from cogs.problems.house import commands as house
from cogs.problems.play_commands import attempt, newproblem, problem_group
from cogs.problems.presenter import EventPresenter
from cogs.problems.renown import shop
from cogs.problems.renown.commands import renown_group
from cogs.problems.renown.purchases import PurchasePresenter
from cogs.problems.suggestions import unsolved_problem
from cogs.problems.uses import uses
from engine.problems.rules import EVENT

FEATURE = Feature(
    [
        extended(event_group, void, refresh, consequence, epilogue.command, calendar.command),
        round_group,
        newproblem,
        attempt,
        extended(problem_group, edit, remove),
        extended(renown_group, adjust),
        house.rules_group,
    ],
    [guide.playing, guide.difficulties],
    "**Problem events** are played together, over weeks: you invent obstacles, and attempt "
    "each other's.",
    [EventPresenter(), BookPresenter(), PurchasePresenter()],
    Odds(EVENT, odds_cards.in_game, odds_cards.implied, {"problem": unsolved_problem}),
    uses=[uses],
    offers=[offers.offers, shop.offers, house.offers],
    duties=[offers.duties],
    game="event",
)
