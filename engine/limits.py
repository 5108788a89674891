"""The sizes that Roundkeeper accepts. Everything within them can be displayed."""

from datetime import timedelta

GRACE = timedelta(days=30)
"""How long a server's data outlives its removing the bot."""

NAME = 80
DESCRIPTION = 300
STORY = 12_000
CHARACTER_DESCRIPTION = 2_000
ADDRESS = 500
TYPED = 8_000
"""Of any text but prose. Only a file can hold a longer one, and none is read."""

SKILLS = 60
CHARACTERS_PER_PLAYER = 100
ROSTER = 500
UPLOAD = 2**20
PICTURE = 10 * 2**20
PIXELS = 17_000_000
PHOTO_PIXELS = 200_000_000
"""Of a JPEG that can be read at a fraction of its size."""
LEVEL = 50
POOL = 10
SCORE = 10
PROFESSIONS = 20
SCORES_EVER = 250
CORE_VALUES = 10
THEMES = 10

RESERVE = 100
TWISTS = 10
ALTERNATIVES = 10
SIDES = 4
MODIFIER = 20

EVENT_CHARACTERS = 500
PROBLEMS = 2_000
ROUNDS = 60
DIFFICULTY = 100
POINTS = 1_000_000

RULES_FILE = 64 * 2**10
RANKS = 20
CATEGORIES = 12
KNOWN_SKILLS = 300
TERM = 24
"""Of the name of a rank, a category or a currency."""
REQUESTS = 5
"""To spend Renown, that one character can have waiting."""

LEAST_PATIENCE, MOST_PATIENCE = timedelta(hours=1), timedelta(days=30)

FIGHTERS = 20
HIT_POINTS = 100
PETS = 10
SKIRMISH_ROUNDS = 100
