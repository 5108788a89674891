"""The process: command line, settings, the client, deadlines, delivery and the demo."""

from engine import former

former.keep_working(__name__)
