"""Breaking a card's body into pages, so that nothing is ever dropped."""

from collections.abc import Iterator

from cogs.ui.card import Card
from cogs.ui.markup import ZERO_WIDTH, length

LIMIT = 4096
"""Of an embed's description."""
COMFORTABLE = 1500
"""About two screens of a phone. Lists break here, while prose stays whole if it can."""

# Some renderers close up a line that is really empty, which only a quote or a block needs.
_BLANK_LINE = f"\n{ZERO_WIDTH}\n"
_LONGEST_LINE = LIMIT - 200  # leaves room for a heading


def paginate(card: Card) -> list[str]:
    pages = [""]

    def add(piece: str, gap: str, room: int, reopen: str = "") -> None:
        if gap == _BLANK_LINE and pages[-1].rpartition("\n")[2].startswith(("> ", "```")):
            gap = "\n\n"
        if not pages[-1]:
            pages[-1] = piece
        elif length(pages[-1]) + len(gap) + length(piece) <= room:
            pages[-1] += gap + piece
        else:
            pages.append(reopen + piece)

    for paragraph in filter(None, card.text):
        for place, piece in enumerate(pieces(paragraph)):
            add(piece, "\n" if place else _BLANK_LINE, LIMIT)
    for section in card.sections:
        heading = f"**{section.heading}**\n" if section.heading else ""
        continued = f"**{section.heading}** (continued)\n" if section.heading else ""
        parts = (piece for line in section.lines for piece in pieces(line))
        gap = _BLANK_LINE if any("\n" in line for line in section.lines) else "\n"
        for place, piece in enumerate(parts):
            if place:
                add(piece, gap, COMFORTABLE, continued)
            else:
                add(heading + piece, _BLANK_LINE, COMFORTABLE)
    return pages


def pieces(text: str) -> Iterator[str]:
    """Split text that no page could hold, at a line's or a word's end where there is one."""
    while length(text) > _LONGEST_LINE:
        head = text[: _LONGEST_LINE // 2]
        cut = max(head.rfind("\n"), 0) or max(head.rfind(" "), 0)
        if not cut:  # never between a backslash and what it escapes
            cut = len(head) - (len(head) - len(head.rstrip("\\"))) % 2
        yield text[:cut]
        text = text[cut:].lstrip("\n ")
    yield text
