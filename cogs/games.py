"""The games that the bot runs, in the order of /help."""

from cogs import characters, problems

GAMES = (problems.COG, characters.COG)
