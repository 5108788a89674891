"""The one list of the games, and the sheets that they share, in the order of /help."""

from cogs import characters, diceless, duel, problems, skirmish
from cogs.ui.presenter import PRESENTERS

GAMES = (problems.FEATURE, duel.FEATURE, skirmish.FEATURE, diceless.FEATURE, characters.FEATURE)

PRESENTERS.update({each.rules.kind: each for game in GAMES for each in game.presenters})
