"""A chronicle as Markdown. What people wrote is quoted, so that it cannot pass for the book's."""

import re
from collections.abc import Iterable, Iterator, Sequence

from cogs.chronicle.model import Chronicle, Item, Role, Told, dated, timed
from cogs.chronicle.prose import commonmark, inert
from cogs.ui.chronicle import Aside, Plot, Verdict
from engine.text.words import count, one_line


def markdown(book: Chronicle) -> Iterator[str]:
    """In pieces, after any of which a file can end."""
    for block in _blocks(book):
        yield f"{block}\n\n" if block else ""


def _blocks(book: Chronicle) -> Iterator[str]:
    yield f"# {_plain(book.title)}"
    yield f"{book.game} · {dated(book.days)}"
    yield from map(_item, book.opening)
    if book.cast:
        yield "## Cast"
        yield from map(_role, book.cast)
    if len(titled := [chapter for chapter in book.chapters if chapter.title]) > 1:
        yield "## Contents"
        yield "\n".join(
            f"- [{_plain(c.title)}](#{_anchor(c.title)})"
            + f", {count(c.posts, 'post')}" * bool(c.posts)
            for c in titled
        )
    for chapter in book.chapters:
        yield f"## {_plain(chapter.title or 'The story')}"
        yield dated(chapter.days) if chapter.title and chapter.days else ""
        yield from map(_item, chapter.items)
    if book.scores:
        yield f"## Scores\n\n{_table(book.scores)}"
    if book.appendix:
        yield "## Appendix: corrections and undone moves"
    for note in book.appendix:
        mark = f", {note.mark.lower()}" * bool(note.mark)
        yield f"### Move {note.move}{mark}\n\nBy {_plain(note.by)}, {timed(note.at)}"
        yield from (_item(item, "####") for item in note.items)
    yield f"---\n\n{_plain(' '.join(book.notes))}"


def _item(item: Item, level: str = "###") -> str:
    match item:
        case Told(voice, writer, at, text, sealed):
            byline = filter(None, [_plain(writer), timed(at), "not revealed" * sealed])
            return f"{level} {_plain(voice.name)}\n\n{' · '.join(byline)}{_quoted(text)}"
        case Aside(text, _, words):
            return commonmark(text) + _quoted(words)
        case Verdict(headline, meaning):
            return f"**{_plain(headline)}**" + f" · {_plain(meaning)}" * bool(meaning)
        case Plot(scores=scores, levels=levels):
            rows = [[str(number), str(score)] for number, score in enumerate(scores)][1:]
            needed = ", ".join(_plain(level.label) for level in levels)
            table = _table([["round", "Outcome Score"], *rows])
            return table + f"\n\nRanks need {needed}." * bool(levels)


def _role(role: Role) -> str:
    note = f" · {_plain(role.note)}" * bool(role.note)
    who = f"**{_plain(role.voice.name)}**, played by {_plain(role.player)}{note}"
    return who + _quoted(role.description)


def _quoted(prose: str) -> str:
    lines = commonmark(prose).split("\n") if prose else []
    return "\n" * bool(lines) + "".join(f"\n> {line}" if line else "\n>" for line in lines)


def _table(rows: Sequence[Sequence[str]]) -> str:
    def row(cells: Iterable[str]) -> str:
        return f"| {' | '.join(cells)} |"

    heading, *rest = (row(_plain(cell).replace("|", "&#124;") for cell in each) for each in rows)
    return "\n".join([heading, row(["---"] * len(rows[0])), *rest])


def _plain(text: str) -> str:
    return inert(one_line(text))


def _anchor(title: str) -> str:
    """As most viewers make them."""
    return re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-")
