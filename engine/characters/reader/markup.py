"""From BBCode, HTML and markdown to plain lines, and from a line to the parts of its list."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from engine.characters.reader.lexicon import Lexicon
from engine.characters.reader.signs import SYMBOL, plain_letters
from engine.characters.reader.tables import flattened
from engine.text import words

PADDING = " :=-–—•*"

_WIDE_AND_SQUARE = str.maketrans("，、；：（）[]", ",,;:()()")
_PART = re.compile(r"(?:[^,;\n(]+|\([^)\n]*)++")

_STRESS = "\x02"
"""Stands where emphasis began or ended. No tidied text has it."""
_BREAK = "\r"
"""Stands where a tag ends a line."""
_MARKED = re.compile(r"[\[<*_~`|\t#>•·●○◦▪▫■□◆◇►▸▶➤➢➔‣⁃]|^\W|^\w{1,2}[.)] ", re.M)
_STRUCK = re.compile(
    r"~~([^~\n]++)~~|[\[<](s|strike|del)[\]>]((?:(?![\[<]/?\2[\]>])[\s\S])*+)[\[<]/\2[\]>]"
)
_PICTURE = re.compile(r"\[img[^\[\]]*+\][^\[\]]*+\[/img\]|!\[[^\[\]]*+\]\([^()]*+\)", re.I)
_LINK = re.compile(r"\[([^\[\]]*+)\]\(<?https?:[^()]*+\)")
_TAG = re.compile(r"[\[<](/?)([a-z][a-z0-9]*+|\*)((?:=| [a-z]++=)[^\[\]<>\n]*+| ?/)?[\]>]", re.I)
# [B] and [S] are ranks too, unless they are closed or a word clings to them.
_BOLD = re.compile(r"\[([bB])\]((?:(?!\[/?\1\])[\s\S])*+)\[/\1\]|\[b\](?=[\w\[])")
_TAGS = {
    **dict.fromkeys(("u", "strong", "size", "h1", "h2", "h3", "h4", "heading"), _STRESS),
    **dict.fromkeys(("*", "li", "br", "tr", "hr", "p", "div", "list", "ul", "ol"), _BREAK),
    **dict.fromkeys(("table", "spoiler", "tab", "slide", "hider", "quote", "code"), _BREAK),
    **dict.fromkeys(("td", "th"), "|"),
    **dict.fromkeys(("i", "center", "left", "right", "indent", "justify"), ""),
}
_TITLED = frozenset({"spoiler", "tab", "slide", "hider"})
_STRONG = re.compile(r"(?<!\*)\*{2,3}(?!\*)|(?<!_)_{2,3}(?!_)")
_SLANTED = re.compile(r"(?<![^\W_])([*_`])(?!\s)([^*_`\n]++)(?<!\s)\1(?![^\W_])")
_FENCE = re.compile(r"```(?:[a-z]++$)?", re.M)
_HEADING = re.compile(rf"#{{1,6}} .*|{_STRESS}++[^{_STRESS}]++[{_STRESS}: ]++|.*:")
_BULLET = re.compile(
    rf"(?:(?:[>#*+~\-]|{SYMBOL})++ |[>\-–—](?=[^\W\d])|\(?\d{{1,2}}[.)](?!\d) ?|[a-z]\) | "
    rf"|{SYMBOL}++(?=\w)(?![\w ]{{1,80}}+(?<! ){SYMBOL}(?!\w)))*+"  # ★Glow★ keeps its stars
)
_NUMBERED = re.compile(r"\d{1,2}[.)] ")
_NEXT_NUMBER = re.compile(r"(?<=[^\s:])(?<![^\W\d]{2}) ++(?=\d{1,2}[.)] [^\W\d])")
_NEXT_LABEL = re.compile(
    rf"(?<=[\w.!?)\]\"'”])[,;]? "
    rf"(?={_STRESS}++(?!rank|categ|type)[^{_STRESS}:]{{2,40}}+{_STRESS}*+:)",
    re.I,
)
"""A post can come as one line, in which only the bold labels part the fields."""
_DOTS = re.compile(r"[•●○◦▪▫■□◆◇►▸▶➤➢➔‣⁃]\ufe0f?| · |^·")


class Row(NamedTuple):
    """One line of plain text. An empty one parts paragraphs."""

    text: str
    heading: bool = False
    """Whether it was set like a heading."""
    struck: bool = False


def parts(text: str) -> Iterator[str]:
    """Split a list at commas, semicolons and line ends, but not within brackets."""
    text = words.tidy(text)
    if not text.isascii() or "[" in text or "]" in text:  # translating is slow
        text = text.translate(_WIDE_AND_SQUARE)
    for part in _PART.findall(text):
        if tidied := " ".join(part.split()).strip(PADDING + "."):
            yield tidied


def items(line: str) -> Iterator[str]:
    """The `parts` of a line, each without a bullet of its own."""
    for part in parts(line):
        while part != (bare := _BULLET.sub("", part, count=1).strip(PADDING + ".")):
            part = bare
        if part:
            yield part


def is_bulleted(name: str) -> bool:
    """Such a name would lose its beginning when an export is read again."""
    return _BULLET.sub("", name + " ", count=1) != name + " "


def rows(text: str, lexicon: Lexicon) -> Iterator[Row]:
    text = plain_letters(words.tidy(text)).replace("：", ":")
    if not _MARKED.search(text):
        yield from (_row(line) for line in text.split("\n"))
        return
    struck = [found[1] or found[3] for found in _STRUCK.finditer(text)]
    text = _without_tags(_STRUCK.sub("", "\n".join(map(str.strip, text.split("\n")))))
    text = _STRONG.sub(_STRESS, _SLANTED.sub(r"\2", _FENCE.sub("", text)))
    text = _SLANTED.sub(r"\2", text)
    for line in flattened(text.split("\n"), _unmarked, lexicon):
        numbered = _NUMBERED.match(line.lstrip(_STRESS))
        for run in (_NEXT_NUMBER if numbered else _NEXT_LABEL).split(line):
            yield from map(_row, [item for item in _DOTS.split(run) if item.strip()] or [""])
    yield from (Row(words.one_line(each), struck=True) for each in struck if each.strip())


def _row(line: str) -> Row:
    line = line.strip()
    text = _unmarked(line)
    return Row(text if any(map(str.isalnum, text)) else "", bool(_HEADING.fullmatch(line)))


def _unmarked(line: str) -> str:
    return _BULLET.sub("", " ".join(line.replace(_STRESS, "").split()), count=1)


def _without_tags(text: str) -> str:
    text = _LINK.sub(r"\1", _PICTURE.sub("", text))
    text = _BOLD.sub(lambda found: f"{_STRESS}{found[2] or ''}{_STRESS}", text)
    closed = {found[2].lower() for found in _TAG.finditer(text) if found[1]} - {*"fedcbas"}

    def replaced(found: re.Match[str]) -> str:
        closing, name, setting = found[1], found[2].lower(), found[3] or ""
        if name in _TITLED and setting.startswith("="):
            return _BREAK + _STRESS + setting.strip('= "') + _STRESS + _BREAK
        if name in _TAGS:
            return _TAGS[name]
        if found[0].lower() in ("<b>", "</b>"):
            return _STRESS
        return "" if closing or setting or name in closed else found[0]

    text = _TAG.sub(replaced, text)
    # A tag breaks a line only where none is broken, and a table's cells stay on their row.
    text = re.sub(r"\|\n++(?=\|)", "", text) if "td" in closed else text
    return re.sub(rf"\n?(?:{_BREAK}\n?)++", "\n", text)
