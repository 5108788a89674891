"""What Discord sees: commands, cards and buttons."""

from engine import former

former.keep_working(__name__)
