"""What only Discord can show, as words: mentions, a server's emoji and timestamps."""

import re
from collections.abc import Mapping
from datetime import UTC, datetime

from cogs.ui.markup import escape
from engine.text import times

_TAG = re.compile(
    r"""
      \\.
    | <(?: (?P<sign>@[!&]?|\#)[0-9]{1,20}
         | a?(?P<emoji>:\w{2,32}:)[0-9]{1,20}
         | (?P<command>/[\w -]{1,100}):[0-9]{1,20}
         | t:(?P<moment>[0-9]{1,11})(?::[a-zA-Z])?
      )>
    """,
    re.VERBOSE,
)
_USER = re.compile(r"<@!?([0-9]{1,20})>")
_UNKNOWN = {"@&": "@role", "#": "#channel"}


def spelled_out(text: str, zone: str) -> str:
    """An export holds nobody's id, so a mention can only say what kind it is."""

    def words(tag: re.Match[str]) -> str:
        if tag["moment"]:
            return times.written(datetime.fromtimestamp(int(tag["moment"]), UTC), zone)
        if tag["sign"]:
            return _UNKNOWN.get(tag["sign"], "@someone")
        return escape(name) if (name := tag["emoji"] or tag["command"]) else tag[0]

    return _TAG.sub(words, text) if "<" in text else text


def with_names(text: str, names: Mapping[str, str]) -> str:
    """`names` are by user id."""
    return _USER.sub(lambda tag: f"@{escape(names[tag[1]])}" if tag[1] in names else tag[0], text)
