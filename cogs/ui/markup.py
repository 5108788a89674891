"""Discord's markdown: keeping users' text out of it, and the few marks that cards use."""

import re
from datetime import datetime
from fractions import Fraction

from discord.utils import format_dt

ZERO_WIDTH = "\u200b"

# discord.utils.escape_markdown misses mentions, timestamps, lists, headings and links.
_SPECIAL = re.compile(
    r"""
      (?P<emoji><a?:\w{2,32}:\d{1,20}>)     # a server's own emoji is text too
    | [\\*_~`|\[\]<]
    | @(?=everyone|here)
    | :(?=//)                               # within a link, backslashes would show
    | ^(?P<indent>[ \t]*)(?P<block>[>#+-])
    | ^(?P<digits>[ \t]*\d+)(?P<dot>[.)])(?=\s)
    """,
    re.VERBOSE | re.MULTILINE,
)
# Most text is one line with nothing to escape, which this tells several times faster.
_PLAIN = re.compile(r"[^\W\d_][^\\*_~`|\[\]<@:\n]*")


def escape(text: str) -> str:
    """Make text show as it was typed. It may double in length."""
    return text if _PLAIN.fullmatch(text) else _SPECIAL.sub(_escaped, text)


def _escaped(match: re.Match[str]) -> str:
    if match["emoji"]:
        return match[0]
    return f"{match[0][:-1]}\\{match[0][-1]}"


def bold(text: str) -> str:
    return f"**{escape(text)}**"


def quoted(text: str) -> str:
    """A player's prose, set apart from the bot's words."""
    lines = escape(text).split("\n")
    if len(lines) > 30:  # the marks alone could push it over the limit
        return "\n".join(lines)
    return "\n".join(f"> {line or ZERO_WIDTH}" for line in lines)


def verbatim(text: str) -> str:
    """Text to be copied, where backslashes would be in the way."""
    return "```\n" + text.replace("``", f"`{ZERO_WIDTH}`{ZERO_WIDTH}") + "\n```"


def when(moment: datetime) -> str:
    """Shown in each reader's own time zone."""
    return f"{format_dt(moment, 'f')} ({format_dt(moment, 'R')})"


def bar(value: int, full: int, width: int = 10) -> str:
    """Only nothing looks empty, and only the whole looks full."""
    filled = width if value >= full else max(value * width // full, value > 0)
    return "█" * filled + "░" * (width - filled)


def length(text: str) -> int:
    """In UTF-16 units: never fewer than Discord counts."""
    return len(text) if text.isascii() else len(text.encode("utf-16-le", "replace")) // 2


def clip(text: str, limit: int) -> str:
    if 2 * len(text) <= limit or length(text) <= limit:
        return text
    kept = text.encode("utf-16-le", "replace")[: 2 * (limit - 1)].decode("utf-16-le", "ignore")
    return kept.rstrip("\\ ") + "…"


def percent(chance: Fraction) -> str:
    """Rounded, but never to 0% or 100% unless it is so."""
    if 0 < chance < Fraction(1, 1000):
        return "under 0.1%"
    if Fraction(999, 1000) < chance < 1:
        return "over 99.9%"
    return f"{float(chance * 100):.1f}".removesuffix(".0") + "%"
