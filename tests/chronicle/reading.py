"""A chronicle as its reader gets it."""

import asyncio
from html.parser import HTMLParser
from pathlib import Path

from markdown_it import MarkdownIt
from typer.testing import CliRunner

from bot.cli import app

FORMATS = ("markdown", "html")
PROSE_TAGS = {"p", "br", "em", "strong", "u", "s", "code", "a", "blockquote", "ul", "ol", "li"}
PROSE_TAGS |= {"hr", "h4", "h5", "h6", "small", "label", "input", "span"}
_VOID = {"br", "hr", "img", "input", "meta"}


class Page(HTMLParser):
    """`text` is all that it says, and `shown` what can be read before any spoiler is tapped."""

    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text, self.shown, self._open = set(), [], "", "", []
        self.feed(html)
        assert self._open == []

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.attributes += [(tag, name, value) for name, value in attrs]
        if tag not in _VOID:
            self._open.append((tag, ("class", "spoiler") in attrs))

    def handle_startendtag(self, tag, attrs):
        self.handle_starttag(tag, attrs)
        if tag not in _VOID:
            self._open.pop()

    def handle_endtag(self, tag):
        assert self._open.pop()[0] == tag

    def handle_data(self, data):
        if ("style", False) not in self._open:
            self.text += (data := data.replace("\u2060", ""))
            self.shown += "" if any(hides for _, hides in self._open) else data

    def values(self, name):
        return [value for _, attribute, value in self.attributes if attribute == name]


class _Trusting(MarkdownIt):
    def validateLink(self, url):  # noqa: N802
        return True


def viewed(markdown):
    """By a viewer that allows any HTML and any link."""
    return _Trusting().enable(["table", "strikethrough"]).render(markdown)


async def book(member, format_="markdown", **options):
    said = await member("export", format=format_, **options)
    assert said.private
    return await said.download()


async def page(member, format_, **options):
    text = await book(member, format_, **options)
    return Page(text if format_ == "html" else viewed(text))


def offline(*arguments):
    return CliRunner().invoke(app, ["chronicle", *map(str, arguments)])


async def from_a_file(member, folder, **options):
    (export := folder / "game.json").write_text(await book(member, "json", **options))
    ran = await asyncio.to_thread(offline, export)
    assert ran.exit_code == 0, ran.output
    return (folder / Path(ran.output.strip()).name).read_text()
