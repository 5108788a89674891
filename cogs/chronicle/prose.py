"""Discord's markdown as CommonMark that looks the same, and can neither run nor fetch anything.

The two differ in small ways that writers meet all the time. In Discord a line break is one, a mark
may span paragraphs or hug a space, and a quote ends with its line.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple
from urllib.parse import quote

from engine.text.formatting import SPOILER, spans
from engine.text.words import tidy

SMALL, FENCE = "-# ", "```"
Pairs = Mapping[str, tuple[str, str]]
"""What stands before and after the text, for the marks that CommonMark lacks."""
AS_WRITTEN: Pairs = {SPOILER: (SPOILER, SPOILER), SMALL: ("", ""), FENCE: ("", "")}

MOST_LINES = 600
"""Of one post. Any more run on."""

_JOINER = "\u2060"
"""Unseen, and neither a space nor punctuation, so it parts what a parser would read as one."""
_CODE, _LINK = "code", "link"
_RULE = "* * *"

_BLOCK = re.compile(
    r"""
    (?P<quote>>>>\ |>\ |>$)?
    (?: (?P<rule>\ *(?P<sign>[-*_])(?:\ *(?P=sign)){2,}+\ *$)
      | (?P<heading>\#{1,3}\ )
      | (?P<small>-\#\ )
      | (?P<indent>\ *)(?P<item>(?:[-*]|[0-9]{1,9}\.)\ )
    )?
    """,
    re.VERBOSE | re.MULTILINE,
)
_ACTIVE = re.compile(
    r"""
      [\\`] | <(?!\ ) | &(?=\#?\w+;)
    | (?<!\ )\* | \*(?!\ ) | (?<![^\W_])_ | _(?![^\W_])
    | ^[~|] | ~(?=~) | (?<=~)~ | \|(?=\|)
    | (?<=\])[(:]
    """,
    re.VERBOSE,
)
_OPENS_A_BLOCK = re.compile(r"^(?=[#>]|[+-]\s|[-+=|: ]++$)|^[0-9]+(?=[.)](?:\s|$))")
_ENTITIES = {"<": "&lt;", "&": "&amp;"}
_ADDRESS = re.compile(
    r"""
      \[(?P<label>.+?)\]\(<?(?P<target>https?://.+?)>?\)
    | <(?P<quiet>https?://.+)>
    | (?P<bare>https?://.*[^.,:;!?"'”’)\]])(?P<tail>.*)
    """,
    re.VERBOSE,
)


class _Run(NamedTuple):
    marks: tuple[str, ...]
    """The outermost first."""
    text: str


@dataclass
class _Line:
    quoted: bool = False
    opening: str = ""
    """Of a heading, a list's item or a rule, in CommonMark."""
    small: bool = False
    runs: list[_Run] = field(default_factory=list)

    @property
    def block(self) -> tuple[bool, bool]:
        return self.quoted, bool(self.opening)


def commonmark(text: str, pairs: Pairs = AS_WRITTEN) -> str:
    written: list[str] = []
    above: _Line | None = None
    for line in _lines(_within_reason(tidy(text)), pairs):
        body = _OPENS_A_BLOCK.sub(r"\g<0>\\", _formatted(line.runs, pairs).strip())
        body = body.replace("![", f"!{_JOINER}[")
        if not (body or line.opening == _RULE):
            above = None
            continue
        if above and above.block == line.block:
            written[-1] += "  " * (not line.opening)
        elif written:  # or it would be read as more of the block above
            written.append(">" * (line.quoted and written[-1].startswith(">")))
        body = body.join(pairs[SMALL]) if line.small else body
        written.append("> " * line.quoted + line.opening + body)
        above = line
    return "\n".join(written)


def inert(text: str) -> str:
    """Plain text, for within a line."""
    return _ACTIVE.sub(lambda found: _ENTITIES.get(found[0], f"\\{found[0]}"), text)


def _within_reason(text: str) -> str:
    """Each line opens all its marks again, so thousands of them would hold up the bot."""
    *lines, rest = text.split("\n", MOST_LINES - 1)
    return "\n".join([*lines, rest.replace("\n", " ")])


def _lines(text: str, pairs: Pairs) -> list[_Line]:
    lines: list[_Line] = []
    all_quoted = False

    def begin(at: int, end: int) -> int:
        """A line, and where its words begin."""
        nonlocal all_quoted
        found = _BLOCK.match(text, at)
        block = found if found and found.end() <= end else None
        all_quoted |= bool(block and block["quote"] == ">>> ")
        lines.append(_opened_by(block, all_quoted))
        return block.end() if block else at

    for marks, start, end, is_whole in _stretches(text):
        if is_whole:
            lines[-1].runs += _whole(marks, text[start:end], pairs)
            continue
        start = start if lines else begin(start, end)
        while (stop := text.find("\n", start, end)) >= 0:
            lines[-1].runs.append(_Run(marks, text[start:stop]))
            start = begin(stop + 1, -1 if {_CODE, FENCE}.intersection(marks) else end)
        lines[-1].runs.append(_Run(marks, text[start:end]))
    return lines


def _opened_by(block: re.Match[str] | None, all_quoted: bool) -> _Line:
    if block is None:
        return _Line(all_quoted)
    opening = _RULE if block["rule"] else ""
    if block["heading"]:  # beneath the book's own
        opening = f"###{block['heading']}"
    elif block["item"]:
        opening = "   " * bool(block["indent"]) + block["item"]
    return _Line(all_quoted or bool(block["quote"]), opening, bool(block["small"]))


def _stretches(text: str) -> Iterator[tuple[tuple[str, ...], int, int, bool]]:
    """The text between its marks: what each stretch is in, and whether it is a link or the like."""
    edges: list[tuple[int, int, str | None]] = []
    for start, end, opening, closing in spans(text):
        if not opening:
            edges.append((start, end, ""))
        elif closing and end - start > len(opening + closing):
            mark = _CODE if closing in ("`", "``") else closing
            edges += [(start, start + len(opening), mark), (end - len(closing), end, None)]
    marks: tuple[str, ...] = ()
    at = 0
    for start, end, change in sorted(edges):
        yield marks, at, start, False
        if change == "":
            yield marks, start, end, True
        else:
            marks = (*marks, change) if change else marks[:-1]
        at = end
    yield marks, at, len(text), False


def _whole(marks: tuple[str, ...], text: str, pairs: Pairs) -> list[_Run]:
    if text.startswith("\\") and not (text[1].isalnum() or text[1].isspace()):
        return [_Run(marks, text[1])]
    if not (link := _ADDRESS.fullmatch(text)):
        return [_Run(marks, text)]
    address, tail = link["target"] or link["quiet"] or link["bare"], link["tail"] or ""
    if tail.startswith(")") and address.count("(") > address.count(")"):
        address, tail = f"{address})", tail[1:]
    address = quote(address, safe="%/:?#@!$&'+,;=")
    if not link["label"]:
        return [_Run((*marks, _LINK), f"<{address}>"), _Run(marks, tail)]
    label = (
        _Run(within, link["label"][start:end])
        for within, start, end, _ in _stretches(link["label"])
    )
    return [_Run((*marks, _LINK), f"[{_formatted(label, pairs)}]({address})")]


def _formatted(runs: Iterable[_Run], pairs: Pairs) -> str:
    """One line, which closes every mark that it opens."""
    parts: list[tuple[str, str]] = []
    for outermost, group in groupby((run for run in runs if run.text), lambda run: run.marks[:1]):
        mark = "".join(outermost)
        if write := _INNERMOST.get(mark):
            written = write("".join(run.text for run in group))
            if written.startswith("`") and parts and parts[-1][1].endswith("`"):
                written = _JOINER + written
            parts.append(("", written.join(pairs.get(mark, ("", "")))))
        else:
            parts.append((mark, _formatted((_Run(r.marks[1:], r.text) for r in group), pairs)))
    texts = ["", *(text for _, text in parts), ""]
    return "".join(
        _marked(text, pairs.get(mark, (mark, mark)), before[-1:], after[:1]) if mark else text
        for (mark, text), before, after in zip(parts, texts, texts[2:], strict=False)
    )


def _marked(text: str, pair: tuple[str, str], before: str, after: str) -> str:
    """A mark counts only if it touches its text, and not between a letter and punctuation."""
    if not (core := text.strip()):
        return text
    lead, _, trail = text.partition(core)
    head = _JOINER * ((lead or before).isalnum() and not core[0].isalnum())
    tail = _JOINER * ((trail or after).isalnum() and not core[-1].isalnum())
    return lead + (head + core + tail).join(pair) + trail


def _code(text: str) -> str:
    """Harmless even to a reader that takes it for no code."""
    if not text.strip():
        return text
    ticks = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    text = re.sub(r"<|\](?=[(:])", rf"\g<0>{_JOINER}", text)
    return (f" {text} " if len(ticks) > 1 else text).join((ticks, ticks))


_INNERMOST: dict[str, Callable[[str], str]] = {"": inert, _LINK: str, _CODE: _code, FENCE: _code}
