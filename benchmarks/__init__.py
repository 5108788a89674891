"""The bot on the wire: a real process, driven by a stand-in for Discord on loopback."""
