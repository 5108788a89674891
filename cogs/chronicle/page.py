"""A chronicle as one web page, which runs no script and fetches only characters' pictures."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined, Template
from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markupsafe import Markup

from cogs.chronicle.model import Chronicle, dated, timed
from cogs.chronicle.prose import FENCE, SMALL, commonmark
from engine.text.formatting import SPOILER
from engine.text.words import count, digest

# Nobody can type these: text is cleared of control characters before it is translated.
_PAIRS = {SPOILER: ("{\x01}", "{\x02}"), SMALL: ("{\x03}", "{\x04}"), FENCE: ("{\x05}", "{\x06}")}
_TAGS = {
    "{\x01}": (1, '<label class="spoiler"><input type="checkbox" aria-label="Spoiler"><span>'),
    "{\x02}": (-1, "</span></label>"),
    "{\x03}": (1, "<small>"),
    "{\x04}": (-1, "</small>"),
    "{\x05}": (1, '<span class="listing">'),
    "{\x06}": (-1, "</span>"),
}
_HUES = 12


def page(book: Chronicle) -> Iterator[str]:
    # In the order of the cast, neighbours get colours that lie far apart.
    places = {role.voice.name: place for place, role in enumerate(book.cast)}

    def hue(name: str) -> int:
        return (20 + places.get(name, digest(name)) * 5 % _HUES * 360 // _HUES) % 360

    return _template().generate(book=book, hue=hue)


def html(prose: str) -> Markup:
    return Markup(_parser().render(commonmark(prose, _PAIRS)))


@cache
def _template() -> Template:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"html": html, "dated": dated, "timed": timed, "initial": _initial}
    environment.filters |= {"count": count, "kind": lambda item: type(item).__name__}
    return environment.get_template("book.html")


def _initial(name: str) -> str:
    return next((sign.upper() for sign in name if sign.isalnum()), "·")


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:  # noqa: N802
        return url.startswith(("https://", "http://"))


@cache
def _parser() -> MarkdownIt:
    parser = _Parser("commonmark", {"html": False, "xhtmlOut": False})
    parser.enable("strikethrough").disable(["image", "reference"])
    parser.inline.ruler.push("pair", _read_pair)
    parser.add_render_rule("pair", lambda _, tokens, at, *__: tokens[at].content)
    for rule in ("strong_open", "strong_close"):
        parser.add_render_rule(rule, _bold_or_underlined)
    return parser


def _read_pair(state: StateInline, silent: bool) -> bool:
    """As a level of its own, which no other formatting can reach into or out of."""
    if not (tag := _TAGS.get(state.src[state.pos : state.pos + 3])):
        return False
    if not silent:
        nesting: Any = tag[0]
        state.push("pair", "", nesting).content = tag[1]
    state.pos += 3
    return True


def _bold_or_underlined(_: object, tokens: Sequence[Token], at: int, *__: object) -> str:
    token = tokens[at]
    return f"<{'/' * (token.nesting < 0)}{'u' if token.markup == '__' else 'strong'}>"
