"""The games that the bot runs, in the order of /help."""

from cogs import characters, duel, problems, skirmish

GAMES = (problems.COG, duel.COG, skirmish.COG, characters.COG)
