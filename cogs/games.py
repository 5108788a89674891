"""The games that the bot runs, in the order of /help."""

from cogs import characters, diceless, duel, problems, skirmish

GAMES = (problems.COG, duel.COG, skirmish.COG, diceless.COG, characters.COG)
