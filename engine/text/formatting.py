"""Where a writer's formatting begins and ends, in Discord's markdown. It reads a text once."""

import re
from typing import NamedTuple

from engine.text.words import one_line, shorten

SPOILER = "||"

_TOKEN = re.compile(
    r"""
      (?P<whole>
          \\.
        | \[[^\[\]\n]{1,300}\]\(<?https?://(?:\([^\s()]{0,99}\)|[^\s)]){1,1000}+\)
        | https?://[^\s<|*~]+
        | <[^<>\s|*~]{1,500}>
      )
    | (?P<code>```(?:[\w+-]{0,20}\n)?|``?)
    | ^(?P<block>>>>\ |>\ |\#{1,3}\ |-\#\ )
    | (?P<mark>\|\||\*{1,3}|__?|~~)
    """,
    re.VERBOSE | re.MULTILINE,
)


class Span(NamedTuple):
    start: int
    end: int
    opening: str = ""
    """A link or a mention has none, and cannot be taken up again after a cut."""
    closing: str = ""
    """A quote or a heading needs none."""


def spans(text: str) -> list[Span]:
    """The outer ones before those within them. A mark that is never closed formats nothing."""
    found: list[Span] = []
    opened: dict[str, int] = {}
    at = 0
    while token := _TOKEN.search(text, at):
        start, at = token.span()
        if token["whole"]:
            found.append(Span(start, at))
        elif token["block"]:
            end = -1 if token[0] == ">>> " else text.find("\n", at)
            found.append(Span(start, len(text) if end < 0 else end, token[0]))
        elif token["mark"]:
            found += _toggle(text, token, opened)
        elif (end := text.find(ticks := "`" * token[0].count("`"), at)) >= 0:
            at = end + len(ticks)
            found.append(Span(start, at, token[0], ticks))
    return sorted(found)


def _toggle(text: str, token: re.Match[str], opened: dict[str, int]) -> list[Span]:
    at, closed = token.start(), []
    before, after = text[at - 1 : at], text[token.end() : token.end() + 1]
    marks = [token[0]]
    if token[0] == "***":  # the one opened last closes first
        marks = sorted(("**", "*"), key=lambda mark: -opened.get(mark, -1))
    for mark in marks:
        if mark in opened and _may_close(mark, before, after):
            if mark == "**" and len(marks) == 1 and opened.get("*") == opened[mark] + 2:
                opened[mark] = opened.pop(mark) + 1  # of ***, it was the inner one after all
                opened["*"] -= 2
            while (last := opened.popitem())[0] != mark:
                pass
            closed.append(Span(last[1], at + len(mark), mark, mark))
        elif mark not in opened and _may_close(mark, after, before):
            opened[mark] = at
        at += len(mark)
    return closed


def _may_close(mark: str, inner: str, outer: str) -> bool:
    """With its neighbours swapped, whether it may open. `2 * 3` and `snake_case` are plain."""
    return not inner.isspace() if mark == "*" else not outer.isalnum() if mark == "_" else True


def gist(text: str, length: int) -> str:
    """The beginning as a line of plain text, which gives away no spoiler."""
    shown = list(text)
    for start, end, opening, closing in reversed(spans(text)):
        if opening == SPOILER:
            shown[start:end] = ["(spoiler)", *[""] * (end - start - 1)]
        else:
            shown[start : start + len(opening)] = [""] * len(opening)
            shown[end - len(closing) : end] = [""] * len(closing)
    return shorten(one_line("".join(shown)), length)
