"""The games and their storage. Nothing in here knows Discord."""

from engine import former

former.keep_working(__name__)
